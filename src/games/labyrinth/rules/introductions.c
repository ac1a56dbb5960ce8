#include "games/labyrinth/rules/introductions.h"

#include "games/labyrinth/rules/enemies.h"

static gboolean
introduces_enemy (int level, int kind)
{
  for (int first = 1; first <= level; first++)
    if (strchr (lab_level_get_plan (first)->enemies, lab_enemy_kind (kind)->letter) != NULL)
      return first == level;
  return FALSE;
}

const GkEntry *
lab_level_get_introduction (int level)
{
  g_return_val_if_fail (level >= 1 && level <= LAB_N_LEVELS, NULL);

  for (int mechanic = 0; mechanic < LAB_N_MECHANICS; mechanic++)
    if (lab_level_introduces (level, mechanic))
      return gk_content_get (&lab_mechanics, mechanic);

  for (int kind = 0; kind < lab_enemies.length; kind++)
    if (introduces_enemy (level, kind))
      return gk_content_get (&lab_enemies, kind);
  return NULL;
}
