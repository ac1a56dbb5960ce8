#include "view/paint/gk-painter.h"

#include "view/paint/gk-bitmap.h"

#include <math.h>
#include <pango/pangocairo.h>

#define KEY_SIZE 96
#define LEAN_RADIANS (7 * G_PI / 180)

#define TINT_ALPHA 0.62
#define SHADOW_FLATNESS 0.34
/* The radius of the glow behind a sprite, as a fraction of the sprite's size. */
#define SPRITE_GLOW_REACH 0.9
#define SPRITE_GLOW_ALPHA 0.4

/* A value in GkPainter.bitmaps. */
typedef struct
{
  GkBitmap *bitmap;
  guint last_frame; /* in which it was used */
} Cached;

static void
free_cached (gpointer cached)
{
  gk_bitmap_free (((Cached *) cached)->bitmap);
  g_free (cached);
}

GkPainter *
gk_painter_new (int unit)
{
  GkPainter *self = g_new0 (GkPainter, 1);

  self->unit = unit;
  self->sheets =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  self->offered_sheets =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  self->bitmaps = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_cached);
  return self;
}

void
gk_painter_free (GkPainter *self)
{
  g_hash_table_unref (self->sheets);
  g_hash_table_unref (self->offered_sheets);
  g_hash_table_unref (self->bitmaps);
  g_free (self);
}

static int
to_pixels (const GkPainter *self, double units)
{
  return (int) lround (units * self->unit);
}

static GPtrArray *
render_frames (const char *sheet, int size)
{
  g_autoptr (GPtrArray) whole = gk_art_render_frames (sheet, size);
  GPtrArray *frames = g_ptr_array_new_with_free_func ((GDestroyNotify) gk_bitmap_free);

  for (guint i = 0; i < whole->len; i++)
    g_ptr_array_add (frames, gk_bitmap_new (whole->pdata[i]));
  return frames;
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
      frames = g_hash_table_lookup (self->offered_sheets, key);
      if (frames == NULL && self->frame > 0)
        g_log ("Painter", G_LOG_LEVEL_DEBUG, "%s was not preloaded at size %g", sheet, size);
      frames =
        frames != NULL ? g_ptr_array_ref (frames) : render_frames (sheet, to_pixels (self, size));
      g_hash_table_insert (self->sheets, g_strdup (key), frames);
    }
  return frames;
}

gboolean
gk_painter_preload (GkPainter *self, const char *sheet, double size)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (sheet != NULL, FALSE);

  guint n_before = g_hash_table_size (self->sheets);

  get_frames (self, sheet, size);
  return g_hash_table_size (self->sheets) > n_before;
}

/* A sheet that could not be read has only one frame, which is blank. */
static const GkBitmap *
get_frame (GkPainter *self, GkSprite sprite, double size)
{
  GPtrArray *frames = get_frames (self, sprite.sheet, size);

  return frames->pdata[MIN ((guint) sprite.frame, frames->len - 1)];
}

void
gk_painter_share_sheets (GkPainter *self, const GkPainter *other)
{
  GHashTableIter iter;
  gpointer key, frames;

  g_return_if_fail (self != NULL && other != NULL);
  g_return_if_fail (self->unit == other->unit);

  g_hash_table_iter_init (&iter, other->sheets);
  while (g_hash_table_iter_next (&iter, &key, &frames))
    g_hash_table_insert (self->offered_sheets, g_strdup (key), g_ptr_array_ref (frames));
}

/* Returns a context on a blank surface, with its origin in the middle. */
static cairo_t *
start_bitmap (cairo_format_t format, int width, int height)
{
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (format, width, height);
  cairo_t *cr = cairo_create (surface);

  cairo_translate (cr, width / 2.0, height / 2.0);
  return cr;
}

static void
cache_bitmap (GkPainter *self, const char *key, GkBitmap *bitmap)
{
  g_hash_table_insert (self->bitmaps, g_strdup (key),
                       g_memdup2 (&(Cached) { bitmap }, sizeof (Cached)));
}

