/* A new version of a file of the store. It is written under another name, so that a half-written
 * one is never taken for whole. While a draft exists, no other thread or process has one in its
 * folder. */
#pragma once

#include <glib.h>

typedef struct GkDraft GkDraft;

/* Makes the folder of @path if need be, and waits for any other draft in it. */
GkDraft *gk_draft_new (const char *path, GError **error);

/* Deletes what has been written, unless it has been put in place. */
void gk_draft_free (GkDraft *self);

/* Where to write it. */
const char *gk_draft_get_path (GkDraft *self);

/* Syncs the draft and gives it its name. What had that name is kept as @aside, if that is given. */
gboolean gk_draft_put_in_place (GkDraft *self, const char *aside, GError **error);

/* A free name under which to keep the damaged file at @path. */
char *gk_name_damaged_file (const char *path);

/* Renames the database at @path and its journal, either of which may be missing. */
gboolean gk_set_database_aside (const char *path, const char *aside, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GkDraft, gk_draft_free)
