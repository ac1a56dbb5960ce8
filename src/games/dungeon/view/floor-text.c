#include "games/dungeon/view/floor-text.h"

#include "games/dungeon/rules/route.h"
#include "games/dungeon/rules/sight.h"
#include "games/dungeon/rules/strength.h"
#include "games/dungeon/rules/trade.h"
#include "games/dungeon/view/outcome-text.h"
#include "games/dungeon/view/paint/sheets.h"
#include "games/dungeon/view/texts.h"

#include <glib/gi18n.h>

/* Hearing more monsters on every turn would take longer than opening the list. */
#define MAX_MONSTERS_ANNOUNCED 3

static const char *const way_names[] = { [GK_UP] = N_ ("up"),
                                         [GK_RIGHT] = N_ ("right"),
                                         [GK_DOWN] = N_ ("down"),
                                         [GK_LEFT] = N_ ("left") };

static const DunActor *
find_shown (const DunViewpoint *view, int cell)
{
  const DunActor *actor = dun_actor_at (view->game, cell);

  return actor != NULL && actor != &view->hero->body && dun_is_shown (view->game, actor) ? actor
                                                                                         : NULL;
}

static gboolean
is_flagged (const DunViewpoint *view, int cell)
{
  return view->friend != NULL && (view->friend->flag == cell || view->hero->flag == cell);
}

static gboolean
is_notable (const Dungeon *game, int cell)
{
  const DunTileKind *tile = &dun_tiles[game->known[cell]];
  const DunLoot *loot = dun_loot_at (game, cell);

  return (loot != NULL && loot->seen) || tile->is_gift || tile->is_altar ||
         game->known[cell] == DUN_STAIRS || game->known[cell] == DUN_GATE ||
         game->known[cell] == DUN_RUNE || dun_find_bones (game, cell) != NULL ||
         (game->visible[cell] &&
          (tile->is_trap || game->known[cell] == DUN_KEG || game->known[cell] == DUN_BRAZIER ||
           game->known[cell] == DUN_DOOR || game->fire[cell] > 0));
}

GArray *
dun_list_notable_cells (const DunViewpoint *view)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (int));
  guint n_actors = 0;

  for (int distance = 0; distance < DUN_WIDTH + DUN_HEIGHT; distance++)
    for (int cell = 0; cell < DUN_N_CELLS; cell++)
      if (dun_distance (view->hero->body.cell, cell) != distance)
        continue;
      else if (find_shown (view, cell) != NULL)
        g_array_insert_val (cells, n_actors++, cell);
      else if (is_notable (view->game, cell) || is_flagged (view, cell))
        g_array_append_val (cells, cell);
  return cells;
}

static int
compare_nearness (gconstpointer a, gconstpointer b, gpointer hero)
{
  int from = ((const DunHero *) hero)->body.cell;

  return dun_distance (from, (*(const DunActor *const *) a)->cell) -
         dun_distance (from, (*(const DunActor *const *) b)->cell);
}

GPtrArray *
dun_list_perceived_monsters (const DunViewpoint *view)
{
  GPtrArray *monsters = g_ptr_array_new ();

  for (int i = 0; i < view->game->n_monsters; i++)
    if (dun_perceive (view->game, &view->game->monsters[i]) >= DUN_SENSED)
      g_ptr_array_add (monsters, (gpointer) &view->game->monsters[i]);
  g_ptr_array_sort_with_data (monsters, compare_nearness, (gpointer) view->hero);
  return monsters;
}

static char *
describe_offset (int from, int to)
{
  int dx = dun_x (to) - dun_x (from), dy = dun_y (to) - dun_y (from);
  GString *text = g_string_new (from == to ? _ ("here") : NULL);

  if (dx != 0)
    /* Translators: a number of cells, and a direction such as "left". */
    dun_text_add (text, ", ", _ ("%d %s"), ABS (dx), _ (way_names[dx > 0 ? GK_RIGHT : GK_LEFT]));
  if (dy != 0)
    dun_text_add (text, ", ", _ ("%d %s"), ABS (dy), _ (way_names[dy > 0 ? GK_DOWN : GK_UP]));
  return g_string_free (text, FALSE);
}

char *
dun_name_monster (const Dungeon *game, const DunActor *monster)
{
  const char *name = _ (dun_monster_kind (monster->kind)->entry.name);

  switch (dun_perceive (game, monster))
    {
    case DUN_REMEMBERED:
      /* Translators: here and below, %s is a monster that is out of sight. */
      return g_strdup_printf (_ ("%s (remembered)"), name);
    case DUN_SENSED:
      return g_strdup_printf (_ ("%s (sensed)"), name);
    case DUN_HEARD:
      return g_strdup_printf (_ ("%s (heard)"), name);
    default:
      return g_strdup (name);
    }
}

