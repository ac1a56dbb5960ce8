#include "games/dungeon/view/paint/sheets.h"

#include "games/dungeon/rules/threats.h"
#include "games/dungeon/view/paint/look.h"

/* Frames of the sheet of moods. */
enum
{
  ASLEEP,
  PEACEFUL,
  HUNTING,
};

/* What the worker needs to know of a floor. */
typedef struct
{
  const GkEntry *characters[DUN_MAX_HEROES];
  int n_monsters;
  int kinds[DUN_MAX_MONSTERS];
} Subject;

static const char *
get_zone_file (int floor, const char *name)
{
  char path[64];

  g_snprintf (path, sizeof path, "dungeon/zones/%s/%s", dun_zone_of_floor (floor)->entry.id, name);
  return g_intern_string (path);
}

GkSprite
dun_get_prop (int floor, int frame)
{
  return (GkSprite) { get_zone_file (floor, "props"), frame };
}

GkSprite
dun_get_furniture (int floor, int frame)
{
  return (GkSprite) { get_zone_file (floor, "furniture"), frame };
}

GkSprite
dun_get_inlay (int floor, int frame)
{
  return (GkSprite) { get_zone_file (floor, "inlays"), frame };
}

GkSprite
dun_get_detail (int frame)
{
  return (GkSprite) { "dungeon/details", frame };
}

GkSprite
dun_get_tile_sprite (int floor, int cell, DunTile tile)
{
  const int n_statues = DUN_PROP_DOOR - DUN_PROP_STATUE;

  if (tile == DUN_STATUE)
    return dun_get_prop (floor, DUN_PROP_STATUE + dun_cell_get_variant (floor, cell) % n_statues);
  if (tile == DUN_DOOR || tile == DUN_OPEN_DOOR)
    return dun_get_prop (floor, DUN_PROP_DOOR + (tile == DUN_OPEN_DOOR));
  return dun_tiles[tile].entry.sprite;
}

GkEntry
dun_get_tile_entry (const Dungeon *game, int cell)
{
  GkEntry entry = dun_tiles[game->known[cell]].entry;

  entry.sprite = dun_get_tile_sprite (game->floor, cell, game->known[cell]);
  return entry;
}

const char *
dun_get_hero_sheet (const GkEntry *character)
{
  char path[64];

  g_snprintf (path, sizeof path, "dungeon/heroes/%s", character->id);
  return g_intern_string (path);
}

GkSprite
dun_get_monster_sprite (const DunActor *monster, gboolean is_striking)
{
  return (GkSprite) { dun_monster_kind (monster->kind)->entry.sprite.sheet,
                      2 * monster->stage + is_striking };
}

double
dun_get_monster_size (int kind)
{
  return dun_monster_kind (kind)->traits & DUN_BIT (GUARDS) ? DUN_GUARDIAN_SIZE : DUN_FIGURE_SIZE;
}

GkSprite
dun_get_deed_sprite (DunDeed deed)
{
  static const int frames[DUN_N_DEEDS] = {
    [DUN_DEED_STRIKE] = 0, [DUN_DEED_SHOOT] = 1, [DUN_DEED_SMASH] = 2,  [DUN_DEED_WIND_UP] = 3,
    [DUN_DEED_MOVE] = 4,   [DUN_DEED_FLEE] = 5,  [DUN_DEED_REST] = 6,   [DUN_DEED_HEAL] = 7,
    [DUN_DEED_SUMMON] = 8, [DUN_DEED_PULL] = 9,  [DUN_DEED_GUARD] = 10, [DUN_DEED_NOTICE] = 11,
    [DUN_DEED_LEAP] = 12,
  };

  return (GkSprite) { deed != DUN_DEED_NONE ? "dungeon/intents" : NULL, frames[deed] };
}

GkSprite
dun_get_death_sprite (void)
{
  return (GkSprite) { "dungeon/intents", 13 };
}

