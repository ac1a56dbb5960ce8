#include "games/dungeon/view/event-text.h"

#include "games/dungeon/view/texts.h"

#include <glib/gi18n.h>

static char *
highlight (const char *name, const char *colour)
{
  return g_markup_printf_escaped ("<span weight='bold' foreground='%s'>%s</span>", colour, name);
}

static char *
name_monster (int kind)
{
  return highlight (_ (dun_monster_kind (kind)->entry.name), "#ff8a7a");
}

/* @friend is who is dragged, or NULL for the player's hero. */
static char *
describe_drag (const GkEvent *event, const char *friend)
{
  g_autofree char *monster = name_monster (event->value);

  return friend != NULL ? g_strdup_printf (_ ("%s drags your friend in."), monster)
                        : g_strdup_printf (_ ("%s drags you in."), monster);
}

static const char *const own_onsets[DUN_N_CONDITIONS] = {
  [DUN_POISONED] = N_ ("You are poisoned."),
  [DUN_BURNING] = N_ ("You catch fire."),
  [DUN_STUNNED] = N_ ("You are stunned."),
  [DUN_SNARED] = N_ ("You are snared."),
  [DUN_WEAK] = N_ ("You grow weak."),
  [DUN_AFRAID] = N_ ("You are afraid."),
  [DUN_EXPOSED] = N_ ("You are exposed."),
  [DUN_FURIOUS] = N_ ("You grow furious."),
  [DUN_STONY] = N_ ("Your skin turns to stone."),
  [DUN_UNSEEN] = N_ ("You fade from sight."),
  [DUN_MENDING] = N_ ("You begin to mend."),
  [DUN_HASTED] = N_ ("You speed up."),
};

static char *
describe_hero_event (const GkEvent *event, const char *striker)
{
  switch (event->kind)
    {
    case DUN_EVENT_HURT:
      /* Translators: here and below, %s is the name of a monster or an item, in its basic form. */
      return striker != NULL ? g_strdup_printf (_ ("%s hits you for %d."), striker, event->value)
                             : g_strdup_printf (_ ("You take %d damage."), event->value);
    case DUN_EVENT_CRACKED:
      return g_strdup (_ ("Your armour holds, but cracks."));
    case DUN_EVENT_HEALED:
      return g_strdup_printf (_ ("You heal %d."), event->value);
    case DUN_EVENT_AFFLICTED:
      return g_strdup (_ (own_onsets[event->value]));
    case DUN_EVENT_CORRODED:
      return g_strdup (_ ("Your armour corrodes."));
    case DUN_EVENT_DIED:
      return g_strdup (_ ("You die."));
    case DUN_EVENT_ROSE:
      return g_strdup (_ ("You get up again!"));
    case DUN_EVENT_PACK_FULL:
      return g_strdup (_ ("Your pack is full."));
    case DUN_EVENT_SWAPPED:
      return g_strdup (_ ("You swap places."));
    case DUN_EVENT_CHARGED:
      /* Translators: %s is the name of an ability. */
      return g_strdup_printf (_ ("%s is ready."), _ (dun_ability (event->value)->entry.name));
    case DUN_EVENT_BLOCKED:
      return g_strdup (_ ("You block."));
    case DUN_EVENT_COLLIDED:
      return g_strdup (_ ("You are slammed into something."));
    case DUN_EVENT_KNOCKED:
      return g_strdup (_ ("You are knocked back."));
    case DUN_EVENT_SAPPED:
      return g_strdup_printf (ngettext ("Your abilities lose %d charge.",
                                        "Your abilities lose %d charges.", event->value),
                              event->value);
    case DUN_EVENT_PAID:
      return g_strdup_printf (_ ("You pay %d gold."), event->value);
    case DUN_EVENT_LOCKED:
      return g_strdup (_ ("The gate is locked, and you have no key."));
    default:
      return NULL;
    }
}

