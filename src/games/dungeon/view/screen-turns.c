/* DunScreen's turns: submitting single moves, travelling, and reacting to each step. In a network
 * game the result of a move can arrive from the host much later, so nothing here assumes that a
 * submitted move is done. */
#include "games/dungeon/view/screen-private.h"

#include "games/dungeon/dungeon.h"
#include "games/dungeon/rules/sight.h"
#include "games/dungeon/rules/turn.h"
#include "games/dungeon/view/outcome-text.h"
#include "games/dungeon/view/travel-text.h"
#include "view/gk-dialogs.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

#define TRAVEL_STEP_MS 55
#define DEMO_STEP_MS 130

void
dun_screen_submit (DunScreen *self, GkInput input)
{
  dun_log_begin_turn (self->log);
  gk_run_submit (self->run, input);
}

static void
ask_before_dying (DunScreen *self, GkInput input, const DunPreview *preview)
{
  DunViewpoint view = dun_get_viewpoint (self->run);
  g_autofree char *body = dun_describe_fatal_move (&view, preview);

  dun_screen_stop_travel (self);
  self->ignore_repeat = TRUE;
  self->fatal_input = input;
  g_set_weak_pointer (
    &self->question,
    gk_dialog_ask (GTK_WIDGET (self), &(GkQuestion) { _ ("That Would Kill You"), body,
                                                      _ ("_Do It Anyway"), "dungeon.insist" }));
}

void
dun_screen_play (DunScreen *self, GkInput input)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  g_autofree DunPreview *preview = NULL;

  if (!gk_run_takes_input (self->run) || game->outcome != GK_PLAYING ||
      gk_run_get_paused (self->run))
    return;
  input.player = gk_run_get_player (self->run);
  preview = dun_preview (game, &input);
  if (gk_run_is_waiting (self->run))
    self->queued_way = input.pressed;
  else if (dun_preview_is_fatal (preview))
    ask_before_dying (self, input, preview);
  else
    dun_screen_submit (self, input);
}

/* The card follows a monster for as long as it is shown. Any other card is reset by the player's
 * own step. */
static void
update_card_mode (DunScreen *self, gboolean own_step)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunActor *watched = self->watched >= 0 && !(own_step && dun_screen_is_aiming (self))
                              ? &game->monsters[self->watched]
                              : NULL;

  if (own_step || self->shown_floor != game->floor)
    {
      self->aimed = (GkInput) { 0 };
      self->hovered_cell = GK_NO_CELL;
      self->card_points = self->shows_details = FALSE;
      self->card_mode = DUN_CARD_UNDERFOOT;
    }
  if (watched == NULL || self->shown_floor != game->floor || !dun_is_shown (game, watched))
    return;
  self->card_mode = own_step ? DUN_CARD_CELL : self->card_mode;
  self->card_target = watched->cell;
}

/* A blow at the destination ends the travel anyway, so it needs no reason for stopping. */
static gboolean
is_on_the_way (DunScreen *self)
{
  return self->travel_source != 0 && gk_run_get_mode (self->run) != GK_DEMO &&
         !self->travels_to_strike;
}

void
dun_screen_on_acted (DunScreen *self, const GkInput *input)
{
  DunViewpoint view = dun_get_viewpoint (self->run);
  const DunHero *hero = view.hero;
  gboolean own_step = input->player == gk_run_get_player (self->run);
  DunStop stop = dun_check_travel (view.game, hero, &self->snapshot);

  /* Do not stop travelling for what the friend finds. */
  if (!own_step && stop.reason >= DUN_STOP_CHOICE)
    stop.reason = DUN_NO_STOP;
  if (stop.reason != DUN_NO_STOP || (own_step && dun_is_hunted (view.game, hero)))
    {
      g_autofree char *reason = is_on_the_way (self) ? dun_describe_stop (&view, stop) : NULL;

      dun_screen_stop_travel (self);
      self->ignore_repeat = TRUE;
      if (reason != NULL)
        dun_log_add_text (self->log, reason);
    }
  if (own_step)
    dun_banner_hurry (self->banner);
  self->has_acted |= own_step || hero->turns != self->shown_turns;
  update_card_mode (self, own_step);
}

void
dun_screen_on_jumped (DunScreen *self)
{
  g_free (dun_log_take_unspoken (self->log));
  self->has_jumped = self->has_acted = TRUE;
  self->watched = -1;
  update_card_mode (self, TRUE);
}

/* Closes the "That Would Kill You" dialog if it no longer applies. The friend plays on while it is
 * open, and may end the danger or the whole run. */
static void
close_outdated_question (DunScreen *self)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  g_autofree DunPreview *preview =
    self->question != NULL ? dun_preview (game, &self->fatal_input) : NULL;

  if (self->question != NULL && (game->outcome != GK_PLAYING || game->floor != self->shown_floor ||
                                 !dun_preview_is_fatal (preview)))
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
  if (self->has_jumped)
    dun_banner_skip (self->banner);
  self->has_jumped = FALSE;
  if (!dun_screen_is_replay (self))
    gk_widget_measure_labels (GTK_WIDGET (self));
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
  g_autofree char *reason = NULL;
  DunViewpoint view;
  GkDirection way;

  if (self->destination != GK_NO_CELL)
    return dun_travel_to (game, hero, self->destination);
  way = dun_travel_explore (game, hero);
  if (way != GK_NOWHERE)
    return way;
  view = dun_get_viewpoint (self->run);
  reason = dun_describe_explored (&view);
  dun_screen_log (self, reason);
  self->destination =
    dun_find_guardian (game) == NULL ? dun_find_known (game, DUN_STAIRS) : GK_NO_CELL;
  return dun_travel_to (game, hero, self->destination);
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
    {
      self->travels_to_strike = next == self->destination && dun_find_shown (game, next) != NULL;
      dun_screen_play (self, dun_would_swap_back (game, hero, way) ? (GkInput) { .action = TRUE }
                                                                   : (GkInput) { .pressed = way });
    }
  return G_SOURCE_CONTINUE;
}

void
dun_screen_start_travel (DunScreen *self, int destination)
{
  g_return_if_fail (destination == GK_NO_CELL || dun_is_valid_cell (destination));

  if (!gk_run_takes_input (self->run) || gk_run_get_paused (self->run))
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
