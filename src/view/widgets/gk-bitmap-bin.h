/* GkBitmapBin: a container that caches its child's appearance as a bitmap, for panels beside a
 * canvas. Under some Wayland compositors GTK repaints the whole window on every frame, and a bitmap
 * is much faster to paint than rounded boxes and text.
 *
 * Property: "lags". Such a bin shows a change one frame late, which shares out the work when
 * several change together. */
#pragma once

#include <adwaita.h>

#define GK_TYPE_BITMAP_BIN (gk_bitmap_bin_get_type ())
G_DECLARE_FINAL_TYPE (GkBitmapBin, gk_bitmap_bin, GK, BITMAP_BIN, AdwBin)
