#include "games/dungeon/view/outcome-text.h"

#include "games/dungeon/rules/route.h"
#include "games/dungeon/rules/sight.h"
#include "games/dungeon/view/texts.h"

#include <glib/gi18n.h>

/* Who and what hurts the hero, and by how much, such as "Goblin 3, Poisoned 1". */
static char *
list_harms (const DunPreview *preview)
{
  const DunHarm *harms = preview->tally.harms;
  GString *text = g_string_new (NULL);

  for (int i = 0; i < preview->tally.n_harms; i++)
    {
      gboolean is_first = harms[i].player == preview->player;
      int sum = 0;

      for (int j = 0; j < preview->tally.n_harms; j++)
        if (harms[j].player == preview->player && harms[j].cause == harms[i].cause)
          {
            is_first &= j >= i;
            sum += harms[j].damage;
          }
      if (is_first)
        dun_text_add (text, ", ", "%s %d", _ (harms[i].cause->name), sum);
    }
  return g_string_free (text, FALSE);
}

char *
dun_describe_fatal_move (const DunViewpoint *view, const DunPreview *preview)
{
  g_autofree char *harms = list_harms (preview);
  int damage = dun_preview_get_damage (preview), hp = view->hero->body.hp;
  int healing = preview->tally.healing[preview->player];
  GString *text = g_string_new (NULL);

  if (healing > 0)
    /* Translators: here and below, %s is a list such as "Goblin 3, Spikes 2". */
    dun_text_add (text, " ", _ ("You would lose %d (%s), and you have %d even after healing %d."),
                  damage, harms, hp + healing, healing);
  else
    dun_text_add (text, " ", _ ("You would lose %d (%s), and you have %d."), damage, harms, hp);
  dun_text_add (text, " ", "%s",
                _ ("Another step, an ability, or something in your pack may yet save you."));
  return g_string_free (text, FALSE);
}

static void
add_setback (GString *list, const DunSetback *setback)
{
  int value = setback->value;

  /* Translators: these are items in a list of what is done to the hero. */
  if (setback->kind == DUN_EVENT_SAPPED)
    dun_text_add (list, ", ", ngettext ("−%d charge", "−%d charges", value), value);
  else if (setback->kind == DUN_EVENT_STOLE)
    dun_text_add (list, ", ", _ ("−%d gold"), value);
  else if (setback->kind == DUN_EVENT_CORRODED)
    dun_text_add (list, ", ", _ ("Corroded: −%d defence"), value);
  else if (setback->kind == DUN_EVENT_KNOCKED)
    dun_text_add (list, ", ", "%s", _ ("knocked back"));
  else if (setback->kind == DUN_EVENT_DRAGGED)
    dun_text_add (list, ", ", _ ("dragged in (%s)"), _ (dun_monster_kind (value)->entry.name));
  else
    dun_text_add (list, ", ", "%s", _ (gk_content_get (&dun_conditions, value)->name));
}

static void
add_new_conditions (GString *text, const DunActor *before, const DunActor *after)
{
  for (int i = 0; i < DUN_N_CONDITIONS; i++)
    if (after->conditions[i] > before->conditions[i])
      dun_text_add (text, ", ", "%s", _ (gk_content_get (&dun_conditions, i)->name));
}

static void
add_monster (GString *text, const DunActor *before, const DunActor *after)
{
  const char *name = _ (dun_monster_kind (before->kind)->entry.name);
  g_autoptr (GString) changes = g_string_new (NULL);

  if (after->hp == 0 || after->kind != before->kind)
    {
      dun_text_add (text, " ", _ ("%s dies."), name);
      return;
    }
  if (after->hp != before->hp)
    /* Translators: a monster's hit points now, and after the turn. */
    dun_text_add (changes, ", ", _ ("from %d to %d"), before->hp, after->hp);
  add_new_conditions (changes, before, after);
  if (changes->len > 0)
    dun_text_add (text, " ", "%s: %s.", name, changes->str);
}

static void
add_hero (GString *text, const DunPreview *preview, const DunActor *before)
{
  const DunActor *after = &preview->after.heroes[preview->player].body;
  int damage = dun_preview_get_damage (preview);
  int healing = after->hp - before->hp + damage;
  int lingering = after->conditions[DUN_POISONED] + 2 * after->conditions[DUN_BURNING];
  g_autofree char *harms = list_harms (preview);
  g_autoptr (GString) conditions = g_string_new (NULL);
  g_autoptr (GString) setbacks = g_string_new (NULL);

  if (after->hp == 0)
    {
      dun_text_add (text, " ", _ ("You die (%s)."), harms);
      return;
    }
  /* A condition that outlasts the turn is told below. */
  for (const DunSetback *setback = preview->tally.setbacks;
       setback < preview->tally.setbacks + preview->tally.n_setbacks; setback++)
    if (setback->player == preview->player &&
        (setback->kind != DUN_EVENT_AFFLICTED ||
         after->conditions[setback->value] <= before->conditions[setback->value]))
      add_setback (setbacks, setback);
  if (healing > 0)
    dun_text_add (text, " ", _ ("You heal %d."), healing);
  if (damage > 0)
    dun_text_add (text, " ", _ ("You lose %d (%s)."), damage, harms);
  else if (preview->takes_turn && setbacks->len == 0)
    dun_text_add (text, " ", "%s", _ ("You lose nothing this turn."));
  if (setbacks->len > 0)
    /* Translators: %s is a list such as "−2 charges, knocked back". */
    dun_text_add (text, " ", _ ("You suffer: %s."), setbacks->str);
  add_new_conditions (conditions, before, after);
  if (conditions->len > 0)
    dun_text_add (text, " ", _ ("You are then: %s."), conditions->str);
  if (lingering > 0)
    dun_text_add (text, " ", _ ("Poison and fire take %d more after that."), lingering);
}

