/* The struct and internal functions of DunScreen. Each of its files uses only those after it:
 *
 *   screen.c         the widget itself
 *   keys.c           what keys and gamepad buttons do
 *   commands.c       the GActions, which buttons and keys activate
 *   aiming.c         aiming abilities and missiles
 *   screen-turns.c   taking turns and travelling
 *   screen-update.c  updating the widgets from the run
 *   hints.c          choosing the hint
 *   screen-reader.c  announcements for screen readers */
#pragma once

#include "games/dungeon/content/looks.h"
#include "games/dungeon/rules/route.h"
#include "games/dungeon/view/banner.h"
#include "games/dungeon/view/friend.h"
#include "games/dungeon/view/log.h"
#include "games/dungeon/view/map.h"
#include "games/dungeon/view/minimap.h"
#include "games/dungeon/view/outlook.h"
#include "games/dungeon/view/panel.h"
#include "games/dungeon/view/screen.h"
#include "view/input/gk-action-receiver.h"

/* What the card, the box of details over the map or the panel, shows. */
typedef enum
{
  DUN_CARD_UNDERFOOT, /* the item under the hero, if any */
  DUN_CARD_NONE,
  DUN_CARD_CELL,   /* a clicked cell; it follows a monster that is there */
  DUN_CARD_CURSOR, /* the cell under the keyboard cursor */
  DUN_CARD_SLOT,
  DUN_CARD_WORN,
  DUN_CARD_IN_VIEW, /* the list of what is in view */
  DUN_CARD_HISTORY, /* the list of earlier messages */
} DunCardMode;

struct _DunScreen
{
  GtkBox parent_instance;

  DunMap *map;
  GtkOverlay *overlay;
  GtkWidget *card; /* the card or the choice of boons; NULL if there is neither */
  GtkWidget *minimap_frame;
  DunMinimap *minimap;
  DunBanner *banner;
  GtkWidget *climb;
  GtkLabel *climb_key;
  GtkLabel *hint;
  DunLog *log;
  DunPanel *panel;
  GtkOverlay *panel_overlay;
  DunFriend *friend;

  GkRun *run;
  GkSettings *settings;
  int look; /* a value of dun_look_option */
  DunCardMode card_mode;
  int card_target; /* the cell or slot that the card shows */
  gboolean card_on_right;
  gboolean shows_details; /* of the figure on the card's cell */
  int previewed_slot;     /* of the panel's button that has the pointer or the focus */
  GkInput aimed; /* the ability or missile that the cursor is aiming; it has no command if none */
  int hovered_cell;
  gboolean card_points; /* the player has picked the card's cell since their last step */
  DunOutlook *outlook;
  guint update_source;

  /* The state at the time that the card was built. */
  GBytes *card_state;
  int shown_floor, shown_turns;
  int watched; /* the index of the monster on the card's cell, or -1 */

  DunTravelSnapshot snapshot; /* taken after the last step */
  GkDirection queued_way;     /* pressed while waiting for the host; played next */
  GkInput fatal_input;        /* the fatal move that the player is asked to confirm */
  GtkWindow *question;        /* the dialog that asks; a weak pointer */
  int destination;            /* of the current travel; GK_NO_CELL to explore */
  gboolean travels_to_strike; /* its latest step was a blow at a monster on the destination */
  guint travel_source;
  gpointer bot_memory;    /* in a demo */
  gboolean ignore_repeat; /* something happened since the held key went down */
  gboolean has_jumped;    /* a replay has gone to a moment that is not shown yet */

  guint announce_source;
  gboolean has_acted;          /* since the last announcement */
  DunTravelSnapshot announced; /* taken at the last announcement */
};

static inline const Dungeon *
dun_screen_get_dungeon (DunScreen *self)
{
  return gk_run_get_state (self->run);
}

static inline const DunHero *
dun_screen_get_hero (DunScreen *self)
{
  return &dun_screen_get_dungeon (self)->heroes[gk_run_get_player (self->run)];
}

/* Whether the choice of boons is shown. A hero who fell at an altar still has offers, but can't
 * choose. */
