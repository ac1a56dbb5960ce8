#include "games/labyrinth/view/light-map.h"

#include "games/labyrinth/labyrinth.h"
#include "view/paint/gk-lanes.h"

/* A position on a map is in these parts of its pixels. */
#define ONE 0x10000
/* How far a position is towards the map's next pixel, in 256ths. */
#define SHARE(position) ((position) >> 8 & 0xff)
/* How many pixels ahead the processor is told to fetch, so that it works while it waits. */
#define FETCH_AHEAD 1024

/* Several pixels, and the same in halves. A half has room to multiply one channel in. */
typedef guint32 Pixels GK_LANES;
typedef guint16 Halves GK_LANES;

/* Interpolates between bytes, with @share in 256ths, and gives 256 times the result. */
#define MIX(from, to, share) (((from) << 8) + ((to) - (from)) * (share))

struct LabLightRows
{
  cairo_surface_t *map;
  int unit;
  cairo_rectangle_int_t area;

  /* Rows of the map at the width of @area, with each value in both halves of a pixel. A row is kept
   * in the slot of its number modulo @n_slots. */
  int n_slots, stride;
  guint32 *values;
  int *row_in_slot;
};

cairo_surface_t *
lab_light_map_new (void)
{
  return cairo_image_surface_create (CAIRO_FORMAT_A8, (LAB_MAX_WIDTH + 2) * LAB_LIGHT_UNIT,
                                     (LAB_MAX_HEIGHT + 2) * LAB_LIGHT_UNIT);
}

LabLightRows *
lab_light_rows_new (cairo_surface_t *map, int unit, cairo_rectangle_int_t area, int span)
{
  g_return_val_if_fail (unit >= LAB_LIGHT_UNIT, NULL);

  LabLightRows *self = g_new (LabLightRows, 1);

  cairo_surface_flush (map);
  *self = (LabLightRows) { cairo_surface_reference (map), unit, area,
                           .n_slots = span * LAB_LIGHT_UNIT / unit + 3,
                           .stride = area.width + GK_N_LANES };
  self->values = g_new0 (guint32, (gsize) self->n_slots * self->stride);
  self->row_in_slot = g_new (int, self->n_slots);
  for (int slot = 0; slot < self->n_slots; slot++)
    self->row_in_slot[slot] = -1;
  return self;
}

void
lab_light_rows_free (LabLightRows *self)
{
  cairo_surface_destroy (self->map);
  g_free (self->values);
  g_free (self->row_in_slot);
  g_free (self);
}

/* Where the middle of a background's pixel is on the map, from the middle of the map's first. */
static int
locate (const LabLightRows *self, int pixel)
{
  double position = lab_light_map_locate ((pixel + 0.5) / self->unit) - 0.5;

  return (int) (MAX (position, 0) * ONE);
}

GK_ALSO_FOR_AVX2 static void
enlarge (const LabLightRows *self, int row, guint32 *values)
{
  const guchar *light = cairo_image_surface_get_data (self->map) +
                        (gsize) row * cairo_image_surface_get_stride (self->map);
  const Pixels lanes = { 0, 1, 2, 3, 4, 5, 6, 7 };
  int first = locate (self, self->area.x), step = LAB_LIGHT_UNIT * ONE / self->unit;

  /* Each round begins anew where the last one has passed the map's next pixel. */
  for (int x = 0; x < self->area.width;)
    {
      int position = first + x * step, to_next = ONE - position % ONE;
      const guchar *left = light + position / ONE;
      Pixels shares = SHARE (position + lanes * step);
      Pixels some = (MIX (left[0], left[1], shares) >> 8) * 0x10001;

      memcpy (values + x, &some, sizeof some);
      x += to_next > (GK_N_LANES - 1) * step ? GK_N_LANES : (to_next + step - 1) / step;
    }
}

static const guint32 *
get_enlarged (LabLightRows *self, int row)
{
  int slot = row % self->n_slots;
  guint32 *values = self->values + (gsize) slot * self->stride;

  if (self->row_in_slot[slot] != row)
    enlarge (self, row, values);
  self->row_in_slot[slot] = row;
  return values;
}

LabLightRow
lab_light_rows_get (LabLightRows *self, int y)
{
  int position = locate (self, y), row = position / ONE;

  return (LabLightRow) { get_enlarged (self, row), get_enlarged (self, row + 1), SHARE (position) };
}

/* @count is at most GK_N_LANES. */
G_ALWAYS_INLINE static inline void
dim_lanes (LabLightRow row, int offset, const guint32 *lit, guint32 *out, int count)
{
  const Halves dark = (Halves) ((Pixels) { 0 } + GK_VOID);
  Halves pixels = { 0 }, above, below, light;

  memcpy (&above, row.above + offset, sizeof above);
  memcpy (&below, row.below + offset, sizeof below);
  memcpy (&pixels, lit, count * sizeof *lit);
  light = MIX (above, below, row.share) >> 8;
  /* Rounded up, so that full light, which is 255 of 256, leaves a pixel as it is. */
  pixels = (MIX (dark & 0xff, pixels & 0xff, light) + 0xff) >> 8 |
           ((MIX (dark >> 8, pixels >> 8, light) + 0xff) & 0xff00);
  memcpy (out, &pixels, count * sizeof *out);
}

GK_ALSO_FOR_AVX2 static void
dim (LabLightRow row, int offset, const guint32 *lit, guint32 *out, int count)
{
  int done = 0;

  for (; done + GK_N_LANES <= count; done += GK_N_LANES)
    {
      __builtin_prefetch (lit + done + FETCH_AHEAD);
      dim_lanes (row, offset + done, lit + done, out + done, GK_N_LANES);
    }
  if (done < count)
    dim_lanes (row, offset + done, lit + done, out + done, count - done);
}

void
lab_light_row_dim (const LabLightRow *row, int offset, const guint32 *lit, guint32 *out, int count)
{
  dim (*row, offset, lit, out, count);
}
