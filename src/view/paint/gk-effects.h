/* Sparks, dust, floating numbers and shake. They have their own random numbers, and no bearing
 * on a game. */
#pragma once

#include "view/paint/gk-painter.h"

typedef struct GkEffects GkEffects;

GkEffects *gk_effects_new (void);
void gk_effects_free (GkEffects *self);
void gk_effects_clear (GkEffects *self);

void gk_effects_set_text_scale (GkEffects *self, double scale);

/* A ring, rays and stars: something good. @size is about its radius. */
void gk_effects_add_sparkle (GkEffects *self, GkPoint where, GkColour colour, double size);

/* Shards and a shake: the hero is hurt. */
void gk_effects_add_blow (GkEffects *self, GkPoint where);

void gk_effects_add_ring (GkEffects *self, GkPoint where, GkColour colour, double radius);
void gk_effects_add_shards (GkEffects *self, GkPoint where, GkColour colour);
/* Something that flies from one place to another. */
void gk_effects_add_streak (GkEffects *self, GkPoint from, GkPoint to, GkColour colour);
void gk_effects_add_dust (GkEffects *self, GkPoint where);
void gk_effects_add_text (GkEffects *self,
                          GkPoint where,
                          GkColour colour,
                          double size,
                          const char *format,
                          ...) G_GNUC_PRINTF (5, 6);

void gk_effects_advance (GkEffects *self, double seconds);
gboolean gk_effects_are_over (const GkEffects *self);

/* How far the scene is thrown out of place just now. */
GkPoint gk_effects_get_shake (const GkEffects *self);

void gk_effects_paint (const GkEffects *self, GkPainter *painter);
