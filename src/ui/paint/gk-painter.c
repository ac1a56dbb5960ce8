#include "ui/paint/gk-painter.h"

#include <math.h>
#include <pango/pangocairo.h>

#define KEY_SIZE 96
#define LEAN_RADIANS (7 * G_PI / 180)

#define SHADOW_FLATNESS 0.34

GkPainter *
gk_painter_new (int unit)
{
  GkPainter *self = g_new0 (GkPainter, 1);

  self->unit = unit;
  self->sheets =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  self->bitmaps =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) cairo_surface_destroy);
  return self;
}

void
gk_painter_free (GkPainter *self)
{
  g_hash_table_unref (self->sheets);
  g_hash_table_unref (self->bitmaps);
  g_free (self);
}

static int
to_pixels (const GkPainter *self, double units)
{
  return (int) lround (units * self->unit);
}

static GPtrArray *
get_frames (GkPainter *self, const char *sheet, double size)
{
  char key[KEY_SIZE];
  GPtrArray *frames;

  g_snprintf (key, sizeof key, "%s %d", sheet, to_pixels (self, size));
  frames = g_hash_table_lookup (self->sheets, key);
  if (frames == NULL)
    {
      frames = gk_art_render_frames (sheet, to_pixels (self, size));
      g_hash_table_insert (self->sheets, g_strdup (key), frames);
    }
  return frames;
}

void
gk_painter_prepare (GkPainter *self, const char *sheet, double size)
{
  get_frames (self, sheet, size);
}

/* Adds a blank bitmap to the cache, and returns a context with its origin in the middle of it. */
static cairo_t *
start_bitmap (GkPainter *self, const char *key, int width, int height)
{
  cairo_surface_t *bitmap = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (bitmap);

  g_hash_table_insert (self->bitmaps, g_strdup (key), bitmap);
  cairo_translate (cr, width / 2.0, height / 2.0);
  return cr;
}

void
gk_painter_aim (GkPainter *self, cairo_t *cr, int origin_x, int origin_y)
{
  self->cr = cr;
  self->origin_x = origin_x;
  self->origin_y = origin_y;
}

static void
use_units (const GkPainter *self, cairo_t *cr)
{
  cairo_scale (cr, self->unit, self->unit);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

cairo_t *
gk_painter_begin_paths (GkPainter *self, GkPoint centre)
{
  cairo_save (self->cr);
  cairo_translate (self->cr, self->origin_x + to_pixels (self, centre.x),
                   self->origin_y + to_pixels (self, centre.y));
  use_units (self, self->cr);
  return self->cr;
}

void
gk_painter_end_paths (GkPainter *self)
{
  cairo_restore (self->cr);
}

static void
stamp (GkPainter *self, cairo_surface_t *bitmap, GkPoint point, double align, double alpha)
{
  int x = self->origin_x + to_pixels (self, point.x) -
          (int) (cairo_image_surface_get_width (bitmap) * align);
  int y = self->origin_y + to_pixels (self, point.y) - cairo_image_surface_get_height (bitmap) / 2;

  cairo_set_source_surface (self->cr, bitmap, x, y);
  cairo_paint_with_alpha (self->cr, alpha);
}

void
gk_paint_sprite (GkPainter *self, GkSprite sprite, double size, GkPoint centre, double alpha)
{
  stamp (self, get_frames (self, sprite.sheet, size)->pdata[sprite.frame], centre, 0.5, alpha);
}

static cairo_surface_t *
get_pose (GkPainter *self, const GkActor *actor)
{
  int size = to_pixels (self, actor->size);
  char key[KEY_SIZE];

  g_snprintf (key, sizeof key, "pose %s %d %d %d %d", actor->sprite.sheet, actor->sprite.frame,
              size, actor->faces_left, actor->leans);
  if (!g_hash_table_contains (self->bitmaps, key))
    {
      int room = size + size / 8 * 2;
      g_autoptr (cairo_t) cr = start_bitmap (self, key, room, room);

      cairo_scale (cr, actor->faces_left ? -1 : 1, 1);
      cairo_rotate (cr, actor->leans ? LEAN_RADIANS : 0);
      cairo_set_source_surface (
        cr, get_frames (self, actor->sprite.sheet, actor->size)->pdata[actor->sprite.frame],
        -size / 2.0, -size / 2.0);
      cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BEST);
      cairo_paint (cr);
    }
  return g_hash_table_lookup (self->bitmaps, key);
}

void
gk_paint_actor (GkPainter *self, const GkActor *actor)
{
  gk_paint_shadow (self, actor->size * 0.27, gk_point_add (actor->feet, 0, -0.02), actor->alpha);
  stamp (self, get_pose (self, actor),
         gk_point_add (actor->feet, 0, -actor->size * GK_FEET_DEPTH - actor->hop), 0.5,
         actor->alpha);
}

