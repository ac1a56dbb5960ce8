#include "games/dungeon/view/card.h"

#include "games/dungeon/rules/combat.h"
#include "games/dungeon/rules/item-use.h"
#include "games/dungeon/rules/pack.h"
#include "games/dungeon/rules/sight.h"
#include "games/dungeon/rules/threats.h"
#include "games/dungeon/view/floor-text.h"
#include "games/dungeon/view/health.h"
#include "games/dungeon/view/texts.h"
#include "view/widgets/gk-image.h"
#include "view/widgets/gk-widgets.h"

#include <glib/gi18n.h>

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
add_traits (GtkBox *card, guint64 traits)
{
  g_autofree char *markup = dun_mark_up_traits (traits);

  if (markup != NULL)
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
                              dun_get_defence (actor)),
             "strengths");
  add_text (card, _ (entry->description), "flavour");
  add_traits (card, actor->powers.traits);
  take_text (card, dun_describe_state (game, actor, TRUE), "state");
}

static const char *
describe_intent (const DunActor *monster)
{
  if (monster->aim != 0)
    return _ ("It hits the marked cells on its next turn.");
  if (monster->alert_turns == 0)
    return dun_is_hostile (monster) ? _ ("It has not noticed you.")
                                    : _ ("It is leaving you alone.");
  if (dun_is_fleeing (monster))
    return _ ("It is running away, but has to rest every third turn.");
  return monster->resting ? _ ("It rests on its next turn.") : _ ("It is after you.");
}

/* Adds the row for one side of a duel. Frees @sum and @count. */
static void
add_sum (GtkBox *card, char *sum, char *count, const char *style)
{
  GtkWidget *row = gk_box_add (card, g_object_new (GTK_TYPE_BOX, NULL), "row");

  take_text (row, sum, NULL);
  gk_box_add_label (row, count, style);
  g_free (count);
}

