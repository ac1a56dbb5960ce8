#include "app/gk-replay-export.h"

#include "core/replay/gk-replay-writer.h"
#include "model/replay/gk-replay-folder.h"
#include "view/gk-dialogs.h"

#include <glib/gi18n.h>

/* Such as "Aino-thief-453326.gemkeep". */
static char *
suggest_name (const GkReplay *replay, const char *kind, const char *detail)
{
  const char *player = replay->players[0].name;
  char *name = g_strdup_printf ("%s%s%s-%s" GK_REPLAY_SUFFIX, player, player[0] != '\0' ? "-" : "",
                                kind, detail);

  /* Some file systems allow none of these, and a dot at the start would hide the file. */
  if (name[0] == '.')
    name[0] = '_';
  return g_strdelimit (name, "/\\:*?\"<>|", '_');
}

static gboolean
write_replay (gconstpointer replay, GFile *file, GError **error)
{
  return gk_replay_save (replay, file, error);
}

void
gk_replay_export (GtkWidget *from, GkReplay *replay)
{
  g_return_if_fail (GTK_IS_WIDGET (from));
  g_return_if_fail (replay != NULL && gk_replay_get_result (replay) != NULL);

  g_autofree char *score = g_strdup_printf ("%d", gk_replay_get_result (replay)->score);
  g_autofree char *name = suggest_name (replay, replay->rules->id, score);

  gk_dialog_save (
    from, _ ("Save Replay"), name,
    (GkFileContents) { write_replay, gk_replay_ref (replay), (GDestroyNotify) gk_replay_unref });
}

static gboolean
write_heist (gconstpointer heist, GFile *file, GError **error)
{
  return gk_heist_file_save (heist, file, error);
}

void
gk_replay_export_heist (GtkWidget *from, GkHeistFile *heist)
{
  g_return_if_fail (GTK_IS_WIDGET (from));
  g_return_if_fail (heist != NULL && heist->replays->len > 0);

  g_autofree char *date = gk_day_to_text (heist->day);
  g_autofree char *name = suggest_name (heist->replays->pdata[0], "daily", date);

  gk_dialog_save (from, _ ("Save Replay"), name,
                  (GkFileContents) { write_heist, heist, (GDestroyNotify) gk_heist_file_free });
}
