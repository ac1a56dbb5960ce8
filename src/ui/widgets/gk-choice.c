#include "ui/widgets/gk-choice.h"

#include "ui/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkChoice
{
  AdwBin parent_instance;

  GtkDropDown *list;
  const GkChapter *entries;
};

G_DEFINE_FINAL_TYPE (GkChoice, gk_choice, ADW_TYPE_BIN)

static void
selected (GkChoice *self)
{
  g_signal_emit_by_name (self, "chosen");
}

void
gk_choice_show (GkChoice *self, const char *name, const GkChapter *entries, const GkEntry *chosen)
{
  gtk_widget_set_visible (GTK_WIDGET (self), entries != NULL);
  if (entries == NULL)
    return;

  /* A drop-down is slow to build, and most games have no use for one. */
  if (self->list == NULL)
    {
      self->list = g_object_new (GTK_TYPE_DROP_DOWN, NULL);
      g_signal_connect_swapped (self->list, "notify::selected", G_CALLBACK (selected), self);
      adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
    }
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->list), name);
  gk_widget_set_spoken_name (self->list, name);
  g_signal_handlers_block_by_func (self->list, selected, self);
  if (self->entries != entries)
    {
      g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

      self->entries = entries;
      for (int i = 0; i < entries->length; i++)
        gtk_string_list_append (names, _ (gk_chapter_get (entries, i)->name));
      gtk_drop_down_set_model (self->list, G_LIST_MODEL (names));
    }
  gtk_drop_down_set_selected (self->list, gk_chapter_find (entries, chosen->id));
  g_signal_handlers_unblock_by_func (self->list, selected, self);
}

const GkEntry *
gk_choice_get (GkChoice *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)) || self->entries == NULL)
    return NULL;
  return gk_chapter_get (self->entries, (int) gtk_drop_down_get_selected (self->list));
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
