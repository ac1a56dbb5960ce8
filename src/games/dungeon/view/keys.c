/* What keys and gamepad buttons do on DunScreen. */
#include "games/dungeon/view/screen-private.h"

#include "games/dungeon/content/actions.h"
#include "games/dungeon/rules/turn.h"
#include "games/dungeon/view/floor-text.h"
#include "games/dungeon/view/texts.h"

static void
activate (DunScreen *self, const char *action, int parameter)
{
  gtk_widget_activate_action (GTK_WIDGET (self), action, "i", parameter);
}

/* The target of the focused button if its action is @action, or else @default_value. */
static int
get_focused_target (DunScreen *self, const char *action, int default_value)
{
  gpointer focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  return GTK_IS_BUTTON (focus) && g_strcmp0 (gtk_actionable_get_action_name (focus), action) == 0
           ? g_variant_get_int32 (gtk_actionable_get_action_target_value (focus))
           : default_value;
}

/* A held key keeps the hero walking, except with a monster in sight, into a hazard, after something
 * new has appeared, or while waiting for the host. */
static void
walk (DunScreen *self, GkDirection way, gboolean repeated)
{
  const Dungeon *game = dun_screen_get_dungeon (self);
  const DunHero *hero = dun_screen_get_hero (self);

  if (repeated && (self->ignore_repeat || dun_find_threat (game, hero) != NULL ||
                   dun_is_hazard (game, &hero->body, dun_beside (hero->body.cell, way)) ||
                   gk_run_is_waiting (self->run)))
    return;
  dun_screen_stop_travel (self);
  self->ignore_repeat = FALSE;
  dun_screen_play (self, (GkInput) { .pressed = way });
}

static void
press_direction (DunScreen *self, GkDirection way, gboolean repeated)
{
  static const GtkDirectionType focus_ways[] = { 0, GTK_DIR_UP, GTK_DIR_RIGHT, GTK_DIR_DOWN,
                                                 GTK_DIR_LEFT };

  if (dun_screen_is_choosing (self) || dun_screen_is_listing (self))
    {
      if (!repeated || !dun_screen_is_choosing (self))
        gtk_widget_child_focus (self->card, way == GK_LEFT || way == GK_UP ? GTK_DIR_TAB_BACKWARD
                                                                           : GTK_DIR_TAB_FORWARD);
    }
  else if (get_focused_target (self, "dungeon.use",
                               get_focused_target (self, "dungeon.ability", DUN_NO_SLOT)) !=
             DUN_NO_SLOT &&
           gtk_widget_get_focus_child (GTK_WIDGET (self->panel)) != NULL)
    gtk_widget_child_focus (GTK_WIDGET (self->panel), focus_ways[way]);
  else if (gtk_widget_grab_focus (GTK_WIDGET (self)) && self->card_mode == DUN_CARD_CURSOR)
    dun_screen_move_cursor (self, way);
  else
    walk (self, way, repeated);
}

static void
press_item (DunScreen *self, int index, gboolean shifted)
{
  if (dun_screen_is_choosing (self))
    activate (self, "dungeon.choose", index);
  else
    activate (self, shifted ? "dungeon.examine" : "dungeon.use", index);
}

static void
confirm (DunScreen *self)
{
  if (self->card_mode == DUN_CARD_CURSOR)
    dun_screen_confirm_cell (self, self->card_target);
  else if (self->card_mode == DUN_CARD_SLOT)
    activate (self, "dungeon.use", self->card_target);
  else if (dun_can_climb (dun_screen_get_dungeon (self), dun_screen_get_hero (self)))
    gtk_widget_activate_action (GTK_WIDGET (self), "dungeon.climb", NULL);
  else if (self->card_mode == DUN_CARD_UNDERFOOT &&
           dun_tile_at (dun_screen_get_dungeon (self), dun_screen_get_hero (self)->body.cell)
             ->is_altar)
    activate (self, "dungeon.shift", DUN_UNDERFOOT);
  else if (self->card_mode == DUN_CARD_UNDERFOOT)
    activate (self, "dungeon.use", DUN_UNDERFOOT);
}

