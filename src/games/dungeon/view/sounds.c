#include "games/dungeon/view/sounds.h"

#include "games/dungeon/view/health.h"
#include "games/dungeon/view/sound-tables.h"

/* All of a turn happens at once, so its sounds are spread out to be told apart: the monsters' blows
 * come after the hero's, and alerts one after another. */
#define REPLY_MS 110
#define VOICE_GAP_MS 160
#define MAX_VOICES_PER_TURN 3
/* A monster's voice as it strikes or dies, in semitones from its alert. */
#define STRIKING_DETUNE 3
#define DYING_DETUNE (-5)
#define CRY_GAIN 0.45F
#define CRY_GAP_MS 1500

/* The run as it was last heard. */
typedef struct
{
  int floor, cell;
  int n_voices; /* in this turn */
  int delay_ms; /* of the rest of this turn */
} Memory;

static const DunActor *
get_own_body (GkListener *listener, const Dungeon *game)
{
  return &game->heroes[gk_listener_get_player (listener)].body;
}

/* One who has fallen hears from where the friend is. */
static GkCue
place (GkListener *listener, const Dungeon *game, const GkSound *sound, int cell)
{
  const Memory *memory = gk_listener_get_memory (listener);
  int ear = get_own_body (listener, game)->cell;
  GkCue cue;

  for (int i = 0; i < game->n_heroes; i++)
    if (get_own_body (listener, game)->hp == 0 && dun_is_active (&game->heroes[i]))
      ear = game->heroes[i].body.cell;
  cue = gk_cue_at (sound, dun_x (cell) - dun_x (ear), dun_y (cell) - dun_y (ear));
  cue.delay_ms = memory->delay_ms;
  return cue;
}

static const GkSound *
choose_pickup (int item)
{
  DunItemClass class = dun_item_kind (item)->class;

  if (class == DUN_GOLD)
    return gk_sound_find (gk_treasure_sounds, "coin");
  return class == DUN_KEY ? gk_sound_find (gk_treasure_sounds, "key") : &gk_sound_pickup;
}

static const GkSound *
choose_sound (const GkEvent *event)
{
  switch (event->kind)
    {
    case DUN_EVENT_TOOK:
      return choose_pickup (event->subject);
    case DUN_EVENT_USED:
      return dun_item_sounds[dun_item_kind (event->subject)->class];
    case DUN_EVENT_ABILITY:
      return dun_ability_sounds[event->subject];
    case DUN_EVENT_TRIGGERED:
      return dun_tile_sounds[event->subject];
    case DUN_EVENT_AFFLICTED:
      return dun_condition_sounds[event->value];
    default:
      return event->subject == DUN_HERO && dun_hero_event_sounds[event->kind] != NULL
               ? dun_hero_event_sounds[event->kind]
               : dun_event_sounds[event->kind];
    }
}

static GkCue
cue_monster (GkListener *listener, const Dungeon *game, const GkEvent *event)
{
  return place (listener, game,
                gk_sound_find (dun_monster_sounds, dun_monster_kind (event->subject)->entry.id),
                dun_cell (event->x, event->y));
}

static gboolean
is_guardian (int kind)
{
  return (dun_monster_kind (kind)->traits & DUN_BIT (GUARDS)) != 0;
}

/* A guardian is heard even when the turn has had its share of voices. */
static void
play_alert (GkListener *listener, const Dungeon *game, const GkEvent *event)
{
  Memory *memory = gk_listener_get_memory (listener);
  GkCue cue = cue_monster (listener, game, event);

  if (memory->n_voices == MAX_VOICES_PER_TURN && !is_guardian (event->subject))
    return;
  cue.delay_ms += VOICE_GAP_MS * memory->n_voices;
  if (gk_listener_play (listener, cue))
    memory->n_voices = MIN (memory->n_voices + 1, MAX_VOICES_PER_TURN);
}

static void
play_cry (GkListener *listener, const Dungeon *game, const GkEvent *event)
{
  GkCue cue = cue_monster (listener, game, event);
  gboolean dies = event->kind == DUN_EVENT_DIED;

  cue.is_harmless = TRUE;
  cue.detune = dies ? DYING_DETUNE : STRIKING_DETUNE;
  if (!dies || !is_guardian (event->subject))
    cue.gain *= CRY_GAIN;
  if (dies)
    gk_listener_play (listener, cue);
  else
    gk_listener_play_spaced (listener, cue, CRY_GAP_MS);
}

static void
hear_voice (GkListener *listener, const Dungeon *game, const GkEvent *event)
{
  switch (event->kind)
    {
    case DUN_EVENT_NOTICED:
    case DUN_EVENT_STAGE:
      play_alert (listener, game, event);
      break;
    case DUN_EVENT_APPEARED:
      if (is_guardian (event->subject))
        play_alert (listener, game, event);
      break;
    case DUN_EVENT_STRIKES:
    case DUN_EVENT_WINDS_UP:
    case DUN_EVENT_DIED:
      play_cry (listener, game, event);
      break;
    default:
      break;
    }
}

static void
hear_event (GkListener *listener, const GkState *state, const GkEvent *event)
{
  Memory *memory = gk_listener_get_memory (listener);
  GkCue cue;

  if (event->kind == DUN_EVENT_SMASHED ||
      (event->kind == DUN_EVENT_STRIKES && event->subject != DUN_HERO))
    memory->delay_ms = REPLY_MS;
  cue = place (listener, state, choose_sound (event), dun_cell (event->x, event->y));
  /* A blow to the friend is no danger to this player. */
  cue.is_harmless =
    event->subject == DUN_HERO && event->player != gk_listener_get_player (listener);
  /* These reach both players, however far apart they are. */
  if (event->kind >= DUN_EVENT_ARRIVED)
    cue.gain = 1;
  if (event->kind == DUN_EVENT_TOOK)
    gk_listener_play_pickup (listener, cue);
  else
    gk_listener_play (listener, cue);
  if (event->subject != DUN_HERO)
    hear_voice (listener, state, event);
}

static void
hear_footstep (GkListener *listener, const Dungeon *game, int cell)
{
  const GkSound *sound = dun_tile_footsteps[game->tiles[cell]];

  if (sound == NULL)
    sound = gk_sound_find (dun_zone_footsteps, dun_zone_of_floor (game->floor)->entry.id);
  gk_listener_play_footstep (listener, place (listener, game, sound, cell));
}

static void
hear_changes (GkListener *listener, const GkState *state)
{
  const Dungeon *game = state;
  const DunActor *own = get_own_body (listener, game);
  Memory *memory = gk_listener_get_memory (listener);
  gboolean has_moved = game->floor == memory->floor && own->cell != memory->cell;

  *memory = (Memory) { game->floor, own->cell };
  if (has_moved && own->hp > 0)
    hear_footstep (listener, game, own->cell);
  gk_listener_follow_health (listener, own->hp, dun_get_low_health (own));
}

const GkGameSounds dungeon_sounds = { hear_event, hear_changes, sizeof (Memory) };
