#include "view/ending/gk-ending-view.h"

#include <math.h>

const GkEvent *
gk_moment_find_event (const GkMoment *moment, GkMomentRank (*rank_event) (const GkEvent *event))
{
  g_return_val_if_fail (moment != NULL && rank_event != NULL, NULL);

  const GkEvent *best = NULL;

  for (guint i = 0; i < moment->events->len; i++)
    {
      const GkEvent *event = &g_array_index (moment->events, GkEvent, i);

      if (rank_event (event) > (best != NULL ? rank_event (best) : GK_MOMENT_PLAIN))
        best = event;
    }
  return best;
}

cairo_rectangle_int_t
gk_shot_get_view (const GkShot *shot, GkPoint focus, int unit)
{
  g_return_val_if_fail (shot != NULL, (cairo_rectangle_int_t) { 0 });

  return (cairo_rectangle_int_t) { (int) lround (focus.x * unit) - shot->width / 2,
                                   (int) lround (focus.y * unit) - shot->height / 2, shot->width,
                                   shot->height };
}

static void
clear_belonging (gpointer belonging)
{
  g_free (((GkBelonging *) belonging)->name);
}

GArray *
gk_belonging_list_new (void)
{
  GArray *belongings = g_array_new (FALSE, FALSE, sizeof (GkBelonging));

  g_array_set_clear_func (belongings, clear_belonging);
  return belongings;
}

void
gk_belonging_list_add (GArray *belongings, GkSprite sprite, char *name, int count)
{
  g_return_if_fail (belongings != NULL && name != NULL);

  g_array_append_vals (belongings, &(GkBelonging) { sprite, name, count }, 1);
}
