#include "games/dungeon/view/paint/animation.h"

#include "games/dungeon/rules/sight.h"
#include "games/dungeon/view/paint/sheets.h"
#include "view/gk-accessibility.h"

#include <math.h>

/* The time in which a slide covers about two thirds of what is left. */
#define STEP_SECONDS 0.045
#define SHOVE_SECONDS 0.085
#define POSE_SECONDS 0.24
#define LUNGE_CELLS 0.42
#define RECOIL_CELLS 0.16
/* A longer move than this is shown as a jump, without animation. */
#define SLIDE_CELLS 7

const DunActor *
dun_figure_get_actor (const Dungeon *game, int number)
{
  if (number < DUN_MAX_MONSTERS)
    return number < game->n_monsters ? &game->monsters[number] : NULL;
  number -= DUN_MAX_MONSTERS;
  return number < game->n_heroes && !game->heroes[number].away ? &game->heroes[number].body : NULL;
}

DunFigure
dun_animation_get_figure (const DunAnimation *self, const DunViewpoint *view, int number)
{
  const DunMotion *motion = &self->motions[number];
  const DunActor *actor = dun_figure_get_actor (view->game, number);
  const DunHero *hero = dun_hero_of (view->game, actor);
  gboolean is_faint =
    hero != NULL ? actor->conditions[DUN_UNSEEN] > 0 : !view->game->visible[actor->cell];
  DunFigure figure = {
    actor, motion->spot, motion->pose, motion->faces_left, is_faint ? 0.6 : 1, motion->room
  };

  /* A monster holds its blow for as long as its marks are down. */
  if (hero == NULL && actor->aim != 0)
    figure.pose = DUN_STRIKING;
  if (hero == NULL)
    return figure;
  if (actor->hp == 0)
    figure.pose = DUN_FALLEN;
  figure.is_friend = hero != view->hero;
  figure.character = figure.is_friend ? view->friend_character : view->character;
  figure.weapon = &hero->worn[DUN_WEAPON];
  return figure;
}

gboolean
dun_slide (GkPoint *spot, GkPoint goal, double share)
{
  double distance = hypot (goal.x - spot->x, goal.y - spot->y);
  gboolean sliding = distance > 0.02 && distance < SLIDE_CELLS && share < 1;

  *spot = sliding ? gk_point_mix (*spot, goal, share) : goal;
  return sliding;
}

static void
face (DunMotion *motion, int from, int to)
{
  if (dun_x (to) != dun_x (from))
    motion->faces_left = dun_x (to) < dun_x (from);
}

static GkPoint
find_room (const Dungeon *game, const DunActor *actor)
{
  GkPoint room = { 0, 0 };

  if (!dun_has (actor, DUN_GUARDS))
    return room;
  for (GkDirection way = GK_UP; way <= GK_LEFT; way++)
    if (dun_find_shown (game, dun_beside (actor->cell, way)) != NULL)
      room = gk_point_add (room, -gk_direction_dx (way), -gk_direction_dy (way));
  /* Its head reaches into the cell above, whoever stands below. */
  if (dun_find_shown (game, dun_beside (actor->cell, GK_UP)) != NULL)
    room.y = 1;
  return room;
}

static gboolean
advance (DunMotion *motion, const Dungeon *game, const DunActor *actor, double seconds)
{
  gboolean sliding;

  /* One that has just appeared, or was out of sight, has nowhere to slide from. */
  if (motion->cell == 0)
    motion->spot = dun_cell_centre (actor->cell);
  else if (!motion->is_shoved && motion->pose == DUN_STANDING)
    face (motion, motion->cell, actor->cell);
  motion->cell = actor->cell;
  motion->pose_seconds -= seconds;
  if (motion->pose_seconds <= 0)
    motion->pose = DUN_STANDING;
  sliding = dun_slide (
    &motion->spot, dun_cell_centre (actor->cell),
    1 - exp (-seconds /
             (motion->is_shoved || motion->pose != DUN_STANDING ? SHOVE_SECONDS : STEP_SECONDS)));
  motion->is_shoved &= sliding;
  sliding |= dun_slide (&motion->room, find_room (game, actor), 1 - exp (-seconds / SHOVE_SECONDS));
  return sliding || motion->pose != DUN_STANDING;
}

