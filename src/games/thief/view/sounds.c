#include "games/thief/view/sounds.h"

#include "games/thief/rules/bosses.h"
#include "games/thief/rules/dangers.h"
#include "games/thief/rules/guards.h"
#include "games/thief/view/border.h"
#include "games/thief/view/sound-tables.h"

/* A guard's or a danger's sound is a warning only this near. Beyond that it is quiet and rare, or a
 * late stage would be all noise. */
#define THREAT_REACH THIEF_PX (120)
#define THREAT_GAP_MS 500
#define QUIET_GAIN 0.35F
#define QUIET_GAP_MS 2500
/* A kind of guard that never warns calls out when the thief comes this near. */
#define CALL_REACH THIEF_PX (90)
#define SNATCHED_DETUNE 5

/* The crackle is a warning this near the border, which is nearer than gems lie. */
#define BORDER_WARNING_REACH THIEF_PX (48)
#define BORDER_GAP_MS 130
#define BORDER_SEMITONES 9

#define STRIDE THIEF_PX (70)
#define COUNTDOWN_BEAT_TICKS (THIEF_COUNTDOWN_TICKS / 3)

/* The run as it was last heard. */
typedef struct
{
  int stage, tick;
  int daring_ticks;
  int countdown_beat;
  int greeted_stage; /* the last whose boss has announced itself */
  ThiefPoint footprint;
  gboolean is_alert[THIEF_MAX_GUARDS];
} Memory;

static GkCue
place (const GkSound *sound, ThiefPoint where)
{
  return (GkCue) { sound, 1,
                   (float) (GK_WIDEST_PAN * CLAMP (2.0 * where.x / THIEF_WIDTH - 1, -1, 1)) };
}

static void
play_threat (GkListener *listener, GkCue cue, gboolean is_near)
{
  cue.is_harmless = !is_near;
  cue.gain = is_near ? 1 : QUIET_GAIN;
  gk_listener_play_spaced (listener, cue, is_near ? THREAT_GAP_MS : QUIET_GAP_MS);
}

static GkCue
cue_guard (const ThiefGuard *guard)
{
  return place (gk_sound_find (thief_guard_sounds, thief_guard_kind (guard->kind)->entry.id),
                guard->at);
}

static GkCue
cue_boss (const Thief *game)
{
  const GkEntry *boss = gk_content_get (&thief_bosses, thief_get_theme_index (game->stage));

  return place (gk_sound_find (thief_boss_sounds, boss->id), game->boss.at);
}

static void
hear_arrival (GkListener *listener, const Thief *game, ThiefPoint where)
{
  for (int i = 0; i < game->n_guards; i++)
    if (game->guards[i].at.x == where.x && game->guards[i].at.y == where.y)
      gk_listener_play (listener, cue_guard (&game->guards[i]));
}

static void
hear_robbed_boss (GkListener *listener, const Thief *game)
{
  GkCue cue = cue_boss (game);

  cue.detune = SNATCHED_DETUNE;
  play_threat (listener, cue, FALSE);
}

static void
hear_event (GkListener *listener, const GkState *state, const GkEvent *event)
{
  const Thief *game = state;
  ThiefPoint where = { event->x, event->y };

  gk_listener_play (listener, place (thief_event_sounds[event->kind], where));
  if (event->kind == THIEF_EVENT_GEM)
    gk_listener_play_pickup (
      listener,
      place (gk_sound_find (gk_treasure_sounds, thief_gem_kind (event->value)->entry.id), where));
  else if (event->kind == THIEF_EVENT_ARRIVED)
    hear_arrival (listener, game, where);
  else if (event->kind == THIEF_EVENT_WIND_UP)
    gk_listener_play (listener, cue_boss (game));
  else if (event->kind == THIEF_EVENT_ATTACK && game->boss.grip > 0)
    gk_listener_play (listener, place (thief_attack_sounds[thief_boss_get_move (game)], where));
  else if (event->kind == THIEF_EVENT_SNATCHED || event->kind == THIEF_EVENT_JEWEL)
    hear_robbed_boss (listener, game);
}

