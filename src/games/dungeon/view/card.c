#include "games/dungeon/view/card.h"

#include "games/dungeon/rules/altars.h"
#include "games/dungeon/rules/pack.h"
#include "games/dungeon/rules/route.h"
#include "games/dungeon/rules/sight.h"
#include "games/dungeon/rules/strength.h"
#include "games/dungeon/rules/threats.h"
#include "games/dungeon/rules/trade.h"
#include "games/dungeon/view/health.h"
#include "games/dungeon/view/outcome-text.h"
#include "games/dungeon/view/paint/sheets.h"
#include "games/dungeon/view/texts.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

/* As many as the smallest window has room for. Only a hero can have more. */
#define MAX_TRAITS_EXPLAINED 8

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

GtkWidget *
dun_card_add_heading (GtkBox *card, GkSprite sprite, const char *name)
{
  GtkWidget *row = gk_box_add (card, g_object_new (GTK_TYPE_BOX, NULL), "card-heading");
  GtkWidget *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                    GTK_ALIGN_CENTER, NULL);

  if (sprite.sheet != NULL)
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

/* @key may be NULL. */
static GtkWidget *
add_button (gpointer box, const char *label, const char *key, const char *action, int target)
{
  GtkWidget *content = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = gk_box_add (
    box, g_object_new (GTK_TYPE_BUTTON, "child", content, "focus-on-click", FALSE, NULL), NULL);
  g_autofree char *key_name = key != NULL ? dun_expand_keys (key) : NULL;

  if (key != NULL)
    gk_box_add (content,
                g_object_new (GTK_TYPE_LABEL, "label", key_name, "valign", GTK_ALIGN_CENTER, NULL),
                "key");
  gk_box_add_label (content, label, NULL);
  gk_widget_set_spoken_name (button, label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

/* Every guardian has two traits that its details put in one sentence. */
static DunPowers
get_notable_powers (const DunActor *actor)
{
  DunPowers powers = actor->powers;

  if (dun_has (actor, DUN_GUARDS))
    powers.traits &= ~(DUN_BIT (GUARDS) | DUN_BIT (STEADY));
  return powers;
}

static void
add_vitals (GtkBox *card, const DunViewpoint *view, const DunActor *actor)
{
  gboolean is_own = actor == &view->hero->body;
  GtkWidget *column =
    actor->kind != DUN_HERO
      ? dun_card_add_heading (card, dun_get_monster_sprite (actor, FALSE),
                              _ (dun_monster_kind (actor->kind)->entry.name))
      : dun_card_add_heading (card, (is_own ? view->character : view->friend_character)->sprite,
                              is_own ? _ ("You") : view->friend_name);
  GtkWidget *vitals = gk_box_add (column, g_object_new (GTK_TYPE_BOX, NULL), "row");
  GtkWidget *health = gk_box_add (
    vitals, g_object_new (DUN_TYPE_HEALTH, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL),
    NULL);

  gk_widget_set_class (GTK_WIDGET (card), "foe", actor->kind != DUN_HERO);
  gk_widget_set_class (health, "foe", actor->kind != DUN_HERO);
  dun_health_show (DUN_HEALTH (health), actor->hp, actor->powers.hp, 0);
  gk_label_printf (GTK_LABEL (gk_box_add_label (vitals, NULL, "figures")), _ ("HP %d/%d"),
                   actor->hp, actor->powers.hp);
  take_text (column,
             g_strdup_printf (_ ("Attack %d · Defence %d"), dun_get_attack (view->game, actor),
                              dun_get_defence (view->game, actor)),
             "strengths");
}

/* Adds @summary, which may be NULL, with a button beside it that shows or hides the details. */
static void
add_more (GtkBox *card, const char *summary, const char *label, const char *key)
{
  GtkWidget *row = gk_box_add (card, g_object_new (GTK_TYPE_BOX, NULL), "row");

  gk_box_add_paragraph (row, summary, "state");
  g_object_set (add_button (row, label, key, "dungeon.details", 0), "valign", GTK_ALIGN_CENTER,
                "can-focus", FALSE, NULL);
}

/* Names the traits and the conditions, without explaining them. */
static void
add_summary (GtkBox *card, const DunViewpoint *view, const DunActor *actor, const char *more_key)
{
  g_autofree char *traits = dun_list_traits (get_notable_powers (actor));
  g_autofree char *state = dun_describe_state (view->game, actor, FALSE);
  g_autoptr (GString) summary = g_string_new (traits);

  if (state != NULL)
    dun_text_add (summary, " · ", "%s", state);
  add_vitals (card, view, actor);
  add_more (card, summary->str, _ ("More"), more_key);
}

void
dun_card_show_details (GtkBox *card,
                       const DunViewpoint *view,
                       const DunActor *actor,
                       const char *more_key)
{
  g_return_if_fail (GTK_IS_BOX (card));
  g_return_if_fail (actor != NULL);

  DunPowers powers = get_notable_powers (actor);
  g_autofree char *markup = dun_mark_up_traits (powers);
  const GkEntry *entry = actor->kind == DUN_HERO
                           ? &dun_kit (dun_hero_of (view->game, actor)->kit)->entry
                           : &dun_monster_kind (actor->kind)->entry;

  gtk_widget_add_css_class (GTK_WIDGET (card), "details");
  add_vitals (card, view, actor);
  add_more (card, _ (entry->description), _ ("Less"), more_key);
  if (dun_has (actor, DUN_GUARDS))
    add_text (card, _ ("Can’t be stunned or moved. Its marked attacks ignore defence."), NULL);
  if (__builtin_popcountll (powers.traits) + __builtin_popcountll (powers.talents) >
      MAX_TRAITS_EXPLAINED)
    take_text (card, dun_list_traits (powers), NULL);
  else if (markup != NULL)
    gtk_label_set_markup (GTK_LABEL (gk_box_add_paragraph (card, NULL, NULL)), markup);
  take_text (card, dun_describe_state (view->game, actor, TRUE), "state");
}

static void
add_entry (GtkBox *card, const GkEntry *entry)
{
  dun_card_add_heading (card, entry->sprite, _ (entry->name));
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
    take_text (card, dun_describe_outcome (view, outlook), choose_outcome_style (view, preview));
}

static char *
describe_mood (const DunViewpoint *view, const DunOutlook *outlook, const DunActor *monster)
{
  g_autofree char *intent = dun_describe_intent (view, outlook->staying, monster);

  if (monster->is_dormant)
    return g_strdup (_ ("It sleeps until you cross the rune, or hurt it."));
  if (monster->alert_turns == 0 &&
      outlook->staying->after.monsters[monster - view->game->monsters].alert_turns == 0)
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

/* The outcome of striking it takes the place of what it does if the hero stays. */
static void
add_monster (GtkBox *card,
             const DunViewpoint *view,
             const DunOutlook *outlook,
             const DunActor *monster)
{
  add_sum (card, view->game, &view->hero->body, monster);
  add_sum (card, view->game, monster, &view->hero->body);
  if (outlook->pointed == NULL)
    take_text (card, describe_mood (view, outlook, monster), NULL);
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

  dun_card_add_heading (card, kind->entry.sprite, name);
  take_text (card, dun_describe_item (item), NULL);
  if (!dun_item_is_gear (item))
    return;
  take_text (card, dun_describe_overlap (view->game, view->hero, item), "close");
  if (compared)
    take_text (card, dun_describe_swap (view->game, view->hero, item), "state");
}

/* Describes the terrain of @cell. Ordinary ground is left out if the card already shows
 * something. */
static void
add_ground (GtkBox *card, const Dungeon *game, const DunOutlook *outlook, int cell)
{
  GkEntry tile = dun_get_tile_entry (game, cell);

  if (gtk_widget_get_first_child (GTK_WIDGET (card)) == NULL)
    add_entry (card, &tile);
  else if (game->known[cell] > DUN_TRAMPLED)
    take_text (card, g_strdup_printf (_ ("%s: %s"), _ (tile.name), _ (tile.description)), "state");

  if (game->known[cell] == DUN_STAIRS && dun_find_guardian (game) != NULL)
    add_text (card, _ ("Barred while this floor’s guardian lives."), "state");
  if (game->visible[cell] && game->fire[cell] > 0)
    add_text (card, _ ("On fire: whoever ends a turn here burns."), "bad");
  if (dun_find_bones (game, cell) != NULL)
    add_text (card, _ ("These bones are about to get up. Tread on them, or burn them."), "state");
  if (outlook->pointed == NULL)
    take_text (card, dun_describe_danger (outlook->dangers[cell]), "bad");
}

void
dun_card_show_cell (GtkBox *card,
                    const DunViewpoint *view,
                    const DunOutlook *outlook,
                    int cell,
                    const char *more_key)
{
  g_return_if_fail (GTK_IS_BOX (card));
  g_return_if_fail (dun_is_valid_cell (cell));

  const Dungeon *game = view->game;
  const DunActor *actor = dun_find_shown (game, cell);
  const DunLoot *loot = dun_loot_at (game, cell);

  if (actor != NULL)
    {
      add_summary (card, view, actor, more_key);
      if (actor->kind != DUN_HERO)
        add_monster (card, view, outlook, actor);
    }
  else if (dun_is_decoy (game, cell))
    add_entry (card, &dun_ability (DUN_DECOY)->entry);
  else if (loot != NULL && loot->seen)
    {
      add_item (card, view, &loot->item, TRUE);
      add_terms (card, view, loot);
    }
  add_ground (card, game, outlook, cell);
  if (actor != NULL && actor->kind != DUN_HERO && outlook->pointed != NULL)
    add_text (card, _ ("If you strike it"), "caption");
  add_outcome (card, view, outlook);
  if (view->friend != NULL && !view->is_replay && game->known[cell] != DUN_UNKNOWN)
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
  if (view->is_replay || (slot == DUN_UNDERFOOT && !dun_can_claim (game, hero, loot)))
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
    take_text (card, dun_describe_outcome (view, outlook),
               choose_outcome_style (view, outlook->pointed));
  else if (ability == NULL || ability->mistake != NULL)
    add_text (card,
              ability != NULL ? _ (ability->mistake)
                              : _ ("Pick an open cell in sight, 1 to 7 steps away."),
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
