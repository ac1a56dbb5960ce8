#include "games/labyrinth/generate/trace.h"

#include "games/labyrinth/rules/enemy-ai.h"
#include "games/labyrinth/rules/step.h"

#define TRACK_LENGTH (LAB_MAX_MARGIN_TICKS + 1)

/* A hero and an enemy further apart than this can't reach the same place within the margin. */
#define NEAR_UNITS (6 * LAB_CELL_UNITS)

/* Where an enemy is recorded while it is harmless. */
#define FAR_AWAY ((LabPoint) { -2 * NEAR_UNITS, 0 })

#define GATE_MARGIN_TICKS (LAB_TICK_HZ / 4)

static void
record (LabTrack *track, int slot, LabPoint point)
{
  track->x[slot] = (gint16) point.x;
  track->y[slot] = (gint16) point.y;
}

static LabPoint
recall (const LabTrack *track, int slot, int ticks_ago)
{
  int then = slot >= ticks_ago ? slot - ticks_ago : slot - ticks_ago + TRACK_LENGTH;

  return (LabPoint) { track->x[then], track->y[then] };
}

static LabPoint
locate_harm (const LabWorld *world, const LabMaze *maze, int index)
{
  return lab_enemy_is_harmful (world, maze, index)
           ? lab_mover_get_position (&world->enemies[index].mover)
           : FAR_AWAY;
}

void
lab_trace_init (LabTrace *self, const LabWorld *world, const LabMaze *maze)
{
  self->world = *world;
  for (int slot = 0; slot < TRACK_LENGTH; slot++)
    {
      record (&self->hero, slot, lab_mover_get_position (&world->hero));
      for (int i = 0; i < maze->n_enemies; i++)
        record (&self->enemies[i], slot, locate_harm (world, maze, i));
    }
}

gsize
lab_trace_get_size (const LabMaze *maze)
{
  return G_STRUCT_OFFSET (LabTrace, enemies) + maze->n_enemies * sizeof (LabTrack);
}

gboolean
lab_trace_can_move (const LabTrace *self, const LabMaze *maze, GkDirection move, int margin)
{
  const LabWorld *world = &self->world;
  int cell = lab_neighbour (world->hero.cell, move);

  /* A level's clock starts with the first step, so it can't begin with a wait. */
  if (move == GK_NOWHERE)
    return world->tick > 0;
  return lab_world_lets_pass (world, maze, world->hero.cell, move) &&
         (maze->tiles[cell] != LAB_GATE || lab_world_is_gate_broken (world, maze, cell) ||
          lab_world_get_gate_phase (world, cell) <
            LAB_GATE_OPEN_TICKS - MIN (margin, GATE_MARGIN_TICKS));
}

static gboolean
touches_track (LabPoint point, const LabTrack *track, int slot, int margin)
{
  for (int ticks_ago = 0; ticks_ago <= margin; ticks_ago++)
    if (lab_point_distance (point, recall (track, slot, ticks_ago)) < LAB_TOUCH_UNITS)
      return TRUE;
  return FALSE;
}

/* Records the current positions, and returns what has come within @margin. */
static int
record_tick (LabTrace *self, const LabMaze *maze, int margin)
{
  const LabWorld *world = &self->world;
  int slot = world->tick % TRACK_LENGTH;
  LabPoint hero = lab_mover_get_position (&world->hero), oldest;

  record (&self->hero, slot, hero);
  /* Just after a teleport, the track is far from the hero. */
  oldest = recall (&self->hero, slot, margin);
  for (int i = 0; i < maze->n_enemies; i++)
    {
      LabPoint enemy = locate_harm (world, maze, i);

      record (&self->enemies[i], slot, enemy);
      if (lab_point_distance (hero, enemy) > NEAR_UNITS &&
          lab_point_distance (oldest, enemy) > NEAR_UNITS)
        continue;
      if (touches_track (hero, &self->enemies[i], slot, margin) ||
          touches_track (enemy, &self->hero, slot, margin) ||
          lab_enemy_trail_touches (&world->enemies[i], LAB_TRAIL_CELLS - (margin == 0), hero))
        return i;
    }
  return world->safe_ticks == LAB_SAFE_TICKS ||
             lab_world_get_ticks_to_gloom (world, maze,
                                           lab_mover_get_nearest_cell (&world->hero)) <= margin
           ? LAB_GLOOM
           : LAB_NOTHING;
}

int
lab_trace_play_move (LabTrace *self, const LabMaze *maze, GkDirection move, int margin)
{
  int harm = LAB_NOTHING;

  g_return_val_if_fail (margin >= 0 && margin <= LAB_MAX_MARGIN_TICKS, LAB_NOTHING);

  for (int tick = 0; tick < LAB_HERO_TICKS_PER_CELL && harm == LAB_NOTHING; tick++)
    {
      lab_world_step (&self->world, maze, &(GkInput) { .pressed = tick == 0 ? move : GK_NOWHERE },
                      NULL);
      harm = record_tick (self, maze, margin);
    }
  return harm;
}

int
lab_trace_finish_step (LabTrace *self, const LabMaze *maze, GkDirection pressed, int margin)
{
  int harm = LAB_NOTHING;

  g_return_val_if_fail (margin >= 0 && margin <= LAB_MAX_MARGIN_TICKS, LAB_NOTHING);

  for (; self->world.hero.duration > 0 && harm == LAB_NOTHING; pressed = GK_NOWHERE)
    {
      lab_world_step (&self->world, maze, &(GkInput) { .pressed = pressed }, NULL);
      harm = record_tick (self, maze, margin);
    }
  return harm;
}
