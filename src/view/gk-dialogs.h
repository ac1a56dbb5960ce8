/* All of the application's dialogs. They are kept in one file because newer libadwaita replaces the
 * widgets that they use. All texts are plain text, not markup. */
#pragma once

#include "model/storage/gk-users.h"

#include <gtk/gtk.h>

/* A request to confirm a destructive action. */
typedef struct
{
  const char *heading;
  const char *body;
  const char *yes;    /* the confirm button's label, with a mnemonic */
  const char *action; /* activated on the parent if the user confirms; not copied */
  GVariant *target;   /* may be NULL; consumed if floating */
} GkQuestion;

/* Shows @question, and returns its dialog, which GTK owns. @parent is the widget that shows what
 * the question is about: if it is hidden, the dialog closes without an answer. */
GtkWindow *gk_dialog_ask (GtkWidget *parent, const GkQuestion *question);

/* Asks whether to give up the saved run. @action and @target are as in GkQuestion. */
void gk_dialog_ask_to_give_up (GtkWidget *parent, const char *action, GVariant *target);

void gk_dialog_rename_user (GtkWidget *parent, GkUsers *users, GkUser *user);

/* Shows a message with a Close button. */
void gk_dialog_show_message (GtkWidget *parent, const char *heading, const char *body);

void gk_dialog_show_about (GtkWindow *parent);

/* @file is NULL if the user has cancelled, and @window if that has gone. */
typedef void (*GkFileChosenFunc) (GtkWindow *window, GFile *file, gpointer data);

/* Asks for a file to write, suggesting @new_name, or with NULL for one to read. */
void gk_dialog_choose_file (GtkWidget *parent,
                            const char *title,
                            const char *new_name,
                            GkFileChosenFunc chosen,
                            gpointer data);

/* Writes @data to @file. It is called on another thread. */
typedef gboolean (*GkWriteFunc) (gconstpointer data, GFile *file, GError **error);

/* What to write to a file. */
typedef struct
{
  GkWriteFunc write;
  gpointer data;
  GDestroyNotify free;
} GkFileContents;

/* Asks the user to choose a file, and writes @contents to it. Takes ownership of their data. */
void gk_dialog_save (GtkWidget *parent,
                     const char *title,
                     const char *file_name,
                     GkFileContents contents);

/* The same for @text. Takes ownership of @text. */
void gk_dialog_save_text (GtkWidget *parent, const char *title, const char *file_name, char *text);

/* Closes every dialog of @parent, as if the user had cancelled it. */
void gk_dialog_dismiss_all (GtkWindow *parent);
