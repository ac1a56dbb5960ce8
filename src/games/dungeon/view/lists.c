#include "games/dungeon/view/lists.h"

#include "games/dungeon/view/card.h"
#include "games/dungeon/view/floor-text.h"
#include "games/dungeon/view/log.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

/* A scrolled window takes the height that its texts need at their least width, so they have one. */
#define SURVEY_CHARS 16
#define HISTORY_CHARS 46

/* Returns the box for the rows. */
static GtkWidget *
add_list (GtkBox *card, const char *title, const char *style)
{
  GtkWidget *list = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkWidget *viewport =
    g_object_new (GTK_TYPE_VIEWPORT, "child", list, "scroll-to-focus", TRUE, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (card), style);
  gtk_widget_add_css_class (list, "rows");
  dun_card_add_heading (card, (GkSprite) { 0 }, title);
  gk_box_add (card,
              g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "propagate-natural-height",
                            TRUE, "hscrollbar-policy", GTK_POLICY_NEVER, "focusable", FALSE,
                            "vexpand", TRUE, NULL),
              NULL);
  return list;
}

static void
point_at_row (GtkEventController *controller)
{
  gk_button_send_target (gtk_event_controller_get_widget (controller), "dungeon.point");
}

static GtkWidget *
add_button (GtkWidget *list, GkSprite sprite, const char *text)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, NULL);
  GtkWidget *button = gk_box_add (list, g_object_new (GTK_TYPE_BUTTON, "child", row, NULL), NULL);

  gk_box_add (row, gk_image_new (sprite), NULL);
  gtk_label_set_width_chars (GTK_LABEL (gk_box_add_paragraph (row, text, NULL)), SURVEY_CHARS);
  gk_widget_set_spoken_name (button, text);
  return button;
}

static void
add_place (GtkWidget *list, GkSprite sprite, const char *text, int cell)
{
  GtkWidget *button = add_button (list, sprite, text);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", cell);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "dungeon.go");
  gk_widget_follow_attention (button, G_CALLBACK (point_at_row), NULL);
}

void
dun_card_show_in_view (GtkBox *card, const DunViewpoint *view)
{
  g_return_if_fail (GTK_IS_BOX (card));

  g_autoptr (GArray) cells = dun_list_notable_cells (view);
  GtkWidget *list = add_list (card, _ ("In View"), "survey");

  for (guint i = 0; i < cells->len; i++)
    {
      int cell = g_array_index (cells, int, i);
      g_autofree char *text = dun_describe_cell (view, cell);
      g_autofree char *stairs = dun_describe_covered_stairs (view, cell);

      add_place (list, dun_get_cell_sprite (view, cell), text, cell);
      if (stairs != NULL)
        add_place (list, dun_tiles[DUN_STAIRS].entry.sprite, stairs, cell);
    }
  /* A gamepad has no button to spare for these. */
  gtk_actionable_set_action_name (
    GTK_ACTIONABLE (add_button (list, (GkSprite) { "items/clock" }, _ ("Earlier Messages"))),
    "dungeon.history");
  gtk_actionable_set_action_name (
    GTK_ACTIONABLE (add_button (list, (GkSprite) { "dungeon/scrolls" }, _ ("Pictures or Letters"))),
    "dungeon.switch-look");
}

void
dun_card_show_history (GtkBox *card, const GkLog *log)
{
  g_return_if_fail (GTK_IS_BOX (card));

  GtkWidget *list =
    gk_box_add (add_list (card, _ ("Messages, Newest First"), "history"),
                g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL), NULL);

  for (int i = gk_log_get_length (log) - 1; i >= 0; i--)
    {
      g_autofree char *markup = dun_log_check_line (gk_log_get_lines (log)[i]);
      GtkLabel *label =
        g_object_new (GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "xalign", 0.0, "wrap",
                      TRUE, "width-chars", HISTORY_CHARS, "max-width-chars", HISTORY_CHARS, NULL);
      GtkWidget *row =
        g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", label, "activatable", FALSE, NULL);

      gk_widget_set_spoken_name (row, gtk_label_get_text (label));
      gtk_list_box_append (GTK_LIST_BOX (list), row);
    }
}
