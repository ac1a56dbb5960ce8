#include "games/thief/view/background.h"

#include "games/thief/view/actors.h"
#include "games/thief/view/border.h"

#include <math.h>

/* The part of a backdrop that every window shows, and the arena's corner in it. */
#define STAGE_WIDTH 32.0
#define STAGE_HEIGHT 17.5
#define ARENA_X 1.5
#define ARENA_Y 3.5

/* A backdrop goes on this far beyond that on each side, for windows of other shapes. */
#define BLEED_X 4.0
#define BLEED_Y 2.5

/* The backdrop is baked in strips this high, so that a bake that is no longer wanted soon stops. */
#define STRIP_HEIGHT 4

typedef struct
{
  const ThiefSetting *setting;
  const GkEntry *character;
} Subject;

typedef struct
{
  GkSvg *backdrop;
  gboolean high_contrast;
} Oven;

/* In pixels from the arena's corner. */
static cairo_rectangle_int_t
get_backdrop_area (int unit)
{
  return (cairo_rectangle_int_t) { -(int) ((BLEED_X + ARENA_X) * unit),
                                   -(int) ((BLEED_Y + ARENA_Y) * unit),
                                   (int) ceil ((STAGE_WIDTH + 2 * BLEED_X) * unit),
                                   (int) ceil ((STAGE_HEIGHT + 2 * BLEED_Y) * unit) };
}

static gpointer
start_baking (GkBackground *background, gconstpointer data)
{
  const Subject *subject = data;
  Oven *oven = g_new (Oven, 1);

  *oven =
    (Oven) { gk_svg_load (subject->setting->entry.sprite.sheet), background->plan.high_contrast };
  thief_actors_prepare (background, subject->character);
  return oven;
}

static void
paint_tile (gpointer data, GkPainter *painter)
{
  const Oven *oven = data;
  cairo_rectangle_int_t whole = get_backdrop_area (painter->unit);
  cairo_t *cr = painter->cr;

  cairo_save (cr);
  cairo_translate (cr, whole.x - painter->view.x, whole.y - painter->view.y);
  gk_svg_paint (oven->backdrop, cr, whole.width, whole.height);
  cairo_restore (cr);
  if (oven->high_contrast)
    {
      gk_set_colour (cr, GK_VOID, 0.7);
      cairo_paint (cr);
    }
  thief_border_bake (painter);
}

static void
finish_baking (gpointer oven)
{
  gk_svg_free (((Oven *) oven)->backdrop);
  g_free (oven);
}

void
thief_background_request (GkBackgroundCache *cache,
                          int stage,
                          const GkEntry *character,
                          int width,
                          int height,
                          gboolean high_contrast)
{
  static const GkBaker baker = { start_baking, paint_tile, finish_baking };
  Subject subject = { thief_get_setting (stage), character };
  int unit = (int) fmax (fmin (width / STAGE_WIDTH, height / STAGE_HEIGHT), 4);
  cairo_rectangle_int_t whole = get_backdrop_area (unit);
  /* With room for a shake. */
  cairo_rectangle_int_t view =
    gk_area_grow (thief_background_get_view (unit, width, height), unit / 6);
  GkBackgroundPlan plan = { thief_get_setting_index (stage), unit, high_contrast };

  gdk_rectangle_intersect (&view, &whole, &view);
  plan.tiling = (GkTiling) { view, view.width, STRIP_HEIGHT * unit };
  gk_background_cache_request (
    cache, &(GkBackgroundRequest) { plan, &baker, &subject, sizeof subject, view, view });
}

cairo_rectangle_int_t
thief_background_get_view (int unit, int width, int height)
{
  return (cairo_rectangle_int_t) {
    -(int) round ((width - STAGE_WIDTH * unit) / 2 + ARENA_X * unit),
    -(int) round ((height - STAGE_HEIGHT * unit) / 2 + ARENA_Y * unit), width, height
  };
}
