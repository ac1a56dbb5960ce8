#include "games/dungeon/rules/boon-offers.h"

/* The random streams below this number are used to generate floors. */
#define FIRST_BOON_STREAM 100
/* Each hero's run lacks this many families, so that no one build can be had every time. */
#define ABSENT_FAMILIES 4

gboolean
dun_floor_gives_boon (int floor)
{
  return floor % DUN_FLOORS_PER_ZONE != 1;
}

int
dun_count_family (const DunHero *hero, DunFamily family)
{
  int count = 0;

  for (int boon = 0; boon < DUN_N_BOONS; boon++)
    count += hero->boons[boon] > 0 && dun_boon (boon)->family == family;
  return count;
}

gboolean
dun_meets_need (const DunHero *hero, DunNeed need)
{
  static const struct
  {
    guint64 traits, talents, abilities;
  } sources[] = {
    [DUN_NEEDS_FIRE] = { DUN_BIT (BURNS), DUN_BIT (KINDLING), DUN_BIT (FLAME_JET) },
    [DUN_NEEDS_POISON] = { DUN_BIT (POISONS) },
    [DUN_NEEDS_SHOVE] = { DUN_BIT (KNOCKS), DUN_BIT (SHOCKWAVE),
                          DUN_BIT (BASH) | DUN_BIT (PIERCING_SHOT) | DUN_BIT (CONCUSSION) |
                            DUN_BIT (HURL) },
  };
  const DunAbility *abilities = dun_kit (hero->kit)->abilities;

  return need == DUN_NEEDS_NOTHING || (hero->body.powers.traits & sources[need].traits) != 0 ||
         (hero->body.powers.talents & sources[need].talents) != 0 ||
         ((sources[need].abilities >> abilities[0] | sources[need].abilities >> abilities[1]) &
          1) != 0;
}

/* A bit for each family. */
static guint
choose_absent_families (const Dungeon *game, const DunHero *hero)
{
  GkRandom random = gk_random_new (game->seed, FIRST_BOON_STREAM + dun_get_player (game, hero));
  guint absent = 0;

  for (int count = 0; count < ABSENT_FAMILIES;)
    {
      guint bit = 1U << gk_random_below (&random, DUN_N_FAMILIES);

      count += (absent & bit) == 0;
      absent |= bit;
    }
  return absent;
}

static gboolean
can_offer (const DunHero *hero, int index)
{
  const DunBoon *boon = dun_boon (index);

  for (int i = 0; i < hero->n_offers; i++)
    if (hero->offers[i] == index)
      return FALSE;
  return hero->boons[index] == 0 && (boon->powers.traits & hero->body.powers.traits) == 0 &&
         (boon->powers.talents & hero->body.powers.talents) == 0 &&
         dun_meets_need (hero, boon->need) &&
         dun_count_family (hero, boon->family) >= (int) boon->rank;
}

/* In falling order of weight: the boon was not in the last two offers, its family is in this run,
 * it has not been offered for long, and its family is not in this offer yet. The first place goes
 * to a boon that the hero has unlocked. @number is that of this offer. */
static int
get_merit (const DunHero *hero, int index, int number, guint absent)
{
  DunFamily family = dun_boon (index)->family;
  int age = hero->offered[index] > 0 ? number - hero->offered[index] : G_MAXINT;
  int merit = (age <= 2 ? -40 : MIN (age, 7)) - ((absent >> family & 1) != 0 ? 10 : 0);

  for (int i = 0; i < hero->n_offers; i++)
    merit -= dun_boon (hero->offers[i])->family == family ? 2 : 0;
  return merit + (hero->n_offers == 0 && dun_boon (index)->rank > DUN_COMMON ? 3 : 0);
}

void
dun_offer_boons (const Dungeon *game, DunHero *hero, int occasion)
{
  int stream =
    (game->floor * DUN_N_CELLS + occasion) * DUN_MAX_HEROES + dun_get_player (game, hero);
  GkRandom random = gk_random_new (game->seed, FIRST_BOON_STREAM + stream);
  guint absent = choose_absent_families (game, hero);
  int number = 1;

  for (int boon = 0; boon < DUN_N_BOONS; boon++)
    number = MAX (number, hero->offered[boon] + 1);
  hero->n_offers = 0;
  for (int i = 0; i < DUN_N_OFFERS - dun_has_hardship (game, DUN_NARROW_CHOICE); i++)
    {
      GkPick pick = gk_pick_new (&random);

      for (int boon = 0; boon < DUN_N_BOONS; boon++)
        if (can_offer (hero, boon))
          gk_pick_offer (&pick, boon, get_merit (hero, boon, number, absent));
      if (pick.best < 0)
        return;
      hero->offers[hero->n_offers++] = pick.best;
      hero->offered[pick.best] = number;
    }
}
