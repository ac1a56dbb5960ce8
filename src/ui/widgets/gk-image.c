#include "ui/widgets/gk-image.h"

#include "ui/paint/gk-art.h"
#include "ui/paint/gk-studio.h"
#include "ui/widgets/gk-widgets.h"

struct _GkImage
{
  GtkWidget parent_instance;

  GkSprite art; /* its name is interned */
  gboolean is_picture;
  cairo_surface_t *pixels; /* of what was shown before, until the new ones are ready */
  GkCommission shown;      /* what those are */
  GkCommission ordered;    /* has no art unless the studio is at work on it */
};

G_DEFINE_FINAL_TYPE (GkImage, gk_image, GTK_TYPE_WIDGET)

enum
{
  PROP_SHEET = 1,
  PROP_PICTURE,
};

static GkStudio *
get_studio (gpointer self)
{
  return gk_studio_for_display (gtk_widget_get_display (self));
}

static void
take_pixels (GkImage *self, cairo_surface_t *pixels, GkCommission commission)
{
  cairo_surface_destroy (self->pixels);
  self->pixels = pixels;
  self->shown = commission;
}

static void
delivered (GObject *studio, GAsyncResult *result, gpointer data)
{
  g_autoptr (GkImage) self = data;

  take_pixels (self, gk_studio_render_finish (GK_STUDIO (studio), result), self->ordered);
  self->ordered = (GkCommission){ 0 };
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* One order at a time, so that dragging the window's edge does not pile them up. */
static void
get_pixels (GkImage *self, GkCommission wanted)
{
  cairo_surface_t *pixels;

  if (wanted.art.sheet == self->shown.art.sheet && wanted.art.frame == self->shown.art.frame &&
      wanted.width == self->shown.width && wanted.height == self->shown.height)
    return;
  pixels = gk_studio_find (get_studio (self), &wanted);
  if (pixels != NULL)
    take_pixels (self, pixels, wanted);
  else if (self->ordered.art.sheet == NULL)
    {
      self->ordered = wanted;
      gk_studio_render_async (get_studio (self), &wanted, delivered, g_object_ref (self));
    }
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
  get_pixels (
    self, (GkCommission){ self->art, self->is_picture, area.width * scale, area.height * scale });
  if (self->pixels == NULL)
    return;

  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (area.x, area.y, area.width, area.height));
  cairo_translate (cr, area.x, area.y);
  cairo_scale (cr, (double) area.width / self->shown.width,
               (double) area.height / self->shown.height);
  cairo_set_source_surface (cr, self->pixels, 0, 0);
  cairo_paint (cr);
}

void
gk_image_keep_for_next_start (GtkWidget *root)
{
  g_autoptr (GArray) commissions = g_array_new (FALSE, FALSE, sizeof (GkCommission));
  g_autoptr (GPtrArray) widgets = gk_widget_list_shown (root);

  for (guint i = 0; i < widgets->len; i++)
    if (GK_IS_IMAGE (widgets->pdata[i]) && GK_IMAGE (widgets->pdata[i])->pixels != NULL)
      g_array_append_val (commissions, GK_IMAGE (widgets->pdata[i])->shown);
  gk_studio_keep_for_next_start (get_studio (root), commissions);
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
