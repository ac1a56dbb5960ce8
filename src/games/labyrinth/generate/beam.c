#include "games/labyrinth/generate/beam.h"

#define N_MOVES 5

/* A move in the tree of all those that have been kept. */
typedef struct
{
  int parent; /* an index into the tree, or -1 */
  GkDirection move;
} Branch;

/* A world that has been reached. */
typedef struct
{
  Branch branch;
  int cost;
  int order; /* in which it was reached, to break ties */
  LabTrace *trace;
} Candidate;

/* The candidates after some number of moves, and room for their traces. */
typedef struct
{
  Candidate *candidates;
  LabTrace *traces;
  int length;
} Layer;

static int
compare_candidates (const void *a, const void *b)
{
  const Candidate *first = a, *second = b;

  return first->cost != second->cost ? first->cost - second->cost : first->order - second->order;
}

static gboolean
are_alike (const LabWorld *a, const LabWorld *b)
{
  return a->hero.cell == b->hero.cell && a->enemies[0].state == b->enemies[0].state;
}

/* The candidates of @from are the last in @tree. Half of a world's cost is passed on, so that of
 * two ways to the same place the quicker wins. */
static void
expand (const LabBeam *beam, const Layer *from, const GArray *tree, Layer *to)
{
  to->length = 0;
  for (int i = 0; i < from->length; i++)
    for (GkDirection move = GK_NOWHERE; move <= GK_LEFT; move++)
      {
        const Candidate *parent = &from->candidates[i];
        LabTrace *trace = &to->traces[to->length];

        if (!lab_trace_can_move (parent->trace, beam->maze, move, beam->margin))
          continue;
        memcpy (trace, parent->trace, lab_trace_get_size (beam->maze));
        if (lab_trace_play_move (trace, beam->maze, move, beam->margin) != LAB_NOTHING)
          continue;
        to->candidates[to->length] =
          (Candidate) { { (int) tree->len - from->length + i, move },
                        parent->cost / 2 + 8 * beam->rate (&trace->world, beam->maze, beam->data),
                        to->length,
                        trace };
        to->length++;
      }
}

/* Keeps the best that differ, in order, and adds their moves to @tree. */
static void
prune (const LabBeam *beam, Layer *layer, GArray *tree)
{
  int kept = 0;

  qsort (layer->candidates, layer->length, sizeof (Candidate), compare_candidates);
  for (int i = 0; i < layer->length && kept < beam->width; i++)
    {
      int twin = 0;

      while (twin < kept &&
             !are_alike (&layer->candidates[twin].trace->world, &layer->candidates[i].trace->world))
        twin++;
      if (twin < kept)
        continue;
      layer->candidates[kept++] = layer->candidates[i];
      g_array_append_val (tree, layer->candidates[i].branch);
    }
  layer->length = kept;
}

static GByteArray *
trace_back (const GArray *tree, int last)
{
  GByteArray *moves = g_byte_array_new ();

  for (int i = last; i > 0; i = g_array_index (tree, Branch, i).parent)
    g_byte_array_prepend (moves, &(guint8) { g_array_index (tree, Branch, i).move }, 1);
  return moves;
}

GByteArray *
lab_beam_search (const LabBeam *beam, const LabWorld *from, gboolean *escapes)
{
  g_return_val_if_fail (beam != NULL && beam->width > 0, NULL);
  g_return_val_if_fail (escapes != NULL, NULL);

  gsize room = (gsize) N_MOVES * beam->width;
  g_autofree Candidate *candidates = g_new (Candidate, 2 * room);
  g_autofree LabTrace *traces = g_new (LabTrace, 2 * room);
  g_autoptr (GArray) tree = g_array_new (FALSE, FALSE, sizeof (Branch));
  Layer layers[2] = { { candidates, traces, 1 }, { candidates + room, traces + room, 0 } };
  int best = 0;

  lab_trace_init (traces, from, beam->maze);
  candidates[0] = (Candidate) { { -1 }, .trace = traces };
  g_array_append_val (tree, candidates[0].branch);
  *escapes = FALSE;
  for (int depth = 0; depth < beam->depth && !*escapes; depth++)
    {
      Layer *next = &layers[(depth + 1) % 2];

      expand (beam, &layers[depth % 2], tree, next);
      prune (beam, next, tree);
      if (next->length == 0)
        break;
      best = (int) tree->len - next->length;
      for (int i = next->length - 1; i >= 0; i--)
        if (lab_world_has_escaped (&next->candidates[i].trace->world, beam->maze))
          {
            best = (int) tree->len - next->length + i;
            *escapes = TRUE;
          }
    }
  return trace_back (tree, best);
}
