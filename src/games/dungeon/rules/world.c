#include "games/dungeon/rules/world.h"

#include "games/dungeon/content/rooms.h"
#include "games/dungeon/rules/line-of-sight.h"

/* Monsters have more hit points against two. Two heroes strike twice as often, and one of
 * them can die on every floor without ending the run. */
#define COOP_HP_PERCENT 130
#define COOP_GUARDIAN_HP_PERCENT 200
/* The last guardian's later forms come with no rest between them. */
#define COOP_LATER_FORM_HP_PERCENT 150
#define HARDSHIP_HP_PERCENT 110

static gboolean
is_waking (const GkEvent *event)
{
  return event->kind == DUN_EVENT_NOTICED && event->value;
}

/* The value for GkEvent.unseen_by: a bit for each hero who can't see @event. */
static guint
get_unseen_by (const Dungeon *game, const GkEvent *event)
{
  gboolean is_for_both = event->kind >= DUN_EVENT_ARRIVED || is_waking (event) ||
                         (event->kind == DUN_EVENT_DIED && event->subject == DUN_HERO);
  guint unseen_by = 0;

  for (int i = 0; i < game->n_heroes && dun_count_active (game) > 1 && !is_for_both; i++)
    if (!dun_in_sight (game->tiles, game->heroes[i].body.cell, dun_cell (event->x, event->y)))
      unseen_by |= 1U << i;
  return unseen_by;
}

/* Dungeon.visible is from before the step, and a hero may have moved since. */
static gboolean
is_witnessed (const Dungeon *game, const GkEvent *event)
{
  int cell = dun_cell (event->x, event->y);

  for (const DunHero *hero = game->heroes; hero < game->heroes + game->n_heroes; hero++)
    if (dun_is_active (hero) &&
        (dun_in_sight (game->tiles, hero->body.cell, cell) ||
         (event->kind == DUN_EVENT_STRIKES && event->value == hero->body.cell)))
      return TRUE;
  return game->visible[cell] || event->subject == DUN_HERO || is_waking (event);
}

static void
emit (const Dungeon *game, GkEvent event, const DunActor *actor)
{
  event.player = actor == &game->heroes[GK_FRIEND].body ? GK_FRIEND : GK_HOST;
  event.unseen_by = get_unseen_by (game, &event);
  if (is_witnessed (game, &event))
    g_array_append_val (game->events, event);
}

void
dun_emit (const Dungeon *game, DunEventKind kind, int cell, int subject, int value)
{
  if (game->events != NULL)
    emit (game, (GkEvent) { kind, dun_x (cell), dun_y (cell), value, subject },
          dun_actor_at (game, cell));
}

static gboolean
is_setback (DunEventKind kind, int value)
{
  return kind == DUN_EVENT_SAPPED || kind == DUN_EVENT_DRAGGED || kind == DUN_EVENT_KNOCKED ||
         kind == DUN_EVENT_CORRODED ||
         (kind == DUN_EVENT_AFFLICTED && value < DUN_FIRST_GOOD_CONDITION);
}

static void
tally_event (const Dungeon *game, DunEventKind kind, const DunActor *actor, int value)
{
  DunTally *tally = game->tally;

  if (actor->kind != DUN_HERO && tally->acting < 0 && kind != DUN_EVENT_NOTICED)
    tally->touched |= G_GUINT64_CONSTANT (1) << (actor - game->monsters);
  for (int player = 0; player < game->n_heroes; player++)
    {
      gboolean is_own = actor == &game->heroes[player].body;

      if (is_own && kind == DUN_EVENT_HEALED)
        tally->healing[player] += value;
      /* A theft is an event about the thief, and every hero loses the gold. */
      if (((is_own && is_setback (kind, value)) || kind == DUN_EVENT_STOLE) &&
          tally->n_setbacks < DUN_MAX_SETBACKS)
        tally->setbacks[tally->n_setbacks++] = (DunSetback) { player, tally->acting, kind, value };
    }
}

