/* GkDailyPage: one day's Daily Heist: its twist, its legs, its table, and the calendar. */
#pragma once

#include "app/pages/gk-page.h"

#define GK_TYPE_DAILY_PAGE (gk_daily_page_get_type ())
G_DECLARE_FINAL_TYPE (GkDailyPage, gk_daily_page, GK, DAILY_PAGE, GkPage)

/* Sets the day that the next refresh shows. With GK_NO_DAY the page follows the clock. */
void gk_daily_page_set_day (GkDailyPage *self, int day);
