/* One user: an id, a name and a character. */
#pragma once

#include "core/gk-content.h"

#include <glib-object.h>

/* Every store has this user, who can't be renamed or deleted and is not in the top 10. */
#define GK_GUEST 0
#define GK_NOBODY (-1)

#define GK_TYPE_USER (gk_user_get_type ())
G_DECLARE_FINAL_TYPE (GkUser, gk_user, GK, USER, GObject)

/* An immutable snapshot of a user, so threads can share it. It is a GObject so that a GListModel
 * can hold it. */
struct _GkUser
{
  GObject parent_instance;

  int id; /* random, so it can be chosen without the disk and never has to change */
  char *name;
  char *key;      /* the name as it is compared */
  char *sort_key; /* for strcmp() to sort names as the locale does */
  const GkEntry *character;
  gint64 deleted_at; /* Unix time in milliseconds, or 0 */
};

GkUser *gk_user_new (int id, const char *name, const GkEntry *character, gint64 deleted_at);
