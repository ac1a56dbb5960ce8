/* Exports scores as CSV text, which the caller frees. */
#pragma once

#include "core/replay/gk-replay.h"
#include "model/storage/gk-heist.h"

/* Formats a list of GkScore with the columns rank,name,score,level,date, and friend if
 * @with_friends. */
char *gk_csv_from_scores (GListModel *scores, gboolean with_friends);

/* Formats a list of GkScore from any games, with all the details of each run. */
char *gk_csv_from_history (GListModel *scores);

/* Formats the table of @heist with the columns rank,name,score,visitor,speed, and one for each of
 * @games that has a leg. */
char *gk_csv_from_heist (const GkHeist *heist, const GkRules *const *games);

/* Formats the result of each GkReplay with the columns game,name,score,level,outcome. */
char *gk_csv_from_replays (const GPtrArray *replays);
