#include "app/widgets/gk-gradual-list.h"

#define FIRST_ROWS 11
#define ROWS_PER_FRAME 6
#define ROWS_BUILT 205

#define IS_GROWING "gk-is-growing"

static gboolean
grow (GtkWidget *owner, GdkFrameClock *clock, gpointer slice)
{
  guint size = gtk_slice_list_model_get_size (slice);
  gboolean whole = size >= ROWS_BUILT || g_list_model_get_n_items (slice) < size;

  gtk_slice_list_model_set_size (slice, whole ? G_MAXINT : size + ROWS_PER_FRAME);
  g_object_set_data (slice, IS_GROWING, GINT_TO_POINTER (!whole));
  return !whole;
}

void
gk_gradual_list_restart (GtkWidget *owner, GtkSliceListModel *slice)
{
  g_return_if_fail (GTK_IS_WIDGET (owner));
  g_return_if_fail (GTK_IS_SLICE_LIST_MODEL (slice));

  /* It grows once before the first frame is drawn. */
  gtk_slice_list_model_set_size (slice, FIRST_ROWS - ROWS_PER_FRAME);
  if (g_object_get_data (G_OBJECT (slice), IS_GROWING) == NULL)
    gtk_widget_add_tick_callback (owner, grow, g_object_ref (slice), g_object_unref);
  g_object_set_data (G_OBJECT (slice), IS_GROWING, GINT_TO_POINTER (TRUE));
}
