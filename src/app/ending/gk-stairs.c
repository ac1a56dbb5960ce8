#include "app/ending/gk-stairs.h"

#include "view/paint/gk-shapes.h"

#include <glib/gi18n.h>
#include <math.h>

/* Sizes, in em. */
#define NAMES_HEIGHT 1.6
#define FIRST_STEP_HEIGHT 1.8
#define CAP_HEIGHT 0.4
#define BRICK_HEIGHT 0.7
#define NUMBERED_STEP_WIDTH 1.7

#define SHADE_COLOUR 0x1c1438
#define LIGHT_COLOUR 0xfffbe8

static GkColour
mix (GkColour from, GkColour to, double share)
{
  GkColour mixed = 0;

  for (int shift = 0; shift < 24; shift += 8)
    mixed |= (GkColour) lround ((from >> shift & 0xff) * (1 - share) + (to >> shift & 0xff) * share)
             << shift;
  return mixed;
}

static double
get_ground (const GkStairs *self)
{
  return round (self->height - NAMES_HEIGHT * self->em);
}

static double
get_left (const GkStairs *self, int step)
{
  return round (self->width * step / self->n_steps);
}

GkPoint
gk_stairs_locate (const GkStairs *self, int step)
{
  double lowest = get_ground (self) - FIRST_STEP_HEIGHT * self->em;
  double rise = lowest - GK_STAIRS_HERO_EM * self->em;

  return (GkPoint) { self->width * (step + 0.5) / self->n_steps,
                     round (lowest - rise * step / (self->n_steps - 1)) };
}

int
gk_stairs_get_step (const GkStairs *self)
{
  return self->level - self->first_level;
}

int
gk_stairs_get_best_step (const GkStairs *self)
{
  return CLAMP (self->best_level - self->first_level, 0, self->n_steps - 1);
}

gboolean
gk_stairs_is_reached (const GkStairs *self, int step)
{
  return self->first_level + step >= self->start_level && step <= gk_stairs_get_step (self);
}

/* Bold text of @size em, or smaller if it would be wider than @room pixels. */
static PangoLayout *
lay_out (const GkStairs *self, GtkWidget *widget, const char *text, double size, double room)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, text);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  int width;

  pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  pango_font_description_set_absolute_size (font, size * self->em * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_get_pixel_size (layout, &width, NULL);
  pango_font_description_set_absolute_size (font,
                                            size * self->em * PANGO_SCALE * fmin (room / width, 1));
  pango_layout_set_font_description (layout, font);
  return layout;
}

