#include "games/dungeon/content/kits.h"

#include <glib/gi18n.h>

static const DunKit kits[] = {
  {
    { "fighter", N_ ("Fighter"),
      N_ ("Stands toe to toe, and is at their best when hurt. A good first kit."),
      .sprite = { "dungeon/kits", 0 } },
    .powers = { 2, 0, 34, DUN_BIT (RAGES) | DUN_BIT (STEADY) },
    .weapon = "sword",
    .armour = "jerkin",
  },
  {
    { "rogue", N_ ("Rogue"),
      N_ ("Sees monsters before they see you, picks the fights, and ends them early."),
      .sprite = { "dungeon/kits", 1 } },
    .powers = { 1, 0, 26, DUN_BIT (SENSES) | DUN_BIT (QUIET) | DUN_BIT (OPENS) },
    .weapon = "fang",
    .armour = "jerkin",
    .supply = "dart",
    .supply_count = 1,
  },
  {
    { "hunter", N_ ("Hunter"), N_ ("Fights from a distance, and wants room to do it."),
      .sprite = { "dungeon/kits", 2 } },
    .powers = { 2, 0, 28, DUN_BIT (THROWER) },
    .weapon = "spear",
    .armour = "jerkin",
    .supply = "javelin",
    .supply_count = 3,
  },
  {
    { "alchemist", N_ ("Alchemist"), N_ ("Sets the room on fire and stands in it."),
      .sprite = { "dungeon/kits", 3 } },
    .powers = { 2, 0, 27, DUN_BIT (FIREPROOF) | DUN_BIT (HERBS) },
    .weapon = "staff",
    .armour = "jerkin",
    .supply = "fire-flask",
    .supply_count = 3,
  },
};

/* clang-format off */
#define BOON(frame, id, name) { id, name, .sprite = { "dungeon/boons", frame } }
#define TRAIT_BOON(trait) { 0, 0, 3, DUN_BIT (trait) }, 1

static const DunBoon boons[DUN_N_BOONS] = {
  { BOON (0, "keen-edge", N_ ("Keen Edge")),       { .attack = 1 }, 4 },
  { BOON (1, "thick-skin", N_ ("Thick Skin")),     { .defence = 1 }, 2 },
  { BOON (2, "stout-heart", N_ ("Stout Heart")),   { .hp = 7 }, 99 },
  { BOON (3, "thorns", N_ ("Thorns")),             TRAIT_BOON (THORNS) },
  { BOON (4, "first-strike", N_ ("First Strike")), TRAIT_BOON (OPENS) },
  { BOON (5, "harvest", N_ ("Harvest")),           TRAIT_BOON (HARVEST) },
  { BOON (6, "rage", N_ ("Rage")),                 TRAIT_BOON (RAGES) },
  { BOON (7, "herbalist", N_ ("Herbalist")),       TRAIT_BOON (HERBS) },
  { BOON (8, "strong-arm", N_ ("Strong Arm")),     TRAIT_BOON (THROWER) },
  { BOON (9, "soft-steps", N_ ("Soft Steps")),     TRAIT_BOON (QUIET) },
  { BOON (10, "sixth-sense", N_ ("Sixth Sense")),  TRAIT_BOON (SENSES) },
  { BOON (11, "fireproof", N_ ("Cold Blood")),     TRAIT_BOON (FIREPROOF) },
  { BOON (12, "iron-stomach", N_ ("Iron Stomach")), TRAIT_BOON (POISONPROOF) },
  { BOON (13, "sure-footing", N_ ("Sure Footing")), TRAIT_BOON (STEADY) },
  { BOON (14, "deflection", N_ ("Deflection")),    TRAIT_BOON (DEFLECTS) },
};
/* clang-format on */

const GkContentTable dun_kits = GK_CONTENT_TABLE ("kits", N_ ("Kits"), kits);
const GkContentTable dun_boons = GK_CONTENT_TABLE ("boons", N_ ("Boons"), boons);

const DunKit *
dun_kit (int index)
{
  return &kits[index];
}

const DunBoon *
dun_boon (int index)
{
  return &boons[index];
}
