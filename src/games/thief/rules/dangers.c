#include "games/thief/rules/dangers.h"

#include <glib/gi18n.h>

/* A danger that never rests is shown for this long at the start of a stage before it hurts. */
#define OPENING_TICKS 110
/* One that comes and goes is shown for this long each time. */
#define WARNING_TICKS 66
#define MAX_PRESSURE 3
#define IDS_PER_PIECE 16

#define HOLE_LENGTH THIEF_PX (120)
#define HOLE_OPEN_TICKS 190
#define VINE_GROWING_TICKS 45
#define VINE_TICKS 200
#define BOULDER_SPEED THIEF_PX_PER_SECOND (440)
#define ICICLE_TICKS 26
#define SWAY_TICKS 480
#define KEG_SWAY THIEF_PX (400)
#define JELLYFISH_SPACING THIEF_PX (250)
#define JELLYFISH_SPEED THIEF_PX_PER_SECOND (150)
#define N_JELLYFISH 5
#define LONG_HAND_LENGTH THIEF_PX (410)
#define SHORT_HAND_LENGTH THIEF_PX (165)

/* One of the lights, holes or boulders that a danger consists of. */
typedef struct
{
  int index, count;
  int tick;        /* since it last began */
  GkRandom random; /* gives the same numbers until it begins again */
} Piece;

/* A row of thief_dangers. */
typedef struct
{
  GkEntry entry;
  int n_teaching, n_pressing; /* the pieces on a theme's first and second stage */
  int period_ticks;           /* until a piece begins again somewhere else; 0 if it never does */
  ThiefPoint sway;            /* of the gems */
  void (*list) (Piece *piece, ThiefHazards *hazards);
} Danger;

/* A random point, in a column and a row that are the piece's own, so that pieces spread out. */
static ThiefPoint
choose_spot (Piece *piece, int margin)
{
  int column = piece->index, row = (piece->index + piece->count / 2) % piece->count;
  int width = (THIEF_WIDTH - 2 * margin) / piece->count;
  int height = (THIEF_HEIGHT - 2 * margin) / piece->count;
  int x = margin + column * width + gk_random_between (&piece->random, width / 8, width * 7 / 8);

  return (ThiefPoint) { x, margin + row * height + gk_random_below (&piece->random, height) };
}

static void
list_searchlight (Piece *piece, ThiefHazards *hazards)
{
  int across_ticks = gk_random_between (&piece->random, 900, 1300);
  int down_ticks = gk_random_between (&piece->random, 380, 560);
  int across = piece->tick + across_ticks * piece->index / piece->count;
  int down = piece->tick + gk_random_below (&piece->random, down_ticks);
  ThiefPoint offset = { thief_polar (across, across_ticks, THIEF_PX (500)).x,
                        thief_polar (down, down_ticks, THIEF_PX (190)).y };

  thief_hazards_add_disc (hazards, THIEF_HAZARD_LIGHT, thief_add (THIEF_CENTRE, offset),
                          OPENING_TICKS - piece->tick);
}

static void
list_hole (Piece *piece, ThiefHazards *hazards)
{
  ThiefPoint half = thief_polar (gk_random_below (&piece->random, 2), 4, HOLE_LENGTH / 2);
  ThiefPoint centre = choose_spot (piece, THIEF_PX (100));

  if (piece->tick < WARNING_TICKS + HOLE_OPEN_TICKS)
    thief_hazards_add (hazards, THIEF_HAZARD_HOLE, thief_subtract (centre, half),
                       thief_add (centre, half), WARNING_TICKS - piece->tick);
}

/* Chooses a line straight across the arena, from one border to the opposite one. */
static void
choose_crossing (Piece *piece, ThiefPoint *from, ThiefPoint *to)
{
  ThiefPoint middle = choose_spot (piece, THIEF_PX (60));
  ThiefPoint far = thief_polar (gk_random_below (&piece->random, 4), 4, THIEF_WIDTH);

  *from = thief_confine (thief_subtract (middle, far), 0);
  *to = thief_confine (thief_add (middle, far), 0);
}

/* A vine stops short of the far border, so that there is always a way round it. */
static void
list_vine (Piece *piece, ThiefHazards *hazards)
{
  int age = piece->tick - WARNING_TICKS;
  int grown = MIN (MIN (age, VINE_TICKS - age), VINE_GROWING_TICKS);
  ThiefPoint root, tip;

  choose_crossing (piece, &root, &tip);
  tip = thief_mix (root, tip, 3, 5);
  if (age < VINE_GROWING_TICKS)
    thief_hazards_add (hazards, THIEF_HAZARD_NARROW_LANE, root, tip, MAX (-age, 1));
  else
    hazards->id++;
  if (grown > 0)
    thief_hazards_add (hazards, THIEF_HAZARD_VINE, root,
                       thief_mix (root, tip, grown, VINE_GROWING_TICKS), 0);
}

