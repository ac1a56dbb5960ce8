#include "games/thief/view/ghost.h"

#include "games/thief/generate/waves.h"

#include <glib/gi18n.h>

static GkRacer
read_racer (const GkState *state, gconstpointer survey)
{
  const Thief *game = state;
  int taken, all = thief_count_stage_gems (game, &taken);

  return (GkRacer) {
    .ticks = game->tick,
    .has_cleared = game->intermission_ticks > 0 || game->is_choosing,
    .x = thief_spot (game->at).x,
    .y = thief_spot (game->at).y,
    /* Each snatch of a great jewel counts as a gem. */
    .to_go = all - taken + game->boss.grip,
  };
}

static char *
describe_lead (int lead)
{
  return lead > 0
           ? g_strdup_printf (ngettext ("You are %d gem ahead", "You are %d gems ahead", lead),
                              lead)
           : g_strdup_printf (ngettext ("You are %d gem behind", "You are %d gems behind", -lead),
                              -lead);
}

const GkRaceRules thief_race_rules = { read_racer, describe_lead };

void
thief_ghost_paint (const ThiefScene *scene, GkGhost *ghost)
{
  gboolean is_running = !scene->game->frozen && scene->game->lives > 0;
  GkPoint centre = gk_ghost_figure_locate (ghost, is_running ? scene->frame->tick_fraction : 1);

  gk_ghost_figure_paint (ghost, scene->frame, gk_point_add (centre, 0, THIEF_SIZE * GK_FEET_DEPTH),
                         THIEF_SIZE);
}
