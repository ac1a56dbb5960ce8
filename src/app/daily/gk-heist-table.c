#include "app/daily/gk-heist-table.h"

#include "app/gk-popovers.h"
#include "app/gk-replay-files.h"
#include "app/pages/gk-page.h"
#include "config.h"
#include "games/gk-games.h"
#include "games/gk-views.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

#define ROW_KEY "gk-row"

struct _GkHeistTable
{
  GtkBox parent_instance;

  GtkBox *headings;
  GtkWidget *scroller;
  GtkBox *rows;
  GtkWidget *vacant; /* in place of the rows */
  GtkLabel *vacant_title;
  GtkLabel *note;

  GkHeist *heist;
};

G_DEFINE_FINAL_TYPE (GkHeistTable, gk_heist_table, GTK_TYPE_BOX)

static const GkAttempt *
get_attempt (GkHeistTable *self, guint row)
{
  return &g_array_index (self->heist->table, GkAttempt, row);
}

static void
watch (GtkWidget *widget, const char *action, GVariant *parameters)
{
  GkHeistTable *self = GK_HEIST_TABLE (widget);
  const char *id;
  guint row;

  g_variant_get (parameters, "(u&s)", &row, &id);
  gk_replay_files_watch_score (
    gtk_widget_get_ancestor (widget, GK_TYPE_PAGE),
    gk_attempt_find_leg (get_attempt (self, row), gk_games_find (id, NULL))->score);
}

/* An item without an action is insensitive, and its label says why. */
static void
add_menu_item (GkHeistTable *self, GMenu *menu, guint row, const GkRules *rules)
{
  const GkLegResult *leg = gk_attempt_find_leg (get_attempt (self, row), rules);
  const GkView *view = gk_view_for (rules);
  g_autoptr (GMenuItem) item = g_menu_item_new (NULL, "table.none");
  g_autofree char *label = NULL;

  if (leg == NULL || leg->outcome == GK_PLAYING)
    label = g_strdup_printf (_ ("%s: not finished"), _ (view->title));
  else if (!leg->score->has_replay)
    label = g_strdup_printf (_ ("%s: the replay is no longer kept"), _ (view->title));
  else if (gk_heist_is_secret (self->heist, rules, gk_today ()))
    label = g_strdup_printf (_ ("%s: play it yourself first"), _ (view->title));
  else
    {
      label = g_strdup_printf (view->race != NULL ? _ ("Watch or Race: %s") : _ ("Watch: %s"),
                               _ (view->title));
      g_menu_item_set_action_and_target (item, "table.watch", "(us)", row, rules->id);
    }
  g_menu_item_set_label (item, label);
  g_menu_append_item (menu, item);
}

static void
make_menu (GtkMenuButton *button, gpointer self)
{
  const guint *row = g_object_get_data (G_OBJECT (button), ROW_KEY);
  g_autoptr (GMenu) menu = NULL;

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;
  menu = g_menu_new ();
  for (int i = 0; i < gk_games_count_legs (); i++)
    add_menu_item (self, menu, *row, gk_games_get_leg (i));
  gk_menu_button_set_menu (button, G_MENU_MODEL (menu));
}

/* Appends to @spoken what the columns show. */
static void
add_legs (GtkWidget *row, const GkAttempt *attempt, GString *spoken)
{
  for (int i = 0; i < gk_games_count_legs (); i++)
    {
      const GkLegResult *leg = gk_attempt_find_leg (attempt, gk_games_get_leg (i));
      GtkWidget *label;

      label = gk_box_add_label (row, "–", "leg");
      gtk_label_set_xalign (GTK_LABEL (label), 1);
      if (leg == NULL)
        continue;
      gk_label_printf (GTK_LABEL (label), "%'d%s", leg->points,
                       leg->outcome == GK_LOST ? " †" : "");
      if (leg->outcome == GK_LOST)
        gtk_widget_set_tooltip_text (label, _ ("Lost before the end"));
      g_string_append_printf (spoken, "%s %'d. ", _ (gk_view_for (gk_games_get_leg (i))->title),
                              leg->points);
    }
}

static void
add_menu (GkHeistTable *self, GtkWidget *row, guint index, const char *name, const char *text)
{
  GtkMenuButton *button =
    g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "media-playback-start-symbolic", "has-frame",
                  FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  gk_box_add (row, GTK_WIDGET (button), NULL);
  g_object_set_data_full (G_OBJECT (button), ROW_KEY, g_memdup2 (&index, sizeof index), g_free);
  gtk_menu_button_set_create_popup_func (button, make_menu, self, NULL);
  for (GtkWidget *const *widget =
         (GtkWidget *[]) { GTK_WIDGET (button), gtk_widget_get_first_child (GTK_WIDGET (button)),
                           NULL };
       *widget != NULL; widget++)
    {
      gk_widget_set_spoken_name (*widget, name);
      gk_widget_set_spoken_text (*widget, text);
    }
}

