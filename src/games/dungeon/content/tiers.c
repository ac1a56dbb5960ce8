#include "games/dungeon/content/tiers.h"

#include <glib/gi18n.h>

static const GkEntry tiers[DUN_N_TIERS] = {
  [DUN_NO_HARDSHIP] = { "0", N_ ("No Hardship"), N_ ("The ordinary game."),
                        .sprite = { "items/flag" } },
  [DUN_LEAN_PURSE] = { "1", N_ ("Lean Purse"), N_ ("Prices are a quarter higher."),
                       .sprite = { "items/coin" } },
  [DUN_COLD_START] = { "2", N_ ("Cold Start"), N_ ("Abilities begin each floor half charged."),
                       .sprite = { "items/sapphire" } },
  [DUN_TOUGH_GUARDIANS] = { "3", N_ ("Tough Guardians"), N_ ("Guardians have a tenth more health."),
                            .sprite = { "items/crown" } },
  [DUN_SHARP_EDGES] = { "4", N_ ("Sharp Edges"),
                        N_ ("Spikes and collisions hurt you twice as much."),
                        .sprite = { "dungeon/boons", 3 } },
  [DUN_NARROW_CHOICE] = { "5", N_ ("Narrow Choice"),
                          N_ ("You choose from two boons instead of three."),
                          .sprite = { "items/book" } },
  [DUN_THIN_POTIONS] = { "6", N_ ("Thin Potions"), N_ ("Potions and springs heal a tenth less."),
                         .sprite = { "dungeon/potions", 0 } },
  [DUN_REINFORCEMENTS] = { "7", N_ ("Reinforcements"),
                           N_ ("One group on each floor has one more monster."),
                           .sprite = { "items/skull" } },
  [DUN_SHORT_REST] = { "8", N_ ("Short Rest"),
                       N_ ("Stairs heal a quarter of your health instead of a third."),
                       .sprite = { "items/clock" } },
  [DUN_HEAVY_BLOWS] = { "9", N_ ("Heavy Blows"), N_ ("Marked attacks deal 2 more damage."),
                        .sprite = { "dungeon/weapons", 5 } },
  [DUN_THICK_HIDES] = { "10", N_ ("Thick Hides"),
                        N_ ("Monsters other than guardians have a tenth more health."),
                        .sprite = { "dungeon/armour", 6 } },
};

const GkContentTable dun_tiers = GK_CONTENT_TABLE ("tiers", N_ ("Tiers"), tiers);
