/* GkScoreList: a table of scores of any length. When it is empty it invites the user to play. */
#pragma once

#include "games/gk-views.h"
#include "model/storage/gk-database-scores.h"

#include <gtk/gtk.h>

/* Which board a list shows, and how to show it. */
typedef struct
{
  const GkView *view;
  const char *board;
  gboolean unranked; /* the board is not ranked, so the list is always empty */
  gboolean one_user; /* the list has only the current user's scores */
  int marked_user;   /* highlight this user's rows; or GK_NOBODY */
} GkScoreListStyle;

#define GK_TYPE_SCORE_LIST (gk_score_list_get_type ())
G_DECLARE_FINAL_TYPE (GkScoreList, gk_score_list, GK, SCORE_LIST, GtkBox)

/* Shows @scores, a list of GkScore. If they could not be read, @scores is NULL and @error is
 * shown. */
void gk_score_list_show (GkScoreList *self,
                         GListModel *scores,
                         const GError *error,
                         const GkScoreListStyle *style);

/* Shows nothing, and frees the rows. */
void gk_score_list_clear (GkScoreList *self);
