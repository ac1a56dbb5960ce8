#include "games/labyrinth/generate/arenas.h"

#include "games/labyrinth/content/levels.h"

/* One for each theme but the last. Besides the tiles they have: @ the start, K a place where the
 * keeper may begin, ? a wall that is there half of the time, and traps on floor (X), on noisy floor
 * (N) and in a gate (G). */
/* clang-format off */
static const char *const pictures[] = {
  "##########>##########"
  "#X......#...#.......#"
  "#.##.##.#.#.#.##.##.#"
  "#...K.....K.....K...#"
  "#.##.#.###.###.#.##.#"
  "#....#....X....#....#"
  "#.##.###.###.###.##.#"
  "#....?.........?....#"
  "#.##.#.###.###.#.##.#"
  "#.#..#....@....#..#.#"
  "#.#.###.#####.###.#.#"
  "#.....?.......?....X#"
  "#####################",

  "##########>##########"
  "#...................#"
  "#.####?###.###?####.#"
  "#.#..K....K....K..#.#"
  "#.#.######G######.#.#"
  "#.#.#...........#.#.#"
  "#...G...#####...G...#"
  "#.#.#...........#.#.#"
  "#.#.###?##.##?###.#.#"
  "#.#...............#.#"
  "#.########.########.#"
  "#.........@.........#"
  "#####################",

  "##########>##########"
  "#.....#.......#.....#"
  "#.#.#.#.#####.#.#.#.#"
  "#.#N#..K..K..K..#.#.#"
  "#.#.#.##?###?##.#.#.#"
  "#.......~...~.......#"
  "###.###.#.N.#.###.###"
  "#.......~...~.......#"
  "#.#.#.##?###?##.#.#.#"
  "#.#.#...........#N#.#"
  "#.#.#.#.#####.#.#.#.#"
  "#.....#...@...#.....#"
  "#####################",

  "##########>##########"
  "##....K.......K....##"
  "##.###.###.###.###.##"
  "##.#...?..K..?...#.##"
  "##.#.####...####.#.##"
  "##X......#.#......X##"
  "##.###.#.....#.###.##"
  "##.###.###.###.###.##"
  "##.....?.....?.....##"
  "####.#####.#####.####"
  "####@.....X......####"
  "#####################"
  "#####################",

  "##########>##########"
  "#...................#"
  "#.#.#.##?#.#?##.#.#.#"
  "#....K....K....K....#"
  "#.###.#.#.#.#.#.###.#"
  "#XO##...........##OX#"
  "#.###.#.#.#.#.#.###.#"
  "#.........X.........#"
  "#.#.###?##O##?###.#.#"
  "#.#.#....###....#.#.#"
  "#.#.#.##.###.##.#.#.#"
  "#.........@.........#"
  "#####################",
};
/* clang-format on */

static LabTile
choose_tile (char mark, GkRandom *random)
{
  if (mark == '?')
    return gk_random_chance (random, 50) ? LAB_WALL : LAB_FLOOR;
  if (mark == 'N')
    return LAB_NOISY;
  if (mark == 'G')
    return LAB_GATE;
  return strchr (LAB_TILES, mark) != NULL ? (LabTile) mark : LAB_FLOOR;
}

void
lab_build_arena (LabMaze *maze, GkRandom *random)
{
  const char *picture = pictures[lab_level_get_theme_index (maze->level)];
  gboolean is_mirrored = gk_random_chance (random, 50);
  GkPick home = gk_pick_new (random);

  g_return_if_fail (strlen (picture) == (gsize) maze->width * maze->height);

  for (int i = 0; picture[i] != '\0'; i++)
    {
      int x = i % maze->width;
      int cell = lab_cell (is_mirrored ? maze->width - 1 - x : x, i / maze->width);

      maze->tiles[cell] = choose_tile (picture[i], random);
      if (picture[i] == '@')
        maze->start = cell;
      else if (picture[i] == LAB_EXIT)
        maze->exit = cell;
      else if (picture[i] == 'K')
        gk_pick_offer (&home, cell, 0);
      else if (strchr ("XNG", picture[i]) != NULL)
        lab_maze_add_pickup (maze, LAB_ITEM_KEY, cell);
    }
  maze->n_keys = maze->n_pickups;
  maze->placements[0].home = maze->placements[0].patrol_end = home.best;
}
