#pragma once

#include "core/gk-rules.h"
#include "model/gk-player.h"

/* A run at one moment. It is a reference-counted box, and never changes once it has been shared. */
typedef struct
{
  char *run; /* stays the same through saves and checkpoints */
  int user;
  const char *game;
  const char *board;
  const GkEntry *character;
  GkPlayer friend;
  gint64 played_ms;
  gint64 ended_at; /* Unix time, or 0 for a run that goes on */
  int speed;       /* the slowest that it has been played at, in percent */
  gboolean ranked; /* fit for the top 10 */
  GkStatus status;
  char *snapshot;
} GkRecord;

void gk_record_unref (GkRecord *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkRecord, gk_record_unref)
