#include "model/gk-store-profile.h"

#include "model/gk-store-private.h"

/* A game's boards are its id, alone or with a colon and more. The semicolon follows the colon. */
#define OWN_SCORES "FROM scores WHERE user = ?1 AND board >= ?2 AND board < ?2 || ';' "

static void
read_totals (sqlite3_stmt *row, gpointer data)
{
  GkProfile *profile = data;

  profile->runs = sqlite3_column_int (row, 0);
  profile->wins = sqlite3_column_int (row, 1);
  profile->best_points = sqlite3_column_int (row, 2);
  profile->played_ms = sqlite3_column_int64 (row, 3);
}

static void
add_saved_time (sqlite3_stmt *row, gpointer data)
{
  ((GkProfile *) data)->played_ms += sqlite3_column_int64 (row, 0);
}

static void
read_nemesis (sqlite3_stmt *row, gpointer data)
{
  GkProfile *profile = data;

  g_strlcpy (profile->nemesis, (const char *) sqlite3_column_text (row, 0),
             sizeof profile->nemesis);
  profile->nemesis_runs = sqlite3_column_int (row, 1);
}

static void
read_history (sqlite3_stmt *row, gpointer data)
{
  GkProfile *profile = data;

  profile->history[profile->history_length].ended_at = sqlite3_column_int64 (row, 0);
  profile->history[profile->history_length++].points = sqlite3_column_int (row, 1);
}

GkProfile
gk_store_get_profile (GkStore *self, int user, const char *game)
{
  GkProfile profile = { .furthest_level = gk_store_get_furthest_level (self, user, game) };

  gk_store_query (
    self, read_totals, &profile, NULL,
    "SELECT count(*), total(outcome = 'won'), max(points), total(played_ms) " OWN_SCORES, "is",
    user, game);
  /* A run that has gone on from a checkpoint has part of its time in a score already. */
  gk_store_query (self, add_saved_time, &profile, NULL,
                  "SELECT saves.played_ms - coalesce(scores.played_ms, 0) FROM saves LEFT JOIN "
                  "scores USING (run) "
                  "WHERE saves.user = ? AND game = ?",
                  "is", user, game);
  gk_store_query (self, read_nemesis, &profile, NULL,
                  "SELECT cause, count(*) " OWN_SCORES "AND cause IS NOT NULL "
                  "GROUP BY cause ORDER BY count(*) DESC, max(id) DESC LIMIT 1",
                  "is", user, game);
  gk_store_query (self, read_history, &profile, NULL,
                  "SELECT ended_at, points FROM (SELECT id, ended_at, points " OWN_SCORES
                  "ORDER BY ended_at DESC, id DESC LIMIT ?3) ORDER BY ended_at, id",
                  "isi", user, game, GK_HISTORY_LENGTH);
  return profile;
}

int
gk_store_get_furthest_level (GkStore *self, int user, const char *game)
{
  int level = 0;

  gk_store_query (self, gk_store_read_int, &level, NULL,
                  "SELECT level FROM furthest WHERE user = ? AND game = ?", "is", user, game);
  return level;
}