static void
show_centred (cairo_t *cr, PangoLayout *layout, GkPoint centre, GkColour colour)
{
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  gk_set_colour (cr, colour, 1);
  cairo_move_to (cr, round (centre.x - width / 2.0), round (centre.y - height / 2.0));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
paint_bricks (const GkStairs *self, cairo_t *cr, int step)
{
  double left = get_left (self, step), right = get_left (self, step + 1);
  double height = BRICK_HEIGHT * self->em, top = gk_stairs_locate (self, step).y;

  for (int row = 1; get_ground (self) - row * height > top; row++)
    {
      double y = round (get_ground (self) - row * height);

      cairo_rectangle (cr, left, y, right - left, 1);
      if ((row + step) % 2 == 0)
        cairo_rectangle (cr, round ((left + right) / 2), y, 1, height);
    }
  gk_set_colour (cr, GK_INK, 0.22);
  cairo_fill (cr);
}

static void
paint_step (const GkStairs *self, cairo_t *cr, int step, GkColour colour)
{
  GkPoint top = gk_stairs_locate (self, step);
  double left = get_left (self, step), width = get_left (self, step + 1) - left;
  double cap = CAP_HEIGHT * self->em;
  gboolean is_reached = gk_stairs_is_reached (self, step);

  cairo_rectangle (cr, left, top.y + cap / 2, width, get_ground (self) - top.y - cap / 2);
  gk_set_colour (cr, mix (colour, SHADE_COLOUR, is_reached ? 0.22 : 0.68), 1);
  cairo_fill (cr);
  paint_bricks (self, cr, step);
  gk_shape_rounded_box (cr, gk_point_add (top, 0, cap / 2), width + cap / 4, cap, cap / 3);
  gk_shape_fill_and_stroke (
    cr, is_reached ? mix (colour, LIGHT_COLOUR, 0.42) : mix (colour, SHADE_COLOUR, 0.45), 1, GK_INK,
    0.6, self->em * 0.06);
}

static void
paint_candle (cairo_t *cr, GkPoint foot, double height)
{
  g_autoptr (cairo_pattern_t) pool = gk_colour_new_pool (GK_EMBER, 0.8);

  cairo_save (cr);
  cairo_translate (cr, foot.x, foot.y - 0.8 * height);
  cairo_scale (cr, 1.6 * height, 1.6 * height);
  cairo_set_source (cr, pool);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_rectangle (cr, foot.x - 0.12 * height, foot.y - 0.6 * height, 0.24 * height, 0.6 * height);
  gk_set_colour (cr, GK_TEXT, 1);
  cairo_fill (cr);
  cairo_arc (cr, foot.x, foot.y - 0.8 * height, 0.14 * height, 0, G_PI);
  cairo_line_to (cr, foot.x, foot.y - 1.15 * height);
  gk_set_colour (cr, GK_GOLD, 1);
  cairo_fill (cr);
}

static gboolean
has_reached_flight (const GkStairs *self, int first, int last)
{
  return gk_stairs_is_reached (self, CLAMP (gk_stairs_get_step (self), first, last));
}

/* Under the flight from step @first to @last, if there is room. A candle burns in those that the
 * run has reached. */
static void
paint_arch (const GkStairs *self, cairo_t *cr, int first, int last, GkColour colour)
{
  double left = get_left (self, first), right = get_left (self, last + 1);
  GkPoint foot = { (left + right) / 2, get_ground (self) };
  double height = foot.y - gk_stairs_locate (self, (first + last) / 2).y - 1.9 * self->em;
  double radius = fmin (0.3 * (right - left), height);

  if (height < 0.8 * self->em)
    return;
  cairo_save (cr);
  cairo_move_to (cr, foot.x - radius, foot.y);
  cairo_arc (cr, foot.x, foot.y - height + radius, radius, G_PI, 0);
  cairo_line_to (cr, foot.x + radius, foot.y);
  gk_set_colour (cr, mix (colour, GK_QUIET_TEXT, 0.4), 0.55);
  cairo_set_line_width (cr, 0.36 * self->em);
  cairo_stroke_preserve (cr);
  cairo_clip (cr);
  gk_set_colour (cr, 0x120c24, 1);
  cairo_paint (cr);
  if (has_reached_flight (self, first, last))
    paint_candle (cr, foot, fmin (0.65 * height, self->em));
  cairo_restore (cr);
}

/* Where the steps are narrow, only the run's own has a number, and the last of each flight that is
 * not beside that. */
static void
paint_number (const GkStairs *self, GtkWidget *widget, cairo_t *cr, int step, gboolean is_last)
{
  int ahead = step - gk_stairs_get_step (self);
  gboolean is_narrow = self->width / self->n_steps < NUMBERED_STEP_WIDTH * self->em;
  g_autofree char *number = g_strdup_printf ("%d", self->first_level + step);
  g_autoptr (PangoLayout) layout = NULL;

  if (is_narrow && ahead != 0 && (!is_last || ABS (ahead) == 1))
    return;
  layout = lay_out (self, widget, number, 0.85, self->width / self->n_steps);
  show_centred (cr, layout, gk_point_add (gk_stairs_locate (self, step), 0, 1.05 * self->em),
                ahead <= 0 ? GK_TEXT : GK_QUIET_TEXT);
}

static void
paint_flight (const GkStairs *self, GtkWidget *widget, cairo_t *cr, int index)
{
  const GkFlight *flight = &self->view->flights[index];
  int length = self->view->levels_per_flight;
  int first = index * length, last = first + length - 1;
  double width = self->width / self->view->n_flights;
  g_autoptr (PangoLayout) name =
    lay_out (self, widget, g_dpgettext2 (NULL, "place", flight->name), 0.85, 0.94 * width);

  for (int step = first; step <= last; step++)
    paint_step (self, cr, step, flight->colour);
  paint_arch (self, cr, first, last, flight->colour);
  for (int step = first; step <= last; step++)
    paint_number (self, widget, cr, step, step == last);
  show_centred (cr, name, (GkPoint) { (index + 0.5) * width, self->height - 0.6 * self->em },
                has_reached_flight (self, first, last) ? mix (flight->colour, LIGHT_COLOUR, 0.55)
                                                       : GK_QUIET_TEXT);
}

/* Near the hero its pole is taller, and it flies away from them if there is room. */
static void
paint_flag (const GkStairs *self, GtkWidget *widget, cairo_t *cr)
{
  /* Translators: on a flag, with the number of a Daily Heist's last level, or of the highest level
   * of the user's other runs. */
  g_autofree char *text = g_strdup_printf (
    self->is_leg ? C_ ("level", "Goal %d") : C_ ("level", "Best %d"), self->best_level);
  g_autoptr (PangoLayout) layout = lay_out (self, widget, text, 0.8, self->width);
  GkPoint foot = gk_stairs_locate (self, gk_stairs_get_best_step (self));
  double ahead = foot.x - gk_stairs_locate (self, gk_stairs_get_step (self)).x;
  double em = self->em, length, top;
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  length = width + 1.1 * em;
  top = fmax (foot.y - (fabs (ahead) < length + 1.5 * em ? 4.9 : 3.1) * em, 0.2 * em);
  if (foot.x + length > self->width || (ahead < 0 && foot.x > length))
    length = -length;

  cairo_move_to (cr, foot.x, top);
  cairo_rel_line_to (cr, length, 0);
  cairo_rel_line_to (cr, -copysign (0.45 * em, length), 0.6 * em);
  cairo_rel_line_to (cr, copysign (0.45 * em, length), 0.6 * em);
  cairo_rel_line_to (cr, -length, 0);
  gk_shape_fill_and_stroke (cr, 0x2f6fd0, 1, GK_ACCENT, 1, 0.08 * em);
  cairo_move_to (cr, foot.x, foot.y);
  cairo_line_to (cr, foot.x, top);
  gk_set_colour (cr, 0xbccbe6, 1);
  cairo_set_line_width (cr, 0.16 * em);
  cairo_stroke (cr);
  show_centred (cr, layout,
                (GkPoint) { foot.x + length / 2 - copysign (0.15 * em, length), top + 0.6 * em },
                GK_TEXT);
}

void
gk_stairs_paint (const GkStairs *self, GtkWidget *widget, cairo_t *cr)
{
  g_return_if_fail (self != NULL && self->view != NULL);

  for (int i = 0; i < self->view->n_flights; i++)
    paint_flight (self, widget, cr, i);
  cairo_rectangle (cr, 0, get_ground (self), self->width, round (0.25 * self->em));
  gk_set_colour (cr, GK_PANEL_EDGE, 1);
  cairo_fill (cr);
  if (self->best_level > 0)
    paint_flag (self, widget, cr);
}
