#include "ui/views/dungeon/screen-private.h"

#include "games/dungeon/dungeon.h"
#include "games/dungeon/minds.h"
#include "games/dungeon/pack.h"
#include "games/dungeon/sight.h"
#include "games/dungeon/turn.h"
#include "ui/gk-dialogs.h"
#include "ui/views/dungeon/survey.h"

#include <glib/gi18n.h>

#define JOURNEY_STEP_MS 55
#define DEMO_STEP_MS 130

void
dun_screen_halt (DunScreen *self)
{
  if (gk_game_get_mode (self->game) != GK_DEMO)
    g_clear_handle_id (&self->journey_source, g_source_remove);
}

/* The card stays with a monster for as long as that is shown, and lets go of anything else. */
static void
step (DunScreen *self, GkInput input)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunActor *watched = self->topic == DUN_TOPIC_CELL || self->topic == DUN_TOPIC_CURSOR
                              ? dun_actor_at (game, self->subject)
                              : NULL;
  int floor = game->floor;

  dun_log_begin_turn (self->log);
  gk_game_act (self->game, input);
  self->has_acted = TRUE;
  self->aimed_slot = DUN_NO_SLOT;
  self->topic = DUN_TOPIC_UNDERFOOT;
  if (watched != NULL && watched->kind != DUN_HERO && floor == game->floor &&
      dun_is_shown (game, watched))
    {
      self->topic = DUN_TOPIC_CELL;
      self->subject = watched->cell;
    }
  dun_screen_show (self);
}

gboolean
dun_screen_play (DunScreen *self, GkInput input)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  DunNews before = dun_gather_news (game, &game->party[0]);

  if (gk_game_get_mode (self->game) == GK_DEMO || game->outcome != GK_PLAYING ||
      gk_game_get_paused (self->game))
    return FALSE;
  if (dun_is_fatal (game, &input))
    {
      self->questioned = input;
      gk_dialog_ask (
        GTK_WIDGET (self),
        &(GkQuestion){ _ ("That Would Kill You"),
                       _ ("Another step, or something in your pack, may yet save you."),
                       _ ("_Do It Anyway"), "dungeon.insist" });
      return FALSE;
    }
  step (self, input);
  return !dun_has_news (game, &game->party[0], &before);
}

static gboolean
is_hunted (const Dungeon *game)
{
  for (const DunActor *monster = game->monsters; monster < game->monsters + game->n_monsters;
       monster++)
    if (monster->hp > 0 && game->visible[monster->cell] && monster->alert_turns > 0 &&
        !dun_is_fleeing (monster))
      return TRUE;
  return FALSE;
}

/* With nothing left to find, exploring leads to the stairs. */
static GkDirection
choose_step (DunScreen *self)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunHero *hero = &game->party[0];
  GkDirection way;

  if (self->destination != GK_NO_CELL)
    return dun_route_to (game, hero, self->destination, FALSE);
  way = dun_route_explore (game, hero, FALSE);
  if (way != GK_NOWHERE)
    return way;
  dun_screen_remark (self, _ ("There is nothing more that you can safely explore."));
  self->destination = dun_find_known (game, DUN_STAIRS);
  return dun_route_to (game, hero, self->destination, FALSE);
}

/* In a fight a journey is a single step. */
static gboolean
take_journey_step (DunScreen *self)
{
  GkDirection way = choose_step (self);

  return way != GK_NOWHERE && dun_screen_play (self, (GkInput){ .pressed = way }) &&
         !is_hunted (dun_screen_get_dungeon (self));
}

static gboolean
go_on (gpointer data)
{
  DunScreen *self = data;

  if (gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (data))) && take_journey_step (self))
    return G_SOURCE_CONTINUE;
  self->journey_source = 0;
  dun_screen_speak_soon (self);
  return G_SOURCE_REMOVE;
}

static void
set_out (DunScreen *self, int destination)
{
  dun_screen_halt (self);
  self->destination = destination;
  if (take_journey_step (self))
    self->journey_source = g_timeout_add (JOURNEY_STEP_MS, go_on, self);
}

static gboolean
play_demo (gpointer self)
{
  step (self, (GkInput){ 0 });
  return G_SOURCE_CONTINUE;
}

