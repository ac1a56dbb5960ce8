#include "games/dungeon/view/card.h"

#include "games/dungeon/rules/altars.h"
#include "games/dungeon/rules/pack.h"
#include "games/dungeon/rules/route.h"
#include "games/dungeon/rules/sight.h"
#include "games/dungeon/rules/strength.h"
#include "games/dungeon/rules/threats.h"
#include "games/dungeon/rules/trade.h"
#include "games/dungeon/view/floor-text.h"
#include "games/dungeon/view/health.h"
#include "games/dungeon/view/outcome-text.h"
#include "games/dungeon/view/texts.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

#define MAX_HERO_TRAITS_EXPLAINED 5

static void
add_text (gpointer box, const char *text, const char *style)
{
  if (text != NULL)
    gk_box_add_paragraph (box, text, style);
}

/* The same, but also frees @text. */
static void
take_text (gpointer box, char *text, const char *style)
{
  add_text (box, text, style);
  g_free (text);
}

/* Returns the column beside the picture. */
static GtkWidget *
add_heading (GtkBox *card, GkSprite sprite, const char *name)
{
  GtkWidget *row = gk_box_add (card, g_object_new (GTK_TYPE_BOX, NULL), "card-heading");
  GtkWidget *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                    GTK_ALIGN_CENTER, NULL);

  gk_box_add (row, gk_image_new (sprite), NULL);
  gk_box_add (row, column, NULL);
  add_text (column, name, "name");
  gk_widget_set_spoken_name (
    gk_box_add (row,
                g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "valign",
                              GTK_ALIGN_START, "can-focus", FALSE, "action-name", "dungeon.close",
                              NULL),
                "dismiss"),
    _ ("Close Card"));
  return column;
}

static void
add_traits (GtkBox *card, const DunActor *actor)
{
  DunPowers powers = actor->powers;
  g_autofree char *markup = NULL;

  /* A guardian has so many traits that its card needs the room. */
  if (dun_has (actor, DUN_GUARDS))
    {
      powers.traits &= ~(DUN_BIT (GUARDS) | DUN_BIT (STEADY));
      add_text (card, _ ("Can’t be stunned or moved. Its marked attacks ignore defence."), "state");
    }
  markup = dun_mark_up_traits (powers);
  if (actor->kind == DUN_HERO &&
      __builtin_popcountll (powers.traits) + __builtin_popcountll (powers.talents) >
        MAX_HERO_TRAITS_EXPLAINED)
    take_text (card, dun_list_traits (powers), NULL);
  else if (markup != NULL)
    gtk_label_set_markup (GTK_LABEL (gk_box_add_paragraph (card, NULL, NULL)), markup);
}

static void
add_body (GtkBox *card,
          const Dungeon *game,
          const DunActor *actor,
          const GkEntry *entry,
          const char *name)
{
  GtkWidget *column = add_heading (card, entry->sprite, name);
  GtkWidget *vitals = gk_box_add (column, g_object_new (GTK_TYPE_BOX, NULL), "row");
  GtkWidget *health = gk_box_add (
    vitals, g_object_new (DUN_TYPE_HEALTH, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL),
    NULL);

  dun_health_show (DUN_HEALTH (health), actor->hp, actor->powers.hp, 0);
  gk_label_printf (GTK_LABEL (gk_box_add_label (vitals, NULL, "figures")), _ ("HP %d/%d"),
                   actor->hp, actor->powers.hp);
  take_text (column,
             g_strdup_printf (_ ("Attack %d · Defence %d"), dun_get_attack (game, actor),
                              dun_get_defence (game, actor)),
             "strengths");
  if (!dun_has (actor, DUN_GUARDS))
    add_text (card, _ (entry->description), "flavour");
  add_traits (card, actor);
  take_text (card, dun_describe_state (game, actor, TRUE), "state");
}

static void
add_entry (GtkBox *card, const GkEntry *entry)
{
  add_heading (card, entry->sprite, _ (entry->name));
  add_text (card, _ (entry->description), NULL);
}

static const char *
choose_outcome_style (const DunViewpoint *view, const DunPreview *preview)
{
  int loss = dun_preview_get_loss (preview, view->game);

  return loss <= 0 ? "good" : 3 * loss < view->hero->body.hp ? "close" : "bad";
}

/* Nothing is said of a harmless move with no monster about. */
static void
add_outcome (GtkBox *card, const DunViewpoint *view, const DunOutlook *outlook)
{
  const DunPreview *preview = outlook->pointed;

  if (preview != NULL && (dun_preview_get_loss (preview, view->game) != 0 ||
                          dun_find_threat (view->game, view->hero) != NULL))
    take_text (card, dun_describe_outcome (view, preview), choose_outcome_style (view, preview));
}

