/* A page of the window's stack. The @game that it is given is the one last played or asked about.
 */
#pragma once

#include "net/gk-net-session.h"

#include <adwaita.h>

#define GK_TYPE_PAGE (gk_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (GkPage, gk_page, GK, PAGE, GtkBox)

struct _GkPageClass
{
  GtkBoxClass parent_class;

  /* Brings the page up to date, and returns the widget that is to have the focus on entering. */
  GtkWidget *(*refresh) (GkPage *self, const GkRules *game);
  /* Shows anew what it has from the store, and leaves the user's choices alone. May be NULL. */
  void (*read_store) (GkPage *self, const GkRules *game);
  /* Closes whatever is open on the page, and returns whether anything was. May be NULL. */
  gboolean (*dismiss) (GkPage *self);
};

GkPage *gk_page_new (GType type, GkModel *model, GkNetSession *session);
GkModel *gk_page_get_model (gpointer self);
GkNetSession *gk_page_get_session (gpointer self);

/* The current user, and the run on screen or NULL. */
GkUser *gk_page_get_user (gpointer self);
GkRun *gk_page_get_run (gpointer self);

/* Asks the store about the current user. @answered is called with the page. */
void gk_page_query (gpointer self, const GkQueryKind *kind, GkQuery query, GkAnswerFunc answered);

/* Both bring the page up to date. Entering also moves the focus to it. */
void gk_page_enter (GkPage *self, const GkRules *game);
void gk_page_refresh (GkPage *self, const GkRules *game);

/* Asks the window for another page. */
void gk_page_go_to (gpointer self, const char *name);
