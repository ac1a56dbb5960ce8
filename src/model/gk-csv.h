#pragma once

#include <gio/gio.h>

/* A list of GkScore as CSV, with the header rank,name,score,level,date. */
char *gk_csv_from_scores (GListModel *scores);
