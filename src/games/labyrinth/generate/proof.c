/* A best-first search over whole worlds, which it moves on with the game's own step function.
 * Enemies react to the hero, so no two visits to a cell are alike; the search tells them apart by
 * their time only, and gives each cell a ration of visits.
 * It may therefore miss a run that exists, but a run that it returns has been played. */
#include "games/labyrinth/generate/proof.h"

#define MAX_EXPANSIONS 2500
/* A search that has got no further for this many nodes is stuck, and a repair is cheaper. */
#define MAX_FRUITLESS_NODES 1000
#define MAX_VISITS 40
#define MAX_MOVES 400

/* Steps left count for more than steps taken: a good run soon is worth more than the best one. */
#define GREED 6

/* A cell that has been tried often costs more, so that the search soon looks elsewhere. */
#define VISIT_COST 2

/* In the margin's time, no hero and enemy who are further apart than this can share a spot. */
#define NEAR_UNITS (4 * LAB_CELL_UNITS)

#define TRAIL_LENGTH (LAB_MARGIN_TICKS + 1)

typedef struct
{
  gint16 x, y;
} Footprint;

/* A world, and where everyone has been in the last ticks. Trails are rings, indexed by tick. */
typedef struct
{
  LabWorld world;
  Footprint hero_trail[TRAIL_LENGTH];
  Footprint enemy_trails[LAB_MAX_ENEMIES][TRAIL_LENGTH];
} Moment;

typedef struct Node Node;
struct Node
{
  const Node *parent;
  GkDirection move;
  int n_moves;
  int cost;
  guint serial;
  Moment *moment; /* freed once the node is expanded */
};

typedef struct
{
  const LabMaze *maze;
  const LabWay *way;
  GPtrArray *nodes;
  GSequence *open;
  GHashTable *reached;
  guint8 visits[1 << LAB_MAX_KEYS][LAB_N_CELLS];
  int blame[LAB_MAX_ENEMIES];
  int fewest_left;
  int furthest_cell;
  guint furthest_serial;
} Search;

static Footprint
footprint_of (const LabMover *mover)
{
  LabPoint point = lab_mover_get_position (mover);

  return (Footprint) { (gint16) point.x, (gint16) point.y };
}

static int
footprint_gap (Footprint a, Footprint b)
{
  return ABS (a.x - b.x) + ABS (a.y - b.y);
}

static gboolean
crosses (Footprint spot, const Footprint *trail)
{
  for (int i = 0; i < TRAIL_LENGTH; i++)
    if (footprint_gap (spot, trail[i]) < LAB_TOUCH_UNITS)
      return TRUE;
  return FALSE;
}

/* Records where everyone is now, and returns an enemy who is within the margin, or -1. */
static int
leave_footprints (Moment *moment, int n_enemies)
{
  int slot = moment->world.tick % TRAIL_LENGTH;
  Footprint hero = moment->hero_trail[slot] = footprint_of (&moment->world.hero);
  /* Just after a teleport, the trail is far from the hero. */
  Footprint oldest = moment->hero_trail[(slot + 1) % TRAIL_LENGTH];

  for (int i = 0; i < n_enemies; i++)
    {
      Footprint enemy = moment->enemy_trails[i][slot] =
        footprint_of (&moment->world.enemies[i].mover);

      if (footprint_gap (hero, enemy) > NEAR_UNITS && footprint_gap (oldest, enemy) > NEAR_UNITS)
        continue;
      if (crosses (hero, moment->enemy_trails[i]) || crosses (enemy, moment->hero_trail))
        return i;
    }
  return -1;
}