static void
cache_target (GkPainter *self, const char *key, cairo_t *cr)
{
  cache_bitmap (self, key, gk_bitmap_new (cairo_get_target (cr)));
}

static const GkBitmap *
use_bitmap (GkPainter *self, const char *key)
{
  Cached *cached = g_hash_table_lookup (self->bitmaps, key);

  cached->last_frame = self->frame;
  return cached->bitmap;
}

void
gk_painter_begin_frame (GkPainter *self)
{
  g_return_if_fail (self != NULL);

  self->frame++;
}

static gboolean
is_unused (gpointer key, gpointer cached, gpointer self)
{
  return ((Cached *) cached)->last_frame != ((GkPainter *) self)->frame;
}

void
gk_painter_drop_unused (GkPainter *self)
{
  g_return_if_fail (self != NULL);

  g_hash_table_foreach_remove (self->bitmaps, is_unused, self);
}

void
gk_painter_set_target (GkPainter *self, cairo_t *cr, cairo_rectangle_int_t view)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (cr != NULL);

  self->cr = cr;
  self->view = view;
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
  cairo_translate (self->cr, to_pixels (self, centre.x) - self->view.x,
                   to_pixels (self, centre.y) - self->view.y);
  use_units (self, self->cr);
  return self->cr;
}

void
gk_painter_end_paths (GkPainter *self)
{
  cairo_restore (self->cr);
}

/* Returns a pattern that puts @bitmap at @point, or NULL if none of it would be visible. */
static cairo_pattern_t *
position_bitmap (const GkPainter *self, const GkBitmap *bitmap, GkPoint point, double align)
{
  int x = to_pixels (self, point.x) - (int) (bitmap->width * align) + bitmap->ink.x - self->view.x;
  int y = to_pixels (self, point.y) - bitmap->height / 2 + bitmap->ink.y - self->view.y;

  if (bitmap->pixels == NULL || x >= self->view.width || y >= self->view.height ||
      x + bitmap->ink.width <= 0 || y + bitmap->ink.height <= 0)
    return NULL;
  return gk_pattern_new_exact (bitmap->pixels, x, y);
}

static void
paint_bitmap (GkPainter *self, const GkBitmap *bitmap, GkPoint point, double align, double alpha)
{
  g_autoptr (cairo_pattern_t) pattern =
    alpha > 0 ? position_bitmap (self, bitmap, point, align) : NULL;

  if (pattern == NULL)
    return;
  cairo_set_source (self->cr, pattern);
  cairo_paint_with_alpha (self->cr, alpha);
}

void
gk_paint_sprite (GkPainter *self, GkSprite sprite, double size, GkPoint centre, double alpha)
{
  paint_bitmap (self, get_frame (self, sprite, size), centre, 0.5, alpha);
}

/* Makes @frame the source, centred on the origin. */
static void
set_turned_source (cairo_t *cr, const GkBitmap *frame, double angle, gboolean mirrored)
{
  cairo_scale (cr, mirrored ? -1 : 1, 1);
  cairo_rotate (cr, angle);
  cairo_set_source_surface (cr, frame->pixels, frame->ink.x - frame->width / 2.0,
                            frame->ink.y - frame->height / 2.0);
}

void
gk_paint_turned_sprite (GkPainter *self,
                        GkSprite sprite,
                        double size,
                        GkPoint centre,
                        double angle,
                        gboolean mirrored,
                        double alpha)
{
  const GkBitmap *frame = get_frame (self, sprite, size);
  /* The middle of a frame of an odd size is that of a pixel. */
  double offset = frame->width % 2 / 2.0;

  if (frame->pixels == NULL)
    return;
  cairo_save (self->cr);
  cairo_translate (self->cr, to_pixels (self, centre.x) - self->view.x + offset,
                   to_pixels (self, centre.y) - self->view.y + offset);
  set_turned_source (self->cr, frame, angle, mirrored);
  cairo_paint_with_alpha (self->cr, alpha);
  cairo_restore (self->cr);
}

