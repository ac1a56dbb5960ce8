#include "ui/paint/gk-art.h"

#include "config.h"
#include "ui/paint/gk-shapes.h"

#include <gmodule.h>
#include <librsvg/rsvg.h>
#include <math.h>
#include <pango/pangocairo.h>

/* Only newer librsvg has a cleanup function of its own, which a second one would clash with. */
typedef RsvgHandle Svg;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Svg, g_object_unref)

typedef struct
{
  typeof (rsvg_handle_new_from_stream_sync) *open;
  typeof (rsvg_handle_get_intrinsic_dimensions) *measure;
  typeof (rsvg_handle_render_layer) *render;
} Rsvg;

static gpointer
load_rsvg (gpointer unused)
{
  GModule *library = g_module_open ("librsvg-2.so.2", G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  Rsvg *rsvg = g_new (Rsvg, 1);

  if (library == NULL ||
      !g_module_symbol (library, "rsvg_handle_new_from_stream_sync", (gpointer *) &rsvg->open) ||
      !g_module_symbol (library, "rsvg_handle_get_intrinsic_dimensions",
                        (gpointer *) &rsvg->measure) ||
      !g_module_symbol (library, "rsvg_handle_render_layer", (gpointer *) &rsvg->render))
    g_error ("Gemkeep needs librsvg: %s", g_module_error ());
  return rsvg;
}

/* It is slow to load, and the menu's pictures come from the cache. */
static const Rsvg *
get_rsvg (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load_rsvg, NULL);
}

/* Sets @aspect to the drawing's width over its height. */
static RsvgHandle *
load (const char *name, double *aspect)
{
  g_autofree char *path = g_strconcat (RESOURCE_PATH "/art/", name, ".svg", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) stream = g_resources_open_stream (path, 0, &error);
  RsvgHandle *svg = stream != NULL ? get_rsvg ()->open (stream, NULL, 0, NULL, &error) : NULL;
  RsvgRectangle box;

  if (svg == NULL)
    g_error ("The built-in picture %s is broken: %s", name, error->message);
  get_rsvg ()->measure (svg, NULL, NULL, NULL, NULL, NULL, &box);
  *aspect = box.width / box.height;
  return svg;
}

static cairo_surface_t *
render (RsvgHandle *svg, const char *layer, const RsvgRectangle *viewport, int width, int height)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  g_autoptr (GError) error = NULL;

  if (!get_rsvg ()->render (svg, cr, layer, viewport, &error))
    g_warning ("Can’t draw a built-in picture: %s", error->message);
  return surface;
}

cairo_surface_t *
gk_art_render_picture (const char *name, int width, int height)
{
  double aspect;
  g_autoptr (Svg) svg = load (name, &aspect);
  RsvgRectangle viewport = { .width = fmax (width, height * aspect),
                             .height = fmax (height, width / aspect) };

  viewport.x = (width - viewport.width) / 2;
  viewport.y = (height - viewport.height) / 2;
  return render (svg, NULL, &viewport, width, height);
}

static cairo_surface_t *
render_frame (RsvgHandle *svg, int n_frames, int frame, int size)
{
  g_autofree char *layer = n_frames > 1 ? g_strdup_printf ("#frame-%d", frame) : NULL;

  return render (svg, layer, &(RsvgRectangle){ -frame * size, 0, n_frames * size, size }, size,
                 size);
}

gboolean
gk_art_is_glyph (GkSprite sprite)
{
  return g_str_equal (sprite.sheet, GK_GLYPHS_MONSTER) ||
         g_str_equal (sprite.sheet, GK_GLYPHS_TERRAIN);
}

void
gk_art_show_glyph (cairo_t *cr, gunichar glyph, double size)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font =
    pango_font_description_from_string ("DejaVu Sans Mono Bold");
  char text[8] = { 0 };
  PangoRectangle ink;

  g_unichar_to_utf8 (glyph, text);
  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_extents (layout, &ink, NULL);
  cairo_move_to (cr, -(ink.x + ink.width / 2.0) / PANGO_SCALE,
                 -(ink.y + ink.height / 2.0) / PANGO_SCALE);
  pango_cairo_layout_path (cr, layout);
  cairo_fill (cr);
}

static cairo_surface_t *
render_glyph (GkSprite sprite, int size)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  GkColour colour = g_str_equal (sprite.sheet, GK_GLYPHS_MONSTER) ? GK_MONSTER_GLYPH : 0xd8ccf0;

  cairo_translate (cr, size / 2.0, size / 2.0);
  cairo_save (cr);
  cairo_scale (cr, size * 0.9, size * 0.9);
  gk_shape_glyph_plate (cr, colour);
  cairo_restore (cr);
  gk_set_colour (cr, colour, 1);
  gk_art_show_glyph (cr, sprite.frame, size * 0.7);
  return surface;
}

cairo_surface_t *
gk_art_render_frame (GkSprite sprite, int size)
{
  double n_frames;
  g_autoptr (Svg) svg = NULL;

  if (gk_art_is_glyph (sprite))
    return render_glyph (sprite, size);
  svg = load (sprite.sheet, &n_frames);
  return render_frame (svg, (int) n_frames, sprite.frame, size);
}

GPtrArray *
gk_art_render_frames (const char *sheet, int size)
{
  double n_frames;
  g_autoptr (Svg) svg = load (sheet, &n_frames);
  GPtrArray *frames = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);

  for (int frame = 0; frame < (int) n_frames; frame++)
    g_ptr_array_add (frames, render_frame (svg, (int) n_frames, frame, size));
  return frames;
}