static gboolean
play_move (Search *search, Moment *moment, GkDirection move)
{
  for (int tick = 0; tick < LAB_HERO_TICKS_PER_CELL; tick++)
    {
      GkInput input = { .pressed = tick == 0 ? move : GK_NOWHERE };
      int enemy;

      lab_world_step (&moment->world, search->maze, &input, NULL);
      enemy = leave_footprints (moment, search->maze->n_posts);
      if (enemy >= 0)
        {
          search->blame[enemy]++;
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

  g_free (node->moment);
  g_free (node);
}

static void
add_node (Search *search, const Node *parent, GkDirection move, const Moment *moment)
{
  int left = lab_way_get_steps_left (search->way, search->maze, &moment->world);
  int n_moves = parent != NULL ? parent->n_moves + 1 : 0;
  int visits =
    search->visits[lab_world_get_keys (&moment->world, search->maze)][moment->world.hero.cell];
  Node *node = g_new (Node, 1);

  *node = (Node) { parent,
                   move,
                   n_moves,
                   n_moves + GREED * left + VISIT_COST * visits,
                   search->nodes->len,
                   g_memdup2 (moment, sizeof *moment) };
  g_ptr_array_add (search->nodes, node);
  g_sequence_insert_sorted (search->open, node, compare_nodes, NULL);

  if (left < search->fewest_left)
    {
      /* Whoever was in the way before has been passed. */
      memset (search->blame, 0, sizeof search->blame);
      search->fewest_left = left;
      search->furthest_serial = node->serial;
      search->furthest_cell = moment->world.hero.cell;
    }
}

/* A person who is a little late must find the gate still open. */
static gboolean
is_closing (const LabWorld *world, const LabMaze *maze, int cell)
{
  return maze->tiles[cell] == LAB_GATE &&
         lab_world_get_gate_phase (world, cell) >= LAB_GATE_OPEN_TICKS - LAB_MARGIN_TICKS;
}

static void
try_move (Search *search, const Node *node, GkDirection move)
{
  const LabWorld *world = &node->moment->world;
  int cell = lab_beside (world->hero.cell, move);
  int keys = lab_world_get_keys (world, search->maze);
  gpointer key =
    GINT_TO_POINTER ((((node->n_moves + 1) << LAB_MAX_KEYS) | keys) * LAB_N_CELLS + cell);
  Moment moment;

  /* A level's clock starts with the first step, so a run can't begin by waiting. */
  if (move == GK_NOWHERE && world->tick == 0)
    return;
  if (move != GK_NOWHERE && (!lab_world_lets_pass (world, search->maze, world->hero.cell, move) ||
                             is_closing (world, search->maze, cell)))
    return;
  if (search->visits[keys][cell] >= MAX_VISITS || g_hash_table_contains (search->reached, key))
    return;

  moment = *node->moment;
  if (!play_move (search, &moment, move))
    return;
  search->visits[keys][cell]++;
  g_hash_table_add (search->reached, key);
  add_node (search, node, move, &moment);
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
      if (lab_world_has_escaped (&node->moment->world, search->maze))
        return trace_back (node);
      if (search->nodes->len - search->furthest_serial > MAX_FRUITLESS_NODES)
        return NULL;

      for (GkDirection move = GK_NOWHERE; move <= GK_LEFT && node->n_moves < MAX_MOVES; move++)
        try_move (search, node, move);
      g_clear_pointer (&node->moment, g_free);
    }
  return NULL;
}

GByteArray *
lab_prove (const LabMaze *maze, const LabWay *way, const LabWorld *from, LabObstacle *obstacle)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new_with_free_func (free_node);
  g_autoptr (GSequence) open = g_sequence_new (NULL);
  g_autoptr (GHashTable) reached = g_hash_table_new (NULL, NULL);
  Search search = { maze, way, nodes, open, reached, .fewest_left = G_MAXINT };
  Moment first = { .world = *from };
  GByteArray *moves;

  for (int slot = 0; slot < TRAIL_LENGTH; slot++)
    {
      first.hero_trail[slot] = footprint_of (&from->hero);
      for (int i = 0; i < maze->n_posts; i++)
        first.enemy_trails[i][slot] = footprint_of (&from->enemies[i].mover);
    }
  add_node (&search, NULL, GK_NOWHERE, &first);
  moves = run_search (&search);

  *obstacle = (LabObstacle) { .cell = search.furthest_cell };
  for (int i = 0; i < maze->n_posts; i++)
    if (search.blame[i] > search.blame[obstacle->enemy])
      obstacle->enemy = i;
  return moves;
}
