#include "view/gk-drafts.h"

#include "model/run/gk-run-replay.h"

/* In pixels. It does not follow the canvas's height, so that drafts still serve after a resize. */
#define DRAFT_HEIGHT 240

struct GkDrafts
{
  GkRun *run;
  GkDraftFunc request;
  GkReadyFunc on_ready;
  gpointer data;
  GHashTable *caches; /* by place */

  GkRun *scout; /* goes through the replay's levels; NULL once it has seen them all */
  guint next_mark;
  int awaited_place;
  guint source;
};

static GkBackgroundCache *
get_cache (GkDrafts *self, int place)
{
  return g_hash_table_lookup (self->caches, &place);
}

static void visit_level (gpointer data);

static void
continue_scouting (GkDrafts *self)
{
  if (self->scout != NULL && self->source == 0 &&
      gk_background_cache_get (get_cache (self, self->awaited_place), self->awaited_place) != NULL)
    self->source = g_idle_add_once (visit_level, self);
}

static void
cache_ready (gpointer data)
{
  GkDrafts *self = data;

  continue_scouting (self);
  self->on_ready (self->data);
}

/* Several levels may share a place. */
static void
request_where_scout_is (GkDrafts *self)
{
  g_autoptr (GkBackgroundCache) cache = gk_background_cache_new (cache_ready, self);

  self->awaited_place = self->request (self->data, self->scout, cache);
  if (get_cache (self, self->awaited_place) == NULL)
    g_hash_table_insert (self->caches, g_memdup2 (&self->awaited_place, sizeof (int)),
                         g_steal_pointer (&cache));
  continue_scouting (self);
}

static void
visit_level (gpointer data)
{
  GkDrafts *self = data;
  const GArray *marks = gk_run_get_replay (self->scout)->marks;

  self->source = 0;
  while (self->next_mark < marks->len)
    {
      const GkMark *mark = &g_array_index (marks, GkMark, self->next_mark++);

      if (mark->kind != GK_MARK_LEVEL)
        continue;
      gk_run_seek (self->scout, mark->step);
      request_where_scout_is (self);
      return;
    }
  g_clear_object (&self->scout);
}

GkDrafts *
gk_drafts_new (GkRun *run, GkDraftFunc request, GkReadyFunc on_ready, gpointer data)
{
  g_return_val_if_fail (GK_IS_RUN (run) && gk_run_get_mode (run) == GK_REPLAY, NULL);
  g_return_val_if_fail (request != NULL && on_ready != NULL, NULL);

  GkDrafts *self = g_new (GkDrafts, 1);

  *self = (GkDrafts) { g_object_ref (run), request, on_ready, data };
  self->caches = g_hash_table_new_full (g_int_hash, g_int_equal, g_free,
                                        (GDestroyNotify) gk_background_cache_free);
  self->scout = gk_run_new_for_replay (gk_run_get_replay (run), NULL);
  request_where_scout_is (self);
  return self;
}

void
gk_drafts_free (GkDrafts *self)
{
  g_clear_handle_id (&self->source, g_source_remove);
  g_hash_table_unref (self->caches);
  g_clear_object (&self->scout);
  g_object_unref (self->run);
  g_free (self);
}

GkBackground *
gk_drafts_get (GkDrafts *self, int place)
{
  g_return_val_if_fail (self != NULL, NULL);

  GkBackgroundCache *cache = get_cache (self, place);

  if (cache == NULL || gk_background_cache_get (cache, place) == NULL)
    return NULL;
  self->request (self->data, self->run, cache);
  return gk_background_cache_get (cache, place);
}

cairo_rectangle_int_t
gk_draft_measure (int width, int height)
{
  int draft_height = CLAMP (height / 2, 1, DRAFT_HEIGHT);

  return (cairo_rectangle_int_t) { 0, 0, width * draft_height / MAX (height, 1) + 1, draft_height };
}

void
gk_draft_enlarge (cairo_surface_t *image, cairo_t *cr, int width, int height)
{
  g_return_if_fail (image != NULL && cr != NULL);

  cairo_scale (cr, (double) width / cairo_image_surface_get_width (image),
               (double) height / cairo_image_surface_get_height (image));
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
}
