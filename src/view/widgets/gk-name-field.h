/* GkNameField: an entry for a username, with a submit button. It validates the name as it is typed.
 *
 * Property: "action-label", the label of the button.
 *
 * Signal: "typed" (const char *text, gboolean is_valid), when the text has changed or been reset.
 */
#pragma once

#include "model/storage/gk-users.h"

#include <gtk/gtk.h>

/* What a name is being asked for, and what to do with it. */
typedef struct
{
  GkUsers *users;
  int user;               /* whose name it will be, or GK_NOBODY */
  gboolean accepts_taken; /* the name of an existing user is accepted */

  /* Called with a valid name. If it fails, the field shows the error. */
  gboolean (*submit) (GkUsers *users, int user, const char *typed, GError **error, gpointer data);
  gpointer data;
} GkNamePurpose;

#define GK_TYPE_NAME_FIELD (gk_name_field_get_type ())
G_DECLARE_FINAL_TYPE (GkNameField, gk_name_field, GK, NAME_FIELD, GtkBox)

/* Sets the field's text, and its purpose, which is copied. */
void gk_name_field_reset (GkNameField *self, const GkNamePurpose *purpose, const char *text);

/* Takes the focus, and adds @character as if it had been typed there. */
void gk_name_field_type (GkNameField *self, gunichar character);