static const GkBitmap *
get_pose (GkPainter *self, const GkActor *actor)
{
  const GkBitmap *frame = get_frame (self, actor->sprite, actor->size);
  int size = frame->width;
  char key[KEY_SIZE];

  if (frame->pixels == NULL || (!actor->faces_left && !actor->leans && actor->tint == 0))
    return frame;
  g_snprintf (key, sizeof key, "pose %p %d %d %x", (gpointer) frame, actor->faces_left,
              actor->leans, actor->tint);
  if (!g_hash_table_contains (self->bitmaps, key))
    {
      int room = size + size / 8 * 2;
      g_autoptr (cairo_t) cr = start_bitmap (CAIRO_FORMAT_ARGB32, room, room);

      set_turned_source (cr, frame, actor->leans ? LEAN_RADIANS : 0, actor->faces_left);
      cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BEST);
      cairo_paint (cr);
      cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
      gk_set_colour (cr, actor->tint, actor->tint != 0 ? TINT_ALPHA : 0);
      cairo_paint (cr);
      cache_target (self, key, cr);
    }
  return use_bitmap (self, key);
}

void
gk_paint_actor (GkPainter *self, const GkActor *actor)
{
  gk_paint_shadow (self, actor->size * 0.27, gk_point_add (actor->feet, 0, -0.02), actor->alpha);
  paint_bitmap (self, get_pose (self, actor),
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
      g_autoptr (cairo_t) cr = start_bitmap (CAIRO_FORMAT_ARGB32, 2 * reach, reach);

      cairo_scale (cr, reach, reach * SHADOW_FLATNESS);
      cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
      gk_set_colour (cr, GK_VOID, 0.45);
      cairo_fill (cr);
      cache_target (self, key, cr);
    }
  paint_bitmap (self, use_bitmap (self, key), centre, 0.5, alpha);
}

static void
draw_glow (cairo_t *cr, GkColour colour, int reach, double alpha)
{
  g_autoptr (cairo_pattern_t) pool = gk_colour_new_pool (colour, alpha);

  cairo_save (cr);
  cairo_scale (cr, reach, reach);
  cairo_set_source (cr, pool);
  cairo_paint (cr);
  cairo_restore (cr);
}

void
gk_paint_glow (GkPainter *self, GkColour colour, double radius, GkPoint centre, double alpha)
{
  int reach = MAX (to_pixels (self, radius), 1);
  char key[KEY_SIZE];

  g_snprintf (key, sizeof key, "glow %x %d", colour, reach);
  if (!g_hash_table_contains (self->bitmaps, key))
    {
      g_autoptr (cairo_t) cr = start_bitmap (CAIRO_FORMAT_ARGB32, 2 * reach, 2 * reach);

      draw_glow (cr, colour, reach, 1);
      cache_target (self, key, cr);
    }
  paint_bitmap (self, use_bitmap (self, key), centre, 0.5, alpha);
}

void
gk_paint_glowing_sprite (GkPainter *self,
                         GkSprite sprite,
                         double size,
                         GkColour colour,
                         GkPoint centre,
                         double alpha)
{
  const GkBitmap *frame = get_frame (self, sprite, size);
  int reach = MAX (to_pixels (self, size * SPRITE_GLOW_REACH), 1);
  char key[KEY_SIZE];

  g_snprintf (key, sizeof key, "glowing %p %x", (gpointer) frame, colour);
  if (!g_hash_table_contains (self->bitmaps, key))
    {
      g_autoptr (cairo_t) cr = start_bitmap (CAIRO_FORMAT_ARGB32, 2 * reach, 2 * reach);

      draw_glow (cr, colour, reach, SPRITE_GLOW_ALPHA);
      if (frame->pixels != NULL)
        {
          gk_set_source_exact (cr, frame->pixels, frame->ink.x - frame->width / 2,
                               frame->ink.y - frame->height / 2);
          cairo_paint (cr);
        }
      cache_target (self, key, cr);
    }
  paint_bitmap (self, use_bitmap (self, key), centre, 0.5, alpha);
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

  g_snprintf (key, sizeof key, "drawing %p %d %d", (gpointer) draw, variant,
              to_pixels (self, size));
  if (!g_hash_table_contains (self->bitmaps, key))
    {
      g_autoptr (cairo_t) cr =
        start_bitmap (CAIRO_FORMAT_ARGB32, to_pixels (self, size), to_pixels (self, size));

      use_units (self, cr);
      draw (cr, variant);
      cache_target (self, key, cr);
    }
  paint_bitmap (self, use_bitmap (self, key), centre, 0.5, alpha);
}

