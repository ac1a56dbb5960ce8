#include "games/labyrinth/view/theme-style.h"

#include "games/labyrinth/content/levels.h"

#define PICTURES(theme)                                                                            \
  "labyrinth/themes/" theme "/floor", "labyrinth/themes/" theme "/top",                            \
    "labyrinth/themes/" theme "/front", "labyrinth/themes/" theme "/props",                        \
    "labyrinth/themes/" theme "/noisy"

/* In the order of lab_themes. */
static const LabThemeStyle styles[LAB_N_LEVELS / LAB_LEVELS_PER_THEME] = {
  { PICTURES ("cellar"), 0x8c8ac0, 0xffdcae, 0xff7418, .corner_radius = 0.18 },
  { PICTURES ("garden"), 0x8890c4, 0xffe6c0, 0xe88438, .corner_radius = 0.24, .bump_length = 0.22,
    .bulge = 0.06 },
  { PICTURES ("library"), 0x9890b8, 0xffe2b4, 0xff8c2a, .corner_radius = 0.08 },
  { PICTURES ("caves"), 0x8a8cc0, 0xf8e0ff, 0xb860f0, .corner_radius = 0.22, .bump_length = 0.36,
    .jitter = 0.06 },
  { PICTURES ("cistern"), 0x8494b4, 0xe8ffe8, 0x28a890, .corner_radius = 0.18 },
  { PICTURES ("vault"), 0x9088bc, 0xffe4b8, 0xff8420, .corner_radius = 0.1 },
};

const LabThemeStyle *
lab_level_get_style (int level)
{
  return &styles[lab_level_get_theme_index (level)];
}
