#include "app/widgets/gk-choice.h"

#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkChoice
{
  AdwBin parent_instance;

  GtkDropDown *list;
  const GkOption *option;
  int last; /* the highest value in the list */
};

G_DEFINE_FINAL_TYPE (GkChoice, gk_choice, ADW_TYPE_BIN)

static void
selected (GkChoice *self)
{
  g_signal_emit_by_name (self, "chosen");
}

void
gk_choice_show_up_to (GkChoice *self, const GkOption *option, int last, int value)
{
  g_return_if_fail (GK_IS_CHOICE (self));
  g_return_if_fail (option == NULL || option->choices != NULL);

  gtk_widget_set_visible (GTK_WIDGET (self), option != NULL);
  if (option == NULL)
    return;

  /* A drop-down is slow to build, and most games have no use for one. */
  if (self->list == NULL)
    {
      self->list = g_object_new (GTK_TYPE_DROP_DOWN, NULL);
      g_signal_connect_swapped (self->list, "notify::selected", G_CALLBACK (selected), self);
      adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
    }
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->list), _ (option->name));
  gk_widget_set_spoken_name (self->list, _ (option->name));
  g_signal_handlers_block_by_func (self->list, selected, self);
  if (self->option != option || self->last != last)
    {
      g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

      self->option = option;
      self->last = last;
      for (int i = 0; i <= last; i++)
        gtk_string_list_take (names, gk_option_name_choice (option, i));
      gtk_drop_down_set_model (self->list, G_LIST_MODEL (names));
    }
  gtk_drop_down_set_selected (self->list, value);
  g_signal_handlers_unblock_by_func (self->list, selected, self);
}

void
gk_choice_show (GkChoice *self, const GkOption *option, int value)
{
  g_return_if_fail (option == NULL || option->choices != NULL);

  gk_choice_show_up_to (self, option, option != NULL ? option->choices->length - 1 : 0, value);
}

void
gk_choice_show_setup (GkChoice *self, const GkSetup *setup, GkOptionRole role)
{
  g_return_if_fail (GK_IS_CHOICE (self));
  g_return_if_fail (setup != NULL);

  const GkOption *option = gk_rules_find_option (setup->rules, role);

  gk_choice_show (self, option,
                  option != NULL ? setup->options[option - setup->rules->options] : 0);
}

int
gk_choice_get (GkChoice *self)
{
  g_return_val_if_fail (GK_IS_CHOICE (self), -1);

  return gtk_widget_get_visible (GTK_WIDGET (self)) && self->option != NULL
           ? (int) gtk_drop_down_get_selected (self->list)
           : -1;
}

void
gk_choice_apply (GkChoice *self, GkSetup *setup)
{
  g_return_if_fail (GK_IS_CHOICE (self));

  if (gk_choice_get (self) >= 0)
    gk_setup_choose (setup, self->option->role,
                     gk_content_get (self->option->choices, gk_choice_get (self))->id);
}

void
gk_choice_store (GkChoice *self, GkSettings *settings)
{
  g_return_if_fail (gk_choice_get (self) >= 0);

  gk_settings_set (settings, gk_settings_find_option (settings, self->option),
                   gk_choice_get (self));
}

static void
gk_choice_class_init (GkChoiceClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "choice");
  g_signal_new ("chosen", GK_TYPE_CHOICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
gk_choice_init (GkChoice *self)
{
}
