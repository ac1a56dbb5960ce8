/* The part of the store that the main thread keeps in memory, because it can't wait for a query. */
#pragma once

#include "core/gk-daily.h"
#include "model/storage/gk-change.h"
#include "model/storage/gk-database.h"
#include "model/storage/gk-wins.h"

/* The users, the saves, the wins and the next notice. */
typedef struct
{
  GPtrArray *users; /* of GkUser, including deleted users */
  int last_user;    /* the id last switched to. That user may since have been deleted */
  GPtrArray *saves; /* of GkRecord, the oldest first */
  GPtrArray *wins;  /* see gk-wins.h */
  char *notice;     /* a message about a repair that the user has not seen, or NULL */
} GkOverview;

/* The GkOverview of the whole store. */
extern const GkQueryKind gk_query_overview;

void gk_overview_free (GkOverview *self);

/* Applies @change to the overview, in the same way as it will be applied to the database. */
void gk_overview_apply (GkOverview *self, const GkChange *change);

/* These return NULL if there is no such user. Only the first one finds deleted users. @key is from
 * gk_name_to_key(). */
GkUser *gk_overview_get_user (const GkOverview *self, int id);
GkUser *gk_overview_find_user (const GkOverview *self, const char *key);

/* The save of @user in @game, or NULL. If two processes have each left one, returns the newer. @day
 * is that of a leg, or GK_NO_DAY. */
GkRecord *gk_overview_find_save (const GkOverview *self, int user, const char *game, int day);
