/* One change to the store. It stays in memory after it is written, until the backup contains it
 * too. */
#pragma once

#include "model/storage/gk-record.h"
#include "model/storage/gk-user.h"

/* What a change does. */
typedef enum
{
  GK_CHANGE_SWITCH_USER,
  GK_CHANGE_NAME,
  GK_CHANGE_CHARACTER,
  GK_CHANGE_DELETED, /* the user is deleted, or that is undone */
  GK_CHANGE_PURGE_USERS,
  GK_CHANGE_RECORD,
  GK_CHANGE_DISMISS_NOTICE,
  GK_CHANGE_RESULT_SENT, /* the friend has the result of `run` */
} GkChangeKind;

/* A change and its data, which it owns. */
typedef struct
{
  GkChangeKind kind;
  GkUser *user; /* the user after the change, or NULL. Added to the store if missing */
  GkRecord *record;
  char *notice;
  char *run;
  int serial; /* increases with each change that this process makes */
} GkChange;

void gk_change_free (GkChange *self);

/* Whether @self saves an unfinished run. Any later record of the same run replaces such a
 * change. */
gboolean gk_change_is_save (const GkChange *self);
