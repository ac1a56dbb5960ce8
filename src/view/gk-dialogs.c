#include "view/gk-dialogs.h"

#include "config.h"
#include "view/widgets/gk-name-field.h"
#include "view/widgets/gk-widgets.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* Wider than an ellipsis. */
#define MIN_HEADING_WIDTH 100

/* libadwaita 1.7 measures the large heading at widths that are too small for it, and GTK warns each
 * time. Ellipsizing avoids that. The user never sees the ellipsis, because a smaller heading that
 * wraps is shown instead. */
static void
let_heading_shrink (gpointer widget, gpointer unused)
{
  if (GTK_IS_LABEL (widget) && gtk_widget_has_css_class (widget, "title-2"))
    {
      gtk_label_set_ellipsize (widget, PANGO_ELLIPSIZE_END);
      gtk_widget_set_size_request (gtk_widget_get_parent (widget), MIN_HEADING_WIDTH, -1);
    }
}

static AdwMessageDialog *
new_dialog (GtkWidget *parent, const char *heading, const char *body, const char *close_label)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
    adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (parent)), heading, body));
  g_autoptr (GPtrArray) parts = gk_widget_list_visible (GTK_WIDGET (dialog));

  if (adw_get_minor_version () == 7)
    g_ptr_array_foreach (parts, let_heading_shrink, NULL);
  adw_message_dialog_add_response (dialog, "close", close_label);
  adw_message_dialog_set_default_response (dialog, "close");
  return dialog;
}

