/* Queries that decide which replays are kept. Each answers with a GHashTable that is a set of runs'
 * ids. */
#pragma once

#include "model/storage/gk-database.h"

/* How many of each user's latest replays are kept. */
#define GK_LATEST_REPLAYS 20

/* How many days of the Daily Heist keep their legs' replays. */
#define GK_LATEST_HEISTS 30

/* Those of `runs` that have a score, and no claim to a replay: among `runs` they are not in a top
 * 10, not their user's best on a board, and not among their user's latest; or they are legs, and
 * not of the latest days. A deleted user's runs never expire, as the deletion can be undone. */
extern const GkQueryKind gk_query_expired_runs;

/* The runs of the deleted users, saved or ended. */
extern const GkQueryKind gk_query_deleted_runs;
