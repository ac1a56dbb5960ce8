#include "app/pages/gk-page.h"

typedef struct
{
  GkModel *model;
  GkNetSession *session;
} GkPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (GkPage, gk_page, GTK_TYPE_BOX)

GkPage *
gk_page_new (GType type, GkModel *model, GkNetSession *session)
{
  g_return_val_if_fail (g_type_is_a (type, GK_TYPE_PAGE), NULL);
  g_return_val_if_fail (GK_IS_MODEL (model), NULL);
  g_return_val_if_fail (GK_IS_NET_SESSION (session), NULL);

  GkPage *self = g_object_new (type, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GkPagePrivate *priv = gk_page_get_instance_private (self);

  priv->model = g_object_ref (model);
  priv->session = g_object_ref (session);
  return self;
}

GkModel *
gk_page_get_model (gpointer self)
{
  GkPagePrivate *priv = gk_page_get_instance_private (self);

  g_return_val_if_fail (GK_IS_PAGE (self), NULL);

  return priv->model;
}

GkNetSession *
gk_page_get_session (gpointer self)
{
  GkPagePrivate *priv = gk_page_get_instance_private (self);

  g_return_val_if_fail (GK_IS_PAGE (self), NULL);

  return priv->session;
}

GkUser *
gk_page_get_user (gpointer self)
{
  g_return_val_if_fail (GK_IS_PAGE (self), NULL);

  return gk_users_get_current (gk_page_get_model (self)->users);
}

GkRun *
gk_page_get_run (gpointer self)
{
  g_return_val_if_fail (GK_IS_PAGE (self), NULL);

  return gk_run_manager_get_run (gk_page_get_model (self)->runs);
}

void
gk_page_query (gpointer self, const GkQueryKind *kind, GkQuery query, GkAnswerFunc answered)
{
  g_return_if_fail (GK_IS_PAGE (self));
  g_return_if_fail (kind != NULL && answered != NULL);

  query.user = gk_page_get_user (self)->id;
  gk_store_query (gk_page_get_model (self)->store, kind, query, answered, self);
}

GtkWidget *
gk_page_refresh (GkPage *self, const GkRules *game)
{
  g_return_val_if_fail (GK_IS_PAGE (self), NULL);
  g_return_val_if_fail (game != NULL, NULL);

  return GK_PAGE_GET_CLASS (self)->refresh (self, game);
}

void
gk_page_go_to (gpointer self, const char *name)
{
  g_return_if_fail (GK_IS_PAGE (self));
  g_return_if_fail (name != NULL);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.show", "s", name);
}

static void
gk_page_finalize (GObject *object)
{
  GkPagePrivate *priv = gk_page_get_instance_private (GK_PAGE (object));

  g_clear_object (&priv->session);
  g_clear_object (&priv->model);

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
