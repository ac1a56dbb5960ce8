#include "model/storage/gk-record.h"

static void
clear_record (gpointer data)
{
  GkRecord *record = data;

  g_free (record->run);
  g_free (record->snapshot);
  g_free (record->replay.lines);
  gk_remote_player_clear (&record->friend);
}

void
gk_record_unref (GkRecord *record)
{
  g_atomic_rc_box_release_full (record, clear_record);
}

gboolean
gk_record_earns_score (const GkRecord *record)
{
  return record->status.score > 0 || record->status.outcome != GK_PLAYING;
}
