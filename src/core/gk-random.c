#include "core/gk-random.h"

GkRandom
gk_random_new (guint64 seed, guint64 stream)
{
  GkRandom mixer = { seed };

  mixer.state = gk_random_next (&mixer) ^ stream;
  return (GkRandom) { gk_random_next (&mixer) };
}

guint64
gk_random_next (GkRandom *random)
{
  guint64 bits = random->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

int
gk_random_below (GkRandom *random, int count)
{
  g_return_val_if_fail (count > 0, 0);

  return (int) (gk_random_next (random) % (guint64) count);
}

int
gk_random_between (GkRandom *random, int low, int high)
{
  return low + gk_random_below (random, high - low + 1);
}

gboolean
gk_random_chance (GkRandom *random, int percent)
{
  return gk_random_below (random, 100) < percent;
}

GkPick
gk_pick_new (GkRandom *random)
{
  return (GkPick) { .random = random, .best = -1, .merit = G_MININT };
}

void
gk_pick_offer (GkPick *pick, int candidate, int merit)
{
  if (merit < pick->merit)
    return;

  pick->n_tied = merit > pick->merit ? 1 : pick->n_tied + 1;
  pick->merit = merit;
  if (gk_random_below (pick->random, pick->n_tied) == 0)
    pick->best = candidate;
}
