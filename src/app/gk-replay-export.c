#include "app/gk-replay-export.h"

#include "core/replay/gk-replay-writer.h"
#include "model/replay/gk-replay-folder.h"
#include "view/gk-dialogs.h"

#include <glib/gi18n.h>

/* Such as "Aino-thief-453326.gemkeep". */
static char *
suggest_name (const GkReplay *replay)
{
  const char *player = replay->players[0].name;
  char *name = g_strdup_printf ("%s%s%s-%d" GK_REPLAY_SUFFIX, player, player[0] != '\0' ? "-" : "",
                                replay->rules->id, gk_replay_get_result (replay)->score);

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

  g_autofree char *name = suggest_name (replay);

  gk_dialog_save (
    from, _ ("Save Replay"), name,
    (GkFileContents) { write_replay, gk_replay_ref (replay), (GDestroyNotify) gk_replay_unref });
}
