#include "app/pages/gk-host-page.h"

#include "app/widgets/gk-camp.h"
#include "config.h"
#include "games/gk-views.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _GkHostPage
{
  GkPage parent_instance;

  GkCamp *camp;
  GtkWidget *invitation;
  GtkLabel *address;
  GtkLabel *port;
  GtkLabel *code;
  GtkButton *copy;
  GtkLabel *router_status;
  GtkSpinner *router_spinner;
  GtkWidget *open_port;
  GtkWidget *retry;
  GtkEditable *new_port;
  GtkWidget *saved;
  GtkLabel *saved_label;
  GtkLabel *status;

  const GkRules *rules;
};

G_DEFINE_FINAL_TYPE (GkHostPage, gk_host_page, GK_TYPE_PAGE)

static void
show_problem (GkHostPage *self, const char *problem)
{
  gtk_label_set_label (self->status, problem != NULL ? problem : _ ("Waiting for a friend…"));
  gk_widget_set_class (GTK_WIDGET (self->status), "error", problem != NULL);
  gk_widget_set_spoken_text (self->new_port, gtk_label_get_label (self->status));
}

/* Copies the invitation in a format that the friend can paste into the address field. */
static void
copy (GkHostPage *self)
{
  const GkInvitation *invitation = gk_net_session_get_invitation (gk_page_get_session (self));
  const char *addresses = gtk_label_get_label (self->address);
  g_autofree char *text = g_strdup_printf ("%.*s:%d %s", (int) strcspn (addresses, "\n"), addresses,
                                           invitation->port, gtk_label_get_label (self->code));

  gk_button_copy_text (self->copy, text);
}

static void
retry (GkHostPage *self)
{
  g_autoptr (GError) error = NULL;
  GkInvitation invitation;

  if (gk_invitation_set_port (&invitation, gtk_editable_get_text (self->new_port), &error))
    gtk_widget_activate_action (GTK_WIDGET (self), "coop.host-on", "(si)", self->rules->id,
                                invitation.port);
  else
    show_problem (self, error->message);
}

static void
play_alone (GkHostPage *self)
{
  gk_net_session_play_alone (gk_page_get_session (self));
}

static const char *
describe_router (const GkRouter *router)
{
  static const char *const texts[] = {
    [GK_ROUTER_UNASKED] = N_ ("Is your friend on another network? Your router has to let them in."),
    [GK_ROUTER_ASKING] = N_ ("Asking the router…"),
    [GK_ROUTER_OPEN] =
      N_ ("The port is open until you stop hosting, and the address above is your public one."),
  };

  return gk_router_get_state (router) == GK_ROUTER_FAILED ? gk_router_get_problem (router)
                                                          : _ (texts[gk_router_get_state (router)]);
}

static void
show_router (GkHostPage *self)
{
  const GkRouter *router = gk_net_session_get_router (gk_page_get_session (self));
  GkRouterState state = gk_router_get_state (router);
  g_autofree char *addresses = gk_net_session_list_addresses (gk_page_get_session (self));

  gtk_label_set_label (self->address, addresses);
  gtk_label_set_label (self->router_status, describe_router (router));
  gk_widget_set_class (GTK_WIDGET (self->router_status), "error", state == GK_ROUTER_FAILED);
  gk_widget_set_spoken_text (self->open_port, describe_router (router));
  gtk_widget_set_visible (GTK_WIDGET (self->router_spinner), state == GK_ROUTER_ASKING);
  gtk_widget_set_visible (self->open_port, state == GK_ROUTER_UNASKED || state == GK_ROUTER_FAILED);
  gtk_button_set_label (self->copy, _ ("Copy the Invitation"));
  gk_widget_describe_by_labels (GTK_WIDGET (self->copy), self->invitation);
}

static void
follow_router (GkHostPage *self)
{
  show_router (self);
  gk_widget_announce (GTK_WIDGET (self->copy), gtk_label_get_label (self->router_status));
}

static void
open_port (GkHostPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->copy));
  gk_net_session_open_port (gk_page_get_session (self));
}

static GtkWidget *
refresh (GkPage *page, const GkRules *game)
{
  GkHostPage *self = GK_HOST_PAGE (page);
  GkNetSession *session = gk_page_get_session (self);
  const GkInvitation *invitation = gk_net_session_get_invitation (session);
  gboolean listening = gk_net_session_get_state (session) == GK_NET_SESSION_LISTENING;
  int saved_level = gk_run_manager_get_saved_level (gk_page_get_model (self)->runs, game->coop);
  g_autofree char *level = gk_view_for (game)->name_level (saved_level);
  g_autofree char *code = gk_invitation_format_code (invitation);

  self->rules = game->coop;
  gk_camp_show (self->camp, gk_page_get_user (self)->character);
  gk_label_printf (self->port, "%d", invitation->port);
  gtk_label_set_label (self->code, code);
  show_router (self);
  gtk_editable_set_text (self->new_port, gtk_label_get_label (self->port));
  /* Translators: %s is such as "Floor 3". */
  gk_label_printf (self->saved_label, _ ("%s: your saved run goes on when your friend joins."),
                   level);
  gtk_widget_set_visible (self->invitation, listening);
  gtk_widget_set_visible (self->retry, !listening);
  gtk_widget_set_visible (self->saved, listening && saved_level > 0);
  show_problem (self, gk_net_session_get_problem (session));
  return listening ? GTK_WIDGET (self->copy) : GTK_WIDGET (self->new_port);
}

static void
gk_host_page_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gk_host_page_parent_class)->root (widget);

  g_signal_connect_object (gk_page_get_session (widget), "router-changed",
                           G_CALLBACK (follow_router), widget, G_CONNECT_SWAPPED);
}

static void
gk_host_page_class_init (GkHostPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->root = gk_host_page_root;
  GK_PAGE_CLASS (klass)->refresh = refresh;
  g_type_ensure (GK_TYPE_CAMP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/pages/gk-host-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GkHostPage, camp);
  gtk_widget_class_bind_template_child (widget_class, GkHostPage, invitation);
  gtk_widget_class_bind_template_child (widget_class, GkHostPage, address);
  gtk_widget_class_bind_template_child (widget_class, GkHostPage, port);
  gtk_widget_class_bind_template_child (widget_class, GkHostPage, code);
  gtk_widget_class_bind_template_child (widget_class, GkHostPage, copy);
  gtk_widget_class_bind_template_child (widget_class, GkHostPage, router_status);
  gtk_widget_class_bind_template_child (widget_class, GkHostPage, router_spinner);
  gtk_widget_class_bind_template_child (widget_class, GkHostPage, open_port);
  gtk_widget_class_bind_template_child (widget_class, GkHostPage, retry);
  gtk_widget_class_bind_template_child (widget_class, GkHostPage, new_port);
  gtk_widget_class_bind_template_child (widget_class, GkHostPage, saved);
  gtk_widget_class_bind_template_child (widget_class, GkHostPage, saved_label);
  gtk_widget_class_bind_template_child (widget_class, GkHostPage, status);
  gtk_widget_class_bind_template_callback (widget_class, copy);
  gtk_widget_class_bind_template_callback (widget_class, open_port);
  gtk_widget_class_bind_template_callback (widget_class, retry);
  gtk_widget_class_bind_template_callback (widget_class, play_alone);
}

static void
gk_host_page_init (GkHostPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
