#include "model/gk-model.h"

#include <errno.h>
#include <sys/random.h>

G_DEFINE_FINAL_TYPE (GkModel, gk_model, G_TYPE_OBJECT)

enum
{
  PROP_SHOWN_RUN = 1,
};

static void
notify_shown_run (GkModel *self)
{
  g_object_notify (G_OBJECT (self), "shown-run");
}

GkModel *
gk_model_new (const char *path, const GkRules *const *games, GkSettings *settings)
{
  g_return_val_if_fail (path != NULL, NULL);
  g_return_val_if_fail (GK_IS_SETTINGS (settings), NULL);

  GkModel *self = g_object_new (GK_TYPE_MODEL, NULL);

  self->settings = g_object_ref (settings);
  self->store = gk_store_new (path, games);
  self->users = gk_users_new (self->store);
  self->runs = gk_run_manager_new (self->store, self->users);
  self->new_trophies = gk_new_trophies_new (self->store, self->users, self->runs);
  g_signal_connect_object (self->runs, "notify::run", G_CALLBACK (notify_shown_run), self,
                           G_CONNECT_SWAPPED);
  return self;
}

GkRun *
gk_model_get_shown_run (GkModel *self)
{
  g_return_val_if_fail (GK_IS_MODEL (self), NULL);

  return self->watched != NULL ? self->watched : gk_run_manager_get_run (self->runs);
}

void
gk_model_set_watched_run (GkModel *self, GkRun *run)
{
  g_return_if_fail (GK_IS_MODEL (self));
  g_return_if_fail (run == NULL || gk_run_get_mode (run) == GK_REPLAY);

  if (g_set_object (&self->watched, run))
    notify_shown_run (self);
}

GkSetup
gk_model_new_setup (GkModel *self, const GkRules *rules)
{
  g_return_val_if_fail (GK_IS_MODEL (self), (GkSetup) { 0 });
  g_return_val_if_fail (rules != NULL, (GkSetup) { 0 });

  GkSetup setup = gk_settings_get_setup (self->settings, rules);

  if (getentropy (&setup.seed, sizeof setup.seed) != 0)
    g_error ("The system has no randomness to give: %s", g_strerror (errno));
  return setup;
}

static void
gk_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, gk_model_get_shown_run (GK_MODEL (object)));
}

static void
gk_model_finalize (GObject *object)
{
  GkModel *self = GK_MODEL (object);

  g_clear_object (&self->watched);
  g_clear_object (&self->new_trophies);
  g_clear_object (&self->runs);
  g_clear_object (&self->users);
  g_clear_object (&self->store);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (gk_model_parent_class)->finalize (object);
}

static void
gk_model_class_init (GkModelClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = gk_model_get_property;
  object_class->finalize = gk_model_finalize;
  g_object_class_install_property (
    object_class, PROP_SHOWN_RUN,
    g_param_spec_object ("shown-run", NULL, NULL, GK_TYPE_RUN, flags));
}

static void
gk_model_init (GkModel *self)
{
}
