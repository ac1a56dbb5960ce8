#include "view/paint/gk-effects.h"

#include "view/paint/gk-shapes.h"

#include <math.h>

#define SHAKE_SECONDS 0.32
#define SHAKE_UNITS 0.13
#define N_RAYS 10

typedef struct Particle Particle;

struct Particle
{
  /* Draws the particle around the origin. @age runs from 0 to 1. NULL for a text or a sprite. */
  void (*draw) (cairo_t *cr, const Particle *particle, double age);
  char *text;
  GkSprite sprite;
  double angle, turn; /* of a sprite, at the start and in its whole life */
  gboolean mirrored;
  GkPoint from;
  GkPoint travel; /* how far it moves in its whole life */
  GkColour colour;
  double size;
  double seconds;
  double elapsed_seconds;
};

struct GkEffects
{
  GArray *particles;
  double text_scale;
  GRand *random;
  double shake_seconds_left;
};

static double
ease_out (double age)
{
  return 1 - pow (1 - age, 3);
}

static void
draw_ring (cairo_t *cr, const Particle *particle, double age)
{
  cairo_arc (cr, 0, 0, particle->size * (0.2 + 0.8 * ease_out (age)), 0, 2 * G_PI);
  cairo_set_line_width (cr, 0.08 * (1 - age));
  cairo_stroke (cr);
}

static void
draw_rays (cairo_t *cr, const Particle *particle, double age)
{
  for (int i = 0; i < N_RAYS; i++)
    {
      double reach = particle->size * (i % 2 == 0 ? 1 : 0.75);

      cairo_rotate (cr, 2 * G_PI / N_RAYS);
      cairo_move_to (cr, reach * (0.2 + 0.8 * age), 0);
      cairo_line_to (cr, reach * (0.4 + 0.6 * ease_out (age)), 0);
    }
  cairo_set_line_width (cr, 0.05);
  cairo_stroke (cr);
}

static void
draw_star (cairo_t *cr, const Particle *particle, double age)
{
  gk_shape_star (cr, (GkPoint) { 0, 0 }, particle->size * (1 - age * age));
  cairo_fill (cr);
}

static void
draw_shard (cairo_t *cr, const Particle *particle, double age)
{
  cairo_rotate (cr, particle->travel.x * 9 + age * 6);
  cairo_move_to (cr, particle->size, 0);
  cairo_line_to (cr, -particle->size * 0.6, particle->size * 0.55);
  cairo_line_to (cr, -particle->size * 0.6, -particle->size * 0.55);
  cairo_fill (cr);
}

static void
draw_dust (cairo_t *cr, const Particle *particle, double age)
{
  gk_set_colour (cr, particle->colour, 0.5 * (1 - age));
  cairo_arc (cr, 0, 0, particle->size * (0.6 + 0.6 * age), 0, 2 * G_PI);
  cairo_fill (cr);
}

static void
draw_streak (cairo_t *cr, const Particle *particle, double age)
{
  double tail = 0.6 * ease_out (age);

  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, -particle->travel.x * tail, -particle->travel.y * tail);
  cairo_set_line_width (cr, 0.14 * (1 - age));
  cairo_stroke (cr);
}

static void
clear_particle (gpointer data)
{
  g_free (((Particle *) data)->text);
}

GkEffects *
gk_effects_new (void)
{
  GkEffects *self = g_new0 (GkEffects, 1);

  self->particles = g_array_new (FALSE, FALSE, sizeof (Particle));
  g_array_set_clear_func (self->particles, clear_particle);
  self->random = g_rand_new ();
  self->text_scale = 1;
  return self;
}

void
gk_effects_free (GkEffects *self)
{
  g_array_unref (self->particles);
  g_rand_free (self->random);
  g_free (self);
}

void
gk_effects_set_text_scale (GkEffects *self, double scale)
{
  self->text_scale = scale;
}

void
gk_effects_clear (GkEffects *self)
{
  g_array_set_size (self->particles, 0);
}

void
gk_effects_clear_texts (GkEffects *self)
{
  for (guint i = self->particles->len; i-- > 0;)
    if (g_array_index (self->particles, Particle, i).text != NULL)
      g_array_remove_index (self->particles, i);
}

static void
add (GkEffects *self, Particle particle)
{
  g_array_append_val (self->particles, particle);
}

/* Throws @count copies of @particle outwards, up to @reach away. */
static void
scatter (GkEffects *self, Particle particle, int count, double reach)
{
  for (int i = 0; i < count; i++)
    {
      double angle = (i + g_rand_double (self->random)) * 2 * G_PI / count;
      double distance = reach * g_rand_double_range (self->random, 0.55, 1);

      particle.travel = (GkPoint) { distance * cos (angle), distance * sin (angle) };
      add (self, particle);
    }
}

void
gk_effects_add_ring (GkEffects *self, GkPoint where, GkColour colour, double radius)
{
  add (self, (Particle) { draw_ring, .from = where, .colour = colour, .size = radius,
                          .seconds = 0.35 + radius / 8 });
}

void
gk_effects_add_sparkle (GkEffects *self, GkPoint where, GkColour colour, double size)
{
  gk_effects_add_ring (self, where, colour, size * 0.7);
  add (self,
       (Particle) { draw_rays, .from = where, .colour = GK_TEXT, .size = size, .seconds = 0.35 });
  add (self, (Particle) { draw_star, .from = where, .colour = GK_TEXT, .size = size * 0.45,
                          .seconds = 0.25 });
  scatter (self,
           (Particle) { draw_star, .from = where, .colour = colour, .size = 0.14, .seconds = 0.6 },
           (int) (size * 8), size * 1.2);
}

