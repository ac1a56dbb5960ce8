#include "app/widgets/gk-header.h"

#include "config.h"
#include "games/gk-games.h"
#include "games/gk-views.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkHeader
{
  AdwBin parent_instance;

  AdwHeaderBar *bar;
  GtkLabel *title;
};

G_DEFINE_FINAL_TYPE (GkHeader, gk_header, ADW_TYPE_BIN)

enum
{
  PROP_TITLE = 1,
  PROP_CHOOSES_GAME,
};

/* Puts a button for each game in the middle of the bar, and moves the title to the start. */
static void
add_games (GkHeader *self)
{
  g_autoptr (GtkLabel) title = g_object_ref (self->title);
  GtkWidget *games = g_object_new (GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (games, "linked");
  for (int i = 0; gk_games[i] != NULL; i++)
    {
      GtkWidget *button = gk_box_add (
        games, gtk_toggle_button_new_with_label (_ (gk_view_for (gk_games[i])->title)), NULL);

      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", gk_games[i]->id);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.game");
    }
  adw_header_bar_set_title_widget (self->bar, games);
  adw_header_bar_pack_start (self->bar, GTK_WIDGET (title));
}

static void
gk_header_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_TITLE)
    gtk_label_set_label (GK_HEADER (object)->title, g_value_get_string (value));
  else if (g_value_get_boolean (value))
    add_games (GK_HEADER (object));
}

static void
gk_header_class_init (GkHeaderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = gk_header_set_property;
  g_object_class_install_property (
    G_OBJECT_CLASS (klass), PROP_TITLE,
    g_param_spec_string ("title", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  g_object_class_install_property (
    G_OBJECT_CLASS (klass), PROP_CHOOSES_GAME,
    g_param_spec_boolean ("chooses-game", NULL, NULL, FALSE,
                          G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/widgets/gk-header.ui");
  gtk_widget_class_bind_template_child (widget_class, GkHeader, bar);
  gtk_widget_class_bind_template_child (widget_class, GkHeader, title);
}

static void
gk_header_init (GkHeader *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
