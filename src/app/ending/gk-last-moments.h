/* GkLastMoments: a row of cards that show how a run ended, each with a still, the hero's health and
 * a caption. */
#pragma once

#include "app/ending/gk-still.h"

#define GK_TYPE_LAST_MOMENTS (gk_last_moments_get_type ())
G_DECLARE_FINAL_TYPE (GkLastMoments, gk_last_moments, GK, LAST_MOMENTS, GtkBox)

/* Takes its full size at once, and fills in the cards later. It then also shows the place of the
 * last one in @backdrop. It hides itself if the game has no GkEndingView. */
void gk_last_moments_show (GkLastMoments *self, GkRun *run, GkStill *backdrop);

/* Stops any work, and frees the pictures. */
void gk_last_moments_clear (GkLastMoments *self);