void
dun_emit_about (const Dungeon *game, DunEventKind kind, const DunActor *actor, int value)
{
  if (game->tally != NULL)
    tally_event (game, kind, actor, value);
  if (game->events != NULL)
    emit (game, (GkEvent) { kind, dun_x (actor->cell), dun_y (actor->cell), value, actor->kind },
          actor);
}

int
dun_count_active (const Dungeon *game)
{
  int count = 0;

  for (int i = 0; i < game->n_heroes; i++)
    count += dun_is_active (&game->heroes[i]);
  return count;
}

gboolean
dun_party_has (const Dungeon *game, DunTalent talent)
{
  for (int i = 0; i < game->n_heroes; i++)
    if (dun_has_talent (&game->heroes[i].body, talent) && dun_is_active (&game->heroes[i]))
      return TRUE;
  return FALSE;
}

DunActor *
dun_actor_at (const Dungeon *game, int cell)
{
  for (int i = 0; i < game->n_heroes; i++)
    if (game->heroes[i].body.cell == cell && dun_is_active (&game->heroes[i]))
      return (DunActor *) &game->heroes[i].body;
  for (int i = 0; i < game->n_monsters; i++)
    if (game->monsters[i].cell == cell && game->monsters[i].hp > 0)
      return (DunActor *) &game->monsters[i];
  return NULL;
}

DunLoot *
dun_loot_at (const Dungeon *game, int cell)
{
  for (int i = 0; i < game->n_loot; i++)
    if (game->loot[i].cell == cell)
      return (DunLoot *) &game->loot[i];
  return NULL;
}

DunHero *
dun_hero_of (const Dungeon *game, const DunActor *actor)
{
  for (int i = 0; i < game->n_heroes; i++)
    if (&game->heroes[i].body == actor)
      return (DunHero *) &game->heroes[i];
  return NULL;
}

DunActor *
dun_find_guardian (const Dungeon *game)
{
  for (int i = 0; i < game->n_monsters; i++)
    if (game->monsters[i].hp > 0 && dun_has (&game->monsters[i], DUN_GUARDS))
      return (DunActor *) &game->monsters[i];
  return NULL;
}

gboolean
dun_is_in_arena (const Dungeon *game, int cell)
{
  int x = dun_x (cell) - dun_x (game->arena), y = dun_y (cell) - dun_y (game->arena);

  return game->arena == 0 || (x >= 0 && x < DUN_ARENA_WIDTH && y >= 0 && y < DUN_ARENA_HEIGHT);
}

gboolean
dun_is_arena_entered (const Dungeon *game)
{
  for (int i = 0; i < game->n_heroes; i++)
    if (dun_is_active (&game->heroes[i]) && dun_is_in_arena (game, game->heroes[i].body.cell))
      return TRUE;
  return FALSE;
}

gboolean
dun_is_decoy (const Dungeon *game, int cell)
{
  for (int i = 0; i < game->n_heroes; i++)
    if (game->heroes[i].decoy_turns > 0 && game->heroes[i].decoy == cell)
      return TRUE;
  return FALSE;
}

gboolean
dun_is_free (const Dungeon *game, int cell)
{
  return !dun_tile_at (game, cell)->blocks && dun_actor_at (game, cell) == NULL &&
         !dun_is_decoy (game, cell);
}

static int
get_coop_hp_percent (const DunMonsterKind *kind)
{
  if ((kind->traits & DUN_BIT (GUARDS)) == 0)
    return COOP_HP_PERCENT;
  return kind->first_floor > 0 ? COOP_GUARDIAN_HP_PERCENT : COOP_LATER_FORM_HP_PERCENT;
}

