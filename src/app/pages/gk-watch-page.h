/* GkWatchPage: the base class of the pages that play a replay. It has the HUD, the game's own
 * widget and the controls. A subclass's template adds a row below them. */
#pragma once

#include "app/pages/gk-page.h"
#include "app/widgets/gk-timeline.h"

#define GK_TYPE_WATCH_PAGE (gk_watch_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (GkWatchPage, gk_watch_page, GK, WATCH_PAGE, GkPage)

struct _GkWatchPageClass
{
  GkPageClass parent_class;

  /* Called when the page has a new run. It calls gk_watch_page_play(). */
  void (*start) (GkWatchPage *self, GkReplay *way_out);
  /* Called when the page lets go of its run. May be NULL. */
  void (*stop) (GkWatchPage *self);
};

/* Shows @run, of the mode GK_REPLAY. @way_out is for the page of the way out, and otherwise NULL.
 */
void gk_watch_page_start (GkWatchPage *self, GkRun *run, GkReplay *way_out);

/* Lets go of the run, its widget and its background. */
void gk_watch_page_stop (GkWatchPage *self);

/* The rest is for subclasses. Each takes any of them as @self. */

GkRun *gk_watch_page_get_run (gpointer self);

/* Plays @span of @replay, which begins as the run's own does. The HUD calls it @name. */
void gk_watch_page_play (gpointer self, GkReplay *replay, GkSpan span, const char *name);

/* Whether practice may take the place of the current run. A game for two would end for both. */
gboolean gk_watch_page_can_practise (gpointer self);

/* Plays @practice in place of the current run. Asks first if that would cost a checkpoint. */
void gk_watch_page_practise (gpointer self, GkRun *practice);

/* The name of the replay's owner. */
const char *gk_watch_page_get_player (gpointer self);
