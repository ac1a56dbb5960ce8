#include "games/thief/view/banners.h"

#include "games/thief/rules/bosses.h"
#include "games/thief/rules/ending.h"
#include "games/thief/rules/guards.h"
#include "view/paint/gk-ornaments.h"

#include <glib/gi18n.h>
#include <math.h>

#define FADE_TICKS 10.0
#define EXIT_SIZE 3.0

void
thief_banners_prepare (GkBackground *background, int theme)
{
  if (theme == thief_get_theme_index (THIEF_LAST_VAULT))
    gk_background_preload (background, "thief/signs", EXIT_SIZE);
}

/* Shows @title and any @note, @tick ticks into the @ticks that they last. */
static void
paint_banner (const ThiefScene *scene, const char *title, const char *note, int tick, int ticks)
{
  double alpha = fmin (MIN (tick, ticks - tick) / FADE_TICKS, 1);
  double rise = scene->frame->accessibility.animated ? 0.4 * (1 - alpha) : 0;
  GkPoint centre = { THIEF_ARENA_WIDTH / 2, THIEF_ARENA_HEIGHT * 0.2 + rise };

  gk_paint_text (scene->painter, title, 1.2, GK_GOLD, centre, 0.5, alpha);
  if (note != NULL)
    gk_paint_text (scene->painter, note, 0.62, GK_TEXT, gk_point_add (centre, 0, 1.25), 0.5, alpha);
}

static void
paint_cleared (const ThiefScene *scene)
{
  const Thief *game = scene->game;
  const GkEntry *jewel = gk_content_get (&thief_jewels, thief_get_theme_index (game->stage));
  g_autofree char *title = thief_get_stage_role (game->stage) == THIEF_STAGE_VAULT
                             /* Translators: %s is the name of a great jewel. */
                             ? g_strdup_printf (_ ("%s Is Yours"), _ (jewel->name))
                             : g_strdup_printf (_ ("Stage %d Cleared"), game->stage);
  g_autofree char *bonus =
    g_strdup_printf (_ ("Not a scratch! +%'d"), thief_get_worth (game, THIEF_SCORE_CLEAN_STAGES,
                                                                 thief_get_clean_points (game)));

  paint_banner (scene, title, thief_get_clean_points (game) > 0 ? bonus : NULL,
                game->intermission_ticks, THIEF_INTERMISSION_TICKS);
}

static void
paint_boss_entry (const ThiefScene *scene)
{
  int theme = thief_get_theme_index (scene->game->stage);

  paint_banner (scene, _ (gk_content_get (&thief_bosses, theme)->name),
                _ (gk_content_get (&thief_jewels, theme)->name), scene->game->tick,
                THIEF_BOSS_ENTRY_TICKS);
}

static void
paint_exit (const ThiefScene *scene, ThiefExit exit, const char *name, const char *note)
{
  static const int frames[] = { [THIEF_EXIT_VICTORY] = 6, [THIEF_EXIT_ENDLESS] = 7 };
  GkPoint centre = thief_spot (thief_exit_get_place (exit));
  double radius = (double) THIEF_EXIT_RADIUS / THIEF_UNIT;
  gboolean is_chosen = thief_is_at_exit (scene->game, exit);
  GkColour colour = is_chosen ? GK_GOLD : GK_TEXT;

  gk_paint_glow (scene->painter, colour, radius * 1.5, centre, is_chosen ? 0.6 : 0.2);
  gk_paint_dial (scene->painter, colour, radius, centre, 1, is_chosen ? 1 : 0.5);
  gk_paint_sprite (scene->painter, (GkSprite) { "thief/signs", frames[exit] }, EXIT_SIZE, centre,
                   1);
  gk_paint_text (scene->painter, name, 0.75, colour, gk_point_add (centre, 0, radius + 0.8), 0.5,
                 1);
  gk_paint_text (scene->painter, note, 0.55, GK_TEXT, gk_point_add (centre, 0, radius + 1.7), 0.5,
                 1);
}

static void
paint_choice (const ThiefScene *scene)
{
  g_autofree char *bonus = g_strdup_printf (
    _ ("+%'d for your hearts"),
    thief_get_worth (scene->game, THIEF_SCORE_GETAWAY, thief_get_getaway_points (scene->game)));

  gk_paint_text (scene->painter, _ ("All Eight Jewels Are Yours"), 1.2, GK_GOLD,
                 (GkPoint) { THIEF_ARENA_WIDTH / 2, THIEF_ARENA_HEIGHT * 0.17 }, 0.5, 1);
  paint_exit (scene, THIEF_EXIT_VICTORY, _ ("Take the Victory"), bonus);
  paint_exit (scene, THIEF_EXIT_ENDLESS, _ ("Carry On"), _ ("Until your last heart"));
}

void
thief_banners_paint (const ThiefScene *scene)
{
  const Thief *game = scene->game;

  if (game->is_choosing)
    paint_choice (scene);
  else if (game->intermission_ticks > 0 && !game->frozen)
    paint_cleared (scene);
  else if (game->boss.grip > 0 && game->tick < THIEF_BOSS_ENTRY_TICKS && !game->frozen)
    paint_boss_entry (scene);
  else if (thief_get_stage_role (game->stage) == THIEF_STAGE_TEACHES &&
           game->tick < THIEF_ANNOUNCE_TICKS && !game->frozen)
    paint_banner (scene, _ (thief_get_theme (game->stage)->entry.name), NULL, game->tick,
                  THIEF_ANNOUNCE_TICKS);
}