static void
inspect (DunScreen *self)
{
  int from =
    self->card_mode == DUN_CARD_CURSOR ? self->card_target : dun_screen_get_hero (self)->body.cell;
  int cell = get_focused_target (self, "dungeon.go", dun_screen_find_next_monster (self, from));

  gtk_widget_grab_focus (GTK_WIDGET (self));
  dun_screen_set_card (self, DUN_CARD_CURSOR, cell);
}

/* The slot that has the focus or is on the card, or else DUN_UNDERFOOT. */
static int
get_selected_slot (DunScreen *self)
{
  return get_focused_target (self, "dungeon.use",
                             self->card_mode == DUN_CARD_SLOT ? self->card_target : DUN_UNDERFOOT);
}

static void
share (DunScreen *self)
{
  if (get_selected_slot (self) != DUN_UNDERFOOT)
    activate (self, "dungeon.give", get_selected_slot (self));
  else
    activate (self, "dungeon.flag",
              get_focused_target (self, "dungeon.go",
                                  dun_screen_is_on_cell (self)
                                    ? self->card_target
                                    : dun_screen_get_hero (self)->body.cell));
}

static void
tell_status (DunScreen *self)
{
  DunViewpoint view = dun_get_viewpoint (self->run);
  g_autofree char *text = dun_describe_hero (&view);
  g_autofree char *expanded = dun_expand_keys (text);

  dun_screen_log (self, expanded);
}

static void
toggle_pack (DunScreen *self)
{
  GtkWidget *panel = GTK_WIDGET (self->panel);

  gtk_widget_grab_focus (gtk_widget_get_focus_child (panel) != NULL ? GTK_WIDGET (self) : panel);
}

/* Exploring has no use in the cursor's mode, so its key explains a figure there. */
static void
explore (DunScreen *self)
{
  if (self->card_mode == DUN_CARD_CURSOR && dun_screen_get_card_figure (self) != NULL)
    activate (self, "dungeon.details", 0);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "dungeon.explore", NULL);
}

static void
press_command (DunScreen *self, GkAction action)
{
  static const char *const plain_actions[DUN_ACTION_FIRST_ITEM] = {
    [GK_ACTION_ACT] = "dungeon.wait",
    [DUN_ACTION_FIGHT] = "dungeon.fight",
    [DUN_ACTION_LIST_IN_VIEW] = "dungeon.survey",
    [DUN_ACTION_HISTORY] = "dungeon.history",
    [DUN_ACTION_LOOK] = "dungeon.switch-look",
  };
  static void (*const handlers[DUN_ACTION_FIRST_ITEM]) (DunScreen *self) = {
    [DUN_ACTION_CONFIRM] = confirm,    [DUN_ACTION_INSPECT] = inspect,
    [DUN_ACTION_EXPLORE] = explore,    [DUN_ACTION_SHARE] = share,
    [DUN_ACTION_STATUS] = tell_status, [DUN_ACTION_PACK] = toggle_pack,
  };

  if (plain_actions[action] != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), plain_actions[action], NULL);
  else if (handlers[action] != NULL)
    handlers[action](self);
  else if (action == DUN_ACTION_FIRST_ABILITY || action == DUN_ACTION_SECOND_ABILITY)
    dun_screen_press_ability (self, action - DUN_ACTION_FIRST_ABILITY);
  else if (action == DUN_ACTION_TAKE)
    activate (self, "dungeon.shift", get_selected_slot (self));
  else
    dun_map_zoom (self->map, action == DUN_ACTION_ZOOM_IN ? 1 : -1);
}

/* A button that has the focus takes Enter and Space before they get here. */
gboolean
dun_screen_press (gpointer screen, const GkPress *press)
{
  GkAction action = press->action;

  if (action == GK_NO_ACTION || action == GK_ACTION_PAUSE || action == GK_ACTION_RESTART)
    return FALSE;
  if (action <= GK_ACTION_LEFT)
    press_direction (screen, (GkDirection) action, press->repeated);
  else if (press->repeated)
    return TRUE;
  else if (action >= DUN_ACTION_FIRST_ITEM)
    press_item (screen, action - DUN_ACTION_FIRST_ITEM, press->shifted);
  else
    press_command (screen, action);
  return TRUE;
}
