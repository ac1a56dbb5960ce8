/* The groups that monsters are met in. */
#pragma once

#include "core/gk-content.h"

#define DUN_MAX_GROUP_SIZE 4

/* Monsters that work together. Each group has some way to get at a hero who holds a doorway. */
typedef struct
{
  int first_floor, last_floor;
  /* Ids of monster kinds, followed by NULL if there are fewer. A larger group has more of the
   * first. */
  const char *members[DUN_MAX_GROUP_SIZE];
} DunGroup;

extern const DunGroup dun_groups[];
extern const int dun_n_groups;
