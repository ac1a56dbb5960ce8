/* Every window but the main one. Newer libadwaita has other widgets for these, so they are kept
 * together. No text here is markup. */
#pragma once

#include "model/storage/gk-users.h"

#include <gtk/gtk.h>

/* A question whose yes throws something away. */
typedef struct
{
  const char *heading;
  const char *body;
  const char *yes;    /* the button's label, with a mnemonic */
  const char *action; /* activated on a yes */
  GVariant *target;   /* may be NULL; consumed if floating */
} GkQuestion;

/* A question closes unanswered when @parent, which shows what it is about, goes out of sight. */
GtkWindow *gk_dialog_ask (GtkWidget *parent, const GkQuestion *question);
void gk_dialog_ask_to_give_up (GtkWidget *parent, const char *action, GVariant *target);
void gk_dialog_rename_user (GtkWidget *parent, GkUsers *users, GkUser *user);

void gk_dialog_tell (GtkWidget *parent, const char *heading, const char *body);
void gk_dialog_show_about (GtkWindow *parent);

/* Asks where to, and writes @text there. Takes over @text. */
void gk_dialog_save_text (GtkWidget *parent, const char *title, const char *file_name, char *text);

/* Closes those over @parent as if they were cancelled. */
void gk_dialog_dismiss_all (GtkWindow *parent);
