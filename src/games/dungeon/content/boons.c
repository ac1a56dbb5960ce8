#include "games/dungeon/content/boons.h"

#include <glib/gi18n.h>

static const GkEntry families[DUN_N_FAMILIES] = {
  [DUN_BLADE] = { "blade", N_ ("Blade") },       [DUN_BULWARK] = { "bulwark", N_ ("Bulwark") },
  [DUN_BLOOD] = { "blood", N_ ("Blood") },       [DUN_FORCE] = { "force", N_ ("Force") },
  [DUN_FLAME] = { "flame", N_ ("Flame") },       [DUN_VENOM] = { "venom", N_ ("Venom") },
  [DUN_SHADOW] = { "shadow", N_ ("Shadow") },    [DUN_FOCUS] = { "focus", N_ ("Focus") },
  [DUN_SATCHEL] = { "satchel", N_ ("Satchel") },
};

/* clang-format off */
#define BOON(family, frame, id, name) { id, name, .sprite = { "dungeon/boons", frame } }, DUN_##family
#define TRAIT(trait) { .traits = DUN_BIT (trait) }
#define TALENT(talent) { .talents = DUN_BIT (talent) }

static const DunBoon boons[DUN_N_BOONS] = {
  { BOON (BLADE, 0, "keen-edge", N_ ("Keen Edge")),              { .attack = 1 } },
  { BOON (BLADE, 4, "first-strike", N_ ("First Strike")),        TRAIT (OPENS), DUN_ADVANCED },
  { BOON (BLADE, 15, "executioner", N_ ("Executioner")),         TALENT (EXECUTES), DUN_ADVANCED },
  { BOON (BLADE, 16, "momentum", N_ ("Momentum")),               TALENT (MOMENTUM) },
  { BOON (BLADE, 17, "onslaught", N_ ("Onslaught")),             TALENT (ONSLAUGHT), DUN_RARE },

  { BOON (BULWARK, 1, "thick-skin", N_ ("Thick Skin")),          { .defence = 1 }, DUN_ADVANCED },
  { BOON (BULWARK, 3, "thorns", N_ ("Thorns")),                  { .hp = 5, .traits = DUN_BIT (THORNS) } },
  { BOON (BULWARK, 14, "deflection", N_ ("Deflection")),         { .hp = 5, .traits = DUN_BIT (DEFLECTS) } },
  { BOON (BULWARK, 18, "brace", N_ ("Brace")),                   TALENT (BRACE) },
  { BOON (BULWARK, 19, "bastion", N_ ("Bastion")),               TALENT (BASTION), DUN_RARE },

  { BOON (BLOOD, 2, "stout-heart", N_ ("Stout Heart")),          { .hp = 10 } },
  { BOON (BLOOD, 5, "harvest", N_ ("Harvest")),                  TALENT (HARVEST), DUN_ADVANCED },
  { BOON (BLOOD, 6, "rage", N_ ("Rage")),                        TRAIT (RAGES) },
  { BOON (BLOOD, 20, "blood-rush", N_ ("Blood Rush")),           TALENT (BLOOD_RUSH), DUN_ADVANCED },
  { BOON (BLOOD, 21, "second-wind", N_ ("Second Wind")),         TALENT (SECOND_WIND), DUN_RARE },

  { BOON (FORCE, 13, "sure-footing", N_ ("Sure Footing")),       { .hp = 5, .traits = DUN_BIT (STEADY) } },
  { BOON (FORCE, 22, "heavy-hand", N_ ("Heavy Hand")),           { .hp = 2, .traits = DUN_BIT (KNOCKS) } },
  { BOON (FORCE, 23, "crusher", N_ ("Crusher")),                 TALENT (CRUSHER), DUN_ADVANCED, DUN_NEEDS_SHOVE },
  { BOON (FORCE, 24, "off-balance", N_ ("Off Balance")),         TALENT (UNBALANCES), DUN_COMMON, DUN_NEEDS_SHOVE },
  { BOON (FORCE, 25, "shockwave", N_ ("Shockwave")),             TALENT (SHOCKWAVE), DUN_RARE },

  { BOON (FLAME, 11, "fireproof", N_ ("Cold Blood")),            { .hp = 3, .traits = DUN_BIT (FIREPROOF) } },
  { BOON (FLAME, 26, "kindling", N_ ("Kindling")),               { .hp = -2, .talents = DUN_BIT (KINDLING) } },
  { BOON (FLAME, 27, "fan-the-flames", N_ ("Fan the Flames")),   TALENT (FANS), DUN_ADVANCED, DUN_NEEDS_FIRE },
  { BOON (FLAME, 28, "cinders", N_ ("Cinders")),                 TALENT (CINDERS), DUN_ADVANCED, DUN_NEEDS_FIRE },
  { BOON (FLAME, 29, "white-heat", N_ ("White Heat")),           TALENT (WHITE_HEAT), DUN_RARE, DUN_NEEDS_FIRE },

  { BOON (VENOM, 12, "iron-stomach", N_ ("Iron Stomach")),       { .hp = 4, .traits = DUN_BIT (POISONPROOF) } },
  { BOON (VENOM, 30, "envenom", N_ ("Envenom")),                 { .hp = 2, .traits = DUN_BIT (POISONS) } },
  { BOON (VENOM, 31, "virulence", N_ ("Virulence")),             TALENT (VIRULENCE), DUN_ADVANCED, DUN_NEEDS_POISON },
  { BOON (VENOM, 32, "wither", N_ ("Wither")),                   TALENT (WITHER), DUN_ADVANCED, DUN_NEEDS_POISON },
  { BOON (VENOM, 33, "plague", N_ ("Plague")),                   TALENT (PLAGUE), DUN_RARE, DUN_NEEDS_POISON },

  { BOON (SHADOW, 9, "soft-steps", N_ ("Soft Steps")),           { .hp = 6, .talents = DUN_BIT (QUIET) } },
  { BOON (SHADOW, 10, "sixth-sense", N_ ("Sixth Sense")),        { .hp = 6, .talents = DUN_BIT (SENSES) } },
  { BOON (SHADOW, 34, "backstab", N_ ("Backstab")),              TALENT (BACKSTAB), DUN_ADVANCED },
  { BOON (SHADOW, 35, "nimble", N_ ("Nimble")),                  TALENT (NIMBLE) },
  { BOON (SHADOW, 36, "blade-dance", N_ ("Blade Dance")),        TALENT (DANCE), DUN_RARE },

  { BOON (FOCUS, 37, "quick-study", N_ ("Quick Study")),         TALENT (QUICK_STUDY), DUN_ADVANCED },
  { BOON (FOCUS, 38, "overcharge", N_ ("Overcharge")),           TALENT (OVERCHARGE) },
  { BOON (FOCUS, 39, "reaper", N_ ("Reaper")),                   TALENT (REAPER), DUN_ADVANCED },
  { BOON (FOCUS, 40, "afterglow", N_ ("Afterglow")),             TALENT (AFTERGLOW) },
  { BOON (FOCUS, 41, "flow", N_ ("Flow")),                       TALENT (FLOW), DUN_RARE },

  { BOON (SATCHEL, 7, "herbalist", N_ ("Herbalist")),            TALENT (HERBS) },
  { BOON (SATCHEL, 8, "strong-arm", N_ ("Strong Arm")),          { .hp = 3, .talents = DUN_BIT (THROWER) } },
  { BOON (SATCHEL, 42, "haggler", N_ ("Haggler")),               TALENT (HAGGLER) },
  { BOON (SATCHEL, 43, "quartermaster", N_ ("Quartermaster")),   TALENT (QUARTERMASTER) },
  { BOON (SATCHEL, 44, "quick-hands", N_ ("Quick Hands")),       TALENT (QUICK_HANDS), DUN_RARE },
};
/* clang-format on */

const GkContentTable dun_boons = GK_CONTENT_TABLE ("boons", N_ ("Boons"), boons);
const GkContentTable dun_families = GK_CONTENT_TABLE ("families", NULL, families);

const DunBoon *
dun_boon (int index)
{
  return &boons[index];
}
