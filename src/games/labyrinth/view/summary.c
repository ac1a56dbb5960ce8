#include "games/labyrinth/view/summary.h"

#include "view/paint/gk-ornaments.h"

#include <glib/gi18n.h>

#define CARD_WIDTH 8.0
#define CARD_SECONDS 0.2
#define FIRST_MEDAL_SECONDS 0.4
#define NEXT_MEDAL_SECONDS 0.2
#define MEDAL_SIZE 1.6
#define ICON_SIZE 0.52
#define LINE_HEIGHT 0.6

void
lab_summary_prepare (GkBackground *background)
{
  gk_background_preload (background, gk_content_get (&lab_medals, 0)->sprite.sheet, MEDAL_SIZE);
  gk_background_preload (background, "items/heart", ICON_SIZE);
  for (int i = 0; i < lab_scoring.length; i++)
    gk_background_preload (background, gk_content_get (&lab_scoring, i)->sprite.sheet, ICON_SIZE);
}

/* The progress, from 0 to 1, of a short animation that begins @start seconds into the summary. */
static double
get_progress (const LabScene *scene, double start)
{
  double seconds = (scene->game->summary_ticks + scene->frame->tick_fraction) / LAB_TICK_HZ;

  return CLAMP ((seconds - start) / 0.18, 0, 1);
}

/* The player's result in what @medal is given for, such as "2 hits". */
static char *
describe_result (const Labyrinth *game, LabMedal medal)
{
  int taken;
  int treasure = labyrinth_count_jewels (game, &taken);

  if (medal == LAB_MEDAL_PAR)
    return g_strdup_printf (_ ("%d s, par %d s"), game->world.tick / LAB_TICK_HZ,
                            game->maze->par_seconds);
  if (medal == LAB_MEDAL_TREASURE)
    return g_strdup_printf (_ ("Took %d of %d"), taken, treasure);
  return g_strdup_printf (ngettext ("%d hit", "%d hits", game->level_hits), game->level_hits);
}

static void
paint_medal (const LabScene *scene, int index, gboolean won, GkPoint centre, double alpha)
{
  const GkEntry *medal = gk_content_get (&lab_medals, index);
  g_autofree char *result = describe_result (scene->game, index);
  double progress =
    won ? get_progress (scene, FIRST_MEDAL_SECONDS + index * NEXT_MEDAL_SECONDS) : 0;

  gk_paint_sprite (scene->painter, gk_medal_get_empty_sprite (&lab_medals, index), MEDAL_SIZE,
                   centre, alpha * (1 - progress));
  gk_paint_glow (scene->painter, GK_GOLD, 1.2, centre, 0.45 * progress);
  gk_paint_sprite (scene->painter, medal->sprite, MEDAL_SIZE,
                   gk_point_add (centre, 0, -0.5 * (1 - progress * progress)), progress);
  gk_paint_text (scene->painter, _ (medal->name), 0.32, progress > 0 ? GK_TEXT : 0x7d74ad,
                 gk_point_add (centre, 0, 1.1), 0.5, alpha);
  gk_paint_text (scene->painter, result, 0.27, GK_QUIET_TEXT, gk_point_add (centre, 0, 1.5), 0.5,
                 alpha);
}

static void
paint_line (const LabScene *scene,
            GkSprite icon,
            const char *name,
            int amount,
            double y,
            double alpha)
{
  g_autofree char *text = g_strdup_printf ("+%'d", amount);

  gk_paint_sprite (scene->painter, icon, ICON_SIZE, (GkPoint) { -2.7, y }, alpha);
  gk_paint_text (scene->painter, name, 0.36, GK_TEXT, (GkPoint) { -2.3, y }, 0, alpha);
  gk_paint_text (scene->painter, text, 0.4, amount > 0 ? GK_GOLD : GK_QUIET_TEXT,
                 (GkPoint) { 3, y }, 1, alpha);
}

static const char *
name_feat (const Labyrinth *game)
{
  return game->maze->goal == LAB_GOAL_SNEAK ? _ ("Woke nobody") : _ ("Beat the keeper");
}

char *
lab_summary_describe (const Labyrinth *game)
{
  LabSummary summary = labyrinth_get_summary (game);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("Level %d Cleared"), game->maze->level);
  for (int medal = 0; medal < LAB_N_MEDALS; medal++)
    {
      g_autofree char *result = describe_result (game, medal);

      g_string_append_printf (text, ". %s", result);
      if (summary.medals >> medal & 1)
        g_string_append_printf (text, ": %s", _ (gk_content_get (&lab_medals, medal)->name));
    }
  g_string_append_printf (text, ". %s +%'d. %s +%'d. %s +%'d.", _ ("Found the door"),
                          summary.level_points, _ ("Time to spare"), summary.time_points,
                          _ ("Medals"), summary.medal_points);
  if (summary.feat_points > 0)
    g_string_append_printf (text, " %s +%'d.", name_feat (game), summary.feat_points);
  if (summary.extra_heart)
    g_string_append_printf (text, " %s.", _ ("Extra heart"));
  return g_string_free (text, FALSE);
}

void
lab_summary_paint (const LabScene *scene)
{
  const Labyrinth *game = scene->game;
  int level = game->maze->level;
  LabSummary summary = labyrinth_get_summary (game);
  gboolean checkpoint = labyrinth_has_checkpoint (game, level + 1);
  double height =
    6.9 + (summary.extra_heart + checkpoint + (summary.feat_points > 0)) * LINE_HEIGHT;
  double alpha = get_progress (scene, CARD_SECONDS);
  double y = -height / 2;
  g_autofree char *title = g_strdup_printf (_ ("Level %d Cleared"), level);

  lab_scene_begin_card (scene, 0.55 * alpha, (1 - alpha) / 2);
  gk_paint_panel (scene->painter, (GkPoint) { 0, 0 }, CARD_WIDTH, height, alpha);
  gk_paint_text (scene->painter, title, 0.66, GK_GOLD, (GkPoint) { 0, y + 0.85 }, 0.5, alpha);
  for (int i = 0; i < LAB_N_MEDALS; i++)
    paint_medal (scene, i, summary.medals >> i & 1, (GkPoint) { (i - 1) * 2.2, y + 2.4 }, alpha);

  y += 4.9;
  paint_line (scene, gk_content_get (&lab_scoring, LAB_SCORE_LEVELS)->sprite, _ ("Found the door"),
              summary.level_points, y, alpha);
  paint_line (scene, gk_content_get (&lab_scoring, LAB_SCORE_TIME)->sprite, _ ("Time to spare"),
              summary.time_points, y + LINE_HEIGHT, alpha);
  paint_line (scene, gk_content_get (&lab_scoring, LAB_SCORE_MEDALS)->sprite, _ ("Medals"),
              summary.medal_points, y + 2 * LINE_HEIGHT, alpha);
  y += 3 * LINE_HEIGHT;
  if (summary.feat_points > 0)
    {
      paint_line (scene, gk_content_get (&lab_scoring, LAB_SCORE_FEATS)->sprite, name_feat (game),
                  summary.feat_points, y, alpha);
      y += LINE_HEIGHT;
    }
  if (summary.extra_heart)
    paint_line (scene, (GkSprite) { "items/heart" }, _ ("Extra heart"), 1, y, alpha);
  if (checkpoint)
    gk_paint_text (scene->painter, _ ("The next level is a checkpoint"), 0.34, GK_ACCENT,
                   (GkPoint) { 0, y + summary.extra_heart * LINE_HEIGHT + 0.1 }, 0.5, alpha);
}