void
gk_paint_shadow (GkPainter *self, double radius, GkPoint centre, double alpha)
{
  int reach = MAX (to_pixels (self, radius), 1);
  char key[KEY_SIZE];

  g_snprintf (key, sizeof key, "shadow %d", reach);
  if (!g_hash_table_contains (self->bitmaps, key))
    {
      g_autoptr (cairo_t) cr = start_bitmap (self, key, 2 * reach, reach);

      cairo_scale (cr, reach, reach * SHADOW_FLATNESS);
      cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
      gk_set_colour (cr, GK_VOID, 0.45);
      cairo_fill (cr);
    }
  stamp (self, g_hash_table_lookup (self->bitmaps, key), centre, 0.5, alpha);
}

void
gk_paint_glow (GkPainter *self, GkColour colour, double radius, GkPoint centre, double alpha)
{
  int reach = MAX (to_pixels (self, radius), 1);
  char key[KEY_SIZE];

  g_snprintf (key, sizeof key, "glow %x %d", colour, reach);
  if (!g_hash_table_contains (self->bitmaps, key))
    {
      g_autoptr (cairo_t) cr = start_bitmap (self, key, 2 * reach, 2 * reach);
      g_autoptr (cairo_pattern_t) pool = gk_colour_new_pool (colour, 1);

      cairo_scale (cr, reach, reach);
      cairo_set_source (cr, pool);
      cairo_paint (cr);
    }
  stamp (self, g_hash_table_lookup (self->bitmaps, key), centre, 0.5, alpha);
}

void
gk_paint_drawing (GkPainter *self,
                  GkDrawFunc draw,
                  int variant,
                  double size,
                  GkPoint centre,
                  double alpha)
{
  char key[KEY_SIZE];

  g_snprintf (key, sizeof key, "drawing %p %d", (gpointer) draw, variant);
  if (!g_hash_table_contains (self->bitmaps, key))
    {
      g_autoptr (cairo_t) cr =
        start_bitmap (self, key, to_pixels (self, size), to_pixels (self, size));

      use_units (self, cr);
      draw (cr, variant);
    }
  stamp (self, g_hash_table_lookup (self->bitmaps, key), centre, 0.5, alpha);
}

void
gk_paint_glyph (GkPainter *self,
                gunichar glyph,
                double size,
                GkColour colour,
                GkPoint centre,
                double alpha)
{
  int half = self->unit / 2;
  char key[KEY_SIZE];

  g_snprintf (key, sizeof key, "glyph %u %d", glyph, to_pixels (self, size));
  if (!g_hash_table_contains (self->bitmaps, key))
    {
      cairo_surface_t *mask = cairo_image_surface_create (CAIRO_FORMAT_A8, self->unit, self->unit);
      g_autoptr (cairo_t) cr = cairo_create (mask);

      g_hash_table_insert (self->bitmaps, g_strdup (key), mask);
      cairo_translate (cr, self->unit / 2.0, self->unit / 2.0);
      gk_art_show_glyph (cr, glyph, size * self->unit);
    }
  gk_set_colour (self->cr, colour, alpha);
  cairo_mask_surface (self->cr, g_hash_table_lookup (self->bitmaps, key),
                      self->origin_x + to_pixels (self, centre.x) - half,
                      self->origin_y + to_pixels (self, centre.y) - half);
}

static void
render_text (GkPainter *self, const char *key, const char *text, int size, GkColour colour)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  g_autoptr (PangoFontDescription) font =
    pango_font_description_from_string ("Cantarell Ultra-Bold");
  g_autoptr (cairo_t) cr = NULL;
  int outline = MAX (size / 7, 2);
  int width, height;

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);

  cr = start_bitmap (self, key, width + 2 * outline, height + 2 * outline);
  cairo_move_to (cr, -width / 2.0, -height / 2.0);
  pango_cairo_layout_path (cr, layout);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 2 * outline);
  gk_set_colour (cr, GK_INK, 1);
  cairo_stroke_preserve (cr);
  gk_set_colour (cr, colour, 1);
  cairo_fill (cr);
  g_object_unref (context);
}

static cairo_surface_t *
get_text (GkPainter *self, const char *text, double size, GkColour colour)
{
  g_autofree char *key = g_strdup_printf ("text %x %d %s", colour, to_pixels (self, size), text);

  if (!g_hash_table_contains (self->bitmaps, key))
    render_text (self, key, text, to_pixels (self, size), colour);
  return g_hash_table_lookup (self->bitmaps, key);
}

double
gk_painter_measure_text (GkPainter *self, const char *text, double size, GkColour colour)
{
  return (double) cairo_image_surface_get_width (get_text (self, text, size, colour)) / self->unit;
}

void
gk_paint_text (GkPainter *self,
               const char *text,
               double size,
               GkColour colour,
               GkPoint point,
               double align,
               double alpha)
{
  stamp (self, get_text (self, text, size, colour), point, align, alpha);
}
