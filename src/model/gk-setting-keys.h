/* The keys of config.ini, and the values that they take. Every value is an int. */
#pragma once

#include <glib.h>

typedef enum
{
  GK_SETTING_WIDTH,
  GK_SETTING_HEIGHT,
  GK_SETTING_FULLSCREEN,
  GK_SETTING_FPS, /* 0 for the display's */
  GK_SETTING_VOLUME,
  GK_SETTING_SPEED,
  GK_SETTING_DIFFICULTY,
  /* The custom difficulty, in the order of GkSetup.tuning. */
  GK_SETTING_LIVES,
  GK_SETTING_GUARDS,
  GK_SETTING_GUARDS_PER_STAGE,
  GK_SETTING_GUARD_SPEED,
  GK_SETTING_FASTER_EVERY,
  GK_SETTING_GEMS,
  GK_N_SETTINGS,
} GkSetting;

typedef struct
{
  const char *section;
  const char *name;
  const char *comment; /* marked with N_() */
  int fallback;
  int min, max;         /* of the numbers that it takes; both 0 if it takes none */
  const char *words[6]; /* that stand for 0, 1 and so on */
} GkSettingKey;

extern const GkSettingKey gk_setting_keys[GK_N_SETTINGS];

/* Returns -1 if @text is not a value of @key. */
int gk_setting_parse (const GkSettingKey *key, const char *text);
char *gk_setting_format (const GkSettingKey *key, int value);

/* Such as "display, or a whole number from 20 to 500". */
char *gk_setting_describe_values (const GkSettingKey *key);
