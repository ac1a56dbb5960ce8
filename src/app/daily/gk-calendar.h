/* GkCalendar: a month of Daily Heists, with the days that the user has played and their streak. A
 * day's button activates win.show-day. It stands in for GtkCalendar, which in GTK 4.8 draws no
 * marks and tells screen readers nothing. */
#pragma once

#include "model/storage/gk-heist.h"

#include <gtk/gtk.h>

#define GK_TYPE_CALENDAR (gk_calendar_get_type ())
G_DECLARE_FINAL_TYPE (GkCalendar, gk_calendar, GK, CALENDAR, GtkBox)

/* Turns to the month of @heist if that is of another day than the last. */
void gk_calendar_show (GkCalendar *self, GkHeist *heist, int today);
