#include "games/labyrinth/content/actions.h"

#include <glib/gi18n.h>

const GkActionKind lab_actions[] = {
  { "dash", N_ ("Dash"), "at_e", "X", .gives_way = TRUE },
  { NULL },
};
