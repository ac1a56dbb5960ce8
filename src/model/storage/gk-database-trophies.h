/* Stores progress towards trophies, and reads a user's cabinet. */
#pragma once

#include "model/storage/gk-database.h"
#include "model/storage/gk-record.h"

/* A user's trophies in one game. Both arrays are in the order of GkRules.trophies. */
typedef struct
{
  int progress[GK_MAX_TROPHIES];
  gint64 earned_at[GK_MAX_TROPHIES]; /* Unix time, for those that are earned */
} GkCabinet;

/* Adds the marks of @record that its user lacks. */
gboolean gk_database_write_trophies (GkDatabase *self, const GkRecord *record, GError **error);

/* The GkCabinet of a user in the game `rules`, with what their ranked scores prove. The query's
 * run, if set, is left out. */
extern const GkQueryKind gk_query_cabinet;
