#include "ui/views/dungeon/screen-private.h"

#include "games/dungeon/dungeon.h"
#include "games/dungeon/minds.h"
#include "games/dungeon/pack.h"
#include "games/dungeon/sight.h"

#include "ui/views/dungeon/survey.h"

#include <glib/gi18n.h>

void
dun_screen_confirm_cell (DunScreen *self, int cell)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunHero *hero = dun_screen_get_hero (self);

  if (self->aimed_slot != DUN_NO_SLOT && dun_can_throw_at (game, hero, cell))
    dun_screen_play (self, (GkInput) { .command = DUN_USE,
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
    dun_screen_set_out (self, cell);
}

int
dun_screen_find_next_monster (DunScreen *self, int cell)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  int hero = dun_screen_get_hero (self)->body.cell;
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
  play_once (widget, (GkInput) { .action = TRUE });
}

static void
climb (GtkWidget *widget, const char *action, GVariant *unused)
{
  play_once (widget, (GkInput) { .command = DUN_CLIMB });
}

static void
choose (GtkWidget *widget, const char *action, GVariant *offer)
{
  play_once (widget,
             (GkInput) { .command = DUN_CHOOSE_BOON, .choice = g_variant_get_int32 (offer) });
}

/* Between the pack and the floor. */
static void
shift (GtkWidget *widget, const char *action, GVariant *parameter)
{
  int slot = g_variant_get_int32 (parameter);

  play_once (widget,
             (GkInput) { .command = slot == DUN_UNDERFOOT ? DUN_TAKE : DUN_DROP, .choice = slot });
}

static void
insist (GtkWidget *widget, const char *action, GVariant *unused)
{
  dun_screen_step (DUN_SCREEN (widget), DUN_SCREEN (widget)->questioned);
}

static void
explore (GtkWidget *widget, const char *action, GVariant *unused)
{
  DunScreen *self = DUN_SCREEN (widget);

  if (dun_is_hunted (dun_screen_get_dungeon (self), dun_screen_get_hero (self)))
    dun_screen_remark (self, _ ("You can’t explore while a monster is after you."));
  else
    dun_screen_set_out (self, GK_NO_CELL);
}

static void
survey (GtkWidget *widget, const char *action, GVariant *unused)
{
  DunScreen *self = DUN_SCREEN (widget);

  DunViewpoint view = dun_get_viewpoint (self->game);
  g_autoptr (GArray) cells = dun_survey_list (&view);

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

static void
give (GtkWidget *widget, const char *action, GVariant *slot)
{
  DunScreen *self = DUN_SCREEN (widget);
  DunViewpoint view = dun_get_viewpoint (self->game);

  if (view.friend == NULL || get_item (self, slot) == NULL)
    return;
  if (!dun_is_active (view.friend) ||
      !dun_can_throw_at (view.game, view.hero, view.friend->body.cell))
    dun_screen_remark (self, _ ("Your friend has to be in sight, up to 7 steps away."));
  else if (!dun_pack_has_room (view.friend, get_item (self, slot)))
    dun_screen_remark (self, _ ("Your friend’s pack is full."));
  else
    play_once (widget, (GkInput) { .command = DUN_GIVE, .choice = g_variant_get_int32 (slot) });
}

static void
flag (GtkWidget *widget, const char *action, GVariant *parameter)
{
  int cell = g_variant_get_int32 (parameter);

  if (gk_game_get_friend (DUN_SCREEN (widget)->game) != NULL)
    play_once (widget, (GkInput) { .command = DUN_FLAG, .x = dun_x (cell), .y = dun_y (cell) });
}

static void
find_friend (GtkWidget *widget, const char *action, GVariant *unused)
{
  DunViewpoint view = dun_get_viewpoint (DUN_SCREEN (widget)->game);

  if (view.friend == NULL || view.friend->away)
    return;
  gtk_widget_grab_focus (widget);
  dun_screen_set_topic (DUN_SCREEN (widget), DUN_TOPIC_CURSOR, view.friend->body.cell);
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
    play_once (widget, (GkInput) { .command = DUN_USE, .choice = slot });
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
    { "dungeon.give", "i", give },
    { "dungeon.flag", "i", flag },
    { "dungeon.find-friend", NULL, find_friend },
    { "dungeon.preview", "i", preview },
    { "dungeon.examine", "i", examine },
    { "dungeon.examine-worn", "i", examine_worn },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, actions[i].parameter,
                                     actions[i].activate);
}
