/* Replays of bots' runs. */
#pragma once

#include "core/replay/gk-replay.h"

/* Has @bot play until the run ends or has had @max_steps. Unless @reload_every is 0, it saves that
 * often, plays a few steps that a crash loses, and goes on from the save with a new recorder. The
 * replay is read back from the lines of all the recorders. */
GkReplay *record_run (const GkSetup *setup, GkBotFunc bot, int max_steps, int reload_every);

/* Reads the text of @replay with the first @old in it replaced by @new. */
GkReplay *edit_replay (const GkReplay *replay, const char *old, const char *new, GError **error);

/* Adds @test as /@group/GAME/@name, for each game's rules for one and for two. */
void add_for_each_game (const char *group, const char *name, GTestDataFunc test);
