#include "app/ending/gk-score-banner.h"

#include "app/ending/gk-figures.h"
#include "app/widgets/gk-replay-buttons.h"
#include "view/paint/gk-shapes.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

#define N_ROWS 5
#define ROD_COLOUR 0xe0a040

/* Sizes, in em. The style sheet leaves room for them. */
#define CLOTH_MARGIN 0.7
#define TIP_HEIGHT 1.5
#define ROD_RADIUS 0.5

struct _GkScoreBanner
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkBox *rows;
  GtkLabel *note; /* in place of the rows */
};

G_DEFINE_FINAL_TYPE (GkScoreBanner, gk_score_banner, GTK_TYPE_BOX)

/* Returns the label of the name. */
static GtkWidget *
add_place (GkScoreBanner *self, int place, const GkEntry *character, const char *player, int points)
{
  GtkWidget *row = gk_box_add (self->rows, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0), "place");
  GtkWidget *rank = gk_box_add_label (row, NULL, "rank");
  GtkWidget *name;

  gk_label_printf (GTK_LABEL (rank), "%d", place);
  gtk_label_set_xalign (GTK_LABEL (rank), 1);
  gk_box_add (row, gk_image_new (character->sprite), NULL);
  name = gk_box_add_label (row, player, "name");
  g_object_set (name, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1,
                "tooltip-text", player, NULL);
  gk_label_printf (GTK_LABEL (gk_box_add_label (row, NULL, "numeric")), "%'d", points);
  return name;
}

static char *
name_players (const GkScore *score, gboolean is_own)
{
  if (score->friend.name == NULL)
    return g_strdup (is_own && score->user == GK_GUEST ? _ ("This run") : score->name);
  /* Translators: two players. */
  return g_strdup_printf (_ ("%s and %s"), score->name, gk_remote_player_get_name (&score->friend));
}

static void
add_row (GkScoreBanner *self, GkScore *score, gboolean is_own)
{
  g_autofree char *players = name_players (score, is_own);
  GtkWidget *name = add_place (self, score->rank, score->character, players, score->points);
  GtkWidget *row = gtk_widget_get_parent (name);

  gk_box_add (row, gk_replay_buttons_new_menu (score), NULL);
  gk_widget_set_class (row, "own", is_own);
  if (is_own)
    gk_widget_set_spoken_text (name, _ ("This run"));
}

static void
add_free_rows (GkScoreBanner *self, int count)
{
  for (int i = 0; i < count; i++)
    gtk_widget_add_css_class (
      gk_box_add (self->rows, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0), "place"), "free");
}

void
gk_score_banner_reset (GkScoreBanner *self, GkRun *run)
{
  g_return_if_fail (GK_IS_SCORE_BANNER (self));
  g_return_if_fail (GK_IS_RUN (run));

  if (gk_run_is_leg (run))
    gtk_label_set_label (self->title, _ ("Daily Heist"));
  else
    gtk_label_set_label (self->title,
                         gk_run_get_friend (run) != NULL ? _ ("Two Heroes") : _ ("Top Scores"));
  gk_label_set_or_hide (self->note, NULL);
  gtk_widget_set_opacity (GTK_WIDGET (self->rows), 1);
  gk_box_clear (self->rows);
  add_free_rows (self, N_ROWS);
}

/* A run that is not among the best takes the last row. Returns how many rows it has added. */
static int
add_rows (GkScoreBanner *self, GListModel *top, const GkScore *own)
{
  gboolean is_below = own != NULL && own->ranked && own->rank > N_ROWS;
  int count = MIN ((int) g_list_model_get_n_items (top), N_ROWS - is_below);

  for (int i = 0; i < count; i++)
    {
      g_autoptr (GkScore) score = g_list_model_get_item (top, i);

      add_row (self, score, own != NULL && g_str_equal (score->run, own->run));
    }
  if (is_below)
    {
      /* The table's copy of the row knows of its replay. */
      guint position = MIN ((guint) own->rank, g_list_model_get_n_items (top)) - 1;
      g_autoptr (GkScore) score = g_list_model_get_item (top, position);

      add_row (self, score, TRUE);
    }
  return count + is_below;
}

/* Follows the @count rows that have been added. @empty is shown if there are none. */
static void
finish_rows (GkScoreBanner *self, int count, const char *empty, const GError *error)
{
  add_free_rows (self, N_ROWS - count);
  gtk_widget_set_opacity (GTK_WIDGET (self->rows), count > 0);
  if (count == 0 && error != NULL)
    gk_label_printf (self->note, "%s\n%s", _ ("Can’t Read the Scores"), error->message);
  else
    gk_label_set_or_hide (self->note, count == 0 ? empty : NULL);
}

