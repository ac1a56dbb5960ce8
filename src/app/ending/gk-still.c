#include "app/ending/gk-still.h"

#include "app/ending/gk-figures.h"
#include "view/paint/gk-bitmap.h"

#include <math.h>

/* A close-up is cut from a canvas this many times as high, and twice as wide as that. */
#define CLOSE_UP_ZOOM 3.3
#define NATURAL_WIDTH_EM 27

/* A backdrop is multiplied by the first, and then veiled with the page's colour. */
#define NIGHT_COLOUR 0x6a5ea8
#define VEIL_COLOUR 0x140e28

struct _GkStill
{
  GtkWidget parent_instance;

  GkShotQueue *queue;
  GkShot shot;            /* the one that was last asked for */
  cairo_surface_t *image; /* after a resize it is of the old size, until the new one is ready */
};

G_DEFINE_FINAL_TYPE (GkStill, gk_still, GTK_TYPE_WIDGET)

static void
dim (cairo_surface_t *image)
{
  g_autoptr (cairo_t) cr = cairo_create (image);

  cairo_set_operator (cr, CAIRO_OPERATOR_MULTIPLY);
  gk_set_colour (cr, NIGHT_COLOUR, 1);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
  gk_set_colour (cr, VEIL_COLOUR, gk_accessibility_get ().high_contrast ? 0.9 : 0.55);
  cairo_paint (cr);
}

static void
take_image (gpointer owner, cairo_surface_t *image)
{
  GkStill *self = owner;

  if (self->shot.is_bare)
    dim (image);
  cairo_surface_destroy (self->image);
  self->image = image;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
request_image (GkStill *self, int width, int height)
{
  GkShot *shot = &self->shot;

  if (width == shot->width && height == shot->height)
    return;
  shot->width = width;
  shot->height = height;
  shot->canvas_height = shot->is_bare ? height : (int) (height * CLOSE_UP_ZOOM);
  shot->canvas_width = shot->is_bare ? width : MAX (width, 2 * shot->canvas_height);
  gk_shot_queue_add (self->queue, shot, take_image, self);
}

static void
gk_still_measure (GtkWidget *widget,
                  GtkOrientation orientation,
                  int for_size,
                  int *minimum,
                  int *natural,
                  int *minimum_baseline,
                  int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *natural = (int) (NATURAL_WIDTH_EM * gk_widget_get_em (widget));
}

static void
gk_still_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GkStill *self = GK_STILL (widget);
  double scale = gk_pixel_grid_for_widget (widget).scale;
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  g_autoptr (cairo_t) cr = NULL;

  if (self->queue == NULL || width <= 0 || height <= 0)
    return;
  request_image (self, (int) ceil (width * scale), (int) ceil (height * scale));
  if (self->image == NULL)
    return;

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  cairo_scale (cr, self->shot.width / scale / cairo_image_surface_get_width (self->image),
               self->shot.height / scale / cairo_image_surface_get_height (self->image));
  gk_set_source_exact (cr, self->image, 0, 0);
  cairo_paint (cr);
}

static void
show (GkStill *self, GkShotQueue *queue, GkShot shot)
{
  g_clear_pointer (&self->image, cairo_surface_destroy);
  self->queue = queue;
  self->shot = shot;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
gk_still_show_close_up (GkStill *self, GkShotQueue *queue, const GkMoment *moment)
{
  g_return_if_fail (GK_IS_STILL (self));
  g_return_if_fail (queue != NULL && moment != NULL);

  show (self, queue, (GkShot) { moment });
}

void
gk_still_show_backdrop (GkStill *self, GkShotQueue *queue, const GkMoment *moment)
{
  g_return_if_fail (GK_IS_STILL (self));
  g_return_if_fail (queue != NULL && moment != NULL);

  show (self, queue, (GkShot) { moment, .is_bare = TRUE });
}

void
gk_still_clear (GkStill *self)
{
  g_return_if_fail (GK_IS_STILL (self));

  show (self, NULL, (GkShot) { 0 });
}

static void
gk_still_finalize (GObject *object)
{
  cairo_surface_destroy (GK_STILL (object)->image);

  G_OBJECT_CLASS (gk_still_parent_class)->finalize (object);
}

static void
gk_still_class_init (GkStillClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gk_still_finalize;
  widget_class->measure = gk_still_measure;
  widget_class->snapshot = gk_still_snapshot;
  gtk_widget_class_set_css_name (widget_class, "still");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
gk_still_init (GkStill *self)
{
}