char *
dun_describe_outcome (const DunViewpoint *view, const DunOutlook *outlook)
{
  g_return_val_if_fail (outlook->pointed != NULL, NULL);

  const DunPreview *preview = outlook->pointed;
  const Dungeon *game = view->game;
  GString *text = g_string_new (NULL);

  for (int i = 0; i < game->n_monsters; i++)
    if (dun_is_shown (game, &game->monsters[i]) && dun_outlook_is_affected (outlook, preview, i))
      add_monster (text, &game->monsters[i], &preview->after.monsters[i]);
  if (text->len == 0 && outlook->is_aimed && dun_find_threat (game, view->hero) != NULL)
    dun_text_add (text, " ", "%s", _ ("No monster is hurt."));
  add_hero (text, preview, &view->hero->body);
  if (view->friend != NULL &&
      preview->after.heroes[1 - preview->player].body.hp < view->friend->body.hp)
    dun_text_add (text, " ", _ ("%s loses %d."), view->friend_name,
                  view->friend->body.hp - preview->after.heroes[1 - preview->player].body.hp);
  if (!preview->takes_turn)
    dun_text_add (text, " ", "%s", _ ("It takes no turn."));
  return g_string_free (text, FALSE);
}

char *
dun_describe_intent (const DunViewpoint *view, const DunPreview *preview, const DunActor *monster)
{
  /* Translators: these follow a monster's name, and say what it is about to do. */
  static const char *const deeds[DUN_N_DEEDS] = {
    [DUN_DEED_STRIKE] = N_ ("strikes"),
    [DUN_DEED_SHOOT] = N_ ("shoots"),
    [DUN_DEED_SMASH] = N_ ("hits the marked cells"),
    [DUN_DEED_WIND_UP] = N_ ("marks an attack"),
    [DUN_DEED_MOVE] = N_ ("moves"),
    [DUN_DEED_FLEE] = N_ ("backs away"),
    [DUN_DEED_REST] = N_ ("does nothing"),
    [DUN_DEED_HEAL] = N_ ("heals"),
    [DUN_DEED_SUMMON] = N_ ("summons"),
    [DUN_DEED_PULL] = N_ ("drags you in"),
    [DUN_DEED_GUARD] = N_ ("raises its guard"),
    [DUN_DEED_NOTICE] = N_ ("notices you"),
    [DUN_DEED_LEAP] = N_ ("leaps and strikes"),
  };
  int index = (int) (monster - view->game->monsters);
  DunDeed deed = preview->after.monsters[index].deed;
  int damage = dun_preview_get_damage_from (preview, index);
  g_autoptr (GString) setbacks = g_string_new (NULL);
  GString *text;

  if (deed == DUN_DEED_NONE)
    return NULL;
  text = g_string_new (_ (deeds[deed]));
  if (damage > 0)
    /* Translators: what a monster does, such as "strikes", and the damage. */
    g_string_printf (text, _ ("%s, and you lose %d"), _ (deeds[deed]), damage);
  /* The deed already tells of a drag. */
  for (const DunSetback *setback = preview->tally.setbacks;
       setback < preview->tally.setbacks + preview->tally.n_setbacks; setback++)
    if (setback->player == preview->player && setback->monster == index &&
        setback->kind != DUN_EVENT_DRAGGED)
      add_setback (setbacks, setback);
  if (setbacks->len > 0)
    dun_text_add (text, " ", "(%s)", setbacks->str);
  return g_string_free (text, FALSE);
}

char *
dun_describe_danger (DunDanger danger)
{
  switch (danger.kind)
    {
    case DUN_MARKED:
      return g_strdup_printf (_ ("Marked: a heavy attack lands here next turn, for %d."),
                              danger.damage);
    case DUN_IN_LINE_OF_FIRE:
      return g_strdup_printf (_ ("In an archer’s line, for %d."), danger.damage);
    case DUN_IN_AMBUSH:
      return g_strdup_printf (_ ("In an ambusher’s reach, for %d."), danger.damage);
    default:
      return NULL;
    }
}
