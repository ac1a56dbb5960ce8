#include "games/dungeon/view/panel.h"

#include "config.h"
#include "games/dungeon/rules/combat.h"
#include "games/dungeon/view/health.h"
#include "games/dungeon/view/texts.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

#define PACK_COLUMNS 3

typedef struct
{
  GtkWidget *button;
  GtkWidget *picture;
  GtkWidget *text;
  GtkWidget *gain; /* of worn gear only */
  GtkWidget *key;  /* of the pack only */
} Slot;

struct _DunPanel
{
  GtkBox parent_instance;

  GkImage *portrait;
  GtkLabel *name;
  GtkLabel *kit;
  GtkLabel *hp;
  DunHealth *health;
  GtkLabel *state;
  GtkLabel *attack;
  GtkLabel *defence;
  GkImage *defence_icon;
  GtkBox *gear;
  GtkGrid *pack;
  GtkBox *boons;

  Slot worn[DUN_N_WORN];
  Slot slots[DUN_PACK_SLOTS];
};

G_DEFINE_FINAL_TYPE (DunPanel, dun_panel, GTK_TYPE_BOX)

void
dun_panel_set_player (DunPanel *self, const char *name, const GkEntry *character)
{
  g_return_if_fail (DUN_IS_PANEL (self));
  g_return_if_fail (character != NULL);

  gtk_label_set_label (self->name, name);
  gk_image_set_sprite (self->portrait, character->sprite);
}

static void
show_item (const Slot *slot, const DunItem *item, const char *empty_text)
{
  g_autofree char *name = item->count > 0 ? dun_name_item (item) : g_strdup (empty_text);

  gk_image_set_sprite (GK_IMAGE (slot->picture), item->count > 0
                                                   ? dun_item_kind (item->kind)->entry.sprite
                                                   : (GkSprite) { 0 });
  gk_widget_set_spoken_name (slot->button, name);
  gk_widget_set_class (slot->button, "vacant", item->count == 0);
  gtk_label_set_label (GTK_LABEL (slot->text), name);
}

static void
show_worn (const Slot *slot, const DunItem *item)
{
  DunPowers powers = dun_item_get_powers (item);
  GtkLabel *gain = GTK_LABEL (slot->gain);

  show_item (slot, item, _ ("No ring"));
  if (powers.defence > 0)
    /* Translators: short for defence, attack and hit points. */
    gk_label_printf (gain, _ ("+%d DEF"), powers.defence);
  else if (powers.attack > 0)
    gk_label_printf (gain, _ ("+%d ATK"), powers.attack);
  else if (powers.hp > 0)
    gk_label_printf (gain, _ ("+%d HP"), powers.hp);
  else
    gk_label_set_or_hide (gain, NULL);
}

/* Every boon has an image, which is visible once the hero has that boon. */
static void
show_boons (DunPanel *self, const DunHero *hero)
{
  GtkWidget *picture = gtk_widget_get_first_child (GTK_WIDGET (self->boons));

  for (int i = 0; i < DUN_N_BOONS; i++, picture = gtk_widget_get_next_sibling (picture))
    gtk_widget_set_visible (picture, hero->boons[i] > 0);
}

void
dun_panel_show (DunPanel *self,
                const Dungeon *game,
                const DunHero *hero,
                int hp_at_risk,
                int aimed_slot)
{
  g_return_if_fail (DUN_IS_PANEL (self));

  const DunActor *body = &hero->body;
  g_autofree char *state = dun_describe_state (game, body, FALSE);

  gtk_label_set_label (self->kit, _ (dun_kit (hero->kit)->entry.name));
  gk_label_printf (self->hp, "%d / %d", body->hp, body->powers.hp);
  gk_widget_set_class (GTK_WIDGET (self->hp), "low", 3 * body->hp <= body->powers.hp);
  gk_widget_set_class (GTK_WIDGET (self), "low", 3 * body->hp <= body->powers.hp);
  dun_health_show (self->health, body->hp, body->powers.hp, hp_at_risk);
  gtk_label_set_label (self->state, state);
  if (state == NULL && hp_at_risk > 0)
    gk_label_printf (self->state, _ ("Striped: the %d that a duel costs"), hp_at_risk);
  show_boons (self, hero);
  gk_label_printf (self->attack, "%d", dun_get_attack (game, body));
  gk_label_printf (self->defence, "%d", dun_get_defence (body));

  for (int i = 0; i < DUN_N_WORN; i++)
    show_worn (&self->worn[i], &hero->worn[i]);
  for (int i = 0; i < DUN_PACK_SLOTS; i++)
    {
      g_autofree char *action = g_strdup_printf ("{item_%d}", i + 1);
      g_autofree char *key = dun_expand_keys (action);

      show_item (&self->slots[i], &hero->pack[i], _ ("Empty slot"));
      gtk_label_set_label (GTK_LABEL (self->slots[i].key), key);
      gk_label_printf (GTK_LABEL (self->slots[i].text), "×%d", hero->pack[i].count);
      gk_widget_set_class (self->slots[i].button, "aimed", i == aimed_slot);
      gtk_widget_set_visible (self->slots[i].text, hero->pack[i].count > 1);
    }
}

