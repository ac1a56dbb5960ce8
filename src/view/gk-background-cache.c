#include "view/gk-background-cache.h"

#include "core/gk-heap.h"

/* A job renders several tiles, because the main thread may collect results only once per frame. */
#define MAX_JOB_TILES 16

/* A background and everything that the worker needs to render it. It is reference counted, because
 * a running job may outlive the cache. */
typedef struct
{
  GkBackground background;
  const GkBackgroundRenderer *renderer;
  gpointer subject;
  gpointer
    render_state; /* from the renderer's start(); NULL before that, and once it is of no more use */
  GkPainter *tile_painter;
  gboolean has_started;
  gboolean is_whole;    /* it has all its tiles, and keeps them in place of @render_state */
  gboolean has_settled; /* a job has begun since it replaced the background before it */
} Entry;

/* One short task for the worker: render some tiles or, if it has none, call the renderer's
 * start(). */
typedef struct
{
  Entry *entry;
  int n_tiles;
  int tiles[MAX_JOB_TILES];
  cairo_surface_t *surfaces[MAX_JOB_TILES];
  gboolean trims_heap;
} Job;

struct GkBackgroundCache
{
  Entry *shown;
  Entry *requested; /* may be the same as @shown */
  cairo_rectangle_int_t view, near;
  Entry *rendering; /* of the running job, or NULL */
  guint start_source;
  GCancellable *closed; /* cancelled when the cache is freed */
  GkReadyFunc on_ready;
  gpointer data;
};

void
gk_background_preload (GkBackground *self, const char *sheet, double size)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (sheet != NULL);

  if (!g_cancellable_is_cancelled (self->cancellable) &&
      gk_painter_preload (self->painter, sheet, size))
    gk_heap_trim ();
}

static void
free_render_state (Entry *entry)
{
  g_clear_pointer (&entry->render_state, entry->renderer->finish);
  g_clear_pointer (&entry->tile_painter, gk_painter_free);
}

static void
clear_entry (gpointer data)
{
  Entry *entry = data;

  free_render_state (entry);
  gk_painter_free (entry->background.painter);
  gk_tiles_free (entry->background.tiles);
  g_free (entry->background.needs);
  g_array_unref (entry->background.lamps);
  g_object_unref (entry->background.cancellable);
  g_free (entry->subject);
}

static void
unref_entry (Entry *entry)
{
  g_rc_box_release_full (entry, clear_entry);
}

/* Reuses the sprites of @before, which may be NULL, if it has the same unit. */
static Entry *
new_entry (const GkBackgroundRequest *request, const Entry *before)
{
  Entry *entry = g_rc_box_new (Entry);
  GkTiles *tiles = gk_tiles_new (request->plan.tiling);

  *entry = (Entry) {
    .background = { request->plan, gk_painter_new (request->plan.unit), tiles,
                    g_new0 (GkTileNeed, tiles->count), g_array_new (FALSE, FALSE, sizeof (GkPoint)),
                    g_cancellable_new () },
    .renderer = request->renderer,
    .subject = g_memdup2 (request->subject, request->subject_size),
    .tile_painter = gk_painter_new (request->plan.unit),
  };
  if (before != NULL && before->background.plan.unit == request->plan.unit)
    gk_painter_share_sheets (entry->background.painter, before->background.painter);
  return entry;
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  Entry *entry = job->entry;

  if (job->n_tiles == 0)
    {
      /* What the last background has freed may be on another thread's heap, and of no use here. */
      gk_heap_trim ();
      entry->render_state = entry->renderer->start (&entry->background, entry->subject);
    }
  for (int i = 0; i < job->n_tiles && !g_cancellable_is_cancelled (entry->background.cancellable);
       i++)
    {
      g_autoptr (cairo_t) cr = gk_tile_start (
        gk_tiles_get_area (entry->background.tiles, job->tiles[i]), entry->tile_painter);

      entry->renderer->paint_tile (entry->render_state, entry->tile_painter);
      job->surfaces[i] = cairo_surface_reference (cairo_get_target (cr));
    }
  if (job->trims_heap)
    gk_heap_trim ();
  g_task_return_boolean (task, TRUE);
}

/* Returns a job for the first tiles that are missing from @area and are at least as urgent as
 * @need. */
static Job
list_missing_tiles (Entry *entry, cairo_rectangle_int_t area, GkTileNeed need)
{
  const GkTiles *tiles = entry->background.tiles;
  Job job = { entry };

  for (int tile = 0; tile < tiles->count && job.n_tiles < MAX_JOB_TILES; tile++)
    if (tiles->surfaces[tile] == NULL && entry->background.needs[tile] <= need &&
        gk_tiles_overlap (tiles, tile, area))
      job.tiles[job.n_tiles++] = tile;
  return job;
}

static gboolean
is_view_complete (GkBackgroundCache *self)
{
  return self->requested->has_started &&
         list_missing_tiles (self->requested, self->view, GK_TILE_REQUIRED).n_tiles == 0;
}

static void job_finished (GObject *source, GAsyncResult *result, gpointer data);

