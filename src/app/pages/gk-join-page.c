#include "app/pages/gk-join-page.h"

#include "app/widgets/gk-camp.h"
#include "config.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkJoinPage
{
  GkPage parent_instance;

  GkCamp *camp;
  GtkEditable *address;
  GtkEditable *port;
  GtkEditable *code;
  GtkLabel *status;
  GtkWidget *join;

  const GkRules *rules;
};

G_DEFINE_FINAL_TYPE (GkJoinPage, gk_join_page, GK_TYPE_PAGE)

static void
show_status (GkJoinPage *self, GtkWidget *focus, const char *text, gboolean is_problem)
{
  gtk_label_set_label (self->status, text);
  gk_widget_set_class (GTK_WIDGET (self->status), "error", is_problem);
  gk_widget_set_spoken_text (focus, text);
}

/* Returns the field that is wrong, or NULL. */
static GtkEditable *
read_form (GkJoinPage *self, GkInvitation *invitation, GError **error)
{
  if (!gk_invitation_set_port (invitation, gtk_editable_get_text (self->port), error))
    return self->port;
  if (!gk_invitation_set_address (invitation, gtk_editable_get_text (self->address), error))
    return self->address;
  return gk_invitation_set_code (invitation, gtk_editable_get_text (self->code), error)
           ? NULL
           : self->code;
}

static void
join (GkJoinPage *self)
{
  g_autoptr (GError) error = NULL;
  GkInvitation invitation;
  GtkEditable *wrong = read_form (self, &invitation, &error);

  if (wrong == NULL)
    {
      gk_net_session_join (gk_page_get_session (self), self->rules, &invitation);
      return;
    }
  show_status (self, GTK_WIDGET (wrong), error->message, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (wrong));
}

static void
advance (GkJoinPage *self)
{
  if (gtk_editable_get_text (self->code)[0] == '\0')
    gtk_widget_grab_focus (GTK_WIDGET (self->code));
  else
    join (self);
}

/* If a whole invitation was pasted into the address field, splits it into the three fields. */
static void
split_invitation (GkJoinPage *self)
{
  g_auto (GStrv) parts = g_regex_split_simple ("^\\s*(\\S+):(\\d+)\\s+(\\w{4}-\\w{4}-\\w{4})\\s*$",
                                               gtk_editable_get_text (self->address), 0, 0);

  if (g_strv_length (parts) < 4)
    return;
  gtk_editable_set_text (self->port, parts[2]);
  gtk_editable_set_text (self->code, parts[3]);
  gtk_editable_set_text (self->address, parts[1]);
}

static GtkWidget *
refresh (GkPage *page, const GkRules *game)
{
  GkJoinPage *self = GK_JOIN_PAGE (page);
  GkNetSession *session = gk_page_get_session (self);
  const GkInvitation *last = gk_net_session_get_invitation (session);
  const char *problem = gk_net_session_get_problem (session);
  gboolean known = last->host[0] != '\0';
  g_autofree char *port = g_strdup_printf ("%d", known ? last->port : GK_DEFAULT_PORT);
  g_autofree char *code = gk_invitation_format_code (last);
  GtkWidget *focus = known ? self->join : GTK_WIDGET (self->address);

  self->rules = game->coop;
  gk_camp_show (self->camp, gk_page_get_user (self)->character);
  gtk_editable_set_text (self->address, last->host);
  gtk_editable_set_text (self->port, port);
  gtk_editable_set_text (self->code, known ? code : "");
  if (gk_net_session_get_state (session) == GK_NET_SESSION_CONNECTING)
    show_status (self, focus, _ ("Calling the host…"), FALSE);
  else
    show_status (self, focus,
                 problem != NULL ? problem
                                 : _ ("Your friend chooses Host Game. Paste their invitation as "
                                      "the address, or type its three parts."),
                 problem != NULL);
  return focus;
}

static void
gk_join_page_class_init (GkJoinPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GK_PAGE_CLASS (klass)->refresh = refresh;
  g_type_ensure (GK_TYPE_CAMP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/pages/gk-join-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GkJoinPage, camp);
  gtk_widget_class_bind_template_child (widget_class, GkJoinPage, address);
  gtk_widget_class_bind_template_child (widget_class, GkJoinPage, port);
  gtk_widget_class_bind_template_child (widget_class, GkJoinPage, code);
  gtk_widget_class_bind_template_child (widget_class, GkJoinPage, status);
  gtk_widget_class_bind_template_child (widget_class, GkJoinPage, join);
  gtk_widget_class_bind_template_callback (widget_class, join);
  gtk_widget_class_bind_template_callback (widget_class, advance);
  gtk_widget_class_bind_template_callback (widget_class, split_invitation);
}

static void
gk_join_page_init (GkJoinPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
