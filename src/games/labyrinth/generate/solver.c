/* A best-first search over copies of the world, which it advances with lab_world_step(). Enemies
 * react to the hero, so the world differs on each visit to a cell. To keep the search small, it
 * treats two visits with the same keys at the same time as equal, and limits the visits to each
 * cell. So it may miss a solution, but one that it returns is known to work. */
#include "games/labyrinth/generate/solver.h"

#include "games/labyrinth/generate/beam.h"

#define MAX_EXPANSIONS 2500
/* Give up after this many nodes without getting nearer the exit: repairing the level is cheaper. */
#define MAX_NODES_WITHOUT_PROGRESS 1000
#define MAX_VISITS 40
#define MAX_MOVES 400

/* The weight of the steps left against the steps taken. Finding a good solution quickly matters
 * more than finding the best one. */
#define STEPS_LEFT_WEIGHT 6

/* A cell that has been tried often costs more, so that the search soon looks elsewhere. */
#define VISIT_COST 2

#define KEEPER_BEAM_WIDTH 40

/* A state that the search has reached, and the move that led to it. */
typedef struct Node Node;
struct Node
{
  const Node *parent;
  GkDirection move;
  int n_moves;
  int cost;
  guint serial;
  LabTrace *trace; /* freed once the node is expanded */
};

typedef struct
{
  const LabMaze *maze;
  const LabPath *path;
  int margin;
  GPtrArray *nodes;
  GSequence *open;
  GHashTable *reached;
  guint8 visits[1 << LAB_MAX_KEYS][LAB_N_CELLS];
  int blocked_moves[LAB_MAX_ENEMIES]; /* by each enemy, since the last progress */
  int fewest_left;
  int furthest_cell;
  guint furthest_serial;
} Search;

static int
compare_nodes (gconstpointer a, gconstpointer b, gpointer unused)
{
  const Node *first = a;
  const Node *second = b;

  if (first->cost != second->cost)
    return first->cost - second->cost;
  return first->serial < second->serial ? -1 : first->serial > second->serial;
}

static void
free_node (gpointer data)
{
  Node *node = data;

  g_free (node->trace);
  g_free (node);
}

static void
add_node (Search *search, const Node *parent, GkDirection move, const LabTrace *trace)
{
  int cell = trace->world.hero.cell;
  int keys = lab_world_get_keys (&trace->world, search->maze);
  int left = search->path->steps[keys][cell];
  int n_moves = parent != NULL ? parent->n_moves + 1 : 0;
  int visits = search->visits[keys][cell];
  Node *node = g_new (Node, 1);

  *node = (Node) { parent,
                   move,
                   n_moves,
                   n_moves + STEPS_LEFT_WEIGHT * left + VISIT_COST * visits,
                   search->nodes->len,
                   g_memdup2 (trace, lab_trace_get_size (search->maze)) };
  g_ptr_array_add (search->nodes, node);
  g_sequence_insert_sorted (search->open, node, compare_nodes, NULL);

  if (left < search->fewest_left)
    {
      /* The enemies that blocked earlier moves have now been passed. */
      memset (search->blocked_moves, 0, sizeof search->blocked_moves);
      search->fewest_left = left;
      search->furthest_serial = node->serial;
      search->furthest_cell = cell;
    }
}

static void
try_move (Search *search, const Node *node, GkDirection move)
{
  const LabWorld *world = &node->trace->world;
  int cell = lab_neighbour (world->hero.cell, move);
  int keys = lab_world_get_keys (world, search->maze);
  gpointer key =
    GINT_TO_POINTER ((((node->n_moves + 1) << LAB_MAX_KEYS) | keys) * LAB_N_CELLS + cell);
  LabTrace trace;
  int blocker;

  if (!lab_trace_can_move (node->trace, search->maze, move, search->margin))
    return;
  if (search->visits[keys][cell] >= MAX_VISITS || g_hash_table_contains (search->reached, key))
    return;

  memcpy (&trace, node->trace, lab_trace_get_size (search->maze));
  blocker = lab_trace_play_move (&trace, search->maze, move, search->margin);
  if (blocker != LAB_NOTHING)
    {
      search->blocked_moves[MAX (blocker, 0)] += blocker != LAB_GLOOM;
      return;
    }
  search->visits[keys][cell]++;
  g_hash_table_add (search->reached, key);
  add_node (search, node, move, &trace);
}

