#include "model/run/gk-heist-play.h"

#include "core/gk-error.h"
#include "core/replay/gk-replay-writer.h"
#include "model/gk-clock.h"
#include "model/storage/gk-characters.h"
#include "model/storage/gk-name.h"

#include <glib/gi18n.h>

GkLegOffer
gk_heist_get_offer (const GkHeist *heist, GkRunManager *runs, const GkRules *rules, int today)
{
  g_return_val_if_fail (heist != NULL, GK_LEG_WAIT);

  if (gk_run_manager_has_saved_leg (runs, rules, heist->day))
    return GK_LEG_CONTINUE;
  if (gk_heist_can_begin (heist, rules, today))
    return GK_LEG_BEGIN;
  return heist->day > today && heist->own == NULL ? GK_LEG_WAIT : GK_LEG_PRACTISE;
}

const GkRules *
gk_heist_find_next_leg (const GkHeist *heist,
                        GkRunManager *runs,
                        const GkRules *const *games,
                        int today)
{
  static const GkLegOffer offers[] = { GK_LEG_CONTINUE, GK_LEG_BEGIN };

  for (gsize i = 0; i < G_N_ELEMENTS (offers); i++)
    for (const GkRules *const *rules = games; *rules != NULL; rules++)
      if ((*rules)->daily != NULL && gk_heist_get_offer (heist, runs, *rules, today) == offers[i])
        return *rules;
  return NULL;
}

gboolean
gk_heist_play (const GkHeist *heist,
               GkRunManager *runs,
               const GkRules *rules,
               int today,
               GError **error)
{
  g_return_val_if_fail (heist != NULL, FALSE);

  GkLegOffer offer = gk_heist_get_offer (heist, runs, rules, today);
  GkSetup setup = gk_day_get_setup (heist->day, rules);

  if (offer == GK_LEG_CONTINUE)
    return gk_run_manager_continue_leg (runs, rules, heist->day, error);
  if (offer != GK_LEG_WAIT)
    gk_run_manager_start (runs, &setup, offer == GK_LEG_BEGIN ? GK_RANKED : GK_PRACTICE);
  return TRUE;
}

static gboolean
has_name (const GkAttempt *attempt, const char *name)
{
  g_autofree char *own_key = gk_name_to_key (attempt->name);
  g_autofree char *key = gk_name_to_key (name);

  return g_str_equal (own_key, key);
}

/* How many of the legs of @file @attempt has too, with the same score or with another one. */
static int
count_shared_legs (const GkAttempt *attempt, const GkHeistFile *file, gboolean same_score)
{
  int count = 0;

  for (guint i = 0; i < file->replays->len; i++)
    {
      const GkReplay *replay = file->replays->pdata[i];
      const GkLegResult *leg = gk_attempt_find_leg (attempt, replay->rules);

      count +=
        leg != NULL && (leg->score->points == gk_replay_get_result (replay)->score) == same_score;
    }
  return count;
}

static void
store_leg (GkStore *store, int day, const GkReplay *replay)
{
  const GkMark *result = gk_replay_get_result (replay);
  GkSetup setup = gk_day_get_setup (day, replay->rules);
  GString *lines = g_string_new (NULL);
  GkRecord *record = g_atomic_rc_box_new (GkRecord);

  gk_replay_write_lines (replay, &(GkReplayPosition) { 0 }, lines);
  *record = (GkRecord) {
    .run = g_uuid_string_random (),
    .user = GK_NOBODY,
    .game = replay->rules->id,
    .day = day,
    .leg_points = gk_leg_get_points (&setup, result->score),
    .rules_version = replay->rules->version,
    .character = gk_character_find (replay->players[0].character),
    .ended_at = gk_get_unix_time (),
    .speed = 100,
    .status = { result->kind == GK_MARK_WON ? GK_WON : GK_LOST, .level = result->level,
                .score = result->score },
    .replay = { g_string_free (lines, FALSE), replay->rules },
  };
  gk_remote_player_set (&record->friend, replay->players[0].name, record->character);
  gk_store_change (store, (GkChange) { GK_CHANGE_RECORD, .record = record });
}

gboolean
gk_heist_add_visitor (const GkHeist *heist, GkStore *store, const GkHeistFile *file, GError **error)
{
  g_return_val_if_fail (heist != NULL && file != NULL && heist->day == file->day, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  const char *name = gk_replay_name_owner (file->replays->pdata[0]);
  const GkAttempt *visitor = NULL;

  for (guint i = 0; i < heist->table->len; i++)
    {
      const GkAttempt *attempt = &g_array_index (heist->table, GkAttempt, i);

      if (!has_name (attempt, name))
        continue;
      if (count_shared_legs (attempt, file, TRUE) == (int) file->replays->len)
        return TRUE;
      if (attempt->user == GK_NOBODY)
        visitor = attempt;
    }
  if (count_shared_legs (visitor, file, FALSE) > 0)
    {
      g_set_error (error, GK_ERROR, GK_ERROR_NAME_TAKEN,
                   _ ("A visitor called %s is already on that day’s table with another result. "
                      "Everyone has one attempt, so the first stays."),
                   name);
      return FALSE;
    }
  for (guint i = 0; i < file->replays->len; i++)
    if (gk_attempt_find_leg (visitor, ((GkReplay *) file->replays->pdata[i])->rules) == NULL)
      store_leg (store, file->day, file->replays->pdata[i]);
  return TRUE;
}
