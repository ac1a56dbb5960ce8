/* Exports scores as CSV text, which the caller frees. */
#pragma once

#include "core/replay/gk-replay.h"

#include <gio/gio.h>

/* Formats a list of GkScore with the columns rank,name,score,level,date, and friend if
 * @with_friends. */
char *gk_csv_from_scores (GListModel *scores, gboolean with_friends);

/* Formats a list of GkScore from any games, with all the details of each run. */
char *gk_csv_from_history (GListModel *scores);

/* Formats the result of @replay with the columns game,name,score,level,outcome. */
char *gk_csv_from_replay (const GkReplay *replay);