static int
add_monster (GtkBox *card, const DunViewpoint *view, const DunActor *monster)
{
  const Dungeon *game = view->game;
  const DunHero *hero = view->hero;
  const GkEntry *entry = &dun_monster_kind (monster->kind)->entry;
  DunForecast duel = dun_forecast (game, hero, monster);
  const char *verdict = 2 * duel.hp_lost < hero->body.hp ? "good" : "close";

  gtk_widget_add_css_class (GTK_WIDGET (card), "foe");
  add_body (card, game, monster, entry, _ (entry->name));
  add_text (card, describe_intent (monster), "state");
  add_text (card, _ ("Toe to toe, if you strike first"), "caption");
  add_sum (card,
           g_strdup_printf (_ ("You hit for %d − %d = %d"), duel.attack, duel.its_defence,
                            MAX (duel.attack - duel.its_defence, 0)),
           g_strdup_printf (ngettext ("%d blow", "%d blows", duel.blows), duel.blows), "own-blows");
  add_sum (
    card,
    g_strdup_printf (_ ("It hits for %d − %d = %d"), duel.its_attack, duel.defence,
                     MAX (duel.its_attack - duel.defence, 0)),
    g_strdup_printf (ngettext ("%d blow back", "%d blows back", duel.its_blows), duel.its_blows),
    "its-blows");
  take_text (card, dun_describe_verdict (&duel, &hero->body),
             duel.end == DUN_DUEL_WON ? verdict : "bad");
  take_text (card, dun_describe_omissions (&duel, monster), "flavour");
  return duel.hp_lost;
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
add_ground (GtkBox *card, const Dungeon *game, int cell)
{
  const GkEntry *tile = &dun_tiles[game->known[cell]].entry;

  if (gtk_widget_get_first_child (GTK_WIDGET (card)) == NULL)
    {
      add_heading (card, tile->sprite, _ (tile->name));
      add_text (card, _ (tile->description), NULL);
    }
  else if (game->known[cell] > DUN_TRAMPLED)
    take_text (card, g_strdup_printf (_ ("%s: %s"), _ (tile->name), _ (tile->description)),
               "state");

  if (game->known[cell] == DUN_STAIRS && dun_find_guardian (game) != NULL)
    add_text (card, _ ("Barred while this floor’s guardian lives."), "state");
  if (game->visible[cell] && game->fire[cell] > 0)
    add_text (card, _ ("On fire: whoever ends a turn here burns."), "bad");
  if (game->visible[cell] && dun_is_marked (game, cell))
    add_text (card, _ ("Marked: a heavy attack lands here next turn."), "bad");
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

int
dun_card_show_cell (GtkBox *card, const DunViewpoint *view, int cell)
{
  g_return_val_if_fail (GTK_IS_BOX (card), 0);
  g_return_val_if_fail (dun_is_valid_cell (cell), 0);

  const Dungeon *game = view->game;
  const DunActor *actor = dun_actor_at (game, cell);
  const DunLoot *loot = dun_loot_at (game, cell);
  int hp_at_risk = 0;

  if (actor != NULL && actor->kind == DUN_HERO)
    add_body (card, game, actor, &dun_kit (dun_hero_of (game, actor)->kit)->entry,
              actor == &view->hero->body ? _ ("You") : view->friend_name);
  else if (actor != NULL && dun_is_shown (game, actor))
    hp_at_risk = add_monster (card, view, actor);
  else if (loot != NULL && loot->seen)
    add_item (card, view, &loot->item, TRUE);
  add_ground (card, game, cell);
  if (view->friend != NULL && game->known[cell] != DUN_UNKNOWN)
    add_button (card, view->hero->flag == cell ? _ ("Remove Flag") : _ ("Flag for Your Friend"),
                "{share}", "dungeon.flag", cell);
  return hp_at_risk;
}

void
dun_card_show_slot (GtkBox *card, const DunViewpoint *view, int slot, gboolean with_buttons)
{
  g_return_if_fail (GTK_IS_BOX (card));
  g_return_if_fail (dun_pack_get (view->game, view->hero, slot) != NULL);

  const Dungeon *game = view->game;
  static const char *const verbs[] = { N_ ("Wield"), N_ ("Wear"),  N_ ("Wear"), N_ ("Drink"),
                                       N_ ("Read"),  N_ ("Throw"), N_ ("Use") };
  const DunHero *hero = view->hero;
  const DunItem *item = dun_pack_get (game, hero, slot);
  GtkWidget *buttons;

  add_item (card, view, item, TRUE);
  if (slot == DUN_UNDERFOOT)
    add_ground (card, game, hero->body.cell);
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
  add_button (buttons, _ (verbs[dun_item_kind (item->kind)->class]), "{confirm}", "dungeon.use",
              slot);
  if (slot != DUN_UNDERFOOT)
    add_button (buttons, _ ("Drop"), "{take}", "dungeon.shift", slot);
  else if (dun_pack_has_room (hero, item))
    add_button (buttons, _ ("Take"), "{take}", "dungeon.shift", slot);
  if (slot != DUN_UNDERFOOT && view->friend != NULL)
    add_button (card, _ ("Give to Your Friend"), "{share}", "dungeon.give", slot);
}

void
dun_card_show_throw (GtkBox *card, const DunViewpoint *view, int slot, int cell)
{
  g_return_if_fail (GTK_IS_BOX (card));
  g_return_if_fail (slot >= 0 && slot <= DUN_UNDERFOOT);

  const Dungeon *game = view->game;
  const DunItem *item = dun_pack_get (game, view->hero, slot);
  g_autofree Dungeon *trial = g_memdup2 (game, sizeof *game);

  /* The friend may have taken what was underfoot. */
  if (item == NULL)
    return;
  add_item (card, view, item, FALSE);
  if (!dun_use_item (trial, &trial->heroes[view->hero - game->heroes], slot, cell))
    add_text (card, _ ("Pick an open cell in sight, up to 7 steps away."), "bad");
  for (int i = 0; i < game->n_monsters; i++)
    {
      const DunActor *before = &game->monsters[i], *after = &trial->monsters[i];
      const char *name = _ (dun_monster_kind (before->kind)->entry.name);

      if (!dun_is_shown (game, before))
        continue;
      if (after->hp == 0 || after->kind != before->kind)
        take_text (card, g_strdup_printf (_ ("%s dies."), name), "good");
      else if (after->hp != before->hp || before->cell == cell)
        take_text (card,
                   g_strdup_printf (_ ("%s is left with %d of %d hit points."), name, after->hp,
                                    after->powers.hp),
                   "close");
    }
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

      gtk_button_set_child (GTK_BUTTON (button), column);
      gk_box_add (column, gk_image_new (boon->entry.sprite), NULL);
      gk_box_add (column, title, NULL);
      take_text (column, dun_describe_powers (boon->powers), "effect");
      g_object_set (gtk_widget_get_last_child (column), "xalign", 0.5, "justify",
                    GTK_JUSTIFY_CENTER, NULL);
      gk_widget_describe_by_labels (button, gtk_widget_get_last_child (column));
    }
}
