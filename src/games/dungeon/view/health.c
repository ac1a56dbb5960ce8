#include "games/dungeon/view/health.h"

#include "view/paint/gk-shapes.h"

struct _DunHealth
{
  GtkDrawingArea parent_instance;

  double share;
  double share_at_risk;
  const DunStage *stages; /* or NULL */
};

G_DEFINE_FINAL_TYPE (DunHealth, dun_health, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  DunHealth *self = DUN_HEALTH (area);
  gboolean is_foe = gtk_widget_has_css_class (GTK_WIDGET (area), "foe");
  g_autoptr (cairo_pattern_t) sheen = cairo_pattern_create_linear (0, 0, 0, height);

  gk_shape_rounded_box (cr, (GkPoint) { width / 2.0, height / 2.0 }, width, height, height / 2.0);
  cairo_clip (cr);
  gk_set_colour (cr, GK_VOID, 0.8);
  cairo_paint (cr);

  cairo_pattern_add_color_stop_rgb (sheen, 0, GK_RGB (is_foe ? 0xffa060 : 0xff8098));
  cairo_pattern_add_color_stop_rgb (sheen, 1, GK_RGB (is_foe ? 0xf8524a : 0xee3d66));
  cairo_rectangle (cr, 0, 0, width * self->share, height);
  cairo_set_source (cr, sheen);
  cairo_fill (cr);

  for (int i = 0; self->stages != NULL && i < DUN_MAX_STAGES && self->stages[i].hp_percent > 0; i++)
    cairo_rectangle (cr, width * self->stages[i].hp_percent / 100.0 - height * 0.1, 0, height * 0.2,
                     height);
  gk_set_colour (cr, GK_INK, 1);
  cairo_fill (cr);

  cairo_rectangle (cr, width * (self->share - self->share_at_risk), 0, width * self->share_at_risk,
                   height);
  cairo_clip (cr);
  for (int x = 0; x < width + height; x += MAX (height / 2, 2))
    {
      cairo_move_to (cr, x, -1);
      cairo_rel_line_to (cr, -height * 0.7, height + 2);
    }
  gk_set_colour (cr, 0x6a1535, 1);
  cairo_set_line_width (cr, height * 0.2);
  cairo_stroke (cr);
}

void
dun_health_show (DunHealth *self, int hp, int max, int hp_at_risk)
{
  g_return_if_fail (DUN_IS_HEALTH (self));
  g_return_if_fail (max > 0);

  double share = (double) hp / max, share_at_risk = (double) CLAMP (hp_at_risk, 0, hp) / max;

  /* Any redraw renders the whole panel again. */
  if (share == self->share && share_at_risk == self->share_at_risk)
    return;
  self->share = share;
  self->share_at_risk = share_at_risk;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
dun_health_mark_stages (DunHealth *self, const DunStage *stages)
{
  g_return_if_fail (DUN_IS_HEALTH (self));

  if (self->stages != stages)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->stages = stages;
}

static void
dun_health_class_init (DunHealthClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "health");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
dun_health_init (DunHealth *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}
