#include "games/dungeon/rules/ability-use.h"

#include "games/dungeon/rules/charges.h"
#include "games/dungeon/rules/combat.h"
#include "games/dungeon/rules/fire.h"
#include "games/dungeon/rules/line-of-sight.h"
#include "games/dungeon/rules/pack.h"
#include "games/dungeon/rules/shove.h"
#include "games/dungeon/rules/threats.h"
#include "games/dungeon/rules/tile-effects.h"

#define SHOVE_CELLS 2
#define DECOY_TURNS 2
#define KINDLING_TURNS 2
#define AFTERGLOW_DEFENCE 4
#define LIGHTNING_JUMPS 2
#define LIGHTNING_STEPS 2
#define MAX_RANGE 6

/* One use of an ability. */
typedef struct
{
  Dungeon *game;
  DunHero *hero;
  DunActor *body;
  int target;
  GkDirection way;

  /* For an ability that is aimed in a direction: the cells up to its range or the first wall. */
  int line[MAX_RANGE];
  int length;
} Use;

static DunActor *
find_monster (const Use *use, int cell)
{
  DunActor *actor = dun_actor_at (use->game, cell);

  return actor != NULL && actor->kind != DUN_HERO ? actor : NULL;
}

static DunActor *
find_first_in_line (const Use *use)
{
  for (int i = 0; i < use->length; i++)
    if (dun_actor_at (use->game, use->line[i]) != NULL)
      return find_monster (use, use->line[i]);
  return NULL;
}

/* What any ability does to a monster that it acts on. */
static void
touch (const Use *use, DunActor *monster)
{
  dun_provoke (use->game, monster);
  dun_overturn (use->game, monster);
  if (dun_has_talent (use->body, DUN_KINDLING))
    dun_afflict (use->game, monster, DUN_BURNING, KINDLING_TURNS);
}

static void
hit (const Use *use, DunActor *monster, int extra)
{
  dun_strike (use->game, use->body, monster, DUN_BY_ABILITY, extra);
  touch (use, monster);
}

static gboolean
has_monster_in_line (const Use *use)
{
  return find_first_in_line (use) != NULL;
}

static void
bash (const Use *use)
{
  DunActor *monster = find_first_in_line (use);

  hit (use, monster, 0);
  dun_shove (use->game, monster, use->way, SHOVE_CELLS);
}

static void
guard (const Use *use)
{
  use->body->parries = TRUE;
}

static gboolean
is_target_free (const Use *use)
{
  return dun_is_free (use->game, use->target);
}

static gboolean
can_dash (const Use *use)
{
  int from = use->body->cell;

  if (!is_target_free (use) || !dun_is_in_line (from, use->target, MAX_RANGE) ||
      dun_distance (from, use->target) < 2)
    return FALSE;
  for (int cell = dun_beside (from, use->way); cell != use->target;
       cell = dun_beside (cell, use->way))
    if (dun_tile_at (use->game, cell)->blocks && !dun_tile_at (use->game, cell)->is_pit)
      return FALSE;
  return TRUE;
}

/* A dash breaks any snare. It does not get past a rune unnoticed. */
static void
dash (const Use *use)
{
  int from = use->body->cell;

  use->body->conditions[DUN_SNARED] = 0;
  for (int cell = from; cell != use->target; cell = dun_beside (cell, use->way))
    if (use->game->tiles[cell] == DUN_RUNE && dun_is_free (use->game, cell))
      dun_enter_cell (use->game, use->body, cell);
  dun_enter_cell (use->game, use->body, use->target);
  for (int cell = from; cell != use->target; cell = dun_beside (cell, use->way))
    if (find_monster (use, cell) != NULL)
      {
        find_monster (use, cell)->pursuit = 0;
        hit (use, find_monster (use, cell), 0);
      }
  dun_pack_auto_take (use->game, use->hero);
}

static void
set_up_decoy (const Use *use)
{
  use->hero->decoy = use->target;
  use->hero->decoy_turns = DECOY_TURNS;
}

static gboolean
has_mark_in_line (const Use *use)
{
  for (int i = 0; i < use->length; i++)
    if (find_monster (use, use->line[i]) != NULL || use->game->tiles[use->line[i]] == DUN_KEG)
      return TRUE;
  return FALSE;
}

