/* Turns the time between frames into whole ticks, and limits the frame rate. */
#pragma once

#include <glib.h>

/* All zero is a clock that has not started. */
typedef struct
{
  gint64 next_frame_us;
  gint64 owed;     /* time not yet stepped, in millionths of a tick */
  gint64 borrowed; /* time stepped early, likewise */
  gboolean hurried;
} GkClock;

/* What one frame comes to. */
typedef struct
{
  gint64 elapsed_us; /* without any stall */
  int speed;         /* in percent */
  int count;
} GkTicks;

/* Whether @frame_rate, which is 0 for no limit, allows a frame at @now_us. If so, it is counted. */
gboolean gk_clock_claim_frame (GkClock *self, gint64 now_us, int frame_rate);

/* The whole ticks that fit into @elapsed_us and what was left over from the last frame. */
GkTicks gk_clock_advance (GkClock *self, gint64 elapsed_us, int tick_hz, int speed);

/* Makes the next frame have a tick even if none is due, so that a key press shows at once. The time
 * is paid back over the frames that follow. */
void gk_clock_hurry (GkClock *self);

/* How far time has gone towards the next tick, from 0 to 1, for drawing between ticks. */
double gk_clock_get_fraction (const GkClock *self);
