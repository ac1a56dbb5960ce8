#include "app/pages/gk-preferences-page.h"

#include "app/gk-transfer-dialogs.h"
#include "app/gk-window-size.h"
#include "app/widgets/gk-choice.h"
#include "app/widgets/gk-key-list.h"
#include "config.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  int width, height;
} Size;

/* If the current size or frame rate is not one of these, it is added to the end of its list. */
static const Size sizes[] = { { 640, 480 },   { 800, 600 },   { 1024, 640 },
                              { 1280, 760 },  { 1366, 768 },  { 1600, 900 },
                              { 1920, 1080 }, { 2560, 1440 }, { 3200, 1800 } };
static const int frame_rates[] = { 0, 30, 60, 120 };

struct _GkPreferencesPage
{
  GkPage parent_instance;

  GtkLabel *problems;
  GtkDropDown *resolution;
  GtkDropDown *frame_rate;
  GtkRange *volume;
  GtkRange *music;
  GtkRange *speed;
  GtkWidget *options;
  GkKeyList *keys;
  GtkLabel *path;

  GtkAdjustment *numbers[GK_MAX_SETTINGS]; /* NULL for a setting that is not a number */
  GtkWidget *widgets[GK_MAX_SETTINGS];     /* for a game's option: its GkChoice, or its row */
  Size listed_sizes[G_N_ELEMENTS (sizes) + 1];
  guint n_listed_sizes;
  gboolean updating; /* the page is updating its widgets, so ignore their signals */
};

G_DEFINE_FINAL_TYPE (GkPreferencesPage, gk_preferences_page, GK_TYPE_PAGE)

static GkSettings *
get_settings (GkPreferencesPage *self)
{
  return gk_page_get_model (self)->settings;
}

/* A list that has not changed is left alone, since it may be open. */
static void
show_list (GtkDropDown *list, GStrvBuilder *builder, guint selected)
{
  g_auto (GStrv) names = g_strv_builder_end (builder);
  GListModel *shown = gtk_drop_down_get_model (list);
  guint n_names = g_strv_length (names);

  if (shown == NULL || g_list_model_get_n_items (shown) != n_names ||
      !g_str_equal (gtk_string_list_get_string (GTK_STRING_LIST (shown), selected),
                    names[selected]))
    {
      g_autoptr (GtkStringList) model = gtk_string_list_new ((const char *const *) names);

      gtk_drop_down_set_model (list, G_LIST_MODEL (model));
    }
  gtk_drop_down_set_selected (list, selected);
}

static void
show_resolution (GkPreferencesPage *self)
{
  Size chosen = { gk_settings_get (get_settings (self), GK_SETTING_WIDTH),
                  gk_settings_get (get_settings (self), GK_SETTING_HEIGHT) };
  GdkRectangle room = gk_window_size_get_max (GTK_WIDGET (self));
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  guint selected = G_MAXUINT;

  self->n_listed_sizes = 0;
  for (gsize i = 0; i <= G_N_ELEMENTS (sizes); i++)
    {
      Size size = i < G_N_ELEMENTS (sizes) ? sizes[i] : chosen;
      gboolean is_chosen = size.width == chosen.width && size.height == chosen.height;
      g_autofree char *name = g_strdup_printf ("%d × %d", size.width, size.height);

      if (is_chosen ? selected != G_MAXUINT : size.width > room.width || size.height > room.height)
        continue;
      selected = is_chosen ? self->n_listed_sizes : selected;
      self->listed_sizes[self->n_listed_sizes++] = size;
      g_strv_builder_add (names, name);
    }
  g_strv_builder_add (names, _ ("Maximised"));
  g_strv_builder_add (names, _ ("Full Screen"));
  if (gk_settings_get (get_settings (self), GK_SETTING_FULLSCREEN))
    selected = self->n_listed_sizes + 1;
  else if (gk_settings_get (get_settings (self), GK_SETTING_MAXIMIZED))
    selected = self->n_listed_sizes;
  show_list (self->resolution, names, selected);
}

static void
show_frame_rate (GkPreferencesPage *self)
{
  int chosen = gk_settings_get (get_settings (self), GK_SETTING_FPS);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  guint selected = G_N_ELEMENTS (frame_rates);

  for (guint i = 0; i < G_N_ELEMENTS (frame_rates) || i == selected; i++)
    {
      int rate = i < G_N_ELEMENTS (frame_rates) ? frame_rates[i] : chosen;
      g_autofree char *name = g_strdup_printf (_ ("%d a second"), rate);

      g_strv_builder_add (names, rate > 0 ? name : _ ("Match the display"));
      selected = rate == chosen ? i : selected;
    }
  show_list (self->frame_rate, names, selected);
}

