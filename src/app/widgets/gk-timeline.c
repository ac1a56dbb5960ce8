#include "app/widgets/gk-timeline.h"

#include "view/paint/gk-colour.h"
#include "view/widgets/gk-bitmap-bin.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

/* A file may have any number of endings. The others are marked by their hits. */
#define MAX_PICTURES 24
#define STEP_KEY "gk-step"

/* In parts of the timeline's height. */
#define HIT_RADIUS 0.085
#define MARKS_CENTRE 0.24

struct _GkTimeline
{
  GtkWidget parent_instance;

  GtkWidget *drawing; /* of the levels and the hits */
  GtkRange *scale;    /* any children after it are pictures */
  GArray *marks;      /* of GkMark, within the span */
  GkSpan span;
  int first_level;
  char *text; /* for the slider's place */
};

G_DEFINE_FINAL_TYPE (GkTimeline, gk_timeline, GTK_TYPE_WIDGET)

/* Where the middle of the slider is at @step. */
static double
locate (GkTimeline *self, int step)
{
  GdkRectangle track;
  graphene_point_t corner = { 0 };
  double part = (double) (step - self->span.first) / MAX (self->span.last - self->span.first, 1);

  gtk_range_get_range_rect (self->scale, &track);
  if (!gtk_widget_compute_point (GTK_WIDGET (self->scale), GTK_WIDGET (self),
                                 &GRAPHENE_POINT_INIT (track.x, 0), &corner))
    return 0;
  return corner.x + part * track.width;
}

/* Paints a tick at @x, and the level's number if it ends before @limit. */
static void
paint_level (cairo_t *cr, PangoLayout *layout, int level, double x, double limit, int height)
{
  g_autofree char *number = g_strdup_printf ("%d", level);
  int text_width, text_height;

  pango_layout_set_text (layout, number, -1);
  pango_layout_get_pixel_size (layout, &text_width, &text_height);
  gk_set_colour (cr, GK_TEXT, 0.65);
  cairo_rectangle (cr, round (x), round (0.1 * height), 1, round (0.5 * height));
  cairo_fill (cr);
  if (x + text_width + 6 > limit)
    return;
  cairo_move_to (cr, round (x) + 4, round (MARKS_CENTRE * height - text_height / 2.0));
  pango_cairo_show_layout (cr, layout);
}

static void
paint_levels (GkTimeline *self, cairo_t *cr, int height)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (self->drawing, NULL);
  double x = locate (self, self->span.first);
  int level = self->first_level;

  for (guint i = 0; i < self->marks->len; i++)
    {
      const GkMark *mark = &g_array_index (self->marks, GkMark, i);
      double next = mark->kind == GK_MARK_LEVEL ? locate (self, mark->step) : x;

      if (next - x >= 1)
        {
          paint_level (cr, layout, level, x, next, height);
          x = next;
        }
      if (mark->kind == GK_MARK_LEVEL)
        level = mark->level;
    }
  /* The picture of the ending needs room. */
  paint_level (cr, layout, level, x, locate (self, self->span.last) - height / 4.0, height);
}

static void
paint_hits (GkTimeline *self, cairo_t *cr, int height)
{
  double before = -1;

  gk_set_colour (cr, GK_DANGER, 1);
  for (guint i = 0; i < self->marks->len; i++)
    {
      const GkMark *mark = &g_array_index (self->marks, GkMark, i);
      double x = mark->kind == GK_MARK_HIT ? locate (self, mark->step) : before;

      if (x - before < 1)
        continue;
      cairo_arc (cr, x, (1 - HIT_RADIUS) * height, HIT_RADIUS * height, 0, 2 * G_PI);
      cairo_fill (cr);
      before = x;
    }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  paint_levels (self, cr, height);
  paint_hits (self, cr, height);
}

static void
add_picture (GkTimeline *self, const char *sheet, int step)
{
  GtkWidget *picture = gk_image_new ((GkSprite) { sheet });

  g_object_set_data (G_OBJECT (picture), STEP_KEY, GINT_TO_POINTER (step));
  gtk_widget_set_can_target (picture, FALSE);
  gtk_widget_set_parent (picture, GTK_WIDGET (self));
}

static void
remove_children_after (GtkWidget *child)
{
  while (gtk_widget_get_next_sibling (child) != NULL)
    gtk_widget_unparent (gtk_widget_get_next_sibling (child));
}

