#include "games/labyrinth/view/sounds.h"

#include "games/labyrinth/labyrinth.h"

static const GkSound *
choose_sound (const GkEvent *event)
{
  static const GkSound *const sounds[LAB_N_EVENTS] = {
    [LAB_EVENT_PICKUP] = &gk_sound_pickup,     [LAB_EVENT_HIT] = &gk_sound_hurt,
    [LAB_EVENT_UNLOCKED] = &gk_sound_unlocked, [LAB_EVENT_LOCKED] = &gk_sound_locked,
    [LAB_EVENT_NOISE] = &gk_sound_clatter,     [LAB_EVENT_TELEPORTED] = &gk_sound_magic,
    [LAB_EVENT_NOTICED] = &gk_sound_noticed,   [LAB_EVENT_DAZED] = &gk_sound_crash,
    [LAB_EVENT_ESCAPED] = &gk_sound_cleared,   [LAB_EVENT_CAUGHT] = &gk_sound_kill,
    [LAB_EVENT_ALARM] = &gk_sound_wind_up,     [LAB_EVENT_MULTIPLIED] = &gk_sound_heal,
    [LAB_EVENT_STOLEN] = &gk_sound_swish,      [LAB_EVENT_TRICKED] = &gk_sound_crash,
    [LAB_EVENT_DASHED] = &gk_sound_swish,      [LAB_EVENT_CHECKPOINT] = &gk_sound_unlocked,
    [LAB_EVENT_CHOSE] = &gk_sound_prize,
  };

  return event->kind == LAB_EVENT_PICKUP && event->value >= LAB_ITEM_CHEST ? &gk_sound_prize
                                                                           : sounds[event->kind];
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

const GkGameSounds labyrinth_sounds = { hear_event };