static void
send (GtkEventController *controller, const char *action)
{
  GtkWidget *button = gtk_event_controller_get_widget (controller);

  gtk_widget_activate_action_variant (
    button, action, gtk_actionable_get_action_target_value (GTK_ACTIONABLE (button)));
}

static void
entered (GtkEventController *controller)
{
  send (controller, "dungeon.preview");
}

static void
left (GtkEventController *controller)
{
  gtk_widget_activate_action (gtk_event_controller_get_widget (controller), "dungeon.preview", "i",
                              -1);
}

static void
right_clicked (GtkEventController *controller)
{
  send (controller, "dungeon.examine");
}

static GtkWidget *
new_button (GtkWidget *child, const char *action, int slot)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", child, "focus-on-click", FALSE, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", slot);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

static GtkWidget *
add_corner (GtkWidget *overlay, const char *text, GtkAlign corner, const char *style)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", text, "halign", corner, "valign", corner, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), label);
  return label;
}

static void
add_pack_slot (DunPanel *self, int index)
{
  Slot *slot = &self->slots[index];
  GtkWidget *overlay = gtk_overlay_new ();
  GtkGesture *secondary = gtk_gesture_click_new ();

  slot->picture = gk_image_new ((GkSprite) { 0 });
  gtk_overlay_set_child (GTK_OVERLAY (overlay), slot->picture);
  slot->key = add_corner (overlay, NULL, GTK_ALIGN_START, "number");
  slot->text = add_corner (overlay, NULL, GTK_ALIGN_END, "count");
  slot->button = new_button (overlay, "dungeon.use", index);
  gtk_grid_attach (self->pack, slot->button, index % PACK_COLUMNS, index / PACK_COLUMNS, 1, 1);

  gk_widget_follow_attention (slot->button, G_CALLBACK (entered), G_CALLBACK (left));
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (secondary), GDK_BUTTON_SECONDARY);
  g_signal_connect (secondary, "pressed", G_CALLBACK (right_clicked), NULL);
  gtk_widget_add_controller (slot->button, GTK_EVENT_CONTROLLER (secondary));
}

static gboolean
dun_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (DUN_PANEL (widget)->slots[0].button);
}

static void
dun_panel_class_init (DunPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = dun_panel_grab_focus;
  g_type_ensure (DUN_TYPE_HEALTH);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/games/dungeon/view/panel.ui");
  gtk_widget_class_bind_template_child (widget_class, DunPanel, portrait);
  gtk_widget_class_bind_template_child (widget_class, DunPanel, name);
  gtk_widget_class_bind_template_child (widget_class, DunPanel, kit);
  gtk_widget_class_bind_template_child (widget_class, DunPanel, hp);
  gtk_widget_class_bind_template_child (widget_class, DunPanel, health);
  gtk_widget_class_bind_template_child (widget_class, DunPanel, state);
  gtk_widget_class_bind_template_child (widget_class, DunPanel, attack);
  gtk_widget_class_bind_template_child (widget_class, DunPanel, defence);
  gtk_widget_class_bind_template_child (widget_class, DunPanel, defence_icon);
  gtk_widget_class_bind_template_child (widget_class, DunPanel, gear);
  gtk_widget_class_bind_template_child (widget_class, DunPanel, pack);
  gtk_widget_class_bind_template_child (widget_class, DunPanel, boons);
}

static void
dun_panel_init (DunPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gk_image_set_sprite (self->defence_icon, (GkSprite) { "dungeon/stats", 1 });
  for (int i = 0; i < DUN_N_WORN; i++)
    {
      Slot *slot = &self->worn[i];
      GtkWidget *row = g_object_new (GTK_TYPE_BOX, NULL);

      slot->picture = gk_box_add (row, gk_image_new ((GkSprite) { 0 }), NULL);
      slot->text = gk_box_add_label (row, NULL, NULL);
      gtk_label_set_ellipsize (GTK_LABEL (slot->text), PANGO_ELLIPSIZE_MIDDLE);
      gtk_widget_set_hexpand (slot->text, TRUE);
      gtk_label_set_max_width_chars (GTK_LABEL (slot->text), 1);
      slot->gain = gk_box_add_label (row, NULL, "gain");
      slot->button = gk_box_add (self->gear, new_button (row, "dungeon.examine-worn", i), NULL);
    }
  for (int i = 0; i < DUN_N_BOONS; i++)
    g_object_set (gk_box_add (self->boons, gk_image_new (dun_boon (i)->entry.sprite), NULL),
                  "hexpand", TRUE, "tooltip-text", _ (dun_boon (i)->entry.name), NULL);
  for (int i = 0; i < DUN_PACK_SLOTS; i++)
    add_pack_slot (self, i);
}