static char *
name_loot (const DunViewpoint *view, const DunLoot *loot)
{
  g_autofree char *name = dun_name_item (&loot->item);

  /* Translators: an item, and its price. */
  return loot->price > 0 ? g_strdup_printf (_ ("%s (%d gold)"), name,
                                            dun_get_price (view->game, view->hero, loot))
                         : g_steal_pointer (&name);
}

/* Returns the name of what is uppermost on @cell, leaving out the player's hero, and sets @sprite.
 */
static char *
identify (const DunViewpoint *view, int cell, GkSprite *sprite)
{
  const Dungeon *game = view->game;
  const DunActor *actor = find_shown (view, cell), *bones = dun_find_bones (game, cell);
  const DunLoot *loot = dun_loot_at (game, cell);
  GkEntry tile = dun_get_tile_entry (game, cell);
  const GkEntry *entry = &tile;
  char *name = NULL;

  if (actor != NULL && actor->kind == DUN_HERO)
    {
      entry = view->friend_character;
      name = g_strdup (view->friend_name);
    }
  else if (actor != NULL)
    {
      entry = &dun_monster_kind (actor->kind)->entry;
      name = dun_name_monster (game, actor);
    }
  else if (bones != NULL)
    {
      entry = &dun_monster_kind (bones->kind)->entry;
      name = g_strdup (_ ("Stirring bones"));
    }
  else if (dun_is_decoy (game, cell))
    entry = &dun_ability (DUN_DECOY)->entry;
  else if (loot != NULL && loot->seen)
    {
      entry = &dun_item_kind (loot->item.kind)->entry;
      name = name_loot (view, loot);
    }
  else if (game->visible[cell] && game->fire[cell] > 0)
    {
      entry = gk_content_get (&dun_conditions, DUN_BURNING);
      name = g_strdup (_ ("Fire"));
    }
  *sprite = entry->sprite;
  return name != NULL ? name : g_strdup (_ (entry->name));
}

char *
dun_name_cell (const DunViewpoint *view, int cell)
{
  g_return_val_if_fail (dun_is_valid_cell (cell), NULL);

  return identify (view, cell, &(GkSprite) { 0 });
}

GkSprite
dun_get_cell_sprite (const DunViewpoint *view, int cell)
{
  GkSprite sprite;

  g_free (identify (view, cell, &sprite));
  return sprite;
}

char *
dun_describe_cell (const DunViewpoint *view, int cell)
{
  g_return_val_if_fail (dun_is_valid_cell (cell), NULL);

  g_autofree char *name = dun_name_cell (view, cell);
  g_autofree char *offset = describe_offset (view->hero->body.cell, cell);

  /* Translators: a thing, and the way to it. */
  return g_strdup_printf (is_flagged (view, cell) ? _ ("%s (flagged): %s") : _ ("%s: %s"), name,
                          offset);
}

char *
dun_describe_covered_stairs (const DunViewpoint *view, int cell)
{
  g_return_val_if_fail (dun_is_valid_cell (cell), NULL);

  const char *stairs = _ (dun_tiles[DUN_STAIRS].entry.name);
  g_autofree char *uppermost = dun_name_cell (view, cell);
  g_autofree char *offset = describe_offset (view->hero->body.cell, cell);

  return view->game->known[cell] == DUN_STAIRS && !g_str_equal (uppermost, stairs)
           ? g_strdup_printf (_ ("%s: %s"), stairs, offset)
           : NULL;
}

static void
add_cell (GString *text, const DunViewpoint *view, int cell)
{
  g_autofree char *line = dun_describe_cell (view, cell);

  dun_text_add (text, " ", "%s.", line);
}

char *
dun_describe_actor (const DunViewpoint *view, const DunOutlook *outlook, const DunActor *actor)
{
  g_autofree char *line = dun_describe_cell (view, actor->cell);
  g_autofree char *intent =
    actor->kind != DUN_HERO ? dun_describe_intent (view, outlook->staying, actor) : NULL;

  return g_strjoin ("; ", line, intent, NULL);
}

static void
add_actor (GString *text,
           const DunViewpoint *view,
           const DunOutlook *outlook,
           const DunActor *actor)
{
  g_autofree char *line = dun_describe_actor (view, outlook, actor);

  dun_text_add (text, " ", "%s.", line);
}

