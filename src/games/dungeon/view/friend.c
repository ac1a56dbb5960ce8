#include "games/dungeon/view/friend.h"

#include "config.h"
#include "games/dungeon/rules/coop.h"
#include "games/dungeon/rules/turn.h"
#include "games/dungeon/view/health.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

struct _DunFriend
{
  GtkButton parent_instance;

  GkImage *portrait;
  GtkLabel *name;
  GtkLabel *kit;
  DunHealth *health;
  GtkLabel *state;
};

G_DEFINE_FINAL_TYPE (DunFriend, dun_friend, GTK_TYPE_BUTTON)

char *
dun_describe_round (const DunViewpoint *view)
{

  if (view->friend == NULL || view->game->outcome != GK_PLAYING)
    return NULL;
  /* Translators: here and below, %s is the other player's name, which can't be inflected. */
  if (view->hero->body.hp == 0)
    return g_strdup_printf (_ ("You have fallen. If %s reaches the next floor, you return."),
                            view->friend_name);
  if (view->friend_paused && (view->hero->phase != DUN_TO_ACT || view->hero->ready_to_climb))
    return g_strdup_printf (_ ("Waiting for %s, who has paused…"), view->friend_name);
  if (view->hero->phase != DUN_TO_ACT)
    return g_strdup_printf (_ ("Waiting for %s to act…"), view->friend_name);
  if (view->friend->away)
    return NULL;
  if (view->friend->body.hp == 0)
    return g_strdup_printf (_ ("%s has fallen, and returns if you reach the next floor."),
                            view->friend_name);
  if (view->friend->phase != DUN_TO_ACT)
    return g_strdup_printf (_ ("Your turn: %s is waiting for you."), view->friend_name);
  if (view->friend->ready_to_climb)
    return g_strdup_printf (dun_can_climb (view->game, view->hero)
                              ? _ ("%s is waiting on the stairs. {confirm} takes you both up.")
                              : _ ("%s is waiting on the stairs. Get there, or out of this fight."),
                            view->friend_name);
  if (view->hero->ready_to_climb)
    return g_strdup_printf (_ ("You climb together as soon as %s agrees."), view->friend_name);
  if (!dun_share_fight (view->game))
    return NULL;
  return g_strdup (_ ("You are in the same fight: you each act once, and then the monsters do."));
}

static const char *
name_state (const DunViewpoint *view)
{
  if (view->friend->away)
    return _ ("Away");
  if (view->friend_paused)
    return _ ("Has paused");
  if (view->friend->body.hp == 0)
    return _ ("Fallen");
  if (view->friend->n_offers > 0)
    return _ ("Choosing a boon");
  if (view->hero->phase != DUN_TO_ACT && dun_is_active (view->hero))
    return _ ("Their turn");
  if (view->friend->phase != DUN_TO_ACT || view->friend->ready_to_climb)
    return _ ("Waiting for you");
  return dun_is_in_fight (view->game, view->friend) ? _ ("Fighting") : _ ("Exploring");
}

void
dun_friend_show (DunFriend *self, GkRun *run)
{
  g_return_if_fail (DUN_IS_FRIEND (self));
  g_return_if_fail (GK_IS_RUN (run));

  DunViewpoint view = dun_get_viewpoint (run);
  const DunActor *body;

  gtk_widget_set_visible (GTK_WIDGET (self), view.friend != NULL);
  if (view.friend == NULL)
    return;
  body = &view.friend->body;
  if (gk_run_get_friend (run)->character != NULL)
    gk_image_set_sprite (self->portrait, gk_run_get_friend (run)->character->sprite);
  gtk_label_set_label (self->name, view.friend_name);
  gtk_label_set_label (self->kit, _ (dun_kit (view.friend->kit)->entry.name));
  dun_health_show (self->health, body->hp, body->powers.hp, 0);
  gk_label_printf (self->state, "%d/%d · %s", body->hp, body->powers.hp, name_state (&view));
  gk_widget_set_class (GTK_WIDGET (self), "absent", !dun_is_active (view.friend));
  gk_widget_set_class (GTK_WIDGET (self), "paused", view.friend_paused);
  gk_widget_set_class (GTK_WIDGET (self), "awaited",
                       dun_is_active (view.hero) && view.hero->phase != DUN_TO_ACT);
  gk_widget_name_by_labels (GTK_WIDGET (self));
}

static void
dun_friend_class_init (DunFriendClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (DUN_TYPE_HEALTH);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/games/dungeon/view/friend.ui");
  gtk_widget_class_bind_template_child (widget_class, DunFriend, portrait);
  gtk_widget_class_bind_template_child (widget_class, DunFriend, name);
  gtk_widget_class_bind_template_child (widget_class, DunFriend, kit);
  gtk_widget_class_bind_template_child (widget_class, DunFriend, health);
  gtk_widget_class_bind_template_child (widget_class, DunFriend, state);
}

static void
dun_friend_init (DunFriend *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
