#include "games/dungeon/content/kits.h"

#include <glib/gi18n.h>

static const DunKit kits[] = {
  {
    { "fighter", N_ ("Fighter"),
      N_ ("Stands toe to toe, and is at their best when hurt. A good first kit."),
      .sprite = { "dungeon/kits", 0 } },
    .powers = { 2, 0, 31, DUN_BIT (RAGES) },
    .abilities = { DUN_BASH, DUN_GUARD },
    .weapon = "sword",
    .armour = "jerkin",
  },
  {
    { "rogue", N_ ("Rogue"),
      N_ ("Sees monsters before they see you, and is never where the blow lands."),
      .sprite = { "dungeon/kits", 1 } },
    .powers = { 3, 0, 27, 0, DUN_BIT (SENSES) },
    .abilities = { DUN_DASH, DUN_DECOY },
    .weapon = "dagger",
    .armour = "cloak",
  },
  {
    { "hunter", N_ ("Hunter"), N_ ("Fights from a distance, and wants room to do it."),
      .sprite = { "dungeon/kits", 2 } },
    .powers = { 2, 0, 21 },
    .abilities = { DUN_PIERCING_SHOT, DUN_JAW_TRAP },
    .weapon = "spear",
    .armour = "jerkin",
    .supply = "javelin",
    .supply_count = 1,
  },
  {
    { "alchemist", N_ ("Alchemist"), N_ ("Sets the room on fire and stands in it."),
      .sprite = { "dungeon/kits", 3 } },
    .powers = { 2, 0, 20, DUN_BIT (FIREPROOF) },
    .abilities = { DUN_FLAME_JET, DUN_CONCUSSION },
    .weapon = "staff",
    .armour = "jerkin",
    .supply = "fire-flask",
    .supply_count = 1,
  },
  {
    { "jailer", N_ ("Jailer"), N_ ("Decides where everyone stands, and likes a room with a pit."),
      .sprite = { "dungeon/kits", 4 } },
    .powers = { 2, 0, 28, DUN_BIT (STEADY) },
    .abilities = { DUN_HOOK, DUN_HURL },
    .weapon = "mace",
    .armour = "jerkin",
  },
  {
    { "stormcaller", N_ ("Stormcaller"),
      N_ ("Turns a crowd against itself, and hopes for wet feet."),
      .sprite = { "dungeon/kits", 5 } },
    .powers = { 3, 0, 23 },
    .abilities = { DUN_CHAIN_LIGHTNING, DUN_SWITCH },
    .weapon = "rod",
    .armour = "jerkin",
  },
};

const GkContentTable dun_kits = GK_CONTENT_TABLE ("kits", N_ ("Kits"), kits);

const DunKit *
dun_kit (int index)
{
  return &kits[index];
}

gboolean
dun_is_starting_gear (const DunItemKind *kind)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kits); i++)
    if (g_str_equal (kind->entry.id, kits[i].weapon) ||
        g_str_equal (kind->entry.id, kits[i].armour))
      return TRUE;
  return FALSE;
}
