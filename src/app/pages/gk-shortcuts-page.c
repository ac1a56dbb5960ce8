#include "app/pages/gk-shortcuts-page.h"

#include "app/widgets/gk-reading-box.h"
#include "config.h"
#include "games/gk-games.h"
#include "games/gk-views.h"
#include "view/input/gk-controls.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

#define N_COLUMNS 2

/* A shortcut that can't be rebound. */
typedef struct
{
  const char *effect;
  const char *keys;     /* key names separated by | */
  const char *last_key; /* follows @keys: a name for gk_layout_find_shortcut(), or NULL */
} FixedShortcut;

struct _GkShortcutsPage
{
  GkPage parent_instance;

  GtkBox *sections;

  GPtrArray *rows;
  GkKeymap shown;
};

G_DEFINE_FINAL_TYPE (GkShortcutsPage, gk_shortcuts_page, GK_TYPE_PAGE)

static const FixedShortcut general_shortcuts[] = {
  { N_ ("Go back, or save and leave a run"), N_ ("Esc") },
  { N_ ("Preferences"), N_ ("Ctrl"), "comma" },
  { N_ ("Rules"), "F1" },
  { N_ ("Keyboard shortcuts"), N_ ("Ctrl|?") },
  { N_ ("Open the primary menu"), "F10" },
  { N_ ("Close the window"), N_ ("Ctrl"), "w" },
  { N_ ("Full screen"), "F11" },
  { N_ ("Save the run and quit"), N_ ("Ctrl"), "q" },
  { NULL },
};

static const FixedShortcut game_shortcuts[] = {
  { N_ ("Move with the arrows"), "↑|←|↓|→" },
  { NULL },
};

static const FixedShortcut replay_shortcuts[] = {
  { N_ ("Pause, or resume"), N_ ("Space") },
  { N_ ("Go back or forward"), "←|→" },
  { N_ ("Slower or faster"), "−|+" },
  { N_ ("Previous or next level"), "Page Up|Page Down" },
  { N_ ("Go to the start or the end"), "Home|End" },
  { NULL },
};

static GtkGrid *
add_section (GkShortcutsPage *self, const char *title)
{
  GtkWidget *card = gk_box_add (self->sections, gtk_box_new (GTK_ORIENTATION_VERTICAL, 0), "card");

  gtk_widget_add_css_class (card, "panel");
  gk_box_add_label (card, title, "section-title");
  return GTK_GRID (
    gk_box_add (card, g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL), NULL));
}

/* Returns the row's box for keys. */
static GtkWidget *
add_row (GkShortcutsPage *self, GtkGrid *section, const char *effect)
{
  GtkWidget *row = g_object_new (GK_TYPE_READING_BOX, NULL);
  int index = 0;

  while (gtk_grid_get_child_at (section, index % N_COLUMNS, index / N_COLUMNS) != NULL)
    index++;
  gtk_widget_add_css_class (row, "shortcut");
  gtk_grid_attach (section, row, index % N_COLUMNS, index / N_COLUMNS, 1, 1);
  g_ptr_array_add (self->rows, row);
  gk_box_add_paragraph (row, effect, NULL);
  return gk_box_add (row, g_object_new (GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, NULL), "keycaps");
}

static void
add_fixed_shortcuts (GkShortcutsPage *self, GtkGrid *section, const FixedShortcut *shortcuts)
{
  const GkLayout *layout = &self->shown.layout;

  for (int i = 0; shortcuts[i].effect != NULL; i++)
    {
      GtkWidget *caps = add_row (self, section, _ (shortcuts[i].effect));
      g_auto (GStrv) keys = g_strsplit (_ (shortcuts[i].keys), "|", -1);
      g_autofree char *last = NULL;

      for (char **key = keys; *key != NULL; key++)
        gk_box_add (caps, gtk_label_new (*key), NULL);
      if (shortcuts[i].last_key == NULL)
        continue;
      last = gk_layout_get_label (layout, gk_layout_find_shortcut (layout, shortcuts[i].last_key));
      gk_box_add (caps, gtk_label_new (last), NULL);
    }
}

/* Lists the actions that only @game has. With a NULL @game, those that all games share. */
static void
add_bindings (GkShortcutsPage *self, GtkGrid *section, const GkRules *game)
{
  for (int slot = 1; slot < self->shown.n_slots; slot++)
    {
      const GkSettingKey *about = self->shown.slots[slot].about;
      g_autofree char *key = NULL;

      if (about->game != game)
        continue;
      key = gk_controls_name_key (gk_controls_get_default (), game, slot);
      gk_box_add (add_row (self, section, _ (about->kind->name)), gtk_label_new (key), NULL);
    }
}

/* Returns whether the rows had to be rebuilt. */
static gboolean
update_rows (GkShortcutsPage *self)
{
  const GkKeymap *keymap = gk_controls_get_keymap (gk_controls_get_default ());
  GtkGrid *shared;

  if (gk_keymap_equal (keymap, &self->shown))
    return FALSE;
  self->shown = *keymap;
  g_ptr_array_set_size (self->rows, 0);
  gk_box_clear (self->sections);
  add_fixed_shortcuts (self, add_section (self, _ ("General")), general_shortcuts);
  shared = add_section (self, _ ("In Every Game"));
  add_bindings (self, shared, NULL);
  add_fixed_shortcuts (self, shared, game_shortcuts);
  for (const GkRules *const *game = gk_games; *game != NULL; game++)
    if ((*game)->actions != NULL)
      add_bindings (self, add_section (self, _ (gk_view_for (*game)->title)), *game);
  add_fixed_shortcuts (self, add_section (self, _ ("Replays")), replay_shortcuts);
  for (guint i = 0; i < self->rows->len; i++)
    gk_widget_name_by_labels (self->rows->pdata[i]);
  return TRUE;
}

static GtkWidget *
refresh (GkPage *page, const GkRules *game)
{
  GkShortcutsPage *self = GK_SHORTCUTS_PAGE (page);

  update_rows (self);
  return self->rows->pdata[0];
}

static void
follow_controls (GkShortcutsPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  guint focused = 0;

  if (!gtk_widget_get_mapped (widget))
    return;
  g_ptr_array_find (self->rows, gtk_root_get_focus (gtk_widget_get_root (widget)), &focused);
  if (update_rows (self))
    gtk_widget_grab_focus (self->rows->pdata[focused]);
}

static void
gk_shortcuts_page_finalize (GObject *object)
{
  g_ptr_array_unref (GK_SHORTCUTS_PAGE (object)->rows);

  G_OBJECT_CLASS (gk_shortcuts_page_parent_class)->finalize (object);
}

static void
gk_shortcuts_page_class_init (GkShortcutsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gk_shortcuts_page_finalize;
  GK_PAGE_CLASS (klass)->refresh = refresh;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/pages/gk-shortcuts-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GkShortcutsPage, sections);
}

static void
gk_shortcuts_page_init (GkShortcutsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows = g_ptr_array_new ();
  g_signal_connect_object (gk_controls_get_default (), "changed", G_CALLBACK (follow_controls),
                           self, G_CONNECT_SWAPPED);
}