gboolean
dun_animation_advance (DunAnimation *self, const Dungeon *game, double seconds)
{
  gboolean moving = FALSE;

  for (int number = 0; number < DUN_N_FIGURES; number++)
    {
      const DunActor *actor = dun_figure_get_actor (game, number);

      if (actor != NULL && (actor->kind == DUN_HERO || dun_is_shown (game, actor)))
        moving |= advance (&self->motions[number], game, actor, seconds);
      else
        self->motions[number].cell = 0;
    }
  return moving;
}

/* The number of the figure that @event is about, or -1. Events come once the whole step is over, so
 * this is the monster of that kind that began or ended the step nearest to the event. */
static int
find_subject (const DunAnimation *self, const Dungeon *game, const GkEvent *event)
{
  int cell = dun_cell (event->x, event->y), found = -1, least = G_MAXINT;

  if (event->subject == DUN_HERO)
    return dun_figure_get_actor (game, DUN_MAX_MONSTERS + event->player) != NULL
             ? DUN_MAX_MONSTERS + event->player
             : -1;
  for (int i = 0; i < game->n_monsters; i++)
    {
      const DunActor *monster = &game->monsters[i];
      gboolean was_shown = self->motions[i].cell != 0;
      int before = was_shown ? dun_distance (self->motions[i].cell, cell) : DUN_N_CELLS;
      int distance = 2 * MIN (before, dun_distance (monster->cell, cell)) + !was_shown;
      gboolean guards = dun_has (monster, DUN_GUARDS) &&
                        dun_monster_kind (event->subject)->traits & DUN_BIT (GUARDS);

      if ((monster->kind == event->subject || guards) && distance < least)
        {
          found = i;
          least = distance;
        }
    }
  return found;
}

static void
strike (DunMotion *motion, int from, int to)
{
  face (motion, from, to);
  motion->pose = DUN_STRIKING;
  motion->pose_seconds = POSE_SECONDS;
  if (from != to)
    motion->spot = gk_point_mix (dun_cell_centre (from), dun_cell_centre (to),
                                 LUNGE_CELLS / dun_distance (from, to));
}

static void
flinch (DunMotion *motion, int damage)
{
  motion->changes.damage += damage;
  if (motion->pose == DUN_STRIKING || motion->is_shoved)
    return;
  motion->pose = DUN_FLINCHING;
  motion->pose_seconds = POSE_SECONDS;
  motion->spot.x += motion->faces_left ? RECOIL_CELLS : -RECOIL_CELLS;
}

/* The monster as it was: a King has taken his next form by now. */
static void
add_death (const DunMotion *motion, const DunLook *look, GkEffects *effects, const GkEvent *event)
{
  const DunMonsterKind *kind = dun_monster_kind (event->subject);
  DunActor monster = { .kind = event->subject, .stage = dun_monster_count_stages (event->subject) };

  if (gk_accessibility_get ().animated)
    look->add_death (
      effects,
      &(DunFigure) { &monster, { event->x, event->y }, DUN_STANDING, motion->faces_left, 1 });
  if (kind->traits & DUN_BIT (GUARDS))
    gk_effects_add_blow (effects, (GkPoint) { event->x, event->y });
}

static void
add_event_of_figure (DunMotion *motion,
                     const DunLook *look,
                     GkEffects *effects,
                     const GkEvent *event)
{
  int cell = dun_cell (event->x, event->y);

  switch (event->kind)
    {
    case DUN_EVENT_STRIKES:
      strike (motion, cell, event->value);
      break;
    case DUN_EVENT_SMASHED:
      motion->pose = DUN_STRIKING;
      motion->pose_seconds = POSE_SECONDS;
      break;
    case DUN_EVENT_HURT:
      flinch (motion, event->value);
      break;
    case DUN_EVENT_HEALED:
      motion->changes.healing += event->value;
      break;
    case DUN_EVENT_CRACKED:
      motion->changes.is_cracked = TRUE;
      break;
    case DUN_EVENT_SHOVED:
      motion->is_shoved = TRUE;
      gk_effects_add_dust (effects, gk_point_add (dun_cell_centre (cell), 0, 0.3));
      break;
    case DUN_EVENT_DIED:
      if (event->subject != DUN_HERO)
        add_death (motion, look, effects, event);
      break;
    default:
      break;
    }
}

