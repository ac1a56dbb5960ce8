/* A cache file of rendered pictures. Nothing in it is trusted: a picture is found only if its
 * pixels and the drawing that they were made from both match their checksums. */
#pragma once

#include "core/gk-content.h"

#include <cairo.h>

/* A sprite or a picture at one size. */
typedef struct
{
  GkSprite art; /* its name is interned */
  gboolean is_picture;
  int width, height; /* in device pixels */
} GkImageRequest;

typedef struct GkPictureFile GkPictureFile;

/* Reads it whole, so what becomes of the file afterwards does not matter. One that is missing or
 * damaged has no pictures. The result never changes, and any thread may use it. */
GkPictureFile *gk_picture_file_read (const char *path);
void gk_picture_file_free (GkPictureFile *self);

/* NULL if there is no sound copy. */
cairo_surface_t *gk_picture_file_find (GkPictureFile *self, const GkImageRequest *request);

/* @pictures has a cairo_surface_t for each of @requests, or NULL to leave it out. A file that
 * can't be written only makes the next start slower. */
void gk_picture_file_write (const char *path, const GkImageRequest *requests, GPtrArray *pictures);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkPictureFile, gk_picture_file_free)
