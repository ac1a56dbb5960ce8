#include "app/widgets/gk-replay-buttons.h"

#include "app/gk-popovers.h"
#include "app/gk-replay-files.h"
#include "app/pages/gk-page.h"
#include "config.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkReplayButtons
{
  GtkBox parent_instance;

  GtkWidget *watch;
  GtkMenuButton *more;

  GkScore *score;
};

G_DEFINE_FINAL_TYPE (GkReplayButtons, gk_replay_buttons, GTK_TYPE_BOX)

/* It outlasts the row, which the list may drop while a replay is being read. */
static GtkWidget *
get_page (GkReplayButtons *self)
{
  return gtk_widget_get_ancestor (GTK_WIDGET (self), GK_TYPE_PAGE);
}

static void
watch (GtkWidget *widget, const char *action, GVariant *unused)
{
  GkReplayButtons *self = GK_REPLAY_BUTTONS (widget);

  gk_replay_files_watch_score (get_page (self), self->score);
}

/* A button with the action's name turns insensitive in GTK 4.8 when its row is used again. */
static void
activate_watch (GtkWidget *widget)
{
  gtk_widget_activate_action (widget, "score.watch", NULL);
}

static void
save (GtkWidget *widget, const char *action, GVariant *unused)
{
  GkReplayButtons *self = GK_REPLAY_BUTTONS (widget);

  gk_replay_files_save_score (get_page (self), self->score);
}

static void
toggle_star (GtkWidget *widget, const char *action, GVariant *unused)
{
  GkReplayButtons *self = GK_REPLAY_BUTTONS (widget);
  GkScore *score = self->score;

  score->is_starred = !score->is_starred;
  gk_store_set_star (gk_page_get_model (get_page (self))->store, score->run, score->is_starred);
  g_signal_emit_by_name (self, "starred", score);
}

/* A menu for each row would make a long table slow to show, so it is made when it is opened. */
static void
make_menu (GtkMenuButton *button, gpointer data)
{
  GkReplayButtons *self = data;
  g_autoptr (GMenu) menu = g_menu_new ();

  g_menu_append (menu, _ ("_Watch"), "score.watch");
  if (self->score->user == gk_page_get_user (get_page (self))->id)
    g_menu_append (menu, self->score->is_starred ? _ ("Remove S_tar") : _ ("S_tar to Keep"),
                   "score.toggle-star");
  g_menu_append (menu, _ ("_Save as File…"), "score.save");
  gk_menu_button_set_menu (button, G_MENU_MODEL (menu));
}

void
gk_replay_buttons_show (GkReplayButtons *self, GkScore *score)
{
  g_return_if_fail (GK_IS_REPLAY_BUTTONS (self));
  g_return_if_fail (GK_IS_SCORE (score));

  gtk_menu_button_popdown (self->more);
  g_set_object (&self->score, score);
  gtk_widget_set_visible (self->watch, score->has_replay);
  gtk_widget_set_visible (GTK_WIDGET (self->more), score->has_replay);
}

GtkWidget *
gk_replay_buttons_new_menu (GkScore *score)
{
  g_return_val_if_fail (GK_IS_SCORE (score), NULL);

  GkReplayButtons *self = g_object_new (GK_TYPE_REPLAY_BUTTONS, NULL);
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->more));
  g_autofree char *row = g_strdup_printf ("%d. %s. %'d", score->rank, score->name, score->points);

  gk_replay_buttons_show (self, score);
  gtk_widget_set_visible (self->watch, FALSE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "narrow");
  gtk_widget_set_focusable (button, TRUE);
  gk_widget_set_spoken_name (button, _ ("Replay Menu"));
  gk_widget_set_spoken_text (button, row);
  return GTK_WIDGET (self);
}

void
gk_replay_buttons_open_menu (GkReplayButtons *self)
{
  g_return_if_fail (GK_IS_REPLAY_BUTTONS (self));

  if (self->score->has_replay)
    gtk_menu_button_popup (self->more);
}

static void
gk_replay_buttons_finalize (GObject *object)
{
  g_clear_object (&GK_REPLAY_BUTTONS (object)->score);

  G_OBJECT_CLASS (gk_replay_buttons_parent_class)->finalize (object);
}

static void
gk_replay_buttons_class_init (GkReplayButtonsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gk_replay_buttons_finalize;
  g_signal_new ("starred", GK_TYPE_REPLAY_BUTTONS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, GK_TYPE_SCORE);

  gtk_widget_class_set_css_name (widget_class, "replaybuttons");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/widgets/gk-replay-buttons.ui");
  gtk_widget_class_bind_template_child (widget_class, GkReplayButtons, watch);
  gtk_widget_class_bind_template_child (widget_class, GkReplayButtons, more);
  gtk_widget_class_bind_template_callback (widget_class, activate_watch);
  gtk_widget_class_install_action (widget_class, "score.watch", NULL, watch);
  gtk_widget_class_install_action (widget_class, "score.toggle-star", NULL, toggle_star);
  gtk_widget_class_install_action (widget_class, "score.save", NULL, save);
}

static void
gk_replay_buttons_init (GkReplayButtons *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->more, make_menu, self, NULL);
  gtk_widget_set_focusable (gtk_widget_get_first_child (GTK_WIDGET (self->more)), FALSE);
}
