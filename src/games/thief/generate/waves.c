#include "games/thief/generate/waves.h"

#include "games/thief/rules/dangers.h"
#include "games/thief/rules/gems.h"

#define STAGES_PER_EXTRA_GEM 4
#define MIN_EXTRA_GEMS 3
#define MAX_EXTRA_GEMS 4
#define GEMS_PER_FIGURE 10
/* Figures are placed at least this far from each other if there is room. */
#define FIGURE_GAP THIEF_PX (330)
#define PLACING_TRIES 30

G_STATIC_ASSERT (2 * THIEF_MAX_FIRST_GEMS + MAX_EXTRA_GEMS <= THIEF_MAX_GEMS);

/* A figure is drawn from gem to gem. This gives the turn after the gem at @index, in degrees. */
typedef int (*Figure) (int index);

static int
turn_for_line (int index)
{
  return 0;
}

static int
turn_for_arc (int index)
{
  return 17;
}

static int
turn_for_spiral (int index)
{
  return index == 0 ? 0 : 470 / (index + 5);
}

static int
turn_for_bend (int index)
{
  return index < 5 ? 30 : -30;
}

static const Figure figures[] = { turn_for_line, turn_for_arc, turn_for_spiral, turn_for_bend };

int
thief_count_waves (const Thief *game)
{
  return game->stage == 1 ? MIN (2, game->tuning.first_gems) : THIEF_MAX_WAVES;
}

static int
count_wave_gems (const Thief *game, int waves_left)
{
  int first = game->tuning.first_gems;
  int extra = MIN (MIN_EXTRA_GEMS + (game->stage - 1) / STAGES_PER_EXTRA_GEM, MAX_EXTRA_GEMS);

  if (game->stage == 1)
    return (first + (waves_left == 0 ? thief_count_waves (game) - 1 : 0)) /
           thief_count_waves (game);
  return thief_get_stage_role (game->stage) == THIEF_STAGE_VAULT ? first + 2 : 2 * first + extra;
}

int
thief_count_stage_gems (const Thief *game, int *taken)
{
  int all = game->n_gems;

  *taken = game->n_gems - thief_count_gems_left (game);
  for (int waves_left = 0; waves_left < thief_count_waves (game); waves_left++)
    {
      all += waves_left != game->waves_left ? count_wave_gems (game, waves_left) : 0;
      *taken += waves_left > game->waves_left ? count_wave_gems (game, waves_left) : 0;
    }
  return all;
}

/* Puts @count gems along @figure, at a random place and angle, and moves it into the arena as a
 * whole. Returns FALSE if it is too tall for that. */
static gboolean
draw_figure (const Thief *game, Figure figure, ThiefGem *gems, int count, GkRandom *random)
{
  ThiefPoint sway = thief_danger_get_most_sway (game);
  ThiefPoint least = { THIEF_GEM_MARGIN + sway.x, THIEF_GEM_MARGIN + sway.y };
  ThiefPoint at = thief_random_point (random, 0), low = at, high = at, shift;
  int degrees = gk_random_below (random, 360), sense = gk_random_chance (random, 50) ? 1 : -1;

  for (int i = 0; i < count; i++)
    {
      gems[i].at = at;
      low = (ThiefPoint) { MIN (low.x, at.x), MIN (low.y, at.y) };
      high = (ThiefPoint) { MAX (high.x, at.x), MAX (high.y, at.y) };
      degrees += sense * figure (i);
      at = thief_add (at, thief_rotate ((ThiefPoint) { THIEF_GEM_SPACING, 0 }, degrees));
    }
  shift = (ThiefPoint) { MAX (least.x - low.x, 0) + MIN (THIEF_WIDTH - least.x - high.x, 0),
                         MAX (least.y - low.y, 0) + MIN (THIEF_HEIGHT - least.y - high.y, 0) };
  for (int i = 0; i < count; i++)
    gems[i].at = thief_add (gems[i].at, shift);
  return high.y - low.y <= THIEF_HEIGHT - 2 * least.y;
}

/* How far @gems are from those already laid, and from a clock's hub in the middle. */
static int
measure_gap (const Thief *game, const ThiefGem *gems, int count)
{
  int gap = FIGURE_GAP;

  for (int i = 0; i < count; i++)
    {
      if (thief_is_within (gems[i].at, THIEF_CENTRE, THIEF_PX (75)))
        return 0;
      for (int j = 0; j < game->n_gems; j++)
        gap = MIN (gap, thief_distance (gems[i].at, game->gems[j].at));
    }
  return gap;
}

static void
add_figure (Thief *game, ThiefGemId kind, int count, GkRandom *random)
{
  Figure figure = figures[gk_random_below (random, G_N_ELEMENTS (figures))];
  ThiefGem gems[GEMS_PER_FIGURE];
  int widest = -1;

  for (int i = 0; i < count; i++)
    gems[i] = (ThiefGem) { kind };
  if (game->n_gems == 0)
    gems[0].kind = thief_get_theme (game->stage)->prize;
  for (int i = 0; i < PLACING_TRIES && widest < FIGURE_GAP; i++)
    {
      int gap =
        draw_figure (game, figure, gems, count, random) ? measure_gap (game, gems, count) : 0;

      if (gap > widest)
        memcpy (game->gems + game->n_gems, gems, count * sizeof *gems);
      widest = MAX (widest, gap);
    }
  game->n_gems += count;
}

static ThiefGemId
find_kind (const ThiefTheme *theme, int percentile)
{
  ThiefGemId kind = 0;

  for (; percentile >= theme->gem_shares[kind]; kind++)
    percentile -= theme->gem_shares[kind];
  return kind;
}

void
thief_wave_drop (Thief *game, int waves_left)
{
  GkRandom random = gk_random_new (game->seed, (guint64) (waves_left + 1) << 16 | game->stage);
  int count = count_wave_gems (game, waves_left);
  int n_figures = (count + GEMS_PER_FIGURE - 1) / GEMS_PER_FIGURE;

  game->waves_left = waves_left;
  game->drop_ticks = THIEF_DROP_TICKS;
  game->wave_ticks = game->n_gems = 0;
  for (int i = 0; i < n_figures; i++)
    {
      /* The kinds are taken at even intervals from the theme's shares, so that luck hardly affects
       * the score. */
      int percentile =
        (100 * (i * THIEF_MAX_WAVES + waves_left) + 50) / (n_figures * THIEF_MAX_WAVES);

      add_figure (game, find_kind (thief_get_theme (game->stage), percentile),
                  (count - game->n_gems) / (n_figures - i), &random);
    }
  for (int i = 0; i < game->n_gems; i++)
    game->gems[i].at = thief_confine (
      thief_add (game->gems[i].at, thief_danger_get_sway (game, game->tick)), THIEF_GEM_MARGIN);
  for (int i = 0; i < game->n_guards; i++)
    game->guards[i].near_miss = THIEF_NEAR_MISS_NONE;
}
