#include "games/dungeon/view/panel.h"

#include "config.h"
#include "games/dungeon/rules/charges.h"
#include "games/dungeon/rules/strength.h"
#include "games/dungeon/view/health.h"
#include "games/dungeon/view/sight-list.h"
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
  GtkWidget *key;  /* not of worn gear */
  GtkWidget *pips; /* of abilities only */
} Slot;

struct _DunPanel
{
  GtkBox parent_instance;

  GkImage *portrait;
  GtkLabel *name;
  GtkLabel *kit;
  GtkLabel *hp;
  DunHealth *health;
  GtkLabel *risk;
  GtkLabel *state;
  GtkBox *ability_row;
  GtkLabel *sight_caption;
  DunSightList *sight_list;
  GtkWidget *attack_well, *defence_well;
  GtkLabel *attack;
  GtkLabel *defence;
  GkImage *defence_icon;
  GtkBox *gear;
  GtkGrid *pack;
  GtkBox *boons;

  Slot abilities[DUN_ABILITIES_PER_KIT];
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
}

static void
show_worn (const Slot *slot, const DunItem *item, const char *empty_text)
{
  DunPowers powers = dun_item_get_powers (item);
  g_autofree char *name = item->count > 0 ? dun_name_item (item) : NULL;
  DunItemClass class = dun_item_kind (item->kind)->class;
  int number = class == DUN_WEAPON   ? powers.attack
               : class == DUN_ARMOUR ? powers.defence
                                     : MAX (MAX (powers.attack, powers.defence), powers.hp);

  show_item (slot, item, empty_text);
  gk_widget_update_tooltip (slot->button, name);
  /* Gear shows its main number: a weapon's attack, an armour's defence, and a ring's largest. */
  if (number > 0)
    gk_label_printf (GTK_LABEL (slot->text), "%+d", number);
  else
    gtk_widget_set_visible (slot->text, FALSE);
}

static void
show_key (const Slot *slot, const char *action, int index)
{
  g_autofree char *name = g_strdup_printf ("{%s_%d}", action, index + 1);
  g_autofree char *key = dun_expand_keys (name);

  gtk_label_set_label (GTK_LABEL (slot->key), key);
}

static void
show_ability (const Slot *slot, const DunHero *hero, int index)
{
  const GkEntry *entry = &dun_ability (dun_kit (hero->kit)->abilities[index])->entry;
  g_autofree char *spoken = dun_describe_charges (hero, index);
  g_autoptr (GString) pips = g_string_new (NULL);

  for (int i = 0; i < dun_get_charges_needed (hero, index); i++)
    g_string_append (pips, i < hero->charges[index] ? "●" : "○");
  gk_image_set_sprite (GK_IMAGE (slot->picture), entry->sprite);
  gtk_label_set_label (GTK_LABEL (slot->text), _ (entry->name));
  gtk_label_set_label (GTK_LABEL (slot->pips), pips->str);
  show_key (slot, "ability", index);
  gk_widget_set_class (slot->button, "ready", dun_is_charged (hero, index));
  gk_widget_set_spoken_name (slot->button, spoken);
}

/* Every boon has an image, which is visible once the hero has that boon. */
static void
show_boons (DunPanel *self, const DunHero *hero)
{
  GtkWidget *picture = gtk_widget_get_first_child (GTK_WIDGET (self->boons));

  for (int i = 0; i < DUN_N_BOONS; i++, picture = gtk_widget_get_next_sibling (picture))
    gtk_widget_set_visible (picture, hero->boons[i] > 0);
}

static void
show_risk (DunPanel *self, const Dungeon *game, const DunOutlook *outlook)
{
  const DunPreview *preview = dun_outlook_get_shown (outlook);
  const DunActor *body = &game->heroes[preview->player].body;
  int loss = game->outcome == GK_PLAYING ? dun_preview_get_loss (preview, game) : 0;

  dun_health_show (self->health, body->hp, body->powers.hp, loss);
  if (loss > 0 && outlook->pointed == NULL && dun_outlook_does_bracing_help (outlook))
    /* Translators: the damage of the next turn without the Brace talent, and with it. */
    gk_label_printf (self->risk,
                     dun_preview_is_fatal (outlook->bracing) ? _ ("−%d, fatal even braced (−%d)")
                                                             : _ ("−%d, or −%d if you wait"),
                     dun_preview_get_damage (preview), dun_preview_get_damage (outlook->bracing));
  else if (loss > 0 && dun_preview_is_fatal (preview))
    gk_label_printf (self->risk,
                     outlook->pointed != NULL ? _ ("−%d: you die if you do this")
                                              : _ ("−%d: you die if you stay"),
                     dun_preview_get_damage (preview));
  else if (loss > 0)
    /* Translators: the hit points that the next turn would cost. */
    gk_label_printf (self->risk,
                     outlook->pointed != NULL ? _ ("−%d if you do this") : _ ("−%d if you stay"),
                     loss);
  else
    gtk_label_set_label (self->risk, "");
}

