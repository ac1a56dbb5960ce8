/* Taking steps, alone or as a journey, and following those of the friend. A step may come back from
 * the host's computer long after it was asked for, so nothing here assumes that it is done. */
#include "games/dungeon/view/screen-private.h"

#include "games/dungeon/dungeon.h"
#include "games/dungeon/rules/pack.h"
#include "games/dungeon/rules/sight.h"
#include "games/dungeon/rules/turn.h"
#include "view/gk-dialogs.h"

#include <glib/gi18n.h>

#define JOURNEY_STEP_MS 55
#define DEMO_STEP_MS 130

void
dun_screen_step (DunScreen *self, GkInput input)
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
    dun_screen_step (self, input);
  else
    {
      dun_screen_halt (self);
      self->hold_spent = TRUE;
      self->questioned = input;
      g_set_weak_pointer (
        &self->question,
        gk_dialog_ask (
          GTK_WIDGET (self),
          &(GkQuestion) { _ ("That Would Kill You"),
                          _ ("Another step, or something in your pack, may yet save you."),
                          _ ("_Do It Anyway"), "dungeon.insist" }));
    }
}

/* The card stays with a monster for as long as that is shown. The player's own step makes it let go
 * of anything else. */
static void
update_topic (DunScreen *self, gboolean own_step)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunActor *watched = self->watched >= 0 ? &game->monsters[self->watched] : NULL;

  if (own_step || self->shown_floor != game->floor)
    {
      self->aimed_slot = DUN_NO_SLOT;
      self->topic = DUN_TOPIC_UNDERFOOT;
    }
  if (watched == NULL || self->shown_floor != game->floor || !dun_is_shown (game, watched))
    return;
  self->topic = own_step ? DUN_TOPIC_CELL : self->topic;
  self->subject = watched->cell;
}

void
dun_screen_follow_step (DunScreen *self, const GkInput *input)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunHero *hero = dun_screen_get_hero (self);
  gboolean own_step = input->player == gk_run_get_player (self->run);

  /* What the friend finds is no reason to stop. */
  if (!own_step)
    self->news.n_finds = self->news.n_passed_over = G_MAXINT;
  if (dun_has_news (game, hero, &self->news) || (own_step && dun_is_hunted (game, hero)))
    {
      dun_screen_halt (self);
      self->hold_spent = TRUE;
    }
  self->has_acted |= own_step || hero->turns != self->shown_turns;
  update_topic (self, own_step);
}

/* The friend plays on while the question is open, and may end the danger or the whole run. */
static void
withdraw_outdated_question (DunScreen *self)
{
  const Dungeon *game = dun_screen_get_dungeon (self);

  if (self->question != NULL && (game->outcome != GK_PLAYING || game->floor != self->shown_floor ||
                                 !dun_is_fatal (game, &self->questioned)))
    gtk_window_close (self->question);
}

void
dun_screen_settle (DunScreen *self)
{
  const DunHero *hero = dun_screen_get_hero (self);
  GkDirection way = self->queued_way;

  withdraw_outdated_question (self);
  self->news = dun_gather_news (dun_screen_get_dungeon (self), hero);
  dun_log_end_turn (self->log);
  dun_screen_show_changes (self);
  /* A key that was pressed while the last step was on its way. */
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
  dun_screen_remark (self, _ ("There is nothing more that you can safely explore."));
  self->destination = dun_find_known (game, DUN_STAIRS);
  return dun_route_to (game, hero, self->destination, FALSE);
}

/* A journey ends where it meets the friend, unless they are in its way. */
static gboolean
continue_journey (gpointer data)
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
      dun_screen_halt (self);
      dun_screen_speak_soon (self);
    }
  else
    dun_screen_play (self, dun_would_swap_back (game, hero, way) ? (GkInput) { .action = TRUE }
                                                                 : (GkInput) { .pressed = way });
  return G_SOURCE_CONTINUE;
}

void
dun_screen_set_out (DunScreen *self, int destination)
{
  if (gk_run_get_mode (self->run) == GK_DEMO || gk_run_get_paused (self->run))
    return;
  dun_screen_halt (self);
  self->destination = destination;
  self->journey_source = g_timeout_add (JOURNEY_STEP_MS, continue_journey, self);
  continue_journey (self);
}

static gboolean
play_demo (gpointer data)
{
  DunScreen *self = data;

  if (!gk_run_get_paused (self->run) && gk_run_get_status (self->run)->outcome == GK_PLAYING)
    dun_screen_step (self,
                     dungeon_rules.bot->careful (self->bot_memory, gk_run_get_state (self->run)));
  return G_SOURCE_CONTINUE;
}

void
dun_screen_start_demo (DunScreen *self)
{
  self->bot_memory = dungeon_rules.bot->create ();
  self->journey_source = g_timeout_add (DEMO_STEP_MS, play_demo, self);
}
