#include "model/run/gk-ghost.h"

#include "core/replay/gk-playback.h"
#include "model/run/gk-run-practice.h"
#include "model/storage/gk-characters.h"

#define GHOST_KEY "gk-ghost"

/* The replay is played ahead of the player, so that its waiting is passed over and its time is
 * known, but only by this many steps in a frame. */
#define STEPS_PER_FRAME 40

/* One try at a level in a replay. */
typedef struct
{
  int level;
  int first_step, last_step;
  gboolean has_cleared;
} Try;

struct _GkGhost
{
  GObject parent_instance;

  const GkRaceRules *rules;
  GkReplay *replay;
  GkPlayback *playback; /* NULL if the replay can't be played */
  int first_level;
  GArray *events;

  GkRace race;
  Try try;
  gpointer survey;
  GArray *track; /* a GkRacer for each tick of the try that has been played so far */
  guint place;   /* the index in it of race.ghost */
};

G_DEFINE_FINAL_TYPE (GkGhost, gk_ghost, G_TYPE_OBJECT)

/* Its level is 0 if there is none. */
static Try
choose_try (GkGhost *self, int level)
{
  const GArray *marks = self->replay->marks;
  Try try = { self->first_level, gk_replay_get_first_step (self->replay) }, chosen = { 0 };

  for (guint i = 0; i < marks->len && !chosen.has_cleared; i++)
    {
      const GkMark *mark = &g_array_index (marks, GkMark, i);
      gboolean begins_level = mark->kind == GK_MARK_LEVEL;

      if (mark->kind == GK_MARK_HIT)
        continue;
      if (try.level == level)
        chosen = (Try) { level, try.first_step, mark->step - begins_level,
                         begins_level || mark->kind == GK_MARK_WON };
      try = (Try) { begins_level ? mark->level : 0, mark->step };
    }
  return chosen;
}

static GkRacer
read_racer (GkGhost *self, const GkState *state)
{
  GkRacer racer = self->rules->read (state, self->survey);

  racer.score = self->replay->rules->status (state).score;
  return racer;
}

static const GkRacer *
get_track (GkGhost *self, guint index)
{
  return &g_array_index (self->track, GkRacer, index);
}

/* Under later rules the playback may stray from the level, or be put back in time by a snapshot. */
static void
extend_track (GkGhost *self)
{
  const GkState *state = gk_playback_get_state (self->playback);
  const GkRacer *last = get_track (self, self->track->len - 1);
  GkRacer racer = read_racer (self, state);

  if (self->replay->rules->status (state).level != self->try.level || racer.ticks < last->ticks)
    return;
  racer.faces_left = racer.x != last->x ? racer.x < last->x : last->faces_left;
  /* The last hit or pickup may come without a tick. */
  if (racer.ticks == last->ticks)
    g_array_set_size (self->track, self->track->len - 1);
  g_array_append_val (self->track, racer);
}

static void
play_ahead (GkGhost *self)
{
  GkRace *race = &self->race;

  for (int i = 0; i < STEPS_PER_FRAME && race->last_phase == GK_GHOST_RACING; i++)
    {
      const GkRacer *last = get_track (self, self->track->len - 1);

      if (last->has_cleared || gk_playback_is_over (self->playback) ||
          gk_playback_get_step (self->playback) >= self->try.last_step)
        {
          race->last_phase =
            last->has_cleared || self->try.has_cleared ? GK_GHOST_CLEARED : GK_GHOST_ENDED;
          race->last = *last;
          return;
        }
      gk_playback_step (self->playback, g_array_set_size (self->events, 0));
      extend_track (self);
    }
}

