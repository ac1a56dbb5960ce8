#include "view/input/gk-screen-keyboard.h"

#include <glib/gi18n.h>

#define N_COLUMNS 10

static GtkEditable *
get_entry (GtkWidget *button)
{
  return GTK_EDITABLE (gtk_widget_get_ancestor (button, GTK_TYPE_ENTRY));
}

/* There is no Shift key, so the first letter of each word is a capital and the rest are not. */
static void
type_letter (GtkWidget *button, const char *letter)
{
  const char *text = gtk_editable_get_text (get_entry (button));
  g_autofree char *lowercase = g_utf8_strdown (letter, -1);
  g_autofree char *new_text =
    g_strconcat (text, text[0] == '\0' || g_str_has_suffix (text, " ") ? letter : lowercase, NULL);

  gtk_editable_set_text (get_entry (button), new_text);
}

static void
type_label (GtkButton *button)
{
  type_letter (GTK_WIDGET (button), gtk_button_get_label (button));
}

static void
type_space (GtkWidget *button)
{
  type_letter (button, " ");
}

static void
erase (GtkWidget *button)
{
  int length = (int) g_utf8_strlen (gtk_editable_get_text (get_entry (button)), -1);

  gtk_editable_delete_text (get_entry (button), MAX (length - 1, 0), length);
}

static void
finish (GtkWidget *button)
{
  GtkEditable *entry = get_entry (button);

  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (button, GTK_TYPE_POPOVER)));
  g_signal_emit_by_name (entry, "activate");
}

static void
closed (GtkWidget *popover)
{
  GtkWidget *entry = gtk_widget_get_parent (popover);

  gtk_widget_unparent (popover);
  gtk_widget_grab_focus (entry);
}

static void
add_key (GtkGrid *grid, const char *label, GCallback clicked, int place, int width)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  g_signal_connect (button, "clicked", clicked, NULL);
  gtk_grid_attach (grid, button, place % N_COLUMNS, place / N_COLUMNS, width, 1);
}

void
gk_screen_keyboard_open (GtkEntry *entry)
{
  g_return_if_fail (GTK_IS_ENTRY (entry));

  /* Translators: the capitals and signs that a gamepad can type, best in rows of ten. */
  const char *letters = _ ("ABCDEFGHIJKLMNOPQRSTUVWXYZ-.'&1234567890");
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", grid, "has-arrow", FALSE, NULL);
  int place = 0;

  for (const char *p = letters; *p != '\0'; p = g_utf8_next_char (p))
    {
      g_autofree char *letter = g_utf8_substring (p, 0, 1);

      add_key (grid, letter, G_CALLBACK (type_label), place++, 1);
    }
  place = (place + N_COLUMNS - 1) / N_COLUMNS * N_COLUMNS;
  add_key (grid, _ ("Done"), G_CALLBACK (finish), place, 3);
  add_key (grid, _ ("Space"), G_CALLBACK (type_space), place + 3, 4);
  add_key (grid, _ ("Erase"), G_CALLBACK (erase), place + 7, 3);

  gtk_widget_add_css_class (popover, "screen-keyboard");
  gtk_widget_set_parent (popover, GTK_WIDGET (entry));
  g_signal_connect (popover, "closed", G_CALLBACK (closed), NULL);
  gtk_popover_popup (GTK_POPOVER (popover));
}
