#include "ui/widgets/gk-difficulty-chooser.h"

#include "ui/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkDifficultyChooser
{
  AdwBin parent_instance;

  GtkDropDown *list;
  GkKeeper *keeper; /* NULL while the list is being filled in */
  const GkChapter *difficulties;
};

G_DEFINE_FINAL_TYPE (GkDifficultyChooser, gk_difficulty_chooser, ADW_TYPE_BIN)

static void
chosen (GkDifficultyChooser *self)
{
  if (self->keeper != NULL)
    gk_keeper_set_difficulty (
      self->keeper,
      gk_chapter_get (self->difficulties, (int) gtk_drop_down_get_selected (self->list))->id);
}

void
gk_difficulty_chooser_show (GkDifficultyChooser *self, GkKeeper *keeper, const GkRules *rules)
{
  gtk_widget_set_visible (GTK_WIDGET (self), rules->difficulties != NULL);
  if (rules->difficulties == NULL)
    return;

  self->keeper = NULL;
  if (self->difficulties != rules->difficulties)
    {
      g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

      self->difficulties = rules->difficulties;
      for (int i = 0; i < self->difficulties->length; i++)
        gtk_string_list_append (names, _ (gk_chapter_get (self->difficulties, i)->name));
      gtk_drop_down_set_model (self->list, G_LIST_MODEL (names));
    }
  gtk_drop_down_set_selected (
    self->list, gk_chapter_find (self->difficulties, gk_keeper_get_difficulty (keeper, rules)->id));
  self->keeper = keeper;
}

static void
gk_difficulty_chooser_class_init (GkDifficultyChooserClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "difficulty");
}

static void
gk_difficulty_chooser_init (GkDifficultyChooser *self)
{
  self->list = g_object_new (GTK_TYPE_DROP_DOWN, "tooltip-text", _ ("Difficulty"), NULL);
  gk_widget_set_spoken_name (self->list, _ ("Difficulty"));
  g_signal_connect_swapped (self->list, "notify::selected", G_CALLBACK (chosen), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}
