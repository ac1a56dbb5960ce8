#include "view/gk-background-cache.h"

#include "view/gk-heap.h"

/* A job's tiles are delivered together, as the main thread may look only once a frame. */
#define MAX_JOB_TILES 16

/* All that the worker touches. It is shared with the job under way, which may outlast the cache. */
typedef struct
{
  GkBackground background;
  const GkBaker *baker;
  gpointer subject;
  gpointer oven; /* NULL until the baker has started, and once the background is retired */
  GkPainter *tile_painter;
  gboolean has_started;
} Batch;

/* One short piece of work: some tiles of a batch, or with none, its start. */
typedef struct
{
  Batch *batch;
  int n_tiles;
  int tiles[MAX_JOB_TILES];
  cairo_surface_t *surfaces[MAX_JOB_TILES];
} Job;

struct GkBackgroundCache
{
  Batch *shown;
  Batch *ordered; /* may be the same */
  cairo_rectangle_int_t view, near;
  Batch *busy_with;
  GCancellable *closed;
  GFunc delivered;
  gpointer data;
};

void
gk_background_preload (GkBackground *self, const char *sheet, double size)
{
  if (!g_cancellable_is_cancelled (self->unwanted))
    gk_painter_prepare (self->painter, sheet, size);
}

static void
close_oven (Batch *batch)
{
  g_clear_pointer (&batch->oven, batch->baker->finish);
  g_clear_pointer (&batch->tile_painter, gk_painter_free);
}

static void
clear_batch (gpointer data)
{
  Batch *batch = data;

  close_oven (batch);
  gk_painter_free (batch->background.painter);
  gk_tiles_free (batch->background.tiles);
  g_free (batch->background.needs);
  g_array_unref (batch->background.lamps);
  g_object_unref (batch->background.unwanted);
  g_free (batch->subject);
}

static void
release (Batch *batch)
{
  g_rc_box_release_full (batch, clear_batch);
}

/* Sprites that @before has at the right size are not rendered again. */
static Batch *
new_batch (const GkBackgroundRequest *order, const Batch *before)
{
  Batch *batch = g_rc_box_new (Batch);
  GkTiles *tiles = gk_tiles_new (order->plan.tiling);

  *batch = (Batch) {
    .background = { order->plan, gk_painter_new (order->plan.unit), tiles,
                    g_new0 (GkTileNeed, tiles->count), g_array_new (FALSE, FALSE, sizeof (GkPoint)),
                    g_cancellable_new () },
    .baker = order->baker,
    .subject = g_memdup2 (order->subject, order->subject_size),
    .tile_painter = gk_painter_new (order->plan.unit),
  };
  if (before != NULL && before->background.plan.unit == order->plan.unit)
    gk_painter_share_sheets (batch->background.painter, before->background.painter);
  return batch;
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  Batch *batch = job->batch;

  if (job->n_tiles == 0)
    batch->oven = batch->baker->start (&batch->background, batch->subject);
  for (int i = 0; i < job->n_tiles && !g_cancellable_is_cancelled (batch->background.unwanted); i++)
    {
      g_autoptr (cairo_t) cr = gk_tile_start (
        gk_tiles_get_area (batch->background.tiles, job->tiles[i]), batch->tile_painter);

      batch->baker->paint_tile (batch->oven, batch->tile_painter);
      job->surfaces[i] = cairo_surface_reference (cairo_get_target (cr));
    }
  gk_heap_trim ();
  g_task_return_boolean (task, TRUE);
}

/* A job for the first of the tiles that are missing from @area, and have at least that @need. */
static Job
list_missing_tiles (Batch *batch, cairo_rectangle_int_t area, GkTileNeed need)
{
  const GkTiles *tiles = batch->background.tiles;
  Job job = { batch };

  for (int tile = 0; tile < tiles->count && job.n_tiles < MAX_JOB_TILES; tile++)
    if (tiles->surfaces[tile] == NULL && batch->background.needs[tile] <= need &&
        gk_tiles_overlap (tiles, tile, area))
      job.tiles[job.n_tiles++] = tile;
  return job;
}