void
dun_panel_show_outlook (DunPanel *self,
                        const DunViewpoint *view,
                        const DunOutlook *outlook,
                        gboolean with_letters)
{
  g_return_if_fail (DUN_IS_PANEL (self));

  int n_monsters = dun_sight_list_show (self->sight_list, view, outlook, with_letters);

  show_risk (self, view->game, outlook);
  if (n_monsters > 0)
    gk_label_printf (self->sight_caption, _ ("In Sight: %d"), n_monsters);
  else
    gtk_label_set_label (self->sight_caption, _ ("No Monster in Sight"));
}

/* Measured from the panel's outer edge. */
static GdkRectangle
find_part (DunPanel *self, gpointer part)
{
  graphene_rect_t bounds;

  if (!gtk_widget_compute_bounds (part, gtk_widget_get_parent (GTK_WIDGET (self)), &bounds))
    return (GdkRectangle) { 0 };
  return (GdkRectangle) { .y = (int) bounds.origin.y, .height = (int) bounds.size.height };
}

/* Moves @y up to the top of the child of @parent that it would cut through. */
static int
clear_children (DunPanel *self, gpointer parent, int y)
{
  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GdkRectangle part = find_part (self, child);

      if (gtk_widget_get_mapped (child) && y > part.y && y < part.y + part.height)
        return part.y;
    }
  return y;
}

GdkRectangle
dun_panel_find_room (DunPanel *self, int height)
{
  g_return_val_if_fail (DUN_IS_PANEL (self), (GdkRectangle) { 0 });

  GdkRectangle list = find_part (self, self->sight_list), gear = find_part (self, self->gear);
  int bottom = list.y + list.height, top;

  if (bottom - height < find_part (self, self->sight_caption).y)
    bottom = gear.y + gear.height;
  if (bottom - height < find_part (self, self->ability_row).y)
    bottom = gtk_widget_get_allocated_height (GTK_WIDGET (self));
  top = clear_children (self, bottom - height >= list.y ? (gpointer) self->sight_list : self,
                        bottom - height);
  /* A caption goes with its list, and the portrait with the health. */
  if (top <= list.y)
    top = MIN (top, find_part (self, self->sight_caption).y);
  if (top < find_part (self, self->ability_row).y)
    top = 0;
  return (GdkRectangle) { .y = top, .height = bottom - top };
}

static void
show_strength (GtkWidget *well, GtkLabel *label, const char *name, int value)
{
  g_autofree char *spoken = g_strdup_printf ("%s %d", name, value);

  gk_label_printf (label, "%d", value);
  gk_widget_set_spoken_name (well, spoken);
}

void
dun_panel_show (DunPanel *self, const Dungeon *game, const DunHero *hero, const GkInput *aimed)
{
  g_return_if_fail (DUN_IS_PANEL (self));

  const DunActor *body = &hero->body;
  g_autofree char *state = dun_describe_state (game, body, FALSE);

  gtk_label_set_label (self->kit, _ (dun_kit (hero->kit)->entry.name));
  gk_label_printf (self->hp, "%d / %d", body->hp, body->powers.hp);
  gk_widget_set_class (GTK_WIDGET (self->hp), "low", body->hp <= dun_get_low_health (body));
  gk_widget_set_class (GTK_WIDGET (self), "low", body->hp <= dun_get_low_health (body));
  gk_label_set_or_hide (self->state, state);
  show_boons (self, hero);
  show_strength (self->attack_well, self->attack, _ ("Attack"), dun_get_attack (game, body));
  show_strength (self->defence_well, self->defence, _ ("Defence"), dun_get_defence (game, body));

  for (int i = 0; i < DUN_ABILITIES_PER_KIT; i++)
    {
      show_ability (&self->abilities[i], hero, i);
      gk_widget_set_class (self->abilities[i].button, "aimed",
                           aimed->command == DUN_ABILITY && aimed->value == i);
    }
  for (int i = 0; i < DUN_N_WORN; i++)
    show_worn (&self->worn[i], &hero->worn[i], i == DUN_RING ? _ ("No ring") : _ ("Empty slot"));
  for (int i = 0; i < DUN_PACK_SLOTS; i++)
    {
      show_item (&self->slots[i], &hero->pack[i], _ ("Empty slot"));
      show_key (&self->slots[i], "item", i);
      gk_widget_set_class (self->slots[i].button, "aimed",
                           aimed->command == DUN_USE && aimed->value == i);
      if (hero->pack[i].count > 1)
        gk_label_printf (GTK_LABEL (self->slots[i].text), "×%d", hero->pack[i].count);
      else
        gtk_widget_set_visible (self->slots[i].text, FALSE);
    }
}

