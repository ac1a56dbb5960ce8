#include "games/dungeon/view/sounds.h"

#include "games/dungeon/dungeon.h"

static const GkSound *
choose_sound (const GkEvent *event)
{
  /* The first sound is for an event about a monster or an object, the second for one about a
   * hero. */
  static const GkSound *const sounds[DUN_N_EVENTS][2] = {
    [DUN_EVENT_HURT] = { &gk_sound_strike, &gk_sound_hurt },
    [DUN_EVENT_CRACKED] = { &gk_sound_clang, &gk_sound_clang },
    [DUN_EVENT_HEALED] = { NULL, &gk_sound_heal },
    [DUN_EVENT_DIED] = { &gk_sound_kill },
    [DUN_EVENT_ROSE] = { &gk_sound_magic, &gk_sound_prize },
    [DUN_EVENT_NOTICED] = { &gk_sound_noticed },
    [DUN_EVENT_WINDS_UP] = { &gk_sound_wind_up },
    [DUN_EVENT_SMASHED] = { &gk_sound_crash },
    [DUN_EVENT_APPEARED] = { &gk_sound_magic },
    [DUN_EVENT_STOLE] = { &gk_sound_clatter },
    [DUN_EVENT_TOOK] = { &gk_sound_pickup },
    [DUN_EVENT_USED] = { &gk_sound_swish },
    [DUN_EVENT_PACK_FULL] = { NULL, &gk_sound_locked },
    [DUN_EVENT_DOOR] = { &gk_sound_door, &gk_sound_door },
    [DUN_EVENT_TRIGGERED] = { &gk_sound_magic },
    [DUN_EVENT_ABILITY] = { &gk_sound_swish },
    [DUN_EVENT_COLLIDED] = { &gk_sound_crash, &gk_sound_crash },
    [DUN_EVENT_BLOCKED] = { &gk_sound_clang, &gk_sound_clang },
    [DUN_EVENT_STAGE] = { &gk_sound_wind_up },
    [DUN_EVENT_PAID] = { NULL, &gk_sound_clatter },
    [DUN_EVENT_LOCKED] = { NULL, &gk_sound_locked },
    [DUN_EVENT_ARRIVED] = { NULL, &gk_sound_cleared },
    [DUN_EVENT_GAVE] = { &gk_sound_pickup },
    [DUN_EVENT_FLAGGED] = { NULL, &gk_sound_noticed },
    [DUN_EVENT_READY] = { NULL, &gk_sound_door },
    [DUN_EVENT_LEFT] = { NULL, &gk_sound_locked },
    [DUN_EVENT_JOINED] = { NULL, &gk_sound_prize },
  };

  return sounds[event->kind][event->subject == DUN_HERO];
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

const GkGameSounds dungeon_sounds = { hear_event };
