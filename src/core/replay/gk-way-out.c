#include "core/replay/gk-way-out.h"

#include "core/gk-save.h"
#include "core/replay/gk-playback.h"
#include "core/replay/gk-recorder.h"
#include "core/replay/gk-way-out-rules.h"

/* The gap between two moments grows by a step for each so many that they are before the death. */
#define STEPS_PER_WIDENING 6

typedef struct
{
  GkReplay *lost;
  const GkRules *rules;
  const GkWayOutRules *way_out;
  GCancellable *cancellable;
  GkPlayback *playback;
  GArray *events;
  int earliest; /* the step before which nothing is looked at */
  int work_left;
} Search;

/* One try of the bot. */
typedef struct
{
  gpointer memory;
  GkState *state;
  int step;
  int hits;       /* when it took over */
  GArray *inputs; /* of GkInput */
} Try;

static gboolean
ends_in_death (const GkReplay *replay)
{
  const GArray *marks = replay->marks;
  const GkMark *last = marks->len > 0 ? &g_array_index (marks, GkMark, marks->len - 1) : NULL;

  return last != NULL && last->kind == GK_MARK_LOST && last->step == replay->last_step;
}

/* The step since which the level of the death has been recorded whole, under today's rules. A
 * restart begins a level too. */
static int
find_earliest_step (const GkReplay *lost)
{
  int earliest = lost->last_step;

  for (guint i = lost->snapshots->len; i > 0; i--)
    {
      const GkSnapshot *snapshot = &g_array_index (lost->snapshots, GkSnapshot, i - 1);

      if (snapshot->rules_version != lost->rules->version)
        break;
      earliest = snapshot->step;
      if (snapshot->gap > 0)
        break;
    }
  for (guint i = 0; i < lost->marks->len; i++)
    if (g_array_index (lost->marks, GkMark, i).kind == GK_MARK_LEVEL)
      earliest = MAX (earliest, g_array_index (lost->marks, GkMark, i).step);
  return earliest;
}

static void
play_back_step (Search *search)
{
  gk_playback_step (search->playback, g_array_set_size (search->events, 0));
}

/* NULL if the state is one that the game refuses to load. */
static GkState *
copy_state_at (Search *search, int step)
{
  gk_playback_seek (search->playback, step);
  return gk_save_copy_state (search->rules, gk_playback_get_state (search->playback));
}

/* The last step is played and not loaded, since a snapshot may not tell who dealt the blow. */
static GkState *
copy_dead_state (Search *search)
{
  int step = search->lost->last_step - 1;
  GkState *state = step >= search->earliest ? copy_state_at (search, step) : NULL;

  if (state != NULL)
    {
      GkInput input = gk_replay_get_input (search->lost, step);

      search->rules->step (state, &input, g_array_set_size (search->events, 0));
    }
  return state;
}

/* The steps at which the bot may take over, in order. None is in a danger that the player got
 * through. */
static GArray *
list_moments (Search *search)
{
  const GkWayOutRules *way_out = search->way_out;
  GArray *moments = g_array_new (FALSE, FALSE, sizeof (int));
  int death = search->lost->last_step;
  int first = MAX (death - way_out->max_back - way_out->reaction, search->earliest);
  /* For each step from the first, whether the player could be reacting to their killer. */
  g_autofree gboolean *is_warned = g_new0 (gboolean, death - first + way_out->reaction);
  GkState *dead = copy_dead_state (search);

  if (dead == NULL)
    return moments;
  gk_playback_seek (search->playback, first);
  for (int step = first; step < death; step++)
    {
      const GkState *state = gk_playback_get_state (search->playback);
      GkInput input = gk_replay_get_input (search->lost, step);

      is_warned[step - first + way_out->reaction] = way_out->shows_killer (state, dead);
      if (way_out->judge (state) == GK_DANGER_OVER)
        g_array_set_size (moments, 0);
      if (is_warned[step - first] && way_out->can_begin (state, &input))
        g_array_append_val (moments, step);
      play_back_step (search);
    }
  search->rules->free (dead);
  return moments;
}

static void
watch_until (Search *search, gpointer memory, int moment)
{
  int first = MAX (moment - search->way_out->n_watched, search->earliest);

  gk_playback_seek (search->playback, first);
  for (int step = first; step < moment; step++)
    {
      GkInput input = gk_replay_get_input (search->lost, step);

      search->way_out->watch (memory, gk_playback_get_state (search->playback), &input);
      play_back_step (search);
    }
}

static gboolean
can_go_on (const Search *search)
{
  return search->work_left > 0 && !g_cancellable_is_cancelled (search->cancellable);
}

/* Has the bot play one step under the real rules. Returns FALSE if that ends the try. */
static gboolean
play_step (Search *search, Try *try)
{
  GkInput input = { 0 };
  int work = can_go_on (search) ? search->way_out->play (try->memory, try->state, &input) : 0;
  GkStatus status;

  if (work == 0)
    return FALSE;
  search->work_left -= work;
  search->rules->step (try->state, &input, g_array_set_size (search->events, 0));
  g_array_append_val (try->inputs, input);
  try->step++;
  status = search->rules->status (try->state);
  return status.outcome != GK_LOST && (search->rules->tick_hz == 0 || status.hits == try->hits);
}