void
dun_screen_start_demo (DunScreen *self)
{
  self->journey_source = g_timeout_add (DEMO_STEP_MS, play_demo, self);
}

void
dun_screen_confirm_cell (DunScreen *self, int cell)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunHero *hero = &game->party[0];

  if (self->aimed_slot != DUN_NO_SLOT && dun_can_throw_at (game, hero, cell))
    dun_screen_play (self, (GkInput){ .command = DUN_USE,
                                      .choice = self->aimed_slot,
                                      .x = dun_x (cell),
                                      .y = dun_y (cell) });
  else if (self->aimed_slot != DUN_NO_SLOT)
    dun_screen_remark (self,
                       _ ("You can only throw at an open cell in sight, up to 7 steps away."));
  else if (cell == hero->body.cell)
    dun_screen_set_topic (self, DUN_TOPIC_UNDERFOOT, 0);
  else if (dun_route_to (game, hero, cell, FALSE) == GK_NOWHERE)
    dun_screen_remark (self, _ ("You know of no safe way there."));
  else
    set_out (self, cell);
}

int
dun_screen_find_next_monster (DunScreen *self, int cell)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  int hero = game->party[0].body.cell;
  /* Ranks are unique, and go round: the one on @cell comes last. */
  const int n_ranks = (DUN_WIDTH + DUN_HEIGHT) * DUN_N_CELLS;
  int after = dun_span (hero, cell) * DUN_N_CELLS + cell;
  int least = G_MAXINT;

  for (const DunActor *monster = game->monsters; monster < game->monsters + game->n_monsters;
       monster++)
    {
      int rank =
        (dun_span (hero, monster->cell) * DUN_N_CELLS + monster->cell - after - 1 + n_ranks) %
        n_ranks;

      if (dun_is_shown (game, monster) && rank < least)
        {
          least = rank;
          cell = monster->cell;
        }
    }
  return cell;
}

static void
play_once (GtkWidget *widget, GkInput input)
{
  dun_screen_halt (DUN_SCREEN (widget));
  dun_screen_play (DUN_SCREEN (widget), input);
}

static void
wait_turn (GtkWidget *widget, const char *action, GVariant *unused)
{
  play_once (widget, (GkInput){ .action = TRUE });
}

static void
climb (GtkWidget *widget, const char *action, GVariant *unused)
{
  play_once (widget, (GkInput){ .command = DUN_CLIMB });
}

static void
choose (GtkWidget *widget, const char *action, GVariant *offer)
{
  play_once (widget,
             (GkInput){ .command = DUN_CHOOSE_BOON, .choice = g_variant_get_int32 (offer) });
}

/* Between the pack and the floor. */
static void
shift (GtkWidget *widget, const char *action, GVariant *parameter)
{
  int slot = g_variant_get_int32 (parameter);

  play_once (widget,
             (GkInput){ .command = slot == DUN_UNDERFOOT ? DUN_TAKE : DUN_DROP, .choice = slot });
}

static void
insist (GtkWidget *widget, const char *action, GVariant *unused)
{
  step (DUN_SCREEN (widget), DUN_SCREEN (widget)->questioned);
}

static void
explore (GtkWidget *widget, const char *action, GVariant *unused)
{
  DunScreen *self = DUN_SCREEN (widget);

  if (is_hunted (dun_screen_get_dungeon (self)))
    dun_screen_remark (self, _ ("You can’t explore while a monster is after you."));
  else
    set_out (self, GK_NO_CELL);
}

static void
survey (GtkWidget *widget, const char *action, GVariant *unused)
{
  DunScreen *self = DUN_SCREEN (widget);

  g_autoptr (GArray) cells =
    dun_survey_list (dun_screen_get_dungeon (self), dun_screen_get_hero (self));

  gtk_widget_grab_focus (widget);
  if (cells->len == 0)
    dun_screen_remark (self, _ ("There is nothing of note in view."));
  else
    dun_screen_set_topic (self, self->topic == DUN_TOPIC_SURVEY ? DUN_TOPIC_NONE : DUN_TOPIC_SURVEY,
                          0);
}

static void
go (GtkWidget *widget, const char *action, GVariant *cell)
{
  dun_screen_set_topic (DUN_SCREEN (widget), DUN_TOPIC_NONE, 0);
  dun_screen_confirm_cell (DUN_SCREEN (widget), g_variant_get_int32 (cell));
}

