/* Tests of Dungeon's sprites, and of what its map paints. */
#include "games/dungeon/dungeon.h"
#include "games/dungeon/view/paint/animation.h"
#include "games/dungeon/view/paint/cells.h"
#include "games/dungeon/view/paint/furnishings.h"
#include "games/dungeon/view/paint/penumbra.h"
#include "games/dungeon/view/paint/sheets.h"
#include "model/storage/gk-characters.h"
#include "picture.h"
#include "support.h"

#include <math.h>

#define SPRITE_SIZE 40
/* Odd, as that is where half pixels could show. */
#define UNIT 11

static const guint32 *
get_pixels (cairo_surface_t *surface)
{
  cairo_surface_flush (surface);
  return (gconstpointer) cairo_image_surface_get_data (surface);
}

/* The share of a frame that only one of the two covers, in percent. */
static int
compare_silhouettes (cairo_surface_t *a, cairo_surface_t *b)
{
  int differing = 0;

  for (int i = 0; i < SPRITE_SIZE * SPRITE_SIZE; i++)
    differing += get_pixels (a)[i] >> 31 != get_pixels (b)[i] >> 31;
  return 100 * differing / (SPRITE_SIZE * SPRITE_SIZE);
}

static void
assert_frames_differ_in_shape (const char *sheet, int n_frames)
{
  g_autoptr (GPtrArray) frames = gk_art_render_frames (sheet, SPRITE_SIZE);

  g_test_message ("%s", sheet);
  g_assert_cmpint (frames->len, ==, n_frames);
  for (int i = 0; i < n_frames; i++)
    for (int j = 0; j < i; j++)
      g_assert_cmpint (compare_silhouettes (frames->pdata[i], frames->pdata[j]), >=, 4);
}

static void
test_every_pose_stage_and_mood_has_its_own_shape (void)
{
  for (int kind = 0; kind < dun_monsters.length; kind++)
    assert_frames_differ_in_shape (dun_monster_kind (kind)->entry.sprite.sheet,
                                   2 * (dun_monster_count_stages (kind) + 1));
  for (int i = 0; i < gk_characters.length; i++)
    assert_frames_differ_in_shape (dun_get_hero_sheet (gk_content_get (&gk_characters, i)),
                                   DUN_FALLEN + 1);
  assert_frames_differ_in_shape ("dungeon/moods", 3);
}

static void
test_no_monster_is_another_recoloured (void)
{
  g_autoptr (GPtrArray) frames =
    g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);

  for (int i = 0; i < dun_monsters.length; i++)
    {
      g_ptr_array_add (frames,
                       gk_art_render_frame (dun_monster_kind (i)->entry.sprite, SPRITE_SIZE));
      for (int j = 0; j < i; j++)
        {
          g_test_message ("%s and %s", dun_monster_kind (i)->entry.id,
                          dun_monster_kind (j)->entry.id);
          g_assert_cmpint (compare_silhouettes (frames->pdata[i], frames->pdata[j]), >=, 4);
        }
    }
}

static void
test_mood_tells_asleep_peaceful_and_hunting_apart (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#####\n#@.m#\n#####\n", "boar");
  DunActor *boar = &game->monsters[0];
  int hunting = dun_get_mood_sprite (boar).frame, peaceful, asleep;

  boar->alert_turns = 0;
  peaceful = dun_get_mood_sprite (boar).frame;
  boar->is_dormant = TRUE;
  asleep = dun_get_mood_sprite (boar).frame;
  g_assert_true (hunting != peaceful && peaceful != asleep && asleep != hunting);
}

static void
assert_frame_count (GkSprite sprite, int n_frames)
{
  g_autoptr (GPtrArray) frames = gk_art_render_frames (sprite.sheet, UNIT);

  g_assert_cmpint (frames->len, ==, n_frames);
}

static void
test_every_zone_has_every_prop (void)
{
  for (int floor = 1; floor <= DUN_N_FLOORS; floor += DUN_FLOORS_PER_ZONE)
    {
      assert_frame_count (dun_get_prop (floor, 0), DUN_N_PROPS);
      assert_frame_count (dun_get_furniture (floor, 0), DUN_N_FURNITURE);
      assert_frame_count (dun_get_inlay (floor, 0), DUN_N_INLAYS);
    }
}

static void
test_furniture_stands_only_where_nobody_can_walk (void)
{
  for (int floor = 1; floor <= DUN_N_FLOORS; floor++)
    {
      g_autofree Dungeon *game = create_state (&dungeon_rules, floor, floor);
      DunLayout layout = dun_get_layout (game);
      guint8 furnishings[DUN_N_CELLS];
      int n_pieces = 0;

      memcpy (game->known, game->tiles, DUN_N_CELLS);
      dun_furnish (game, &layout, furnishings);
      for (int cell = 0; cell < DUN_N_CELLS - 1; cell++)
        if (furnishings[cell] == DUN_FURNITURE)
          {
            g_assert_true (game->tiles[cell] == DUN_WALL && game->tiles[cell + 1] == DUN_WALL);
            g_assert_cmpint (furnishings[cell + 1], ==, DUN_UNFURNISHED);
            n_pieces++;
          }
      g_assert_cmpint (n_pieces, >, 0);
    }
}