static void
list_boulder (Piece *piece, ThiefHazards *hazards)
{
  int rolled = MAX (piece->tick - WARNING_TICKS, 0) * BOULDER_SPEED;
  ThiefPoint from, to, at;

  choose_crossing (piece, &from, &to);
  if (rolled > thief_distance (from, to))
    return;
  at = thief_add (from, thief_resize (thief_subtract (to, from), rolled));
  thief_hazards_add (hazards, THIEF_HAZARD_WIDE_LANE, at, to, THIEF_NEVER);
  thief_hazards_add_disc (hazards, THIEF_HAZARD_BOULDER, at, WARNING_TICKS - piece->tick);
}

static void
list_icicle (Piece *piece, ThiefHazards *hazards)
{
  if (piece->tick < WARNING_TICKS + ICICLE_TICKS)
    thief_hazards_add_disc (hazards, THIEF_HAZARD_ICICLE,
                            thief_random_point (&piece->random, THIEF_PX (55)),
                            WARNING_TICKS - piece->tick);
}

/* The height of the piece's own lane. The lanes divide the arena evenly. */
static int
get_lane (const Piece *piece)
{
  return THIEF_HEIGHT * (piece->index + 1) / (piece->count + 1);
}

static void
list_keg (Piece *piece, ThiefHazards *hazards)
{
  int middle =
    THIEF_WIDTH / 2 + (piece->index % 2 == 0 ? 1 : -1) *
                        gk_random_between (&piece->random, THIEF_PX (60), THIEF_PX (150));
  ThiefPoint at = { middle + thief_polar (piece->tick, SWAY_TICKS, KEG_SWAY).x, get_lane (piece) };

  thief_hazards_add_disc (hazards, THIEF_HAZARD_KEG, at, OPENING_TICKS - piece->tick);
}

static void
list_current (Piece *piece, ThiefHazards *hazards)
{
  const int length = N_JELLYFISH * JELLYFISH_SPACING;
  ThiefPoint from = { piece->index % 2 * THIEF_WIDTH, get_lane (piece) };
  ThiefPoint to = { THIEF_WIDTH - from.x, from.y };
  gint64 flowed =
    (gint64) piece->tick * JELLYFISH_SPEED + gk_random_below (&piece->random, JELLYFISH_SPACING);

  thief_hazards_add (hazards, THIEF_HAZARD_CURRENT, from, to, THIEF_NEVER);
  for (int i = 0; i < N_JELLYFISH; i++)
    {
      int along = (int) ((flowed + (gint64) i * JELLYFISH_SPACING) % length);
      ThiefPoint at = thief_mix (from, to, along - (length - THIEF_WIDTH) / 2, THIEF_WIDTH);

      at.y += thief_polar (along, THIEF_PX (330), THIEF_PX (22)).y;
      thief_hazards_add_disc (hazards, THIEF_HAZARD_JELLYFISH, at, OPENING_TICKS - piece->tick);
    }
}

/* Only the first hand reaches the border, so that the thief is never shut in between two. */
static void
list_clock_hand (Piece *piece, ThiefHazards *hazards)
{
  int turn_ticks = piece->index == 0 ? 840 : 420 + 150 * (piece->index - 1);
  ThiefPoint hand =
    thief_polar (piece->tick + gk_random_below (&piece->random, turn_ticks), turn_ticks,
                 piece->index == 0 ? LONG_HAND_LENGTH : SHORT_HAND_LENGTH);

  thief_hazards_add (hazards, THIEF_HAZARD_HAND, THIEF_CENTRE, thief_add (THIEF_CENTRE, hand),
                     OPENING_TICKS - piece->tick);
  if (piece->index == piece->count - 1)
    thief_hazards_add_disc (hazards, THIEF_HAZARD_HUB, THIEF_CENTRE, OPENING_TICKS - piece->tick);
}

