/* Chooses the moments that show how a run ended. */
#pragma once

#include "core/replay/gk-playback.h"
#include "view/ending/gk-ending-view.h"

#define GK_N_MOMENTS 3

/* Up to GK_N_MOMENTS moments of one level, the earliest first. */
typedef struct
{
  int count; /* at least 1 */
  GkMoment moments[GK_N_MOMENTS];
  int steps[GK_N_MOMENTS];

  GkPlayback *playbacks[GK_N_MOMENTS]; /* private */
  GArray *events[GK_N_MOMENTS];        /* private */
} GkMoments;

/* In a turn-based game they are the last steps of @replay. In a real-time game they are the last
 * decisive step, and the best of the seconds before it. Each has the player and the characters of
 * @viewer. NULL if @replay can't be played. Safe on any thread. */
GkMoments *gk_moments_choose (GkReplay *replay, const GkEndingView *view, const GkMoment *viewer);
void gk_moments_free (GkMoments *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkMoments, gk_moments_free)
