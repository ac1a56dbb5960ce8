#include "app/daily/gk-minute-timer.h"

typedef struct
{
  GtkWidget *widget;
  void (*func) (GtkWidget *widget);
  guint source;
} Timer;

static void start (Timer *timer);

static void
fire (gpointer data)
{
  Timer *timer = data;

  start (timer);
  timer->func (timer->widget);
}

static void
start (Timer *timer)
{
  gint64 left_us = G_TIME_SPAN_MINUTE - g_get_real_time () % G_TIME_SPAN_MINUTE;

  timer->source = g_timeout_add_once (left_us / G_TIME_SPAN_MILLISECOND + 1, fire, timer);
}

static void
stop (Timer *timer)
{
  g_clear_handle_id (&timer->source, g_source_remove);
}

void
gk_minute_timer_attach (GtkWidget *widget, void (*func) (GtkWidget *widget))
{
  g_return_if_fail (GTK_IS_WIDGET (widget) && !gtk_widget_get_mapped (widget));
  g_return_if_fail (func != NULL);

  Timer *timer = g_memdup2 (&(Timer) { widget, func }, sizeof *timer);

  g_object_set_data_full (G_OBJECT (widget), "gk-minute-timer", timer, g_free);
  g_signal_connect_swapped (widget, "map", G_CALLBACK (start), timer);
  g_signal_connect_swapped (widget, "unmap", G_CALLBACK (stop), timer);
}
