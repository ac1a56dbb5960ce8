/* Cairo can multiply by a smooth light map, but only on its slowest path, and it can't take the
 * colour out at the same time. So this works on the pixels. */
#include "games/dungeon/view/paint/shading.h"

#include "games/dungeon/view/paint/outline.h"
#include "games/dungeon/view/paint/sheets.h"
#include "view/paint/gk-lanes.h"

/* In high contrast, light blends only this far across the edge of sight, so that each cell is
 * plainly in or out. */
#define SIGHT_EDGE_BLEND 0.3F

/* A factor for blue, green and red, and then how far to fade to grey, from 0 to 1. */
typedef float Shade __attribute__ ((vector_size (4 * sizeof (float))));

/* Several pixels, and one channel of each. */
typedef gint32 Pixels GK_LANES;
typedef float Lanes GK_LANES;

static float
get_high_contrast_gain (DunTile tile)
{
  return tile >= DUN_FLOOR && tile <= DUN_WATER ? 0.5F : dun_is_wall (tile) ? 0.7F : 1.1F;
}

/* Walls and water take less of the light's colour, and walls are held back, so that figures are the
 * brightest things in view. */
static Shade
get_lit_shade (const DunCell *cell)
{
  const Shade plain = { 0.9F, 0.8F, 0.76F, 0 };
  Shade shade = (Shade) { (float) cell->light.b, (float) cell->light.g, (float) cell->light.r, 0 } /
                (float) DUN_FULL_LIGHT;

  if (dun_is_wall (cell->tile))
    return (plain + (shade - plain) * 0.62F) * 0.87F;
  return cell->tile == DUN_WATER || cell->tile == DUN_DEEP ? plain + (shade - plain) * 0.45F
                                                           : shade;
}

/* What the player may want to return to keeps some of its colour. */
static Shade
get_remembered_shade (DunTile tile)
{
  if (tile >= DUN_SPRING)
    return (Shade) { 0.85F, 0.72F, 0.7F, 0.1F };
  return (Shade) { 0.66F, 0.39F, 0.36F, dun_is_wall (tile) || tile == DUN_FLOOR ? 0.8F : 0.45F };
}

static Shade
get_own_shade (const DunGround *ground, const DunCell *cell)
{
  Shade shade = get_remembered_shade (cell->tile);
  float gain = ground->high_contrast ? get_high_contrast_gain (cell->tile) : 1;

  shade += (get_lit_shade (cell) - shade) * ((float) cell->sight / DUN_FULL_SIGHT);
  return shade * (Shade) { gain, gain, gain, 1 };
}

/* The top of a wall rises into an unknown cell above it, which so takes the wall's light. */
static const DunCell *
find_shown (const DunGround *ground, int x, int y)
{
  const DunCell *cell = dun_ground_get (ground, x, y), *below = dun_ground_get (ground, x, y + 1);

  return cell->tile == DUN_UNKNOWN && dun_is_wall (below->tile) ? below : cell;
}

/* The shade that the cell at (@x, @y) blends into towards its neighbour at (@dx, @dy). Open ground
 * fades into the unknown, and a wall ends sharply. */
static Shade
get_shade_towards (const DunGround *ground, int x, int y, int dx, int dy)
{
  const DunCell *own = find_shown (ground, x, y);
  gboolean is_raised = own != dun_ground_get (ground, x, y);
  const DunCell *other =
    is_raised ? dun_ground_get (ground, x + dx, y + 1) : dun_ground_get (ground, x + dx, y + dy);
  Shade shade = get_own_shade (ground, own);

  if (other->tile == DUN_UNKNOWN)
    return shade * (dun_is_wall (own->tile) || (dx != 0 && dy != 0) ? 1 : -0.4F);
  return shade +
         (get_own_shade (ground, other) - shade) *
           (ground->high_contrast && other->is_visible != own->is_visible ? SIGHT_EDGE_BLEND : 1);
}

/* Shades at most GK_N_LANES pixels, of which the first is @first steps of @step on from @from.
 * Colours are measured from the void's, which so stays as it is and matches the canvas round the
 * floor. */
