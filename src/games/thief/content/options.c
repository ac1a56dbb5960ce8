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
  { "lives",            GK_OPTION_NUMBER, N_ ("Hearts at the start"),                          5,   1,  99, 1 },
  { "guards",           GK_OPTION_NUMBER, N_ ("Guards at the start"),                          3,   1,  40, 1 },
  { "guards_per_stage", GK_OPTION_NUMBER, N_ ("Guards added on each stage"),                   1,   0,   5, 1 },
  { "guard_speed",      GK_OPTION_NUMBER, N_ ("The first guards’ speed in pixels a second"), 125,  40, 600, 5 },
  { "faster_every",     GK_OPTION_NUMBER, N_ ("Stages until new guards get faster"),           3,   1,  99, 1 },
  { "gems",             GK_OPTION_NUMBER, N_ ("Gems on the first stage"),                      8,   1,  20, 1 },
};
/* clang-format on */