static DunViewpoint
get_viewpoint (const Dungeon *game)
{
  return (DunViewpoint) { game, game->heroes, gk_character_find ("fox") };
}

static void
ignore (gpointer unused)
{
}

static cairo_surface_t *
paint_floor (DunCells *cells, GkBackgroundCache *cache, const Dungeon *game, const DunLook *look)
{
  cairo_rectangle_int_t all = { 0, 0, DUN_WIDTH * UNIT, DUN_HEIGHT * UNIT };
  DunViewpoint view = get_viewpoint (game);
  g_autoptr (cairo_t) cr = NULL;
  GkBackground *background;

  dun_sheets_request (cache, &view, UNIT);
  while ((background = gk_background_cache_get (cache, game->floor)) == NULL)
    g_main_context_iteration (NULL, TRUE);
  cr = gk_tile_start (all, background->painter);
  gk_set_colour (cr, GK_VOID, 1);
  cairo_paint (cr);
  dun_cells_update (cells, game, look, FALSE);
  while (dun_cells_paint (cells, background, 3))
    continue;
  return cairo_surface_reference (cairo_get_target (cr));
}

static int
count_differences (cairo_surface_t *a, cairo_surface_t *b)
{
  const guint32 *first = get_pixels (a), *second = get_pixels (b);
  int count = 0;

  for (int i = 0; i < DUN_N_CELLS * UNIT * UNIT; i++)
    count += ((first[i] ^ second[i]) & 0xffffff) != 0;
  return count;
}

static cairo_surface_t *
paint_afresh (GkBackgroundCache *cache, const Dungeon *game, const DunLook *look)
{
  g_autoptr (DunCells) cells = dun_cells_new ();

  return paint_floor (cells, cache, game, look);
}

static void
check_cache_on_floor (int floor, const DunLook *look)
{
  g_autofree Dungeon *game = create_state (&dungeon_rules, floor, floor);
  g_autoptr (GkBackgroundCache) cache = gk_background_cache_new (ignore, NULL);
  g_autoptr (DunCells) cells = dun_cells_new ();
  g_autoptr (cairo_surface_t) first = paint_floor (cells, cache, game, look);
  int n_changes = 0;

  for (int turn = 0; turn < sweep_size (30, 300); turn++)
    {
      g_autoptr (cairo_surface_t) cached = NULL, fresh = NULL;

      play_steps (&dungeon_rules, game, dungeon_rules.bot->careful, 1);
      cached = paint_floor (cells, cache, game, look);
      fresh = paint_afresh (cache, game, look);
      g_assert_cmpint (count_differences (cached, fresh), ==, 0);
      n_changes += count_differences (cached, first) > 0;
    }
  g_assert_cmpint (n_changes, >, 0);
}

static void
test_cached_terrain_is_the_same_as_terrain_painted_afresh (void)
{
  for (int floor = 2; floor < DUN_N_FLOORS; floor += DUN_FLOORS_PER_ZONE)
    {
      check_cache_on_floor (floor, &dun_pictures);
      check_cache_on_floor (floor, &dun_letters);
    }
}

/* Light may come from what has not been seen, and that is all. */
static void
test_pictures_give_away_nothing_unseen (void)
{
  g_autofree Dungeon *game = create_state (&dungeon_rules, 3, 8);
  g_autoptr (GkBackgroundCache) cache = gk_background_cache_new (ignore, NULL);
  g_autoptr (cairo_surface_t) before = paint_afresh (cache, game, &dun_pictures);
  g_autoptr (cairo_surface_t) after = NULL;

  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    if (game->known[cell] == DUN_UNKNOWN && game->tiles[cell] == DUN_FLOOR)
      game->tiles[cell] = DUN_WATER;
    else if (game->known[cell] == DUN_UNKNOWN && game->tiles[cell] == DUN_WALL)
      game->tiles[cell] = DUN_DOOR;
  after = paint_afresh (cache, game, &dun_pictures);
  g_assert_cmpint (count_differences (before, after), ==, 0);
}

static void
test_sight_fades_across_its_edge_but_not_through_a_wall (void)
{
  g_autofree DunCell *cells = g_new0 (DunCell, DUN_N_CELLS);
  const DunCell *row = &cells[dun_cell (0, 2)], *behind = &cells[dun_cell (1, 5)];

  /* Ground with a wall along row 4, all in sight as far as that and column 3. */
  for (int cell = 0; cell < DUN_N_CELLS; cell++)
    {
      cells[cell].tile = dun_y (cell) == 4 ? DUN_WALL : DUN_FLOOR;
      cells[cell].is_visible = dun_x (cell) <= 3 && dun_y (cell) <= 4;
      cells[cell].light.r = cells[cell].is_visible ? DUN_FULL_LIGHT : 0;
    }
  dun_soften_sight (cells);
  g_assert_cmpint (row[2].sight, ==, DUN_FULL_SIGHT);
  for (int x = 3; x <= 5; x++)
    g_assert_cmpint (row[x].sight, <, row[x - 1].sight);
  g_assert_cmpint (row[4].light.r, ==, DUN_FULL_LIGHT);
  g_assert_cmpint (row[5].sight, ==, 0);
  g_assert_cmpint (behind->sight, ==, 0);
}

