/* A page of the window's stack. Its topic is the game that was last played or asked about. */
#pragma once

#include "model/gk-keeper.h"

#include <adwaita.h>

#define GK_TYPE_PAGE (gk_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (GkPage, gk_page, GK, PAGE, GtkBox)

struct _GkPageClass
{
  GtkBoxClass parent_class;

  /* Brings the page up to date, and returns the widget that is to have the focus on entering. */
  GtkWidget *(*refresh) (GkPage *self, const GkRules *topic);
  /* Shows anew what it has from the store, and leaves the user's choices alone. May be NULL. */
  void (*read_store) (GkPage *self, const GkRules *topic);
  /* Closes whatever is open on the page, and returns whether anything was. May be NULL. */
  gboolean (*dismiss) (GkPage *self);
};

GkPage *gk_page_new (GType type, GkKeeper *keeper);
GkKeeper *gk_page_get_keeper (gpointer self);

/* Asks the store about the current user. @answered is called with the page. */
void gk_page_query (gpointer self, const GkQueryKind *kind, GkQuery query, GkAnswerFunc answered);

void gk_page_enter (GkPage *self, const GkRules *topic);
void gk_page_show_topic (GkPage *self, const GkRules *topic);

/* Asks the window for another page. */
void gk_page_go_to (gpointer self, const char *name);
