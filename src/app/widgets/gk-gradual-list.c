#include "app/widgets/gk-gradual-list.h"

#define FIRST_ROWS 11
#define ROWS_PER_FRAME 6
#define ROWS_BUILT 205

#define FIRST_ROWS_KEY "gk-first-rows"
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

static void
set_up_row (GtkListItemFactory *factory, GtkListItem *item, GPtrArray *first_rows)
{
  guint i = 0;

  while (i < first_rows->len && gtk_widget_get_parent (first_rows->pdata[i]) != NULL)
    i++;
  gtk_list_item_set_child (item, i < first_rows->len
                                   ? first_rows->pdata[i]
                                   : g_object_new (G_OBJECT_TYPE (first_rows->pdata[0]), NULL));
}

void
gk_gradual_list_set_row_type (GtkListItemFactory *factory, GType row_type)
{
  g_return_if_fail (GTK_IS_SIGNAL_LIST_ITEM_FACTORY (factory));
  g_return_if_fail (g_type_is_a (row_type, GTK_TYPE_WIDGET));

  GPtrArray *first_rows = g_ptr_array_new_with_free_func (g_object_unref);

  while (first_rows->len < FIRST_ROWS)
    g_ptr_array_add (first_rows, g_object_ref_sink (g_object_new (row_type, NULL)));
  g_object_set_data_full (G_OBJECT (factory), FIRST_ROWS_KEY, first_rows,
                          (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_row), first_rows);
}