static void
entered (GtkEventController *controller)
{
  gk_button_send_target (gtk_event_controller_get_widget (controller), "dungeon.preview");
}

static void
left (GtkEventController *controller)
{
  gtk_widget_activate_action (gtk_event_controller_get_widget (controller), "dungeon.preview", "i",
                              DUN_NO_SLOT);
}

static void
right_clicked (GtkEventController *controller)
{
  gk_button_send_target (gtk_event_controller_get_widget (controller), "dungeon.examine");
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

static void
add_ability (DunPanel *self, int index)
{
  Slot *slot = &self->abilities[index];
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *row = gk_box_add (column, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0), NULL);
  GtkWidget *corner = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  slot->picture = gk_box_add (row, gk_image_new ((GkSprite) { 0 }), NULL);
  gk_box_add (row, corner, NULL);
  slot->key =
    gk_box_add (corner, g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_END, NULL), "key");
  slot->pips =
    gk_box_add (corner, g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_END, NULL), "pips");
  slot->text =
    gk_box_add (column,
                g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 1, NULL),
                "title");
  slot->button =
    gk_box_add (self->ability_row,
                new_button (column, "dungeon.ability", DUN_FIRST_ABILITY_SLOT + index), NULL);
  gk_widget_follow_attention (slot->button, G_CALLBACK (entered), G_CALLBACK (left));
}

static void
add_boon (DunPanel *self, const DunBoon *boon)
{
  g_autofree char *effect = dun_describe_boon (boon);
  g_autofree char *tooltip = g_strjoin ("\n", _ (boon->entry.name), effect, NULL);

  g_object_set (gk_box_add (self->boons, gk_image_new (boon->entry.sprite), NULL), "hexpand", TRUE,
                "tooltip-text", tooltip, NULL);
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
  g_type_ensure (DUN_TYPE_SIGHT_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/games/dungeon/view/panel.ui");
  gtk_widget_class_bind_template_child (widget_class, DunPanel, portrait);
  gtk_widget_class_bind_template_child (widget_class, DunPanel, name);
  gtk_widget_class_bind_template_child (widget_class, DunPanel, kit);
  gtk_widget_class_bind_template_child (widget_class, DunPanel, hp);
  gtk_widget_class_bind_template_child (widget_class, DunPanel, health);
  gtk_widget_class_bind_template_child (widget_class, DunPanel, risk);
  gtk_widget_class_bind_template_child (widget_class, DunPanel, state);
  gtk_widget_class_bind_template_child (widget_class, DunPanel, ability_row);
  gtk_widget_class_bind_template_child (widget_class, DunPanel, sight_caption);
  gtk_widget_class_bind_template_child (widget_class, DunPanel, sight_list);
  gtk_widget_class_bind_template_child (widget_class, DunPanel, attack_well);
  gtk_widget_class_bind_template_child (widget_class, DunPanel, defence_well);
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
      GtkWidget *row = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);

      slot->picture = gk_box_add (row, gk_image_new ((GkSprite) { 0 }), NULL);
      slot->text = gk_box_add_label (row, NULL, "gain");
      slot->button = gk_box_add (self->gear, new_button (row, "dungeon.examine-worn", i), NULL);
    }
  for (int i = 0; i < DUN_N_BOONS; i++)
    add_boon (self, dun_boon (i));
  for (int i = 0; i < DUN_ABILITIES_PER_KIT; i++)
    add_ability (self, i);
  for (int i = 0; i < DUN_PACK_SLOTS; i++)
    add_pack_slot (self, i);
}
