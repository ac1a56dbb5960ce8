#include "games/dungeon/view/ending.h"

#include "games/dungeon/rules/charges.h"
#include "games/dungeon/view/event-text.h"
#include "games/dungeon/view/paint/cells.h"
#include "games/dungeon/view/paint/figures.h"
#include "games/dungeon/view/paint/sheets.h"
#include "games/dungeon/view/texts.h"

#include <glib/gi18n.h>

/* Fewer than in play, as a shot is small. */
#define ROWS_IN_CANVAS 11
#define MIN_CELL_PIXELS 8
/* By then a figure that has lunged is nearly back on its cell. */
#define POSE_SECONDS 0.2
#define DAMAGE_COLOUR 0xffb0a8

static const GkFlight flights[] = {
  { NC_ ("place", "Undercroft"), 0x7c66b8 },    { NC_ ("place", "Wild Caves"), 0x4a9468 },
  { NC_ ("place", "Flooded Crypt"), 0x3b82c8 }, { NC_ ("place", "Ember Forge"), 0xc4603c },
  { NC_ ("place", "Starlit Spire"), 0x9654cc },
};

G_STATIC_ASSERT (G_N_ELEMENTS (flights) * DUN_FLOORS_PER_ZONE == DUN_N_FLOORS);

static DunViewpoint
get_viewpoint (const GkMoment *moment)
{
  const Dungeon *game = moment->state;

  return (DunViewpoint) { game, &game->heroes[moment->player], moment->character,
                          game->n_heroes > 1 ? &game->heroes[1 - moment->player] : NULL,
                          moment->friend_character };
}

/* The hit points that @player's hero loses in @moment. Sets @n_wounds to in how many parts. */
static int
sum_damage (const GkMoment *moment, int player, int *n_wounds)
{
  int damage = 0;

  *n_wounds = 0;
  for (guint i = 0; i < moment->events->len; i++)
    {
      const GkEvent *event = &g_array_index (moment->events, GkEvent, i);

      if (event->kind == DUN_EVENT_HURT && event->subject == DUN_HERO && event->player == player)
        {
          damage += event->value;
          ++*n_wounds;
        }
    }
  return damage;
}

/* The player's own, unless that has fallen earlier and left the friend to fight on. */
static const DunHero *
get_shown_hero (const GkMoment *moment)
{
  DunViewpoint view = get_viewpoint (moment);
  int n_wounds;

  return view.hero->body.hp > 0 || sum_damage (moment, moment->player, &n_wounds) > 0 ||
             view.friend == NULL || view.friend->away
           ? view.hero
           : view.friend;
}

static int
get_health (const GkMoment *moment)
{
  return get_shown_hero (moment)->body.hp;
}

static int
get_turn (const GkState *state)
{
  return ((const Dungeon *) state)->turn;
}

/* The shown hero's wounds are told apart from these. */
static GkMomentRank
rank_event (const GkEvent *event)
{
  switch (event->kind)
    {
    case DUN_EVENT_DIED:
      return event->subject != DUN_HERO ? GK_MOMENT_DECISIVE : GK_MOMENT_PLAIN;
    case DUN_EVENT_HURT:
      return event->subject != DUN_HERO ? GK_MOMENT_MINOR : GK_MOMENT_PLAIN;
    case DUN_EVENT_ABILITY:
    case DUN_EVENT_USED:
    case DUN_EVENT_WINDS_UP:
    case DUN_EVENT_TRIGGERED:
      return GK_MOMENT_NOTABLE;
    case DUN_EVENT_AFFLICTED:
    case DUN_EVENT_BLOCKED:
    case DUN_EVENT_CRACKED:
    case DUN_EVENT_DRAGGED:
    case DUN_EVENT_NOTICED:
    case DUN_EVENT_ROSE:
    case DUN_EVENT_TOOK:
      return GK_MOMENT_MINOR;
    default:
      return GK_MOMENT_PLAIN;
    }
}

