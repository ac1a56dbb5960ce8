#include "ui/widgets/gk-image.h"

#include "ui/paint/gk-art.h"

struct _GkImage
{
  GtkWidget parent_instance;

  GkSprite art; /* its name is interned */
  gboolean is_picture;
  cairo_surface_t *pixels;
};

G_DEFINE_FINAL_TYPE (GkImage, gk_image, GTK_TYPE_WIDGET)

enum
{
  PROP_SHEET = 1,
  PROP_PICTURE,
};

/* Sprites come in few sizes and are shown many times over, so a display keeps them. */
static cairo_surface_t *
get_shared_frame (GdkDisplay *display, GkSprite sprite, int size)
{
  GHashTable *frames = g_object_get_data (G_OBJECT (display), "gk-frames");
  g_autofree char *key = g_strdup_printf ("%s %d %d", sprite.sheet, sprite.frame, size);

  if (frames == NULL)
    {
      frames = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                      (GDestroyNotify) cairo_surface_destroy);
      g_object_set_data_full (G_OBJECT (display), "gk-frames", frames,
                              (GDestroyNotify) g_hash_table_unref);
    }
  if (!g_hash_table_contains (frames, key))
    g_hash_table_insert (frames, g_strdup (key), gk_art_render_frame (sprite, size));
  return cairo_surface_reference (g_hash_table_lookup (frames, key));
}

static void
render (GkImage *self, int width, int height)
{
  if (self->pixels != NULL && cairo_image_surface_get_width (self->pixels) == width &&
      cairo_image_surface_get_height (self->pixels) == height)
    return;

  cairo_surface_destroy (self->pixels);
  if (self->is_picture)
    self->pixels = gk_art_render_picture (self->art.sheet, width, height);
  else
    self->pixels = get_shared_frame (gtk_widget_get_display (GTK_WIDGET (self)), self->art, width);
}

static void
gk_image_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GkImage *self = GK_IMAGE (widget);
  int scale = gtk_widget_get_scale_factor (widget);
  GdkRectangle area = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  int side = MIN (area.width, area.height);
  g_autoptr (cairo_t) cr = NULL;

  if (self->art.sheet == NULL || side <= 0)
    return;
  if (!self->is_picture)
    area = (GdkRectangle){ (area.width - side) / 2, (area.height - side) / 2, side, side };

  render (self, area.width * scale, area.height * scale);
  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (area.x, area.y, area.width, area.height));
  cairo_scale (cr, 1.0 / scale, 1.0 / scale);
  cairo_set_source_surface (cr, self->pixels, area.x * scale, area.y * scale);
  cairo_paint (cr);
}

static void
set_art (GkImage *self, GkSprite art, gboolean is_picture)
{
  art.sheet = g_intern_string (art.sheet);
  if (art.sheet == self->art.sheet && art.frame == self->art.frame)
    return;

  self->art = art;
  self->is_picture = is_picture;
  g_clear_pointer (&self->pixels, cairo_surface_destroy);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
gk_image_set_sprite (GkImage *self, GkSprite sprite)
{
  set_art (self, sprite, FALSE);
}

void
gk_image_set_picture (GkImage *self, const char *name)
{
  set_art (self, (GkSprite){ name }, TRUE);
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
  set_art (GK_IMAGE (object), (GkSprite){ g_value_get_string (value) }, id == PROP_PICTURE);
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
