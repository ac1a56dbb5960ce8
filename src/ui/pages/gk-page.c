#include "ui/pages/gk-page.h"

typedef struct
{
  GkKeeper *keeper;
} GkPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (GkPage, gk_page, GTK_TYPE_BOX)

GkPage *
gk_page_new (GType type, GkKeeper *keeper)
{
  GkPage *self = g_object_new (type, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GkPagePrivate *priv = gk_page_get_instance_private (self);

  priv->keeper = g_object_ref (keeper);
  return self;
}

GkKeeper *
gk_page_get_keeper (gpointer self)
{
  GkPagePrivate *priv = gk_page_get_instance_private (GK_PAGE (self));

  return priv->keeper;
}

void
gk_page_query (gpointer self, const GkQueryKind *kind, GkQuery query, GkAnswerFunc answered)
{
  GkKeeper *keeper = gk_page_get_keeper (self);

  query.user = gk_keeper_get_user (keeper)->id;
  gk_store_query (gk_keeper_get_store (keeper), kind, query, answered, self);
}

void
gk_page_enter (GkPage *self, const GkRules *topic)
{
  gtk_widget_grab_focus (GK_PAGE_GET_CLASS (self)->refresh (self, topic));
}

void
gk_page_show_topic (GkPage *self, const GkRules *topic)
{
  GK_PAGE_GET_CLASS (self)->refresh (self, topic);
}

void
gk_page_go_to (gpointer self, const char *name)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.show", "s", name);
}

static void
gk_page_finalize (GObject *object)
{
  GkPagePrivate *priv = gk_page_get_instance_private (GK_PAGE (object));

  g_clear_object (&priv->keeper);

  G_OBJECT_CLASS (gk_page_parent_class)->finalize (object);
}

static void
gk_page_class_init (GkPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gk_page_finalize;
}

static void
gk_page_init (GkPage *self)
{
}
