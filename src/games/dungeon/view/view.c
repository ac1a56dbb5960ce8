/* Dungeon's GkView: its titles, help and gauges. */
#include "games/dungeon/dungeon.h"
#include "games/dungeon/rules/route.h"
#include "games/dungeon/view/basics.h"
#include "games/dungeon/view/ending.h"
#include "games/dungeon/view/health.h"
#include "games/dungeon/view/screen.h"
#include "games/dungeon/view/sounds.h"
#include "games/dungeon/view/texts.h"
#include "games/dungeon/view/victory.h"
#include "view/gk-view.h"

#include <glib/gi18n.h>

static char *
name_floor (int floor)
{
  return g_strdup_printf (_ ("Floor %d"), floor);
}

static void
read_gauges (const GkState *state, int player, GkGauge *gauges)
{
  const Dungeon *game = state;

  gauges[0] = (GkGauge) { _ ("Gold"), { "items/coin" } };
  g_snprintf (gauges[0].text, sizeof gauges->text, "%'d", game->heroes[player].gold);
  gauges[1] = (GkGauge) { _ ("Turns taken"), { "items/clock" } };
  g_snprintf (gauges[1].text, sizeof gauges->text, _ ("Turn %'d"), game->turn);
  gauges[2] = (GkGauge) { game->keys > 0 ? _ ("Vault keys") : NULL, { "items/key" } };
  g_snprintf (gauges[2].text, sizeof gauges->text, "%d", game->keys);
}

static GkMood
read_mood (const GkState *state, int player)
{
  const Dungeon *game = state;
  const DunHero *hero = &game->heroes[player];
  const DunActor *guardian = dun_find_guardian (game);
  gboolean faces_boss = guardian != NULL && !guardian->is_dormant;
  /* A guardian's later forms live on no floor. */
  gboolean is_heated =
    faces_boss ? guardian->stage > 0 || dun_monster_kind (guardian->kind)->first_floor == 0
               : dun_is_active (hero) && dun_is_hunted (game, hero);

  return (GkMood) {
    .faces_boss = faces_boss,
    .layers =
      (is_heated ? GK_LAYER_ACTION : 0) |
      (dun_is_active (hero) && hero->body.hp <= dun_get_low_health (&hero->body) ? GK_LAYER_PERIL
                                                                                 : 0),
  };
}

static const GkControl controls[] = {
  { "↑|←|↓|→", N_ ("Move, or strike what is there. So do {moves}, {vi_moves} and the number pad") },
  { "{ability_1}|{ability_2}",
    N_ ("Aim an ability, and see what it would do. Press it again to use it") },
  { "↑|←|↓|→",
    N_ ("While aiming along a row or column, pick the direction, and then the distance") },
  { "{fight}", N_ ("Step towards the nearest monster, or strike it") },
  { "{act}", N_ ("Wait a turn") },
  { N_ ("Click"), N_ ("Explain a cell. A second click goes there, or strikes") },
  { N_ ("Click"), N_ ("On the small map, go there") },
  { "{inspect}",
    N_ ("Inspect with a cursor. On a cell beside you, it shows what that move would do") },
  { "{explore}", N_ ("Explore until something new turns up") },
  { "{explore}", N_ ("With the cursor on a monster, explain its traits") },
  { "{survey}", N_ ("List what is in view, to inspect it or go there") },
  { "{confirm}", N_ ("Climb the stairs, or use the item that you stand on") },
  { "{item_1}|{item_2}|{item_3}|{item_4}|{item_5}|{item_6}",
    N_ ("Use an item in the pack; with Shift, look at it") },
  { "{take}", N_ ("Take or buy the item that you stand on, or drop the one that you look at") },
  { "{pack}", N_ ("Go to the pack") },
  { "{status}", N_ ("Tell how you are") },
  { "{share}", N_ ("With a friend: flag the cell that you look at, or give them the item") },
  { "{history}", N_ ("Show earlier messages") },
  { "{look}", N_ ("Switch between pictures and letters") },
  { "{zoom_in}|{zoom_out}", N_ ("Zoom. So do + and −, and the wheel") },
  { NULL },
};

const GkView dungeon_view = {
  .rules = &dungeon_rules,
  .title = N_ ("Dungeon"),
  .play_label = N_ ("Play Dungeon"),
  .continue_label = N_ ("Continue Dungeon"),
  .tagline = N_ ("Climb to the king, one turn at a time."),
  .goal = N_ ("Climb 15 floors and defeat the Hollow King. The world moves only when you do, and "
              "nothing is left to dice. Wounds don’t heal by waiting, and death is final."),
  .basics = &dun_basics,
  .card = "dungeon/card",
  .controls = controls,
  .sounds = &dungeon_sounds,
  .shows_own_health = TRUE,
  .new_widget = dun_screen_new,
  .dismiss = dun_screen_dismiss,
  .name_level = name_floor,
  .read_gauges = read_gauges,
  .music = N_ ("Drums come in while a monster is after you, and for a guardian’s later phases. A "
               "low pulse means a third of your health or less. Each monster has its own cry, "
               "which you hear from its side."),
  .victory = &dun_victory,
  .read_mood = read_mood,
  .ending = &dungeon_ending,
  .describe = dun_describe_entry,
  .pick_scene = "dungeon/armoury",
  .list_pick_facts = dun_list_kit_facts,
};
