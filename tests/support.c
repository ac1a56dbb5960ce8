#define _GNU_SOURCE /* for nftw() */

#include "support.h"

#include <ftw.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* Hours of play. */
#define MAX_STEPS 1000000
#define MAX_OPEN_FOLDERS 8

GkState *
create_state (const GkRules *rules, guint64 seed, int level)
{
  return rules->create (SETUP (rules, seed, level));
}

GkState *
create_state_with (const GkRules *rules, guint64 seed, int level, GkOptionRole role, const char *id)
{
  GkSetup setup = gk_setup_new (rules, seed, level);

  g_assert_true (gk_setup_choose (&setup, role, id));
  return rules->create (&setup);
}

int
sweep_size (int quick, int full)
{
  return g_getenv ("GEMKEEP_TEST_LONG") != NULL ? full : quick;
}

static int
remove_entry (const char *path, const struct stat *status, int kind, struct FTW *place)
{
  g_remove (path);
  return 0;
}

void
remove_folder (const char *folder)
{
  nftw (folder, remove_entry, MAX_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

/* G_TEST_OPTION_ISOLATE_DIRS would do, but in GLib 2.74 it leaks. */
const char *
get_test_path (const char *name)
{
  char *folder = g_strdup_printf ("%s/gemkeep-test-%d-%x", g_get_tmp_dir (), getpid (),
                                  g_str_hash (g_test_get_path ()));
  char *path = g_build_filename (folder, name, NULL);

  g_mkdir_with_parents (folder, 0700);
  g_test_queue_free (folder);
  g_test_queue_destroy ((GDestroyNotify) remove_folder, folder);
  g_test_queue_free (path);
  return path;
}

void
note_ms (GArray *times, gint64 since_us)
{
  double ms = (double) (g_get_monotonic_time () - since_us) / 1000;

  g_array_append_val (times, ms);
}

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  double difference = *(const double *) a - *(const double *) b;

  return (difference > 0) - (difference < 0);
}

double
percentile (GArray *values, int percent)
{
  g_array_sort (values, compare_doubles);
  return g_array_index (values, double, (values->len - 1) * percent / 100);
}

GkStatus
play_through (const GkRules *rules, GkState *state, GkBotFunc bot, int last_level)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  gpointer memory = rules->bot->create ();
  GkStatus status = rules->status (state);

  for (int steps = 0; status.outcome == GK_PLAYING && status.level <= last_level; steps++)
    {
      GkInput input = bot (memory, state);

      g_assert_cmpint (steps, <, MAX_STEPS);
      rules->step (state, &input, g_array_set_size (events, 0));
      status = rules->status (state);
    }
  rules->bot->free (memory);
  return status;
}

void
play_steps (const GkRules *rules, GkState *state, GkBotFunc bot, int n_steps)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (GkEvent));
  gpointer memory = rules->bot->create ();

  for (int step = 0; step < n_steps && rules->status (state).outcome == GK_PLAYING; step++)
    {
      GkInput input = bot (memory, state);

      rules->step (state, &input, g_array_set_size (events, 0));
    }
  rules->bot->free (memory);
}

GPtrArray *
list_json_values (JsonNode *root)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();
  GPtrArray *values = g_ptr_array_new ();

  g_ptr_array_add (nodes, root);
  for (guint i = 0; i < nodes->len; i++)
    {
      JsonNode *node = nodes->pdata[i];
      g_autoptr (GList) children = NULL;

      if (JSON_NODE_HOLDS_OBJECT (node))
        children = json_object_get_values (json_node_get_object (node));
      else if (JSON_NODE_HOLDS_ARRAY (node))
        children = json_array_get_elements (json_node_get_array (node));
      else
        g_ptr_array_add (values, node);
      for (GList *link = children; link != NULL; link = link->next)
        g_ptr_array_add (nodes, link->data);
    }
  return values;
}
