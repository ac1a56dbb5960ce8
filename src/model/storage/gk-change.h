/* One change to the store. It is kept after it has been written, until a backup has it too. */
#pragma once

#include "model/storage/gk-record.h"
#include "model/storage/gk-user.h"

typedef enum
{
  GK_CHANGE_SWITCH_USER,
  GK_CHANGE_NAME,
  GK_CHANGE_CHARACTER,
  GK_CHANGE_DELETED, /* the user is deleted, or that is undone */
  GK_CHANGE_PURGE_USERS,
  GK_CHANGE_RECORD,
  GK_CHANGE_DISMISS_NOTICE,
} GkChangeKind;

typedef struct
{
  GkChangeKind kind;
  GkUser *user; /* as they are afterwards. A store that lacks them gets them. May be NULL */
  GkRecord *record;
  char *notice;
  int serial; /* rises from each change of a process to its next */
} GkChange;

void gk_change_free (GkChange *self);

/* Whether it only saves a run that goes on. Any later record of that run makes it needless. */
gboolean gk_change_is_save (const GkChange *self);
