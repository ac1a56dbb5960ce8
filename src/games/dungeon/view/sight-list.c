#include "games/dungeon/view/sight-list.h"

#include "games/dungeon/rules/sight.h"
#include "games/dungeon/view/floor-text.h"
#include "games/dungeon/view/health.h"
#include "games/dungeon/view/paint/sheets.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

#define MAX_ROWS 8

typedef struct
{
  GtkWidget *button; /* NULL until the row is first needed */
  GtkWidget *portrait, *letter, *name, *health, *hp, *badge, *icon, *damage;
} Row;

struct _DunSightList
{
  GtkWidget parent_instance;

  Row rows[MAX_ROWS];
};

G_DEFINE_FINAL_TYPE (DunSightList, dun_sight_list, GTK_TYPE_WIDGET)

static void
entered (GtkEventController *controller)
{
  gk_button_send_target (gtk_event_controller_get_widget (controller), "dungeon.highlight");
}

static void
left (GtkEventController *controller)
{
  gtk_widget_activate_action (gtk_event_controller_get_widget (controller), "dungeon.highlight",
                              "i", GK_NO_CELL);
}

/* The rows take no focus: the keyboard and the gamepad have the cursor and the list of what is in
 * view, which leave nothing out. */
static void
build_row (DunSightList *self, Row *row)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, NULL);
  GtkWidget *overlay = gk_box_add (box, gtk_overlay_new (), NULL);
  GtkWidget *column =
    gk_box_add (box,
                g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                              TRUE, "valign", GTK_ALIGN_CENTER, NULL),
                NULL);
  GtkWidget *vitals;

  row->portrait = gk_image_new ((GkSprite) { 0 });
  row->letter =
    g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_END, NULL);
  gtk_widget_add_css_class (row->letter, "letter");
  gtk_overlay_set_child (GTK_OVERLAY (overlay), row->portrait);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), row->letter);
  row->name = gk_box_add_paragraph (column, NULL, "title");
  vitals = gk_box_add (column, g_object_new (GTK_TYPE_BOX, NULL), "vitals");
  row->health = gk_box_add (
    vitals, g_object_new (DUN_TYPE_HEALTH, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL),
    "foe");
  row->hp = gk_box_add_label (vitals, NULL, "figures");
  row->badge =
    gk_box_add (box, g_object_new (GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, NULL), "intent");
  row->icon = gk_box_add (row->badge, gk_image_new ((GkSprite) { 0 }), NULL);
  row->damage = gk_box_add_label (row->badge, NULL, NULL);
  row->button = g_object_new (GTK_TYPE_BUTTON, "child", box, "can-focus", FALSE, NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row->button), "i", GK_NO_CELL);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row->button), "dungeon.inspect");
  gk_widget_follow_attention (row->button, G_CALLBACK (entered), G_CALLBACK (left));
  gtk_widget_set_parent (row->button, GTK_WIDGET (self));
}

static void
show_row (const Row *row,
          const DunViewpoint *view,
          const DunOutlook *outlook,
          const DunActor *monster)
{
  const DunMonsterKind *kind = dun_monster_kind (monster->kind);
  DunIntent intent = dun_outlook_get_intent (outlook, view->game, monster);
  GkSprite icon = dun_get_intent_sprite (intent);
  g_autofree char *letter = g_ucs4_to_utf8 (&kind->glyph, 1, NULL, NULL, NULL);
  g_autofree char *name = dun_name_monster (view->game, monster);
  g_autofree char *spoken = dun_describe_actor (view, outlook, monster);

  if (icon.sheet == NULL)
    icon = dun_get_mood_sprite (monster);
  gk_image_set_sprite (GK_IMAGE (row->portrait), dun_get_monster_sprite (monster, FALSE));
  gtk_label_set_label (GTK_LABEL (row->letter), letter);
  gtk_label_set_label (GTK_LABEL (row->name), name);
  dun_health_show (DUN_HEALTH (row->health), monster->hp, monster->powers.hp, intent.loss);
  gk_label_printf (GTK_LABEL (row->hp), "%d/%d", monster->hp, monster->powers.hp);
  gk_image_set_sprite (GK_IMAGE (row->icon), icon);
  if (intent.damage > 0)
    gk_label_printf (GTK_LABEL (row->damage), "%d", intent.damage);
  else
    gtk_widget_set_visible (row->damage, FALSE);
  gtk_widget_set_visible (row->badge, icon.sheet != NULL);
  gk_widget_set_class (row->badge, "harmful", intent.damage > 0);
  gk_widget_set_class (row->button, "guardian", dun_has (monster, DUN_GUARDS));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row->button), "i", monster->cell);
  gk_widget_set_spoken_name (row->button, spoken);
}

int
dun_sight_list_show (DunSightList *self,
                     const DunViewpoint *view,
                     const DunOutlook *outlook,
                     gboolean with_letters)
{
  g_return_val_if_fail (DUN_IS_SIGHT_LIST (self), 0);

  g_autoptr (GPtrArray) monsters = dun_list_perceived_monsters (view);
  int n_seen = 0;

  for (guint i = 0; i < MAX_ROWS; i++)
    {
      Row *row = &self->rows[i];

      if (row->button == NULL && i >= monsters->len)
        break;
      if (row->button == NULL)
        build_row (self, row);
      gtk_widget_set_visible (row->button, i < monsters->len);
      gtk_widget_set_visible (row->letter, with_letters);
      if (i < monsters->len)
        show_row (row, view, outlook, monsters->pdata[i]);
    }
  for (guint i = 0; i < monsters->len; i++)
    n_seen += dun_perceive (view->game, monsters->pdata[i]) == DUN_SEEN;
  return n_seen;
}

/* It asks for no room of its own. */
static void
dun_sight_list_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  int y = 0;

  for (GtkWidget *row = gtk_widget_get_first_child (widget);
       row != NULL && gtk_widget_get_visible (row); row = gtk_widget_get_next_sibling (row))
    {
      GtkAllocation place = gk_widget_fit_width (row, width);

      place.y = y;
      y += place.height;
      gtk_widget_set_child_visible (row, y <= height);
      gtk_widget_size_allocate (row, &place, -1);
    }
}

static void
dun_sight_list_dispose (GObject *object)
{
  for (int i = 0; i < MAX_ROWS; i++)
    g_clear_pointer (&DUN_SIGHT_LIST (object)->rows[i].button, gtk_widget_unparent);
  G_OBJECT_CLASS (dun_sight_list_parent_class)->dispose (object);
}

static void
dun_sight_list_class_init (DunSightListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dun_sight_list_dispose;
  widget_class->size_allocate = dun_sight_list_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "sightlist");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
dun_sight_list_init (DunSightList *self)
{
}
