/* A health bar, in which the hit points that the next turn would cost are striped. */
#pragma once

#include "games/dungeon/rules/world.h"

#include <gtk/gtk.h>

#define DUN_TYPE_HEALTH (dun_health_get_type ())
G_DECLARE_FINAL_TYPE (DunHealth, dun_health, DUN, HEALTH, GtkDrawingArea)

void dun_health_show (DunHealth *self, int hp, int max, int hp_at_risk);

/* Puts a notch where each of a guardian's @stages begins. */
void dun_health_mark_stages (DunHealth *self, const DunStage *stages);

/* The hit points at and below which @hero's health counts as low. */
static inline int
dun_get_low_health (const DunActor *hero)
{
  return hero->powers.hp / 3;
}
