#include "games/dungeon/rules/tile-effects.h"

#include "games/dungeon/content/rooms.h"
#include "games/dungeon/rules/coop.h"
#include "games/dungeon/rules/damage.h"
#include "games/dungeon/rules/fire.h"
#include "games/dungeon/rules/hero.h"
#include "games/dungeon/rules/strength.h"
#include "games/dungeon/rules/threats.h"

#include <string.h>

#define WEB_TURNS 3
#define JAW_TURNS 2
#define SPRING_PERCENT 50
#define MENDING_HP 2
#define PLAGUE_TURNS 2
#define REGROWTH_SHARE 6
#define RECOVERY_SHARE 12

static void
explode (Dungeon *game, int keg)
{
  game->tiles[keg] = DUN_ASH;
  dun_emit (game, DUN_EVENT_TRIGGERED, keg, DUN_KEG, 0);
  for (int i = 0; i < 9; i++)
    {
      int cell = keg + dun_cell (i % 3 - 1, i / 3 - 1);
      DunActor *victim = dun_actor_at (game, cell);

      dun_ignite (game, cell);
      if (victim != NULL && !dun_is_thinking (game, victim))
        dun_hurt (game, victim, 2 * dun_get_impact (game),
                  gk_content_get (&dun_mishaps, DUN_EXPLOSION));
    }
}

void
dun_explode_kegs (Dungeon *game)
{
  while (game->has_lit_keg)
    {
      game->has_lit_keg = FALSE;
      for (int cell = 0; cell < DUN_N_CELLS; cell++)
        if (game->tiles[cell] == DUN_KEG && game->fire[cell] > 0)
          explode (game, cell);
    }
}

static void
move_portcullis (Dungeon *game, int cell, gboolean closes)
{
  DunTile tile = closes ? DUN_BARS : DUN_PORTCULLIS;

  if (game->tiles[cell] != (closes ? DUN_PORTCULLIS : DUN_BARS) ||
      (closes && (!dun_is_free (game, cell) || dun_loot_at (game, cell) != NULL)))
    return;
  game->tiles[cell] = tile;
  game->known[cell] = game->known[cell] != DUN_UNKNOWN ? tile : DUN_UNKNOWN;
  game->fire[cell] = 0;
  dun_emit (game, DUN_EVENT_TRIGGERED, cell, (int) tile, 0);
}

void
dun_move_portcullises (Dungeon *game)
{
  gboolean closes = game->arena != 0 && dun_find_guardian (game) != NULL;

  for (const DunHero *hero = game->heroes; hero < game->heroes + game->n_heroes; hero++)
    closes &= !dun_is_active (hero) || dun_is_in_arena (game, hero->body.cell);
  /* They are in the walls to the left and right of the arena. */
  for (int i = 0; i < 2 * DUN_ARENA_HEIGHT && game->arena != 0; i++)
    move_portcullis (game, game->arena + dun_cell (i % 2 == 0 ? -1 : DUN_ARENA_WIDTH, i / 2),
                     closes);
}

void
dun_spread_fire (Dungeon *game, const DunHero *mover)
{
  static const guint8 no_fire[DUN_N_CELLS];
  guint8 before[DUN_N_CELLS];

  if (memcmp (game->fire, no_fire, sizeof no_fire) == 0)
    return;
  memcpy (before, game->fire, sizeof before);
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    {
      if (before[cell] == 0 || !dun_cell_steps_with (game, cell, mover))
        continue;
      game->fire[cell]--;
      for (GkDirection way = GK_UP; way <= GK_LEFT; way++)
        if (dun_tile_at (game, dun_beside (cell, way))->burns)
          dun_ignite (game, dun_beside (cell, way));
    }
  dun_explode_kegs (game);
}

/* Snares get an extra turn, because the end of the current turn takes one off. */
static void
spring_trap (Dungeon *game, DunActor *actor, DunTile trap)
{
  dun_emit (game, DUN_EVENT_TRIGGERED, actor->cell, (int) trap, 0);
  if (trap == DUN_SPIKES || trap == DUN_JAWS)
    dun_hurt (game, actor, dun_get_spike_damage (game, actor), &dun_tiles[DUN_SPIKES].entry);
  if (trap == DUN_WEB || trap == DUN_JAWS)
    dun_afflict (game, actor, DUN_SNARED, (trap == DUN_WEB ? WEB_TURNS : JAW_TURNS) + 1);
  for (GkDirection way = GK_NOWHERE; way <= GK_LEFT && trap == DUN_FIRE_TRAP; way++)
    dun_ignite (game, dun_beside (actor->cell, way));
}

gboolean
dun_is_plain_ground (const Dungeon *game, int cell)
{
  DunTile tile = game->tiles[cell];

  return tile >= DUN_FLOOR && tile <= DUN_WATER && tile != DUN_DOOR && tile != DUN_OPEN_DOOR &&
         tile != DUN_BRIDGE;
}

void
dun_lay_jaws (Dungeon *game, int cell)
{
  DunActor *actor = dun_actor_at (game, cell);

  if (actor != NULL && actor->kind != DUN_HERO)
    spring_trap (game, actor, DUN_JAWS);
  else if (dun_is_plain_ground (game, cell))
    game->tiles[cell] = DUN_JAWS;
}

