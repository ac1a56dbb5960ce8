/* A table of scores of any length. When it is empty it invites the user to play. */
#pragma once

#include "games/gk-views.h"
#include "model/storage/gk-database-scores.h"

#include <gtk/gtk.h>

typedef struct
{
  const GkView *view;
  const char *board;
  gboolean unranked; /* so it will always be empty */
  gboolean one_user;
  int marked_user; /* or GK_NOBODY */
  int marked_rank; /* or 0 */
  gboolean brief;  /* without characters’ names, dates or a button to play */
} GkScoreListStyle;

#define GK_TYPE_SCORE_LIST (gk_score_list_get_type ())
G_DECLARE_FINAL_TYPE (GkScoreList, gk_score_list, GK, SCORE_LIST, GtkBox)

/* Shows a list of GkScore, or if that is NULL the @error that kept it from being read. */
void gk_score_list_show (GkScoreList *self,
                         GListModel *scores,
                         const GError *error,
                         const GkScoreListStyle *style);

/* Shows nothing, while the next list is being read. */
void gk_score_list_clear (GkScoreList *self);