GkSprite
dun_get_intent_sprite (DunIntent intent)
{
  return intent.dies && intent.damage == 0 ? dun_get_death_sprite ()
                                           : dun_get_deed_sprite (intent.deed);
}

GkSprite
dun_get_mood_sprite (const DunActor *monster)
{
  if (monster->is_dormant)
    return (GkSprite) { "dungeon/moods", ASLEEP };
  if (monster->alert_turns > 0)
    return (GkSprite) { "dungeon/moods", HUNTING };
  return (GkSprite) { dun_is_hostile (monster) ? NULL : "dungeon/moods", PEACEFUL };
}

/* With its servants and its later forms. */
static void
preload_monster (GkBackground *background, int index)
{
  while (index >= 0)
    {
      const DunMonsterKind *kind = dun_monster_kind (index);
      int servant = kind->servant != NULL ? gk_content_find (&dun_monsters, kind->servant) : index;

      gk_background_preload (background, kind->entry.sprite.sheet, dun_get_monster_size (index));
      gk_background_preload (background, dun_monster_kind (servant)->entry.sprite.sheet,
                             dun_get_monster_size (servant));
      index = kind->next_form != NULL ? gk_content_find (&dun_monsters, kind->next_form) : -1;
    }
}

static gpointer
start (GkBackground *background, gconstpointer data)
{
  static const char *const badges[] = { "dungeon/intents", "dungeon/conditions", "dungeon/moods" };
  const Subject *subject = data;
  int floor = background->plan.place;

  gk_background_preload (background, "dungeon/terrain", DUN_CELL_SIZE);
  gk_background_preload (background, "dungeon/details", DUN_CELL_SIZE);
  gk_background_preload (background, dun_get_prop (floor, 0).sheet, DUN_CELL_SIZE);
  gk_background_preload (background, dun_get_furniture (floor, 0).sheet, DUN_FURNITURE_SIZE);
  gk_background_preload (background, dun_get_inlay (floor, 0).sheet, DUN_INLAY_SIZE);
  for (gsize i = 0; i < G_N_ELEMENTS (badges); i++)
    gk_background_preload (background, badges[i], DUN_BADGE_SIZE);
  for (int i = 0; i < dun_items.length; i++)
    gk_background_preload (background, dun_item_kind (i)->entry.sprite.sheet, DUN_ITEM_SIZE);
  for (int i = 0; i < DUN_MAX_HEROES; i++)
    if (subject->characters[i] != NULL)
      gk_background_preload (background, dun_get_hero_sheet (subject->characters[i]),
                             DUN_FIGURE_SIZE);
  for (int i = 0; i < subject->n_monsters; i++)
    preload_monster (background, subject->kinds[i]);
  return g_memdup2 (&floor, sizeof floor);
}

static void
paint_texture (gpointer floor, GkPainter *painter)
{
  int texture = painter->view.x / painter->view.width;
  g_autoptr (GkSvg) svg = gk_svg_load (
    texture == DUN_BEDROCK_TEXTURE
      ? "dungeon/bedrock"
      : get_zone_file (*(int *) floor, texture == DUN_FLOOR_TEXTURE ? "floor" : "top"));

  gk_svg_paint (svg, painter->cr, painter->view.width, painter->view.height);
}

void
dun_sheets_request (GkBackgroundCache *cache, const DunViewpoint *view, int unit)
{
  static const GkBackgroundRenderer renderer = { start, paint_texture, g_free };
  int side = DUN_TEXTURE_CELLS * unit;
  cairo_rectangle_int_t all = { 0, 0, DUN_N_TEXTURES * side, side };
  Subject subject = { { view->character, view->friend_character }, view->game->n_monsters };

  for (int i = 0; i < subject.n_monsters; i++)
    subject.kinds[i] = view->game->monsters[i].kind;
  gk_background_cache_request (
    cache, &(GkBackgroundRequest) { { view->game->floor, unit, FALSE, { all, side, side } },
                                    &renderer,
                                    &subject,
                                    sizeof subject,
                                    all,
                                    all });
}
