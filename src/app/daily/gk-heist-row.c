#include "app/daily/gk-heist-row.h"

#include "app/gk-popovers.h"
#include "app/gk-replay-files.h"
#include "app/pages/gk-page.h"
#include "games/gk-games.h"
#include "games/gk-views.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkHeistRow
{
  GtkBox parent_instance;

  GtkLabel *rank;
  GkImage *portrait;
  GtkWidget *who; /* the name and the two badges */
  GtkLabel *name;
  GtkLabel *visitor;
  GtkLabel *speed;
  GtkLabel *points; /* the labels of the legs are between this and @who */
  GtkMenuButton *button;

  GkHeist *heist;
  const GkAttempt *attempt;
};

G_DEFINE_FINAL_TYPE (GkHeistRow, gk_heist_row, GTK_TYPE_BOX)

static void
watch (GtkWidget *widget, const char *action, GVariant *id)
{
  const GkRules *rules = gk_games_find (g_variant_get_string (id, NULL), NULL);

  gk_replay_files_watch_score (gtk_widget_get_ancestor (widget, GK_TYPE_PAGE),
                               gk_attempt_find_leg (GK_HEIST_ROW (widget)->attempt, rules)->score);
}

/* An item without an action is insensitive, and its label says why. */
static void
add_menu_item (GkHeistRow *self, GMenu *menu, const GkRules *rules)
{
  const GkLegResult *leg = gk_attempt_find_leg (self->attempt, rules);
  const GkView *view = gk_view_for (rules);
  g_autoptr (GMenuItem) item = g_menu_item_new (NULL, "row.none");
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
      g_menu_item_set_action_and_target (item, "row.watch", "s", rules->id);
    }
  g_menu_item_set_label (item, label);
  g_menu_append_item (menu, item);
}

static void
make_menu (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (int i = 0; i < gk_games_count_legs (); i++)
    add_menu_item (self, menu, gk_games_get_leg (i));
  gk_menu_button_set_menu (button, G_MENU_MODEL (menu));
}

/* Appends to @spoken what the columns show. */
static void
show_legs (GkHeistRow *self, GString *spoken)
{
  GtkWidget *label = self->who;

  for (int i = 0; i < gk_games_count_legs (); i++)
    {
      const GkLegResult *leg = gk_attempt_find_leg (self->attempt, gk_games_get_leg (i));
      gboolean is_lost = leg != NULL && leg->outcome == GK_LOST;

      label = gtk_widget_get_next_sibling (label);
      gtk_widget_set_has_tooltip (label, is_lost);
      if (leg == NULL)
        {
          gtk_label_set_label (GTK_LABEL (label), "–");
          continue;
        }
      gk_label_printf (GTK_LABEL (label), "%'d%s", leg->points, is_lost ? " †" : "");
      g_string_append_printf (spoken, "%s %'d. ", _ (gk_view_for (gk_games_get_leg (i))->title),
                              leg->points);
    }
}

static void
name_button (GkHeistRow *self, const char *text)
{
  g_autofree char *who = gk_widget_read_labels (self->who);
  g_autofree char *name =
    g_strdup_printf ("%d. %s %'d", self->attempt->rank, who, self->attempt->points);
  GtkWidget *widgets[] = { GTK_WIDGET (self->button),
                           gtk_widget_get_first_child (GTK_WIDGET (self->button)) };

  for (gsize i = 0; i < G_N_ELEMENTS (widgets); i++)
    {
      gk_widget_set_spoken_name (widgets[i], name);
      gk_widget_set_spoken_text (widgets[i], text);
    }
}

void
gk_heist_row_show (GkHeistRow *self, GkHeist *heist, guint index)
{
  g_return_if_fail (GK_IS_HEIST_ROW (self));
  g_return_if_fail (heist != NULL && index < heist->table->len);

  const GkAttempt *attempt = &g_array_index (heist->table, GkAttempt, index);
  g_autofree char *speed = g_strdup_printf (_ ("%d%% speed"), attempt->speed);
  g_autoptr (GString) spoken = g_string_new (NULL);

  g_clear_pointer (&self->heist, gk_heist_unref);
  self->heist = gk_heist_ref (heist);
  self->attempt = attempt;
  gk_label_show_rank (self->rank, attempt->rank);
  gk_image_set_sprite (self->portrait, attempt->character->sprite);
  gtk_label_set_label (self->name, attempt->name);
  gk_label_set_or_hide (self->visitor, attempt->user == GK_NOBODY ? _ ("Visitor") : NULL);
  gk_label_set_or_hide (self->speed, attempt->speed < 100 ? speed : NULL);
  show_legs (self, spoken);
  gk_label_printf (self->points, "%'d", attempt->points);
  gtk_menu_button_popdown (self->button);
  name_button (self, g_string_append (spoken, _ ("Replay Menu"))->str);
  gk_widget_set_class (GTK_WIDGET (self), "marked", attempt == heist->own);
}

static void
gk_heist_row_finalize (GObject *object)
{
  g_clear_pointer (&GK_HEIST_ROW (object)->heist, gk_heist_unref);

  G_OBJECT_CLASS (gk_heist_row_parent_class)->finalize (object);
}

static void
gk_heist_row_class_init (GkHeistRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gk_heist_row_finalize;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "row.watch", "s", watch);
}

static GtkLabel *
add_number (GkHeistRow *self, const char *style)
{
  return GTK_LABEL (gk_box_add (self, g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, NULL), style));
}

static void
gk_heist_row_init (GkHeistRow *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "score-row");
  self->rank = GTK_LABEL (
    gk_box_add (self, g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, NULL), "rank"));
  self->portrait = GK_IMAGE (gk_box_add (self, g_object_new (GK_TYPE_IMAGE, NULL), NULL));
  self->who = gk_box_add (
    self, g_object_new (GTK_TYPE_BOX, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL),
    "icon-and-text");
  self->name = GTK_LABEL (gk_box_add_label (self->who, NULL, "heading"));
  gtk_label_set_ellipsize (self->name, PANGO_ELLIPSIZE_END);
  self->visitor = GTK_LABEL (gk_box_add_label (self->who, NULL, "badge"));
  self->speed = GTK_LABEL (gk_box_add_label (self->who, NULL, "badge"));
  for (int i = 0; i < gk_games_count_legs (); i++)
    gk_widget_set_quick_tooltip (add_number (self, "leg"), _ ("Lost before the end"));
  self->points = add_number (self, "points");
  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "media-playback-start-symbolic",
                               "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  gk_box_add (self, GTK_WIDGET (self->button), NULL);
  gtk_menu_button_set_create_popup_func (self->button, make_menu, self, NULL);
}