static void
add_effects_at_place (GkEffects *effects, const GkEvent *event, int hero_cell)
{
  GkPoint where = { event->x, event->y };

  switch (event->kind)
    {
    case DUN_EVENT_HURT:
      gk_effects_add_ring (effects, where, event->subject == DUN_HERO ? GK_DANGER : GK_TEXT, 0.75);
      break;
    case DUN_EVENT_SMASHED:
      if (dun_cell (event->x, event->y) != hero_cell)
        gk_effects_add_flash (effects, gk_content_get (&dun_mishaps, DUN_EXPLOSION)->sprite,
                              DUN_CELL_SIZE, where);
      if (dun_monster_kind (event->subject)->traits & DUN_BIT (GUARDS))
        gk_effects_shake (effects);
      break;
    case DUN_EVENT_COLLIDED:
      gk_effects_add_flash (effects, gk_content_get (&dun_mishaps, DUN_COLLISION)->sprite,
                            DUN_CELL_SIZE,
                            gk_point_mix (where, dun_cell_centre (event->value), 0.5));
      gk_effects_shake (effects);
      break;
    case DUN_EVENT_FELL:
      gk_effects_add_ring (effects, dun_cell_centre (event->value), GK_MONSTER_GLYPH, 0.8);
      break;
    case DUN_EVENT_BLOCKED:
      gk_effects_add_ring (effects, where, DUN_STEEL_COLOUR, 0.8);
      break;
    case DUN_EVENT_STAGE:
      gk_effects_add_ring (effects, where, GK_EMBER, 3);
      gk_effects_add_blow (effects, where);
      break;
    case DUN_EVENT_APPEARED:
    case DUN_EVENT_JOINED:
    case DUN_EVENT_ROSE:
    case DUN_EVENT_TRIGGERED:
      gk_effects_add_ring (effects, where, 0xc07bff, 1.5);
      break;
    case DUN_EVENT_TOOK:
      gk_effects_add_sparkle (effects, where, GK_ITEM_GLYPH, 0.8);
      break;
    case DUN_EVENT_FLAGGED:
      gk_effects_add_ring (effects, dun_cell_centre (event->value), DUN_FRIEND_COLOUR, 2);
      break;
    case DUN_EVENT_ABILITY:
    case DUN_EVENT_GAVE:
    case DUN_EVENT_USED:
      gk_effects_add_sparkle (effects, dun_cell_centre (event->value), GK_ACCENT, 1.1);
      break;
    default:
      break;
    }
}

/* Whether a hero does @event to the cell that is its value. Its subject is an item or an ability.
 */
static gboolean
is_use (const GkEvent *event)
{
  return event->kind == DUN_EVENT_USED || event->kind == DUN_EVENT_ABILITY ||
         event->kind == DUN_EVENT_GAVE;
}

void
dun_animation_add_event (DunAnimation *self,
                         const DunViewpoint *view,
                         const DunLook *look,
                         GkEffects *effects,
                         const GkEvent *event)
{
  int cell = dun_cell (event->x, event->y);
  gboolean has_subject = !is_use (event) && event->kind != DUN_EVENT_TOOK &&
                         event->kind != DUN_EVENT_DROPPED && event->kind != DUN_EVENT_TRIGGERED;
  int number = has_subject ? find_subject (self, view->game, event) : -1;

  if ((is_use (event) || event->kind == DUN_EVENT_STRIKES) &&
      dun_chebyshev_distance (cell, event->value) > 1)
    {
      gk_effects_add_streak (effects, dun_cell_centre (cell), dun_cell_centre (event->value),
                             is_use (event) || event->subject == DUN_HERO ? GK_ACCENT : GK_EMBER);
      if (look->add_missile != NULL && gk_accessibility_get ().animated)
        look->add_missile (effects, event);
    }
  if (is_use (event) && cell != event->value)
    strike (&self->motions[DUN_MAX_MONSTERS + event->player], cell, event->value);
  if (number >= 0)
    add_event_of_figure (&self->motions[number], look, effects, event);
  add_effects_at_place (effects, event, view->hero->body.cell);
}

/* A monster that is after the heroes turns to the player's. */
void
dun_animation_end_step (DunAnimation *self, const DunViewpoint *view, GkEffects *effects)
{
  guint8 has_number[DUN_N_CELLS] = { FALSE };

  /* In quick play, numbers would pile up. */
  gk_effects_clear_texts (effects);
  for (int number = 0; number < DUN_N_FIGURES; number++)
    {
      DunMotion *motion = &self->motions[number];
      const DunActor *actor = dun_figure_get_actor (view->game, number);

      if (actor != NULL)
        dun_numbers_add (effects, view, actor, motion->changes, has_number);
      if (actor != NULL && actor->alert_turns > 0 && motion->pose != DUN_STRIKING)
        face (motion, actor->cell, view->hero->body.cell);
      motion->changes = (DunChanges) { 0 };
    }
}
