#include "games/labyrinth/view/sounds.h"

#include "games/labyrinth/rules/enemies.h"
#include "games/labyrinth/view/actors.h"
#include "games/labyrinth/view/sound-tables.h"

/* A kind that never warns calls out when it comes this near. */
#define CALL_CELLS 3
#define CALL_GAP_MS 3000
#define CALL_GAIN 0.6F
/* The cry of an enemy that is caught, and of a keeper in a trap, in semitones from its alert. */
#define CAUGHT_DETUNE 7
#define TRICKED_DETUNE (-4)
#define GATE_CELLS 5
#define RATTLE_TICKS 30
#define GLOOM_TICKS 75
#define GLOOM_GAP_MS 1500

/* The level as it was last heard. */
typedef struct
{
  int level;
  LabWorld world;
} Memory;

static GkCue
place (const Labyrinth *game, const GkSound *sound, LabPoint where)
{
  LabPoint hero = lab_mover_get_position (&game->world.hero);

  return gk_cue_at (sound, (double) (where.x - hero.x) / LAB_CELL_UNITS,
                    (double) (where.y - hero.y) / LAB_CELL_UNITS);
}

static void
play_at_hero (GkListener *listener, const GkSound *sound)
{
  gk_listener_play (listener, (GkCue) { sound, .gain = 1 });
}

static const GkSound *
find_for_theme (const Labyrinth *game, const GkSoundRow *table)
{
  return gk_sound_find (table, lab_level_get_theme (game->maze->level)->entry.id);
}

static const GkSound *
find_alert (int kind)
{
  return gk_sound_find (lab_enemy_sounds, lab_enemy_kind (kind)->entry.id);
}

static void
play_pickup (GkListener *listener, LabItem item)
{
  GkCue cue = { lab_find_pickup_sound (item), .gain = 1 };

  if (item < LAB_ITEM_CHEST)
    gk_listener_play_pickup (listener, cue);
  else
    gk_listener_play (listener, cue);
}

static void
play_cry (GkListener *listener, const GkEvent *event, GkCue cue, float detune)
{
  cue.sound = find_alert (event->value);
  cue.gain *= CALL_GAIN;
  cue.detune = detune;
  cue.is_harmless = TRUE;
  gk_listener_play (listener, cue);
}

static void
hear_event (GkListener *listener, const GkState *state, const GkEvent *event)
{
  const Labyrinth *game = state;
  GkCue cue = place (game, lab_event_sounds[event->kind], (LabPoint) { event->x, event->y });

  /* These are news however far away the door or the other teleporter is. */
  if (event->kind == LAB_EVENT_UNLOCKED || event->kind == LAB_EVENT_TELEPORTED)
    cue.gain = 1;
  gk_listener_play (listener, cue);

  if (event->kind == LAB_EVENT_PICKUP)
    play_pickup (listener, event->value);
  else if (event->kind == LAB_EVENT_CAUGHT)
    play_cry (listener, event, cue, CAUGHT_DETUNE);
  else if (event->kind == LAB_EVENT_TRICKED)
    play_cry (listener, event, cue, TRICKED_DETUNE);
  else if (event->kind == LAB_EVENT_NOISE && game->maze->tiles[game->world.noise.cell] == LAB_NOISY)
    play_at_hero (listener, find_for_theme (game, lab_noisy_floor_sounds));
}

static gboolean
is_alert (const LabWorld *world, int index, const LabEnemyKind *kind)
{
  const LabEnemy *enemy = &world->enemies[index];

  if (kind->warning_ticks > 0)
    return enemy->state == LAB_WARNING;
  return (enemy->state == LAB_CALM || enemy->state == LAB_TURNING) &&
         lab_cell_distance (enemy->mover.cell, world->hero.cell) <= CALL_CELLS;
}

static void
hear_enemy (GkListener *listener, const Labyrinth *game, const LabWorld *before, int index)
{
  int kind_index = game->maze->placements[index].kind;
  const LabEnemyKind *kind = lab_enemy_kind (kind_index);
  GkCue cue;

  if (!is_alert (&game->world, index, kind) || is_alert (before, index, kind))
    return;
  cue = place (game, find_alert (kind_index),
               lab_mover_get_position (&game->world.enemies[index].mover));
  if (kind->warning_ticks > 0)
    {
      gk_listener_play (listener, cue);
      return;
    }
  /* Only a keeper is after the hero without a warning. */
  cue.is_harmless = !kind->stalks;
  cue.gain *= cue.is_harmless ? CALL_GAIN : 1;
  gk_listener_play_spaced (listener, cue, CALL_GAP_MS);
}

