/* Reproducible random numbers for the games' rules. */
#pragma once

#include <glib.h>

/* A SplitMix64 generator. Rules use it instead of GRand, whose state can't be saved or copied as
 * plain data. */
typedef struct
{
  guint64 state;
} GkRandom;

/* A generator for @seed. Each value of @stream gives an independent sequence. */
GkRandom gk_random_new (guint64 seed, guint64 stream);

guint64 gk_random_next (GkRandom *random);

/* A number from 0 to @count - 1. */
int gk_random_below (GkRandom *random, int count);

/* A number from @low to @high, both included. */
int gk_random_between (GkRandom *random, int low, int high);

/* TRUE with a probability of @percent in 100. */
gboolean gk_random_chance (GkRandom *random, int percent);

/* Finds the candidate with the highest merit. Ties are broken at random, with equal chances. */
typedef struct
{
  GkRandom *random;
  int best; /* -1 until a candidate is offered */
  int merit;
  int n_tied;
} GkPick;

GkPick gk_pick_new (GkRandom *random);
void gk_pick_offer (GkPick *pick, int candidate, int merit);