static int
count_ink (const GkEffects *effects, cairo_rectangle_int_t area)
{
  g_autoptr (GkPainter) painter = gk_painter_new (SPRITE_SIZE);
  g_autoptr (cairo_t) cr = gk_tile_start (area, painter);
  int count = 0;

  gk_effects_paint (effects, painter);
  for (int i = 0; i < area.width * area.height; i++)
    count += (get_pixels (cairo_get_target (cr))[i] & 0xffffff) != 0;
  return count;
}

/* The middle of a cell, where a figure's body is. */
static cairo_rectangle_int_t
get_body_area (int cell)
{
  return gk_area_grow (
    (cairo_rectangle_int_t) { dun_x (cell) * SPRITE_SIZE, dun_y (cell) * SPRITE_SIZE },
    SPRITE_SIZE * 2 / 5);
}

static void
assert_numbers_pass_over_no_figure (const char *picture)
{
  g_autofree Dungeon *game = dungeon_from_picture (picture, "ogre");
  DunViewpoint view = get_viewpoint (game);
  cairo_rectangle_int_t hero = get_body_area (game->heroes[0].body.cell);
  GkEffects *effects = gk_effects_new ();
  DunAnimation animation = { 0 };

  for (int number = 0; number < DUN_N_FIGURES; number++)
    animation.motions[number].changes.damage = 1;
  dun_animation_end_step (&animation, &view, effects);
  g_assert_cmpint (count_ink (effects, gk_area_grow (hero, SPRITE_SIZE)), >, 0);
  for (; !gk_effects_are_over (effects); gk_effects_advance (effects, 0.05))
    {
      g_assert_cmpint (count_ink (effects, gk_area_grow (hero, SPRITE_SIZE / 10)), ==, 0);
      for (int i = 0; i < game->n_monsters; i++)
        g_assert_cmpint (count_ink (effects, get_body_area (game->monsters[i].cell)), ==, 0);
    }
  gk_effects_free (effects);
}

static void
test_damage_numbers_never_pass_over_a_figure (void)
{
  assert_numbers_pass_over_no_figure ("#####\n#.m.#\n#m@m#\n#.m.#\n#.m.#\n#####\n");
  assert_numbers_pass_over_no_figure (
    "#######\n#.....#\n#..m..#\n#.m@m.#\n#..m..#\n#..m..#\n#.....#\n#######\n");
}

static void
test_guardian_makes_room_for_a_monster_above_it (void)
{
  g_autofree Dungeon *game = dungeon_from_picture ("#####\n#.m.#\n#.m.#\n#.@.#\n#####\n", "rat");
  DunViewpoint view = get_viewpoint (game);
  DunAnimation animation = { 0 };

  game->monsters[1].powers.traits = DUN_BIT (GUARDS);
  dun_animation_advance (&animation, game, INFINITY);
  g_assert_cmpfloat (dun_animation_get_figure (&animation, &view, 0).room.y, ==, 0);
  g_assert_cmpfloat (dun_animation_get_figure (&animation, &view, 1).room.y, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/painting/every-pose-stage-and-mood-has-its-own-shape",
                   test_every_pose_stage_and_mood_has_its_own_shape);
  g_test_add_func ("/painting/no-monster-is-another-recoloured",
                   test_no_monster_is_another_recoloured);
  g_test_add_func ("/painting/mood-tells-asleep-peaceful-and-hunting-apart",
                   test_mood_tells_asleep_peaceful_and_hunting_apart);
  g_test_add_func ("/painting/every-zone-has-every-prop", test_every_zone_has_every_prop);
  g_test_add_func ("/painting/furniture-stands-only-where-nobody-can-walk",
                   test_furniture_stands_only_where_nobody_can_walk);
  g_test_add_func ("/painting/cached-terrain-is-the-same-as-terrain-painted-afresh",
                   test_cached_terrain_is_the_same_as_terrain_painted_afresh);
  g_test_add_func ("/painting/pictures-give-away-nothing-unseen",
                   test_pictures_give_away_nothing_unseen);
  g_test_add_func ("/painting/sight-fades-across-its-edge-but-not-through-a-wall",
                   test_sight_fades_across_its_edge_but_not_through_a_wall);
  g_test_add_func ("/painting/damage-numbers-never-pass-over-a-figure",
                   test_damage_numbers_never_pass_over_a_figure);
  g_test_add_func ("/painting/guardian-makes-room-for-a-monster-above-it",
                   test_guardian_makes_room_for_a_monster_above_it);
  return g_test_run ();
}