static void
show_setting (GkPreferencesPage *self, GkSetting setting)
{
  const GkSettingKey *key = gk_settings_get_key (get_settings (self), setting);
  int value = gk_settings_get (get_settings (self), setting);

  if (self->numbers[setting] != NULL)
    gtk_adjustment_set_value (self->numbers[setting], value);
  if (key->option != NULL && key->option->choices != NULL)
    gk_choice_show (GK_CHOICE (self->widgets[setting]), key->option, value);
  else if (key->option != NULL)
    {
      GkSetup setup = gk_settings_get_setup (get_settings (self), key->game);

      gtk_widget_set_visible (self->widgets[setting], gk_setup_is_custom (&setup));
    }
}

static GtkWidget *
refresh (GkPage *page, const GkRules *game)
{
  GkPreferencesPage *self = GK_PREFERENCES_PAGE (page);
  GkSettings *settings = get_settings (self);
  g_autofree char *problems = g_strjoinv ("\n", (char **) gk_settings_get_problems (settings));
  g_autofree char *path = g_filename_display_name (gk_settings_get_path (settings));

  self->updating = TRUE;
  gk_label_set_or_hide (self->problems, problems[0] != '\0' ? problems : NULL);
  show_resolution (self);
  show_frame_rate (self);
  for (GkSetting setting = 0; setting < gk_settings_count (settings); setting++)
    show_setting (self, setting);
  gk_label_printf (self->path, _ ("These settings can also be edited in %s"), path);
  self->updating = FALSE;
  return GTK_WIDGET (self->resolution);
}

static gboolean
dismiss (GkPage *page)
{
  return gk_key_list_cancel (GK_PREFERENCES_PAGE (page)->keys);
}

static void
resolution_chosen (GkPreferencesPage *self)
{
  guint selected = gtk_drop_down_get_selected (self->resolution);
  guint n_sizes = self->n_listed_sizes;

  if (self->updating)
    return;
  gk_settings_set (get_settings (self), GK_SETTING_FULLSCREEN, selected > n_sizes);
  if (selected <= n_sizes)
    gk_settings_set (get_settings (self), GK_SETTING_MAXIMIZED, selected == n_sizes);
  if (selected < n_sizes)
    {
      Size size = self->listed_sizes[selected];

      gk_settings_set (get_settings (self), GK_SETTING_WIDTH, size.width);
      gk_settings_set (get_settings (self), GK_SETTING_HEIGHT, size.height);
    }
}

static void
frame_rate_chosen (GkPreferencesPage *self)
{
  guint selected = gtk_drop_down_get_selected (self->frame_rate);

  if (!self->updating && selected < G_N_ELEMENTS (frame_rates))
    gk_settings_set (get_settings (self), GK_SETTING_FPS, frame_rates[selected]);
}

static void
number_changed (GkPreferencesPage *self, GtkAdjustment *adjustment)
{
  for (GkSetting setting = 0; setting < GK_MAX_SETTINGS && !self->updating; setting++)
    if (self->numbers[setting] == adjustment)
      gk_settings_set (get_settings (self), setting, (int) gtk_adjustment_get_value (adjustment));
}

static GtkAdjustment *
new_number (GkPreferencesPage *self, GkSetting setting, int step)
{
  const GkSettingKey *key = gk_settings_get_key (get_settings (self), setting);

  self->numbers[setting] =
    gtk_adjustment_new (key->default_value, key->min, key->max, step, 2 * step, 0);
  g_signal_connect_swapped (self->numbers[setting], "value-changed", G_CALLBACK (number_changed),
                            self);
  return self->numbers[setting];
}

static char *
format_percent (GtkScale *scale, double value, gpointer data)
{
  return g_strdup_printf (_ ("%.0f%%"), value);
}

