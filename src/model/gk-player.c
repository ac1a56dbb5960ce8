#include "model/gk-player.h"

#include <glib/gi18n.h>

void
gk_player_set (GkPlayer *player, const char *name, const GkEntry *character)
{
  char *copy = g_strdup (name);

  g_free (player->name);
  *player = (GkPlayer) { copy, character };
}

void
gk_player_clear (GkPlayer *player)
{
  gk_player_set (player, NULL, NULL);
}

const char *
gk_player_get_name (const GkPlayer *player)
{
  /* Translators: stands in for the name of a player who has none. */
  return player->name != NULL && player->name[0] != '\0' ? player->name : _ ("Friend");
}
