#include "games/thief/view/victory.h"

#include "games/thief/content/tables.h"

#include <glib/gi18n.h>
#include <math.h>

#define HERO_SIZE 2.2
#define BALLOON_SIZE 6.4
#define JEWEL_SIZE 1.25
#define BOSS_SIZE 2.9
#define GUARD_SIZE 2.0

/* The balcony and its door in the backdrop. */
#define FLOOR 2.3
#define DOOR_X (-6.75)
#define EDGE_X (-2.8)

/* From the middle of the balloon's frame down to its passenger's feet. */
#define BASKET_DEPTH 2.55

/* The times at which the thief jumps and lands, and the first jewel is shown. */
#define JUMP 0.95
#define LANDING 1.45
#define DISPLAY 2.7

static const GkVictorySheet sheets[] = {
  { "thief/balloon", BALLOON_SIZE },        { "thief/jewels", JEWEL_SIZE },
  { "thief/bosses/timekeeper", BOSS_SIZE }, { "thief/guards/watchman", GUARD_SIZE },
  { "thief/guards/hound", GUARD_SIZE },     { NULL },
};

/* Those who come too late, from the last to the first. */
static const struct
{
  const char *sheet;
  double size;
  double start; /* the time */
  double stop_x;
} pursuers[] = {
  { "thief/bosses/timekeeper", BOSS_SIZE, 2.0, -6.4 },
  { "thief/guards/watchman", GUARD_SIZE, 1.5, -4.6 },
  { "thief/guards/hound", GUARD_SIZE, 1.05, -3.1 },
};

static void
paint_pursuers (const GkVictoryFrame *frame)
{
  const int angry_pose = GK_POSE_RUN + 2;

  for (gsize i = 0; i < G_N_ELEMENTS (pursuers); i++)
    {
      double way = gk_victory_progress (frame, pursuers[i].start, pursuers[i].start + 0.8);
      GkActor guard = { { pursuers[i].sheet },
                        pursuers[i].size,
                        { DOOR_X + (pursuers[i].stop_x - DOOR_X) * way, FLOOR },
                        .alpha = fmin (way * 5, 1) };

      if (way < 1)
        gk_victory_run (frame, &guard);
      else if (fmod (frame->time + 0.15 * (double) i, 0.8) < 0.5)
        guard.sprite.frame = angry_pose;
      gk_paint_actor (frame->painter, &guard);
    }
}

static void
paint_fireworks (const GkVictoryFrame *frame)
{
  static const struct
  {
    GkColour colour;
    GkPoint centre;
  } shells[] = {
    { 0xff45b0, { -2.4, -2.6 } },  { 0x2fe08a, { 7, -3.2 } },  { GK_GOLD, { -1.8, -0.6 } },
    { GK_ACCENT, { -0.9, -3.4 } }, { 0xc07bff, { 7.1, 1.2 } }, { GK_GOLD, { -2.6, -2.8 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (shells); i++)
    gk_victory_paint_burst (frame, shells[i].colour, shells[i].centre, 1.4,
                            DISPLAY + 0.65 * (double) i);
}

/* They fly out of the sack one by one, to four places on each side of the balloon. */
static void
paint_jewels (const GkVictoryFrame *frame, GkPoint balloon)
{
  GkPoint sack = gk_point_add (balloon, 1.3, BASKET_DEPTH);

  for (int i = 0; i < thief_jewels.length; i++)
    {
      double start = DISPLAY + 0.2 * i;
      double share = gk_victory_ease (frame, start, start + 0.55);
      double angle = G_PI * (0.76 + 0.16 * i + (i < thief_jewels.length / 2 ? 0 : 0.36));
      GkPoint place = gk_point_add (balloon, 3.65 * cos (angle),
                                    0.3 + 3.1 * sin (angle) + 0.07 * sin (frame->time * 3 + i));

      gk_paint_glowing_sprite (frame->painter, gk_content_get (&thief_jewels, i)->sprite,
                               JEWEL_SIZE, GK_GOLD, gk_victory_throw (sack, place, 0.6, share),
                               fmin (share * 6, 1));
      gk_victory_paint_star (frame, GK_TEXT, gk_point_add (place, 0.45, -0.45),
                             share == 1 ? sin (frame->time * 4 - i) : 0);
    }
}

static GkPoint
place_balloon (const GkVictoryFrame *frame)
{
  double dip = 0.25 * sin (gk_victory_progress (frame, LANDING, LANDING + 0.5) * G_PI);
  GkPoint centre = gk_point_mix ((GkPoint) { -0.9, 0.35 }, (GkPoint) { 3.2, -1.35 },
                                 gk_victory_ease (frame, LANDING, DISPLAY + 0.9));

  return gk_point_add (centre, 0, dip + 0.08 * sin (frame->time * 2));
}

static void
paint (const GkVictoryFrame *frame)
{
  GkPoint balloon = place_balloon (frame);
  GkPoint runner = { DOOR_X + (EDGE_X - DOOR_X) * gk_victory_progress (frame, 0.2, JUMP), FLOOR };
  GkActor thief = { frame->heroes[0]->sprite, HERO_SIZE,
                    gk_victory_throw (runner, gk_point_add (balloon, 0, BASKET_DEPTH), 1,
                                      gk_victory_progress (frame, JUMP, LANDING)) };

  if (frame->time < JUMP)
    gk_victory_run (frame, &thief);
  else if (frame->time < LANDING)
    thief.sprite.frame = GK_POSE_RUN;
  gk_victory_cheer (frame, &thief, LANDING + 0.6);

  paint_fireworks (frame);
  paint_pursuers (frame);
  gk_paint_sprite (frame->painter, (GkSprite) { "thief/balloon", 0 }, BALLOON_SIZE, balloon, 1);
  /* As a sprite, since an actor would cast a shadow on the air. */
  gk_paint_sprite (frame->painter, thief.sprite, HERO_SIZE,
                   gk_point_add (thief.feet, 0, -HERO_SIZE * GK_FEET_DEPTH - thief.hop), 1);
  gk_paint_sprite (frame->painter, (GkSprite) { "thief/balloon", 1 }, BALLOON_SIZE, balloon, 1);
  paint_jewels (frame, balloon);
}

const GkVictory thief_victory = {
  .title = N_ ("A Clean Getaway"),
  .story = N_ ("The balloon leaves the Clock Tower with you and all eight great jewels."),
  .backdrop = "thief/victory",
  .hero_size = HERO_SIZE,
  .sheets = sheets,
  .paint = paint,
};
