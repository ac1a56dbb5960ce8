/* One day's Daily Heist as a user sees it: its table, and the user's calendar. */
#pragma once

#include "core/gk-daily.h"
#include "model/storage/gk-database-scores.h"

/* How far someone has come in one leg. */
typedef struct
{
  GkOutcome outcome;
  int points;     /* towards the heist */
  GkScore *score; /* its `board` is the game's id, and its `points` are the game's own */
} GkLegResult;

/* Someone's ranked attempt at a heist: a row of its table. */
typedef struct
{
  int rank;
  int user; /* GK_NOBODY for a visitor */
  const char *name;
  const GkEntry *character;
  int points;
  int speed;    /* the slowest of its legs, in percent */
  GArray *legs; /* of GkLegResult, for those that have been begun */
} GkAttempt;

/* A day on which the user has begun an attempt. */
typedef struct
{
  int day;
  int n_ended; /* legs */
  int points;
} GkPlayedDay;

/* A reference-counted box that never changes once it has been read. */
typedef struct
{
  int day;
  GArray *table;  /* of GkAttempt: the top 10, the visitors and the user's own, the best first */
  int n_attempts; /* with those that the table leaves out */
  const GkAttempt *own; /* or NULL */
  GPtrArray *practised; /* ids of the games whose leg the user has practised in place of a try */
  GArray *calendar;     /* of GkPlayedDay, the earliest first */
  GListStore *scores;   /* owns the scores of the table's legs */
} GkHeist;

GkHeist *gk_heist_new (int day);
GkHeist *gk_heist_ref (GkHeist *self);
void gk_heist_unref (GkHeist *self);

/* The day that it is now. */
int gk_today (void);

/* NULL if @attempt is NULL, or has not begun its leg in the game of @rules. */
const GkLegResult *gk_attempt_find_leg (const GkAttempt *attempt, const GkRules *rules);

/* A new array of the GkScore of each leg that has ended and has a replay. @attempt may be NULL. */
GPtrArray *gk_attempt_list_replays (const GkAttempt *attempt);

/* Whether the user can begin a ranked try at the leg in @rules: they have neither begun nor
 * practised it, and the heist is of @today or one that they have begun. */
gboolean gk_heist_can_begin (const GkHeist *self, const GkRules *rules, int today);

/* Whether the user may yet play that leg for the table, so that seeing it would be unfair. */
gboolean gk_heist_is_secret (const GkHeist *self, const GkRules *rules, int today);

/* NULL if the user has no attempt on @day. */
const GkPlayedDay *gk_heist_find_day (const GkHeist *self, int day);

/* The days in a row, up to @today or the day before, on which the user has ended a leg. */
int gk_heist_get_streak (const GkHeist *self, int today);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkHeist, gk_heist_unref)