static char *
describe_mood (const DunViewpoint *view, const DunOutlook *outlook, const DunActor *monster)
{
  g_autofree char *intent = dun_describe_intent (view, outlook->waiting, monster);

  if (monster->is_dormant)
    return g_strdup (_ ("It sleeps until you cross the rune, or hurt it."));
  if (monster->alert_turns == 0 &&
      outlook->waiting->after.monsters[monster - view->game->monsters].alert_turns == 0)
    return g_strdup (dun_is_hostile (monster) ? _ ("It has not noticed you.")
                                              : _ ("It is leaving you alone."));
  /* Translators: %s is what a monster does, such as "backs away". */
  return intent != NULL ? g_strdup_printf (_ ("If you stay, it %s."), intent) : NULL;
}

static void
add_sum (GtkBox *card, const Dungeon *game, const DunActor *attacker, const DunActor *target)
{
  DunBlow blow = dun_has (attacker, DUN_SHOOTS) ? DUN_SHOT : DUN_BY_HAND;
  int attack = dun_get_attack_on (game, attacker, target, blow),
      defence = dun_get_defence_from (game, target, attacker, blow);

  take_text (card,
             g_strdup_printf (attacker->kind == DUN_HERO ? _ ("You hit for %d − %d = %d")
                                                         : _ ("It hits for %d − %d = %d"),
                              attack, defence, MAX (attack - defence, 0)),
             attacker->kind == DUN_HERO ? "own-blows" : "its-blows");
}

static void
add_monster (GtkBox *card,
             const DunViewpoint *view,
             const DunOutlook *outlook,
             const DunActor *monster)
{
  const GkEntry *entry = &dun_monster_kind (monster->kind)->entry;

  gtk_widget_add_css_class (GTK_WIDGET (card), "foe");
  add_body (card, view->game, monster, entry, _ (entry->name));
  take_text (card, describe_mood (view, outlook, monster), "state");
  add_sum (card, view->game, &view->hero->body, monster);
  add_sum (card, view->game, monster, &view->hero->body);
  if (outlook->pointed != NULL)
    add_text (card, _ ("If you strike it"), "caption");
}

static void
add_terms (GtkBox *card, const DunViewpoint *view, const DunLoot *loot)
{
  if (dun_is_reserved (view->game, view->hero, loot))
    take_text (card, g_strdup_printf (_ ("Kept for %s."), view->friend_name), "close");
  else if (loot->price > 0)
    take_text (card,
               g_strdup_printf (_ ("Costs %d gold. You have %d."),
                                dun_get_price (view->game, view->hero, loot), view->hero->gold),
               dun_can_claim (view->game, view->hero, loot) ? "good" : "close");
}

static void
add_item (GtkBox *card, const DunViewpoint *view, const DunItem *item, gboolean compared)
{
  const DunItemKind *kind = dun_item_kind (item->kind);
  g_autofree char *name = dun_name_item (item);

  add_heading (card, kind->entry.sprite, name);
  take_text (card, dun_describe_item (item), NULL);
  if (compared && dun_item_is_gear (item))
    take_text (card, dun_describe_swap (item, &view->hero->worn[kind->class]), "state");
}

/* Describes the terrain of @cell. Ordinary ground is left out if the card already shows
 * something. */
static void
add_ground (GtkBox *card, const Dungeon *game, const DunOutlook *outlook, int cell)
{
  const GkEntry *tile = &dun_tiles[game->known[cell]].entry;

  if (gtk_widget_get_first_child (GTK_WIDGET (card)) == NULL)
    add_entry (card, tile);
  else if (game->known[cell] > DUN_TRAMPLED)
    take_text (card, g_strdup_printf (_ ("%s: %s"), _ (tile->name), _ (tile->description)),
               "state");

  if (game->known[cell] == DUN_STAIRS && dun_find_guardian (game) != NULL)
    add_text (card, _ ("Barred while this floor’s guardian lives."), "state");
  if (game->visible[cell] && game->fire[cell] > 0)
    add_text (card, _ ("On fire: whoever ends a turn here burns."), "bad");
  if (dun_find_bones (game, cell) != NULL)
    add_text (card, _ ("These bones are about to get up. Tread on them, or burn them."), "state");
  if (outlook->pointed == NULL)
    take_text (card, dun_describe_danger (outlook->dangers[cell]), "bad");
}

