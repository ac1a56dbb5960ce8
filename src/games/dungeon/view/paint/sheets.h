/* Dungeon's sprite sheets: their frames, their sizes on the map, and rendering them in advance. */
#pragma once

#include "games/dungeon/view/outlook.h"
#include "games/dungeon/view/viewpoint.h"
#include "view/gk-background-cache.h"

/* Sizes, in cells. A frame has a margin round its drawing, so one of DUN_CELL_SIZE fills a cell. */
#define DUN_CELL_SIZE (72.0 / 64)
#define DUN_FURNITURE_SIZE (2 * DUN_CELL_SIZE)
#define DUN_INLAY_SIZE (3 * DUN_CELL_SIZE)
#define DUN_FIGURE_SIZE 1.22
#define DUN_GUARDIAN_SIZE 2.3
#define DUN_ITEM_SIZE 0.78
#define DUN_BADGE_SIZE 0.44

/* A zone's textures repeat after this many cells. */
#define DUN_TEXTURE_CELLS 8

/* The tiles of Dungeon's GkBackground. */
enum
{
  DUN_FLOOR_TEXTURE,
  DUN_WALL_TEXTURE,
  DUN_BEDROCK_TEXTURE, /* all but black, for what is unknown */
  DUN_N_TEXTURES,
};

/* Frames of a zone's props. Where the next number is skipped, the frames between are variants. */
enum
{
  DUN_PROP_FACE = 0,
  DUN_PROP_FANCY_FACE = 2,
  DUN_PROP_LAMP = 4,
  DUN_PROP_FLAME,
  DUN_PROP_STATUE = 8,
  DUN_PROP_DOOR = 11, /* and then the open one */
  DUN_PROP_SIDE_DOOR = 13,
  DUN_PROP_ON_WALL = 15,
  DUN_PROP_ON_FLOOR = 18,
  DUN_PROP_CORNER_LIGHT = 24,
  DUN_PROP_CORNER_CLUTTER,
  DUN_N_PROPS = 27,
};

/* The frames of a zone's other sheets. */
#define DUN_N_FURNITURE 3
#define DUN_N_INLAYS 2

/* Frames of the sheet of details, numbered in the same way. Those of dun_mishaps follow. */
enum
{
  DUN_DETAIL_FIRE = 0,
  DUN_DETAIL_GRASS = 3,
  DUN_DETAIL_TUFTS = 6,
  DUN_DETAIL_RIPPLES = 8,
  DUN_DETAIL_LILY = 10,
  DUN_DETAIL_CRUST,
  DUN_DETAIL_BRIDGE = 13, /* and then the one that runs up and down */
  DUN_DETAIL_DECOY = 15,
  DUN_DETAIL_BONES,
  DUN_DETAIL_ARROW,
  DUN_DETAIL_STONE,
  DUN_DETAIL_BOLT,
};

GkSprite dun_get_prop (int floor, int frame);
GkSprite dun_get_furniture (int floor, int frame);
GkSprite dun_get_inlay (int floor, int frame);
GkSprite dun_get_detail (int frame);

/* The picture of @tile on @cell. Statues and doors are those of the zone. */
GkSprite dun_get_tile_sprite (int floor, int cell, DunTile tile);

/* The entry of what is known to be on @cell, with that picture. */
GkEntry dun_get_tile_entry (const Dungeon *game, int cell);

/* The frames are in the order of DunPose. */
const char *dun_get_hero_sheet (const GkEntry *character);

/* A monster as it stands or strikes. A guardian has two frames for each stage. */
GkSprite dun_get_monster_sprite (const DunActor *monster, gboolean is_striking);
double dun_get_monster_size (int kind);

/* The icon for what a monster does with its turn. */
GkSprite dun_get_deed_sprite (DunDeed deed);
GkSprite dun_get_death_sprite (void);

/* One of those two. It has no sheet if there is nothing to show. */
GkSprite dun_get_intent_sprite (DunIntent intent);

/* The badge of a monster that is asleep, peaceful or hunting. For any other it has no sheet. */
GkSprite dun_get_mood_sprite (const DunActor *monster);

/* Asks @cache for the sprites of the current floor, and for the zone's textures as its tiles. The
 * background's place is the floor. */
void dun_sheets_request (GkBackgroundCache *cache, const DunViewpoint *view, int unit);