static void
present_over (GtkWindow *dialog, GtkWidget *subject)
{
  g_signal_connect_object (subject, "unmap", G_CALLBACK (gtk_window_close), dialog,
                           G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

static void
confirmed (GObject *dialog, const char *response, GtkWidget *parent)
{
  gtk_widget_activate_action_variant (parent, g_object_get_data (dialog, "gk-action"),
                                      g_object_get_data (dialog, "gk-target"));
}

GtkWindow *
gk_dialog_ask (GtkWidget *parent, const GkQuestion *question)
{
  g_return_val_if_fail (GTK_IS_WIDGET (parent), NULL);
  g_return_val_if_fail (question != NULL && question->action != NULL, NULL);

  AdwMessageDialog *dialog = new_dialog (parent, question->heading, question->body, _ ("_Cancel"));

  g_object_set_data (G_OBJECT (dialog), "gk-action", (gpointer) question->action);
  if (question->target != NULL)
    g_object_set_data_full (G_OBJECT (dialog), "gk-target", g_variant_ref_sink (question->target),
                            (GDestroyNotify) g_variant_unref);
  adw_message_dialog_add_response (dialog, "yes", question->yes);
  adw_message_dialog_set_response_appearance (dialog, "yes", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect (dialog, "response::yes", G_CALLBACK (confirmed), parent);
  present_over (GTK_WINDOW (dialog), parent);
  return GTK_WINDOW (dialog);
}

void
gk_dialog_ask_to_give_up (GtkWidget *parent, const char *action, GVariant *target)
{
  g_return_if_fail (GTK_IS_WIDGET (parent));
  g_return_if_fail (action != NULL);

  gk_dialog_ask (
    parent, &(GkQuestion) {
              _ ("Give Up the Saved Run?"),
              _ ("Its score so far goes into your table, but you can’t continue it afterwards."),
              _ ("_Give Up"), action, target });
}

void
gk_dialog_show_message (GtkWidget *parent, const char *heading, const char *body)
{
  g_return_if_fail (GTK_IS_WIDGET (parent));

  gtk_window_present (GTK_WINDOW (new_dialog (parent, heading, body, _ ("_Close"))));
}

static gboolean
rename_user (GkUsers *users, int user, const char *typed, GError **error, gpointer dialog)
{
  if (!gk_users_rename (users, user, typed, error))
    return FALSE;
  gtk_window_close (dialog);
  return TRUE;
}

void
gk_dialog_rename_user (GtkWidget *parent, GkUsers *users, GkUser *user)
{
  AdwMessageDialog *dialog = new_dialog (parent, _ ("Rename User"), NULL, _ ("_Cancel"));
  GkNameField *field = g_object_new (GK_TYPE_NAME_FIELD, "action-label", _ ("Rename"), NULL);

  gk_name_field_reset (field, &(GkNamePurpose) { users, user->id, FALSE, rename_user, dialog },
                       user->name);
  gtk_widget_set_size_request (GTK_WIDGET (field), 360, -1);
  adw_message_dialog_set_extra_child (dialog, GTK_WIDGET (field));
  present_over (GTK_WINDOW (dialog), parent);
  gtk_widget_grab_focus (GTK_WIDGET (field));
}

void
gk_dialog_show_about (GtkWindow *parent)
{
  adw_show_about_window (
    parent, "application-name", _ ("Gemkeep"), "application-icon", APP_ID, "version", VERSION,
    "developer-name", _ ("The Gemkeep Developers"), "license-type", GTK_LICENSE_MIT_X11,
    "copyright", _ ("© 2026 The Gemkeep Developers"), "comments",
    _ ("The music was composed by a language model. FluidSynth plays it with your system’s sound "
       "font, which on Debian is TimGM6mb, by Tim Brechbill and David Bolton."),
    NULL);
}

void
gk_dialog_dismiss_all (GtkWindow *parent)
{
  g_return_if_fail (GTK_IS_WINDOW (parent));

  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == parent)
      gtk_window_close (link->data);
}

static void
free_contents (gpointer data)
{
  GkFileContents *contents = data;

  contents->free (contents->data);
  g_free (contents);
}

static void
write_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  const GkFileContents *contents = data;
  GError *error = NULL;

  if (contents->write (contents->data, file, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
file_written (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWindow) window = data;
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error) &&
      gtk_widget_get_visible (GTK_WIDGET (window)))
    gk_dialog_show_message (GTK_WIDGET (window), _ ("Can’t Write the File"), error->message);
}

static void
write_contents (GtkWindow *window, GFile *file, gpointer contents)
{
  g_autoptr (GTask) task = NULL;

  if (file == NULL || window == NULL)
    {
      free_contents (contents);
      return;
    }
  task = g_task_new (file, NULL, file_written, g_object_ref (window));
  g_task_set_task_data (task, contents, free_contents);
  g_task_run_in_thread (task, write_in_thread);
}

typedef struct
{
  GkFileChosenFunc func;
  gpointer data;
} Choice;

static void
file_chosen (GtkNativeDialog *chooser, int response, Choice *choice)
{
  g_autoptr (GFile) file =
    response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser)) : NULL;

  choice->func (gtk_native_dialog_get_transient_for (chooser), file, choice->data);
  g_free (choice);
  g_object_unref (chooser);
}

void
gk_dialog_choose_file (GtkWidget *parent,
                       const char *title,
                       const char *new_name,
                       GkFileChosenFunc chosen,
                       gpointer data)
{
  g_return_if_fail (GTK_IS_WIDGET (parent));
  g_return_if_fail (chosen != NULL);

  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
    title, GTK_WINDOW (gtk_widget_get_root (parent)),
    new_name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  if (new_name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), new_name);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (file_chosen),
                    g_memdup2 (&(Choice) { chosen, data }, sizeof (Choice)));
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
gk_dialog_save (GtkWidget *parent,
                const char *title,
                const char *file_name,
                GkFileContents contents)
{
  g_return_if_fail (contents.write != NULL && contents.free != NULL);

  gk_dialog_choose_file (parent, title, file_name, write_contents,
                         g_memdup2 (&contents, sizeof contents));
}

static gboolean
write_text (gconstpointer text, GFile *file, GError **error)
{
  return g_file_replace_contents (file, text, strlen (text), NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                  NULL, error);
}

void
gk_dialog_save_text (GtkWidget *parent, const char *title, const char *file_name, char *text)
{
  g_return_if_fail (text != NULL);

  gk_dialog_save (parent, title, file_name, (GkFileContents) { write_text, text, g_free });
}
