#include "games/thief/view/background.h"

#include "games/thief/view/actors.h"
#include "games/thief/view/banners.h"
#include "games/thief/view/border.h"
#include "games/thief/view/boss.h"
#include "games/thief/view/hazards.h"
#include "games/thief/view/player.h"

#include <math.h>

/* The size of the part of a backdrop that every window shows, and the position of the arena's top
 * left corner in it. */
#define VISIBLE_WIDTH 32.0
#define VISIBLE_HEIGHT 17.5
#define ARENA_X 1.5
#define ARENA_Y 3.5

/* A backdrop extends this much further on each side, for windows of other shapes. */
#define BLEED_X 4.0
#define BLEED_Y 2.5

/* The backdrop is rendered in strips this high, so that rendering that is no longer wanted soon
 * stops. */
#define STRIP_HEIGHT 4

/* What to render. It is copied for the worker thread. */
typedef struct
{
  const ThiefTheme *theme;
  const GkEntry *character;
  const GkEntry *ghost;
} RenderInput;

/* What all the tiles of a backdrop are painted from. */
typedef struct
{
  GkSvg *backdrop;
  gboolean high_contrast;
} RenderContext;

/* The area of the whole backdrop, in pixels from the arena's top left corner. */
static cairo_rectangle_int_t
get_backdrop_area (int unit)
{
  return (cairo_rectangle_int_t) { -(int) ((BLEED_X + ARENA_X) * unit),
                                   -(int) ((BLEED_Y + ARENA_Y) * unit),
                                   (int) ceil ((VISIBLE_WIDTH + 2 * BLEED_X) * unit),
                                   (int) ceil ((VISIBLE_HEIGHT + 2 * BLEED_Y) * unit) };
}

static gpointer
start_rendering (GkBackground *background, gconstpointer data)
{
  const RenderInput *input = data;
  RenderContext *context = g_new (RenderContext, 1);

  *context = (RenderContext) { gk_svg_load (input->theme->entry.sprite.sheet),
                               background->plan.high_contrast };
  thief_player_prepare (background, input->character);
  if (input->ghost != NULL)
    thief_player_prepare (background, input->ghost);
  thief_actors_prepare (background, input->theme);
  thief_hazards_prepare (background, background->plan.place);
  thief_boss_prepare (background, background->plan.place);
  thief_banners_prepare (background, background->plan.place);
  return context;
}

static void
paint_tile (gpointer data, GkPainter *painter)
{
  const RenderContext *context = data;
  cairo_rectangle_int_t whole = get_backdrop_area (painter->unit);
  cairo_t *cr = painter->cr;

  cairo_save (cr);
  cairo_translate (cr, whole.x - painter->view.x, whole.y - painter->view.y);
  gk_svg_paint (context->backdrop, cr, whole.width, whole.height);
  cairo_restore (cr);
  if (context->high_contrast)
    {
      gk_set_colour (cr, GK_VOID, 0.7);
      cairo_paint (cr);
    }
  thief_border_paint_background (painter);
}

static void
finish_rendering (gpointer context)
{
  gk_svg_free (((RenderContext *) context)->backdrop);
  g_free (context);
}

void
thief_background_request (GkBackgroundCache *cache,
                          int stage,
                          const GkEntry *character,
                          const GkEntry *ghost,
                          int width,
                          int height,
                          gboolean high_contrast)
{
  static const GkBackgroundRenderer renderer = { start_rendering, paint_tile, finish_rendering };
  RenderInput input = { thief_get_theme (stage), character, ghost };
  int unit = (int) fmax (fmin (width / VISIBLE_WIDTH, height / VISIBLE_HEIGHT), 4);
  cairo_rectangle_int_t whole = get_backdrop_area (unit);
  /* The view, with a margin for screen shake. */
  cairo_rectangle_int_t view =
    gk_area_grow (thief_background_get_view (unit, width, height), unit / 6);
  GkBackgroundPlan plan = { thief_get_theme_index (stage), unit, high_contrast };

  g_return_if_fail (cache != NULL);
  g_return_if_fail (character != NULL);

  gdk_rectangle_intersect (&view, &whole, &view);
  plan.tiling = (GkTiling) { view, view.width, STRIP_HEIGHT * unit };
  gk_background_cache_request (
    cache, &(GkBackgroundRequest) { plan, &renderer, &input, sizeof input, view, view });
}

cairo_rectangle_int_t
thief_background_get_view (int unit, int width, int height)
{
  return (cairo_rectangle_int_t) {
    -(int) round ((width - VISIBLE_WIDTH * unit) / 2 + ARENA_X * unit),
    -(int) round ((height - VISIBLE_HEIGHT * unit) / 2 + ARENA_Y * unit), width, height
  };
}
