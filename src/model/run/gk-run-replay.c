#include "model/run/gk-run-replay.h"

#include "model/run/gk-run-private.h"
#include "model/storage/gk-characters.h"

/* A turn in which nothing happens lasts one tick, and any other is left long enough to be read. */
#define TURN_TICK_HZ 7
#define EVENTFUL_TURN_TICKS 4
/* Many times the distance between a recorder's snapshots. A file without them would make a seek
 * freeze the window. */
#define MAX_CATCH_UP_SECONDS 30

GkRun *
gk_run_new_for_replay (GkReplay *replay, GError **error)
{
  g_return_val_if_fail (replay != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  GkPlayback *playback = gk_playback_new (replay, error);
  GkRun *self;

  if (playback == NULL)
    return NULL;

  self = gk_run_new_with_state (gk_playback_get_setup (playback), NULL, GK_REPLAY,
                                gk_character_find (replay->players[0].character));
  self->replay = gk_replay_ref (replay);
  self->playback = playback;
  self->speed = 100;
  self->paused = TRUE;
  if (replay->rules->solo != NULL)
    {
      self->player = replay->player;
      gk_remote_player_set (&self->friend, replay->players[1].name,
                            gk_character_find (replay->players[1].character));
    }
  gk_run_update_status (self);
  return self;
}

static gboolean
is_replay (GkRun *self)
{
  return GK_IS_RUN (self) && self->mode == GK_REPLAY;
}

GkReplay *
gk_run_get_replay (GkRun *self)
{
  g_return_val_if_fail (is_replay (self), NULL);

  return self->replay;
}

int
gk_run_get_replay_step (GkRun *self)
{
  g_return_val_if_fail (is_replay (self), 0);

  return gk_playback_get_step (self->playback);
}

gboolean
gk_run_is_replay_over (GkRun *self)
{
  g_return_val_if_fail (is_replay (self), TRUE);

  return gk_playback_is_over (self->playback);
}

static void
jump (GkRun *self, int step)
{
  const GkRules *rules = self->setup.rules;
  int now = gk_playback_get_step (self->playback);
  int from = MAX (gk_replay_find_snapshot (self->replay, step)->step, now <= step ? now : 0);

  gk_playback_seek (self->playback,
                    MIN (step, from + MAX_CATCH_UP_SECONDS * gk_get_replay_tick_hz (rules)));
  self->idle_ticks = rules->tick_hz == 0 ? EVENTFUL_TURN_TICKS - 1 : 0;
  gk_log_free (self->log);
  self->log = gk_log_new ();
  gk_run_update_status (self);
  g_signal_emit_by_name (self, "jumped");
}

void
gk_run_seek (GkRun *self, int step)
{
  g_return_if_fail (is_replay (self));

  jump (self, step);
  g_signal_emit_by_name (self, "stepped");
}

void
gk_run_switch_replay (GkRun *self, GkReplay *replay, int step)
{
  g_return_if_fail (is_replay (self));
  g_return_if_fail (replay != NULL && replay->rules == self->setup.rules);

  GkPlayback *playback = gk_playback_new (replay, NULL);

  g_return_if_fail (playback != NULL);

  gk_playback_free (self->playback);
  self->playback = playback;
  gk_replay_unref (self->replay);
  self->replay = gk_replay_ref (replay);
  gk_run_seek (self, step);
}

int
gk_run_get_replay_speed (GkRun *self)
{
  g_return_val_if_fail (is_replay (self), 100);

  return self->speed;
}

void
gk_run_set_replay_speed (GkRun *self, int speed)
{
  g_return_if_fail (is_replay (self));
  g_return_if_fail (speed > 0);

  self->speed = speed;
}

int
gk_get_replay_tick_hz (const GkRules *rules)
{
  g_return_val_if_fail (rules != NULL, TURN_TICK_HZ);

  return rules->tick_hz > 0 ? rules->tick_hz : TURN_TICK_HZ;
}

/* Under later rules a run may end where the recorded one went on. A recorded ending always has a
 * snapshot, so this returns the step of the next one if the run has ended elsewhere, or else -1. */
static int
find_way_back (GkRun *self)
{
  const GkReplay *replay = self->replay;
  int step = gk_playback_get_step (self->playback);
  const GkSnapshot *latest = gk_replay_find_snapshot (replay, step);

  if (replay->rules->status (gk_run_get_state (self)).outcome == GK_PLAYING ||
      latest->step == step || latest == gk_replay_find_snapshot (replay, replay->last_step))
    return -1;
  return latest[1].step;
}

static void
play_step (GkRun *self)
{
  const GkRules *rules = self->setup.rules;
  int next = gk_playback_get_step (self->playback) + 1;
  gboolean was_playing = self->status.outcome == GK_PLAYING;
  GkInput input = gk_playback_step (self->playback, g_array_set_size (self->events, 0));
  int reached = MAX (gk_playback_get_step (self->playback), find_way_back (self));

  if (reached != next)
    jump (self, reached);
  else
    {
      gk_run_update_status (self);
      gk_run_emit_events (self);
      if (rules->tick_hz == 0)
        g_signal_emit_by_name (self, "acted", &input);
    }
  self->idle_ticks = rules->tick_hz == 0 && self->events->len > 0 ? EVENTFUL_TURN_TICKS - 1 : 0;
  if (!was_playing || self->status.outcome == GK_PLAYING)
    return;
  /* Going on from a checkpoint is the very next step, which would hide the ending. */
  self->idle_ticks = gk_get_replay_tick_hz (rules);
  g_signal_emit_by_name (self, "finished");
}

void
gk_run_step_replay (GkRun *self)
{
  g_return_if_fail (is_replay (self));

  if (gk_run_is_replay_over (self))
    return;
  play_step (self);
  g_signal_emit_by_name (self, "stepped");
}

void
gk_run_tick_replay (GkRun *self, int count, GkInputFunc before_step, gpointer data)
{
  g_return_if_fail (is_replay (self));

  gboolean has_ticked = FALSE;

  for (int i = 0; i < count && !self->paused && !gk_run_is_replay_over (self); i++)
    if (self->idle_ticks > 0)
      self->idle_ticks--;
    else if (self->setup.rules->tick_hz == 0)
      gk_run_step_replay (self);
    else
      {
        if (before_step != NULL)
          before_step (data);
        play_step (self);
        has_ticked = TRUE;
      }
  if (has_ticked)
    g_signal_emit_by_name (self, "stepped");
}
