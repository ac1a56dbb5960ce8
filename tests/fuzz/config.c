/* Reads any bytes as config.ini, and then changes a setting in that file. */
#include "fuzz/target.h"
#include "games/gk-games.h"
#include "model/settings/gk-settings.h"

#include <glib/gstdio.h>

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autofree char *path = NULL;
  g_autoptr (GkSettings) settings = NULL;

  g_close (g_file_open_tmp ("gemkeep-fuzz-XXXXXX", &path, NULL), NULL);
  g_file_set_contents_full (path, (const char *) data, (gssize) size, G_FILE_SET_CONTENTS_NONE,
                            0600, NULL);
  settings = gk_settings_new (path, gk_games);
  for (const char *const *problem = gk_settings_get_problems (settings); *problem != NULL;
       problem++)
    g_assert_true (g_utf8_validate (*problem, -1, NULL));
  for (GkSetting setting = 0; setting < gk_settings_count (settings); setting++)
    {
      const GkSettingKey *key = gk_settings_get_key (settings, setting);
      g_autofree char *text = gk_setting_format (key, gk_settings_get (settings, setting));

      g_assert_cmpint (gk_setting_parse (key, text), ==, gk_settings_get (settings, setting));
    }

  gk_settings_set (settings, GK_SETTING_HEIGHT, 777);
  gk_settings_wait (settings);
  g_assert_cmpint (gk_settings_get (settings, GK_SETTING_HEIGHT), ==, 777);
  g_unlink (path);
  return 0;
}
