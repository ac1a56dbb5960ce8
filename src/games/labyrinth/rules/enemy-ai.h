/* The states that an enemy goes through, and what it senses. An enemy is named by its index, and
 * @events may be NULL. */
#pragma once

#include "games/labyrinth/rules/enemies.h"

/* Puts an enemy on its home cell, facing along its patrol. */
void lab_enemy_init (LabWorld *world, const LabMaze *maze, int index);

/* Runs one tick. */
void lab_enemy_step (LabWorld *world, const LabMaze *maze, int index, GArray *events);

/* Ends the hunt of an enemy that has hit the hero, so that one mistake costs only one hit. A charge
 * is not stopped, unless it is a keeper's. */
void lab_enemy_end_hunt (LabWorld *world, const LabMaze *maze, int index);

/* These do nothing to an enemy that the moonstone or the alarm has no hold on. */
void lab_enemy_frighten (LabWorld *world, const LabMaze *maze, int index);
void lab_enemy_wake (LabWorld *world, const LabMaze *maze, int index);

/* Takes a fleeing enemy out of the maze: for a while, or a thief for good. */
void lab_enemy_catch (LabWorld *world, const LabMaze *maze, int index);

gboolean lab_enemy_is_present (const LabEnemy *enemy);
gboolean lab_enemy_is_harmful (const LabWorld *world, const LabMaze *maze, int index);
gboolean lab_enemy_is_asleep (const LabWorld *world, const LabMaze *maze, int index);

/* Whether @point touches one of the latest @n_cells of @enemy's trail. */
gboolean lab_enemy_trail_touches (const LabEnemy *enemy, int n_cells, LabPoint point);

/* Whether the enemy, from its nearest cell, would come after a hero on @cell, or a noise there. */
gboolean lab_enemy_would_notice (const LabWorld *world, const LabMaze *maze, int index, int cell);
gboolean lab_enemy_would_hear (const LabWorld *world, const LabMaze *maze, int index, int cell);
