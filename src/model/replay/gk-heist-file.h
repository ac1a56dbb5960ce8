/* The file of someone's ranked attempt at a Daily Heist: a replay of each leg that has ended.
 * docs/daily.md has the format. */
#pragma once

#include "core/gk-daily.h"
#include "core/replay/gk-replay.h"

#include <gio/gio.h>

/* What a .gemkeep file has. */
typedef struct
{
  int day;            /* GK_NO_DAY if it is an ordinary replay */
  GPtrArray *replays; /* of GkReplay: at least one, all of one player, and none of the same game */
} GkHeistFile;

/* It has no replays yet, and owns those that are added. */
GkHeistFile *gk_heist_file_new (int day);
void gk_heist_file_free (GkHeistFile *self);

/* Reads a heist's file, or an ordinary replay, as gk_replay_load() and gk_replay_from_text() do. */
GkHeistFile *gk_heist_file_load (GFile *file, const GkRules *const *games, GError **error);
GkHeistFile *
gk_heist_file_from_text (const char *text, const GkRules *const *games, GError **error);

/* Does gk_replay_verify() for each replay. */
gboolean gk_heist_file_verify (const GkHeistFile *self, GError **error);

/* For one with a day. It writes atomically, and blocks until the file is on the disk. */
gboolean gk_heist_file_save (const GkHeistFile *self, GFile *file, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkHeistFile, gk_heist_file_free)