static GByteArray *
trace_back (const Node *last)
{
  GByteArray *moves = g_byte_array_set_size (g_byte_array_new (), last->n_moves);

  for (const Node *node = last; node->parent != NULL; node = node->parent)
    moves->data[node->n_moves - 1] = node->move;
  return moves;
}

static GByteArray *
run_search (Search *search)
{
  for (int i = 0; i < MAX_EXPANSIONS && !g_sequence_is_empty (search->open); i++)
    {
      GSequenceIter *best = g_sequence_get_begin_iter (search->open);
      Node *node = g_sequence_get (best);

      g_sequence_remove (best);
      if (lab_world_has_escaped (&node->trace->world, search->maze))
        return trace_back (node);
      if (search->nodes->len - search->furthest_serial > MAX_NODES_WITHOUT_PROGRESS)
        return NULL;

      for (GkDirection move = GK_NOWHERE; move <= GK_LEFT && node->n_moves < MAX_MOVES; move++)
        try_move (search, node, move);
      g_clear_pointer (&node->trace, g_free);
    }
  return NULL;
}

/* The steps left, with each key worth more than any walk. */
static int
rate_for_keeper (const LabWorld *world, const LabMaze *maze, gconstpointer path)
{
  int keys = lab_world_get_keys (world, maze);

  return ((const LabPath *) path)->steps[keys][world->hero.cell] -
         LAB_N_CELLS * __builtin_popcount (keys);
}

/* Tricking a keeper takes detours and waits that bring the hero no nearer to anything, so this
 * keeps a hero on many cells at once. */
static GByteArray *
outwit_keeper (const LabMaze *maze, const LabPath *path, const LabWorld *from, int margin)
{
  LabBeam beam = { maze, KEEPER_BEAM_WIDTH, MAX_MOVES, margin, rate_for_keeper, path };
  gboolean escapes;
  g_autoptr (GByteArray) moves = lab_beam_search (&beam, from, &escapes);

  return escapes ? g_steal_pointer (&moves) : NULL;
}

GByteArray *
lab_solve (const LabMaze *maze,
           const LabPath *path,
           const LabWorld *from,
           int margin,
           LabObstacle *obstacle)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new_with_free_func (free_node);
  g_autoptr (GSequence) open = g_sequence_new (NULL);
  g_autoptr (GHashTable) reached = g_hash_table_new (NULL, NULL);
  Search search = { maze, path, margin, nodes, open, reached, .fewest_left = G_MAXINT };
  LabTrace first;
  GByteArray *moves;

  g_return_val_if_fail (maze != NULL, NULL);
  g_return_val_if_fail (path != NULL, NULL);
  g_return_val_if_fail (obstacle != NULL, NULL);

  *obstacle = (LabObstacle) { .cell = maze->start };
  if (maze->goal == LAB_GOAL_KEEPER)
    return outwit_keeper (maze, path, from, margin);

  lab_trace_init (&first, from, maze);
  add_node (&search, NULL, GK_NOWHERE, &first);
  moves = run_search (&search);

  obstacle->cell = search.furthest_cell;
  /* A keeper can't be moved. */
  obstacle->enemy = maze->goal == LAB_GOAL_CROWN;
  for (int i = obstacle->enemy; i < maze->n_enemies; i++)
    if (search.blocked_moves[i] > search.blocked_moves[obstacle->enemy])
      obstacle->enemy = i;
  return moves;
}