static const Danger dangers[THIEF_N_THEMES] = {
  {
    .entry = {
      .id = "searchlights",
      .name = N_ ("Searchlights"),
      .description = N_ ("They sweep the floor. Stay out of their light."),
      .defeat = N_ ("A searchlight found you."),
      .sprite = { "thief/dangers", 0 },
      .damage = 1,
    },
    .n_teaching = 1,
    .n_pressing = 3,
    .list = list_searchlight,
  },
  {
    .entry = {
      .id = "holes",
      .name = N_ ("Loose Slates"),
      .description = N_ ("Where the roof cracks, it is about to fall in."),
      .defeat = N_ ("You fell through the roof."),
      .sprite = { "thief/dangers", 1 },
      .damage = 1,
    },
    .n_teaching = 3,
    .n_pressing = 6,
    .period_ticks = 320,
    .list = list_hole,
  },
  {
    .entry = {
      .id = "vines",
      .name = N_ ("Thorny Vines"),
      .description = N_ ("They shoot in from the border along a marked line. Go round the tip."),
      .defeat = N_ ("A vine tangled you in its thorns."),
      .sprite = { "thief/dangers", 2 },
      .damage = 1,
    },
    .n_teaching = 2,
    .n_pressing = 4,
    .period_ticks = 340,
    .list = list_vine,
  },
  {
    .entry = {
      .id = "boulders",
      .name = N_ ("Boulders"),
      .description = N_ ("Each rolls down the lane that is marked for it."),
      .defeat = N_ ("A boulder flattened you."),
      .sprite = { "thief/dangers", 3 },
      .damage = 1,
    },
    .n_teaching = 2,
    .n_pressing = 4,
    .period_ticks = 240,
    .list = list_boulder,
  },
  {
    .entry = {
      .id = "icicles",
      .name = N_ ("Icicles"),
      .description = N_ ("One falls on each circle when its shadow has filled it."),
      .defeat = N_ ("An icicle fell on you."),
      .sprite = { "thief/dangers", 4 },
      .damage = 1,
    },
    .n_teaching = 7,
    .n_pressing = 14,
    .period_ticks = 130,
    .list = list_icicle,
  },
  {
    .entry = {
      .id = "kegs",
      .name = N_ ("The Tilting Deck"),
      .description = N_ ("It rolls the gems, and the powder kegs, the way the arrows point."),
      .defeat = N_ ("A powder keg rolled over you."),
      .sprite = { "thief/dangers", 5 },
      .damage = 1,
    },
    .n_teaching = 2,
    .n_pressing = 4,
    .sway = { THIEF_PX (110), 0 },
    .list = list_keg,
  },
  {
    .entry = {
      .id = "current",
      .name = N_ ("The Current"),
      .description = N_ ("It stirs the gems and carries jellyfish. Cross between them."),
      .defeat = N_ ("A jellyfish stung you."),
      .sprite = { "thief/dangers", 6 },
      .damage = 1,
    },
    .n_teaching = 1,
    .n_pressing = 2,
    .sway = { THIEF_PX (40), THIEF_PX (30) },
    .list = list_current,
  },
  {
    .entry = {
      .id = "hands",
      .name = N_ ("Clock Hands"),
      .description = N_ ("They sweep the floor clockwise. Follow them round."),
      .defeat = N_ ("A clock hand swept you away."),
      .sprite = { "thief/dangers", 7 },
      .damage = 1,
    },
    .n_teaching = 1,
    .n_pressing = 2,
    .list = list_clock_hand,
  },
};

const GkContentTable thief_dangers = GK_CONTENT_TABLE ("dangers", N_ ("Dangers"), dangers);

static const Danger *
get_danger (const Thief *game)
{
  return &dangers[thief_get_theme_index (game->stage)];
}

/* Each round of endless stages adds as many pieces as a theme's second stage does. */
static int
count_pieces (const Thief *game)
{
  const Danger *danger = get_danger (game);
  int pressure = (game->stage - 1) / THIEF_LAST_VAULT +
                 (thief_get_stage_role (game->stage) == THIEF_STAGE_PRESSES);

  return danger->n_teaching +
         (danger->n_pressing - danger->n_teaching) * MIN (pressure, MAX_PRESSURE);
}

void
thief_danger_list_hazards (const Thief *game, ThiefHazards *hazards)
{
  const Danger *danger = get_danger (game);
  int count = count_pieces (game);
  int first_id = hazards->id;

  hazards->cause = &danger->entry;
  for (int i = 0; i < count; i++)
    {
      /* Pieces that come and go take turns. */
      int tick = game->tick - danger->period_ticks * i / count;
      int period = danger->period_ticks > 0 ? danger->period_ticks : G_MAXINT;
      guint64 stream = (guint64) game->stage << 48 | (guint64) i << 32 | (guint) (tick / period);
      Piece piece = { i, count, tick % period, gk_random_new (game->seed, stream) };

      hazards->id = first_id + i * IDS_PER_PIECE;
      if (tick >= 0)
        danger->list (&piece, hazards);
    }
}

ThiefPoint
thief_danger_get_most_sway (const Thief *game)
{
  return get_danger (game)->sway;
}

ThiefPoint
thief_danger_get_sway (const Thief *game, int tick)
{
  ThiefPoint most = thief_danger_get_most_sway (game);

  return (ThiefPoint) { thief_polar (tick, SWAY_TICKS, most.x).x,
                        thief_polar (tick, SWAY_TICKS, most.y).y };
}