void
gk_paint_glyph (GkPainter *self,
                gunichar glyph,
                double size,
                GkColour colour,
                GkPoint centre,
                double alpha)
{
  g_autoptr (cairo_pattern_t) mask = NULL;
  char key[KEY_SIZE];

  g_snprintf (key, sizeof key, "glyph %u %d", glyph, to_pixels (self, size));
  if (!g_hash_table_contains (self->bitmaps, key))
    {
      int side = to_pixels (self, fmax (size, 1));
      g_autoptr (cairo_t) cr = start_bitmap (CAIRO_FORMAT_A8, side, side);

      gk_art_show_glyph (cr, glyph, size * self->unit);
      cache_target (self, key, cr);
    }
  mask = position_bitmap (self, use_bitmap (self, key), centre, 0.5);
  if (mask == NULL)
    return;
  gk_set_colour (self->cr, colour, alpha);
  cairo_mask (self->cr, mask);
}

/* The width of the dark edge round a text whose letters are @size pixels high. */
static int
get_outline (int size)
{
  return MAX (size / 7, 2);
}

/* Sets @room to the size of the text's bitmap. */
static PangoLayout *
lay_out_text (const char *text, int size, PangoRectangle *room)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  PangoLayout *layout = pango_layout_new (context);
  g_autoptr (PangoFontDescription) font =
    pango_font_description_from_string ("Cantarell Ultra-Bold");

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &room->width, &room->height);
  room->width += 2 * get_outline (size);
  room->height += 2 * get_outline (size);
  g_object_unref (context);
  return layout;
}

static void
render_text (GkPainter *self, const char *key, const char *text, int size, GkColour colour)
{
  PangoRectangle room;
  g_autoptr (PangoLayout) layout = lay_out_text (text, size, &room);
  g_autoptr (cairo_t) cr = start_bitmap (CAIRO_FORMAT_ARGB32, room.width, room.height);
  int outline = get_outline (size);

  cairo_move_to (cr, outline - room.width / 2.0, outline - room.height / 2.0);
  pango_cairo_layout_path (cr, layout);
  /* Most of the time goes into the dark edge, which can be coarser than the letters. */
  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  cairo_set_tolerance (cr, 0.3);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 2 * outline);
  gk_set_colour (cr, GK_INK, 1);
  cairo_stroke_preserve (cr);
  cairo_restore (cr);
  gk_set_colour (cr, colour, 1);
  cairo_fill (cr);
  cache_target (self, key, cr);
}

static const GkBitmap *
get_text (GkPainter *self, const char *text, double size, GkColour colour)
{
  g_autofree char *key = g_strdup_printf ("text %x %d %s", colour, to_pixels (self, size), text);

  if (!g_hash_table_contains (self->bitmaps, key))
    render_text (self, key, text, to_pixels (self, size), colour);
  return use_bitmap (self, key);
}

/* The width is kept as that of a blank bitmap. */
double
gk_painter_measure_text (GkPainter *self, const char *text, double size)
{
  g_return_val_if_fail (text != NULL, 0);

  g_autofree char *key = g_strdup_printf ("width %d %s", to_pixels (self, size), text);

  if (!g_hash_table_contains (self->bitmaps, key))
    {
      GkBitmap *blank = gk_bitmap_new (NULL);
      PangoRectangle room;

      g_object_unref (lay_out_text (text, to_pixels (self, size), &room));
      blank->width = room.width;
      cache_bitmap (self, key, blank);
    }
  return (double) use_bitmap (self, key)->width / self->unit;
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
  paint_bitmap (self, get_text (self, text, size, colour), point, align, alpha);
}