void
gk_score_banner_show (GkScoreBanner *self,
                      GkRun *run,
                      const GkStanding *standing,
                      const GError *error)
{
  g_return_if_fail (GK_IS_SCORE_BANNER (self));
  g_return_if_fail (GK_IS_RUN (run) && standing != NULL);

  gk_box_clear (self->rows);
  finish_rows (self, standing->top != NULL ? add_rows (self, standing->top, standing->row) : 0,
               gk_setup_is_custom (gk_run_get_setup (run))
                 ? _ ("Custom runs have no top 10. Yours are under My Scores.")
                 : _ ("No Scores Yet"),
               error);
}

void
gk_score_banner_show_heist (GkScoreBanner *self, const GkHeist *heist, const GError *error)
{
  g_return_if_fail (GK_IS_SCORE_BANNER (self));

  int count = heist != NULL ? MIN ((int) heist->table->len, N_ROWS) : 0;

  gk_box_clear (self->rows);
  for (int i = 0; i < count; i++)
    {
      const GkAttempt *attempt = &g_array_index (heist->table, GkAttempt, i);
      GtkWidget *name;

      if (i == N_ROWS - 1 && heist->own != NULL && heist->own->rank > N_ROWS)
        attempt = heist->own;
      name = add_place (self, attempt->rank, attempt->character, attempt->name, attempt->points);
      gk_widget_set_class (gtk_widget_get_parent (name), "own", attempt == heist->own);
    }
  finish_rows (self, count, _ ("No Scores Yet"), error);
}

/* The outline of the cloth, @inset em inside its edge. It is open at the top. */
static void
trace_cloth (cairo_t *cr, double width, double height, double inset)
{
  double left = CLOTH_MARGIN + inset;

  cairo_move_to (cr, left, ROD_RADIUS);
  cairo_line_to (cr, left, height - TIP_HEIGHT - inset * 0.8);
  cairo_line_to (cr, width / 2, height - inset);
  cairo_line_to (cr, width - left, height - TIP_HEIGHT - inset * 0.8);
  cairo_line_to (cr, width - left, ROD_RADIUS);
}

static void
paint_banner (cairo_t *cr, double width, double height)
{
  g_autoptr (cairo_pattern_t) cloth = cairo_pattern_create_linear (0, 0, 0, height);

  cairo_pattern_add_color_stop_rgb (cloth, 0, GK_RGB (0x402476));
  cairo_pattern_add_color_stop_rgb (cloth, 1, GK_RGB (0x2b1854));
  trace_cloth (cr, width, height, 0);
  cairo_set_source (cr, cloth);
  cairo_fill (cr);
  trace_cloth (cr, width, height, 0.4);
  gk_set_colour (cr, ROD_COLOUR, 0.7);
  cairo_set_line_width (cr, 0.08);
  cairo_stroke (cr);

  gk_shape_rounded_box (cr, (GkPoint) { width / 2, ROD_RADIUS }, width - ROD_RADIUS, 0.6, 0.2);
  gk_shape_fill_and_stroke (cr, ROD_COLOUR, 1, GK_INK, 1, 0.08);
  cairo_rectangle (cr, ROD_RADIUS, ROD_RADIUS - 0.22, width - 2 * ROD_RADIUS, 0.14);
  gk_set_colour (cr, GK_TEXT, 0.5);
  cairo_fill (cr);
  for (int end = 0; end < 2; end++)
    {
      cairo_arc (cr, end == 0 ? ROD_RADIUS : width - ROD_RADIUS, ROD_RADIUS, ROD_RADIUS - 0.04, 0,
                 2 * G_PI);
      gk_shape_fill_and_stroke (cr, ROD_COLOUR, 1, GK_INK, 1, 0.08);
    }
}

static void
gk_score_banner_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  double width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  double em = gk_widget_get_em (widget);
  g_autoptr (cairo_t) cr =
    gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  cairo_scale (cr, em, em);
  paint_banner (cr, width / em, height / em);
  GTK_WIDGET_CLASS (gk_score_banner_parent_class)->snapshot (widget, snapshot);
}

static void
gk_score_banner_class_init (GkScoreBannerClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = gk_score_banner_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "scorebanner");
}

static void
gk_score_banner_init (GkScoreBanner *self)
{
  GtkWidget *overlay = gtk_overlay_new ();

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  self->title = GTK_LABEL (gk_box_add (self, gtk_label_new (NULL), "title"));
  self->rows = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  self->note =
    g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify",
                  GTK_JUSTIFY_CENTER, "css-classes", (const char *[]) { "note", NULL }, NULL);
  gtk_overlay_set_child (GTK_OVERLAY (overlay), GTK_WIDGET (self->rows));
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), GTK_WIDGET (self->note));
  gk_box_add (self, overlay, NULL);
}
