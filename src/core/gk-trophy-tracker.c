#include "core/gk-trophy-tracker.h"

/* In place of a count. */
#define SPOILED (-1)

/* As it is saved. */
static const char *
name_player (int player)
{
  return player == GK_HOST ? "host" : "friend";
}

GkTrophyTracker
gk_trophy_tracker_new (const GkSetup *setup)
{
  GkTrophyTracker self = { setup->rules, gk_run_facts_new (setup),
                           setup->rules->solo != NULL ? 2 : 1 };

  g_assert (gk_trophy_count (setup->rules) <= GK_MAX_TROPHIES);

  for (int player = 0; player < self.n_players; player++)
    self.players[player].pick = gk_setup_get_value (setup, gk_get_pick_role (player));
  return self;
}

static void
update_facts (GkTrophyTracker *self, const GkState *state)
{
  GkStatus status = self->rules->status (state);

  self->facts.level = status.level;
  self->facts.points = status.score;
  self->facts.won = status.outcome == GK_WON;
  self->facts.never_restarted =
    self->rules->checkpoint == NULL || self->rules->checkpoint (state).restarts == 0;
}

static void
consider (GkTrophyTracker *self, int index, const GkOccasion *occasion)
{
  const GkTrophy *trophy = gk_trophy_get (self->rules, index);
  int *count = &self->players[occasion->player].counts[index];
  int *progress = &self->players[occasion->player].progress[index];

  if (gk_trigger_fires (&trophy->resets, occasion))
    *count = 0;
  if (gk_trigger_fires (&trophy->spoils, occasion))
    *count = SPOILED;
  if (*count == SPOILED || !gk_run_facts_meet (&self->facts, &trophy->needs) ||
      !gk_trigger_fires (&trophy->counts, occasion))
    return;

  if (trophy->identify != NULL)
    *progress |= 1 << trophy->identify (occasion);
  else if (*count < trophy->goal)
    *progress |= 1 << (*count)++;
}

static void
follow_trophy (GkTrophyTracker *self, int index, GkOccasion occasion, guint n_events)
{
  GkTrophyPlayer *player = &self->players[occasion.player];

  for (guint i = 0; i < n_events; i++)
    {
      occasion.event = &occasion.first_event[i];
      consider (self, index, &occasion);
    }
  occasion.event = NULL;
  consider (self, index, &occasion);
  player->progress[index] |=
    gk_trophy_prove (gk_trophy_get (self->rules, index), &self->facts, player->pick);
}

/* The events of a step that changes the level belong to the level that has ended. */
void
gk_trophy_tracker_follow (GkTrophyTracker *self,
                          const GkState *state,
                          const GkInput *input,
                          const GArray *events)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (state != NULL && input != NULL && events != NULL);

  int old_level = self->facts.level;
  gboolean level_ends;

  update_facts (self, state);
  level_ends = self->facts.level != old_level || input->command == GK_COMMAND_RESTART_CHECKPOINT;
  for (int player = 0; player < self->n_players; player++)
    for (int i = 0; i < gk_trophy_count (self->rules); i++)
      {
        GkTrophySpan span = gk_trophy_get (self->rules, i)->span;

        follow_trophy (self, i,
                       (GkOccasion) { state, input, (gconstpointer) events->data, NULL, player },
                       events->len);
        if (span == GK_PER_STEP || (span == GK_PER_LEVEL && level_ends))
          self->players[player].counts[i] = 0;
      }
}

GkTrophyProgress
gk_trophy_tracker_get_progress (const GkTrophyTracker *self, int player)
{
  GkTrophyProgress gained = { gk_rules_get_solo (self->rules) };

  memcpy (gained.progress, self->players[player].progress, sizeof gained.progress);
  return gained;
}

JsonNode *
gk_trophy_tracker_save (const GkTrophyTracker *self, gboolean with_progress)
{
  g_return_val_if_fail (self != NULL, NULL);

  const GkContentTable *table = self->rules->trophies;
  JsonNode *root = table != NULL ? gk_write_root () : NULL;

  for (int i = 0; i < self->n_players && root != NULL; i++)
    {
      JsonObject *object = gk_write_object (json_node_get_object (root), name_player (i));

      gk_write_counts (object, "counts", table, self->players[i].counts);
      if (with_progress)
        gk_write_counts (object, "progress", table, self->players[i].progress);
    }
  return root;
}

static void
load_player (GkTrophyTracker *self, int player, JsonNode *node)
{
  GkReader reader = { 0 };
  JsonObject *object = gk_read_object (&reader, gk_read_root (&reader, node), name_player (player));
  int counts[GK_MAX_TROPHIES] = { 0 }, progress[GK_MAX_TROPHIES] = { 0 };

  for (int i = 0; i < GK_MAX_TROPHIES; i++)
    counts[i] = SPOILED;
  gk_read_counts (&reader, object, "counts", self->rules->trophies, SPOILED, GK_MAX_MARKS, counts);
  gk_read_counts (&reader, object, "progress", self->rules->trophies, 0, G_MAXINT, progress);
  for (int i = 0; i < gk_trophy_count (self->rules); i++)
    {
      gboolean can_spoil = gk_trigger_is_set (&gk_trophy_get (self->rules, i)->spoils);

      self->players[player].counts[i] = can_spoil ? counts[i] : MAX (counts[i], 0);
      self->players[player].progress[i] |= progress[i];
    }
}

void
gk_trophy_tracker_load (GkTrophyTracker *self, const GkState *state, JsonNode *node)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (state != NULL);

  update_facts (self, state);
  for (int player = 0; player < self->n_players && self->rules->trophies != NULL; player++)
    load_player (self, player, node);
}
