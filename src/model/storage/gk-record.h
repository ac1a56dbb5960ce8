/* The data about a run that is passed to and from the store. */
#pragma once

#include "core/gk-rules.h"
#include "model/storage/gk-remote-player.h"

/* A run at one moment. It is a reference-counted box, and never changes once it has been shared. */
typedef struct
{
  char *run; /* its id, unchanged by saves and checkpoints */
  int user;
  const char *game;
  const char *board;
  int rules_version;
  guint64 seed;
  const GkEntry *pick; /* the value of the player's GK_OPTION_PICK, or NULL */
  int tier;
  const GkEntry *character;
  GkRemotePlayer friend;
  gint64 played_ms;
  gint64 ended_at;                    /* Unix time, or 0 if the run has not ended */
  int speed;                          /* the slowest that it has been played at, in percent */
  gboolean ranked;                    /* may appear in the top 10 */
  int restarts;                       /* from a checkpoint */
  guint8 medals[GK_MAX_MEDAL_LEVELS]; /* as in GkMedalRules */
  GkStatus status;
  char *snapshot;
} GkRecord;

void gk_record_unref (GkRecord *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkRecord, gk_record_unref)
