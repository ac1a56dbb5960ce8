/* labyrinth-route SEED LEVEL: prints the careful bot's route, with the key for each 200 ms.
 * On a checkpoint, a first line has the place among the offers of the perk that it takes. */
#include "games/labyrinth/generate/generate.h"
#include "games/labyrinth/labyrinth.h"

#include <stdlib.h>

int
main (int argc, char **argv)
{
  static const char *const keys[] = { "wait", "Up", "Right", "Down", "Left" };
  g_autoptr (Labyrinth) game = NULL;
  g_autofree gpointer memory = labyrinth_rules.bot->create ();
  guint64 seed;

  g_return_val_if_fail (argc == 3, EXIT_FAILURE);
  seed = g_ascii_strtoull (argv[1], NULL, 10);
  game = labyrinth_new (seed, lab_generate (seed, (int) g_ascii_strtoll (argv[2], NULL, 10)));
  if (labyrinth_is_choosing (game))
    g_print ("%d\n", labyrinth_rules.bot->careful (memory, game).x);
  for (guint i = 0; i < game->maze->solution->len; i++)
    g_print ("%s\n", keys[game->maze->solution->data[i]]);
  return EXIT_SUCCESS;
}
