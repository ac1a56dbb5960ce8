/* labyrinth-route SEED LEVEL: prints the careful bot's route, with the key for each 200 ms. */
#include "games/labyrinth/generate/generate.h"

#include <stdlib.h>

int
main (int argc, char **argv)
{
  static const char *const keys[] = { "wait", "Up", "Right", "Down", "Left" };
  g_autoptr (LabMaze) maze = NULL;

  g_return_val_if_fail (argc == 3, EXIT_FAILURE);
  maze =
    lab_generate (g_ascii_strtoull (argv[1], NULL, 10), (int) g_ascii_strtoll (argv[2], NULL, 10));
  for (guint i = 0; i < maze->solution->len; i++)
    g_print ("%s\n", keys[maze->solution->data[i]]);
  return EXIT_SUCCESS;
}
