#pragma once

#include <glib.h>

/* SplitMix64. Rules use it in place of GRand, whose state can be neither copied nor saved. */
typedef struct
{
  guint64 state;
} GkRandom;

/* Starts one of the many unrelated streams that a seed has. */
GkRandom gk_random_new (guint64 seed, guint64 stream);

guint64 gk_random_next (GkRandom *random);

/* A number from 0 to @count - 1. */
int gk_random_below (GkRandom *random, int count);

/* A number from @low to @high, both included. */
int gk_random_between (GkRandom *random, int low, int high);

gboolean gk_random_chance (GkRandom *random, int percent);

/* Finds the best of the candidates that it is offered. Among equals, each is as likely to win. */
typedef struct
{
  GkRandom *random;
  int best; /* -1 until something is offered */
  int merit;
  int equals;
} GkPick;

GkPick gk_pick_new (GkRandom *random);
void gk_pick_offer (GkPick *pick, int candidate, int merit);
