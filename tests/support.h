#pragma once

#include "core/gk-rules.h"

/* A pointer to a setup with the default options. It lasts until the end of the block. */
#define SETUP(rules, seed, level) ((GkSetup[]) { gk_setup_new (rules, seed, level) })

/* A new run with the default options; and one whose option with @role has the value @id. */
GkState *create_state (const GkRules *rules, guint64 seed, int level);
GkState *create_state_with (const GkRules *rules,
                            guint64 seed,
                            int level,
                            GkOptionRole role,
                            const char *id);

/* The size of a sweep: @full under `build-aux/test --long`, and otherwise @quick. */
int sweep_size (int quick, int full);

/* A path in a folder of the running test's own, which is removed when the test ends. */
const char *get_test_path (const char *name);

/* With all that is in it. */
void remove_folder (const char *folder);

/* Adds the milliseconds since @since_us to @times, an array of double. */
void note_ms (GArray *times, gint64 since_us);

/* Sorts @values, an array of double, and returns the one that is @percent of the way up. */
double percentile (GArray *values, int percent);

/* Has @bot play until the run ends or is past @last_level. */
GkStatus play_through (const GkRules *rules, GkState *state, GkBotFunc bot, int last_level);

/* The same for at most @n_steps. */
void play_steps (const GkRules *rules, GkState *state, GkBotFunc bot, int n_steps);

/* Every JsonNode under @root that is no object or array. */
GPtrArray *list_json_values (JsonNode *root);
