#include "view/widgets/gk-image.h"

#include "view/paint/gk-bitmap.h"
#include "view/paint/gk-image-cache.h"
#include "view/paint/gk-pixel-grid.h"
#include "view/widgets/gk-widgets.h"

#include <math.h>

struct _GkImage
{
  GtkWidget parent_instance;

  GkSprite art; /* the sheet's name is an interned string */
  gboolean is_picture;
  cairo_surface_t *pixels; /* may be NULL; keeps the old image until the new one is ready */
  GkImageRequest shown;    /* what @pixels shows */
  GkImageRequest wanted;
  GCancellable *pending; /* set while the cache renders @wanted */
};

G_DEFINE_FINAL_TYPE (GkImage, gk_image, GTK_TYPE_WIDGET)

enum
{
  PROP_SHEET = 1,
  PROP_PICTURE,
};

static GkImageCache *
get_cache (gpointer self)
{
  return gk_image_cache_for_display (gtk_widget_get_display (self));
}

static void
take_pixels (GkImage *self, cairo_surface_t *pixels)
{
  cairo_surface_destroy (self->pixels);
  self->pixels = pixels;
  self->shown = self->wanted;
}

static void
render_finished (GObject *cache, GAsyncResult *result, gpointer data)
{
  g_autoptr (GkImage) self = data;

  if (g_task_get_cancellable (G_TASK (result)) != self->pending)
    return;
  g_clear_object (&self->pending);
  take_pixels (self, gk_image_cache_render_finish (GK_IMAGE_CACHE (cache), result));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Cancels any earlier request, so that requests don't pile up while the window is being resized. */
static void
request_pixels (GkImage *self, GkImageRequest wanted)
{
  cairo_surface_t *pixels;

  if (wanted.art.sheet == self->wanted.art.sheet && wanted.art.frame == self->wanted.art.frame &&
      wanted.width == self->wanted.width && wanted.height == self->wanted.height)
    return;
  self->wanted = wanted;
  g_cancellable_cancel (self->pending);
  g_clear_object (&self->pending);
  pixels = gk_image_cache_find (get_cache (self), &wanted);
  if (pixels != NULL)
    {
      take_pixels (self, pixels);
      return;
    }
  self->pending = g_cancellable_new ();
  gk_image_cache_render_async (get_cache (self), &wanted, self->pending, render_finished,
                               g_object_ref (self));
}

/* GTK can move a widget without redrawing it, so this can't know where the device's pixels will
 * lie. Instead it paints an image of the right size without resampling, which snaps to the nearest
 * pixels. */
static void
gk_image_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GkImage *self = GK_IMAGE (widget);
  double scale = gk_pixel_grid_for_widget (widget).scale;
  GdkRectangle area = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  int side = MIN (area.width, area.height);
  g_autoptr (cairo_t) cr = NULL;
  GkImageRequest wanted;

  if (self->art.sheet == NULL || side <= 0)
    return;
  if (!self->is_picture)
    area = (GdkRectangle) { (area.width - side) / 2, (area.height - side) / 2, side, side };
  wanted = (GkImageRequest) { self->art, self->is_picture, (int) ceil (area.width * scale),
                              (int) ceil (area.height * scale) };
  request_pixels (self, wanted);
  if (self->pixels == NULL)
    return;

  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (area.x, area.y, area.width, area.height));
  cairo_translate (cr, area.x, area.y);
  cairo_scale (cr, wanted.width / scale / self->shown.width,
               wanted.height / scale / self->shown.height);
  if (wanted.width == self->shown.width && wanted.height == self->shown.height)
    gk_set_source_exact (cr, self->pixels, 0, 0);
  else
    cairo_set_source_surface (cr, self->pixels, 0, 0);
  cairo_paint (cr);
}

void
gk_image_save_for_next_start (GtkWidget *root)
{
  g_return_if_fail (GTK_IS_WIDGET (root));

  g_autoptr (GArray) requests = g_array_new (FALSE, FALSE, sizeof (GkImageRequest));
  g_autoptr (GPtrArray) widgets = gk_widget_list_visible (root);

  for (guint i = 0; i < widgets->len; i++)
    if (GK_IS_IMAGE (widgets->pdata[i]) && gtk_widget_get_mapped (widgets->pdata[i]) &&
        GK_IMAGE (widgets->pdata[i])->wanted.art.sheet != NULL)
      g_array_append_val (requests, GK_IMAGE (widgets->pdata[i])->wanted);
  gk_image_cache_save_for_next_start (get_cache (root), requests);
}

static void
drop_pixels (GkImage *self)
{
  g_cancellable_cancel (self->pending);
  g_clear_object (&self->pending);
  self->wanted = (GkImageRequest) { 0 };
  take_pixels (self, NULL);
}

void
gk_image_drop_hidden (GtkWidget *root)
{
  g_return_if_fail (GTK_IS_WIDGET (root));

  g_autoptr (GPtrArray) widgets = gk_widget_list_visible (root);

  for (guint i = 0; i < widgets->len; i++)
    if (GK_IS_IMAGE (widgets->pdata[i]) && !gtk_widget_get_mapped (widgets->pdata[i]))
      drop_pixels (widgets->pdata[i]);
  gk_image_cache_drop_file (get_cache (root));
}

static void
set_art (GkImage *self, GkSprite art, gboolean is_picture)
{
  art.sheet = g_intern_string (art.sheet);
  if (art.sheet == self->art.sheet && art.frame == self->art.frame)
    return;

  self->art = art;
  self->is_picture = is_picture;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
gk_image_set_sprite (GkImage *self, GkSprite sprite)
{
  g_return_if_fail (GK_IS_IMAGE (self));

  set_art (self, sprite, FALSE);
}

void
gk_image_set_picture (GkImage *self, const char *name)
{
  g_return_if_fail (GK_IS_IMAGE (self));

  set_art (self, (GkSprite) { name }, TRUE);
}

GtkWidget *
gk_image_new (GkSprite sprite)
{
  GkImage *self = g_object_new (GK_TYPE_IMAGE, NULL);

  gk_image_set_sprite (self, sprite);
  return GTK_WIDGET (self);
}

static void
gk_image_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  set_art (GK_IMAGE (object), (GkSprite) { g_value_get_string (value) }, id == PROP_PICTURE);
}

static void
gk_image_finalize (GObject *object)
{
  cairo_surface_destroy (GK_IMAGE (object)->pixels);

  G_OBJECT_CLASS (gk_image_parent_class)->finalize (object);
}

static void
gk_image_class_init (GkImageClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = gk_image_set_property;
  object_class->finalize = gk_image_finalize;
  g_object_class_install_property (object_class, PROP_SHEET,
                                   g_param_spec_string ("sheet", NULL, NULL, NULL, flags));
  g_object_class_install_property (object_class, PROP_PICTURE,
                                   g_param_spec_string ("picture", NULL, NULL, NULL, flags));

  widget_class->snapshot = gk_image_snapshot;
  gtk_widget_class_set_css_name (widget_class, "art");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
gk_image_init (GkImage *self)
{
}