/* A gift serves both heroes, so that neither has to race for it. */
static void
accept_gift (Dungeon *game, const DunHero *finder, DunTile gift)
{
  if (gift == DUN_SPRING && finder->body.hp == finder->body.powers.hp)
    return;
  dun_emit (game, DUN_EVENT_TRIGGERED, finder->body.cell, (int) gift, 0);
  game->tiles[finder->body.cell] = DUN_FLOOR;
  for (DunHero *hero = game->heroes; hero < game->heroes + game->n_heroes; hero++)
    if (gift == DUN_SPRING)
      dun_hero_heal (game, hero, SPRING_PERCENT);
    else
      dun_hero_improve (game, hero, DUN_WEAPON);
}

static void
enter_as_hero (Dungeon *game, DunHero *hero, DunTile tile)
{
  int cell = hero->body.cell;

  if (dun_tiles[tile].is_gift)
    accept_gift (game, hero, tile);
  else if (tile == DUN_GRASS)
    game->tiles[cell] = DUN_TRAMPLED;
  else if (tile == DUN_RUNE)
    {
      dun_emit (game, DUN_EVENT_TRIGGERED, cell, DUN_RUNE, 0);
      dun_wake_sleepers (game);
    }
  /* Treading on bones keeps them down. */
  for (int i = 0; i < game->n_monsters; i++)
    if (game->monsters[i].cell == cell)
      game->monsters[i].rise_turns = 0;
}

void
dun_enter_cell (Dungeon *game, DunActor *actor, int cell)
{
  g_return_if_fail (dun_is_valid_cell (cell));

  DunTile tile = game->tiles[cell];
  DunHero *hero = dun_hero_of (game, actor);

  if (actor->aim != 0 && dun_aims_by_direction (actor))
    actor->aim = dun_beside (cell, dun_direction_to (actor->cell, actor->aim));
  actor->cell = cell;
  actor->streak = 0;
  if (tile == DUN_WATER)
    actor->conditions[DUN_BURNING] = 0;
  else if (dun_would_spring (actor, tile) ||
           (tile == DUN_JAWS && hero == NULL && !dun_has (actor, DUN_FLIES)))
    {
      game->tiles[cell] = tile == DUN_SPIKES ? tile : DUN_FLOOR;
      spring_trap (game, actor, tile);
    }
  else if (tile == DUN_DOOR)
    {
      game->tiles[cell] = DUN_OPEN_DOOR;
      dun_emit (game, DUN_EVENT_DOOR, cell, actor->kind, 0);
    }
  if (hero != NULL)
    enter_as_hero (game, hero, tile);
}

void
dun_trade_places (Dungeon *game, DunActor *one, DunActor *other)
{
  int cell = one->cell;

  dun_enter_cell (game, one, other->cell);
  dun_enter_cell (game, other, cell);
}

static gboolean
suffers_from (const Dungeon *game, const DunActor *actor, DunTalent talent)
{
  return actor->kind != DUN_HERO && dun_party_has (game, talent);
}

static void
tick_fire_and_poison (Dungeon *game, DunActor *actor)
{
  int *conditions = actor->conditions;

  if (game->fire[actor->cell] > 0)
    dun_afflict (game, actor, DUN_BURNING, 2);
  if (conditions[DUN_BURNING] > 0)
    {
      if (dun_tile_at (game, actor->cell)->burns)
        dun_ignite (game, actor->cell);
      dun_hurt (game, actor, suffers_from (game, actor, DUN_WHITE_HEAT) ? 5 : 2,
                gk_content_get (&dun_conditions, DUN_BURNING));
    }
  if (conditions[DUN_POISONED] == 0)
    return;
  if (suffers_from (game, actor, DUN_PLAGUE))
    {
      conditions[DUN_POISONED] = MAX (conditions[DUN_POISONED], PLAGUE_TURNS);
      dun_afflict_near (game, actor, DUN_POISONED, PLAGUE_TURNS);
    }
  dun_hurt (game, actor, suffers_from (game, actor, DUN_VIRULENCE) ? 2 : 1,
            gk_content_get (&dun_conditions, DUN_POISONED));
}

void
dun_tick_conditions (Dungeon *game, DunActor *actor)
{
  int *conditions = actor->conditions;

  tick_fire_and_poison (game, actor);
  if (conditions[DUN_MENDING] > 0)
    dun_heal (game, actor, MENDING_HP + (dun_has_talent (actor, DUN_HERBS) ? MENDING_HP / 2 : 0));
  if (dun_has (actor, DUN_REGROWS) &&
      conditions[DUN_BURNING] + conditions[DUN_POISONED] + conditions[DUN_STUNNED] == 0)
    dun_heal (game, actor, actor->powers.hp / REGROWTH_SHARE);
  if (dun_has (actor, DUN_SOAKS) && game->tiles[actor->cell] == DUN_WATER)
    dun_heal (game, actor, 3);
  if (dun_has (actor, DUN_GUARDS) && !dun_is_arena_entered (game) && dun_count_active (game) > 0)
    dun_heal (game, actor, actor->powers.hp / RECOVERY_SHARE);

  for (int i = 0; i < DUN_N_CONDITIONS; i++)
    conditions[i] -= conditions[i] > 0;
  actor->crack_turns = MAX (actor->crack_turns - 1, 0);
  if (actor->crack_turns == 0)
    actor->cracks = 0;
}
