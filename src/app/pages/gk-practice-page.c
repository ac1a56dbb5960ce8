#include "app/pages/gk-practice-page.h"

#include "app/widgets/gk-choice.h"
#include "config.h"
#include "core/gk-arguments.h"
#include "games/gk-views.h"
#include "model/storage/gk-database-profile.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkPracticePage
{
  GkPage parent_instance;

  GkImage *picture;
  GtkEditable *seed;
  GtkLabel *message;
  GtkWidget *level_row;
  GtkSpinButton *level;
  GtkLabel *reached;
  GtkWidget *choice_row;
  GtkLabel *choice_name;
  GkChoice *choice;
  GtkWidget *tier_row;
  GkChoice *tier;
  GtkWidget *start;

  const GkRules *game;
};

G_DEFINE_FINAL_TYPE (GkPracticePage, gk_practice_page, GK_TYPE_PAGE)

/* Leaves @seed as it is if the field is empty. */
static gboolean
read_seed (GkPracticePage *self, guint64 *seed)
{
  g_autoptr (GError) error = NULL;
  gboolean ok = gk_parse_typed_seed (gtk_editable_get_text (self->seed), seed, &error);

  gtk_label_set_label (
    self->message,
    ok ? _ ("Type a friend’s seed to play the same game, or leave it empty for a new one.")
       : error->message);
  gk_widget_set_class (GTK_WIDGET (self->message), "error", !ok);
  gk_widget_set_class (GTK_WIDGET (self->seed), "error", !ok);
  gk_widget_set_spoken_text (self->seed, ok ? "" : error->message);
  gtk_widget_set_sensitive (self->start, ok);
  return ok;
}

static void
seed_changed (GkPracticePage *self)
{
  read_seed (self, &(guint64) { 0 });
}

static void
start (GkPracticePage *self)
{
  GkSetup setup = gk_model_new_setup (gk_page_get_model (self), self->game);

  gtk_spin_button_update (self->level);
  /* Until the store has answered, the level range still belongs to another game or user. */
  setup.level =
    gtk_widget_get_sensitive (self->level_row) ? gtk_spin_button_get_value_as_int (self->level) : 1;
  gk_choice_apply (self->choice, &setup);
  gk_choice_apply (self->tier, &setup);
  if (read_seed (self, &setup.seed))
    gk_run_manager_start (gk_page_get_model (self)->runs, &setup, GK_PRACTICE);
}

static void
show_furthest (gpointer page, gpointer answer, const GError *error)
{
  GkPracticePage *self = page;
  const GkProfile *profile = answer;
  int last = profile == NULL ? 1 : MAX (profile->furthest_level, 1);
  g_autofree char *level = gk_view_for (self->game)->name_level (last);

  gtk_spin_button_set_range (self->level, 1, last);
  gtk_widget_set_sensitive (self->level_row, TRUE);
  gk_label_printf (self->reached, _ ("The furthest that you have been: %s"), level);
}

static void
show_tiers (GkPracticePage *self)
{
  GkRunManager *runs = gk_page_get_model (self)->runs;
  int highest = gk_run_manager_get_open_tier (runs, self->game);

  gk_choice_show_up_to (self->tier,
                        highest > 0 ? gk_rules_find_option (self->game, GK_OPTION_TIER) : NULL,
                        highest, gk_run_manager_get_default_tier (runs, self->game));
  gtk_widget_set_visible (self->tier_row, highest > 0);
}

static GtkWidget *
refresh (GkPage *page, const GkRules *game)
{
  GkPracticePage *self = GK_PRACTICE_PAGE (page);
  GkSetup setup = gk_settings_get_setup (gk_page_get_model (self)->settings, game);
  GkOptionRole role =
    gk_rules_find_option (game, GK_OPTION_PICK) != NULL ? GK_OPTION_PICK : GK_OPTION_BOARD;
  const GkOption *option = gk_rules_find_option (game, role);

  self->game = game;
  gk_image_set_picture (self->picture, gk_view_for (game)->card);
  /* A field that is made insensitive never learns that it has lost the focus. */
  if (gtk_widget_get_focus_child (self->level_row) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->seed));
  gtk_widget_set_sensitive (self->level_row, FALSE);
  gk_page_query (self, &gk_query_profile, (GkQuery) { .game = game->id }, show_furthest);

  gtk_label_set_label (self->choice_name, option != NULL ? _ (option->name) : "");
  gk_choice_show_setup (self->choice, &setup, role);
  gtk_widget_set_visible (self->choice_row, option != NULL);
  show_tiers (self);
  seed_changed (self);
  return GTK_WIDGET (self->seed);
}

static void
gk_practice_page_class_init (GkPracticePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GK_PAGE_CLASS (klass)->refresh = refresh;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/pages/gk-practice-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GkPracticePage, picture);
  gtk_widget_class_bind_template_child (widget_class, GkPracticePage, seed);
  gtk_widget_class_bind_template_child (widget_class, GkPracticePage, message);
  gtk_widget_class_bind_template_child (widget_class, GkPracticePage, level_row);
  gtk_widget_class_bind_template_child (widget_class, GkPracticePage, level);
  gtk_widget_class_bind_template_child (widget_class, GkPracticePage, reached);
  gtk_widget_class_bind_template_child (widget_class, GkPracticePage, choice_row);
  gtk_widget_class_bind_template_child (widget_class, GkPracticePage, choice_name);
  gtk_widget_class_bind_template_child (widget_class, GkPracticePage, choice);
  gtk_widget_class_bind_template_child (widget_class, GkPracticePage, tier_row);
  gtk_widget_class_bind_template_child (widget_class, GkPracticePage, tier);
  gtk_widget_class_bind_template_child (widget_class, GkPracticePage, start);
  gtk_widget_class_bind_template_callback (widget_class, seed_changed);
  gtk_widget_class_bind_template_callback (widget_class, start);
}

static void
gk_practice_page_init (GkPracticePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_increments (self->level, 1, 5);
}
