/* Tests that the sprites render, and that they can be told apart. */
#include "games/gk-games.h"
#include "model/storage/gk-characters.h"
#include "view/paint/gk-painter.h"

#define SIZE 24

static void
assert_visible (GkSprite sprite)
{
  g_autoptr (cairo_surface_t) frame = gk_art_render_frame (sprite, SIZE);
  const guint32 *pixels = (gconstpointer) cairo_image_surface_get_data (frame);
  int inked = 0;

  for (int i = 0; i < SIZE * SIZE; i++)
    inked += pixels[i] != 0;
  g_test_message ("%s, frame %d", sprite.sheet, sprite.frame);
  g_assert_cmpint (inked, >, SIZE);
}

static void
test_everything_in_the_rules_has_a_picture (void)
{
  for (const GkRules *const *rules = gk_games; *rules != NULL; rules++)
    for (const GkContentTable *const *table = (*rules)->tables; *table != NULL; table++)
      for (int i = 0; (*table)->title != NULL && i < (*table)->length; i++)
        assert_visible (gk_content_get (*table, i)->sprite);
}

/* The share of pixels that differ clearly in lightness, in percent. */
static int
compare_in_grey (GkSprite a, GkSprite b)
{
  g_autoptr (cairo_surface_t) first = gk_art_render_frame (a, SIZE);
  g_autoptr (cairo_surface_t) second = gk_art_render_frame (b, SIZE);
  const guint32 *pixels[] = { (gconstpointer) cairo_image_surface_get_data (first),
                              (gconstpointer) cairo_image_surface_get_data (second) };
  int differing = 0;

  for (int i = 0; i < SIZE * SIZE; i++)
    {
      int grey[2];

      for (int side = 0; side < 2; side++)
        grey[side] = (int) (3 * (pixels[side][i] >> 16 & 0xff) + 6 * (pixels[side][i] >> 8 & 0xff) +
                            (pixels[side][i] & 0xff)) /
                     10;
      differing += ABS (grey[0] - grey[1]) > 40;
    }
  return 100 * differing / (SIZE * SIZE);
}

/* Dungeon's are tested with its painting. */
static void
test_things_in_play_differ_without_colour (void)
{
  for (const GkRules *const *rules = gk_games; (*rules)->tick_hz > 0; rules++)
    for (int table = 0; table < 2; table++)
      for (int i = 0; i < (*rules)->tables[table]->length; i++)
        for (int j = 0; j < i; j++)
          {
            const GkEntry *a = gk_content_get ((*rules)->tables[table], i);
            const GkEntry *b = gk_content_get ((*rules)->tables[table], j);

            g_test_message ("%s and %s", a->id, b->id);
            g_assert_cmpint (compare_in_grey (a->sprite, b->sprite), >=, 10);
          }
}

static void
test_every_character_has_every_pose (void)
{
  g_assert_cmpint (gk_characters.length, ==, 8);
  for (int i = 0; i < gk_characters.length; i++)
    for (int pose = GK_POSE_STAND; pose <= GK_POSE_CHEER; pose++)
      assert_visible ((GkSprite) { gk_content_get (&gk_characters, i)->sprite.sheet, pose });
}

static void
test_picture_that_cannot_be_drawn_is_left_blank (void)
{
  g_autoptr (cairo_surface_t) canvas = cairo_image_surface_create (CAIRO_FORMAT_A8, SIZE, SIZE);
  g_autoptr (cairo_t) cr = cairo_create (canvas);
  g_autoptr (GkPainter) painter = gk_painter_new (SIZE);

  g_test_expect_message (NULL, G_LOG_LEVEL_WARNING, "*read the picture nowhere*");
  gk_painter_set_target (painter, cr, (cairo_rectangle_int_t) { 0, 0, SIZE, SIZE });
  gk_paint_actor (painter, &(GkActor) { { "nowhere", 3 }, 1, .faces_left = TRUE, .alpha = 1 });
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);

  g_test_expect_message (NULL, G_LOG_LEVEL_WARNING, "*draw a picture*");
  g_assert_null (gk_art_render_picture ("items/key", 40000, 1));
  g_test_assert_expected_messages ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/art/everything-in-the-rules-has-a-picture",
                   test_everything_in_the_rules_has_a_picture);
  g_test_add_func ("/art/things-in-play-differ-without-colour",
                   test_things_in_play_differ_without_colour);
  g_test_add_func ("/art/every-character-has-every-pose", test_every_character_has_every_pose);
  g_test_add_func ("/art/picture-that-cannot-be-drawn-is-left-blank",
                   test_picture_that_cannot_be_drawn_is_left_blank);
  return g_test_run ();
}
