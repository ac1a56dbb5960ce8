/* A best-first search over copies of the world, which it advances with lab_world_step(). Enemies
 * react to the hero, so the world differs on each visit to a cell. To keep the search small, it
 * treats two visits with the same keys at the same time as equal, and limits the visits to each
 * cell. So it may miss a solution, but one that it returns is known to work. */
#include "games/labyrinth/generate/solver.h"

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

/* A hero and an enemy further apart than this can't reach the same place within
 * LAB_MARGIN_TICKS. */
#define NEAR_UNITS (4 * LAB_CELL_UNITS)

#define TRAIL_LENGTH (LAB_MARGIN_TICKS + 1)

/* A LabPoint in half the space, since every node of the search holds many. */
typedef struct
{
  gint16 x, y;
} TrailPoint;

/* A world, and everyone's positions in the latest ticks. A trail is a ring buffer indexed by
 * tick. */
typedef struct
{
  LabWorld world;
  TrailPoint hero_trail[TRAIL_LENGTH];
  TrailPoint enemy_trails[LAB_MAX_ENEMIES][TRAIL_LENGTH];
} Snapshot;

/* A state that the search has reached, and the move that led to it. */
typedef struct Node Node;
struct Node
{
  const Node *parent;
  GkDirection move;
  int n_moves;
  int cost;
  guint serial;
  Snapshot *snapshot; /* freed once the node is expanded */
};

typedef struct
{
  const LabMaze *maze;
  const LabPath *path;
  GPtrArray *nodes;
  GSequence *open;
  GHashTable *reached;
  guint8 visits[1 << LAB_MAX_KEYS][LAB_N_CELLS];
  int blocked_moves[LAB_MAX_ENEMIES]; /* by each enemy, since the last progress */
  int fewest_left;
  int furthest_cell;
  guint furthest_serial;
} Search;

static TrailPoint
trail_point_of (const LabMover *mover)
{
  LabPoint point = lab_mover_get_position (mover);

  return (TrailPoint) { (gint16) point.x, (gint16) point.y };
}

static int
trail_point_distance (TrailPoint a, TrailPoint b)
{
  return ABS (a.x - b.x) + ABS (a.y - b.y);
}

static gboolean
touches_trail (TrailPoint spot, const TrailPoint *trail)
{
  for (int i = 0; i < TRAIL_LENGTH; i++)
    if (trail_point_distance (spot, trail[i]) < LAB_TOUCH_UNITS)
      return TRUE;
  return FALSE;
}

/* Adds the current positions to the trails. Returns an enemy that has been at the same place as the
 * hero within LAB_MARGIN_TICKS, or -1. */
static int
extend_trails (Snapshot *snapshot, int n_enemies)
{
  int slot = snapshot->world.tick % TRAIL_LENGTH;
  TrailPoint hero = snapshot->hero_trail[slot] = trail_point_of (&snapshot->world.hero);
  /* Just after a teleport, the trail is far from the hero. */
  TrailPoint oldest = snapshot->hero_trail[(slot + 1) % TRAIL_LENGTH];

  for (int i = 0; i < n_enemies; i++)
    {
      TrailPoint enemy = snapshot->enemy_trails[i][slot] =
        trail_point_of (&snapshot->world.enemies[i].mover);

      if (trail_point_distance (hero, enemy) > NEAR_UNITS &&
          trail_point_distance (oldest, enemy) > NEAR_UNITS)
        continue;
      if (touches_trail (hero, snapshot->enemy_trails[i]) ||
          touches_trail (enemy, snapshot->hero_trail))
        return i;
    }
  return -1;
}

static gboolean
play_move (Search *search, Snapshot *snapshot, GkDirection move)
{
  for (int tick = 0; tick < LAB_HERO_TICKS_PER_CELL; tick++)
    {
      GkInput input = { .pressed = tick == 0 ? move : GK_NOWHERE };
      int enemy;

      lab_world_step (&snapshot->world, search->maze, &input, NULL);
      enemy = extend_trails (snapshot, search->maze->n_enemies);
      if (enemy >= 0)
        {
          search->blocked_moves[enemy]++;
          return FALSE;
        }
    }
  return TRUE;
}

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

  g_free (node->snapshot);
  g_free (node);
}

