#include "model/storage/gk-overview.h"

#include "model/storage/gk-database-changes.h"
#include "model/storage/gk-database-saves.h"
#include "model/storage/gk-database-users.h"

static gpointer
read_overview (GkDatabase *database, const GkQuery *query, GError **error)
{
  GkOverview *self = g_new (GkOverview, 1);

  *self = (GkOverview) { g_ptr_array_new_with_free_func (g_object_unref), GK_GUEST,
                         g_ptr_array_new_with_free_func ((GDestroyNotify) gk_record_unref),
                         gk_wins_new () };
  if (gk_database_list_users (database, self->users, error) &&
      gk_database_get_last_user (database, &self->last_user, error) &&
      gk_database_list_saves (database, self->saves, error) &&
      gk_wins_read (self->wins, database, error))
    gk_database_get_notice (database, &self->notice, error);
  return self;
}

void
gk_overview_free (GkOverview *self)
{
  g_ptr_array_unref (self->users);
  g_ptr_array_unref (self->saves);
  g_ptr_array_unref (self->wins);
  g_free (self->notice);
  g_free (self);
}

const GkQueryKind gk_query_overview = { read_overview, (GDestroyNotify) gk_overview_free };

static void
put_user (GkOverview *self, GkUser *user)
{
  GkUser *before = gk_overview_get_user (self, user->id);

  if (before == user)
    return;
  g_ptr_array_remove (self->users, before);
  g_ptr_array_add (self->users, g_object_ref (user));
}

static void
put_record (GkOverview *self, GkRecord *record)
{
  for (guint i = self->saves->len; i-- > 0;)
    if (g_str_equal (((GkRecord *) self->saves->pdata[i])->run, record->run))
      g_ptr_array_remove_index (self->saves, i);
  if (record->ended_at != 0)
    gk_wins_add_record (self->wins, record);
  else if (record->snapshot != NULL)
    g_ptr_array_add (self->saves, g_atomic_rc_box_acquire (record));
}

static void
purge_users (GkOverview *self)
{
  for (guint i = self->users->len; i-- > 0;)
    if (GK_USER (self->users->pdata[i])->deleted_at != 0)
      g_ptr_array_remove_index (self->users, i);
}

void
gk_overview_apply (GkOverview *self, const GkChange *change)
{
  if (change->user != NULL)
    put_user (self, change->user);
  if (change->user != NULL && change->kind == GK_CHANGE_SWITCH_USER)
    self->last_user = change->user->id;
  else if (change->kind == GK_CHANGE_RECORD)
    put_record (self, change->record);
  else if (change->kind == GK_CHANGE_PURGE_USERS)
    purge_users (self);
  else if (change->kind == GK_CHANGE_DISMISS_NOTICE)
    g_clear_pointer (&self->notice, g_free);
}

GkUser *
gk_overview_get_user (const GkOverview *self, int id)
{
  for (guint i = 0; i < self->users->len; i++)
    if (GK_USER (self->users->pdata[i])->id == id)
      return self->users->pdata[i];
  return NULL;
}

GkUser *
gk_overview_find_user (const GkOverview *self, const char *key)
{
  GkUser *found = NULL;

  /* The guest's name depends on the language, so another user may have it too. */
  for (guint i = 0; i < self->users->len && (found == NULL || found->id == GK_GUEST); i++)
    {
      GkUser *user = self->users->pdata[i];

      if (user->deleted_at == 0 && g_str_equal (user->key, key))
        found = user;
    }
  return found;
}

GkRecord *
gk_overview_find_save (const GkOverview *self, int user, const char *game, int day)
{
  for (guint i = self->saves->len; i-- > 0;)
    {
      GkRecord *save = self->saves->pdata[i];

      if (save->user == user && save->day == day && g_strcmp0 (save->game, game) == 0)
        return save;
    }
  return NULL;
}