static void
add_ways (GString *text, const DunViewpoint *view, const DunOutlook *outlook)
{
  const Dungeon *game = view->game;
  const DunHero *hero = view->hero;
  g_autoptr (GString) open = g_string_new (NULL);

  for (GkDirection way = GK_UP; way <= GK_LEFT; way++)
    {
      int cell = dun_beside (hero->body.cell, way);
      int cost = dun_preview_get_damage (outlook->steps[way]);

      if (!dun_is_free (game, cell))
        continue;
      if (dun_is_hazard (game, &hero->body, cell))
        add_cell (text, view, cell);
      if (cost > 0)
        /* Translators: a direction, and the hit points that a step there would cost. */
        dun_text_add (text, " ", _ ("Going %s costs %d."), _ (way_names[way]), cost);
      else if (!dun_is_hazard (game, &hero->body, cell))
        dun_text_add (open, ", ", "%s", _ (way_names[way]));
    }
  if (open->len > 0)
    /* Translators: the directions that the hero can safely step in. */
    dun_text_add (text, " ", _ ("Open: %s."), open->str);
}

char *
dun_describe_surroundings (const DunViewpoint *view, const DunOutlook *outlook)
{
  const Dungeon *game = view->game;
  g_autoptr (GArray) cells = dun_list_notable_cells (view);
  GString *text = g_string_new (NULL);
  int here = view->hero->body.cell;

  if (dun_outlook_does_bracing_help (outlook))
    dun_text_add (text, " ", _ ("Staying costs %d, or %d if you wait and brace."),
                  dun_preview_get_damage (outlook->staying),
                  dun_preview_get_damage (outlook->bracing));
  else if (dun_preview_get_damage (outlook->staying) > 0)
    dun_text_add (text, " ", _ ("Staying costs %d."), dun_preview_get_damage (outlook->staying));
  if (outlook->dangers[here].kind == DUN_MARKED)
    dun_text_add (text, " ", "%s", _ ("You stand on a marked cell!"));
  for (guint i = 0, count = 0; i < cells->len && count < MAX_MONSTERS_ANNOUNCED; i++)
    {
      const DunActor *actor = find_shown (view, g_array_index (cells, int, i));

      if (actor == NULL || dun_perceive (game, actor) == DUN_REMEMBERED)
        continue;
      add_actor (text, view, outlook, actor);
      count++;
    }
  if (is_notable (game, here) || game->tiles[here] == DUN_WATER)
    add_cell (text, view, here);
  add_ways (text, view, outlook);
  return g_string_free (text, FALSE);
}

static void
add_item (GString *text, const char *key, const DunItem *item)
{
  g_autofree char *name = item->count > 0 ? dun_name_item (item) : NULL;

  if (name != NULL)
    dun_text_add (text, " ", "%s%s.", key, name);
}

char *
dun_describe_hero (const DunViewpoint *view)
{
  const Dungeon *game = view->game;
  const DunHero *hero = view->hero;
  const DunActor *body = &hero->body;
  g_autofree char *state = dun_describe_state (game, body, FALSE);
  GString *text = g_string_new (NULL);

  dun_text_add (text, " ", _ ("Floor %d. %d of %d hit points, %d attack, %d defence."), game->floor,
                body->hp, body->powers.hp, dun_get_attack (game, body),
                dun_get_defence (game, body));
  if (state != NULL)
    dun_text_add (text, " ", "%s.", state);
  if (view->friend != NULL && !view->friend->away)
    dun_text_add (text, " ", _ ("%s has %d of %d hit points."), view->friend_name,
                  view->friend->body.hp, view->friend->body.powers.hp);
  for (int slot = 0; slot < DUN_ABILITIES_PER_KIT; slot++)
    {
      g_autofree char *charges = dun_describe_charges (hero, slot);

      dun_text_add (text, " ", "{ability_%d}: %s.", slot + 1, charges);
    }
  dun_text_add (text, " ", _ ("Gold: %d. Keys: %d."), hero->gold, game->keys);
  for (int boon = 0; boon < DUN_N_BOONS; boon++)
    if (hero->boons[boon] > 0)
      dun_text_add (text, " ", "%s.", _ (dun_boon (boon)->entry.name));
  for (int slot = 0; slot < DUN_N_WORN; slot++)
    add_item (text, "", &hero->worn[slot]);
  for (int slot = 0; slot < DUN_PACK_SLOTS; slot++)
    {
      g_autofree char *key = g_strdup_printf ("{item_%d}: ", slot + 1);

      add_item (text, key, &hero->pack[slot]);
    }
  return g_string_free (text, FALSE);
}
