/* The keys of config.ini, and the values that they take. Every value is an int. */
#pragma once

#include "core/gk-rules.h"

#define GK_MAX_SETTINGS 128

/* The settings that belong to no game. After them come the games' options, and then all the
 * actions. */
enum
{
  GK_SETTING_WIDTH,
  GK_SETTING_HEIGHT,
  GK_SETTING_FULLSCREEN,
  GK_SETTING_MAXIMIZED,
  GK_SETTING_FPS, /* 0 for the display's refresh rate */
  GK_SETTING_VOLUME,
  GK_SETTING_MUSIC,
  GK_SETTING_SPEED,
};

/* A setting's index in the list of keys. */
typedef int GkSetting;

/* One key of config.ini. */
typedef struct
{
  const char *section;
  const char *name;
  const char *comment; /* marked with N_() */
  int default_value;
  int min, max;                /* the range of numbers; both 0 if it takes no number */
  GkAction action;             /* the number of its `kind` */
  const GkContentTable *words; /* words for the values 0, 1 and so on; or NULL */

  const GkRules *game;      /* the game that it belongs to, or NULL */
  const GkOption *option;   /* the option that it stores, or NULL */
  const GkActionKind *kind; /* the action that it binds to a key, or NULL */
} GkSettingKey;

/* A new array of every GkSettingKey for @games, in the order of the file. @games ends with NULL. */
GArray *gk_setting_keys_new (const GkRules *const *games);

/* Whether @key has an effect in @game. A NULL @game stands for any game. */
static inline gboolean
gk_setting_applies_in (const GkSettingKey *key, const GkRules *game)
{
  return game == NULL || key->game == NULL || key->game == game;
}

/* Whether two actions are bound alike, so that only the first can work. */
gboolean gk_setting_bindings_clash (const GkSettingKey *first,
                                    int first_value,
                                    const GkSettingKey *later,
                                    int later_value);

/* Returns -1 if @text is not a value of @key. */
int gk_setting_parse (const GkSettingKey *key, const char *text);

/* @value as it is written in the file. The caller frees it. */
char *gk_setting_format (const GkSettingKey *key, int value);

/* Describes the valid values, such as "display, or a whole number from 20 to 500". The caller frees
 * the text. */
char *gk_setting_describe_values (const GkSettingKey *key);
