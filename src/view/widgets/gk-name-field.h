/* A field for a username, and its button. It says what is wrong with a name as it is typed.
 *
 * Property: "action-label". */
#pragma once

#include "model/storage/gk-users.h"

#include <gtk/gtk.h>

typedef struct
{
  GkUsers *users;
  int user;               /* whose name it will be, or GK_NOBODY */
  gboolean accepts_taken; /* the name of an existing user will do */

  /* Puts a good name to use. The field shows its error. */
  gboolean (*submit) (GkUsers *users, int user, const char *typed, GError **error, gpointer data);
  gpointer data;
} GkNamePurpose;

#define GK_TYPE_NAME_FIELD (gk_name_field_get_type ())
G_DECLARE_FINAL_TYPE (GkNameField, gk_name_field, GK, NAME_FIELD, GtkBox)

void gk_name_field_reset (GkNameField *self, const GkNamePurpose *purpose, const char *text);

/* Takes the focus, and adds @character as if it had been typed there. */
void gk_name_field_type (GkNameField *self, gunichar character);
