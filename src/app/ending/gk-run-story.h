/* GkRunStory: says where, when and how a run ended, and gives its score, rank and parts. */
#pragma once

#include "model/run/gk-run.h"
#include "model/storage/gk-database-scores.h"
#include "model/storage/gk-heist.h"

#include <gtk/gtk.h>

#define GK_TYPE_RUN_STORY (gk_run_story_get_type ())
G_DECLARE_FINAL_TYPE (GkRunStory, gk_run_story, GK, RUN_STORY, GtkBox)

/* @run must have ended. @opened_tier is the tier that it has opened, or 0. */
void gk_run_story_show (GkRunStory *self, GkRun *run, int opened_tier);

/* Adds the rank, in room that was left for it. */
void gk_run_story_show_standing (GkRunStory *self, GkRun *run, const GkStanding *standing);

/* Adds how far the Daily Heist has come, after a ranked leg. */
void gk_run_story_show_attempt (GkRunStory *self, const GkAttempt *attempt);
