#include "model/gk-game-private.h"

#include "core/gk-save.h"

GkGame *
gk_game_new_for_friend (const GkRules *rules,
                        const char *snapshot,
                        gint64 played_ms,
                        const GkEntry *character,
                        const GkPlayer *host)
{
  /* The host has no say in which row of this store the score goes to. */
  g_autofree char *run = g_uuid_string_random ();
  GkRecord record = {
    .run = run, .played_ms = played_ms, .speed = 100, .snapshot = (char *) snapshot, .friend = *host
  };
  GkGame *self = gk_game_new_from_record (rules, &record, character, NULL);

  if (self != NULL)
    self->player = GK_FRIEND;
  return self;
}

int
gk_game_get_player (GkGame *self)
{
  return self->player;
}

const GkPlayer *
gk_game_get_friend (GkGame *self)
{
  return self->rules->party != NULL ? &self->friend : NULL;
}

gboolean
gk_game_is_requesting (GkGame *self)
{
  return self->requesting;
}

void
gk_game_set_friend (GkGame *self, const GkPlayer *friend)
{
  if (friend != NULL)
    gk_player_set (&self->friend, friend->name, friend->character);
  self->rules->party->set_friend_present (self->state, friend != NULL,
                                          g_array_set_size (self->events, 0));
  gk_game_report (self);
  g_signal_emit_by_name (self, "stepped");
}

gboolean
gk_game_follow (GkGame *self, GkInput input, const char *hash)
{
  g_autofree char *own_hash = NULL;

  self->rules->step (self->state, &input, g_array_set_size (self->events, 0));
  own_hash = gk_save_hash (self->rules, self->state);
  /* A step that went wrong is not reported, least of all as a death. */
  if (!g_str_equal (hash, own_hash))
    {
      self->requesting = TRUE;
      return FALSE;
    }
  self->requesting &= input.player != self->player;
  gk_game_report_turn (self, &input);
  return TRUE;
}

gboolean
gk_game_restore (GkGame *self, const char *snapshot)
{
  GkState *state = gk_save_read (self->rules, snapshot, NULL);

  if (state == NULL)
    return FALSE;
  self->rules->free (self->state);
  self->state = state;
  self->requesting = FALSE;
  g_array_set_size (self->events, 0);
  gk_game_report (self);
  g_signal_emit_by_name (self, "stepped");
  return TRUE;
}