static void
point (GtkWidget *widget, const char *action, GVariant *cell)
{
  dun_map_set_cursor (DUN_SCREEN (widget)->map, g_variant_get_int32 (cell));
}

static const DunItem *
get_item (DunScreen *self, GVariant *slot)
{
  return dun_pack_get (dun_screen_get_dungeon (self), dun_screen_get_hero (self),
                       g_variant_get_int32 (slot));
}

static gboolean
is_wasted (const DunHero *hero, const DunItemKind *kind)
{
  return hero->body.hp == hero->body.powers.hp && kind->use.spell == DUN_NO_SPELL &&
         (kind->use.heal_percent > 0 || kind->use.condition == DUN_MENDING);
}

/* A missile is aimed first, and using it again throws it. */
static void
use (GtkWidget *widget, const char *action, GVariant *parameter)
{
  DunScreen *self = DUN_SCREEN (widget);
  const DunItem *item = get_item (self, parameter);
  int slot = g_variant_get_int32 (parameter);

  if (item == NULL || dun_screen_get_hero (self)->n_offers > 0)
    return;
  gtk_widget_grab_focus (widget);
  self->previewed_slot = DUN_NO_SLOT;
  if (is_wasted (dun_screen_get_hero (self), dun_item_kind (item->kind)))
    dun_screen_remark (self, _ ("You are unhurt, so you keep that for later."));
  else if (dun_item_kind (item->kind)->class != DUN_MISSILE)
    play_once (widget, (GkInput){ .command = DUN_USE, .choice = slot });
  else if (self->aimed_slot == slot)
    dun_screen_confirm_cell (self, self->subject);
  else
    {
      self->aimed_slot = slot;
      dun_screen_set_topic (
        self, DUN_TOPIC_CURSOR,
        dun_screen_find_next_monster (self, dun_screen_get_hero (self)->body.cell));
    }
}

static void
preview (GtkWidget *widget, const char *action, GVariant *slot)
{
  DunScreen *self = DUN_SCREEN (widget);

  if (self->previewed_slot == g_variant_get_int32 (slot))
    return;
  self->previewed_slot = g_variant_get_int32 (slot);
  /* A card with buttons stays, as the focus may be on its way to them. */
  if (self->topic != DUN_TOPIC_SLOT && self->topic != DUN_TOPIC_SURVEY &&
      dun_screen_get_hero (self)->n_offers == 0)
    dun_screen_show (self);
}

static void
examine (GtkWidget *widget, const char *action, GVariant *slot)
{
  if (get_item (DUN_SCREEN (widget), slot) != NULL)
    dun_screen_set_topic (DUN_SCREEN (widget), DUN_TOPIC_SLOT, g_variant_get_int32 (slot));
}

static void
examine_worn (GtkWidget *widget, const char *action, GVariant *slot)
{
  if (dun_screen_get_hero (DUN_SCREEN (widget))->worn[g_variant_get_int32 (slot)].count > 0)
    dun_screen_set_topic (DUN_SCREEN (widget), DUN_TOPIC_WORN, g_variant_get_int32 (slot));
}

static void
close_card (GtkWidget *widget, const char *action, GVariant *unused)
{
  dun_screen_dismiss (widget);
}

void
dun_screen_install_actions (GtkWidgetClass *widget_class)
{
  static const struct
  {
    const char *name;
    const char *parameter;
    GtkWidgetActionActivateFunc activate;
  } actions[] = {
    { "dungeon.wait", NULL, wait_turn },
    { "dungeon.climb", NULL, climb },
    { "dungeon.explore", NULL, explore },
    { "dungeon.insist", NULL, insist },
    { "dungeon.close", NULL, close_card },
    { "dungeon.survey", NULL, survey },
    { "dungeon.go", "i", go },
    { "dungeon.point", "i", point },
    { "stage.press", "(ib)", dun_screen_press_button },
    { "dungeon.choose", "i", choose },
    { "dungeon.use", "i", use },
    { "dungeon.shift", "i", shift },
    { "dungeon.preview", "i", preview },
    { "dungeon.examine", "i", examine },
    { "dungeon.examine-worn", "i", examine_worn },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, actions[i].parameter,
                                     actions[i].activate);
}
