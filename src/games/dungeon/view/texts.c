#include "games/dungeon/view/texts.h"

#include "games/dungeon/dungeon.h"
#include "games/dungeon/rules/charges.h"
#include "games/dungeon/rules/hero.h"
#include "games/dungeon/rules/strength.h"
#include "view/gk-fact.h"
#include "view/input/gk-controls.h"

#include <glib/gi18n.h>

void
dun_text_add (GString *text, const char *separator, const char *format, ...)
{
  g_autofree char *part = NULL;
  va_list values;

  va_start (values, format);
  part = g_strdup_vprintf (format, values);
  va_end (values);
  if (part[0] != '\0')
    g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", part);
}

/* Returns NULL for an empty @text. */
static char *
finish (GString *text)
{
  return g_string_free (text, text->len == 0);
}

#define N_ENTRIES (DUN_N_TRAITS + DUN_N_TALENTS)

/* Numbers the traits and then the talents. Returns NULL if @powers lacks the one at @index. */
static const GkEntry *
get_trait (DunPowers powers, int index)
{
  if (index < DUN_N_TRAITS)
    return powers.traits >> index & 1 ? gk_content_get (&dun_traits, index) : NULL;
  index -= DUN_N_TRAITS;
  return powers.talents >> index & 1 ? gk_content_get (&dun_talents, index) : NULL;
}

static void
add_entry (GString *text, const GkEntry *entry)
{
  if (entry != NULL)
    /* Translators: the name of a trait or a condition, and what it does. */
    dun_text_add (text, "\n", _ ("%s: %s"), _ (entry->name), _ (entry->description));
}

static void
add_traits (GString *text, DunPowers powers)
{
  for (int i = 0; i < N_ENTRIES; i++)
    add_entry (text, get_trait (powers, i));
}

static void
add_numbers (GString *text, DunPowers powers)
{
  g_autoptr (GString) numbers = g_string_new (NULL);

  if (powers.attack != 0)
    dun_text_add (numbers, ", ", _ ("%+d attack"), powers.attack);
  if (powers.defence != 0)
    dun_text_add (numbers, ", ", _ ("%+d defence"), powers.defence);
  if (powers.hp != 0)
    dun_text_add (numbers, ", ", _ ("%+d hit points"), powers.hp);
  g_string_replace (numbers, "-", "−", 0);
  dun_text_add (text, "\n", "%s", numbers->str);
}

char *
dun_mark_up_traits (DunPowers powers)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < N_ENTRIES; i++)
    if (get_trait (powers, i) != NULL)
      {
        const GkEntry *entry = get_trait (powers, i);
        g_autofree char *line =
          g_markup_printf_escaped ("<b>%s:</b> %s", _ (entry->name), _ (entry->description));

        dun_text_add (text, "\n", "%s", line);
      }
  return finish (text);
}

char *
dun_describe_powers (DunPowers powers)
{
  GString *text = g_string_new (NULL);

  add_numbers (text, powers);
  add_traits (text, powers);
  return finish (text);
}

char *
dun_list_traits (DunPowers powers)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < N_ENTRIES; i++)
    if (get_trait (powers, i) != NULL)
      dun_text_add (text, ", ", "%s", _ (get_trait (powers, i)->name));
  return finish (text);
}

char *
dun_describe_family (const DunBoon *boon)
{
  const char *family = _ (gk_content_get (&dun_families, (int) boon->family)->name);

  /* Translators: %s is a family of boons, such as "Flame". */
  return boon->rank == DUN_COMMON
           ? g_strdup (family)
           : g_strdup_printf (boon->rank == DUN_RARE ? _ ("%s, rare") : _ ("%s, advanced"), family);
}

char *
dun_describe_boon (const DunBoon *boon)
{
  GString *text = g_string_new (NULL);

  add_numbers (text, boon->powers);
  for (int i = 0; i < N_ENTRIES; i++)
    if (get_trait (boon->powers, i) != NULL)
      dun_text_add (text, "\n", "%s", _ (get_trait (boon->powers, i)->description));
  return finish (text);
}

char *
dun_describe_charges (const DunHero *hero, int slot)
{
  const char *name = _ (dun_ability (dun_kit (hero->kit)->abilities[slot])->entry.name);

  /* Translators: here and below, %s is the name of an ability. */
  return dun_is_charged (hero, slot)
           ? g_strdup_printf (_ ("%s, ready"), name)
           : g_strdup_printf (_ ("%s, %d of %d charges"), name, hero->charges[slot],
                              dun_get_charges_needed (hero, slot));
}

char *
dun_name_item (const DunItem *item)
{
  GString *name = g_string_new (_ (dun_item_kind (item->kind)->entry.name));

  if (item->bonus > 0)
    dun_text_add (name, " ", "+%d", item->bonus);
  if (item->count > 1)
    dun_text_add (name, " ", "×%d", item->count);
  return finish (name);
}

