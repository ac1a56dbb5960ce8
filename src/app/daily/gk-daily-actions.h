/* What the window can do with a Daily Heist. It adds this action:
 *
 *   daily.play (DAY, GAME)  begins, continues or practises a leg. With an empty GAME it goes on
 * with the ranked attempt, or opens the day's page if that is over
 *
 * It also answers the window's "visit" signal, by putting the player of a verified GkHeistFile on
 * their day's table and showing it. */
#pragma once

#include "app/gk-navigator.h"

#define GK_TYPE_DAILY_ACTIONS (gk_daily_actions_get_type ())
G_DECLARE_FINAL_TYPE (GkDailyActions, gk_daily_actions, GK, DAILY_ACTIONS, GSimpleActionGroup)

void gk_daily_actions_install (GtkWidget *window, GkNavigator *navigator);