static void
add_choice_row (GkPreferencesPage *self, GkSetting setting, const GkOption *option)
{
  GtkWidget *row = gk_box_add (self->options, g_object_new (GTK_TYPE_BOX, NULL), "setting");
  GtkWidget *texts = gk_box_add (row, gtk_box_new (GTK_ORIENTATION_VERTICAL, 0), NULL);
  const char *note = option->custom != NULL
                       ? _ ("For new runs. Custom ones stay out of the top 10.")
                       : _ ("For new runs.");

  g_object_set (texts, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  gk_box_add_label (texts, _ (option->heading), NULL);
  if (option->role == GK_OPTION_BOARD)
    gtk_widget_add_css_class (gk_box_add_label (texts, note, "small"), "quiet");
  self->widgets[setting] = gk_box_add (row, g_object_new (GK_TYPE_CHOICE, NULL), NULL);
  g_signal_connect (self->widgets[setting], "chosen", G_CALLBACK (gk_choice_store),
                    get_settings (self));
}

static void
add_number_row (GkPreferencesPage *self, GkSetting setting, const GkOption *option)
{
  GtkWidget *row = gk_box_add (self->options, g_object_new (GTK_TYPE_BOX, NULL), "setting");
  GtkWidget *spin = gtk_spin_button_new (new_number (self, setting, option->step), 1, 0);

  gtk_widget_set_hexpand (gk_box_add_label (row, _ (option->name), NULL), TRUE);
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 3);
  gtk_spin_button_set_numeric (GTK_SPIN_BUTTON (spin), TRUE);
  gk_widget_set_spoken_name (gk_box_add (row, spin, NULL), _ (option->name));
  self->widgets[setting] = row;
}

/* Builds the rows here, because the settings are not available in init. The page is added to the
 * window only once. */
static void
gk_preferences_page_root (GtkWidget *widget)
{
  GkPreferencesPage *self = GK_PREFERENCES_PAGE (widget);

  GTK_WIDGET_CLASS (gk_preferences_page_parent_class)->root (widget);

  gtk_range_set_adjustment (self->volume, new_number (self, GK_SETTING_VOLUME, 5));
  gtk_range_set_adjustment (self->music, new_number (self, GK_SETTING_MUSIC, 5));
  gtk_range_set_adjustment (self->speed, new_number (self, GK_SETTING_SPEED, 5));
  for (GkSetting setting = 0; setting < gk_settings_count (get_settings (self)); setting++)
    {
      const GkOption *option = gk_settings_get_key (get_settings (self), setting)->option;

      if (option != NULL && option->choices != NULL)
        add_choice_row (self, setting, option);
      else if (option != NULL)
        add_number_row (self, setting, option);
    }
}

static void
export_all (GtkWidget *self)
{
  gk_transfer_export (self, gk_page_get_model (self)->store);
}

static void
import_all (GtkWidget *self)
{
  gk_transfer_import (self, gk_page_get_model (self)->store);
}

static void
gk_preferences_page_class_init (GkPreferencesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->root = gk_preferences_page_root;
  GK_PAGE_CLASS (klass)->refresh = refresh;
  GK_PAGE_CLASS (klass)->dismiss = dismiss;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/pages/gk-preferences-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GkPreferencesPage, problems);
  gtk_widget_class_bind_template_child (widget_class, GkPreferencesPage, resolution);
  gtk_widget_class_bind_template_child (widget_class, GkPreferencesPage, frame_rate);
  gtk_widget_class_bind_template_child (widget_class, GkPreferencesPage, volume);
  gtk_widget_class_bind_template_child (widget_class, GkPreferencesPage, music);
  gtk_widget_class_bind_template_child (widget_class, GkPreferencesPage, speed);
  gtk_widget_class_bind_template_child (widget_class, GkPreferencesPage, options);
  gtk_widget_class_bind_template_child (widget_class, GkPreferencesPage, path);
  gtk_widget_class_bind_template_child (widget_class, GkPreferencesPage, keys);
  gtk_widget_class_bind_template_callback (widget_class, resolution_chosen);
  gtk_widget_class_bind_template_callback (widget_class, frame_rate_chosen);
  gtk_widget_class_bind_template_callback (widget_class, export_all);
  gtk_widget_class_bind_template_callback (widget_class, import_all);
}

static void
gk_preferences_page_init (GkPreferencesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gk_widget_set_spoken_name (self->resolution, _ ("Resolution"));
  gk_widget_set_spoken_name (self->frame_rate, _ ("Frame Rate"));
  gtk_scale_set_format_value_func (GTK_SCALE (self->volume), format_percent, NULL, NULL);
  gtk_scale_set_format_value_func (GTK_SCALE (self->music), format_percent, NULL, NULL);
  gtk_scale_set_format_value_func (GTK_SCALE (self->speed), format_percent, NULL, NULL);
}