char *
dun_describe_item (const DunItem *item)
{
  const char *description = dun_item_kind (item->kind)->entry.description;
  g_autofree char *powers = dun_describe_powers (dun_item_get_powers (item));
  GString *text = g_string_new (powers);

  if (description != NULL)
    dun_text_add (text, "\n", "%s", _ (description));
  return finish (text);
}

/* What @hero has without the gear that @item would replace. */
static DunPowers
get_other_powers (const Dungeon *game, DunHero hero, const DunItem *item)
{
  hero.worn[dun_item_kind (item->kind)->class] = (DunItem) { 0 };
  dun_hero_refresh (game, &hero);
  return hero.body.powers;
}

char *
dun_describe_overlap (const Dungeon *game, const DunHero *hero, const DunItem *item)
{
  g_return_val_if_fail (dun_item_is_gear (item), NULL);

  DunPowers others = get_other_powers (game, *hero, item), own = dun_item_get_powers (item);
  g_autofree char *names = dun_list_traits (
    (DunPowers) { .traits = own.traits & others.traits, .talents = own.talents & others.talents });

  /* Translators: %s is one or more traits, such as "Reaper". */
  return names != NULL ? g_strdup_printf (_ ("You already have %s, and it doesn’t stack."), names)
                       : NULL;
}

char *
dun_describe_swap (const Dungeon *game, const DunHero *hero, const DunItem *item)
{
  g_return_val_if_fail (dun_item_is_gear (item), NULL);

  const DunItem *worn = &hero->worn[dun_item_kind (item->kind)->class];
  DunPowers others = get_other_powers (game, *hero, item);
  DunPowers after = dun_item_get_powers (item), before = dun_item_get_powers (worn);
  g_autofree char *name = dun_name_item (worn);
  g_autoptr (GString) change = g_string_new (NULL);

  if (worn->count == 0)
    return g_strdup (_ ("You wear nothing in its place."));
  add_numbers (change, (DunPowers) { after.attack - before.attack, after.defence - before.defence,
                                     after.hp - before.hp });
  for (int i = 0; i < N_ENTRIES; i++)
    if (get_trait (others, i) != NULL)
      continue;
    else if (get_trait (after, i) != NULL && get_trait (before, i) == NULL)
      dun_text_add (change, ", ", _ ("gain %s"), _ (get_trait (after, i)->name));
    else if (get_trait (after, i) == NULL && get_trait (before, i) != NULL)
      dun_text_add (change, ", ", _ ("lose %s"), _ (get_trait (before, i)->name));
  /* Translators: what is worn now, and a list of what would change. */
  return g_strdup_printf (_ ("Against your %s: %s"), name,
                          change->len > 0 ? change->str : _ ("no change"));
}

static void
add_modifiers (GString *text, const char *separator, const Dungeon *game, const DunActor *actor)
{
  if (dun_has (actor, DUN_RAGES) && 2 * actor->hp <= actor->powers.hp)
    dun_text_add (text, separator, "%s", _ ("Raging: +3 attack"));
  if (game->tiles[actor->cell] == DUN_WATER && dun_has (actor, DUN_SWIMS))
    dun_text_add (text, separator, "%s", _ ("Swimming: +2 attack"));
  else if (game->tiles[actor->cell] == DUN_WATER && !dun_has (actor, DUN_FLIES))
    dun_text_add (text, separator, "%s", _ ("Wading: −2 attack"));
  if (dun_get_rally (game, actor) > 0)
    dun_text_add (text, separator, _ ("Led: +%d attack"), dun_get_rally (game, actor));
  if (dun_get_protection (game, actor) > 0)
    dun_text_add (text, separator, _ ("Protected: +%d defence"), dun_get_protection (game, actor));
  if (actor->parries)
    dun_text_add (text, separator, "%s", _ ("Guard raised"));
}

char *
dun_describe_state (const Dungeon *game, const DunActor *actor, gboolean explained)
{
  const char *separator = explained ? "\n" : " · ";
  GString *text = g_string_new (NULL);

  for (int i = 0; i < DUN_N_CONDITIONS; i++)
    if (actor->conditions[i] > 0)
      {
        dun_text_add (text, separator, "%s (%d)", _ (gk_content_get (&dun_conditions, i)->name),
                      actor->conditions[i]);
        if (explained)
          dun_text_add (text, ": ", "%s", _ (gk_content_get (&dun_conditions, i)->description));
      }
  add_modifiers (text, separator, game, actor);
  if (actor->cracks > 0)
    dun_text_add (text, separator, _ ("Cracked: −%d defence (%d)"), actor->cracks,
                  actor->crack_turns);
  if (actor->corrosion > 0)
    dun_text_add (text, separator, _ ("Corroded: −%d defence"), actor->corrosion);
  if (actor->has_risen)
    dun_text_add (text, separator, "%s", _ ("Has got up once already"));
  return finish (text);
}