static void
begin_level (GkGhost *self, const GkState *players, int level)
{
  const GkState *state;
  GkRacer first;

  self->race = (GkRace) { level };
  g_free (self->survey);
  self->survey = self->rules->survey != NULL ? self->rules->survey (players) : NULL;
  g_array_set_size (self->track, 0);
  self->place = 0;
  self->try = self->playback != NULL ? choose_try (self, level) : (Try) { 0 };
  if (self->try.level == 0)
    return;

  gk_playback_seek (self->playback, self->try.first_step);
  state = gk_playback_get_state (self->playback);
  first = read_racer (self, state);
  g_array_append_val (self->track, first);
  self->race.last_phase = GK_GHOST_RACING;
  self->race.has_other_walls =
    self->rules->has_same_walls != NULL && !self->rules->has_same_walls (players, state);
}

static void
place_ghost (GkGhost *self)
{
  GkRace *race = &self->race;
  int ticks = race->player.ticks;

  if (get_track (self, self->place)->ticks > ticks)
    self->place = 0;
  while (self->place + 1 < self->track->len && get_track (self, self->place + 1)->ticks <= ticks)
    self->place++;
  race->ghost = race->ghost_before = *get_track (self, self->place);
  if (self->place > 0 && race->ghost.ticks == ticks)
    race->ghost_before = *get_track (self, self->place - 1);
  race->phase = ticks >= race->last.ticks ? race->last_phase : GK_GHOST_RACING;
}

static void
follow_run (GkGhost *self, GkRun *run)
{
  if (gk_run_get_status (run)->level != self->race.level)
    begin_level (self, gk_run_get_state (run), gk_run_get_status (run)->level);
  self->race.player = read_racer (self, gk_run_get_state (run));
  if (self->track->len > 0)
    {
      play_ahead (self);
      place_ghost (self);
    }
  g_signal_emit_by_name (self, "changed");
}

GkGhost *
gk_ghost_for_run (GkRun *run, const GkRaceRules *rules)
{
  g_return_val_if_fail (GK_IS_RUN (run), NULL);

  GkReplay *replay = gk_run_get_ghost_replay (run);
  GkGhost *self;

  if (replay == NULL || rules == NULL)
    return NULL;
  self = g_object_get_data (G_OBJECT (run), GHOST_KEY);
  if (self != NULL)
    return self;

  self = g_object_new (GK_TYPE_GHOST, NULL);
  self->rules = rules;
  self->replay = gk_replay_ref (replay);
  self->playback = gk_playback_new (replay, NULL);
  if (self->playback != NULL)
    self->first_level = replay->rules->status (gk_playback_get_state (self->playback)).level;
  g_object_set_data_full (G_OBJECT (run), GHOST_KEY, self, g_object_unref);
  g_signal_connect_object (run, "stepped", G_CALLBACK (follow_run), self, G_CONNECT_SWAPPED);
  follow_run (self, run);
  return self;
}

const GkRace *
gk_ghost_get_race (GkGhost *self)
{
  g_return_val_if_fail (GK_IS_GHOST (self), NULL);

  return &self->race;
}

const char *
gk_ghost_get_name (GkGhost *self)
{
  g_return_val_if_fail (GK_IS_GHOST (self), NULL);

  return gk_replay_name_owner (self->replay);
}

const GkEntry *
gk_ghost_get_character (GkGhost *self)
{
  g_return_val_if_fail (GK_IS_GHOST (self), NULL);

  return gk_character_find (self->replay->players[0].character);
}

static void
gk_ghost_finalize (GObject *object)
{
  GkGhost *self = GK_GHOST (object);

  g_clear_pointer (&self->playback, gk_playback_free);
  gk_replay_unref (self->replay);
  g_array_unref (self->events);
  g_array_unref (self->track);
  g_free (self->survey);

  G_OBJECT_CLASS (gk_ghost_parent_class)->finalize (object);
}

static void
gk_ghost_class_init (GkGhostClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gk_ghost_finalize;
  g_signal_new ("changed", GK_TYPE_GHOST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
gk_ghost_init (GkGhost *self)
{
  self->events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  self->track = g_array_new (FALSE, FALSE, sizeof (GkRacer));
}