G_ALWAYS_INLINE static inline void
shade_lanes (guint32 *pixels, int count, Shade from, Shade step, int first)
{
  Lanes places = (Lanes) { 0, 1, 2, 3, 4, 5, 6, 7 } + (float) first;
  Lanes channels[3], grey, fade = from[3] + step[3] * places;
  Pixels some = { 0 }, shaded = { 0 };

  memcpy (&some, pixels, count * sizeof *pixels);
#pragma GCC unroll 3
  for (int i = 0; i < 3; i++)
    channels[i] =
      __builtin_convertvector ((some >> 8 * i & 0xff) - (GK_VOID >> 8 * i & 0xff), Lanes);
  grey = 0.15F * channels[0] + 0.55F * channels[1] + 0.3F * channels[2];
#pragma GCC unroll 3
  for (int i = 0; i < 3; i++)
    {
      Lanes value = (channels[i] + (grey - channels[i]) * fade) * (from[i] + step[i] * places);
      Pixels byte = __builtin_convertvector (value, Pixels) + (GK_VOID >> 8 * i & 0xff);

      /* A negative number's sign fills it when shifted, so this clamps to 0 and 255. */
      shaded |= (((byte & ~(byte >> 31)) | (0xff - byte) >> 31) & 0xff) << 8 * i;
    }
  memcpy (pixels, &shaded, count * sizeof *pixels);
}

GK_ALSO_FOR_AVX2 static void
shade_run (guint32 *pixels, int count, Shade from, Shade to)
{
  Shade step = (to - from) / (float) MAX (count, 1);
  int done = 0;

  for (; done + GK_N_LANES <= count; done += GK_N_LANES)
    shade_lanes (pixels + done, GK_N_LANES, from, step, done);
  if (done < count)
    shade_lanes (pixels + done, count - done, from, step, done);
}

/* Interpolates between the middles of the cell and of the eight round it. */
static void
shade_cell (const DunGround *ground, int x, int y, guint32 *pixels, int stride, int unit)
{
  Shade rows[3][3];

  for (int row = 0; row < 3; row++)
    {
      Shade middle = get_shade_towards (ground, x, y, 0, row - 1);

      rows[row][0] = (middle + get_shade_towards (ground, x, y, -1, row - 1)) / 2;
      rows[row][1] = middle;
      rows[row][2] = (middle + get_shade_towards (ground, x, y, 1, row - 1)) / 2;
    }
  for (int line = 0; line < unit; line++, pixels += stride)
    {
      float offset = ((float) line + 0.5F) / (float) unit - 0.5F;
      const Shade *other = rows[offset < 0 ? 0 : 2];
      Shade shades[3];

      for (int i = 0; i < 3; i++)
        shades[i] = rows[1][i] + (other[i] - rows[1][i]) * ABS (offset);
      shade_run (pixels, unit / 2, shades[0], shades[1]);
      shade_run (pixels + unit / 2, unit - unit / 2, shades[1], shades[2]);
    }
}

/* A chasm is darker than the bedrock, and has to stay so. */
static gboolean
shows_bedrock (const DunGround *ground, int x, int y)
{
  gboolean is_at_edge = FALSE;

  for (int i = 0; i < 9; i++)
    is_at_edge |= dun_ground_get (ground, x + i % 3 - 1, y + i / 3 - 1)->tile == DUN_UNKNOWN;
  return is_at_edge && dun_ground_get (ground, x, y)->under != DUN_CHASM;
}

/* With a count that is known, the compiler does these at once. */
static inline void
lighten (guchar *restrict bytes, const guchar *restrict least, gsize count)
{
  for (gsize i = 0; i < count; i++)
    bytes[i] = MAX (bytes[i], least[i]);
}

/* Makes no channel of the cell darker than the bedrock's, so that the ground fades into it. */
static void
show_bedrock (cairo_surface_t *texture, int x, int y, guint32 *pixels, int stride, int unit)
{
  int texture_stride = cairo_image_surface_get_stride (texture);
  const guchar *rock = cairo_image_surface_get_data (texture) +
                       (gsize) unit * (y % DUN_TEXTURE_CELLS * (gsize) texture_stride +
                                       x % DUN_TEXTURE_CELLS * sizeof *pixels);

  for (int line = 0; line < unit; line++, pixels += stride, rock += texture_stride)
    {
      guchar *bytes = (guchar *) pixels;
      gsize done = 0, length = unit * sizeof *pixels;

      for (; done + sizeof (Pixels) <= length; done += sizeof (Pixels))
        lighten (bytes + done, rock + done, sizeof (Pixels));
      lighten (bytes + done, rock + done, length - done);
    }
}

void
dun_shade (const DunGround *ground, cairo_surface_t *tile, cairo_rectangle_int_t area)
{
  int unit = cairo_image_surface_get_width (tile) / area.width;
  int stride = cairo_image_surface_get_stride (tile) / (int) sizeof (guint32);
  guint32 *pixels;

  cairo_surface_flush (tile);
  pixels = (gpointer) cairo_image_surface_get_data (tile);
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      {
        guint32 *corner = pixels + (gsize) unit * ((y - area.y) * stride + x - area.x);

        shade_cell (ground, x, y, corner, stride, unit);
        if (ground->bedrock_texture != NULL && shows_bedrock (ground, x, y))
          show_bedrock (ground->bedrock_texture, x, y, corner, stride, unit);
      }
  cairo_surface_mark_dirty (tile);
}