void
gk_timeline_show (GkTimeline *self, const GkReplay *replay, GkSpan span, int first_level)
{
  g_return_if_fail (GK_IS_TIMELINE (self));
  g_return_if_fail (replay != NULL && span.first <= span.last);

  int n_pictures = 0;

  self->span = span;
  self->first_level = first_level;
  g_clear_pointer (&self->text, g_free);
  g_array_set_size (self->marks, 0);
  remove_children_after (GTK_WIDGET (self->scale));
  for (guint i = 0; i < replay->marks->len; i++)
    {
      const GkMark *mark = &g_array_index (replay->marks, GkMark, i);

      if (mark->step <= span.first || mark->step > span.last)
        continue;
      g_array_append_val (self->marks, *mark);
      if ((mark->kind == GK_MARK_WON || mark->kind == GK_MARK_LOST) && n_pictures++ < MAX_PICTURES)
        add_picture (self, mark->kind == GK_MARK_WON ? "items/crown" : "items/skull", mark->step);
    }
  if (span.flag != GK_NO_STEP)
    add_picture (self, "items/flag", span.flag);
  gtk_range_set_range (self->scale, span.first, MAX (span.last, span.first + 1));
  gtk_widget_queue_draw (self->drawing);
}

void
gk_timeline_set_step (GkTimeline *self, int step, const char *text)
{
  g_return_if_fail (GK_IS_TIMELINE (self));
  g_return_if_fail (text != NULL);

  gboolean has_new_text = g_strcmp0 (text, self->text) != 0;

  /* Each change costs a layout, and a message to any screen reader. */
  if (has_new_text ||
      fabs (locate (self, step) - locate (self, (int) gtk_range_get_value (self->scale))) >= 1)
    gtk_range_set_value (self->scale, step);
  if (!has_new_text)
    return;
  g_free (self->text);
  self->text = g_strdup (text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->scale), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  text, -1);
}

/* The slider moves only when the run has. */
static gboolean
request_seek (GkTimeline *self, GtkScrollType how, double value)
{
  g_signal_emit_by_name (self, "seek",
                         (int) lround (CLAMP (value, self->span.first, self->span.last)));
  return TRUE;
}

static void
gk_timeline_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *least,
                     int *natural,
                     int *least_baseline,
                     int *natural_baseline)
{
  gtk_widget_measure (GTK_WIDGET (GK_TIMELINE (widget)->scale), orientation, for_size, least,
                      natural, NULL, NULL);
}

static void
gk_timeline_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GkTimeline *self = GK_TIMELINE (widget);
  gboolean is_picture = FALSE;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkRequisition size;
      int step = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (child), STEP_KEY));
      GtkAllocation place = { 0, 0, width, height };

      gtk_widget_get_preferred_size (child, &size, NULL);
      if (is_picture)
        place = (GtkAllocation) { (int) locate (self, step) - size.width / 2,
                                  (int) (MARKS_CENTRE * height) - size.height / 2, size.width,
                                  size.height };
      gtk_widget_size_allocate (child, &place, -1);
      is_picture |= child == GTK_WIDGET (self->scale);
    }
}

static void
gk_timeline_dispose (GObject *object)
{
  while (gtk_widget_get_first_child (GTK_WIDGET (object)) != NULL)
    gtk_widget_unparent (gtk_widget_get_first_child (GTK_WIDGET (object)));
  g_clear_pointer (&GK_TIMELINE (object)->text, g_free);
  g_clear_pointer (&GK_TIMELINE (object)->marks, g_array_unref);

  G_OBJECT_CLASS (gk_timeline_parent_class)->dispose (object);
}

static void
gk_timeline_class_init (GkTimelineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gk_timeline_dispose;
  widget_class->measure = gk_timeline_measure;
  widget_class->size_allocate = gk_timeline_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "timeline");
  g_signal_new ("seek", GK_TYPE_TIMELINE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_INT);
}

static void
gk_timeline_init (GkTimeline *self)
{
  self->marks = g_array_new (FALSE, FALSE, sizeof (GkMark));
  self->drawing =
    g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_add_css_class (self->drawing, "marks");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->drawing), draw, self, NULL);
  gtk_widget_set_parent (g_object_new (GK_TYPE_BITMAP_BIN, "child", self->drawing, NULL),
                         GTK_WIDGET (self));

  /* The keys that seek work on the buttons beside it. With the focus, a screen reader would speak
   * of every move that it makes. */
  self->scale = g_object_new (GTK_TYPE_SCALE, "can-focus", FALSE, NULL);
  gtk_widget_set_direction (GTK_WIDGET (self->scale), GTK_TEXT_DIR_LTR);
  gk_widget_set_spoken_name (self->scale, _ ("Timeline"));
  g_signal_connect_swapped (self->scale, "change-value", G_CALLBACK (request_seek), self);
  gtk_widget_set_parent (GTK_WIDGET (self->scale), GTK_WIDGET (self));
}
