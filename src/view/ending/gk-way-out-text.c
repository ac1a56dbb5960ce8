#include "view/ending/gk-way-out-text.h"

#include "core/replay/gk-playback.h"

#include <glib/gi18n.h>

/* Plays @playback to its end. Returns the names of what is used on the way, each once. */
static char *
list_used (GkPlayback *playback, const GkEndingView *view)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  while (!gk_playback_is_over (playback))
    gk_playback_step (playback, events);
  for (guint i = 0; i < events->len; i++)
    {
      const GkEntry *used = view->find_used (&g_array_index (events, GkEvent, i));

      if (used != NULL && !g_ptr_array_find (names, _ (used->name), NULL))
        g_ptr_array_add (names, _ (used->name));
    }
  return names->len > 0 ? g_strjoinv (", ", (char **) names->pdata) : NULL;
}

char *
gk_way_out_describe (const GkReplay *lost, GkReplay *way_out, const GkEndingView *view)
{
  g_return_val_if_fail (lost != NULL && way_out != NULL, NULL);

  g_autoptr (GkPlayback) playback = gk_playback_new (way_out, NULL);
  int steps = lost->last_step - gk_replay_get_first_step (way_out);
  g_autofree char *used = NULL;
  GString *text = g_string_new (NULL);

  if (lost->rules->tick_hz > 0)
    g_string_printf (text, _ ("There was a way out %.1f seconds before the end."),
                     MAX ((double) steps / lost->rules->tick_hz, 0.1));
  else if (playback != NULL && view != NULL)
    g_string_printf (text, _ ("There was a way out on turn %'d."),
                     view->get_turn (gk_playback_get_state (playback)));
  else
    g_string_assign (text, _ ("There was a way out."));

  if (playback != NULL && view != NULL && view->find_used != NULL)
    used = list_used (playback, view);
  if (used != NULL)
    /* Translators: "it" is the way out, and %s a list of items and abilities. */
    g_string_append_printf (g_string_append_c (text, ' '), _ ("It uses: %s."), used);
  return g_string_free (text, FALSE);
}
