/* DunScreen's turns: submitting single moves, travelling, and reacting to each step. In a network
 * game the result of a move can arrive from the host much later, so nothing here assumes that a
 * submitted move is done. */
#include "games/dungeon/view/screen-private.h"

#include "games/dungeon/dungeon.h"
#include "games/dungeon/rules/sight.h"
#include "games/dungeon/rules/turn.h"
#include "view/gk-dialogs.h"

#include <glib/gi18n.h>

#define TRAVEL_STEP_MS 55
#define DEMO_STEP_MS 130

void
dun_screen_submit (DunScreen *self, GkInput input)
{
  dun_log_begin_turn (self->log);
  gk_run_submit (self->run, input);
}

void
dun_screen_play (DunScreen *self, GkInput input)
{
  const Dungeon *game = dun_screen_get_dungeon (self);

  if (gk_run_get_mode (self->run) == GK_DEMO || game->outcome != GK_PLAYING ||
      gk_run_get_paused (self->run))
    return;
  input.player = gk_run_get_player (self->run);
  if (gk_run_is_waiting (self->run))
    self->queued_way = input.pressed;
  else if (!dun_is_fatal (game, &input))
    dun_screen_submit (self, input);
  else
    {
      dun_screen_stop_travel (self);
      self->ignore_repeat = TRUE;
      self->fatal_input = input;
      g_set_weak_pointer (
        &self->question,
        gk_dialog_ask (
          GTK_WIDGET (self),
          &(GkQuestion) { _ ("That Would Kill You"),
                          _ ("Another step, or something in your pack, may yet save you."),
                          _ ("_Do It Anyway"), "dungeon.insist" }));
    }
}

/* The card follows a monster for as long as it is shown. Any other card is reset by the player's
 * own step. */
static void
update_card_mode (DunScreen *self, gboolean own_step)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunActor *watched = self->watched >= 0 ? &game->monsters[self->watched] : NULL;

  if (own_step || self->shown_floor != game->floor)
    {
      self->aimed_slot = DUN_NO_SLOT;
      self->card_mode = DUN_CARD_UNDERFOOT;
    }
  if (watched == NULL || self->shown_floor != game->floor || !dun_is_shown (game, watched))
    return;
  self->card_mode = own_step ? DUN_CARD_CELL : self->card_mode;
  self->card_target = watched->cell;
}

void
dun_screen_on_acted (DunScreen *self, const GkInput *input)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunHero *hero = dun_screen_get_hero (self);
  gboolean own_step = input->player == gk_run_get_player (self->run);

  /* Do not stop travelling for what the friend finds. */
  if (!own_step)
    self->snapshot.n_finds = self->snapshot.n_passed_over = G_MAXINT;
  if (dun_should_stop_travel (game, hero, &self->snapshot) ||
      (own_step && dun_is_hunted (game, hero)))
    {
      dun_screen_stop_travel (self);
      self->ignore_repeat = TRUE;
    }
  self->has_acted |= own_step || hero->turns != self->shown_turns;
  update_card_mode (self, own_step);
}

/* Closes the "That Would Kill You" dialog if it no longer applies. The friend plays on while it is
 * open, and may end the danger or the whole run. */
static void
close_outdated_question (DunScreen *self)
{
  const Dungeon *game = dun_screen_get_dungeon (self);

  if (self->question != NULL && (game->outcome != GK_PLAYING || game->floor != self->shown_floor ||
                                 !dun_is_fatal (game, &self->fatal_input)))
    gtk_window_close (self->question);
}

void
dun_screen_on_stepped (DunScreen *self)
{
  const DunHero *hero = dun_screen_get_hero (self);
  GkDirection way = self->queued_way;

  close_outdated_question (self);
  self->snapshot = dun_get_travel_snapshot (dun_screen_get_dungeon (self), hero);
  dun_log_end_turn (self->log);
  dun_screen_update_if_changed (self);
  /* Play a direction that was pressed while waiting for the host. */
  if (way == GK_NOWHERE || gk_run_is_waiting (self->run))
    return;
  self->queued_way = GK_NOWHERE;
  if (dun_can_act (hero))
    dun_screen_play (self, (GkInput) { .pressed = way });
}

/* With nothing left to find, exploring leads to the stairs. */
static GkDirection
choose_step (DunScreen *self)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunHero *hero = dun_screen_get_hero (self);
  GkDirection way;

  if (self->destination != GK_NO_CELL)
    return dun_route_to (game, hero, self->destination, FALSE);
  way = dun_route_explore (game, hero, FALSE);
  if (way != GK_NOWHERE)
    return way;
  dun_screen_log (self, _ ("There is nothing more that you can safely explore."));
  self->destination = dun_find_known (game, DUN_STAIRS);
  return dun_route_to (game, hero, self->destination, FALSE);
}

/* Takes the next step of travel. If the friend stands on the destination, travel stops beside them;
 * elsewhere on the route the two swap places. */
static gboolean
continue_travel (gpointer data)
{
  DunScreen *self = data;
  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunHero *hero = dun_screen_get_hero (self);
  GkDirection way;
  int next;

  if (gk_run_is_waiting (self->run) || (dun_is_active (hero) && !dun_can_act (hero)))
    return G_SOURCE_CONTINUE;
  way = dun_is_active (hero) && gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (data)))
          ? choose_step (self)
          : GK_NOWHERE;
  next = dun_beside (hero->body.cell, way);
  if (way == GK_NOWHERE ||
      (next == self->destination && dun_hero_of (game, dun_actor_at (game, next)) != NULL))
    {
      dun_screen_stop_travel (self);
      dun_screen_queue_announcement (self);
    }
  else
    dun_screen_play (self, dun_would_swap_back (game, hero, way) ? (GkInput) { .action = TRUE }
                                                                 : (GkInput) { .pressed = way });
  return G_SOURCE_CONTINUE;
}

void
dun_screen_start_travel (DunScreen *self, int destination)
{
  g_return_if_fail (destination == GK_NO_CELL || dun_is_valid_cell (destination));

  if (gk_run_get_mode (self->run) == GK_DEMO || gk_run_get_paused (self->run))
    return;
  dun_screen_stop_travel (self);
  self->destination = destination;
  self->travel_source = g_timeout_add (TRAVEL_STEP_MS, continue_travel, self);
  continue_travel (self);
}

static gboolean
play_demo (gpointer data)
{
  DunScreen *self = data;

  if (!gk_run_get_paused (self->run) && gk_run_get_status (self->run)->outcome == GK_PLAYING)
    dun_screen_submit (self,
                       dungeon_rules.bot->careful (self->bot_memory, gk_run_get_state (self->run)));
  return G_SOURCE_CONTINUE;
}

void
dun_screen_start_demo (DunScreen *self)
{
  self->bot_memory = dungeon_rules.bot->create ();
  self->travel_source = g_timeout_add (DEMO_STEP_MS, play_demo, self);
}