static GtkWidget *
add_button (gpointer box, const char *label, const char *key, const char *action, int target)
{
  GtkWidget *content = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = gk_box_add (
    box, g_object_new (GTK_TYPE_BUTTON, "child", content, "focus-on-click", FALSE, NULL), NULL);

  g_autofree char *key_name = dun_expand_keys (key);

  gk_box_add (content,
              g_object_new (GTK_TYPE_LABEL, "label", key_name, "valign", GTK_ALIGN_CENTER, NULL),
              "key");
  gk_box_add_label (content, label, NULL);
  gk_widget_set_spoken_name (button, label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

void
dun_card_show_cell (GtkBox *card, const DunViewpoint *view, const DunOutlook *outlook, int cell)
{
  g_return_if_fail (GTK_IS_BOX (card));
  g_return_if_fail (dun_is_valid_cell (cell));

  const Dungeon *game = view->game;
  const DunActor *actor = dun_actor_at (game, cell);
  const DunLoot *loot = dun_loot_at (game, cell);

  if (actor != NULL && actor->kind == DUN_HERO)
    add_body (card, game, actor, &dun_kit (dun_hero_of (game, actor)->kit)->entry,
              actor == &view->hero->body ? _ ("You") : view->friend_name);
  else if (actor != NULL && dun_is_shown (game, actor))
    add_monster (card, view, outlook, actor);
  else if (dun_is_decoy (game, cell))
    add_entry (card, &dun_ability (DUN_DECOY)->entry);
  else if (loot != NULL && loot->seen)
    {
      add_item (card, view, &loot->item, TRUE);
      add_terms (card, view, loot);
    }
  add_ground (card, game, outlook, cell);
  add_outcome (card, view, outlook);
  if (view->friend != NULL && game->known[cell] != DUN_UNKNOWN)
    add_button (card, view->hero->flag == cell ? _ ("Remove Flag") : _ ("Flag for Your Friend"),
                "{share}", "dungeon.flag", cell);
}

void
dun_card_show_slot (GtkBox *card,
                    const DunViewpoint *view,
                    const DunOutlook *outlook,
                    int slot,
                    gboolean with_buttons)
{
  g_return_if_fail (GTK_IS_BOX (card));
  g_return_if_fail (dun_pack_get (view->game, view->hero, slot) != NULL);

  const Dungeon *game = view->game;
  static const char *const verbs[] = { N_ ("Wield"), N_ ("Wear"), N_ ("Wear"),
                                       N_ ("Drink"), N_ ("Read"), N_ ("Throw") };
  const DunHero *hero = view->hero;
  const DunItem *item = dun_pack_get (game, hero, slot);
  const DunLoot *loot = dun_loot_at (game, hero->body.cell);
  GtkWidget *buttons;

  add_item (card, view, item, TRUE);
  if (slot == DUN_UNDERFOOT)
    {
      add_terms (card, view, loot);
      add_ground (card, game, outlook, hero->body.cell);
    }
  else
    add_outcome (card, view, outlook);
  if (slot == DUN_UNDERFOOT && !dun_can_claim (game, hero, loot))
    return;
  if (!with_buttons)
    {
      take_text (card,
                 dun_expand_keys (_ ("Click to use it, or right-click for more. From the pack, "
                                     "{confirm} uses it and {take} drops it.")),
                 "flavour");
      return;
    }

  if (slot == DUN_UNDERFOOT && !dun_pack_has_room (hero, item))
    add_text (card, _ ("Your pack is full, so you would have to drop something."), "flavour");
  buttons = gk_box_add (card, g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL), "buttons");
  if (dun_item_is_packed (item))
    add_button (buttons, _ (verbs[dun_item_kind (item->kind)->class]), "{confirm}", "dungeon.use",
                slot);
  if (slot != DUN_UNDERFOOT)
    add_button (buttons, _ ("Drop"), "{take}", "dungeon.shift", slot);
  else if (dun_pack_has_room (hero, item))
    add_button (buttons, loot->price > 0 ? _ ("Buy") : _ ("Take"), "{take}", "dungeon.shift", slot);
  if (slot != DUN_UNDERFOOT && view->friend != NULL)
    add_button (card, _ ("Give to Your Friend"), "{share}", "dungeon.give", slot);
}

void
dun_card_show_ability (GtkBox *card, const DunHero *hero, int slot)
{
  g_return_if_fail (GTK_IS_BOX (card));
  g_return_if_fail (slot >= 0 && slot < DUN_ABILITIES_PER_KIT);

  add_entry (card, &dun_ability (dun_kit (hero->kit)->abilities[slot])->entry);
  add_text (card, _ ("Each attack by hand gives a charge. Waiting gives none."), "flavour");
}

void
dun_card_show_aimed (GtkBox *card,
                     const DunViewpoint *view,
                     const DunOutlook *outlook,
                     const GkInput *aimed)
{
  g_return_if_fail (GTK_IS_BOX (card));

  const DunItem *item =
    aimed->command == DUN_USE ? dun_pack_get (view->game, view->hero, aimed->value) : NULL;
  const DunAbilityKind *ability =
    aimed->command == DUN_ABILITY ? dun_ability (dun_kit (view->hero->kit)->abilities[aimed->value])
                                  : NULL;

  if (ability != NULL)
    add_entry (card, &ability->entry);
  else if (item != NULL)
    add_item (card, view, item, FALSE);
  /* The friend may have taken what was underfoot. */
  else
    return;
  if (outlook->pointed != NULL)
    take_text (card, dun_describe_outcome (view, outlook->pointed),
               choose_outcome_style (view, outlook->pointed));
  else if (ability == NULL || ability->mistake != NULL)
    add_text (card,
              ability != NULL ? _ (ability->mistake)
                              : _ ("Pick an open cell in sight, up to 7 steps away."),
              "close");
}

void
dun_card_show_altar (GtkBox *card, const DunViewpoint *view)
{
  g_return_if_fail (GTK_IS_BOX (card));

  DunTile altar = view->game->tiles[view->hero->body.cell];

  add_entry (card, &dun_tiles[altar].entry);
  if (dun_can_pay_altar (view->hero, altar))
    add_button (card, _ ("Pay the Price"), "{confirm}", "dungeon.shift", DUN_UNDERFOOT);
  else
    add_text (card,
              view->hero->used_altar ? _ ("You have used it already.")
                                     : _ ("You can’t pay its price."),
              "close");
}

void
dun_card_show_worn (GtkBox *card, const DunViewpoint *view, DunItemClass slot)
{
  g_return_if_fail (GTK_IS_BOX (card));
  g_return_if_fail (slot < DUN_N_WORN);

  add_item (card, view, &view->hero->worn[slot], FALSE);
}

static void
point_at_entry (GtkEventController *controller)
{
  GtkWidget *button = gtk_event_controller_get_widget (controller);

  gtk_widget_activate_action_variant (
    button, "dungeon.point", gtk_actionable_get_action_target_value (GTK_ACTIONABLE (button)));
}

void
dun_card_show_in_view (GtkBox *card, const DunViewpoint *view)
{
  g_return_if_fail (GTK_IS_BOX (card));

  g_autoptr (GArray) cells = dun_list_notable_cells (view);
  GtkWidget *list = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkWidget *viewport =
    g_object_new (GTK_TYPE_VIEWPORT, "child", list, "scroll-to-focus", TRUE, NULL);

  gtk_widget_add_css_class (list, "survey");
  add_text (card, _ ("In View"), "name");
  gk_box_add (card,
              g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "propagate-natural-height",
                            TRUE, "hscrollbar-policy", GTK_POLICY_NEVER, "focusable", FALSE, NULL),
              NULL);
  for (guint i = 0; i < cells->len; i++)
    {
      g_autofree char *text = dun_describe_cell (view, g_array_index (cells, int, i));
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                       PANGO_ELLIPSIZE_START, NULL);
      GtkWidget *button =
        gk_box_add (list, g_object_new (GTK_TYPE_BUTTON, "child", label, NULL), NULL);

      gk_widget_set_spoken_name (button, text);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i",
                                        g_array_index (cells, int, i));
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "dungeon.go");
      gk_widget_follow_attention (button, G_CALLBACK (point_at_entry), NULL);
    }
}

