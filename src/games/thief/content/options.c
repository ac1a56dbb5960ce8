#include "games/thief/content/options.h"

#include "games/thief/content/tables.h"

#include <glib/gi18n.h>

/* clang-format off */
const GkOption thief_options[THIEF_N_OPTIONS] = {
  {
    .id = "difficulty",
    .role = GK_OPTION_BOARD,
    .name = N_ ("Difficulty"),
    .default_value = THIEF_NORMAL,
    .choices = &thief_difficulties,
    .heading = N_ ("Jewel Thief’s difficulty"),
    .comment = N_ ("The difficulty of new Jewel Thief runs"),
    .custom = "custom",
  },
  /*                                                                                   default  min  max  step */
  { "lives",            N_ ("Hearts at the start"),                         GK_OPTION_NUMBER,   5,   1,  99, 1 },
  { "guards",           N_ ("Guards at the start"),                         GK_OPTION_NUMBER,   3,   1,  40, 1 },
  { "guards_per_stage", N_ ("Guards added on each stage"),                  GK_OPTION_NUMBER,   1,   0,   5, 1 },
  { "guard_speed",      N_ ("The first guards’ speed in pixels a second"),  GK_OPTION_NUMBER, 125,  40, 600, 5 },
  { "faster_every",     N_ ("Stages until new guards get faster"),          GK_OPTION_NUMBER,   3,   1,  99, 1 },
  { "gems",             N_ ("Gems on the first stage"),                     GK_OPTION_NUMBER,   8,   1,  20, 1 },
};
/* clang-format on */