/* Whether the bot lasts a while longer, and so was not cornered. Its inputs are not kept. */
static gboolean
prove (Search *search, Try *try)
{
  guint length = try->inputs->len;

  for (int i = 0; i < search->way_out->proof; i++)
    {
      if (!play_step (search, try))
        return FALSE;
      if (search->way_out->judge (try->state) == GK_DANGER_OVER)
        break;
    }
  g_array_set_size (try->inputs, length);
  return TRUE;
}

static gboolean
survives (Search *search, Try *try)
{
  const GkWayOutRules *way_out = search->way_out;
  int death = search->lost->last_step;

  try->hits = search->rules->status (try->state).hits;
  while (try->step < death + way_out->max_after && play_step (search, try))
    {
      GkDanger danger = way_out->judge (try->state);

      if (danger == GK_DANGER_OVER)
        return TRUE;
      if (danger == GK_OUT_OF_DANGER && try->step >= death + way_out->min_after)
        return prove (search, try);
    }
  return FALSE;
}

static gboolean
is_as_played (const Search *search, const GkState *state)
{
  g_autofree char *hash = gk_save_hash (search->rules, state);
  g_autofree char *played = gk_save_hash (search->rules, gk_playback_get_state (search->playback));

  return g_str_equal (hash, played);
}

/* How many of @inputs, which begin at @moment, have the same effect as the player's. */
static guint
count_shared (Search *search, int moment, const GArray *inputs)
{
  GkState *state = copy_state_at (search, moment);
  guint count = 0;

  for (; count < inputs->len && !gk_playback_is_over (search->playback); count++)
    {
      search->rules->step (state, &g_array_index (inputs, GkInput, count),
                           g_array_set_size (search->events, 0));
      play_back_step (search);
      if (!is_as_played (search, state))
        break;
    }
  search->rules->free (state);
  return count;
}

/* Plays @inputs once more, from where they depart. NULL unless that too ends out of danger. */
static GkReplay *
record (Search *search, int moment, const GArray *inputs)
{
  guint first = count_shared (search, moment, inputs);
  GkState *state = first < inputs->len ? copy_state_at (search, moment + (int) first) : NULL;
  g_autoptr (GkRecorder) recorder = NULL;
  GkReplay *way = NULL;

  if (state == NULL)
    return NULL;
  recorder =
    gk_recorder_new (gk_playback_get_setup (search->playback), state, moment + (int) first);
  for (guint i = first; i < inputs->len; i++)
    {
      const GkInput *input = &g_array_index (inputs, GkInput, i);

      search->rules->step (state, input, g_array_set_size (search->events, 0));
      gk_recorder_add_step (recorder, input, state);
    }
  if (gk_recorder_get_replay (recorder)->last_step == moment + (int) inputs->len &&
      search->rules->status (state).outcome != GK_LOST &&
      search->way_out->judge (state) != GK_IN_DANGER)
    way = gk_replay_ref (gk_recorder_get_replay (recorder));
  search->rules->free (state);
  return way;
}

static GkReplay *
try_from (Search *search, int moment)
{
  g_autofree gpointer memory = g_malloc0 (search->way_out->memory_size);
  g_autoptr (GArray) inputs = g_array_new (FALSE, FALSE, sizeof (GkInput));
  Try try = { .memory = memory, .step = moment, .inputs = inputs };
  gboolean has_survived;

  try.state = copy_state_at (search, moment);
  if (try.state == NULL)
    return NULL;
  watch_until (search, memory, moment);
  has_survived = survives (search, &try);
  search->rules->free (try.state);
  if (search->way_out->clear != NULL)
    search->way_out->clear (memory);
  return has_survived ? record (search, moment, inputs) : NULL;
}

static GkReplay *
go_back (Search *search)
{
  g_autoptr (GArray) moments = list_moments (search);
  int death = search->lost->last_step, latest = death;
  GkReplay *way = NULL;

  for (guint i = moments->len; i > 0 && way == NULL && can_go_on (search); i--)
    {
      int moment = g_array_index (moments, int, i - 1);

      if (moment > latest && i > 1)
        continue;
      way = try_from (search, moment);
      latest = moment - MAX (search->way_out->stride, (death - moment) / STEPS_PER_WIDENING);
    }
  return way;
}

GkReplay *
gk_way_out_find (GkReplay *lost, GCancellable *cancellable)
{
  g_return_val_if_fail (lost != NULL, NULL);
  g_return_val_if_fail (cancellable == NULL || G_IS_CANCELLABLE (cancellable), NULL);

  const GkWayOutRules *way_out = lost->rules->way_out;
  g_autoptr (GkPlayback) playback =
    way_out != NULL && ends_in_death (lost) ? gk_playback_new (lost, NULL) : NULL;
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  GkReplay *way;

  if (playback == NULL)
    return NULL;
  way = go_back (&(Search) { lost, lost->rules, way_out, cancellable, playback, events,
                             find_earliest_step (lost), way_out->max_work });
  for (int i = 0; way != NULL && i < (int) G_N_ELEMENTS (lost->players); i++)
    gk_replay_set_player (way, i, lost->players[i].name, lost->players[i].character);
  if (way != NULL)
    way->player = lost->player;
  return way;
}