static void
hear_guards (GkListener *listener, const Thief *game, Memory *memory)
{
  for (int i = 0; i < game->n_guards; i++)
    {
      const ThiefGuard *guard = &game->guards[i];
      gboolean warns = thief_guard_kind (guard->kind)->warning_ticks > 0;
      gboolean is_alert = thief_guard_is_active (guard) &&
                          (warns ? thief_guard_is_warning (guard)
                                 : thief_is_within (guard->at, game->at, CALL_REACH));

      if (is_alert && !memory->is_alert[i])
        play_threat (listener, cue_guard (guard),
                     warns && thief_is_within (guard->at, game->at, THREAT_REACH));
      memory->is_alert[i] = is_alert;
    }
}

/* Plays the pieces of the stage's danger that have come close to hurting in the last @ticks. */
static void
hear_danger (GkListener *listener, const Thief *game, int ticks)
{
  ThiefHazards hazards;

  hazards.length = hazards.id = 0;
  thief_danger_list_hazards (game, &hazards);
  for (const ThiefHazard *hazard = hazards.items; hazard < hazards.items + hazards.length; hazard++)
    if (hazard->warning_ticks <= THIEF_DANGER_LEAD_TICKS &&
        hazard->warning_ticks > MAX (THIEF_DANGER_LEAD_TICKS - ticks, 1))
      {
        ThiefPoint nearest = thief_find_nearest_on_line (hazard->from, hazard->to, game->at);

        play_threat (listener,
                     place (gk_sound_find (thief_danger_sounds, hazard->cause->id), nearest),
                     thief_is_within (nearest, game->at, THREAT_REACH));
      }
}

/* The crackle grows louder and higher as the thief nears the border. */
static void
hear_border (GkListener *listener, const Thief *game)
{
  int clearance = MAX (thief_get_clearance (game->at), 0);
  float nearness = 1 - (float) (clearance / (THIEF_BORDER_REACH * THIEF_UNIT));
  GkCue cue = place (thief_state_sounds[THIEF_SOUND_BORDER], game->at);

  if (nearness <= 0)
    return;
  cue.is_harmless = clearance > BORDER_WARNING_REACH;
  cue.gain = cue.is_harmless ? nearness : 1;
  cue.detune = BORDER_SEMITONES * nearness;
  gk_listener_play_spaced (listener, cue, BORDER_GAP_MS);
}

static void
hear_footstep (GkListener *listener, const Thief *game, Memory *memory)
{
  if (thief_is_within (game->at, memory->footprint, STRIDE))
    return;
  memory->footprint = game->at;
  gk_listener_play_footstep (
    listener,
    place (gk_sound_find (thief_footsteps, thief_get_theme (game->stage)->entry.id), game->at));
}

static void
hear_countdown (GkListener *listener, const Thief *game, Memory *memory)
{
  int counted = game->ring_ticks - THIEF_RING_TICKS;
  int beat = counted > 0 ? 1 + counted / COUNTDOWN_BEAT_TICKS : 0;

  if (beat > memory->countdown_beat)
    gk_listener_play (listener,
                      (GkCue) { thief_state_sounds[THIEF_SOUND_COUNTDOWN], 1, .step = beat - 1 });
  memory->countdown_beat = beat;
}

static void
hear_ticks (GkListener *listener, const Thief *game, Memory *memory)
{
  if (game->boss.grip > 0 && memory->greeted_stage != game->stage)
    {
      gk_listener_play (listener, cue_boss (game));
      memory->greeted_stage = game->stage;
    }
  if (memory->daring_ticks > THIEF_ENDING_TICKS && game->daring_ticks <= THIEF_ENDING_TICKS &&
      game->daring_ticks > 0)
    gk_listener_play (listener, place (&gk_sound_power_fading, game->at));
  hear_guards (listener, game, memory);
  hear_danger (listener, game, game->tick - memory->tick);
  gk_listener_follow_health (listener, game->lives, 1);
}

static void
hear_changes (GkListener *listener, const GkState *state)
{
  const Thief *game = state;
  Memory *memory = gk_listener_get_memory (listener);
  gboolean is_moving = !game->frozen && game->lives > 0;

  hear_countdown (listener, game, memory);
  /* The thief moves between stages too, when the stage's ticks stand still. */
  if (is_moving)
    {
      hear_border (listener, game);
      hear_footstep (listener, game, memory);
    }
  if (is_moving && game->stage == memory->stage && game->tick > memory->tick)
    hear_ticks (listener, game, memory);
  memory->stage = game->stage;
  memory->tick = game->tick;
  memory->daring_ticks = game->daring_ticks;
}

const GkGameSounds thief_sounds = { hear_event, hear_changes, sizeof (Memory) };