void
gk_effects_add_blow (GkEffects *self, GkPoint where)
{
  gk_effects_add_ring (self, where, GK_DANGER, 1.3);
  add (self,
       (Particle) { draw_rays, .from = where, .colour = GK_DANGER, .size = 1.4, .seconds = 0.3 });
  gk_effects_add_shards (self, where, GK_DANGER);
  gk_effects_shake (self);
}

void
gk_effects_shake (GkEffects *self)
{
  self->shake_seconds_left = SHAKE_SECONDS;
}

void
gk_effects_add_flash (GkEffects *self, GkSprite sprite, double size, GkPoint where)
{
  add (self, (Particle) { .sprite = sprite, .from = where, .size = size, .seconds = 0.22 });
}

void
gk_effects_add_missile (GkEffects *self, GkSprite sprite, double size, GkPoint from, GkPoint to)
{
  GkPoint travel = { to.x - from.x, to.y - from.y };

  add (self, (Particle) { .sprite = sprite,
                          .angle = atan2 (travel.y, travel.x),
                          .from = from,
                          .travel = travel,
                          .size = size,
                          .seconds = 0.2 + hypot (travel.x, travel.y) / 40 });
}

void
gk_effects_add_fall (GkEffects *self, const GkActor *actor)
{
  add (self, (Particle) { .sprite = actor->sprite,
                          .turn = -G_PI_2,
                          .mirrored = actor->faces_left,
                          .from = gk_point_add (actor->feet, 0, -actor->size * GK_FEET_DEPTH),
                          .travel = { actor->faces_left ? 0.2 : -0.2, 0.15 },
                          .size = actor->size,
                          .seconds = 0.5 * actor->size });
}

void
gk_effects_add_shards (GkEffects *self, GkPoint where, GkColour colour)
{
  scatter (self,
           (Particle) { draw_shard, .from = where, .colour = colour, .size = 0.15, .seconds = 0.7 },
           9, 1.7);
  scatter (self,
           (Particle) { draw_shard, .from = where, .colour = GK_TEXT, .size = 0.1, .seconds = 0.5 },
           6, 1.1);
}

void
gk_effects_add_streak (GkEffects *self, GkPoint from, GkPoint to, GkColour colour)
{
  add (self, (Particle) { draw_streak, .from = from, .travel = { to.x - from.x, to.y - from.y },
                          .colour = colour, .seconds = 0.3 });
}

void
gk_effects_add_dust (GkEffects *self, GkPoint where)
{
  scatter (
    self, (Particle) { draw_dust, .from = where, .colour = 0xd4cee8, .size = 0.09, .seconds = 0.4 },
    1, 0.16);
}

void
gk_effects_add_text (GkEffects *self,
                     GkPoint where,
                     GkColour colour,
                     double size,
                     const char *format,
                     ...)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (format != NULL);

  Particle particle = { .from = gk_point_add (where, 0, -0.6),
                        .travel = { 0, -0.7 },
                        .colour = colour,
                        .size = size,
                        .seconds = 0.5 + size * 1.3 };
  va_list values;

  va_start (values, format);
  particle.text = g_strdup_vprintf (format, values);
  va_end (values);
  add (self, particle);
}

void
gk_effects_advance (GkEffects *self, double seconds)
{
  g_return_if_fail (self != NULL);

  self->shake_seconds_left = fmax (self->shake_seconds_left - seconds, 0);
  for (guint i = self->particles->len; i-- > 0;)
    {
      Particle *particle = &g_array_index (self->particles, Particle, i);

      particle->elapsed_seconds += seconds;
      if (particle->elapsed_seconds >= particle->seconds)
        g_array_remove_index (self->particles, i);
    }
}

gboolean
gk_effects_are_over (const GkEffects *self)
{
  return self->particles->len == 0 && self->shake_seconds_left <= 0;
}

GkPoint
gk_effects_get_shake (const GkEffects *self)
{
  double reach = SHAKE_UNITS * self->shake_seconds_left / SHAKE_SECONDS;

  return (GkPoint) { reach * sin (self->shake_seconds_left * 71),
                     reach * cos (self->shake_seconds_left * 53) };
}

void
gk_effects_paint (const GkEffects *self, GkPainter *painter)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (painter != NULL);

  for (guint i = 0; i < self->particles->len; i++)
    {
      const Particle *particle = &g_array_index (self->particles, Particle, i);
      double age = particle->elapsed_seconds / particle->seconds;
      double alpha = fmin (1, 3 * (1 - age));
      GkPoint where = gk_point_add (particle->from, particle->travel.x * ease_out (age),
                                    particle->travel.y * ease_out (age));

      if (particle->text != NULL)
        gk_paint_text (painter, particle->text, particle->size * self->text_scale, particle->colour,
                       where, 0.5, alpha);
      else if (particle->sprite.sheet != NULL)
        gk_paint_turned_sprite (painter, particle->sprite, particle->size, where,
                                particle->angle + particle->turn * ease_out (age),
                                particle->mirrored, alpha);
      else
        {
          cairo_t *cr = gk_painter_begin_paths (painter, where);

          gk_set_colour (cr, particle->colour, alpha);
          particle->draw (cr, particle, age);
          gk_painter_end_paths (painter);
        }
    }
}
