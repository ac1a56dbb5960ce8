/* Feeds a fuzz target seeded noise, so that every test run has a little of it. */
#include "core/gk-random.h"
#include "fuzz/target.h"
#include "support.h"

#define MAX_BYTES 24

static void
test_noise_does_no_harm (void)
{
  GkRandom random = gk_random_new (1, 0);

  for (int round = 0; round < sweep_size (600, 30000); round++)
    {
      guint8 data[MAX_BYTES];

      for (int i = 0; i < MAX_BYTES; i++)
        data[i] = gk_random_below (&random, 256);
      g_assert_cmpint (LLVMFuzzerTestOneInput (data, gk_random_below (&random, MAX_BYTES + 1)), ==,
                       0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fuzz/noise-does-no-harm", test_noise_does_no_harm);
  return g_test_run ();
}