/* The furthest monster goes first, to make room for those in front of it. */
static void
shoot (const Use *use)
{
  for (int i = use->length - 1; i >= 0; i--)
    {
      DunActor *monster = find_monster (use, use->line[i]);

      dun_light_keg (use->game, use->line[i]);
      if (monster == NULL)
        continue;
      hit (use, monster, 0);
      dun_shove (use->game, monster, use->way, 1);
    }
}

static gboolean
can_lay_jaws (const Use *use)
{
  return find_monster (use, use->target) != NULL ||
         (is_target_free (use) && dun_is_plain_ground (use->game, use->target));
}

static void
lay_jaws (const Use *use)
{
  if (find_monster (use, use->target) != NULL)
    touch (use, find_monster (use, use->target));
  dun_lay_jaws (use->game, use->target);
}

static gboolean
has_line (const Use *use)
{
  return use->length > 0;
}

static void
spray_fire (const Use *use)
{
  for (int i = 0; i < use->length; i++)
    {
      if (find_monster (use, use->line[i]) != NULL)
        hit (use, find_monster (use, use->line[i]), 0);
      dun_ignite (use->game, use->line[i]);
    }
}

static gboolean
has_monster_near_target (const Use *use)
{
  for (GkDirection way = GK_NOWHERE;
       way <= GK_LEFT && !dun_tile_at (use->game, use->target)->opaque; way++)
    if (find_monster (use, dun_beside (use->target, way)) != NULL)
      return TRUE;
  return find_monster (use, use->target) != NULL;
}

static void
concuss (const Use *use)
{
  dun_light_keg (use->game, use->target);
  for (GkDirection way = GK_NOWHERE; way <= GK_LEFT; way++)
    {
      DunActor *monster = find_monster (use, dun_beside (use->target, way));

      if (monster == NULL)
        continue;
      touch (use, monster);
      if (way == GK_NOWHERE)
        dun_afflict (use->game, monster, DUN_STUNNED, 2);
      dun_shove (use->game, monster, way, SHOVE_CELLS);
    }
}

static gboolean
can_hook (const Use *use)
{
  return has_monster_in_line (use) && find_monster (use, use->line[0]) == NULL;
}

static void
hook (const Use *use)
{
  DunActor *monster = find_first_in_line (use);

  hit (use, monster, 0);
  dun_drag (use->game, monster, use->body);
  dun_afflict (use->game, monster, DUN_STUNNED, 1);
}

static void
hurl (const Use *use)
{
  DunActor *monster = find_first_in_line (use);

  hit (use, monster, 0);
  dun_toss (use->game, monster, dun_beside (use->body->cell, gk_direction_opposite (use->way)));
  dun_afflict (use->game, monster, DUN_STUNNED, 1);
}

static gboolean
has_monster_on_target (const Use *use)
{
  return find_monster (use, use->target) != NULL;
}

/* The nearest monster to @cell that lightning can jump to. @struck has a bit for each that it has
 * been through. */
static DunActor *
find_next_conductor (const Use *use, int cell, guint64 struck)
{
  Dungeon *game = use->game;
  DunActor *best = NULL;

  for (DunActor *other = game->monsters; other < game->monsters + game->n_monsters; other++)
    if (other->hp > 0 && (struck >> (other - game->monsters) & 1) == 0 && dun_is_hostile (other) &&
        dun_distance (other->cell, cell) <=
          (best != NULL ? dun_distance (best->cell, cell) - 1 : LIGHTNING_STEPS) &&
        dun_in_sight (game->tiles, other->cell, cell))
      best = other;
  return best;
}

static void
call_lightning (const Use *use)
{
  DunActor *monster = find_monster (use, use->target);
  guint64 struck = 0;

  for (int jump = 0; jump <= LIGHTNING_JUMPS && monster != NULL; jump++)
    {
      int cell = monster->cell;

      struck |= G_GUINT64_CONSTANT (1) << (monster - use->game->monsters);
      hit (use, monster,
           use->game->tiles[cell] == DUN_WATER ? dun_get_attack (use->game, use->body) : 0);
      monster = find_next_conductor (use, cell, struck);
    }
}

