/* The part of the store that the main thread keeps in memory, as it needs it at once. */
#pragma once

#include "model/storage/gk-change.h"
#include "model/storage/gk-database.h"

typedef struct
{
  GPtrArray *users; /* of GkUser, the deleted too */
  int last_user;    /* who was last switched to. They may have been deleted since */
  GPtrArray *saves; /* of GkRecord, the oldest first */
  char *notice;     /* of a repair that the user has not been told of, or NULL */
} GkOverview;

/* The GkOverview of the whole store. */
extern const GkQueryKind gk_query_overview;

void gk_overview_free (GkOverview *self);

/* Does to the overview what @change will do to the database. */
void gk_overview_apply (GkOverview *self, const GkChange *change);

/* These return NULL if there is no such user. Only the first finds one who has been deleted. */
GkUser *gk_overview_get_user (const GkOverview *self, int id);
GkUser *gk_overview_find_user (const GkOverview *self, const char *key);

/* NULL if there is none. Should two processes have left one each, it is the later. */
GkRecord *gk_overview_find_save (const GkOverview *self, int user, const char *game);
