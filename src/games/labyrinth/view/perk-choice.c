#include "games/labyrinth/view/perk-choice.h"

#include "view/input/gk-controls.h"
#include "view/paint/gk-ornaments.h"

#include <glib/gi18n.h>
#include <math.h>

#define CARD_WIDTH 5.4
#define CARD_HEIGHT 6.2
#define CARD_SPACING 5.8
#define CARD_Y 0.1
#define PICTURE_SIZE 2.3
#define TEXT_SIZE 0.4
#define LINE_HEIGHT 0.54

void
lab_perk_choice_prepare (GkBackground *background, const LabMaze *maze)
{
  if (lab_level_is_checkpoint (maze->level))
    gk_background_preload (background, lab_perk_kind (0)->entry.sprite.sheet, PICTURE_SIZE);
}

static GkPoint
get_card_centre (int offer)
{
  return (GkPoint) { (offer - (LAB_N_OFFERS - 1) / 2.0) * CARD_SPACING, CARD_Y };
}

int
lab_perk_choice_find (GkPoint spot)
{
  for (int offer = 0; offer < LAB_N_OFFERS; offer++)
    if (fabs (spot.x - get_card_centre (offer).x) < CARD_WIDTH / 2 &&
        fabs (spot.y - CARD_Y) < CARD_HEIGHT / 2)
      return offer;
  return -1;
}

static char *
expand (const char *text)
{
  return gk_controls_expand (gk_controls_get_default (), &labyrinth_rules, text);
}

/* Breaks @text between words, into lines that fit a card. @top is the middle of the first. */
static void
paint_paragraph (GkPainter *painter, const char *text, GkPoint top)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  g_autoptr (GString) line = g_string_new (words[0]);

  for (int i = 1; words[i - 1] != NULL; i++)
    {
      g_autofree char *longer = g_strjoin (" ", line->str, words[i], NULL);

      if (words[i] != NULL &&
          gk_painter_measure_text (painter, longer, TEXT_SIZE) <= CARD_WIDTH - 0.4)
        {
          g_string_assign (line, longer);
          continue;
        }
      gk_paint_text (painter, line->str, TEXT_SIZE, GK_TEXT, top, 0.5, 0.85);
      top.y += LINE_HEIGHT;
      g_string_assign (line, words[i] != NULL ? words[i] : "");
    }
}

static void
paint_card (GkPainter *painter, const GkEntry *perk, GkPoint centre, gboolean is_pointed)
{
  g_autofree char *description = expand (_ (perk->description));

  gk_paint_panel (painter, centre, CARD_WIDTH, CARD_HEIGHT, 1);
  if (is_pointed)
    {
      cairo_t *cr = gk_painter_begin_paths (painter, centre);

      gk_shape_rounded_box (cr, (GkPoint) { 0, 0 }, CARD_WIDTH, CARD_HEIGHT, 0.4);
      gk_shape_fill_and_stroke (cr, GK_ACCENT, 0.1, GK_ACCENT, 1, 0.12);
      gk_painter_end_paths (painter);
      gk_paint_glow (painter, GK_ACCENT, 1.7, gk_point_add (centre, 0, -1.5), 0.45);
    }
  gk_paint_sprite (painter, perk->sprite, PICTURE_SIZE, gk_point_add (centre, 0, -1.5), 1);
  gk_paint_text (painter, _ (perk->name), 0.54, is_pointed ? GK_GOLD : GK_TEXT,
                 gk_point_add (centre, 0, 0.15), 0.5, 1);
  paint_paragraph (painter, description, gk_point_add (centre, 0, 0.9));
}

static const char *
get_title (void)
{
  return _ ("Checkpoint Reached");
}

static char *
get_instruction (void)
{
  return expand (_ ("Choose a perk for the rest of the run: left or right, and then {act}."));
}

void
lab_perk_choice_paint (const LabScene *scene)
{
  const Labyrinth *game = scene->game;
  g_autofree char *instruction = get_instruction ();
  LabPerk offers[LAB_N_OFFERS];
  double x = -(__builtin_popcount (game->perks) - 1) / 2.0;

  labyrinth_get_offers (game, offers);
  lab_scene_begin_card (scene, 0.75, 0);
  gk_paint_text (scene->painter, get_title (), 0.85, GK_GOLD, (GkPoint) { 0, -4.7 }, 0.5, 1);
  gk_paint_text (scene->painter, instruction, TEXT_SIZE, GK_TEXT, (GkPoint) { 0, -3.7 }, 0.5, 1);
  for (int offer = 0; offer < LAB_N_OFFERS; offer++)
    paint_card (scene->painter, &lab_perk_kind (offers[offer])->entry,
                gk_point_add (get_card_centre (offer), 0, offer == game->pointed_offer ? -0.15 : 0),
                offer == game->pointed_offer);
  for (LabPerk perk = 0; perk < LAB_N_PERKS; perk++)
    if (game->perks >> perk & 1)
      gk_paint_sprite (scene->painter, lab_perk_kind (perk)->entry.sprite, LAB_PERK_ICON_SIZE,
                       (GkPoint) { x++, 4.1 }, 1);
}

char *
lab_perk_choice_describe (const Labyrinth *game, gboolean with_title)
{
  g_autofree char *instruction = get_instruction ();
  g_autofree char *description = NULL;
  const GkEntry *perk;
  LabPerk offers[LAB_N_OFFERS];

  labyrinth_get_offers (game, offers);
  perk = &lab_perk_kind (offers[game->pointed_offer])->entry;
  description = expand (_ (perk->description));
  return with_title ? g_strdup_printf ("%s. %s %s: %s", get_title (), instruction, _ (perk->name),
                                       description)
                    : g_strdup_printf ("%s: %s", _ (perk->name), description);
}