static void
start_next_job (GkBackgroundCache *self)
{
  Entry *entry = self->requested;
  Job job = { entry };
  g_autoptr (GTask) task = NULL;

  if (self->rendering != NULL)
    return;
  if (entry->has_started)
    {
      job = entry == self->shown && is_view_complete (self)
              ? list_missing_tiles (entry, self->near, GK_TILE_OPTIONAL)
              : list_missing_tiles (entry, self->view, GK_TILE_REQUIRED);
      if (job.n_tiles == 0)
        return;
    }
  /* Tiles are not on the heap, so there is little to give back in the middle of a level. */
  job.trims_heap = !entry->has_settled;
  entry->has_settled = entry == self->shown;
  self->rendering = g_rc_box_acquire (entry);
  task = g_task_new (NULL, self->closed, job_finished, self);
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), g_free);
  g_task_run_in_thread (task, work_in_thread);
}

static gboolean
start_after_frame (gpointer data)
{
  GkBackgroundCache *self = data;

  self->start_source = 0;
  start_next_job (self);
  return G_SOURCE_REMOVE;
}

static gboolean
has_all_tiles (const GkTiles *tiles)
{
  for (int tile = 0; tile < tiles->count; tile++)
    if (tiles->surfaces[tile] == NULL)
      return FALSE;
  return TRUE;
}

static void
job_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  const Job *job = g_task_get_task_data (G_TASK (result));
  Entry *entry = job->entry;
  GkBackgroundCache *self = data;

  entry->has_started = TRUE;
  for (int i = 0; i < job->n_tiles; i++)
    gk_tiles_set (entry->background.tiles, job->tiles[i], job->surfaces[i]);
  entry->is_whole = has_all_tiles (entry->background.tiles);
  if (entry->is_whole || g_cancellable_is_cancelled (entry->background.cancellable))
    free_render_state (entry);
  unref_entry (entry);

  /* A cancelled task means that the cache has been freed. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;
  self->rendering = NULL;
  start_next_job (self);
  if (is_view_complete (self))
    self->on_ready (self->data);
}

GkBackgroundCache *
gk_background_cache_new (GkReadyFunc on_ready, gpointer data)
{
  g_return_val_if_fail (on_ready != NULL, NULL);

  GkBackgroundCache *self = g_new0 (GkBackgroundCache, 1);

  self->closed = g_cancellable_new ();
  self->on_ready = on_ready;
  self->data = data;
  return self;
}

/* Stops rendering the requested background. If that is being shown, it keeps what is in view
 * until another replaces it. */
static void
cancel_request (GkBackgroundCache *self)
{
  Entry *entry = g_steal_pointer (&self->requested);

  if (entry == NULL)
    return;
  g_cancellable_cancel (entry->background.cancellable);
  gk_tiles_drop_outside (entry->background.tiles, self->view);
  if (entry == self->shown)
    gk_painter_drop_unused (entry->background.painter);
  if (entry != self->rendering)
    free_render_state (entry);
  unref_entry (entry);
}

void
gk_background_cache_free (GkBackgroundCache *self)
{
  cancel_request (self);
  g_clear_handle_id (&self->start_source, g_source_remove);
  g_clear_pointer (&self->shown, unref_entry);
  g_cancellable_cancel (self->closed);
  g_object_unref (self->closed);
  g_free (self);
}

void
gk_background_cache_request (GkBackgroundCache *self, const GkBackgroundRequest *request)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (request != NULL && request->renderer != NULL);

  int margin = request->plan.unit / 4;

  if (self->requested == NULL ||
      memcmp (&self->requested->background.plan, &request->plan, sizeof request->plan) != 0)
    {
      cancel_request (self);
      self->requested = new_entry (request, self->shown);
    }
  self->view = request->view;
  self->near = request->near;
  if (self->requested->is_whole)
    return;
  /* Keep a margin, or walking back and forth would render the same tiles repeatedly. */
  gk_tiles_drop_outside (self->requested->background.tiles, gk_area_grow (self->near, margin));
  for (int tile = 0; tile < self->requested->background.tiles->count; tile++)
    if (self->requested->background.needs[tile] == GK_TILE_UNUSED)
      gk_tiles_set (self->requested->background.tiles, tile, NULL);
  /* The frame that asks for a new background has much to paint, so it gets the processor first. */
  if (self->requested->has_started)
    start_next_job (self);
  else if (self->start_source == 0)
    self->start_source = g_idle_add_full (G_PRIORITY_DEFAULT, start_after_frame, self, NULL);
}

GkBackground *
gk_background_cache_get (GkBackgroundCache *self, int place)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (self->requested != NULL && self->requested != self->shown &&
      self->requested->background.plan.place == place && is_view_complete (self))
    {
      g_clear_pointer (&self->shown, unref_entry);
      self->shown = g_rc_box_acquire (self->requested);
    }
  return self->shown != NULL && self->shown->background.plan.place == place
           ? &self->shown->background
           : NULL;
}

gboolean
gk_background_cache_is_ready (GkBackgroundCache *self, int place)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return gk_background_cache_get (self, place) != NULL &&
         (self->requested->background.plan.place != place || is_view_complete (self));
}
