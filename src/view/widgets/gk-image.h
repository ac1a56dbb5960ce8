/* GkImage: a widget that shows a sprite or a picture from data/art, sharp at any size. The style
 * sheet sets its size.
 *
 * Properties, for templates: "sheet" shows the first frame of a sprite sheet, and "picture" shows a
 * picture. */
#pragma once

#include "core/gk-content.h"

#include <gtk/gtk.h>

#define GK_TYPE_IMAGE (gk_image_get_type ())
G_DECLARE_FINAL_TYPE (GkImage, gk_image, GK, IMAGE, GtkWidget)

GtkWidget *gk_image_new (GkSprite sprite);

/* Shows @sprite as the largest square that fits. */
void gk_image_set_sprite (GkImage *self, GkSprite sprite);

/* Covers the whole widget with the picture @name. */
void gk_image_set_picture (GkImage *self, const char *name);

/* Saves the images that are now visible under @root in the cache file, so that the next start can
 * show them in its first frame. */
void gk_image_save_for_next_start (GtkWidget *root);

/* Frees the pixels of the images under @root that are not on screen. They come back a frame or two
 * after they are next shown. */
void gk_image_drop_hidden (GtkWidget *root);
