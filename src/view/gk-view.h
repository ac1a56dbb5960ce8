/* How a game looks in the window. Its texts are marked with N_(). */
#pragma once

#include "devices/audio/gk-sounds.h"
#include "model/run/gk-run.h"
#include "model/settings/gk-settings.h"

#include <gtk/gtk.h>

#define GK_MAX_GAUGES 4

/* A number on the HUD, besides the lives, level and score that every game has. */
typedef struct
{
  const char *name; /* NULL while the gauge is not in use */
  GkSprite icon;
  char text[32];
  gboolean spent; /* of no more use on this level */
} GkGauge;

/* A line of the controls on the Rules page. */
typedef struct
{
  const char *keys; /* parted by |, and with names in braces for gk_controls_expand() */
  const char *effect;
} GkControl;

/* All that the window needs to know about a game, besides its rules. */
typedef struct
{
  const GkRules *rules;
  const char *title;
  const char *play_label;
  const char *continue_label;
  const char *tagline;
  const char *goal;
  const char *card;          /* its picture */
  const GkControl *controls; /* ends with one that has no keys */

  gboolean shows_own_health;    /* so the HUD has no hearts */
  gboolean hints_on_top;        /* of the canvas, rather than at its foot */
  gboolean practice_from_start; /* practice offers no later level */

  /* All that is below the HUD. @player is the user's name. */
  GtkWidget *(*new_stage) (GkRun *run, GkSettings *settings, const char *player);
  char *(*name_level) (int level);

  GkSound (*choose_sound) (const GkEvent *event);
  /* Fills in any of GK_MAX_GAUGES gauges. The last stands beside the score. */
  void (*read_gauges) (const GkState *state, GkGauge *gauges);

  /* The rest may be NULL. */

  /* Closes whatever is open on @stage, and returns whether anything was. */
  gboolean (*dismiss) (GtkWidget *stage);
  /* For content that has more to it than its description. */
  char *(*describe) (const GkContentTable *table, int index);
  /* What the player should be told about just now, or NULL. */
  const GkEntry *(*get_hint) (const GkState *state);
} GkView;

/* All that there is to say about an entry, translated; or NULL. */
char *gk_view_describe (const GkView *view, const GkContentTable *table, int index);
