#include "app/ending/gk-portrait.h"

#include "app/ending/gk-figures.h"
#include "games/gk-views.h"
#include "view/ending/gk-ending-view.h"

#include <math.h>

#define N_RAYS 14
#define LOSS_COLOUR 0xff5a48

/* Where the floor is, below the middle, as a share of the portrait's side. */
#define FLOOR_DEPTH 0.41

struct _GkPortrait
{
  GtkWidget parent_instance;

  /* A win has no cause, and a loss has only that. */
  GtkWidget *cause, *prize, *hero, *friend;
};

G_DEFINE_FINAL_TYPE (GkPortrait, gk_portrait, GTK_TYPE_WIDGET)

static void
gk_portrait_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GkPortrait *self = GK_PORTRAIT (widget);
  double side = MIN (width, height);
  GkPoint floor = { width / 2.0, height / 2.0 + FLOOR_DEPTH * side };
  double apart = self->friend != NULL ? 0.21 * side : 0;
  double size = (self->friend != NULL ? 0.6 : 0.7) * side;

  gk_figure_place (self->cause, floor, 0.96 * side);
  gk_figure_place (self->prize, gk_point_add (floor, 0, -0.6 * side), 0.35 * side);
  gk_figure_place (self->friend, gk_point_add (floor, -apart, 0), size);
  gk_figure_place (self->hero, gk_point_add (floor, apart, 0), size);
}

/* This and the next draw round the origin, where the portrait's side is 1. */
static void
paint_light (cairo_t *cr, GkColour colour)
{
  g_autoptr (cairo_pattern_t) glow = gk_colour_new_pool (colour, 0.55);
  g_autoptr (cairo_pattern_t) rays = gk_colour_new_pool (colour, 0.6);

  cairo_save (cr);
  cairo_scale (cr, 0.62, 0.56);
  cairo_set_source (cr, glow);
  cairo_paint (cr);
  for (int i = 0; i < N_RAYS; i++)
    {
      cairo_move_to (cr, 0, 0);
      cairo_arc (cr, 0, 0, 1, 2 * G_PI * i / N_RAYS, 2 * G_PI * (i + 0.45) / N_RAYS);
    }
  cairo_set_source (cr, rays);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
paint_floor (cairo_t *cr, GkColour colour)
{
  for (int ring = 0; ring < 2; ring++)
    {
      cairo_save (cr);
      cairo_translate (cr, 0, FLOOR_DEPTH);
      cairo_scale (cr, 1, 0.16);
      cairo_arc (cr, 0, 0, 0.42 + 0.06 * ring, 0, 2 * G_PI);
      cairo_restore (cr);
      gk_set_colour (cr, GK_VOID, ring == 0 ? 0.55 : 0);
      cairo_fill_preserve (cr);
      gk_set_colour (cr, colour, ring == 0 ? 0.85 : 0.3);
      cairo_set_line_width (cr, ring == 0 ? 0.007 : 0.004);
      cairo_stroke (cr);
    }
}

static void
gk_portrait_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  gboolean won = GK_PORTRAIT (widget)->cause == NULL;
  double width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  double side = fmin (width, height);
  g_autoptr (cairo_t) cr = NULL;

  if (side <= 0)
    return;
  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (width / 2 - 0.62 * side,
                                                                 height / 2 - 0.56 * side,
                                                                 1.24 * side, 1.12 * side));
  cairo_translate (cr, width / 2, height / 2);
  cairo_scale (cr, side, side);
  paint_light (cr, won ? GK_GOLD : LOSS_COLOUR);
  paint_floor (cr, won ? GK_GOLD : LOSS_COLOUR);
  GTK_WIDGET_CLASS (gk_portrait_parent_class)->snapshot (widget, snapshot);
}

void
gk_portrait_show (GkPortrait *self, GkRun *run)
{
  g_return_if_fail (GK_IS_PORTRAIT (self));
  g_return_if_fail (GK_IS_RUN (run) && gk_run_get_status (run)->outcome != GK_PLAYING);

  GtkWidget *widget = GTK_WIDGET (self);
  const GkEndingView *ending = gk_view_for (gk_run_get_rules (run))->ending;

  gk_figures_clear (widget);
  self->cause = self->prize = self->hero = self->friend = NULL;
  if (gk_run_get_status (run)->outcome == GK_LOST)
    {
      self->cause = gk_figure_add (widget, gk_run_get_status (run)->cause->sprite);
      return;
    }
  self->friend = gk_figure_add_hero (widget, run, TRUE);
  self->hero = gk_figure_add_hero (widget, run, FALSE);
  self->prize = gk_figure_add (widget, ending != NULL ? ending->prize : (GkSprite) { "items/cup" });
}

static void
gk_portrait_dispose (GObject *object)
{
  gk_figures_clear (GTK_WIDGET (object));

  G_OBJECT_CLASS (gk_portrait_parent_class)->dispose (object);
}

static void
gk_portrait_class_init (GkPortraitClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gk_portrait_dispose;
  widget_class->size_allocate = gk_portrait_size_allocate;
  widget_class->snapshot = gk_portrait_snapshot;
  gtk_widget_class_set_css_name (widget_class, "portrait");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
gk_portrait_init (GkPortrait *self)
{
}