static char *
describe_onset (DunCondition condition, const char *name)
{
  switch (condition)
    {
    case DUN_POISONED:
      return g_strdup_printf (_ ("%s is poisoned."), name);
    case DUN_BURNING:
      return g_strdup_printf (_ ("%s catches fire."), name);
    case DUN_STUNNED:
      return g_strdup_printf (_ ("%s is stunned."), name);
    case DUN_SNARED:
      return g_strdup_printf (_ ("%s is snared."), name);
    case DUN_WEAK:
      return g_strdup_printf (_ ("%s grows weak."), name);
    case DUN_AFRAID:
      return g_strdup_printf (_ ("%s is afraid."), name);
    case DUN_EXPOSED:
      return g_strdup_printf (_ ("%s is exposed."), name);
    case DUN_FURIOUS:
      return g_strdup_printf (_ ("%s grows furious."), name);
    case DUN_STONY:
      return g_strdup_printf (_ ("%s gets a skin of stone."), name);
    case DUN_UNSEEN:
      return g_strdup_printf (_ ("%s fades from sight."), name);
    case DUN_MENDING:
      return g_strdup_printf (_ ("%s begins to mend."), name);
    case DUN_HASTED:
      return g_strdup_printf (_ ("%s speeds up."), name);
    default:
      g_return_val_if_reached (NULL);
    }
}

static char *
describe_actor_event (const GkEvent *event, const char *name)
{
  switch (event->kind)
    {
    case DUN_EVENT_HURT:
      return g_strdup_printf (_ ("%s takes %d damage."), name, event->value);
    case DUN_EVENT_CRACKED:
      return g_strdup_printf (_ ("%s is unhurt, but its defence cracks."), name);
    case DUN_EVENT_HEALED:
      return g_strdup_printf (_ ("%s heals %d."), name, event->value);
    case DUN_EVENT_AFFLICTED:
      return describe_onset (event->value, name);
    case DUN_EVENT_CORRODED:
      return g_strdup_printf (_ ("%s corrodes."), name);
    case DUN_EVENT_DIED:
      return g_strdup_printf (_ ("%s dies."), name);
    case DUN_EVENT_ROSE:
      return g_strdup_printf (_ ("%s gets up again."), name);
    case DUN_EVENT_NOTICED:
      return g_strdup_printf (event->value ? _ ("%s wakes.") : _ ("%s notices you."), name);
    case DUN_EVENT_WINDS_UP:
      return g_strdup_printf (_ ("%s winds up. Get off the marked cells!"), name);
    case DUN_EVENT_APPEARED:
      return g_strdup_printf (_ ("%s appears."), name);
    case DUN_EVENT_BLOCKED:
      return g_strdup_printf (_ ("%s blocks."), name);
    case DUN_EVENT_COLLIDED:
      return g_strdup_printf (_ ("%s crashes."), name);
    case DUN_EVENT_FELL:
      return g_strdup_printf (_ ("%s goes over the edge."), name);
    case DUN_EVENT_STAGE:
      return highlight (_ (dun_monster_kind (event->subject)->stages[event->value].announcement),
                        "#ffc98a");
    case DUN_EVENT_STOLE:
      return g_strdup_printf (
        ngettext ("%s steals %d gold piece!", "%s steals %d gold pieces!", event->value), name,
        event->value);
    default:
      return NULL;
    }
}

static char *
describe_friend_event (const GkEvent *event, const char *name)
{
  switch (event->kind)
    {
    case DUN_EVENT_DIED:
      return g_strdup_printf (_ ("%s falls!"), name);
    case DUN_EVENT_CRACKED:
    case DUN_EVENT_CORRODED:
      return NULL;
    case DUN_EVENT_SWAPPED:
      return g_strdup_printf (_ ("%s swaps places with you."), name);
    case DUN_EVENT_FLAGGED:
      return g_strdup_printf (_ ("%s flags a cell for you."), name);
    case DUN_EVENT_READY:
      return g_strdup_printf (_ ("%s is ready to climb."), name);
    case DUN_EVENT_LEFT:
      return g_strdup_printf (_ ("%s has left the game."), name);
    case DUN_EVENT_JOINED:
      return g_strdup_printf (_ ("%s is back."), name);
    default:
      return describe_actor_event (event, name);
    }
}

