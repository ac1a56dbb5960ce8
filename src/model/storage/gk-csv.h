#pragma once

#include <gio/gio.h>

/* A list of GkScore as CSV, with the header rank,name,score,level,date and perhaps friend. */
char *gk_csv_from_scores (GListModel *scores, gboolean with_friends);

/* The same with all that is known of each run, for scores from any game. */
char *gk_csv_from_history (GListModel *scores);
