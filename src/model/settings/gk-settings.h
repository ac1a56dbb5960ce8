/* The current settings, which are stored only in config.ini.
 *
 * Signal: "changed", when a value or the list of problems may have changed. */
#pragma once

#include "model/settings/gk-setting-keys.h"

#include <gio/gio.h>

#define GK_TYPE_SETTINGS (gk_settings_get_type ())
G_DECLARE_FINAL_TYPE (GkSettings, gk_settings, GK, SETTINGS, GObject)

/* The path of the user's config.ini. The caller frees it. */
char *gk_settings_get_default_path (void);

/* Reads the file at @path, which need not exist. It has keys for each of @games, which ends with
 * NULL. */
GkSettings *gk_settings_new (const char *path, const GkRules *const *games);

/* Creates the file if it is missing, with a comment on every key. Reloads it whenever it
 * changes. */
void gk_settings_create_and_watch (GkSettings *self);

const char *gk_settings_get_path (GkSettings *self);

/* Settings are numbered from 0. */
int gk_settings_count (GkSettings *self);
const GkSettingKey *gk_settings_get_key (GkSettings *self, GkSetting setting);

/* The setting that stores @option, or -1 if that is not kept in the file. */
GkSetting gk_settings_find_option (GkSettings *self, const GkOption *option);

int gk_settings_get (GkSettings *self, GkSetting setting);

/* A setup with level 1, seed 0, and the options from the settings. */
GkSetup gk_settings_get_setup (GkSettings *self, const GkRules *rules);

/* The value takes effect at once, and a worker thread writes it. If writing fails, that is added to
 * the problems, and the value stays in effect without being saved. */
void gk_settings_set (GkSettings *self, GkSetting setting, int value);

/* Runs the main loop until the worker thread has finished. */
void gk_settings_wait (GkSettings *self);

/* A sentence for each thing that is wrong with the file. Ends with NULL. */
const char *const *gk_settings_get_problems (GkSettings *self);
