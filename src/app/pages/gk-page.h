/* GkPage: the base class of the window's pages. A @game argument is the game that was last played
 * or selected. */
#pragma once

#include "net/gk-net-session.h"

#include <adwaita.h>

#define GK_TYPE_PAGE (gk_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (GkPage, gk_page, GK, PAGE, GtkBox)

/* The functions that a page implements. */
struct _GkPageClass
{
  GtkBoxClass parent_class;

  /* Updates the page, and returns the widget that should get the focus when the page is opened. */
  GtkWidget *(*refresh) (GkPage *self, const GkRules *game);
  /* Reloads the data from the store, without changing what the user has selected. May be NULL. */
  void (*read_store) (GkPage *self, const GkRules *game);
  /* Called when the user goes back. Closes anything that is open on the page, and returns whether
   * there was something. May be NULL. */
  gboolean (*dismiss) (GkPage *self);
};

/* @type is a subclass of GkPage. The functions below that take a gpointer take any page. */
GkPage *gk_page_new (GType type, GkModel *model, GkNetSession *session);

GkModel *gk_page_get_model (gpointer self);
GkNetSession *gk_page_get_session (gpointer self);

/* The current user, and the current run or NULL. */
GkUser *gk_page_get_user (gpointer self);
GkRun *gk_page_get_run (gpointer self);

/* Queries the store for the current user. @answered gets the page as its first argument. */
void gk_page_query (gpointer self, const GkQueryKind *kind, GkQuery query, GkAnswerFunc answered);

/* Updates the page, and returns the widget that should get the focus when the page is opened. */
GtkWidget *gk_page_refresh (GkPage *self, const GkRules *game);

/* Opens the page called @name, through the win.show action. */
void gk_page_go_to (gpointer self, const char *name);
