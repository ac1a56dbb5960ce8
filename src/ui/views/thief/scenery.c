#include "ui/views/thief/scenery.h"

#include "ui/views/thief/actors.h"
#include "ui/views/thief/border.h"

#include <math.h>

/* The part of a backdrop that every window shows, and the arena's corner in it. */
#define STAGE_WIDTH 32.0
#define STAGE_HEIGHT 17.5
#define ARENA_X 1.5
#define ARENA_Y 3.5

/* A backdrop goes on this far beyond that on each side, for windows of other shapes. */
#define BLEED_X 4.0
#define BLEED_Y 2.5

typedef struct
{
  const ThiefSetting *setting;
  const GkEntry *character;
} Subject;

static void
bake (GkScenery *scenery, gconstpointer data)
{
  const Subject *subject = data;
  g_autoptr (cairo_t) cr =
    gk_scenery_start_background (scenery, STAGE_WIDTH + 2 * BLEED_X, STAGE_HEIGHT + 2 * BLEED_Y,
                                 (GkPoint){ BLEED_X + ARENA_X, BLEED_Y + ARENA_Y });
  g_autoptr (cairo_surface_t) backdrop = gk_art_render_picture (
    subject->setting->entry.sprite.sheet, cairo_image_surface_get_width (scenery->background),
    cairo_image_surface_get_height (scenery->background));

  cairo_set_source_surface (cr, backdrop, 0, 0);
  cairo_paint (cr);
  if (scenery->plan.high_contrast)
    {
      gk_set_colour (cr, GK_VOID, 0.7);
      cairo_paint (cr);
    }
  thief_border_bake (scenery->painter);
  thief_actors_prepare (scenery->painter, subject->character);
}

void
thief_scenery_order (GkSceneryShop *shop,
                     int stage,
                     const GkEntry *character,
                     int width,
                     int height)
{
  Subject subject = { thief_get_setting (stage), character };
  int unit = (int) fmax (fmin (width / STAGE_WIDTH, height / STAGE_HEIGHT), 4);

  gk_scenery_shop_order (
    shop,
    &(GkSceneryOrder){ { thief_get_setting_index (stage), unit }, bake, &subject, sizeof subject });
}

GkPoint
thief_scenery_get_origin (int unit, int width, int height)
{
  return (GkPoint){ round ((width - STAGE_WIDTH * unit) / 2 + ARENA_X * unit),
                    round ((height - STAGE_HEIGHT * unit) / 2 + ARENA_Y * unit) };
}