static void
add_sentence (GString *caption, const GkMoment *moment, const GkEvent *event, int striker)
{
  g_autofree char *markup =
    dun_mark_up_event (event, striker, event->player != moment->player ? _ ("Your friend") : NULL);
  g_autofree char *text = NULL;

  if (event->kind == DUN_EVENT_WINDS_UP)
    dun_text_add (caption, " ", _ ("%s winds up."),
                  _ (dun_monster_kind (event->subject)->entry.name));
  else if (markup != NULL && pango_parse_markup (markup, -1, 0, NULL, &text, NULL, NULL))
    dun_text_add (caption, " ", "%s", text);
}

/* The kind of monster whose blow has first hurt @player's hero, or DUN_HERO if it was no blow. */
static int
find_striker (const GkMoment *moment, int player)
{
  const GkEvent *events = (const GkEvent *) moment->events->data;

  for (guint i = 1; i < moment->events->len; i++)
    if (events[i].kind == DUN_EVENT_HURT && events[i].subject == DUN_HERO &&
        events[i].player == player && events[i - 1].kind == DUN_EVENT_STRIKES)
      return events[i - 1].subject;
  return DUN_HERO;
}

static char *
caption (const GkMoment *moment)
{
  int player = dun_get_player (moment->state, get_shown_hero (moment));
  const GkEvent *event = gk_moment_find_event (moment, rank_event);
  GString *text = g_string_new (NULL);
  int n_wounds, damage = sum_damage (moment, player, &n_wounds);

  if (event != NULL)
    add_sentence (text, moment, event, DUN_HERO);
  if (damage > 0)
    add_sentence (
      text, moment,
      &(GkEvent) { DUN_EVENT_HURT, .value = damage, .subject = DUN_HERO, .player = player },
      n_wounds == 1 ? find_striker (moment, player) : DUN_HERO);
  if (text->len == 0)
    g_string_append (text, _ ("No harm comes to you."));
  return g_string_free (text, FALSE);
}

static int
request_shot (const GkShot *shot, GkBackgroundCache *cache)
{
  DunViewpoint view = get_viewpoint (shot->moment);

  dun_sheets_request (cache, &view, MAX (shot->canvas_height / ROWS_IN_CANVAS, MIN_CELL_PIXELS));
  return view.game->floor;
}

/* Whether a monster stands on @spot, or has died there and may be seen to fall. */
static gboolean
has_monster (const Dungeon *game, GkPoint spot)
{
  for (int i = 0; i < game->n_monsters; i++)
    if (game->monsters[i].cell == dun_cell ((int) spot.x, (int) spot.y))
      return TRUE;
  return FALSE;
}

/* Over a cell beside @hero that has no monster, if there is one. */
static GkPoint
place_damage (const Dungeon *game, const DunHero *hero)
{
  static const GkPoint offsets[] = { { 0, -1 }, { 1, -1 }, { -1, -1 }, { 1, 0 }, { -1, 0 } };
  GkPoint spot = dun_cell_centre (hero->body.cell);

  for (gsize i = 0; i < G_N_ELEMENTS (offsets); i++)
    {
      GkPoint beside = gk_point_add (spot, offsets[i].x, offsets[i].y);

      if (!has_monster (game, beside))
        return gk_point_add (beside, 0.15 * offsets[i].x, -0.1);
    }
  return gk_point_add (spot, 0, -1);
}

/* Ends the step, at which monsters turn to the hero, and drops the numbers that come with that. */
static void
turn_to_hero (DunAnimation *animation, const DunViewpoint *view)
{
  GkEffects *numbers = gk_effects_new ();

  dun_animation_end_step (animation, view, numbers);
  gk_effects_free (numbers);
}

