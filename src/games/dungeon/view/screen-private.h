/* DunScreen is in several files. Each uses only those after it:
 *
 *   screen.c         the widget itself
 *   keys.c           what keys and gamepad buttons do
 *   commands.c       the GActions, which buttons and keys activate
 *   steps.c          taking turns and journeys
 *   display.c        showing the run
 *   screen-reader.c  saying it aloud */
#pragma once

#include "games/dungeon/rules/route.h"
#include "games/dungeon/view/friend.h"
#include "games/dungeon/view/log.h"
#include "games/dungeon/view/map.h"
#include "games/dungeon/view/panel.h"
#include "games/dungeon/view/screen.h"
#include "view/input/gk-action-receiver.h"

#define DUN_NO_SLOT (-1)

/* What the card is about. */
typedef enum
{
  DUN_TOPIC_UNDERFOOT, /* the item there, if any */
  DUN_TOPIC_NONE,
  DUN_TOPIC_CELL,   /* that was clicked. It follows a monster that is there */
  DUN_TOPIC_CURSOR, /* a cell too, which the keys move */
  DUN_TOPIC_SLOT,
  DUN_TOPIC_WORN,
  DUN_TOPIC_SURVEY, /* the list of what is in view */
} DunTopic;

struct _DunScreen
{
  GtkBox parent_instance;

  DunMap *map;
  GtkOverlay *overlay;
  GtkWidget *card; /* or the choice of boons; NULL if there is neither */
  GtkWidget *climb;
  GtkLabel *climb_key;
  GtkLabel *hint;
  DunLog *log;
  DunPanel *panel;
  DunFriend *friend;

  GkRun *run;
  DunTopic topic;
  int subject; /* the topic's cell or slot */
  gboolean card_on_right;
  int previewed_slot;
  int aimed_slot; /* the missile that the cursor is aiming */

  /* As they were when the card was made. */
  GBytes *card_basis;
  int shown_floor, shown_turns;
  int watched; /* the index of the monster on the topic's cell, or -1 */

  DunNews news;           /* after the last step */
  GkDirection queued_way; /* to go when the last step is back from the host */
  GkInput questioned;     /* what the player is being asked about */
  GtkWindow *question;    /* weak */
  int destination;        /* of the journey under way; GK_NO_CELL to explore */
  guint journey_source;
  gpointer bot_memory; /* in a demo */
  gboolean hold_spent; /* something has come up since the held key went down */

  guint announce_source;
  gboolean has_acted; /* since the voice last spoke */
  DunNews told;
};

static inline const Dungeon *
dun_screen_get_dungeon (DunScreen *self)
{
  return gk_run_get_state (self->run);
}

static inline const DunHero *
dun_screen_get_hero (DunScreen *self)
{
  return &dun_screen_get_dungeon (self)->party[gk_run_get_player (self->run)];
}

static inline gboolean
dun_screen_is_on_cell (DunScreen *self)
{
  return self->topic == DUN_TOPIC_CELL || self->topic == DUN_TOPIC_CURSOR;
}

/* display.c */
void dun_screen_show (DunScreen *self);
/* The same, but keeps the card if it still holds, as the player may be about to press it. */
void dun_screen_show_changes (DunScreen *self);
void dun_screen_set_topic (DunScreen *self, DunTopic topic, int subject);

/* Stops any journey. */
void dun_screen_halt (DunScreen *self);

/* Puts @sentence in the log. */
void dun_screen_remark (DunScreen *self, const char *sentence);

/* screen-reader.c */
void dun_screen_speak_soon (DunScreen *self);

/* commands.c */
void dun_screen_install_actions (GtkWidgetClass *widget_class);

/* Goes to @cell, or throws at it if a missile is being aimed. */
void dun_screen_confirm_cell (DunScreen *self, int cell);

/* The next monster that is shown, counting outwards from the hero, after the one on @cell. */
int dun_screen_find_next_monster (DunScreen *self, int cell);

/* steps.c */
void dun_screen_step (DunScreen *self, GkInput input);

/* The same, but asks first if it would be fatal. */
void dun_screen_play (DunScreen *self, GkInput input);

/* Starts a journey, which in a fight is a single step. GK_NO_CELL explores. */
void dun_screen_set_out (DunScreen *self, int destination);
void dun_screen_start_demo (DunScreen *self);

/* For the game's "acted" and "stepped". */
void dun_screen_follow_step (DunScreen *self, const GkInput *input);
void dun_screen_settle (DunScreen *self);

/* keys.c */
gboolean dun_screen_press (gpointer screen, const GkPress *press);
