#include "ui/views/gk-scenery.h"

#include "ui/gk-comfort.h"
#include "ui/gk-heap.h"

#include <gio/gio.h>
#include <math.h>

struct GkSceneryShop
{
  GkScenery *shown;
  GkScenery *fresh;
  GCancellable *baking;
  GFunc delivered;
  gpointer data;
};

cairo_t *
gk_scenery_start_background (GkScenery *self, double width, double height, GkPoint origin)
{
  int unit = self->plan.unit;
  cairo_t *cr;

  self->background = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) ceil (width * unit),
                                                 (int) ceil (height * unit));
  self->origin_x = (int) (origin.x * unit);
  self->origin_y = (int) (origin.y * unit);
  cr = cairo_create (self->background);
  gk_painter_aim (self->painter, cr, self->origin_x, self->origin_y);
  return cr;
}

void
gk_scenery_set_source (const GkScenery *self)
{
  const GkPainter *painter = self->painter;

  cairo_set_source_surface (painter->cr, self->background, painter->origin_x - self->origin_x,
                            painter->origin_y - self->origin_y);
}

static void
free_scenery (gpointer data)
{
  GkScenery *self = data;

  gk_painter_free (self->painter);
  cairo_surface_destroy (self->background);
  g_array_unref (self->lamps);
  g_free (self);
}

GkSceneryShop *
gk_scenery_shop_new (GFunc delivered, gpointer data)
{
  GkSceneryShop *self = g_new0 (GkSceneryShop, 1);

  self->delivered = delivered;
  self->data = data;
  return self;
}

void
gk_scenery_shop_free (GkSceneryShop *self)
{
  g_cancellable_cancel (self->baking);
  g_clear_object (&self->baking);
  g_clear_pointer (&self->shown, free_scenery);
  g_clear_pointer (&self->fresh, free_scenery);
  g_free (self);
}

static void
free_order (gpointer data)
{
  GkSceneryOrder *order = data;

  g_free ((gpointer) order->subject);
  g_free (order);
}

static void
bake_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const GkSceneryOrder *order = data;
  GkScenery *scenery = g_new0 (GkScenery, 1);

  scenery->plan = order->plan;
  scenery->painter = gk_painter_new (order->plan.unit);
  scenery->lamps = g_array_new (FALSE, FALSE, sizeof (GkPoint));
  order->bake (scenery, order->subject);
  gk_heap_trim ();
  g_task_return_pointer (task, scenery, free_scenery);
}

static void
take_delivery (GObject *source, GAsyncResult *result, gpointer data)
{
  GkScenery *scenery = g_task_propagate_pointer (G_TASK (result), NULL);
  GkSceneryShop *self = data;

  /* Cancelled, so the shop is gone. */
  if (scenery == NULL)
    return;

  g_clear_object (&self->baking);
  g_clear_pointer (&self->fresh, free_scenery);
  self->fresh = scenery;
  self->delivered (self->data, NULL);
}

static gboolean
follows (const GkScenery *scenery, GkSceneryPlan plan)
{
  return scenery != NULL && scenery->plan.place == plan.place && scenery->plan.unit == plan.unit &&
         scenery->plan.high_contrast == plan.high_contrast;
}

void
gk_scenery_shop_order (GkSceneryShop *self, const GkSceneryOrder *order)
{
  g_autoptr (GTask) task = NULL;
  GkSceneryOrder *copy;

  GkSceneryPlan plan = { order->plan.place, order->plan.unit, gk_comfort_get ().high_contrast };

  if (self->baking != NULL || follows (self->shown, plan) || follows (self->fresh, plan))
    return;

  copy = g_memdup2 (order, sizeof *order);
  copy->plan = plan;
  copy->subject = g_memdup2 (order->subject, order->subject_size);
  self->baking = g_cancellable_new ();
  task = g_task_new (NULL, self->baking, take_delivery, self);
  g_task_set_task_data (task, copy, free_order);
  g_task_run_in_thread (task, bake_in_thread);
}

GkScenery *
gk_scenery_shop_get (GkSceneryShop *self, int place)
{
  if (self->fresh != NULL && self->fresh->plan.place == place)
    {
      g_clear_pointer (&self->shown, free_scenery);
      self->shown = g_steal_pointer (&self->fresh);
      gk_heap_trim ();
    }
  return self->shown != NULL && self->shown->plan.place == place ? self->shown : NULL;
}
