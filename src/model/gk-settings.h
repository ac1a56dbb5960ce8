/* The settings in force. config.ini is their only home.
 *
 * Signal: "changed", when a value or the problems have. */
#pragma once

#include "model/gk-setting-keys.h"

#include <gio/gio.h>

#define GK_TYPE_SETTINGS (gk_settings_get_type ())
G_DECLARE_FINAL_TYPE (GkSettings, gk_settings, GK, SETTINGS, GObject)

char *gk_settings_get_default_path (void);

/* Reads the file at @path, which need not exist. */
GkSettings *gk_settings_new (const char *path);

/* Writes the file if there is none, with a comment on every key, and follows changes to it. */
void gk_settings_adopt_file (GkSettings *self);

const char *gk_settings_get_path (GkSettings *self);
int gk_settings_get (GkSettings *self, GkSetting setting);

/* The value holds at once, and a worker writes it. If that fails, which becomes a problem, it still
 * holds until Gemkeep quits. */
void gk_settings_set (GkSettings *self, GkSetting setting, int value);

/* Runs the main loop until the worker has done. */
void gk_settings_wait (GkSettings *self);

/* A sentence for each thing that is wrong with the file. Ends with NULL. */
const char *const *gk_settings_get_problems (GkSettings *self);
