#include "app/pages/gk-characters-page.h"

#include "config.h"
#include "model/storage/gk-characters.h"
#include "view/paint/gk-art.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

#define STEP_MS 150

struct _GkCharactersPage
{
  GkPage parent_instance;

  GkImage *previous;
  GkImage *preview;
  GkImage *next;
  GtkLabel *name;
  GtkLabel *description;
  GtkWidget *cast;
  GtkWidget *ok;

  int chosen;
  guint step;
  guint animation_source;
};

G_DEFINE_FINAL_TYPE (GkCharactersPage, gk_characters_page, GK_TYPE_PAGE)

static gboolean
animate (gpointer data)
{
  /* One digit per animation step, giving the pose: cheer, run on the spot, then stand and blink. */
  static const char poses[] = "7777121212121212000006000000";
  GkCharactersPage *self = data;
  int pose = poses[self->step++ % strlen (poses)] - '0';

  gk_image_set_sprite (
    self->preview,
    (GkSprite) { gk_content_get (&gk_characters, self->chosen)->sprite.sheet, pose });
  gk_widget_set_class (GTK_WIDGET (self->preview), "hopping",
                       pose == GK_POSE_RUN || pose == GK_POSE_CHEER);
  return G_SOURCE_CONTINUE;
}

/* The character that is @steps after the chosen one, going round the cast. */
static const GkEntry *
get_neighbour (GkCharactersPage *self, int steps)
{
  return gk_content_get (&gk_characters,
                         (self->chosen + steps + gk_characters.length) % gk_characters.length);
}

static void
choose (GkCharactersPage *self, int index)
{
  self->chosen = (index + gk_characters.length) % gk_characters.length;
  gtk_label_set_label (self->name, _ (gk_content_get (&gk_characters, self->chosen)->name));
  gtk_label_set_label (self->description,
                       _ (gk_content_get (&gk_characters, self->chosen)->description));
  gk_image_set_sprite (self->previous, get_neighbour (self, -1)->sprite);
  gk_image_set_sprite (self->next, get_neighbour (self, 1)->sprite);
  gk_box_check_toggle (self->cast, self->chosen);
  gk_widget_set_spoken_text (self->ok, gtk_label_get_label (self->name));

  self->step = 0;
  animate (self);
}

static void
pick (GtkWidget *widget, const char *action, GVariant *index)
{
  choose (GK_CHARACTERS_PAGE (widget), g_variant_get_int32 (index));
}

static void
turn (GtkWidget *widget, const char *action, GVariant *steps)
{
  GkCharactersPage *self = GK_CHARACTERS_PAGE (widget);

  choose (self, self->chosen + g_variant_get_int32 (steps));
  if (gtk_widget_get_focus_child (self->cast) != NULL)
    gtk_widget_grab_focus (self->ok);
}

static void
confirm (GkCharactersPage *self)
{
  gk_users_set_character (gk_page_get_model (self)->users,
                          gk_content_get (&gk_characters, self->chosen));
  gk_page_go_to (self, "menu");
}

static GtkWidget *
refresh (GkPage *page, const GkRules *game)
{
  GkCharactersPage *self = GK_CHARACTERS_PAGE (page);

  choose (self, gk_content_find (&gk_characters, gk_page_get_user (self)->character->id));
  return self->ok;
}

static void
start_animating (GkCharactersPage *self)
{
  if (adw_get_enable_animations (GTK_WIDGET (self)))
    self->animation_source = g_timeout_add (STEP_MS, animate, self);
}

static void
stop_animating (GkCharactersPage *self)
{
  g_clear_handle_id (&self->animation_source, g_source_remove);
}

static void
gk_characters_page_class_init (GkCharactersPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GK_PAGE_CLASS (klass)->refresh = refresh;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/app/pages/gk-characters-page.ui");
  gtk_widget_class_bind_template_child (widget_class, GkCharactersPage, previous);
  gtk_widget_class_bind_template_child (widget_class, GkCharactersPage, preview);
  gtk_widget_class_bind_template_child (widget_class, GkCharactersPage, next);
  gtk_widget_class_bind_template_child (widget_class, GkCharactersPage, name);
  gtk_widget_class_bind_template_child (widget_class, GkCharactersPage, description);
  gtk_widget_class_bind_template_child (widget_class, GkCharactersPage, cast);
  gtk_widget_class_bind_template_child (widget_class, GkCharactersPage, ok);
  gtk_widget_class_bind_template_callback (widget_class, confirm);
  gtk_widget_class_bind_template_callback (widget_class, start_animating);
  gtk_widget_class_bind_template_callback (widget_class, stop_animating);

  gtk_widget_class_install_action (widget_class, "characters.pick", "i", pick);
  gtk_widget_class_install_action (widget_class, "characters.turn", "i", turn);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, 0, "characters.turn", "i", -1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Right, 0, "characters.turn", "i", 1);
}

static void
gk_characters_page_init (GkCharactersPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < gk_characters.length; i++)
    {
      const GkEntry *character = gk_content_get (&gk_characters, i);

      gk_box_add_toggle (self->cast, gk_image_new (character->sprite), _ (character->name),
                         "characters.pick", i);
    }
}
