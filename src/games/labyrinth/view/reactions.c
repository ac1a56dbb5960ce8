#include "games/labyrinth/view/reactions.h"

#include "games/labyrinth/rules/enemies.h"
#include "games/labyrinth/view/background.h"
#include "games/labyrinth/view/scene.h"

#include <glib/gi18n.h>

static void
show_pickup (GkEffects *effects, GkPoint where, LabItem index, int points)
{
  const GkEntry *item = gk_content_get (&lab_items, index);
  gboolean small = index == LAB_ITEM_COIN;

  gk_effects_add_sparkle (effects, where, gk_colour_of_item (item->id), small ? 0.5 : 1);
  if (points > 0)
    gk_effects_add_text (effects, where, GK_GOLD, small ? 0.28 : 0.46, "+%'d", points);
  if (index == LAB_ITEM_MOONSTONE)
    for (int radius = 2; radius <= 8; radius += 3)
      gk_effects_add_ring (effects, where, LAB_MOON_COLOUR, radius);
}

static void
show_unlocking (GkEffects *effects, const Labyrinth *game)
{
  gk_effects_add_text (effects, gk_point_add (lab_spot (game->world.hero.cell), 0, -0.3), GK_TEXT,
                       0.46, "%s", _ ("Unlocked!"));
  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    if ((cell == game->maze->exit || game->maze->tiles[cell] == LAB_LOCK) &&
        labyrinth_has_seen (game, cell))
      gk_effects_add_sparkle (effects, lab_spot (cell), GK_GOLD, 1.6);
}

static void
show_catch (GkEffects *effects, GkPoint where, int points)
{
  gk_effects_add_sparkle (effects, where, LAB_MOON_COLOUR, 1.6);
  gk_effects_add_shards (effects, where, LAB_MOON_COLOUR);
  gk_effects_add_text (effects, gk_point_add (where, 0, -0.5), GK_TEXT, 0.62, "+%'d", points);
}

static void
show_alarm (GkEffects *effects, GkPoint where)
{
  gk_effects_shake (effects);
  for (int radius = 2; radius <= 8; radius += 3)
    gk_effects_add_ring (effects, where, GK_DANGER, radius);
  gk_effects_add_text (effects, gk_point_add (where, 0, -1), GK_DANGER, 0.62, "%s", _ ("Alarm!"));
}

static void
show_trick (GkEffects *effects, GkPoint where, const Labyrinth *game)
{
  gk_effects_shake (effects);
  gk_effects_add_sparkle (effects, where, GK_GOLD, 2.4);
  gk_effects_add_shards (effects, where, GK_EMBER);
  gk_effects_add_missile (effects, (GkSprite) { "items/key" }, LAB_KEY_SIZE, where,
                          lab_spot (game->world.hero.cell));
}

void
lab_react (GkEffects *effects, const Labyrinth *game, const GkEvent *event)
{
  GkPoint where = { (double) event->x / LAB_CELL_UNITS, (double) event->y / LAB_CELL_UNITS - 0.2 };

  g_return_if_fail (effects != NULL);
  g_return_if_fail (game != NULL);

  switch ((LabEventKind) event->kind)
    {
    case LAB_EVENT_PICKUP:
      show_pickup (effects, where, event->value, event->subject);
      break;
    case LAB_EVENT_HIT:
      gk_effects_add_blow (effects, where);
      gk_effects_add_text (effects, where, 0xff5577, 0.56, "−%d ♥",
                           labyrinth_get_damage (game, event->value));
      break;
    case LAB_EVENT_UNLOCKED:
      show_unlocking (effects, game);
      break;
    case LAB_EVENT_LOCKED:
      gk_effects_add_text (effects, gk_point_add (where, 0, 1), GK_TEXT, 0.34, "%s", _ ("Locked"));
      break;
    case LAB_EVENT_NOISE:
      gk_effects_add_ring (effects, where, GK_EMBER, 1.4);
      gk_effects_add_ring (effects, where, GK_EMBER, 2.6);
      break;
    case LAB_EVENT_TELEPORTED:
      gk_effects_add_sparkle (effects, where, 0xb48cff, 1.3);
      break;
    case LAB_EVENT_DAZED:
    case LAB_EVENT_DASHED:
      for (int i = -3; i <= 3; i++)
        gk_effects_add_dust (effects, gk_point_add (where, i * 0.16, 0.4));
      break;
    case LAB_EVENT_ESCAPED:
      gk_effects_add_sparkle (effects, where, GK_GOLD, 2.2);
      break;
    case LAB_EVENT_CAUGHT:
      show_catch (effects, where, event->subject);
      break;
    case LAB_EVENT_ALARM:
      show_alarm (effects, where);
      break;
    case LAB_EVENT_MULTIPLIED:
      gk_effects_add_ring (effects, where, GK_GOLD, 1.2);
      break;
    case LAB_EVENT_STOLEN:
      gk_effects_add_text (effects, where, GK_EMBER, 0.46, "%s", _ ("Stolen!"));
      break;
    case LAB_EVENT_TRICKED:
      show_trick (effects, where, game);
      break;
    case LAB_EVENT_CHOSE:
      gk_effects_add_sparkle (effects, where, GK_ACCENT, 1.6);
      break;
    case LAB_EVENT_NOTICED:    /* the enemy's own sign shows this */
    case LAB_EVENT_CHECKPOINT: /* and the choice of a perk this */
    case LAB_N_EVENTS:
      break;
    }
}
