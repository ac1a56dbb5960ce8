#include "app/widgets/gk-chart.h"

#include "view/paint/gk-shapes.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define LINE_COLOUR 0x3584e4
#define MAX_GRID_LINES 4

struct _GkChart
{
  GtkDrawingArea parent_instance;

  GkProfile profile;
};

G_DEFINE_FINAL_TYPE (GkChart, gk_chart, GTK_TYPE_DRAWING_AREA)

typedef struct
{
  GkChart *chart;
  cairo_t *cr;
  GdkRGBA text_colour;
  double em;
  double left, right, top, bottom; /* of the plot */
  double step, ceiling;            /* the grid spacing and the top of the axis, in score points */
  int best;                        /* the index of the best run */
} Plot;

/* @align is 0 for text that starts at @x, and 1 for text that ends there. Takes ownership of
 * @text. */
static void
write_label (const Plot *plot, char *text, double x, double y, double align)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (plot->chart), text);
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_set_source_rgba (plot->cr, plot->text_colour.red, plot->text_colour.green,
                         plot->text_colour.blue, 0.7);
  cairo_move_to (plot->cr, x - width * align, y - height / 2.0);
  pango_cairo_show_layout (plot->cr, layout);
  cairo_new_path (plot->cr);
  g_free (text);
}

static double
height_of (const Plot *plot, double points)
{
  return plot->bottom - (plot->bottom - plot->top) * points / plot->ceiling;
}

/* Runs are spaced evenly, not by date, or the runs of one evening would overlap. */
static GkPoint
locate (const Plot *plot, int run)
{
  const GkProfile *profile = &plot->chart->profile;

  return (GkPoint) { plot->left +
                       (plot->right - plot->left) * (run + 0.5) / profile->history_length,
                     height_of (plot, profile->history[run].points) };
}

static void
draw_dates (const Plot *plot)
{
  const GkProfile *profile = &plot->chart->profile;
  g_autofree char *first = gk_format_date (profile->history[0].ended_at);
  char *last = gk_format_date (profile->history[profile->history_length - 1].ended_at);
  double y = plot->bottom + 0.8 * plot->em;

  if (g_strcmp0 (first, last) == 0)
    {
      write_label (plot, last, (plot->left + plot->right) / 2, y, 0.5);
      return;
    }
  write_label (plot, g_steal_pointer (&first), plot->left, y, 0);
  write_label (plot, last, plot->right, y, 1);
}

static void
draw_axes (const Plot *plot)
{
  for (int line = 0; line * plot->step <= plot->ceiling; line++)
    {
      double y = floor (height_of (plot, line * plot->step));

      write_label (plot, g_strdup_printf ("%'.0f", line * plot->step), plot->left - plot->em / 2, y,
                   1);
      cairo_rectangle (plot->cr, plot->left, y, plot->right - plot->left, 1);
      cairo_set_source_rgba (plot->cr, plot->text_colour.red, plot->text_colour.green,
                             plot->text_colour.blue, line == 0 ? 0.35 : 0.1);
      cairo_fill (plot->cr);
    }
  draw_dates (plot);
}

static void
draw_runs (const Plot *plot)
{
  int count = plot->chart->profile.history_length;
  cairo_t *cr = plot->cr;

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  for (int run = 0; run < count; run++)
    cairo_line_to (cr, locate (plot, run).x, locate (plot, run).y);
  gk_set_colour (cr, LINE_COLOUR, 1);
  cairo_set_line_width (cr, plot->em * 0.13);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve (cr);
  cairo_line_to (cr, locate (plot, count - 1).x, plot->bottom);
  cairo_line_to (cr, locate (plot, 0).x, plot->bottom);
  gk_set_colour (cr, LINE_COLOUR, 0.16);
  cairo_fill (cr);

  for (int run = 0; run < count; run++)
    {
      cairo_arc (cr, locate (plot, run).x, locate (plot, run).y, plot->em * 0.2, 0, 2 * G_PI);
      gk_set_colour (cr, LINE_COLOUR, 1);
      cairo_fill (cr);
    }
  gk_shape_star (cr, locate (plot, plot->best), plot->em * 0.7);
  gk_set_colour (cr, GK_INK, 1);
  cairo_stroke_preserve (cr);
  gk_set_colour (cr, GK_GOLD, 1);
  cairo_fill (cr);
}

/* The grid spacing: 1, 2 or 5 times a power of ten. */
static double
choose_step (int max_points)
{
  double power = pow (10, floor (log10 (fmax ((double) max_points / MAX_GRID_LINES, 1))));

  if (2 * power * MAX_GRID_LINES >= max_points)
    return power * MAX_GRID_LINES >= max_points ? power : 2 * power;
  return 5 * power * MAX_GRID_LINES >= max_points ? 5 * power : 10 * power;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const GkProfile *profile = &GK_CHART (area)->profile;
  g_autoptr (PangoLayout) widest = gtk_widget_create_pango_layout (GTK_WIDGET (area), "0,000,000");
  Plot plot = { GK_CHART (area), cr };
  int label_width, line_height;

  if (profile->history_length == 0)
    return;
  for (int run = 0; run < profile->history_length; run++)
    if (profile->history[run].points > profile->history[plot.best].points)
      plot.best = run;
  pango_layout_get_pixel_size (widest, &label_width, &line_height);
  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &plot.text_colour);
  plot.em = line_height;
  plot.left = label_width;
  plot.right = width;
  plot.top = plot.em * 0.8;
  plot.bottom = height - 1.4 * plot.em;
  plot.step = choose_step (profile->history[plot.best].points);
  plot.ceiling = plot.step * fmax (ceil (profile->history[plot.best].points / plot.step), 1);
  draw_axes (&plot);
  draw_runs (&plot);
}

void
gk_chart_show (GkChart *self, const GkProfile *profile)
{
  g_return_if_fail (GK_IS_CHART (self));
  g_return_if_fail (profile != NULL);

  self->profile = *profile;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
gk_chart_class_init (GkChartClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "chart");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
gk_chart_init (GkChart *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  gk_widget_set_spoken_name (self, _ ("Chart of your latest scores"));
}
