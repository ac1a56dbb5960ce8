/* The data about a run that is passed to and from the store. */
#pragma once

#include "core/gk-trophy.h"
#include "model/storage/gk-remote-player.h"

/* What a run's replay has gained since its last record. */
typedef struct
{
  char *lines; /* NULL if the record has nothing to do with a replay */
  const GkRules *rules;
  int player; /* GK_HOST or GK_FRIEND */
} GkReplayPart;

/* A run at one moment. It is a reference-counted box, and never changes once it has been shared. */
typedef struct
{
  char *run; /* its id, unchanged by saves and checkpoints */
  int user;  /* GK_NOBODY for a visitor to a Daily Heist, who is then the `friend` */
  const char *game;
  const char *board;
  int rules_version;
  guint64 seed;
  const GkEntry *pick; /* the value of the player's GK_OPTION_PICK, or NULL */
  int tier;
  const GkEntry *character;
  GkRemotePlayer friend;
  gboolean is_hosted; /* a run for two, whose result the friend is to get too */
  gint64 played_ms;
  gint64 ended_at;                    /* Unix time, or 0 if the run has not ended */
  int speed;                          /* the slowest that it has been played at, in percent */
  gboolean ranked;                    /* may appear in the top 10 */
  int restarts;                       /* from a checkpoint */
  guint8 medals[GK_MAX_MEDAL_LEVELS]; /* as in GkMedalRules */
  GkTrophyProgress trophies; /* with no `rules` in a save that has been read from the store */
  GkStatus status;
  char *snapshot; /* NULL in the friend's record of a run that goes on, which is no save */
  GkReplayPart replay;

  /* For a leg of the Daily Heist. */
  int day; /* or else GK_NO_DAY */
  int leg_points;
  gboolean is_practice; /* it only notes that the user has seen the leg */
} GkRecord;

void gk_record_unref (GkRecord *record);

/* FALSE for a run that is given up without any points. */
gboolean gk_record_earns_score (const GkRecord *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkRecord, gk_record_unref)
