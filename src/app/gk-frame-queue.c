/* The later the wait, the longer the server and Gemkeep work side by side. GTK has no signal
 * between rasterising a frame and sending it, so the wait is the raster source of a clear pixel,
 * which is the last thing drawn. That pixel is over the canvas. GTK draws only what has changed, so
 * a frame that leaves the canvas alone waits at once. */
#include "app/gk-frame-queue.h"

#include "app/gk-shown-canvas.h"
#include "app/gk-x11.h"
#include "view/gk-canvas.h"

#define KEY "gk-frame-queue"

typedef struct
{
  GdkDisplay *display;
  cairo_surface_t *pixel;
  GskRenderNode *node; /* the same on every frame, so that it causes no drawing of its own */
} Queue;

static cairo_surface_t *
wait_for_server (cairo_pattern_t *pattern,
                 gpointer data,
                 cairo_surface_t *target,
                 const cairo_rectangle_int_t *extents)
{
  Queue *queue = data;

  gdk_display_sync (queue->display);
  return queue->pixel;
}

static Queue *
new_queue (GdkDisplay *display)
{
  Queue *queue = g_new (Queue, 1);
  g_autoptr (cairo_pattern_t) source =
    cairo_pattern_create_raster_source (queue, CAIRO_CONTENT_COLOR_ALPHA, 1, 1);
  g_autoptr (cairo_t) cr = NULL;

  *queue = (Queue) { display, cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1, 1),
                     gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, 1, 1)) };
  cairo_raster_source_pattern_set_acquire (source, wait_for_server, NULL);
  cr = gsk_cairo_node_get_draw_context (queue->node);
  cairo_set_source (cr, source);
  cairo_paint (cr);
  return queue;
}

static void
free_queue (gpointer data)
{
  Queue *queue = data;

  gsk_render_node_unref (queue->node);
  cairo_surface_destroy (queue->pixel);
  g_free (queue);
}

static GskRenderNode *
get_waiting_node (GtkWidget *window)
{
  Queue *queue = g_object_get_data (G_OBJECT (window), KEY);

  if (queue == NULL)
    {
      queue = new_queue (gtk_widget_get_display (window));
      g_object_set_data_full (G_OBJECT (window), KEY, queue, free_queue);
    }
  return queue->node;
}

void
gk_frame_queue_snapshot (GtkWindow *window, GtkSnapshot *snapshot)
{
  g_return_if_fail (GTK_IS_WINDOW (window));

  GtkWidget *widget = GTK_WIDGET (window), *canvas;
  graphene_rect_t bounds;
  graphene_point_t middle;

  if (!gk_widget_is_on_x11 (widget))
    return;
  canvas = gk_find_shown_canvas (widget);
  if (canvas == NULL || !gk_canvas_is_new_in_this_frame (GK_CANVAS (canvas)))
    gdk_display_sync (gtk_widget_get_display (widget));
  if (canvas == NULL || !gtk_widget_compute_bounds (canvas, widget, &bounds))
    return;
  graphene_rect_get_center (&bounds, &middle);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((int) middle.x, (int) middle.y));
  gtk_snapshot_append_node (snapshot, get_waiting_node (widget));
  gtk_snapshot_restore (snapshot);
}