static inline gboolean
dun_screen_is_choosing (DunScreen *self)
{
  const DunHero *hero = dun_screen_get_hero (self);

  return hero->n_offers > 0 && dun_is_active (hero);
}

static inline gboolean
dun_screen_is_replay (DunScreen *self)
{
  return gk_run_get_mode (self->run) == GK_REPLAY;
}

static inline gboolean
dun_screen_is_on_cell (DunScreen *self)
{
  return self->card_mode == DUN_CARD_CELL || self->card_mode == DUN_CARD_CURSOR;
}

/* Whether the card is a list, which has the focus. */
static inline gboolean
dun_screen_is_listing (DunScreen *self)
{
  return self->card_mode == DUN_CARD_IN_VIEW || self->card_mode == DUN_CARD_HISTORY;
}

static inline gboolean
dun_screen_is_aiming (DunScreen *self)
{
  return self->aimed.command != GK_NO_COMMAND;
}

/* screen-update.c */
/* Shows the outcome of what is now pointed at, without rebuilding the card. */
void dun_screen_update_pointing (DunScreen *self);
/* Rebuilds the card, and updates the panel and the hint. */
void dun_screen_update (DunScreen *self);
/* The same, once GTK has finished with the current event or frame. */
void dun_screen_queue_update (DunScreen *self);
/* The same at once, but keeps the card if its content is unchanged, as the player may be about to
 * click it. */
void dun_screen_update_if_changed (DunScreen *self);
/* For a new size: updates what lies over the map, but keeps a card that is still in its place. */
void dun_screen_follow_size (DunScreen *self);
void dun_screen_set_card (DunScreen *self, DunCardMode card_mode, int card_target);

/* The hero or monster that the card is about, or NULL. */
const DunActor *dun_screen_get_card_figure (DunScreen *self);

/* Stops any travel, and forgets a queued move. */
void dun_screen_stop_travel (DunScreen *self);

/* Puts @sentence in the log. */
void dun_screen_log (DunScreen *self, const char *sentence);

/* hints.c */
/* Returns a text with key names in braces, or NULL. @round is what dun_describe_round() gives. */
const char *dun_screen_choose_hint (DunScreen *self, const char *round);

/* screen-reader.c */
void dun_screen_queue_announcement (DunScreen *self);

/* commands.c */
void dun_screen_install_actions (GtkWidgetClass *widget_class);

/* For a replay, turns off the actions that do nothing but play a turn. */
void dun_screen_disable_moves (DunScreen *self);

/* Goes to @cell, or uses on it what is being aimed. */
void dun_screen_confirm_cell (DunScreen *self, int cell);

/* The next monster that is shown, counting outwards from the hero, after the one on @cell. */
int dun_screen_find_next_monster (DunScreen *self, int cell);

/* aiming.c */
/* Puts the cursor on the likeliest target of @command, which is DUN_ABILITY or DUN_USE. */
void dun_screen_start_aiming (DunScreen *self, int command, int value);

/* Moves the cursor a cell, or turns an ability that is aimed in a direction. */
void dun_screen_move_cursor (DunScreen *self, GkDirection way);
void dun_screen_use_aimed (DunScreen *self, int cell);

/* The first press aims the ability, and the second uses it. */
void dun_screen_press_ability (DunScreen *self, int slot);

/* screen-turns.c */
/* Submits @input to the run. */
void dun_screen_submit (DunScreen *self, GkInput input);

/* The same, but asks first if it would be fatal. */
void dun_screen_play (DunScreen *self, GkInput input);

/* Starts to travel to @destination, or to explore if that is GK_NO_CELL. In a fight it takes only
 * one step. */
void dun_screen_start_travel (DunScreen *self, int destination);
void dun_screen_start_demo (DunScreen *self);

/* The handlers of GkRun's "acted", "jumped" and "stepped" signals. */
void dun_screen_on_jumped (DunScreen *self);
void dun_screen_on_acted (DunScreen *self, const GkInput *input);
void dun_screen_on_stepped (DunScreen *self);

/* keys.c */
gboolean dun_screen_press (gpointer screen, const GkPress *press);