static void
add_row (GkHeistTable *self, guint index)
{
  const GkAttempt *attempt = get_attempt (self, index);
  GtkWidget *row = gk_box_add (self->rows, g_object_new (GTK_TYPE_BOX, NULL), "score-row");
  GtkWidget *rank = gk_box_add (row, g_object_new (GTK_TYPE_LABEL, NULL), "rank");
  GtkWidget *who = g_object_new (GTK_TYPE_BOX, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  g_autoptr (GString) legs = g_string_new (NULL);
  g_autofree char *names = NULL, *name = NULL;
  GtkLabel *points;

  gk_label_show_rank (GTK_LABEL (rank), attempt->rank);
  gtk_widget_set_valign (rank, GTK_ALIGN_CENTER);
  gk_box_add (row, gk_image_new (attempt->character->sprite), NULL);
  gk_box_add (row, who, "icon-and-text");
  gtk_label_set_ellipsize (GTK_LABEL (gk_box_add_label (who, attempt->name, "heading")),
                           PANGO_ELLIPSIZE_END);
  if (attempt->user == GK_NOBODY)
    gk_box_add_label (who, _ ("Visitor"), "badge");
  if (attempt->speed < 100)
    gk_label_printf (GTK_LABEL (gk_box_add_label (who, NULL, "badge")), _ ("%d%% speed"),
                     attempt->speed);
  add_legs (row, attempt, legs);
  points = GTK_LABEL (gk_box_add_label (row, NULL, "points"));
  gk_label_printf (points, "%'d", attempt->points);
  gtk_label_set_xalign (points, 1);
  names = gk_widget_read_labels (who);
  name = g_strdup_printf ("%d. %s %'d", attempt->rank, names, attempt->points);
  add_menu (self, row, index, name, g_string_append (legs, _ ("Replay Menu"))->str);
  gk_widget_set_class (row, "marked", attempt == self->heist->own);
}

void
gk_heist_table_show (GkHeistTable *self, GkHeist *heist, const GError *error)
{
  g_return_if_fail (GK_IS_HEIST_TABLE (self));
  g_return_if_fail ((heist == NULL) != (error == NULL));

  gk_box_clear (self->rows);
  g_clear_pointer (&self->heist, gk_heist_unref);
  self->heist = heist != NULL ? gk_heist_ref (heist) : NULL;
  for (guint i = 0; heist != NULL && i < heist->table->len; i++)
    add_row (self, i);
  gtk_widget_set_visible (self->scroller, heist != NULL && heist->table->len > 0);
  gtk_widget_set_visible (self->vacant, !gtk_widget_get_visible (self->scroller));
  gtk_label_set_label (self->vacant_title,
                       error != NULL ? _ ("Can’t Read the Scores") : _ ("No Scores Yet"));
  if (error != NULL)
    gtk_label_set_label (self->note, error->message);
  else
    gtk_label_set_label (self->note,
                         _ ("Drop a friend’s heist replay on this window to put them on "
                            "the table, and race their ghost."));
}

static void
gk_heist_table_finalize (GObject *object)
{
  g_clear_pointer (&GK_HEIST_TABLE (object)->heist, gk_heist_unref);

  G_OBJECT_CLASS (gk_heist_table_parent_class)->finalize (object);
}

static void
gk_heist_table_class_init (GkHeistTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gk_heist_table_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/daily/gk-heist-table.ui");
  gtk_widget_class_bind_template_child (widget_class, GkHeistTable, headings);
  gtk_widget_class_bind_template_child (widget_class, GkHeistTable, scroller);
  gtk_widget_class_bind_template_child (widget_class, GkHeistTable, rows);
  gtk_widget_class_bind_template_child (widget_class, GkHeistTable, vacant);
  gtk_widget_class_bind_template_child (widget_class, GkHeistTable, vacant_title);
  gtk_widget_class_bind_template_child (widget_class, GkHeistTable, note);
  gtk_widget_class_install_action (widget_class, "table.watch", "(us)", watch);
}

static void
gk_heist_table_init (GkHeistTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < gk_games_count_legs (); i++)
    gtk_label_set_xalign (GTK_LABEL (gk_box_add_label (
                            self->headings, _ (gk_view_for (gk_games_get_leg (i))->title), "leg")),
                          1);
  gtk_label_set_xalign (GTK_LABEL (gk_box_add_label (self->headings, _ ("Total"), "total")), 1);
}
