/* The settings in force. config.ini is their only home.
 *
 * Signal: "changed", when a value or the problems have. */
#pragma once

#include "model/settings/gk-setting-keys.h"

#include <gio/gio.h>

#define GK_TYPE_SETTINGS (gk_settings_get_type ())
G_DECLARE_FINAL_TYPE (GkSettings, gk_settings, GK, SETTINGS, GObject)

char *gk_settings_get_default_path (void);

/* Reads the file at @path, which need not exist. It has keys for each of @games, which ends with
 * NULL. */
GkSettings *gk_settings_new (const char *path, const GkRules *const *games);

/* Writes the file if there is none, with a comment on every key, and follows changes to it. */
void gk_settings_adopt_file (GkSettings *self);

const char *gk_settings_get_path (GkSettings *self);

/* Settings are numbered from 0. */
int gk_settings_count (GkSettings *self);
const GkSettingKey *gk_settings_get_key (GkSettings *self, GkSetting setting);

/* The setting that stores @option, or -1 if that is not kept in the file. */
GkSetting gk_settings_find_option (GkSettings *self, const GkOption *option);

int gk_settings_get (GkSettings *self, GkSetting setting);

/* Level 1 and seed 0, with the options that are stored here. */
GkSetup gk_settings_get_setup (GkSettings *self, const GkRules *rules);

/* The value holds at once, and a worker writes it. If that fails, which becomes a problem, it still
 * holds until Gemkeep quits. */
void gk_settings_set (GkSettings *self, GkSetting setting, int value);

/* Runs the main loop until the worker has done. */
void gk_settings_wait (GkSettings *self);

/* A sentence for each thing that is wrong with the file. Ends with NULL. */
const char *const *gk_settings_get_problems (GkSettings *self);
