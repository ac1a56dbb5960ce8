#include "games/thief/rules/hazards.h"

int
thief_hazard_kind_get_radius (ThiefHazardKind kind)
{
  static const int pixels[THIEF_N_HAZARD_KINDS] = {
    [THIEF_HAZARD_SEED] = 10,      [THIEF_HAZARD_SNOWBALL] = 12,    [THIEF_HAZARD_CANNONBALL] = 16,
    [THIEF_HAZARD_MINE] = 14,      [THIEF_HAZARD_COG] = 12,         [THIEF_HAZARD_LIGHT] = 62,
    [THIEF_HAZARD_HOLE] = 32,      [THIEF_HAZARD_VINE] = 11,        [THIEF_HAZARD_BOULDER] = 40,
    [THIEF_HAZARD_ICICLE] = 42,    [THIEF_HAZARD_KEG] = 22,         [THIEF_HAZARD_CURRENT] = 44,
    [THIEF_HAZARD_JELLYFISH] = 18, [THIEF_HAZARD_HAND] = 9,         [THIEF_HAZARD_HUB] = 28,
    [THIEF_HAZARD_SLIME] = 9,      [THIEF_HAZARD_CHAIN] = 3,        [THIEF_HAZARD_BALL] = 10,
    [THIEF_HAZARD_SPRING] = 8,     [THIEF_HAZARD_BOSS] = 42,        [THIEF_HAZARD_LANDING] = 90,
    [THIEF_HAZARD_BEAM] = 10,      [THIEF_HAZARD_NARROW_LANE] = 11, [THIEF_HAZARD_WIDE_LANE] = 42,
  };

  return THIEF_PX (pixels[kind]);
}

void
thief_hazards_add (ThiefHazards *self,
                   ThiefHazardKind kind,
                   ThiefPoint from,
                   ThiefPoint to,
                   int warning_ticks)
{
  if (self->length < THIEF_MAX_HAZARDS)
    self->items[self->length++] = (ThiefHazard) {
      kind,        from,       to, thief_hazard_kind_get_radius (kind), MAX (warning_ticks, 0),
      self->cause, self->id++,
    };
}

void
thief_hazards_add_disc (ThiefHazards *self, ThiefHazardKind kind, ThiefPoint at, int warning_ticks)
{
  thief_hazards_add (self, kind, at, at, warning_ticks);
}

gboolean
thief_hazard_is_within (const ThiefHazard *hazard, ThiefPoint point, int gap)
{
  return thief_is_within (thief_find_nearest_on_line (hazard->from, hazard->to, point), point,
                          hazard->radius + gap);
}