static void
add_node (Search *search, const Node *parent, GkDirection move, const Snapshot *snapshot)
{
  int cell = snapshot->world.hero.cell;
  int keys = lab_world_get_keys (&snapshot->world, search->maze);
  int left = search->path->steps[keys][cell];
  int n_moves = parent != NULL ? parent->n_moves + 1 : 0;
  int visits = search->visits[keys][cell];
  Node *node = g_new (Node, 1);

  *node = (Node) { parent,
                   move,
                   n_moves,
                   n_moves + STEPS_LEFT_WEIGHT * left + VISIT_COST * visits,
                   search->nodes->len,
                   g_memdup2 (snapshot, sizeof *snapshot) };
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

/* Whether @cell is a gate that closes so soon that a slightly late player would find it shut. */
static gboolean
is_closing (const LabWorld *world, const LabMaze *maze, int cell)
{
  return maze->tiles[cell] == LAB_GATE &&
         lab_world_get_gate_phase (world, cell) >= LAB_GATE_OPEN_TICKS - LAB_MARGIN_TICKS;
}

static void
try_move (Search *search, const Node *node, GkDirection move)
{
  const LabWorld *world = &node->snapshot->world;
  int cell = lab_neighbour (world->hero.cell, move);
  int keys = lab_world_get_keys (world, search->maze);
  gpointer key =
    GINT_TO_POINTER ((((node->n_moves + 1) << LAB_MAX_KEYS) | keys) * LAB_N_CELLS + cell);
  Snapshot snapshot;

  /* A level's clock starts with the first step, so a solution can't begin by waiting. */
  if (move == GK_NOWHERE && world->tick == 0)
    return;
  if (move != GK_NOWHERE && (!lab_world_lets_pass (world, search->maze, world->hero.cell, move) ||
                             is_closing (world, search->maze, cell)))
    return;
  if (search->visits[keys][cell] >= MAX_VISITS || g_hash_table_contains (search->reached, key))
    return;

  snapshot = *node->snapshot;
  if (!play_move (search, &snapshot, move))
    return;
  search->visits[keys][cell]++;
  g_hash_table_add (search->reached, key);
  add_node (search, node, move, &snapshot);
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
      if (lab_world_has_escaped (&node->snapshot->world, search->maze))
        return trace_back (node);
      if (search->nodes->len - search->furthest_serial > MAX_NODES_WITHOUT_PROGRESS)
        return NULL;

      for (GkDirection move = GK_NOWHERE; move <= GK_LEFT && node->n_moves < MAX_MOVES; move++)
        try_move (search, node, move);
      g_clear_pointer (&node->snapshot, g_free);
    }
  return NULL;
}

GByteArray *
lab_solve (const LabMaze *maze, const LabPath *path, const LabWorld *from, LabObstacle *obstacle)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new_with_free_func (free_node);
  g_autoptr (GSequence) open = g_sequence_new (NULL);
  g_autoptr (GHashTable) reached = g_hash_table_new (NULL, NULL);
  Search search = { maze, path, nodes, open, reached, .fewest_left = G_MAXINT };
  Snapshot first = { .world = *from };
  GByteArray *moves;

  g_return_val_if_fail (maze != NULL, NULL);
  g_return_val_if_fail (path != NULL, NULL);
  g_return_val_if_fail (obstacle != NULL, NULL);

  for (int slot = 0; slot < TRAIL_LENGTH; slot++)
    {
      first.hero_trail[slot] = trail_point_of (&from->hero);
      for (int i = 0; i < maze->n_enemies; i++)
        first.enemy_trails[i][slot] = trail_point_of (&from->enemies[i].mover);
    }
  add_node (&search, NULL, GK_NOWHERE, &first);
  moves = run_search (&search);

  *obstacle = (LabObstacle) { .cell = search.furthest_cell };
  for (int i = 0; i < maze->n_enemies; i++)
    if (search.blocked_moves[i] > search.blocked_moves[obstacle->enemy])
      obstacle->enemy = i;
  return moves;
}
