#include "view/widgets/gk-name-field.h"

#include "config.h"
#include "core/gk-error.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkNameField
{
  GtkBox parent_instance;

  GtkEditable *entry;
  GtkButton *button;
  GtkLabel *message;

  GkNamePurpose purpose;
};

G_DEFINE_FINAL_TYPE (GkNameField, gk_name_field, GTK_TYPE_BOX)

enum
{
  PROP_ACTION_LABEL = 1,
};

static void
show_message (GkNameField *self, const char *message, gboolean is_error)
{
  gtk_label_set_label (self->message, message);
  gk_widget_set_spoken_text (self->entry, is_error ? message : "");
  gk_widget_set_class (GTK_WIDGET (self->message), "error", is_error);
  gk_widget_set_class (GTK_WIDGET (self->entry), "error", is_error);
}

/* Validates the name and shows the result. Every name is too short while it is being typed, so that
 * counts as an error only once it is @submitted. */
static gboolean
validate (GkNameField *self, gboolean submitted)
{
  const GkNamePurpose *purpose = &self->purpose;
  const char *typed = gtk_editable_get_text (self->entry);
  g_autoptr (GError) error = NULL;

  if (typed[0] == '\0' && !submitted)
    {
      show_message (self, _ ("Choose a name of 2 to 20 characters."), FALSE);
      return FALSE;
    }

  if (purpose->accepts_taken && gk_users_find (purpose->users, typed) != GK_NOBODY)
    show_message (self, _ ("Welcome back! The score goes to that user."), FALSE);
  else if (gk_users_check_name (purpose->users, typed, purpose->user, &error))
    show_message (self, _ ("That name will do."), FALSE);
  else
    show_message (self, error->message, submitted || error->code != GK_ERROR_NAME_TOO_SHORT);
  return error == NULL;
}

static void
changed (GkNameField *self)
{
  gboolean is_valid = validate (self, FALSE);

  gtk_widget_set_sensitive (GTK_WIDGET (self->button), is_valid);
  g_signal_emit_by_name (self, "typed", gtk_editable_get_text (self->entry), is_valid);
}

static void
submit (GkNameField *self)
{
  /* Success may close the window that the field is in. */
  g_autoptr (GkNameField) field = g_object_ref (self);
  g_autofree char *typed = g_strdup (gtk_editable_get_text (field->entry));
  const GkNamePurpose *purpose = &field->purpose;
  g_autoptr (GError) error = NULL;

  if (validate (field, TRUE) &&
      !purpose->submit (purpose->users, purpose->user, typed, &error, purpose->data))
    show_message (field, error->message, TRUE);
}

void
gk_name_field_reset (GkNameField *self, const GkNamePurpose *purpose, const char *text)
{
  g_return_if_fail (GK_IS_NAME_FIELD (self));
  g_return_if_fail (purpose != NULL && purpose->submit != NULL);
  g_return_if_fail (text != NULL);

  self->purpose = *purpose;
  gtk_editable_set_text (self->entry, text);
  changed (self);
}

void
gk_name_field_type (GkNameField *self, gunichar character)
{
  g_return_if_fail (GK_IS_NAME_FIELD (self));

  g_autoptr (GString) text = g_string_new (gtk_editable_get_text (self->entry));

  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  gtk_editable_set_text (self->entry, g_string_append_unichar (text, character)->str);
  gtk_editable_set_position (self->entry, -1);
}

static void
gk_name_field_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gtk_button_set_label (GK_NAME_FIELD (object)->button, g_value_get_string (value));
}

static gboolean
gk_name_field_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (GK_NAME_FIELD (widget)->entry));
}

static void
gk_name_field_class_init (GkNameFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = gk_name_field_set_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_ACTION_LABEL,
                                   g_param_spec_string ("action-label", NULL, NULL, NULL,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_signal_new ("typed", GK_TYPE_NAME_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_STRING, G_TYPE_BOOLEAN);

  widget_class->grab_focus = gk_name_field_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/view/widgets/gk-name-field.ui");
  gtk_widget_class_bind_template_child (widget_class, GkNameField, entry);
  gtk_widget_class_bind_template_child (widget_class, GkNameField, button);
  gtk_widget_class_bind_template_child (widget_class, GkNameField, message);
  gtk_widget_class_bind_template_callback (widget_class, changed);
  gtk_widget_class_bind_template_callback (widget_class, submit);
}

static void
gk_name_field_init (GkNameField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