/* Unlike in play, only the hero's wounds get a number. */
static void
paint_figures (const GkMoment *moment, GkPainter *painter, GkEffects *effects)
{
  DunViewpoint view = get_viewpoint (moment);
  const DunHero *hero = get_shown_hero (moment);
  g_autoptr (DunOutlook) outlook = dun_outlook_new (view.game, view.hero);
  DunAnimation animation = { 0 };
  int n_wounds, damage = sum_damage (moment, dun_get_player (view.game, hero), &n_wounds);
  g_autofree char *number = g_strdup_printf ("−%d", damage);

  dun_animation_advance (&animation, view.game, 0);
  for (guint i = 0; i < moment->events->len; i++)
    dun_animation_add_event (&animation, &view, &dun_pictures, effects,
                             &g_array_index (moment->events, GkEvent, i));
  turn_to_hero (&animation, &view);
  dun_animation_advance (&animation, view.game, POSE_SECONDS);
  gk_effects_clear_texts (effects);
  gk_effects_advance (effects, GK_SHOT_SECONDS);

  dun_figures_paint (painter, &(DunScene) { &view, outlook, &animation, &dun_pictures }, effects);
  if (damage > 0)
    gk_paint_text (painter, number, 0.58, DAMAGE_COLOUR, place_damage (view.game, hero), 0.5, 1);
}

static void
paint_shot (const GkShot *shot, const GkFrame *frame, GkEffects *effects)
{
  g_autoptr (DunCells) cells = dun_cells_new ();
  GkPoint hero = dun_cell_centre (get_shown_hero (shot->moment)->body.cell);

  gk_frame_set_view (frame,
                     gk_shot_get_view (shot, gk_point_add (hero, 0, -0.2), frame->painter->unit));
  dun_cells_update (cells, shot->moment->state, &dun_pictures, frame->accessibility.high_contrast);
  dun_cells_paint (cells, frame->background, G_MAXINT);
  if (!shot->is_bare)
    paint_figures (shot->moment, frame->painter, effects);
}

static void
add_entry (GArray *belongings, const GkEntry *entry)
{
  gk_belonging_list_add (belongings, entry->sprite, g_strdup (_ (entry->name)), 1);
}

static void
add_item (GArray *belongings, const DunItem *item)
{
  if (item->count > 0)
    gk_belonging_list_add (belongings, dun_item_kind (item->kind)->entry.sprite,
                           dun_name_item (item), item->count);
}

static void
list_build (const GkState *state, int player, GArray *belongings)
{
  const DunHero *hero = &((const Dungeon *) state)->heroes[player];

  add_entry (belongings, &dun_kit (hero->kit)->entry);
  for (int i = 0; i < DUN_N_WORN; i++)
    add_item (belongings, &hero->worn[i]);
  for (int i = 0; i < DUN_N_BOONS; i++)
    if (hero->boons[i] > 0)
      add_entry (belongings, &dun_boon (i)->entry);
}

static void
list_unused (const GkState *state, int player, GArray *belongings)
{
  const DunHero *hero = &((const Dungeon *) state)->heroes[player];

  for (int i = 0; i < DUN_PACK_SLOTS; i++)
    if (!dun_item_is_gear (&hero->pack[i]))
      add_item (belongings, &hero->pack[i]);
  for (int i = 0; i < DUN_ABILITIES_PER_KIT; i++)
    if (dun_is_charged (hero, i))
      add_entry (belongings, &dun_ability (dun_kit (hero->kit)->abilities[i])->entry);
}

static const GkEntry *
find_used (const GkEvent *event)
{
  if (event->kind == DUN_EVENT_USED)
    return &dun_item_kind (event->subject)->entry;
  return event->kind == DUN_EVENT_ABILITY ? &dun_ability (event->subject)->entry : NULL;
}

const GkEndingView dungeon_ending = {
  .victory = N_ ("The Hollow King’s reign is over."),
  .prize = { "items/crown" },
  .flights = flights,
  .n_flights = G_N_ELEMENTS (flights),
  .levels_per_flight = DUN_FLOORS_PER_ZONE,
  .caption = caption,
  .request_shot = request_shot,
  .paint_shot = paint_shot,
  .get_turn = get_turn,
  .get_health = get_health,
  .list_build = list_build,
  .list_unused = list_unused,
  .find_used = find_used,
};
