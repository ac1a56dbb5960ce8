#include "model/gk-model.h"

#include <errno.h>
#include <sys/random.h>

G_DEFINE_FINAL_TYPE (GkModel, gk_model, G_TYPE_OBJECT)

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
  return self;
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
gk_model_finalize (GObject *object)
{
  GkModel *self = GK_MODEL (object);

  g_clear_object (&self->runs);
  g_clear_object (&self->users);
  g_clear_object (&self->store);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (gk_model_parent_class)->finalize (object);
}

static void
gk_model_class_init (GkModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gk_model_finalize;
}

static void
gk_model_init (GkModel *self)
{
}
