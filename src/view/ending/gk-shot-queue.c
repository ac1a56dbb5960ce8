#include "view/ending/gk-shot-queue.h"

typedef struct
{
  GkShot shot;
  GkShotFunc rendered;
  gpointer owner;
} Order;

struct GkShotQueue
{
  const GkEndingView *view;
  GArray *orders;
  GkBackgroundCache *cache; /* only while there are orders */
  guint source;
};

static cairo_surface_t *
paint (GkShotQueue *self, const GkShot *shot, GkBackground *background)
{
  cairo_surface_t *image =
    gk_tile_new ((cairo_rectangle_int_t) { 0, 0, shot->width, shot->height });
  g_autoptr (cairo_t) cr = cairo_create (image);
  GkEffects *effects = gk_effects_new ();
  GkFrame frame = {
    .background = background,
    .painter = background->painter,
    .cr = cr,
    .width = shot->width,
    .height = shot->height,
    .tick_fraction = 1,
    .effects = effects,
    .accessibility = gk_accessibility_get (),
  };

  gk_set_colour (cr, GK_VOID, 1);
  cairo_paint (cr);
  self->view->paint_shot (shot, &frame, effects);
  gk_effects_free (effects);
  return image;
}

static void wake (gpointer data);

/* Paints at most one shot, so that frames and input come in between. */
static void
work (gpointer data)
{
  GkShotQueue *self = data;
  Order order;
  int place;

  self->source = 0;
  if (self->orders->len == 0)
    {
      g_clear_pointer (&self->cache, gk_background_cache_free);
      return;
    }
  if (self->cache == NULL)
    self->cache = gk_background_cache_new (wake, self);
  order = g_array_index (self->orders, Order, 0);
  place = self->view->request_shot (&order.shot, self->cache);
  if (!gk_background_cache_is_ready (self->cache, place))
    return;
  g_array_remove_index (self->orders, 0);
  wake (self);
  order.rendered (order.owner,
                  paint (self, &order.shot, gk_background_cache_get (self->cache, place)));
}

static void
wake (gpointer data)
{
  GkShotQueue *self = data;

  if (self->source == 0)
    self->source = g_idle_add_once (work, self);
}

GkShotQueue *
gk_shot_queue_new (const GkEndingView *view)
{
  g_return_val_if_fail (view != NULL, NULL);

  GkShotQueue *self = g_new (GkShotQueue, 1);

  *self = (GkShotQueue) { view, g_array_new (FALSE, FALSE, sizeof (Order)) };
  return self;
}

void
gk_shot_queue_free (GkShotQueue *self)
{
  g_clear_handle_id (&self->source, g_source_remove);
  g_clear_pointer (&self->cache, gk_background_cache_free);
  g_array_unref (self->orders);
  g_free (self);
}

void
gk_shot_queue_add (GkShotQueue *self, const GkShot *shot, GkShotFunc rendered, gpointer owner)
{
  g_return_if_fail (self != NULL && rendered != NULL);
  g_return_if_fail (shot != NULL && shot->width > 0 && shot->height > 0);

  for (guint i = self->orders->len; i > 0; i--)
    if (g_array_index (self->orders, Order, i - 1).owner == owner)
      g_array_remove_index (self->orders, i - 1);
  g_array_append_vals (self->orders, &(Order) { *shot, rendered, owner }, 1);
  wake (self);
}
