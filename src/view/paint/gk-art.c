#include "view/paint/gk-art.h"

#include "config.h"
#include "devices/gk-library.h"

#include <librsvg/rsvg.h>
#include <math.h>
#include <pango/pangocairo.h>

struct GkSvg
{
  RsvgHandle *handle; /* NULL if it could not be read */
  double aspect;      /* its width over its height */
};

typedef struct
{
  typeof (rsvg_handle_new_from_stream_sync) *open;
  typeof (rsvg_handle_get_intrinsic_dimensions) *measure;
  typeof (rsvg_handle_render_layer) *render;
} Rsvg;

static gpointer
load_rsvg (gpointer unused)
{
  static const GkSymbol symbols[] = {
    { "rsvg_handle_new_from_stream_sync", G_STRUCT_OFFSET (Rsvg, open) },
    { "rsvg_handle_get_intrinsic_dimensions", G_STRUCT_OFFSET (Rsvg, measure) },
    { "rsvg_handle_render_layer", G_STRUCT_OFFSET (Rsvg, render) },
  };
  g_autofree Rsvg *rsvg = g_new (Rsvg, 1);

  return gk_library_load ("librsvg-2.so.2", symbols, G_N_ELEMENTS (symbols), rsvg,
                          "There will be no pictures")
           ? g_steal_pointer (&rsvg)
           : NULL;
}

/* librsvg is loaded on first use: it is slow to load, and the menu's pictures usually come from the
 * cache file. Returns NULL if it is not installed. */
static const Rsvg *
get_rsvg (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load_rsvg, NULL);
}

static char *
get_path (const char *name)
{
  return g_strconcat (RESOURCE_PATH "/art/", name, ".svg", NULL);
}

GBytes *
gk_art_get_source (const char *name)
{
  g_return_val_if_fail (name != NULL, NULL);

  g_autofree char *path = get_path (name);

  return g_resources_lookup_data (path, 0, NULL);
}

GkSvg *
gk_svg_load (const char *name)
{
  g_autofree char *path = get_path (name);
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) stream = g_resources_open_stream (path, 0, &error);
  RsvgHandle *handle = stream != NULL && get_rsvg () != NULL
                         ? get_rsvg ()->open (stream, NULL, 0, NULL, &error)
                         : NULL;
  GkSvg *self = g_new (GkSvg, 1);
  RsvgRectangle box = { .width = 1, .height = 1 };

  if (error != NULL)
    g_warning ("Can’t read the picture %s: %s", name, error->message);
  if (handle != NULL)
    get_rsvg ()->measure (handle, NULL, NULL, NULL, NULL, NULL, &box);
  *self = (GkSvg) { handle, box.width / box.height };
  return self;
}

void
gk_svg_free (GkSvg *self)
{
  g_clear_object (&self->handle);
  g_free (self);
}

static gboolean
render (GkSvg *self, cairo_t *cr, const char *layer, const RsvgRectangle *viewport)
{
  g_autoptr (GError) error = NULL;

  if (self->handle == NULL)
    return FALSE;
  if (cairo_status (cr) != CAIRO_STATUS_SUCCESS)
    g_set_error_literal (&error, G_IO_ERROR, G_IO_ERROR_FAILED,
                         cairo_status_to_string (cairo_status (cr)));
  else if (get_rsvg ()->render (self->handle, cr, layer, viewport, &error))
    return TRUE;
  g_warning ("Can’t draw a picture: %s", error->message);
  return FALSE;
}

gboolean
gk_svg_paint (GkSvg *self, cairo_t *cr, int width, int height)
{
  g_return_val_if_fail (self != NULL, FALSE);

  RsvgRectangle viewport = { .width = fmax (width, height * self->aspect),
                             .height = fmax (height, width / self->aspect) };

  viewport.x = (width - viewport.width) / 2;
  viewport.y = (height - viewport.height) / 2;
  return render (self, cr, NULL, &viewport);
}

cairo_surface_t *
gk_art_render_picture (const char *name, int width, int height)
{
  g_autoptr (GkSvg) svg = gk_svg_load (name);
  g_autoptr (cairo_surface_t) surface =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  return gk_svg_paint (svg, cr, width, height) ? g_steal_pointer (&surface) : NULL;
}

static cairo_surface_t *
render_frame (GkSvg *svg, int frame, int size)
{
  int n_frames = (int) svg->aspect;
  g_autofree char *layer = n_frames > 1 ? g_strdup_printf ("#frame-%d", frame) : NULL;
  g_autoptr (cairo_surface_t) surface =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  return render (svg, cr, layer, &(RsvgRectangle) { -frame * size, 0, n_frames * size, size })
           ? g_steal_pointer (&surface)
           : NULL;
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

cairo_surface_t *
gk_art_render_frame (GkSprite sprite, int size)
{
  g_return_val_if_fail (sprite.sheet != NULL, NULL);

  g_autoptr (GkSvg) svg = gk_svg_load (sprite.sheet);

  return render_frame (svg, sprite.frame, size);
}

GPtrArray *
gk_art_render_frames (const char *sheet, int size)
{
  g_autoptr (GkSvg) svg = gk_svg_load (sheet);
  GPtrArray *frames = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);

  for (int frame = 0; frame < (int) svg->aspect; frame++)
    g_ptr_array_add (frames, render_frame (svg, frame, size));
  return frames;
}
