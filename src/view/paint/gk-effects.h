/* Visual effects: sparks, dust, floating numbers and screen shake.
 *
 * They use their own random numbers and never affect a game. Positions and sizes are in a painter's
 * units. */
#pragma once

#include "view/paint/gk-painter.h"

/* The effects that are currently running on one canvas. */
typedef struct GkEffects GkEffects;

GkEffects *gk_effects_new (void);
void gk_effects_free (GkEffects *self);

/* Removes all particles and texts. */
void gk_effects_clear (GkEffects *self);

void gk_effects_clear_texts (GkEffects *self);

void gk_effects_set_text_scale (GkEffects *self, double scale);

/* A ring, rays and stars, for a good event. @size is roughly the radius. */
void gk_effects_add_sparkle (GkEffects *self, GkPoint where, GkColour colour, double size);

/* Red shards and a screen shake, for when the hero is hurt. */
void gk_effects_add_blow (GkEffects *self, GkPoint where);

void gk_effects_shake (GkEffects *self);

/* A sprite that shows for a moment. */
void gk_effects_add_flash (GkEffects *self, GkSprite sprite, double size, GkPoint where);

/* A sprite that flies from one point to another. It is drawn pointing to the right. */
void
gk_effects_add_missile (GkEffects *self, GkSprite sprite, double size, GkPoint from, GkPoint to);

/* An actor that topples backwards and fades. */
void gk_effects_add_fall (GkEffects *self, const GkActor *actor);

void gk_effects_add_ring (GkEffects *self, GkPoint where, GkColour colour, double radius);
void gk_effects_add_shards (GkEffects *self, GkPoint where, GkColour colour);
/* A streak that flies from one point to another. */
void gk_effects_add_streak (GkEffects *self, GkPoint from, GkPoint to, GkColour colour);
void gk_effects_add_dust (GkEffects *self, GkPoint where);

/* Text that floats upwards and fades. */
void gk_effects_add_text (GkEffects *self,
                          GkPoint where,
                          GkColour colour,
                          double size,
                          const char *format,
                          ...) G_GNUC_PRINTF (5, 6);

void gk_effects_advance (GkEffects *self, double seconds);
gboolean gk_effects_are_over (const GkEffects *self);

/* The current offset of the screen shake. */
GkPoint gk_effects_get_shake (const GkEffects *self);

void gk_effects_paint (const GkEffects *self, GkPainter *painter);
