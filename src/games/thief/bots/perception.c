#include "games/thief/bots/perception.h"

#include "games/thief/rules/gems.h"
#include "games/thief/rules/guards.h"
#include "games/thief/rules/motion.h"

/* A hazard that has moved further in one tick has appeared somewhere new. */
#define MAX_STRIDE THIEF_PX (30)

static const Thief *
recall (const ThiefSight *self, int ticks_ago)
{
  return &self->history[MAX (self->n_seen - 1 - ticks_ago, 0) % G_N_ELEMENTS (self->history)];
}

const Thief *
thief_sight_observe (ThiefSight *self, const Thief *game)
{
  /* A frozen arena takes the place of the last one, so that the bot remembers how things moved. */
  gboolean stands = self->n_seen > 0 && recall (self, 0)->frozen && game->frozen;

  self->n_seen += !stands;
  self->lag = CLAMP (self->lag + (stands ? -1 : 1), 0, THIEF_REACTION_TICKS);
  self->history[(self->n_seen - 1) % G_N_ELEMENTS (self->history)] = *game;
  return recall (self, self->lag);
}

ThiefHazard
thief_threat_predict (const ThiefThreat *threat, int ticks)
{
  ThiefHazard shape = threat->shape;

  shape.from = thief_add (shape.from, thief_scale (threat->from_velocity, ticks, 1));
  shape.to = thief_add (shape.to, thief_scale (threat->to_velocity, ticks, 1));
  shape.warning_ticks = MAX (shape.warning_ticks - ticks, 0);
  if (threat->guard != NULL)
    shape.from = shape.to = thief_reflect (shape.from, shape.radius);
  return shape;
}

static ThiefPoint
get_velocity (ThiefPoint now, ThiefPoint before)
{
  return thief_is_within (now, before, MAX_STRIDE) ? thief_subtract (now, before)
                                                   : (ThiefPoint) { 0, 0 };
}

ThiefPoint
thief_sight_locate_gem (const ThiefSight *self, int index)
{
  ThiefPoint at = recall (self, self->lag)->gems[index].at;
  ThiefPoint velocity = get_velocity (at, recall (self, self->lag + 1)->gems[index].at);

  return thief_confine (thief_add (at, thief_scale (velocity, self->lag, 1)), THIEF_GEM_MARGIN);
}

static int
list_guards (const Thief *seen, const Thief *before, ThiefThreat *threats)
{
  int count = 0;

  for (int i = 0; i < seen->n_guards; i++)
    {
      const ThiefGuard *guard = &seen->guards[i];
      ThiefPoint velocity = get_velocity (guard->at, before->guards[i].at);
      int radius = thief_guard_get_radius (guard) * (thief_guard_is_warning (guard) ? 2 : 1);

      if (thief_guard_is_active (guard))
        threats[count++] = (ThiefThreat) {
          { .from = guard->at, .to = guard->at, .radius = radius }, velocity, velocity, guard
        };
    }
  return count;
}

static int
list_hazards (const Thief *seen, const Thief *before, ThiefThreat *threats)
{
  ThiefHazards now, earlier;
  int count = 0, match = 0;

  thief_list_hazards (seen, &now);
  thief_list_hazards (before, &earlier);
  for (const ThiefHazard *hazard = now.items; hazard < now.items + now.length; hazard++)
    {
      const ThiefHazard *old = hazard;

      /* Both lists are in the order of their ids. */
      while (match < earlier.length && earlier.items[match].id < hazard->id)
        match++;
      if (match < earlier.length && earlier.items[match].id == hazard->id)
        old = &earlier.items[match];
      if (hazard->warning_ticks < THIEF_NEVER)
        threats[count++] = (ThiefThreat) { *hazard, get_velocity (hazard->from, old->from),
                                           get_velocity (hazard->to, old->to) };
    }
  return count;
}

int
thief_sight_list_threats (const ThiefSight *self, ThiefThreat *threats)
{
  const Thief *seen = recall (self, self->lag), *before = recall (self, self->lag + 1);
  int count;

  if (thief_stage_is_done (seen))
    return 0;
  /* The step in which play froze moved nothing. */
  if (before->tick == seen->tick)
    before = recall (self, MIN (self->lag + 2, THIEF_REACTION_TICKS + 1));
  count = list_guards (seen, before, threats);
  count += list_hazards (seen, before, threats + count);
  for (int i = 0; i < count; i++)
    threats[i].shape = thief_threat_predict (&threats[i], self->lag);
  return count;
}
