#include "app/pages/gk-profile-page.h"

#include "app/widgets/gk-chart.h"
#include "app/widgets/gk-trophy-cabinet.h"
#include "config.h"
#include "games/gk-views.h"
#include "model/storage/gk-csv.h"
#include "model/storage/gk-database-scores.h"
#include "view/gk-dialogs.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkProfilePage
{
  GkPage parent_instance;

  GkImage *portrait;
  GtkLabel *name;
  GtkWidget *all_scores;
  GtkBox *figures;
  GkTrophyCabinet *cabinet;
  GtkLabel *chart_title;
  GkChart *chart;
  GtkWidget *nemesis;
  GkImage *nemesis_picture;
  GtkLabel *nemesis_name;
  GtkLabel *nemesis_count;

  const GkRules *game;
};

G_DEFINE_FINAL_TYPE (GkProfilePage, gk_profile_page, GK_TYPE_PAGE)

/* Takes ownership of @value. */
static void
add_figure (GkProfilePage *self, const char *sheet, const char *name, char *value)
{
  GtkWidget *tile = gk_box_add (self->figures, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0), "tile");
  GtkWidget *text = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                  GTK_ALIGN_CENTER, NULL);

  gk_box_add (tile, gk_image_new ((GkSprite) { sheet }), NULL);
  gk_box_add (tile, text, NULL);
  gk_box_add_label (text, value, "points");
  gk_box_add_label (text, name, "quiet");
  g_free (value);
}

static void
show_figures (GkProfilePage *self, const GkProfile *profile, const GkView *view)
{
  gk_box_clear (self->figures);
  add_figure (self, "items/door", _ ("Games played"), g_strdup_printf ("%'d", profile->runs));
  add_figure (self, "items/clock", _ ("Time played"), gk_format_duration (profile->played_ms));
  add_figure (self, "items/crown", _ ("Wins"), g_strdup_printf ("%'d", profile->wins));
  add_figure (self, "items/flag", _ ("Furthest"),
              profile->furthest_level > 0 ? view->name_level (profile->furthest_level)
                                          : g_strdup ("–"));
  add_figure (self, "items/cup", _ ("Best score"), g_strdup_printf ("%'d", profile->best_points));
}

static void
show_nemesis (GkProfilePage *self, const GkProfile *profile)
{
  const GkEntry *nemesis = gk_content_find_cause (self->game->tables, profile->nemesis);

  gtk_widget_set_visible (self->nemesis, nemesis != NULL);
  if (nemesis == NULL)
    return;
  gk_image_set_sprite (self->nemesis_picture, nemesis->sprite);
  gtk_label_set_label (self->nemesis_name, _ (nemesis->name));
  gk_label_printf (self->nemesis_count,
                   ngettext ("Has ended %d run", "Has ended %d runs", profile->nemesis_runs),
                   profile->nemesis_runs);
}

static void
show_profile (gpointer page, gpointer answer, const GError *error)
{
  GkProfilePage *self = page;
  const GkProfile *profile = answer;

  if (profile == NULL)
    {
      gtk_label_set_label (self->chart_title, _ ("Can’t Read the Scores"));
      return;
    }
  show_figures (self, profile, gk_view_for (self->game));
  gk_widget_describe_by_labels (self->all_scores, GTK_WIDGET (self->figures));
  gk_chart_show (self->chart, profile);
  if (profile->history_length > 0)
    gk_label_printf (self->chart_title,
                     ngettext ("Your Last Run", "Your Last %d Runs", profile->history_length),
                     profile->history_length);
  else
    gtk_label_set_label (self->chart_title,
                         _ ("Finish a run, and your scores will be charted here."));
  show_nemesis (self, profile);
}

static void
show_cabinet (gpointer page, gpointer cabinet, const GError *error)
{
  if (cabinet != NULL)
    gk_trophy_cabinet_show (GK_PROFILE_PAGE (page)->cabinet, cabinet);
}

static void
read_store (GkPage *page, const GkRules *game)
{
  GkProfilePage *self = GK_PROFILE_PAGE (page);
  GkUser *user = gk_page_get_user (self);

  gk_image_set_sprite (self->portrait, user->character->sprite);
  gtk_label_set_label (self->name, user->name);
  gk_page_query (self, &gk_query_profile, (GkQuery) { .game = game->id }, show_profile);
  gk_page_query (self, &gk_query_cabinet, (GkQuery) { .rules = game }, show_cabinet);
}

static GtkWidget *
refresh (GkPage *page, const GkRules *game)
{
  GkProfilePage *self = GK_PROFILE_PAGE (page);

  self->game = game;
  gk_box_clear (self->figures);
  gk_widget_set_spoken_text (self->all_scores, "");
  gk_trophy_cabinet_set_game (self->cabinet, game);
  gk_chart_show (self->chart, &(GkProfile) { 0 });
  gtk_label_set_label (self->chart_title, "");
  gtk_widget_set_visible (self->nemesis, FALSE);
  read_store (page, game);
  return self->all_scores;
}

static void
save_history (gpointer self, gpointer scores, const GError *error)
{
  if (!gtk_widget_get_mapped (self))
    return;
  if (scores == NULL)
    gk_dialog_show_message (self, _ ("Can’t Read the Scores"), error->message);
  else
    /* Translators: a file name. */
    gk_dialog_save_text (self, _ ("Export Scores"), _ ("gemkeep-scores.csv"),
                         gk_csv_from_history (scores));
}

static void
export_scores (GkProfilePage *self)
{
  gk_page_query (self, &gk_query_history, (GkQuery) { 0 }, save_history);
}

static void
gk_profile_page_class_init (GkProfilePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GK_PAGE_CLASS (klass)->refresh = refresh;
  GK_PAGE_CLASS (klass)->read_store = read_store;
  g_type_ensure (GK_TYPE_CHART);
  g_type_ensure (GK_TYPE_TROPHY_CABINET);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/pages/gk-profile-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GkProfilePage, portrait);
  gtk_widget_class_bind_template_child (widget_class, GkProfilePage, name);
  gtk_widget_class_bind_template_child (widget_class, GkProfilePage, all_scores);
  gtk_widget_class_bind_template_child (widget_class, GkProfilePage, figures);
  gtk_widget_class_bind_template_child (widget_class, GkProfilePage, cabinet);
  gtk_widget_class_bind_template_child (widget_class, GkProfilePage, chart_title);
  gtk_widget_class_bind_template_child (widget_class, GkProfilePage, chart);
  gtk_widget_class_bind_template_child (widget_class, GkProfilePage, nemesis);
  gtk_widget_class_bind_template_child (widget_class, GkProfilePage, nemesis_picture);
  gtk_widget_class_bind_template_child (widget_class, GkProfilePage, nemesis_name);
  gtk_widget_class_bind_template_child (widget_class, GkProfilePage, nemesis_count);
  gtk_widget_class_bind_template_callback (widget_class, export_scores);
}

static void
gk_profile_page_init (GkProfilePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
