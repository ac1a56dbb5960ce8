/* A cache file of rendered pictures. The file is not trusted: a picture is used only if its
 * checksum matches both its pixels and the SVG that it was rendered from. */
#pragma once

#include "core/gk-content.h"

#include <cairo.h>

/* A sprite or a picture at one size. */
typedef struct
{
  GkSprite art; /* the sheet's name is an interned string */
  gboolean is_picture;
  int width, height; /* in device pixels */
} GkImageRequest;

/* Returns a new string that identifies the image. */
char *gk_image_request_get_key (const GkImageRequest *request);

/* Reads and checks the whole file, so later changes to it have no effect. A missing or damaged file
 * gives no pictures. Any thread may use the result, and the caller unrefs it. */
GHashTable *gk_picture_file_read (const char *path);

/* Returns a new surface, or NULL if the file has no valid copy of the picture. */
cairo_surface_t *gk_picture_file_find (GHashTable *file, const GkImageRequest *request);

/* @pictures has a cairo_surface_t for each of @requests, or NULL to skip that one. Write errors are
 * ignored, because they only make the next start slower. */
void gk_picture_file_write (const char *path, const GkImageRequest *requests, GPtrArray *pictures);
