/* The results of hosted runs for two that the friend's computer has not confirmed. */
#pragma once

#include "model/storage/gk-database.h"
#include "model/storage/gk-record.h"

/* For each user. They are sent all at once, and so must fit a link's burst. */
#define GK_MAX_UNSENT_RESULTS 10

/* Keeps the final state of @record, whose score has been written, and drops the oldest. */
gboolean gk_database_add_unsent_result (GkDatabase *self, const GkRecord *record, GError **error);
gboolean gk_database_remove_unsent_result (GkDatabase *self, const char *run, GError **error);

/* A GPtrArray of a user's on a board, the earliest first. Each is a GkRecord with only `run`,
 * `friend`, `played_ms`, `ended_at` and `snapshot`. */
extern const GkQueryKind gk_query_unsent_results;