/* Gates move together, so only the nearest that has just shut or opened is heard. */
static void
hear_gate (GkListener *listener, const Labyrinth *game, const LabWorld *before, gboolean shut)
{
  int nearest = GK_NO_CELL, least = GATE_CELLS + 1;

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if (lab_world_is_gate_shut (&game->world, game->maze, cell) == shut &&
        lab_world_is_gate_shut (before, game->maze, cell) != shut &&
        lab_cell_distance (cell, game->world.hero.cell) < least)
      {
        nearest = cell;
        least = lab_cell_distance (cell, game->world.hero.cell);
      }
  if (nearest != GK_NO_CELL)
    gk_listener_play (
      listener, place (game, lab_state_sounds[shut ? LAB_SOUND_GATE_SHUTS : LAB_SOUND_GATE_OPENS],
                       lab_centre (nearest)));
}

static void
hear_footstep (GkListener *listener, const Labyrinth *game)
{
  int cell = game->world.hero.cell;
  LabTile tile = game->maze->tiles[cell];

  if (tile == LAB_LOCK)
    play_at_hero (listener, lab_state_sounds[LAB_SOUND_LOCK_OPENS]);
  else if (lab_tile_get_direction (tile) != GK_NOWHERE)
    play_at_hero (listener, lab_state_sounds[LAB_SOUND_ONE_WAY]);
  else if (!lab_world_is_loud (&game->world, game->maze, cell))
    gk_listener_play_footstep (listener,
                               (GkCue) { find_for_theme (game, lab_footsteps), .gain = 1 });
}

static void
hear_decoy (GkListener *listener, const Labyrinth *game, const LabWorld *before)
{
  int ticks = game->world.decoy.ticks_left;
  LabPoint where = lab_centre (game->world.decoy.cell);

  if (ticks > before->decoy.ticks_left)
    gk_listener_play (listener, place (game, lab_state_sounds[LAB_SOUND_DECOY_DROPPED], where));
  else if (ticks / RATTLE_TICKS !=
           MIN (before->decoy.ticks_left, LAB_DECOY_TICKS - 1) / RATTLE_TICKS)
    gk_listener_play (listener, place (game, lab_state_sounds[LAB_SOUND_DECOY_RATTLES], where));
}

static void
hear_timers (GkListener *listener, const Labyrinth *game, const LabWorld *before)
{
  const LabWorld *world = &game->world;

  if (before->fright_ticks > LAB_ENDING_TICKS && world->fright_ticks <= LAB_ENDING_TICKS)
    play_at_hero (listener, &gk_sound_power_fading);
  if (before->dash_ticks > 0 && world->dash_ticks == 0)
    play_at_hero (listener, lab_state_sounds[LAB_SOUND_DASH_READY]);
  if (lab_world_get_multiplier (before) > 1 && lab_world_get_multiplier (world) == 1)
    play_at_hero (listener, &gk_sound_chain_break);
  if (lab_world_get_ticks_to_gloom (world, game->maze, world->hero.cell) < GLOOM_TICKS)
    gk_listener_play_spaced (listener, (GkCue) { lab_state_sounds[LAB_SOUND_GLOOM], .gain = 1 },
                             GLOOM_GAP_MS);
}

static void
hear_ticks (GkListener *listener, const Labyrinth *game, const LabWorld *before)
{
  for (int i = 0; i < game->maze->n_enemies; i++)
    hear_enemy (listener, game, before, i);
  if (game->world.hero.cell != before->hero.cell)
    hear_footstep (listener, game);
  if (game->world.tick / LAB_GATE_OPEN_TICKS != before->tick / LAB_GATE_OPEN_TICKS)
    {
      hear_gate (listener, game, before, TRUE);
      hear_gate (listener, game, before, FALSE);
    }
  hear_decoy (listener, game, before);
  hear_timers (listener, game, before);
  gk_listener_follow_health (listener, game->hearts, 1);
}

static void
hear_changes (GkListener *listener, const GkState *state)
{
  const Labyrinth *game = state;
  Memory *memory = gk_listener_get_memory (listener);

  if (game->phase == LAB_RUNNING && game->maze->level == memory->level &&
      game->world.tick > memory->world.tick)
    hear_ticks (listener, game, &memory->world);
  *memory = (Memory) { game->maze->level, game->world };
}

const GkGameSounds labyrinth_sounds = { hear_event, hear_changes, sizeof (Memory) };