static void
add_monster (GString *text, const DunMonsterKind *kind)
{
  g_autofree char *letter = g_ucs4_to_utf8 (&kind->glyph, 1, NULL, NULL, NULL);

  dun_text_add (text, "\n", _ ("%d hit points, %d attack, %d defence"), kind->hp, kind->attack,
                kind->defence);
  /* Translators: the letter that stands for a monster in the letters look. */
  dun_text_add (text, "\n", _ ("Letter: %s"), letter);
  add_traits (text, (DunPowers) { .traits = kind->traits });
  for (const DunStage *stage = kind->stages;
       stage < kind->stages + DUN_MAX_STAGES && stage->hp_percent > 0; stage++)
    {
      g_autofree char *gains = dun_list_traits ((DunPowers) { .traits = stage->gains });

      /* Translators: a share of a guardian's health, and a list of traits. */
      dun_text_add (text, "\n", _ ("At %d%% health it gains: %s"), stage->hp_percent, gains);
    }
  if (kind->prize != NULL)
    dun_text_add (text, "\n", _ ("Prize: %s"),
                  _ (dun_item_kind (dun_item_new (kind->prize, 1).kind)->entry.name));
}

/* An entry without a picture gets @kit's. */
static void
add_kit_power (GArray *facts, const DunKit *kit, const GkEntry *entry)
{
  if (entry != NULL)
    gk_facts_add (facts, entry->sprite.sheet != NULL ? entry->sprite : kit->entry.sprite,
                  g_strdup (_ (entry->name)), _ (entry->description));
}

GArray *
dun_list_kit_facts (int index)
{
  g_return_val_if_fail (index >= 0 && index < dun_kits.length, NULL);

  const DunKit *kit = dun_kit (index);
  DunItem weapon = dun_item_new (kit->weapon, 1), armour = dun_item_new (kit->armour, 1);
  DunPowers held = dun_item_get_powers (&weapon), worn = dun_item_get_powers (&armour);
  const GkEntry *weapon_entry = &dun_item_kind (weapon.kind)->entry;
  GArray *facts = gk_facts_new ();

  gk_facts_add (facts, (GkSprite) { "items/heart" },
                g_strdup_printf (_ ("%d hit points"), kit->powers.hp + held.hp + worn.hp), NULL);
  gk_facts_add (facts, (GkSprite) { "dungeon/stats", 0 },
                g_strdup_printf (_ ("%d attack"), kit->powers.attack + held.attack), NULL);
  gk_facts_add (facts, (GkSprite) { "dungeon/stats", 1 },
                g_strdup_printf (_ ("%d defence"), worn.defence), NULL);
  gk_facts_add (facts, weapon_entry->sprite, g_strdup (_ ("Weapon")), _ (weapon_entry->name));
  if (kit->supply != NULL)
    {
      DunItem supply = dun_item_new (kit->supply, kit->supply_count);
      g_autofree char *name = dun_name_item (&supply);

      gk_facts_add (facts, dun_item_kind (supply.kind)->entry.sprite,
                    g_strdup (_ ("On every floor")), name);
    }
  for (int slot = 0; slot < DUN_ABILITIES_PER_KIT; slot++)
    add_kit_power (facts, kit, &dun_ability (kit->abilities[slot])->entry);
  for (int i = 0; i < N_ENTRIES; i++)
    add_kit_power (facts, kit, get_trait (kit->powers, i));
  return facts;
}

static void
add_kit (GString *text, int index)
{
  g_autoptr (GArray) facts = dun_list_kit_facts (index);

  for (guint i = 0; i < facts->len; i++)
    {
      const GkFact *fact = &g_array_index (facts, GkFact, i);

      if (fact->text != NULL)
        dun_text_add (text, "\n", _ ("%s: %s"), fact->name, fact->text);
      else
        dun_text_add (text, i == 0 ? "\n" : ", ", "%s", fact->name);
    }
}

char *
dun_describe_entry (const GkContentTable *table, int index)
{
  g_return_val_if_fail (index >= 0 && index < table->length, NULL);

  const char *description = gk_content_get (table, index)->description;
  GString *text;

  if (table == &dun_items)
    return dun_describe_item (&(DunItem) { index, 1 });
  if (table == &dun_boons)
    {
      g_autofree char *family = dun_describe_family (dun_boon (index));
      g_autofree char *effect = dun_describe_boon (dun_boon (index));

      return g_strjoin ("\n", family, effect, NULL);
    }
  text = g_string_new (_ (description));
  if (table == &dun_monsters)
    add_monster (text, dun_monster_kind (index));
  else if (table == &dun_kits)
    add_kit (text, index);
  else if (table == &dun_abilities)
    dun_text_add (text, "\n",
                  ngettext ("Needs %d charge.", "Needs %d charges.", dun_ability (index)->charges),
                  dun_ability (index)->charges);
  return finish (text);
}

char *
dun_expand_keys (const char *text)
{
  g_return_val_if_fail (text != NULL, NULL);

  return gk_controls_expand (gk_controls_get_default (), &dungeon_rules, text);
}
