#include "games/labyrinth/content/perks.h"

#include <glib/gi18n.h>

static const LabPerkKind perks[LAB_N_PERKS] = {
  [LAB_PERK_DASH] = {
    .entry = { "dash", N_ ("Winged Boots"), N_ ("Dash with {dash} or a middle click, every five seconds."), .sprite = { "labyrinth/perks", LAB_PERK_DASH } },
    .first_level = 5,
    .last_level = 30,
  },
  [LAB_PERK_SHOES] = {
    .entry = { "shoes", N_ ("Soft Shoes"), N_ ("Noisy floor makes no sound under you."), .sprite = { "labyrinth/perks", LAB_PERK_SHOES } },
    .first_level = 10,
    .last_level = 30,
    .changes_enemies = TRUE,
  },
  [LAB_PERK_LAMP] = {
    .entry = { "lamp", N_ ("Large Lamp"), N_ ("You see half as far again in the dark."), .sprite = { "labyrinth/perks", LAB_PERK_LAMP } },
    .first_level = 15,
    .last_level = 25,
  },
  [LAB_PERK_MAGNET] = {
    .entry = { "magnet", N_ ("Magnet"), N_ ("Coins within two cells fly to you, even through walls."), .sprite = { "labyrinth/perks", LAB_PERK_MAGNET } },
    .first_level = 5,
    .last_level = 30,
  },
  [LAB_PERK_HOURGLASS] = {
    .entry = { "hourglass", N_ ("Hourglass"), N_ ("The multiplier’s ring lasts four seconds, not two and a half."), .sprite = { "labyrinth/perks", LAB_PERK_HOURGLASS } },
    .first_level = 5,
    .last_level = 30,
  },
  [LAB_PERK_CHARM] = {
    .entry = { "charm", N_ ("Moon Charm"), N_ ("A moonstone lasts nine seconds, not six."), .sprite = { "labyrinth/perks", LAB_PERK_CHARM } },
    .first_level = 5,
    .last_level = 30,
  },
  [LAB_PERK_POCKET] = {
    .entry = { "pocket", N_ ("Deep Pocket"), N_ ("You start every level with a decoy."), .sprite = { "labyrinth/perks", LAB_PERK_POCKET } },
    .first_level = 5,
    .last_level = 30,
  },
  [LAB_PERK_LOCKET] = {
    .entry = { "locket", N_ ("Locket"), N_ ("Two more hearts, now and whenever you go on from a checkpoint."), .sprite = { "labyrinth/perks", LAB_PERK_LOCKET } },
    .first_level = 5,
    .last_level = 30,
  },
  [LAB_PERK_HELMET] = {
    .entry = { "helmet", N_ ("Tin Helmet"), N_ ("No hit costs more than one heart."), .sprite = { "labyrinth/perks", LAB_PERK_HELMET } },
    .first_level = 5,
    .last_level = 30,
  },
  [LAB_PERK_PURSE] = {
    .entry = { "purse", N_ ("Tight Purse"), N_ ("A hit costs only one step of the multiplier."), .sprite = { "labyrinth/perks", LAB_PERK_PURSE } },
    .first_level = 5,
    .last_level = 30,
  },
  [LAB_PERK_LOCKPICKS] = {
    .entry = { "lockpicks", N_ ("Lockpicks"), N_ ("Open the chest without the keys, for double treasure from the start."), .sprite = { "labyrinth/perks", LAB_PERK_LOCKPICKS } },
    .first_level = 5,
    .last_level = 25,
  },
  [LAB_PERK_LULLABY] = {
    .entry = { "lullaby", N_ ("Lullaby"), N_ ("Enemies take half as long again to come after you."), .sprite = { "labyrinth/perks", LAB_PERK_LULLABY } },
    .first_level = 5,
    .last_level = 30,
    .changes_enemies = TRUE,
  },
};

const GkContentTable lab_perks = GK_CONTENT_TABLE ("perks", N_ ("Perks"), perks);

const LabPerkKind *
lab_perk_kind (LabPerk perk)
{
  return &perks[perk];
}
