#include "model/storage/gk-remote-player.h"

#include <glib/gi18n.h>

void
gk_remote_player_set (GkRemotePlayer *player, const char *name, const GkEntry *character)
{
  char *copy = g_strdup (name);

  g_free (player->name);
  *player = (GkRemotePlayer) { copy, character };
}

void
gk_remote_player_clear (GkRemotePlayer *player)
{
  gk_remote_player_set (player, NULL, NULL);
}

const char *
gk_remote_player_get_name (const GkRemotePlayer *player)
{
  /* Translators: stands in for the name of a player who has none. */
  return player->name != NULL && player->name[0] != '\0' ? player->name : _ ("Friend");
}
