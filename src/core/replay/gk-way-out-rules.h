/* What a game gives to gk_way_out_find().
 *
 * That goes back from a death, and at one moment after another lets the game's bot take over from
 * the player. The bot has one try from each, and sees only what a player would, so it can't find
 * its way by trial and error. It takes over only where the player had been shown their killer, so a
 * way out is not a lucky turn away from what nobody could have known of. */
#pragma once

#include "core/gk-rules.h"

/* How things really stand for the player, whatever they can see. */
typedef enum
{
  GK_IN_DANGER,
  GK_OUT_OF_DANGER, /* for now */
  GK_DANGER_OVER,   /* as when the level is cleared */
} GkDanger;

/* Lengths are in steps. */
struct GkWayOutRules
{
  int max_back; /* from the death to the earliest moment */
  int stride;   /* the least between two moments. It grows as they get earlier */
  int max_work; /* for all the tries together, in the units of `play` */

  /* A way out ends when the danger is over, or out of danger between `min_after` and `max_after`
   * past the death. In that case the bot must also last for `proof` more, which are not shown. In a
   * game that runs in real time, any hit ends a try. */
  int min_after, max_after, proof;

  /* Whether @state shows the player what has killed them in @dead. The bot may take over only
   * `reaction` after a state that does. */
  gboolean (*shows_killer) (const GkState *state, const GkState *dead);
  int reaction;

  /* Whether the bot may take over at @state, where the player gave @input. */
  gboolean (*can_begin) (const GkState *state, const GkInput *input);

  /* For a bot with a memory. That starts zeroed, and `watch` is shown each of the last `n_watched`
   * steps before the bot takes over. `clear` may be NULL. */
  gsize memory_size;
  void (*clear) (gpointer memory);
  int n_watched;
  void (*watch) (gpointer memory, const GkState *state, const GkInput *input);

  /* Sets @input from what the player could know of @state. Returns the work that this took, which
   * is at least 1, or 0 to give up. */
  int (*play) (gpointer memory, const GkState *state, GkInput *input);

  GkDanger (*judge) (const GkState *state);
};
