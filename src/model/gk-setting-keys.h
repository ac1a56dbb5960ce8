/* The keys of config.ini, and the values that they take. Every value is an int. */
#pragma once

#include <glib.h>

/* What a key or a button can do. The four directions have the values of GkDirection. */
typedef enum
{
  GK_NO_ACTION,
  GK_ACTION_UP,
  GK_ACTION_RIGHT,
  GK_ACTION_DOWN,
  GK_ACTION_LEFT,
  GK_ACTION_ACT,
  GK_ACTION_PAUSE,
  GK_ACTION_RESTART,
  GK_ACTION_CONFIRM,
  GK_ACTION_INSPECT,
  GK_ACTION_EXPLORE,
  GK_ACTION_TAKE,
  GK_ACTION_SURVEY,
  GK_ACTION_STATUS,
  GK_ACTION_PACK,
  GK_ACTION_SHARE,
  GK_ACTION_ZOOM_IN,
  GK_ACTION_ZOOM_OUT,
  GK_ACTION_FIRST_ITEM,
  GK_N_ACTIONS = GK_ACTION_FIRST_ITEM + 6,
} GkAction;

typedef enum
{
  GK_SETTING_WIDTH,
  GK_SETTING_HEIGHT,
  GK_SETTING_FULLSCREEN,
  GK_SETTING_MAXIMIZED,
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
  GK_SETTING_FIRST_KEY, /* one for each action, in their order */
  GK_N_SETTINGS = GK_SETTING_FIRST_KEY + GK_N_ACTIONS - 1,
} GkSetting;

static inline GkSetting
gk_setting_of_action (GkAction action)
{
  return GK_SETTING_FIRST_KEY + action - 1;
}

typedef struct
{
  const char *section;
  const char *name;
  const char *comment; /* marked with N_() */
  int fallback;
  int min, max;         /* of the numbers that it takes; both 0 if it takes none */
  gboolean is_binding;  /* it takes the keys of gk-key-names.h instead */
  const char *words[6]; /* that stand for 0, 1 and so on */
} GkSettingKey;

extern const GkSettingKey gk_setting_keys[GK_N_SETTINGS];

/* Returns -1 if @text is not a value of @key. */
int gk_setting_parse (const GkSettingKey *key, const char *text);
char *gk_setting_format (const GkSettingKey *key, int value);

/* Such as "display, or a whole number from 20 to 500". */
char *gk_setting_describe_values (const GkSettingKey *key);
