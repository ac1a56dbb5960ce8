/* GkEndingView: what a game provides for the page that ends a run. Without one, that page shows
 * only what GkStatus has. Its texts are marked with N_(), and the page translates them. */
#pragma once

#include "view/gk-canvas.h"
#include "view/gk-view.h"

/* A place, as a part of the staircase that shows how far a run got. A boss waits at its end. */
typedef struct
{
  const char *name; /* of a word or two, marked with NC_("place", …) */
  GkColour colour;
} GkFlight;

/* One step of a run, as one player saw it. */
typedef struct
{
  const GkState *state; /* after the step */
  const GArray *events; /* of GkEvent */
  int player;
  const GkEntry *character;
  const GkEntry *friend_character; /* NULL in a game for one */
} GkMoment;

/* How much a moment is worth a picture. */
typedef enum
{
  GK_MOMENT_PLAIN,
  GK_MOMENT_MINOR,
  GK_MOMENT_NOTABLE,
  GK_MOMENT_DECISIVE, /* it can win or lose a run */
} GkMomentRank;

/* A picture of a moment: the part round the hero of what a canvas would show. Sizes are in device
 * pixels. */
typedef struct
{
  const GkMoment *moment;
  int width, height;
  int canvas_width, canvas_height;
  gboolean is_bare; /* only the place, with nobody in it */
} GkShot;

/* Something that a hero has. */
typedef struct
{
  GkSprite sprite;
  char *name; /* translated */
  int count;
} GkBelonging;

struct GkEndingView
{
  const char *victory; /* the sentence for a win */
  GkSprite prize;
  const GkFlight *flights; /* they repeat in an endless game */
  int n_flights;
  int levels_per_flight;

  /* Returns a new, translated sentence or two on what has happened in @moment. */
  char *(*caption) (const GkMoment *moment);
  /* As GkCanvasClass.request_background and GkCanvasClass.paint. @effects is empty, and is for
   * paint_shot to add to. */
  int (*request_shot) (const GkShot *shot, GkBackgroundCache *cache);
  void (*paint_shot) (const GkShot *shot, const GkFrame *frame, GkEffects *effects);

  /* A real-time game sets the first, which is called on a worker. A turn-based game sets the
   * second. */
  GkMomentRank (*rank_event) (const GkEvent *event);
  int (*get_turn) (const GkState *state);

  /* The members below may be NULL. */

  /* The health of the hero that @moment shows, where that is not GkStatus.lives. */
  int (*get_health) (const GkMoment *moment);
  /* These call gk_belonging_list_add(). */
  void (*list_build) (const GkState *state, int player, GArray *belongings);
  void (*list_unused) (const GkState *state, int player, GArray *belongings);
  /* The item or ability whose use @event tells of, or NULL. */
  const GkEntry *(*find_used) (const GkEvent *event);
};

/* How long a shot's effects have been running: long enough to spread, and not to fade. */
#define GK_SHOT_SECONDS 0.12

/* The first of the events of @moment that have the highest rank, or NULL if all are plain. */
const GkEvent *gk_moment_find_event (const GkMoment *moment,
                                     GkMomentRank (*rank_event) (const GkEvent *event));

/* The area that @shot shows if it is centred on @focus, which is in units of @unit pixels. */
cairo_rectangle_int_t gk_shot_get_view (const GkShot *shot, GkPoint focus, int unit);

/* An empty array of GkBelonging. */
GArray *gk_belonging_list_new (void);

/* Takes ownership of @name. */
void gk_belonging_list_add (GArray *belongings, GkSprite sprite, char *name, int count);