static gboolean
has_ordered_view (GkBackgroundCache *self)
{
  return self->ordered->has_started &&
         list_missing_tiles (self->ordered, self->view, GK_TILE_NEEDED).n_tiles == 0;
}

static void take_delivery (GObject *source, GAsyncResult *result, gpointer data);

static void
start_next_job (GkBackgroundCache *self)
{
  Batch *batch = self->ordered;
  Job job = { batch };
  g_autoptr (GTask) task = NULL;

  if (self->busy_with != NULL)
    return;
  if (batch->has_started)
    {
      job = batch == self->shown && has_ordered_view (self)
              ? list_missing_tiles (batch, self->near, GK_TILE_WANTED)
              : list_missing_tiles (batch, self->view, GK_TILE_NEEDED);
      if (job.n_tiles == 0)
        return;
    }
  self->busy_with = g_rc_box_acquire (batch);
  task = g_task_new (NULL, self->closed, take_delivery, self);
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), g_free);
  g_task_run_in_thread (task, work_in_thread);
}

static void
take_delivery (GObject *source, GAsyncResult *result, gpointer data)
{
  const Job *job = g_task_get_task_data (G_TASK (result));
  Batch *batch = job->batch;
  GkBackgroundCache *self = data;

  batch->has_started = TRUE;
  for (int i = 0; i < job->n_tiles; i++)
    gk_tiles_set (batch->background.tiles, job->tiles[i], job->surfaces[i]);
  if (g_cancellable_is_cancelled (batch->background.unwanted))
    close_oven (batch);
  release (batch);

  /* The cache is gone if that was cancelled. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;
  self->busy_with = NULL;
  start_next_job (self);
  if (has_ordered_view (self))
    self->delivered (self->data, NULL);
}

GkBackgroundCache *
gk_background_cache_new (GFunc delivered, gpointer data)
{
  GkBackgroundCache *self = g_new0 (GkBackgroundCache, 1);

  self->closed = g_cancellable_new ();
  self->delivered = delivered;
  self->data = data;
  return self;
}

/* If it is on show, it keeps what is in view until another takes its place. */
static void
withdraw_order (GkBackgroundCache *self)
{
  Batch *batch = g_steal_pointer (&self->ordered);

  if (batch == NULL)
    return;
  g_cancellable_cancel (batch->background.unwanted);
  gk_tiles_drop_outside (batch->background.tiles, self->view);
  if (batch != self->busy_with)
    close_oven (batch);
  release (batch);
}

void
gk_background_cache_free (GkBackgroundCache *self)
{
  withdraw_order (self);
  g_clear_pointer (&self->shown, release);
  g_cancellable_cancel (self->closed);
  g_object_unref (self->closed);
  g_free (self);
}

void
gk_background_cache_request (GkBackgroundCache *self, const GkBackgroundRequest *order)
{
  int slack = order->plan.unit / 4;

  if (self->ordered == NULL ||
      memcmp (&self->ordered->background.plan, &order->plan, sizeof order->plan) != 0)
    {
      withdraw_order (self);
      self->ordered = new_batch (order, self->shown);
    }
  self->view = order->view;
  self->near = order->near;
  /* With some slack, or pacing to and fro would bake the same tiles again and again. */
  gk_tiles_drop_outside (self->ordered->background.tiles, gk_area_grow (self->near, slack));
  for (int tile = 0; tile < self->ordered->background.tiles->count; tile++)
    if (self->ordered->background.needs[tile] == GK_TILE_SPARE)
      gk_tiles_set (self->ordered->background.tiles, tile, NULL);
  start_next_job (self);
}

GkBackground *
gk_background_cache_get (GkBackgroundCache *self, int place)
{
  if (self->ordered != NULL && self->ordered != self->shown &&
      self->ordered->background.plan.place == place && has_ordered_view (self))
    {
      g_clear_pointer (&self->shown, release);
      self->shown = g_rc_box_acquire (self->ordered);
    }
  return self->shown != NULL && self->shown->background.plan.place == place
           ? &self->shown->background
           : NULL;
}

gboolean
gk_background_cache_is_ready (GkBackgroundCache *self, int place)
{
  return gk_background_cache_get (self, place) != NULL &&
         (self->ordered->background.plan.place != place || has_ordered_view (self));
}
