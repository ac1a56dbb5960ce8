#include "core/gk-action.h"

#include <glib/gi18n.h>

const GkActionKind gk_common_actions[] = {
  { "up", N_ ("Move up"), "w", "↑", { "Up", "KP_Up", "KP_8" } },
  { "right", N_ ("Move right"), "d", "→", { "Right", "KP_Right", "KP_6" } },
  { "down", N_ ("Move down"), "s", "↓", { "Down", "KP_Down", "KP_2" } },
  { "left", N_ ("Move left"), "a", "←", { "Left", "KP_Left", "KP_4" } },
  { "act", N_ ("Drop a decoy, or wait a turn"), "space", "RT", { "KP_Begin", "KP_5" }, 0, '.' },
  { "pause", N_ ("Pause"), "p", "Start", { "Pause" } },
  { "restart", N_ ("Start over"), "f4" },
  { NULL },
};
