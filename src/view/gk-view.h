/* GkView: what a game provides so that the window can show it.
 *
 * Each game defines one constant GkView called NAME_view. Its texts are marked with N_(), and the
 * window translates them. */
#pragma once

#include "devices/audio/gk-piece.h"
#include "model/run/gk-ghost.h"
#include "model/settings/gk-settings.h"
#include "view/gk-listener.h"
#include "view/victory/gk-victory.h"

#include <gtk/gtk.h>

#define GK_MAX_GAUGES 4

/* A value shown on the HUD, in addition to the lives, level and score that every game has. */
typedef struct
{
  const char *name; /* its tooltip, translated; NULL hides the gauge */
  GkSprite icon;
  char text[32];
  gboolean spent;           /* dims the text: it has no further use on this level */
  int n_segments, n_filled; /* of a bar after the text; 0 for no bar */
} GkGauge;

/* One row in the list of controls on the Rules page. */
typedef struct
{
  const char *keys;   /* key names separated by |; gk_controls_expand() replaces each {action} */
  const char *effect; /* what the keys do */
} GkControl;

/* What the music is to follow. */
typedef struct
{
  gboolean faces_boss; /* the game's boss piece plays in place of the place's */
  guint layers;        /* a bit for each GkLayer */
} GkMood;

typedef struct GkEndingView GkEndingView;

/* Everything that the window needs to know about a game, apart from its rules. */
typedef struct
{
  const GkRules *rules;
  const char *title;
  const char *play_label;     /* of the button that starts a run */
  const char *continue_label; /* of the button that continues a saved run */
  const char *tagline;        /* one line, on the game's card in the menu */
  const char *goal;           /* a paragraph, at the top of the Rules page */
  const char *card;           /* the name of the game's picture, as in gk-art.h */
  const GkControl *controls;  /* ends with a row whose keys are NULL */
  const GkGameSounds *sounds;

  gboolean shows_own_health; /* the game draws health itself, so the HUD has no hearts */
  gboolean hints_on_top;     /* hints appear at the top of the canvas, not the bottom */

  /* Creates the game's widget, which fills the window below the HUD. It is usually a GkCanvas.
   * @player is the user's name. */
  GtkWidget *(*new_widget) (GkRun *run, GkSettings *settings, const char *player);
  /* Returns a new, translated string such as "Floor 3". */
  char *(*name_level) (int level);

  /* Fills in the gauges that the game uses. @gauges has GK_MAX_GAUGES zeroed elements, and the last
   * one is shown next to the score. @player is the one at this computer. Called after every step.
   */
  void (*read_gauges) (const GkState *state, int player, GkGauge *gauges);

  /* The members below may be NULL. */

  const GkContentTable *basics; /* the first section of the Rules page */
  const char *music;      /* a paragraph of the Rules page, on what the music tells the player */
  const char *pick_scene; /* the picture behind the hero, on the page of a GK_OPTION_PICK */
  const GkEndingView *ending; /* see gk-ending-view.h */

  const GkVictory *victory; /* plays when a run is won */
  const GkRaceRules *race;  /* lets the player race a ghost, which the canvas paints */

  /* Called when the user goes back, as with Esc. Closes any menu or card that is open in @widget,
   * the game's widget, and returns whether there was one. */
  gboolean (*dismiss) (GtkWidget *widget);
  /* Returns a new, translated description of an entry, or NULL. Set this if the entries' own
   * descriptions are not enough: it is then used for every entry. */
  char *(*describe) (const GkContentTable *table, int index);
  /* Returns a new array of GkFact about a choice of the GK_OPTION_PICK. */
  GArray *(*list_pick_facts) (int index);
  /* Called after every step of a run that is still going. @player is the one at this computer. */
  GkMood (*read_mood) (const GkState *state, int player);
  /* Returns the entry to show as a hint now, or NULL for no hint. */
  const GkEntry *(*get_hint) (const GkState *state);
  /* Returns whether the pointer can't leave the game's widget safely now. The HUD then hides its
   * buttons. In a game that has this function, a right click pauses and resumes. */
  gboolean (*holds_pointer) (const GkState *state);
} GkView;

/* Returns the translated description of an entry, with key names filled in, or NULL if it has none.
 * The caller frees it. */
char *gk_view_describe (const GkView *view, const GkContentTable *table, int index);
