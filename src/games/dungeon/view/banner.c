#include "games/dungeon/view/banner.h"

#include "config.h"
#include "games/dungeon/view/health.h"
#include "games/dungeon/view/paint/sheets.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

#define TITLE_MS 3500
#define HURRIED_MS 900

struct _DunBanner
{
  GtkBox parent_instance;

  GtkWidget *bar;
  GtkLabel *stage;
  GtkLabel *name;
  GtkLabel *hp;
  DunHealth *health;
  GtkRevealer *revealer;
  GtkWidget *plate;
  GkImage *portrait;
  GtkLabel *kicker;
  GtkLabel *title;
  GtkLabel *motto;

  int shown_floor;
  GkSprite shown_guardian; /* tells its form and its stage */
  guint hide_source;
  gboolean is_hurried;
};

G_DEFINE_FINAL_TYPE (DunBanner, dun_banner, GTK_TYPE_BOX)

static void
hide_title (gpointer data)
{
  DunBanner *self = data;

  self->hide_source = 0;
  gtk_revealer_set_reveal_child (self->revealer, FALSE);
}

/* A title that has faded would still be there for a screen reader. */
static void
follow_fade (GtkRevealer *revealer)
{
  gtk_widget_set_visible (GTK_WIDGET (revealer), gtk_revealer_get_reveal_child (revealer) ||
                                                   gtk_revealer_get_child_revealed (revealer));
}

static void
hide_title_after (DunBanner *self, guint ms)
{
  g_clear_handle_id (&self->hide_source, g_source_remove);
  self->hide_source = g_timeout_add_once (ms, hide_title, self);
}

/* @portrait has no sheet for a zone. A new stage has no @title, to hide less of the fight. */
static void
show_title (DunBanner *self,
            GkSprite portrait,
            const char *kicker,
            const char *title,
            const char *motto)
{
  gk_image_set_sprite (self->portrait, portrait);
  gtk_widget_set_visible (GTK_WIDGET (self->portrait), portrait.sheet != NULL);
  gk_widget_set_class (self->plate, "foe", portrait.sheet != NULL);
  gtk_label_set_label (self->kicker, kicker);
  gk_widget_set_class (self->plate, "brief", title == NULL);
  gk_label_set_or_hide (self->title, title);
  gtk_label_set_label (self->motto, motto);
  gtk_widget_set_visible (GTK_WIDGET (self->revealer), TRUE);
  gtk_revealer_set_reveal_child (self->revealer, TRUE);
  self->is_hurried = FALSE;
  hide_title_after (self, TITLE_MS);
}

static void
introduce_zone (DunBanner *self, int floor)
{
  const GkEntry *zone = &dun_zone_of_floor (floor)->entry;
  int first = dun_get_zone_index (floor) * DUN_FLOORS_PER_ZONE + 1;
  g_autofree char *floors =
    g_strdup_printf (_ ("Floors %d to %d"), first, first + DUN_FLOORS_PER_ZONE - 1);

  show_title (self, (GkSprite) { 0 }, floors, _ (zone->name), _ (zone->description));
}

static void
show_guardian (DunBanner *self, const DunActor *guardian, int loss)
{
  const DunMonsterKind *kind = dun_monster_kind (guardian->kind);
  GkSprite sprite = dun_get_monster_sprite (guardian, FALSE);

  gk_label_printf (self->stage, _ ("Phase %d of %d"), guardian->stage + 1,
                   dun_monster_count_stages (guardian->kind) + 1);
  gtk_label_set_label (self->name, _ (kind->entry.name));
  gk_label_printf (self->hp, "%d / %d", guardian->hp, guardian->powers.hp);
  dun_health_show (self->health, guardian->hp, guardian->powers.hp, loss);
  dun_health_mark_stages (self->health, kind->stages);
  if (sprite.sheet != self->shown_guardian.sheet)
    show_title (self, sprite, kind->first_floor > 0 ? _ ("Guardian") : _ ("He rises again"),
                _ (kind->entry.name), _ (kind->entry.description));
  else if (sprite.frame > self->shown_guardian.frame)
    show_title (self, sprite, gtk_label_get_label (self->stage), NULL,
                _ (kind->stages[guardian->stage - 1].announcement));
  self->shown_guardian = sprite;
}

void
dun_banner_show (DunBanner *self, const DunViewpoint *view, const DunOutlook *outlook)
{
  g_return_if_fail (DUN_IS_BANNER (self));

  const Dungeon *game = view->game;
  const DunActor *guardian = dun_find_guardian (game);
  gboolean is_fighting = guardian != NULL && !guardian->is_dormant;

  if (self->shown_floor == 0 ||
      dun_get_zone_index (self->shown_floor) != dun_get_zone_index (game->floor))
    introduce_zone (self, game->floor);
  self->shown_floor = game->floor;
  if (!is_fighting && gtk_widget_has_css_class (self->plate, "foe"))
    gtk_revealer_set_reveal_child (self->revealer, FALSE);
  gtk_widget_set_visible (self->bar, is_fighting);
  if (is_fighting)
    show_guardian (self, guardian, dun_outlook_get_intent (outlook, game, guardian).loss);
}

void
dun_banner_hurry (DunBanner *self)
{
  g_return_if_fail (DUN_IS_BANNER (self));

  if (self->hide_source != 0 && !self->is_hurried)
    hide_title_after (self, HURRIED_MS);
  self->is_hurried = TRUE;
}

void
dun_banner_skip (DunBanner *self)
{
  g_return_if_fail (DUN_IS_BANNER (self));

  gtk_revealer_set_reveal_child (self->revealer, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->revealer), FALSE);
}

gboolean
dun_banner_shows_guardian (DunBanner *self)
{
  g_return_val_if_fail (DUN_IS_BANNER (self), FALSE);

  return gtk_widget_get_visible (self->bar);
}

static void
dun_banner_dispose (GObject *object)
{
  g_clear_handle_id (&DUN_BANNER (object)->hide_source, g_source_remove);
  G_OBJECT_CLASS (dun_banner_parent_class)->dispose (object);
}

static void
dun_banner_class_init (DunBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dun_banner_dispose;
  g_type_ensure (DUN_TYPE_HEALTH);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/games/dungeon/view/banner.ui");
  gtk_widget_class_bind_template_child (widget_class, DunBanner, bar);
  gtk_widget_class_bind_template_child (widget_class, DunBanner, stage);
  gtk_widget_class_bind_template_child (widget_class, DunBanner, name);
  gtk_widget_class_bind_template_child (widget_class, DunBanner, hp);
  gtk_widget_class_bind_template_child (widget_class, DunBanner, health);
  gtk_widget_class_bind_template_child (widget_class, DunBanner, revealer);
  gtk_widget_class_bind_template_child (widget_class, DunBanner, plate);
  gtk_widget_class_bind_template_child (widget_class, DunBanner, portrait);
  gtk_widget_class_bind_template_child (widget_class, DunBanner, kicker);
  gtk_widget_class_bind_template_child (widget_class, DunBanner, title);
  gtk_widget_class_bind_template_child (widget_class, DunBanner, motto);
}

static void
dun_banner_init (DunBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self->revealer, "notify::child-revealed", G_CALLBACK (follow_fade), NULL);
}
