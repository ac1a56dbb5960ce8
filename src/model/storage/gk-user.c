#include "model/storage/gk-user.h"

#include "model/storage/gk-name.h"

G_DEFINE_FINAL_TYPE (GkUser, gk_user, G_TYPE_OBJECT)

GkUser *
gk_user_new (int id, const char *name, const GkEntry *character, gint64 deleted_at)
{
  g_return_val_if_fail (name != NULL, NULL);

  GkUser *self = g_object_new (GK_TYPE_USER, NULL);

  self->id = id;
  self->name = g_strdup (name);
  self->key = gk_name_to_key (name);
  self->sort_key = g_utf8_collate_key (name, -1);
  self->character = character;
  self->deleted_at = deleted_at;
  return self;
}

static void
gk_user_finalize (GObject *object)
{
  g_free (GK_USER (object)->name);
  g_free (GK_USER (object)->key);
  g_free (GK_USER (object)->sort_key);

  G_OBJECT_CLASS (gk_user_parent_class)->finalize (object);
}

static void
gk_user_class_init (GkUserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gk_user_finalize;
}

static void
gk_user_init (GkUser *self)
{
}