/* Frees @text. */
static void
add_centred (GtkWidget *box, char *text, const char *style)
{
  take_text (box, text, style);
  g_object_set (gtk_widget_get_last_child (box), "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER,
                NULL);
}

void
dun_card_show_offers (GtkBox *card, const DunHero *hero)
{
  g_return_if_fail (GTK_IS_BOX (card));

  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

  gk_box_add (card, gtk_label_new (_ ("Choose a Boon")), "page-title");
  gk_box_add (card, row, "buttons");
  for (int i = 0; i < hero->n_offers; i++)
    {
      const DunBoon *boon = dun_boon (hero->offers[i]);
      g_autofree char *key = g_strdup_printf ("{item_%d}", i + 1);
      GtkWidget *button = add_button (row, _ (boon->entry.name), key, "dungeon.choose", i);
      g_autoptr (GtkWidget) title = g_object_ref (gtk_button_get_child (GTK_BUTTON (button)));
      GtkWidget *column =
        g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
      GtkWidget *details;

      gtk_button_set_child (GTK_BUTTON (button), column);
      gk_box_add (column, gk_image_new (boon->entry.sprite), NULL);
      gk_box_add (column, title, NULL);
      details = gk_box_add (column, gtk_box_new (GTK_ORIENTATION_VERTICAL, 0), NULL);
      add_centred (details, dun_describe_family (boon), "caption");
      add_centred (details, dun_describe_boon (boon), "effect");
      gk_widget_set_class (button, "rare", boon->rank == DUN_RARE);
      gk_widget_describe_by_labels (button, details);
    }
}
