#include "games/dungeon/content/abilities.h"

#include <glib/gi18n.h>

/* clang-format off */
#define ABILITY(index, id, name, description) \
  [index] = { { id, name, description, .sprite = { "dungeon/abilities", index } }

static const DunAbilityKind abilities[DUN_N_ABILITIES] = {
  ABILITY (DUN_BASH, "bash", N_ ("Shield Bash"), N_ ("Strike a monster beside you, and shove it 2 cells.")),
    3, DUN_AIM_DIRECTION, 1, .mistake = N_ ("Pick a monster beside you.") },
  ABILITY (DUN_GUARD, "guard", N_ ("Guard"), N_ ("Block every attack this turn, and strike back at attackers beside you.")),
    4, DUN_AIM_SELF },
  ABILITY (DUN_DASH, "dash", N_ ("Dash"), N_ ("Leap up to 4 cells in a line, and strike each monster that you pass.")),
    3, DUN_AIM_CELL, 4, .is_straight = TRUE, .mistake = N_ ("Pick a free cell in your row or column, 2 to 4 steps away.") },
  ABILITY (DUN_DECOY, "decoy", N_ ("Decoy"), N_ ("Set up a dummy. Monsters within 3 steps of it go for it for 2 turns.")),
    5, DUN_AIM_CELL, 3, .mistake = N_ ("Pick a free cell in sight, up to 3 steps away.") },
  ABILITY (DUN_PIERCING_SHOT, "piercing-shot", N_ ("Piercing Shot"), N_ ("Strike every monster in a line of 6, and shove each a cell.")),
    3, DUN_AIM_DIRECTION, 6, .mistake = N_ ("Pick a row or column with a monster or a keg in it.") },
  ABILITY (DUN_JAW_TRAP, "jaw-trap", N_ ("Jaw Trap"), N_ ("Throw a trap that hurts and snares the first monster on it.")),
    4, DUN_AIM_CELL, 4, .mistake = N_ ("Pick a monster or plain ground in sight, up to 4 steps away.") },
  ABILITY (DUN_FLAME_JET, "flame-jet", N_ ("Flame Jet"), N_ ("Strike every monster in a line of 3, and set the line on fire.")),
    3, DUN_AIM_DIRECTION, 3, .mistake = N_ ("Pick a direction that is not blocked.") },
  ABILITY (DUN_CONCUSSION, "concussion", N_ ("Concussion"), N_ ("Stun the monster on a cell, and shove those beside it 2 cells outwards.")),
    3, DUN_AIM_CELL, 4, .mistake = N_ ("Pick a cell on or beside a monster, in sight and 1 to 4 steps away.") },
  ABILITY (DUN_HOOK, "hook", N_ ("Hook"), N_ ("Strike the first monster in a line of 5, drag it to you, and stun it.")),
    3, DUN_AIM_DIRECTION, 5, .mistake = N_ ("Pick a row or column with a monster in it, but not beside you.") },
  ABILITY (DUN_HURL, "hurl", N_ ("Hurl"), N_ ("Strike a monster beside you, and throw it over your shoulder. It lands stunned.")),
    3, DUN_AIM_DIRECTION, 1, .mistake = N_ ("Pick a monster beside you.") },
  ABILITY (DUN_CHAIN_LIGHTNING, "chain-lightning", N_ ("Chain Lightning"), N_ ("Strike a monster and two more, each within 2 steps of the last. Water doubles it.")),
    5, DUN_AIM_CELL, 5, .mistake = N_ ("Pick a monster in sight, up to 5 steps away.") },
  ABILITY (DUN_SWITCH, "switch", N_ ("Switch"), N_ ("Trade places with a monster, and stun it. What was aimed at you hits it.")),
    3, DUN_AIM_CELL, 4, .mistake = N_ ("Pick a monster that can be moved, in sight and up to 4 steps away.") },
};
/* clang-format on */

const GkContentTable dun_abilities = GK_CONTENT_TABLE ("abilities", N_ ("Abilities"), abilities);

const DunAbilityKind *
dun_ability (DunAbility ability)
{
  return &abilities[ability];
}
