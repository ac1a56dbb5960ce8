#include "games/dungeon/view/texts.h"

#include "games/dungeon/dungeon.h"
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

static void
add_traits (GString *text, guint64 traits)
{
  for (DunTrait trait = 0; trait < DUN_N_TRAITS; trait++)
    if (traits >> trait & 1)
      /* Translators: the name of a trait or a condition, and what it does. */
      dun_text_add (text, "\n", _ ("%s: %s"), _ (dun_trait (trait)->entry.name),
                    _ (dun_trait (trait)->entry.description));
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
dun_mark_up_traits (guint64 traits)
{
  GString *text = g_string_new (NULL);

  for (DunTrait trait = 0; trait < DUN_N_TRAITS; trait++)
    if (traits >> trait & 1)
      {
        const GkEntry *entry = &dun_trait (trait)->entry;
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
  add_traits (text, powers.traits);
  return finish (text);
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

char *
dun_describe_swap (const DunItem *item, const DunItem *worn)
{
  DunPowers after = dun_item_get_powers (item), before = dun_item_get_powers (worn);
  g_autofree char *name = dun_name_item (worn);
  g_autoptr (GString) change = g_string_new (NULL);

  if (worn->count == 0)
    return g_strdup (_ ("You wear nothing in its place."));
  add_numbers (change, (DunPowers) { after.attack - before.attack, after.defence - before.defence,
                                     after.hp - before.hp });
  for (DunTrait trait = 0; trait < DUN_N_TRAITS; trait++)
    if ((after.traits ^ before.traits) >> trait & 1)
      dun_text_add (change, ", ", after.traits >> trait & 1 ? _ ("gain %s") : _ ("lose %s"),
                    _ (dun_trait (trait)->entry.name));
  /* Translators: what is worn now, and a list of what would change. */
  return g_strdup_printf (_ ("Against your %s: %s"), name,
                          change->len > 0 ? change->str : _ ("no change"));
}

static void
add_attack_changes (GString *text,
                    const char *separator,
                    const Dungeon *game,
                    const DunActor *actor)
{
  if (dun_has (actor, DUN_RAGES) && 2 * actor->hp <= actor->powers.hp)
    dun_text_add (text, separator, "%s", _ ("Raging: +3 attack"));
  if (game->tiles[actor->cell] == DUN_WATER && dun_has (actor, DUN_SWIMS))
    dun_text_add (text, separator, "%s", _ ("Swimming: +2 attack"));
  else if (game->tiles[actor->cell] == DUN_WATER && !dun_has (actor, DUN_FLIES))
    dun_text_add (text, separator, "%s", _ ("Wading: −2 attack"));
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
  add_attack_changes (text, separator, game, actor);
  if (actor->cracks > 0)
    dun_text_add (text, separator, _ ("Cracked: −%d defence (%d)"), actor->cracks,
                  actor->crack_turns);
  if (actor->corrosion > 0)
    dun_text_add (text, separator, _ ("Corroded: −%d defence"), actor->corrosion);
  if (actor->has_risen)
    dun_text_add (text, separator, "%s", _ ("Has got up once already"));
  return finish (text);
}

char *
dun_describe_verdict (const DunForecast *forecast, const DunActor *hero)
{
  int blows = forecast->blows;

  if (forecast->end == DUN_DUEL_ENDLESS)
    return g_strdup (_ ("Neither of you can finish the other."));
  if (forecast->end == DUN_DUEL_LOST)
    return g_strdup_printf (ngettext ("It kills you after %d blow of yours.",
                                      "It kills you after %d blows of yours.", blows),
                            blows);
  if (forecast->hp_lost <= 0)
    return g_strdup_printf (ngettext ("You kill it in %d blow and lose nothing.",
                                      "You kill it in %d blows and lose nothing.", blows),
                            blows);
  return g_strdup_printf (ngettext ("You kill it in %d blow and lose %d of your %d hit points.",
                                    "You kill it in %d blows and lose %d of your %d hit points.",
                                    blows),
                          blows, forecast->hp_lost, hero->hp);
}

char *
dun_describe_omissions (const DunForecast *forecast, const DunActor *monster)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (DunTrait trait = 0; trait < DUN_N_TRAITS; trait++)
    if (forecast->omissions >> trait & 1)
      dun_text_add (list, "; ", "%s", _ (dun_trait (trait)->omissions));
  if (dun_monster_kind (monster->kind)->next_form != NULL)
    dun_text_add (list, "; ", "%s", _ ("it will rise in another form"));
  if (monster->powers.traits & DUN_HEAVY_TRAITS)
    dun_text_add (list, "; ", "%s", _ ("you can step out of its marked attacks"));
  return list->len > 0 ? g_strdup_printf (_ ("Left out: %s."), list->str) : NULL;
}

static void
add_monster (GString *text, const DunMonsterKind *kind)
{
  dun_text_add (text, "\n", _ ("%d hit points, %d attack, %d defence"), kind->hp, kind->attack,
                kind->defence);
  add_traits (text, kind->traits);
}

static void
add_kit (GString *text, int index)
{
  const DunKit *kit = dun_kit (index);
  DunItem weapon = dun_item_new (kit->weapon, 1), armour = dun_item_new (kit->armour, 1);

  dun_text_add (text, "\n", _ ("%d hit points, %d attack, %d defence"), kit->powers.hp,
                kit->powers.attack + dun_item_get_powers (&weapon).attack,
                dun_item_get_powers (&armour).defence);
  dun_text_add (text, "\n", _ ("Weapon: %s"), _ (dun_item_kind (weapon.kind)->entry.name));
  if (kit->supply != NULL)
    {
      DunItem supply = dun_item_new (kit->supply, kit->supply_count);
      g_autofree char *name = dun_name_item (&supply);

      dun_text_add (text, "\n", _ ("On every floor: %s"), name);
    }
  add_traits (text, kit->powers.traits);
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
    return dun_describe_powers (dun_boon (index)->powers);
  text = g_string_new (_ (description));
  if (table == &dun_monsters)
    add_monster (text, dun_monster_kind (index));
  else if (table == &dun_kits)
    add_kit (text, index);
  return finish (text);
}

char *
dun_expand_keys (const char *text)
{
  g_return_val_if_fail (text != NULL, NULL);

  return gk_controls_expand (gk_controls_get_default (), &dungeon_rules, text);
}