static char *
describe_item_event (const GkEvent *event, const char *friend)
{
  gboolean has_count = event->kind == DUN_EVENT_TOOK || event->kind == DUN_EVENT_DROPPED;
  DunItem item = { event->subject, has_count ? event->value : 1 };
  g_autofree char *plain = dun_name_item (&item);
  g_autofree char *name = highlight (plain, "#ffe53c");

  if (event->kind == DUN_EVENT_DROPPED)
    return friend != NULL ? g_strdup_printf (_ ("%s drops: %s."), friend, name)
                          : g_strdup_printf (_ ("You drop: %s."), name);
  if (friend != NULL)
    /* Translators: the other player, and an item. */
    return g_strdup_printf (event->kind == DUN_EVENT_GAVE   ? _ ("%s gives you: %s.")
                            : event->kind == DUN_EVENT_TOOK ? _ ("%s picks up: %s.")
                                                            : _ ("%s uses: %s."),
                            friend, name);
  if (event->kind == DUN_EVENT_GAVE)
    return g_strdup_printf (_ ("You give: %s."), name);
  if (event->kind == DUN_EVENT_TOOK)
    return g_strdup_printf (_ ("You pick up: %s."), name);
  return g_strdup_printf (dun_item_is_gear (&item) ? _ ("You equip: %s.") : _ ("You use: %s."),
                          name);
}

static char *
describe_tile_event (const GkEvent *event, const char *friend)
{
  static const char *const sentences[DUN_N_TILES] = {
    [DUN_SPIKES] = N_ ("Spikes shoot up."),
    [DUN_FIRE_TRAP] = N_ ("A fire trap goes off!"),
    [DUN_WEB] = N_ ("A web catches hold."),
    [DUN_SPRING] = N_ ("You drink the spring dry."),
    [DUN_ALTAR] = N_ ("The altar takes your blood, and offers a boon."),
    [DUN_GOLD_ALTAR] = N_ ("The altar takes your gold."),
    [DUN_HUNGRY_ALTAR] = N_ ("The altar swallows the potion: +1 attack."),
    [DUN_KEG] = N_ ("A keg blows up!"),
    [DUN_JAWS] = N_ ("Jaws snap shut."),
    [DUN_GATE] = N_ ("The key turns, and the gate opens."),
    [DUN_BARS] = N_ ("A portcullis drops."),
    [DUN_PORTCULLIS] = N_ ("A portcullis rises."),
    [DUN_RUNE] = N_ ("The rune goes out."),
    [DUN_ANVIL] = N_ ("You hone your weapon on the anvil: +1 attack."),
    [DUN_PEDESTAL] = N_ ("A pedestal crumbles."),
  };

  if (friend != NULL && (dun_tiles[event->subject].is_gift || dun_tiles[event->subject].is_altar))
    return g_strdup_printf (_ ("%s uses: %s."), friend, _ (dun_tiles[event->subject].entry.name));
  return g_strdup (_ (sentences[event->subject]));
}

/* A zone's first floor has its title too, for whoever does not see the banner. */
static char *
describe_arrival (int floor)
{
  const GkEntry *zone = &dun_zone_of_floor (floor)->entry;
  g_autofree char *sentence = g_strdup_printf (_ ("You climb to floor %d."), floor);

  if (floor % DUN_FLOORS_PER_ZONE != 1)
    return g_steal_pointer (&sentence);
  return g_markup_printf_escaped ("%s  <b>%s.</b> %s", sentence, _ (zone->name),
                                  _ (zone->description));
}

char *
dun_mark_up_event (const GkEvent *event, int striker, const char *friend_name)
{
  g_autofree char *friend = friend_name != NULL ? highlight (friend_name, "#8af58a") : NULL;
  g_autofree char *monster = NULL;

  if (event->kind == DUN_EVENT_TOOK || event->kind == DUN_EVENT_USED ||
      event->kind == DUN_EVENT_GAVE || event->kind == DUN_EVENT_DROPPED)
    return describe_item_event (event, friend);
  if (event->kind == DUN_EVENT_TRIGGERED)
    return describe_tile_event (event, friend);
  if (event->kind == DUN_EVENT_ABILITY)
    return friend != NULL
             ? g_strdup_printf (_ ("%s uses: %s."), friend,
                                _ (dun_ability (event->subject)->entry.name))
             : g_strdup_printf (_ ("You use: %s."), _ (dun_ability (event->subject)->entry.name));
  if (event->kind == DUN_EVENT_DRAGGED)
    return describe_drag (event, friend);
  if (event->kind == DUN_EVENT_ARRIVED)
    return describe_arrival (event->value);
  if (event->subject != DUN_HERO)
    {
      monster = name_monster (event->subject);
      return describe_actor_event (event, monster);
    }
  monster = striker != DUN_HERO ? name_monster (striker) : NULL;
  return friend != NULL ? describe_friend_event (event, friend)
                        : describe_hero_event (event, monster);
}
