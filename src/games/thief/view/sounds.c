#include "games/thief/view/sounds.h"

#include "games/thief/thief.h"

static const GkSound *
choose_sound (const GkEvent *event)
{
  static const GkSound *const sounds[THIEF_N_EVENTS] = {
    [THIEF_EVENT_CHAIN_LOST] = &gk_sound_clatter, [THIEF_EVENT_METER_FULL] = &gk_sound_heal,
    [THIEF_EVENT_DARING] = &gk_sound_magic,       [THIEF_EVENT_POCKET] = &gk_sound_kill,
    [THIEF_EVENT_WIND_UP] = &gk_sound_wind_up,    [THIEF_EVENT_ATTACK] = &gk_sound_strike,
    [THIEF_EVENT_SNATCHED] = &gk_sound_unlocked,  [THIEF_EVENT_JEWEL] = &gk_sound_prize,
    [THIEF_EVENT_GEM] = &gk_sound_pickup,         [THIEF_EVENT_NEAR_MISS] = &gk_sound_swish,
    [THIEF_EVENT_HIT] = &gk_sound_hurt,           [THIEF_EVENT_ARRIVED] = &gk_sound_noticed,
    [THIEF_EVENT_EXTRA_LIFE] = &gk_sound_prize,   [THIEF_EVENT_CLEARED] = &gk_sound_cleared,
  };

  return sounds[event->kind];
}

static void
hear_event (GkListener *listener, const GkState *state, const GkEvent *event)
{
  GkCue cue = { choose_sound (event), 1 };

  if (cue.sound == &gk_sound_pickup)
    gk_listener_play_pickup (listener, cue);
  else
    gk_listener_play (listener, cue);
}

const GkGameSounds thief_sounds = { hear_event };
