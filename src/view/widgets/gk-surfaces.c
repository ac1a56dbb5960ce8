#include "view/widgets/gk-surfaces.h"

/* The popovers under @root that have a surface, closed ones too. */
static GPtrArray *
list_popovers (GtkWidget *root)
{
  GPtrArray *popovers = g_ptr_array_new_with_free_func (g_object_unref);
  GQueue waiting = G_QUEUE_INIT;

  for (GtkWidget *widget = root; widget != NULL; widget = g_queue_pop_head (&waiting))
    {
      if (GTK_IS_POPOVER (widget))
        g_ptr_array_add (popovers, g_object_ref (widget));
      for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
           child = gtk_widget_get_next_sibling (child))
        if (gtk_widget_get_realized (child))
          g_queue_push_tail (&waiting, child);
    }
  return popovers;
}

/* A widget may drop its popover as it is unrealized. */
static void
realize_if_rooted (gpointer popover, gpointer unused)
{
  if (gtk_widget_get_root (popover) != NULL)
    gtk_widget_realize (popover);
}

void
gk_widget_unrealize_keeping_surfaces (GtkWidget *widget)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  g_autoptr (GPtrArray) popovers = list_popovers (widget);

  gtk_widget_unrealize (widget);
  g_ptr_array_foreach (popovers, realize_if_rooted, NULL);
}