void
dun_monster_refresh (const Dungeon *game, DunActor *monster)
{
  const DunMonsterKind *kind = dun_monster_kind (monster->kind);
  gboolean guards = (kind->traits & DUN_BIT (GUARDS)) != 0;
  DunPowers powers = { kind->attack, kind->defence, kind->hp, kind->traits };

  for (int i = 0; i < monster->stage; i++)
    powers.traits = (powers.traits | kind->stages[i].gains) & ~kind->stages[i].loses;
  if (game->made_for_two)
    powers.hp = powers.hp * get_coop_hp_percent (kind) / 100;
  if (dun_has_hardship (game, guards ? DUN_TOUGH_GUARDIANS : DUN_THICK_HIDES))
    powers.hp = powers.hp * HARDSHIP_HP_PERCENT / 100;
  monster->powers = powers;
  monster->hp = MIN (monster->hp, powers.hp);
}

DunActor *
dun_add_monster (Dungeon *game, int kind, int cell)
{
  DunActor *monster;

  g_return_val_if_fail (kind >= 0 && kind < dun_monsters.length, NULL);
  g_return_val_if_fail (dun_is_valid_cell (cell), NULL);

  if (game->n_monsters == DUN_MAX_MONSTERS)
    return NULL;
  monster = &game->monsters[game->n_monsters++];
  *monster = (DunActor) { kind, cell };
  dun_monster_refresh (game, monster);
  monster->hp = monster->powers.hp;
  return monster;
}

DunActor *
dun_add_minion (Dungeon *game, int kind, const DunActor *parent, int cell)
{
  DunActor *minion;

  for (GkDirection way = GK_UP; way <= GK_LEFT && cell == GK_NO_CELL; way++)
    if (dun_is_free (game, dun_beside (parent->cell, way)))
      cell = dun_beside (parent->cell, way);
  minion = cell != GK_NO_CELL ? dun_add_monster (game, kind, cell) : NULL;
  if (minion == NULL)
    return NULL;
  minion->is_minion = TRUE;
  minion->group = parent->group;
  minion->alert_turns = parent->alert_turns;
  /* A monster does not attack on the turn that it appears. */
  minion->resting = TRUE;
  dun_emit (game, DUN_EVENT_APPEARED, cell, kind, 0);
  return minion;
}

static gboolean
can_hold_loot (const Dungeon *game, int cell)
{
  const DunTileKind *tile = dun_tile_at (game, cell);

  return !tile->is_trap && !tile->is_gift && !tile->is_altar && game->tiles[cell] != DUN_CRACKS &&
         game->tiles[cell] != DUN_PORTCULLIS && game->tiles[cell] != DUN_PEDESTAL &&
         game->tiles[cell] != DUN_STAIRS && dun_loot_at (game, cell) == NULL;
}

int
dun_find_nearest (const Dungeon *game, int cell, gboolean (*fits) (const Dungeon *, int))
{
  g_return_val_if_fail (dun_is_valid_cell (cell), GK_NO_CELL);
  g_return_val_if_fail (fits != NULL, GK_NO_CELL);

  gint16 steps[DUN_N_CELLS];
  int fewest = GK_UNREACHABLE;
  int best = GK_NO_CELL;

  dun_measure_walk (game->tiles, cell, steps);
  for (int other = 0; other < DUN_N_CELLS; other++)
    if (steps[other] < fewest && fits (game, other))
      {
        best = other;
        fewest = steps[other];
      }
  return best;
}

DunLoot *
dun_add_loot (Dungeon *game, DunItem item, int cell)
{
  g_return_val_if_fail (dun_is_valid_cell (cell), NULL);

  int best = dun_find_nearest (game, cell, can_hold_loot);

  if (best == GK_NO_CELL || game->n_loot == DUN_MAX_LOOT)
    return NULL;
  game->loot[game->n_loot] = (DunLoot) { item, best };
  return &game->loot[game->n_loot++];
}

void
dun_remove_loot (Dungeon *game, DunLoot *loot)
{
  g_return_if_fail (loot >= game->loot && loot < game->loot + game->n_loot);

  *loot = game->loot[--game->n_loot];
}
