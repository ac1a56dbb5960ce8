#include "games/labyrinth/view/outline.h"

#include <math.h>

/* A side of a wall cell that faces open ground. Outlines are traced clockwise. */
typedef struct
{
  int x, y;
  GkDirection side;
} Face;

typedef struct
{
  GkPoint point;
  GkDirection in, out;
} Corner;

typedef struct
{
  const LabMaze *maze;
  const LabThemeStyle *style;
  cairo_t *cr;
  GRand *random;
  guint8 walked[LAB_N_CELLS]; /* a bit for each side */
} Tracer;

static Face
moved (Face face, GkDirection direction)
{
  return (Face) { face.x + gk_direction_dx (direction), face.y + gk_direction_dy (direction),
                  face.side };
}

static GkPoint
along (GkPoint point, GkDirection direction, double distance)
{
  return gk_point_add (point, gk_direction_dx (direction) * distance,
                       gk_direction_dy (direction) * distance);
}

static gboolean
is_wall (const LabMaze *maze, Face face)
{
  return face.x >= 0 && face.x < maze->width && face.y >= 0 && face.y < maze->height &&
         lab_maze_is_solid (maze, lab_cell (face.x, face.y));
}

/* Returns the next face clockwise, and adds the corner between the two if there is one. */
static Face
next_face (const LabMaze *maze, Face face, GArray *corners)
{
  GkDirection travel = gk_direction_turn (face.side, 1);
  GkPoint foot = along ((GkPoint) { face.x, face.y }, face.side, LAB_WALL_REACH);
  Face ahead = moved (face, travel);
  Face across = moved (ahead, face.side);
  Corner corner;

  if (!is_wall (maze, ahead))
    {
      corner = (Corner) { along (foot, travel, LAB_WALL_REACH), travel,
                          gk_direction_opposite (face.side) };
      g_array_append_val (corners, corner);
      return (Face) { face.x, face.y, travel };
    }
  if (!is_wall (maze, across))
    return ahead;

  corner = (Corner) { along (foot, travel, 1 - LAB_WALL_REACH), travel, face.side };
  g_array_append_val (corners, corner);
  return (Face) { across.x, across.y, gk_direction_opposite (travel) };
}

static void
trace_edge (Tracer *tracer, GkPoint from, GkPoint to, GkDirection travel)
{
  const LabThemeStyle *style = tracer->style;
  GkDirection outward = gk_direction_turn (travel, 3);
  int n_bumps = style->bump_length > 0
                  ? (int) lround (hypot (to.x - from.x, to.y - from.y) / style->bump_length)
                  : 0;

  for (int i = 0; i < n_bumps; i++)
    {
      double jitter =
        i + 1 < n_bumps ? g_rand_double_range (tracer->random, -1, 1) * style->jitter : 0;
      GkPoint first = along (gk_point_mix (from, to, (i + 0.2) / n_bumps), outward, style->bulge);
      GkPoint second =
        along (gk_point_mix (from, to, (i + 0.8) / n_bumps), outward, style->bulge + jitter * 0.8);
      GkPoint end = along (gk_point_mix (from, to, (i + 1.0) / n_bumps), outward, jitter);

      cairo_curve_to (tracer->cr, first.x, first.y, second.x, second.y, end.x, end.y);
    }
  cairo_line_to (tracer->cr, to.x, to.y);
}

static void
trace_corners (Tracer *tracer, const GArray *corners)
{
  /* Control points this far along a corner's arms make it a quarter circle. */
  const double pull = 0.45;
  double radius = tracer->style->corner_radius;
  const Corner *last = &g_array_index (corners, Corner, corners->len - 1);
  GkPoint pen = along (last->point, last->out, radius);

  cairo_move_to (tracer->cr, pen.x, pen.y);
  for (guint i = 0; i < corners->len; i++)
    {
      const Corner *corner = &g_array_index (corners, Corner, i);
      GkPoint first = along (corner->point, corner->in, -radius * pull);
      GkPoint second = along (corner->point, corner->out, radius * pull);

      trace_edge (tracer, pen, along (corner->point, corner->in, -radius), corner->in);
      pen = along (corner->point, corner->out, radius);
      cairo_curve_to (tracer->cr, first.x, first.y, second.x, second.y, pen.x, pen.y);
    }
  cairo_close_path (tracer->cr);
}

static void
trace_loop (Tracer *tracer, Face face)
{
  g_autoptr (GArray) corners = g_array_new (FALSE, FALSE, sizeof (Corner));

  while ((tracer->walked[lab_cell (face.x, face.y)] >> face.side & 1) == 0)
    {
      tracer->walked[lab_cell (face.x, face.y)] |= 1 << face.side;
      face = next_face (tracer->maze, face, corners);
    }
  if (corners->len > 0)
    trace_corners (tracer, corners);
}

/* A context for making a path in cells. */
static cairo_t *
start_path (void)
{
  /* Cairo keeps paths to 1/256 of a device pixel, which in cells would be far too coarse. */
  const double precision = 256;
  g_autoptr (cairo_surface_t) scratch = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  cairo_t *cr = cairo_create (scratch);

  cairo_scale (cr, precision, precision);
  return cr;
}

cairo_path_t *
lab_outline_walls (const LabMaze *maze, const LabThemeStyle *style)
{
  g_autoptr (cairo_t) cr = start_path ();
  g_autoptr (GRand) random = g_rand_new_with_seed (maze->exit);
  Tracer tracer = { maze, style, cr, random };

  for (int cell = 0; cell < LAB_N_CELLS; cell++)
    {
      Face face = { lab_x (cell), lab_y (cell), GK_UP };

      if (is_wall (maze, face) && !is_wall (maze, moved (face, GK_UP)))
        trace_loop (&tracer, face);
    }
  return cairo_copy_path (cr);
}

/* Every curve is shorter than a cell, so one that ends this far outside the view is not visible. */
#define CROP_MARGIN 1.5

/* Clamps distant points to the edges of a box, where Cairo merges them into a few straight lines.
 * Long edges are horizontal or vertical, so clamping does not change their direction. */
cairo_path_t *
lab_outline_crop (const cairo_path_t *walls, const GkPainter *painter)
{
  g_autoptr (cairo_t) cr = start_path ();
  cairo_rectangle_int_t box = gk_area_grow (painter->view, (int) (CROP_MARGIN * painter->unit));
  double unit = painter->unit;

  for (const cairo_path_data_t *part = walls->data; part < walls->data + walls->num_data;
       part += part->header.length)
    {
      const cairo_path_data_t *end = &part[part->header.length - 1];
      GkPoint clamped;

      if (part->header.type == CAIRO_PATH_CLOSE_PATH)
        {
          cairo_close_path (cr);
          continue;
        }
      clamped = (GkPoint) { CLAMP (end->point.x, box.x / unit, (box.x + box.width) / unit),
                            CLAMP (end->point.y, box.y / unit, (box.y + box.height) / unit) };
      if (part->header.type == CAIRO_PATH_MOVE_TO)
        cairo_move_to (cr, clamped.x, clamped.y);
      else if (part->header.type == CAIRO_PATH_CURVE_TO && clamped.x == end->point.x &&
               clamped.y == end->point.y)
        cairo_curve_to (cr, part[1].point.x, part[1].point.y, part[2].point.x, part[2].point.y,
                        clamped.x, clamped.y);
      else
        cairo_line_to (cr, clamped.x, clamped.y);
    }
  return cairo_copy_path (cr);
}
