/* The keys of config.ini, and the values that they take. Every value is an int. */
#pragma once

#include "core/gk-rules.h"

#define GK_MAX_SETTINGS 128

/* The settings that belong to no game. The games' options and then all the actions follow them. */
enum
{
  GK_SETTING_WIDTH,
  GK_SETTING_HEIGHT,
  GK_SETTING_FULLSCREEN,
  GK_SETTING_MAXIMIZED,
  GK_SETTING_FPS, /* 0 for the display's */
  GK_SETTING_VOLUME,
  GK_SETTING_SPEED,
};

/* A setting's place in the list of keys. */
typedef int GkSetting;

/* One key of config.ini. */
typedef struct
{
  const char *section;
  const char *name;
  const char *comment; /* marked with N_() */
  int fallback;
  int min, max;                /* of the numbers that it takes; both 0 if it takes none */
  const GkContentTable *words; /* whose ids stand for 0, 1 and so on; or NULL */

  const GkRules *game;      /* NULL unless it is one game's own */
  const GkOption *option;   /* that it stores, or NULL */
  const GkActionKind *kind; /* of the action that it binds to a key of gk-key-names.h, or NULL */
  GkAction action;
} GkSettingKey;

/* Every GkSettingKey, for these @games, in the order of the file. @games ends with NULL. */
GArray *gk_setting_keys_new (const GkRules *const *games);

/* Whether @key has an effect in @game. A NULL @game stands for any game. */
static inline gboolean
gk_setting_applies_in (const GkSettingKey *key, const GkRules *game)
{
  return game == NULL || key->game == NULL || key->game == game;
}

/* Returns -1 if @text is not a value of @key. */
int gk_setting_parse (const GkSettingKey *key, const char *text);
char *gk_setting_format (const GkSettingKey *key, int value);

/* Such as "display, or a whole number from 20 to 500". */
char *gk_setting_describe_values (const GkSettingKey *key);
