/* Text descriptions of the floor, for a player who can't see the map or prefers a list. The caller
 * frees what these return. */
#pragma once

#include "games/dungeon/view/outlook.h"
#include "games/dungeon/view/viewpoint.h"

/* An array of int: first the cells of the monsters and friend that are shown, then other known
 * cells to visit or avoid. Each group is sorted nearest first. */
GArray *dun_list_notable_cells (const DunViewpoint *view);

/* The monsters that are seen, heard or sensed, nearest first. The array owns none of them. */
GPtrArray *dun_list_perceived_monsters (const DunViewpoint *view);

/* The name of @monster, and how it is known if not by sight, such as "Goblin (heard)". */
char *dun_name_monster (const Dungeon *game, const DunActor *monster);

/* The name of what is on @cell, and its picture. */
char *dun_name_cell (const DunViewpoint *view, int cell);
GkSprite dun_get_cell_sprite (const DunViewpoint *view, int cell);

/* Who is where and what they do if the hero stays, such as "Goblin: 1 right; strikes". */
char *
dun_describe_actor (const DunViewpoint *view, const DunOutlook *outlook, const DunActor *actor);

/* What is on @cell and where that is, such as "Goblin: 3 right, 1 up". */
char *dun_describe_cell (const DunViewpoint *view, int cell);

/* The same for the stairs, if they are on @cell under someone or something. Otherwise NULL. */
char *dun_describe_covered_stairs (const DunViewpoint *view, int cell);

/* What matters for the next step: the cost of staying, the nearest monsters and their intents, and
 * the open directions with their costs. */
char *dun_describe_surroundings (const DunViewpoint *view, const DunOutlook *outlook);

/* The hero's health, strength, abilities, gear, boons and pack, with key names in braces. */
char *dun_describe_hero (const DunViewpoint *view);
