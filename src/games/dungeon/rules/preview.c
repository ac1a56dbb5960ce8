#include "games/dungeon/rules/preview.h"

#include "games/dungeon/rules/coop.h"
#include "games/dungeon/rules/sight.h"
#include "games/dungeon/rules/strength.h"
#include "games/dungeon/rules/threats.h"
#include "games/dungeon/rules/turn.h"

void
dun_copy_known (Dungeon *known, const Dungeon *game)
{
  *known = *game;
  known->events = NULL;
  known->seed = 0;
  known->random = (GkRandom) { 0 };
  for (int i = 0; i < game->n_monsters; i++)
    {
      known->monsters[i].deed = DUN_DEED_NONE;
      if (!dun_is_shown (game, &game->monsters[i]) &&
          !dun_are_bones_shown (game, &game->monsters[i]))
        known->monsters[i] = (DunActor) { 0 };
    }
  known->n_loot = 0;
  for (int i = 0; i < game->n_loot; i++)
    if (game->loot[i].seen)
      known->loot[known->n_loot++] = game->loot[i];
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    {
      known->tiles[cell] = game->known[cell];
      known->fire[cell] *= game->visible[cell];
    }
  /* A monster that is only heard or sensed must have something to stand on. */
  for (int i = 0; i < game->n_monsters; i++)
    if (known->monsters[i].hp > 0 && dun_tile_at (known, known->monsters[i].cell)->blocks)
      known->tiles[known->monsters[i].cell] = DUN_FLOOR;
}

static void
finish_round (Dungeon *game, const DunHero *hero)
{
  DunHero *friend = dun_get_friend (game, hero);

  while (friend != NULL && dun_is_active (hero) && hero->phase != DUN_TO_ACT)
    {
      friend->phase = DUN_ACTED;
      dun_advance_world (game);
    }
  game->tally = NULL;
}

/* Plays @input on the preview's own copy of the game. */
static void
play (DunPreview *preview, const GkInput *input)
{
  DunHero *hero = &preview->after.heroes[input->player];
  DunResult result;

  preview->player = input->player;
  preview->tally.acting = -1;
  preview->after.tally = &preview->tally;
  result = dun_take_turn (&preview->after, hero, input);
  preview->is_possible = result != DUN_REFUSED;
  preview->takes_turn = result == DUN_TOOK_TURN;
  finish_round (&preview->after, hero);
}

/* A real turn ends at the hero's death. Whoever is to avert it must know all that is coming, so the
 * deeds and the harms of a fatal turn come from playing it again with the hero spared. */
static DunPreview *
preview_on (const Dungeon *known, const GkInput *input)
{
  DunPreview *preview = g_new0 (DunPreview, 1);
  g_autofree DunPreview *whole = NULL;

  preview->after = *known;
  play (preview, input);
  if (known->heroes[input->player].body.hp == 0 || preview->after.heroes[input->player].body.hp > 0)
    return preview;
  whole = g_new0 (DunPreview, 1);
  whole->after = *known;
  whole->tally.spared = &whole->after.heroes[input->player].body;
  play (whole, input);
  whole->tally.spared = NULL;
  whole->tally.healing[input->player] = preview->tally.healing[input->player];
  preview->tally = whole->tally;
  for (int i = 0; i < known->n_monsters; i++)
    preview->after.monsters[i].deed = whole->after.monsters[i].deed;
  return preview;
}

DunPreview *
dun_preview (const Dungeon *game, const GkInput *input)
{
  g_return_val_if_fail (input->player >= 0 && input->player < game->n_heroes, NULL);

  Dungeon known;

  dun_copy_known (&known, game);
  return preview_on (&known, input);
}

/* A hero who has already acted in the round stays where they are, too. */
static DunPreview *
preview_waiting_without (const Dungeon *game, const DunHero *hero, guint64 talents)
{
  int player = dun_get_player (game, hero);
  DunPreview *preview;
  Dungeon known;

  dun_copy_known (&known, game);
  known.heroes[player].n_offers = 0;
  known.heroes[player].body.powers.talents &= ~talents;
  preview = preview_on (&known, &(GkInput) { .action = TRUE, .player = player });
  preview->is_possible = preview->takes_turn = dun_is_active (hero);
  return preview;
}

DunPreview *
dun_preview_waiting (const Dungeon *game, const DunHero *hero)
{
  return preview_waiting_without (game, hero, 0);
}

DunPreview *
dun_preview_staying (const Dungeon *game, const DunHero *hero)
{
  return preview_waiting_without (game, hero, DUN_BIT (BRACE));
}

int
dun_preview_get_damage_from (const DunPreview *preview, int monster)
{
  int damage = 0;

  for (const DunHarm *harm = preview->tally.harms;
       harm < preview->tally.harms + preview->tally.n_harms; harm++)
    damage += harm->player == preview->player && harm->monster == monster ? harm->damage : 0;
  return damage;
}

int
dun_preview_get_damage (const DunPreview *preview)
{
  int damage = 0;

  for (const DunHarm *harm = preview->tally.harms;
       harm < preview->tally.harms + preview->tally.n_harms; harm++)
    damage += harm->player == preview->player ? harm->damage : 0;
  return damage;
}

gboolean
dun_preview_is_fatal (const DunPreview *preview)
{
  return preview->is_possible && preview->after.heroes[preview->player].body.hp == 0;
}

static gboolean
is_ready_to_shoot (const DunActor *monster)
{
  return dun_has (monster, DUN_SHOOTS) && monster->alert_turns > 0 && monster->cooldown <= 1 &&
         !monster->resting && monster->conditions[DUN_STUNNED] == 0;
}

DunDanger
dun_get_danger (const Dungeon *game, const DunHero *hero, int cell)
{
  g_return_val_if_fail (dun_is_valid_cell (cell), (DunDanger) { 0 });

  static const DunBlow blows[] = {
    [DUN_IN_AMBUSH] = DUN_BY_HAND, [DUN_IN_LINE_OF_FIRE] = DUN_SHOT, [DUN_MARKED] = DUN_HEAVY
  };
  DunDanger danger = { DUN_SAFE };

  if (dun_tiles[game->known[cell]].blocks)
    return danger;
  for (const DunActor *monster = game->monsters; monster < game->monsters + game->n_monsters;
       monster++)
    {
      DunDangerKind kind = DUN_SAFE;

      if (monster->cell == cell || !dun_is_shown (game, monster))
        continue;
      if (dun_is_marked_by (game, monster, cell))
        kind = DUN_MARKED;
      else if (is_ready_to_shoot (monster) &&
               dun_has_line_of_fire (game, monster->cell, cell, &hero->body))
        kind = DUN_IN_LINE_OF_FIRE;
      else if (dun_is_in_ambush (game, monster, cell))
        kind = DUN_IN_AMBUSH;
      else
        continue;
      danger.kind = MAX (danger.kind, kind);
      danger.damage += dun_measure_blow (game, monster, &hero->body, blows[kind], 0);
    }
  return danger;
}
