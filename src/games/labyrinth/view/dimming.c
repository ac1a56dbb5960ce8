/* A dimmed copy of the view would have to be written to memory and read back on every frame. So the
 * view is painted in bands, each from a raster source: Cairo asks for a band's pixels as it replays
 * the frame, and copies them while they are still in the processor's cache. */
#include "games/labyrinth/view/dimming.h"

#include "games/labyrinth/view/light-map.h"
#include "view/paint/gk-bitmap.h"

#include <gdk/gdk.h>

#define BAND_ROWS 16
/* A canvas is replayed in strips that overlap a little, so this many bands are asked for again. */
#define N_KEPT_BANDS 2

/* An image, and the area of the background that it holds. */
typedef struct
{
  cairo_surface_t *surface;
  cairo_rectangle_int_t area;
} Image;

typedef struct Picture Picture;

/* The data of a raster source. */
typedef struct
{
  Picture *picture;
  int index;
} Band;

/* What one frame shows. Each of its patterns, and each of Cairo's copies of them, holds a
 * reference, because GTK may replay the frame at any time. */
struct Picture
{
  cairo_rectangle_int_t area;
  GArray *tiles; /* of Image */
  LabLightRows *light;
  Band *bands;
  Image kept[N_KEPT_BANDS]; /* each band by its index modulo their number */
};

static guint32 *
find_pixel (const Image *image, int x, int y)
{
  guchar *row = cairo_image_surface_get_data (image->surface) +
                (gsize) (y - image->area.y) * cairo_image_surface_get_stride (image->surface);

  return (guint32 *) (gpointer) row + (x - image->area.x);
}

static int
get_stride (const Image *image)
{
  return cairo_image_surface_get_stride (image->surface) / (int) sizeof (guint32);
}

/* Dims what @tile has of @band, on whose rows @light falls. */
static void
dim_tile (const Image *tile, const Image *band, const LabLightRow *light)
{
  cairo_rectangle_int_t area;

  if (!gdk_rectangle_intersect (&tile->area, &band->area, &area))
    return;

  const guint32 *lit = find_pixel (tile, area.x, area.y);
  guint32 *out = find_pixel (band, area.x, area.y);
  int lit_stride = get_stride (tile), out_stride = get_stride (band);

  for (int y = area.y; y < area.y + area.height; y++, lit += lit_stride, out += out_stride)
    lab_light_row_dim (&light[y - band->area.y], area.x - band->area.x, lit, out, area.width);
}

static void
render_band (Picture *picture, const Image *band)
{
  LabLightRow light[BAND_ROWS];

  for (int row = 0; row < band->area.height; row++)
    light[row] = lab_light_rows_get (picture->light, band->area.y + row);
  cairo_surface_flush (band->surface);
  for (guint i = 0; i < picture->tiles->len; i++)
    dim_tile (&g_array_index (picture->tiles, Image, i), band, light);
  cairo_surface_mark_dirty (band->surface);
}

static cairo_rectangle_int_t
get_band_area (const Band *band)
{
  cairo_rectangle_int_t whole = band->picture->area;
  int top = band->index * BAND_ROWS;

  return (cairo_rectangle_int_t) { whole.x, whole.y + top, whole.width,
                                   MIN (BAND_ROWS, whole.height - top) };
}

static cairo_surface_t *
acquire_band (cairo_pattern_t *pattern,
              gpointer data,
              cairo_surface_t *target,
              const cairo_rectangle_int_t *extents)
{
  const Band *band = data;
  Image *image = &band->picture->kept[band->index % N_KEPT_BANDS];
  cairo_rectangle_int_t area = get_band_area (band);

  if (!gdk_rectangle_equal (&image->area, &area))
    {
      image->area = area;
      render_band (band->picture, image);
    }
  return image->surface;
}

static void
clear_image (gpointer image)
{
  cairo_surface_destroy (((Image *) image)->surface);
}

static void
clear_picture (gpointer data)
{
  Picture *picture = data;

  g_array_unref (picture->tiles);
  lab_light_rows_free (picture->light);
  g_free (picture->bands);
  for (int i = 0; i < N_KEPT_BANDS; i++)
    clear_image (&picture->kept[i]);
}

static cairo_status_t
ref_band (cairo_pattern_t *pattern, gpointer band, const cairo_pattern_t *other)
{
  g_rc_box_acquire (((Band *) band)->picture);
  return CAIRO_STATUS_SUCCESS;
}

static void
unref_band (cairo_pattern_t *pattern, gpointer band)
{
  g_rc_box_release_full (((Band *) band)->picture, clear_picture);
}

static void
paint_band (GkPainter *painter, Band *band)
{
  cairo_rectangle_int_t area = get_band_area (band);
  int x = area.x - painter->view.x, y = area.y - painter->view.y;
  g_autoptr (cairo_pattern_t) pattern =
    cairo_pattern_create_raster_source (band, CAIRO_CONTENT_COLOR, area.width, BAND_ROWS);

  g_rc_box_acquire (band->picture);
  cairo_raster_source_pattern_set_acquire (pattern, acquire_band, NULL);
  cairo_raster_source_pattern_set_copy (pattern, ref_band);
  cairo_raster_source_pattern_set_finish (pattern, unref_band);
  gk_pattern_place_exact (pattern, x, y);
  cairo_set_source (painter->cr, pattern);
  cairo_rectangle (painter->cr, x, y, area.width, area.height);
  gk_fill_exact (painter->cr);
}

static GArray *
list_tiles (const GkTiles *tiles, cairo_rectangle_int_t area)
{
  GArray *images = g_array_new (FALSE, FALSE, sizeof (Image));

  g_array_set_clear_func (images, clear_image);
  for (int tile = 0; tile < tiles->count; tile++)
    if (tiles->surfaces[tile] != NULL && gk_tiles_overlap (tiles, tile, area))
      {
        Image image = { cairo_surface_reference (tiles->surfaces[tile]),
                        gk_tiles_get_area (tiles, tile) };

        g_array_append_val (images, image);
      }
  return images;
}

static void
paint_bands (const GkTiles *tiles,
             GkPainter *painter,
             cairo_surface_t *light,
             cairo_rectangle_int_t area)
{
  int n_bands = (area.height + BAND_ROWS - 1) / BAND_ROWS;
  Picture *picture = g_rc_box_new (Picture);

  *picture =
    (Picture) { area, list_tiles (tiles, area),
                lab_light_rows_new (light, painter->unit, area, BAND_ROWS), g_new (Band, n_bands) };
  for (int i = 0; i < N_KEPT_BANDS; i++)
    picture->kept[i].surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, area.width, BAND_ROWS);
  for (int i = 0; i < n_bands; i++)
    {
      picture->bands[i] = (Band) { picture, i };
      paint_band (painter, &picture->bands[i]);
    }
  g_rc_box_release_full (picture, clear_picture);
}

void
lab_dimming_paint (const GkTiles *tiles, GkPainter *painter, cairo_surface_t *light)
{
  g_return_if_fail (tiles != NULL);
  g_return_if_fail (painter != NULL && painter->cr != NULL);

  cairo_rectangle_int_t area;

  if (gdk_rectangle_intersect (&painter->view, &tiles->tiling.bounds, &area))
    paint_bands (tiles, painter, light, area);
  /* Afterwards, as a band has stale pixels where there is no tile. */
  gk_tiles_fill_gaps (tiles, painter, NULL);
}
