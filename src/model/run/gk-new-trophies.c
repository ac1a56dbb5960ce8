#include "model/run/gk-new-trophies.h"

#include "model/storage/gk-database-trophies.h"

struct _GkNewTrophies
{
  GObject parent_instance;

  GkStore *store;
  GkUsers *users;
  GSignalGroup *run_signals;

  GkRun *run;             /* NULL unless it is a ranked one */
  GkCabinet *before;      /* NULL until the store has answered */
  GkTrophyProgress known; /* the run's progress, as far as it has been announced */
};

G_DEFINE_FINAL_TYPE (GkNewTrophies, gk_new_trophies, G_TYPE_OBJECT)

static gboolean
is_new (GkNewTrophies *self, const GkTrophyProgress *gained, int index)
{
  const GkTrophy *trophy = gk_trophy_get (gained->rules, index);
  int before = self->before->progress[index];

  return !gk_trophy_is_earned (trophy, before) &&
         gk_trophy_is_earned (trophy, before | gained->progress[index]);
}

static void
announce (GkNewTrophies *self)
{
  GkTrophyProgress earlier = self->known;

  if (self->before == NULL)
    return;
  self->known = gk_run_get_trophies (self->run);
  for (int i = 0; i < gk_trophy_count (earlier.rules); i++)
    if (self->known.progress[i] != earlier.progress[i] && is_new (self, &self->known, i) &&
        !is_new (self, &earlier, i))
      g_signal_emit_by_name (self, "earned", gk_trophy_get (earlier.rules, i));
}

static void
take_cabinet (gpointer data, gpointer cabinet, const GError *error)
{
  GkNewTrophies *self = data;

  if (self->run == NULL || cabinet == NULL)
    return;
  self->before = g_memdup2 (cabinet, sizeof *self->before);
  announce (self);
  g_signal_emit_by_name (self, "changed");
}

/* What the run has earned by now is not announced again. */
static void
ask_store (GkNewTrophies *self)
{
  g_clear_pointer (&self->before, g_free);
  if (self->run == NULL)
    return;
  self->known = gk_run_get_trophies (self->run);
  gk_store_query (self->store, &gk_query_cabinet,
                  (GkQuery) { gk_users_get_current (self->users)->id, .rules = self->known.rules,
                              .run = gk_run_get_id (self->run) },
                  take_cabinet, self);
}

static void
follow_run (GkNewTrophies *self, GParamSpec *pspec, GkRunManager *runs)
{
  GkRun *run = gk_run_manager_get_run (runs);

  if (run != NULL && gk_run_get_mode (run) != GK_RANKED)
    run = NULL;
  g_set_object (&self->run, run);
  g_signal_group_set_target (self->run_signals, self->run);
  ask_store (self);
}

GkNewTrophies *
gk_new_trophies_new (GkStore *store, GkUsers *users, GkRunManager *runs)
{
  g_return_val_if_fail (GK_IS_STORE (store), NULL);
  g_return_val_if_fail (GK_IS_USERS (users), NULL);
  g_return_val_if_fail (GK_IS_RUN_MANAGER (runs), NULL);

  GkNewTrophies *self = g_object_new (GK_TYPE_NEW_TROPHIES, NULL);

  self->store = g_object_ref (store);
  self->users = g_object_ref (users);
  g_signal_connect_object (runs, "notify::run", G_CALLBACK (follow_run), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (runs, "named", G_CALLBACK (ask_store), self, G_CONNECT_SWAPPED);
  return self;
}

GPtrArray *
gk_new_trophies_list (GkNewTrophies *self)
{
  g_return_val_if_fail (GK_IS_NEW_TROPHIES (self), NULL);

  GPtrArray *trophies = g_ptr_array_new ();

  for (int i = 0; self->before != NULL && i < gk_trophy_count (self->known.rules); i++)
    if (is_new (self, &self->known, i))
      g_ptr_array_add (trophies, (gpointer) gk_trophy_get (self->known.rules, i));
  return trophies;
}

static void
gk_new_trophies_finalize (GObject *object)
{
  GkNewTrophies *self = GK_NEW_TROPHIES (object);

  g_free (self->before);
  g_clear_object (&self->run_signals);
  g_clear_object (&self->run);
  g_clear_object (&self->users);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (gk_new_trophies_parent_class)->finalize (object);
}

static void
gk_new_trophies_class_init (GkNewTrophiesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gk_new_trophies_finalize;
  g_signal_new ("earned", GK_TYPE_NEW_TROPHIES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_POINTER);
  g_signal_new ("changed", GK_TYPE_NEW_TROPHIES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
gk_new_trophies_init (GkNewTrophies *self)
{
  self->run_signals = g_signal_group_new (GK_TYPE_RUN);
  g_signal_group_connect_swapped (self->run_signals, "stepped", G_CALLBACK (announce), self);
}