static gboolean
can_switch (const Use *use)
{
  return has_monster_on_target (use) && dun_can_be_moved (find_monster (use, use->target));
}

static void
switch_places (const Use *use)
{
  DunActor *monster = find_monster (use, use->target);

  touch (use, monster);
  dun_afflict (use->game, monster, DUN_STUNNED, 2);
  dun_trade_places (use->game, use->body, monster);
}

static const struct
{
  gboolean (*can_aim) (const Use *use); /* NULL if it needs no aiming */
  void (*perform) (const Use *use);
} effects[DUN_N_ABILITIES] = {
  [DUN_BASH] = { has_monster_in_line, bash },
  [DUN_GUARD] = { NULL, guard },
  [DUN_DASH] = { can_dash, dash },
  [DUN_DECOY] = { is_target_free, set_up_decoy },
  [DUN_PIERCING_SHOT] = { has_mark_in_line, shoot },
  [DUN_JAW_TRAP] = { can_lay_jaws, lay_jaws },
  [DUN_FLAME_JET] = { has_line, spray_fire },
  [DUN_CONCUSSION] = { has_monster_near_target, concuss },
  [DUN_HOOK] = { can_hook, hook },
  [DUN_HURL] = { has_monster_in_line, hurl },
  [DUN_CHAIN_LIGHTNING] = { has_monster_on_target, call_lightning },
  [DUN_SWITCH] = { can_switch, switch_places },
};

/* The line ends on a door or on tall grass, and before a wall or a gate. */
static void
trace_line (Use *use, int range)
{
  int cell = use->body->cell;

  do
    {
      cell = dun_beside (cell, use->way);
      if ((dun_tile_at (use->game, cell)->blocks && dun_tile_at (use->game, cell)->opaque) ||
          use->game->tiles[cell] == DUN_GATE)
        return;
      use->line[use->length++] = cell;
    }
  while (use->length < range && !dun_tile_at (use->game, cell)->opaque);
}

static gboolean
aim (Use *use, const DunAbilityKind *kind)
{
  int from = use->body->cell;

  if (kind->aim == DUN_AIM_SELF)
    {
      use->target = from;
      return TRUE;
    }
  if (!dun_is_valid_cell (use->target) || use->target == from ||
      dun_distance (from, use->target) > kind->range)
    return FALSE;
  use->way = dun_direction_to (from, use->target);
  if (kind->aim == DUN_AIM_CELL)
    return dun_is_inside (use->target) && dun_can_reach_over (use->game, from, use->target);
  trace_line (use, kind->range);
  return dun_is_in_line (from, use->target, kind->range);
}

static void
apply_talents (const Use *use)
{
  if (dun_has_talent (use->body, DUN_AFTERGLOW))
    use->body->stance = MAX (use->body->stance, AFTERGLOW_DEFENCE);
  for (GkDirection way = GK_UP; way <= GK_LEFT && dun_has_talent (use->body, DUN_SHOCKWAVE); way++)
    if (find_monster (use, dun_beside (use->body->cell, way)) != NULL)
      dun_shove (use->game, find_monster (use, dun_beside (use->body->cell, way)), way,
                 SHOVE_CELLS);
}

gboolean
dun_use_ability (Dungeon *game, DunHero *hero, int slot, int target)
{
  Use use = { game, hero, &hero->body, target };
  DunAbility ability;

  if (slot < 0 || slot >= DUN_ABILITIES_PER_KIT || !dun_is_charged (hero, slot))
    return FALSE;
  ability = dun_kit (hero->kit)->abilities[slot];
  if (!aim (&use, dun_ability (ability)) ||
      (effects[ability].can_aim != NULL && !effects[ability].can_aim (&use)))
    return FALSE;
  hero->charges[slot] = 0;
  hero->is_flowing |=
    dun_has_talent (&hero->body, DUN_FLOW) && !hero->used_free_action && ability != DUN_GUARD;
  dun_emit (game, DUN_EVENT_ABILITY, hero->body.cell, (int) ability, use.target);
  effects[ability].perform (&use);
  apply_talents (&use);
  return TRUE;
}
