#include "model/settings/gk-settings.h"

#include "model/settings/gk-ini.h"

#include <glib/gi18n.h>

#define MAX_PROBLEMS 50
#define MAX_QUOTED_CHARACTERS 40

struct _GkSettings
{
  GObject parent_instance;

  char *path;
  GFileMonitor *monitor;
  GkSettingKey *keys;
  int n_keys;
  int values[GK_MAX_SETTINGS];
  GPtrArray *problems;

  gboolean is_unwritten[GK_MAX_SETTINGS];
  gboolean is_syncing;
  gboolean wants_sync; /* start another sync after the current one */
};

/* A job for the worker thread: the values to write, with -1 for those that have not changed. */
typedef struct
{
  int values[GK_MAX_SETTINGS];
  GError *write_error;
} Sync;

G_DEFINE_FINAL_TYPE (GkSettings, gk_settings, G_TYPE_OBJECT)

/* @line is 0 for a problem with the whole file. */
G_GNUC_PRINTF (3, 4)
static void
add_problem (GkSettings *self, guint line, const char *format, ...)
{
  g_autofree char *name = g_filename_display_basename (self->path);
  g_autofree char *what = NULL;
  va_list values;

  va_start (values, format);
  what = g_strdup_vprintf (format, values);
  va_end (values);
  if (self->problems->len < MAX_PROBLEMS)
    /* Translators: a file, a line of it, and what is wrong there. */
    g_ptr_array_add (self->problems, line > 0
                                       ? g_strdup_printf (_ ("%s, line %u: %s"), name, line, what)
                                       : g_strdup_printf ("%s: %s", name, what));
}

static char *
shorten (const char *text)
{
  g_autofree char *start =
    g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), MAX_QUOTED_CHARACTERS));

  return g_strconcat (g_strstrip (start),
                      g_utf8_strlen (text, -1) > MAX_QUOTED_CHARACTERS ? "…" : NULL, NULL);
}

static void
report_unknown_key (GkSettings *self, guint number, const GkIniLine *line)
{
  g_autoptr (GString) known = g_string_new (NULL);
  g_autofree char *key = shorten (line->key), *section = shorten (line->section);

  for (const GkSettingKey *other = self->keys; other < self->keys + self->n_keys; other++)
    if (g_str_equal (other->name, line->key))
      {
        add_problem (self, number, _ ("“%s” belongs under [%s], so it is ignored here."), key,
                     other->section);
        return;
      }
    else if (g_str_equal (other->section, line->section))
      g_string_append_printf (known, "%s%s", known->len > 0 ? ", " : "", other->name);
  if (known->len > 0)
    add_problem (self, number, _ ("unknown key “%s”. The keys of [%s] are: %s."), key, section,
                 known->str);
  else
    add_problem (self, number, _ ("unknown key “%s”, in no section that Gemkeep has."), key);
}

/* @set_on holds, for each setting, the number of the line that has set it so far, or 0. */
static void
apply_line (GkSettings *self, guint number, const GkIniLine *line, guint *set_on)
{
  GkSetting setting = 0;
  const GkSettingKey *key = self->keys;
  g_autofree char *text = shorten (line->value), *allowed = NULL, *default_text = NULL;
  int value;

  for (; setting < self->n_keys &&
         !(g_str_equal (key->section, line->section) && g_str_equal (key->name, line->key));
       key++)
    setting++;
  if (setting == self->n_keys)
    {
      report_unknown_key (self, number, line);
      return;
    }

  value = gk_setting_parse (key, line->value);
  allowed = gk_setting_describe_values (key);
  default_text = gk_setting_format (key, key->default_value);
  if (value < 0)
    /* Translators: a key, the value that it was given, what it takes, and its default. */
    add_problem (self, number, _ ("%s can’t be “%s”: it takes %s. Using %s."), key->name, text,
                 allowed, default_text);
  else if (set_on[setting] > 0 && value != self->values[setting])
    add_problem (self, number, _ ("%s was set on line %u already. Using this later value."),
                 key->name, set_on[setting]);
  self->values[setting] = value >= 0 ? value : key->default_value;
  set_on[setting] = value >= 0 ? number : 0;
}

static void
report_duplicate_bindings (GkSettings *self, const guint *set_on)
{
  for (GkSetting later = 0; later < self->n_keys; later++)
    for (GkSetting first = 0; first < later; first++)
      if (gk_setting_bindings_clash (&self->keys[first], self->values[first], &self->keys[later],
                                     self->values[later]))
        /* Translators: the names of two actions in config.ini. */
        add_problem (self, MAX (set_on[first], set_on[later]),
                     _ ("%s and %s have the same key, and only the first works."),
                     self->keys[first].name, self->keys[later].name);
}

/* Sets all values from the file's @lines. If @lines is NULL, @error says why the file could not be
 * read. */
static void
load (GkSettings *self, GPtrArray *lines, const GError *error)
{
  guint set_on[GK_MAX_SETTINGS] = { 0 };

  g_ptr_array_set_size (self->problems, 0);
  for (GkSetting setting = 0; setting < self->n_keys; setting++)
    self->values[setting] = self->keys[setting].default_value;
  if (lines == NULL)
    add_problem (self, 0, _ ("%s. Using the defaults."), error->message);
  for (guint i = 0; lines != NULL && i < lines->len; i++)
    {
      const GkIniLine *line = lines->pdata[i];
      g_autofree char *text = line->is_malformed ? shorten (line->text) : NULL;

      if (line->is_malformed)
        add_problem (self, i + 1, _ ("“%s” is not a [section], a key = value or a ; comment."),
                     text);
      else if (line->key != NULL)
        apply_line (self, i + 1, line, set_on);
    }
  report_duplicate_bindings (self, set_on);
}

/* Writes what has changed, and then reads the file. */
static void
sync_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  const GkSettings *self = object;
  Sync *sync = data;
  GError *error = NULL;
  GPtrArray *lines;

  for (GkSetting setting = 0; setting < self->n_keys && sync->write_error == NULL; setting++)
    if (sync->values[setting] >= 0)
      {
        const GkSettingKey *key = &self->keys[setting];
        g_autofree char *text = gk_setting_format (key, sync->values[setting]);

        gk_ini_set (self->path, key->section, key->name, text, &sync->write_error);
      }
  lines = gk_ini_read (self->path, &error);
  if (lines != NULL)
    g_task_return_pointer (task, lines, (GDestroyNotify) g_ptr_array_unref);
  else
    g_task_return_error (task, error);
}

/* The values that could not be written stay in use, and the next sync tries them again. */
static void
keep_unwritten (GkSettings *self, const Sync *sync, const GError *error)
{
  for (GkSetting setting = 0; setting < self->n_keys; setting++)
    if (sync->values[setting] >= 0 && !self->is_unwritten[setting])
      {
        self->values[setting] = sync->values[setting];
        self->is_unwritten[setting] = TRUE;
      }
  g_ptr_array_set_size (self->problems, 0);
  add_problem (self, 0, _ ("%s. Changes hold only until you quit."), error->message);
}

static void start_sync (GkSettings *self);

static void
synced (GObject *object, GAsyncResult *result, gpointer unused)
{
  GkSettings *self = GK_SETTINGS (object);
  const Sync *sync = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) lines = g_task_propagate_pointer (G_TASK (result), &error);
  g_autoptr (GError) write_error = sync->write_error;

  self->is_syncing = FALSE;
  /* If another sync is waiting, the lines that were read are already out of date. */
  if (!self->wants_sync)
    load (self, lines, error);
  if (write_error != NULL)
    keep_unwritten (self, sync, write_error);
  if (self->wants_sync)
    start_sync (self);
  g_signal_emit_by_name (self, "changed");
}

static void
start_sync (GkSettings *self)
{
  g_autoptr (GTask) task = NULL;
  Sync *sync;

  self->wants_sync = self->is_syncing;
  if (self->is_syncing)
    return;
  self->is_syncing = TRUE;
  sync = g_new0 (Sync, 1);
  for (GkSetting setting = 0; setting < self->n_keys; setting++)
    sync->values[setting] = self->is_unwritten[setting] ? self->values[setting] : -1;
  memset (self->is_unwritten, 0, sizeof self->is_unwritten);
  task = g_task_new (self, NULL, synced, NULL);
  g_task_set_task_data (task, sync, g_free);
  g_task_run_in_thread (task, sync_in_thread);
}

char *
gk_settings_get_default_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "gemkeep", "config.ini", NULL);
}

GkSettings *
gk_settings_new (const char *path, const GkRules *const *games)
{
  g_return_val_if_fail (path != NULL, NULL);
  g_return_val_if_fail (games != NULL, NULL);

  GkSettings *self = g_object_new (GK_TYPE_SETTINGS, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) lines = gk_ini_read (path, &error);
  GArray *keys = gk_setting_keys_new (games);

  self->n_keys = (int) keys->len;
  self->keys = (GkSettingKey *) g_array_free (keys, FALSE);
  self->path = g_strdup (path);
  load (self, lines, error);
  return self;
}

static void
write_defaults (GkSettings *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_append_printf (text, "; %s\n",
                          _ ("Gemkeep’s settings. Change them here or in Preferences; gemkeep "
                             "--check-config checks them."));
  for (const GkSettingKey *key = self->keys; key < self->keys + self->n_keys; key++)
    {
      g_autofree char *allowed = gk_setting_describe_values (key);
      g_autofree char *value = gk_setting_format (key, key->default_value);

      if (key == self->keys || !g_str_equal (key->section, key[-1].section))
        g_string_append_printf (text, "\n[%s]\n", key->section);
      g_string_append_printf (text, "; %s: %s\n%s = %s\n", _ (key->comment), allowed, key->name,
                              value);
    }
  /* Ignore a failure. Saving the first change will fail too, and the user is told then. */
  gk_ini_write (self->path, text->str, NULL);
}

static void
file_changed (GkSettings *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT)
    start_sync (self);
}

void
gk_settings_create_and_watch (GkSettings *self)
{
  g_return_if_fail (GK_IS_SETTINGS (self));

  g_autoptr (GFile) file = g_file_new_for_path (self->path);

  if (!g_file_test (self->path, G_FILE_TEST_EXISTS) &&
      !g_file_test (self->path, G_FILE_TEST_IS_SYMLINK))
    write_defaults (self);
  self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (file_changed), self,
                             G_CONNECT_SWAPPED);
}

const char *
gk_settings_get_path (GkSettings *self)
{
  g_return_val_if_fail (GK_IS_SETTINGS (self), NULL);

  return self->path;
}

int
gk_settings_count (GkSettings *self)
{
  g_return_val_if_fail (GK_IS_SETTINGS (self), 0);

  return self->n_keys;
}

const GkSettingKey *
gk_settings_get_key (GkSettings *self, GkSetting setting)
{
  g_return_val_if_fail (GK_IS_SETTINGS (self), NULL);
  g_return_val_if_fail (setting >= 0 && setting < self->n_keys, NULL);

  return &self->keys[setting];
}

GkSetting
gk_settings_find_option (GkSettings *self, const GkOption *option)
{
  g_return_val_if_fail (GK_IS_SETTINGS (self), -1);

  for (GkSetting setting = 0; setting < self->n_keys; setting++)
    if (self->keys[setting].option == option)
      return setting;
  return -1;
}

int
gk_settings_get (GkSettings *self, GkSetting setting)
{
  g_return_val_if_fail (GK_IS_SETTINGS (self), 0);
  g_return_val_if_fail (setting >= 0 && setting < self->n_keys, 0);

  return self->values[setting];
}

GkSetup
gk_settings_get_setup (GkSettings *self, const GkRules *rules)
{
  g_return_val_if_fail (GK_IS_SETTINGS (self), (GkSetup) { 0 });
  g_return_val_if_fail (rules != NULL, (GkSetup) { 0 });

  GkSetup setup = gk_setup_new (rules, 0, 1);

  for (int i = 0; i < rules->n_options; i++)
    {
      GkSetting setting = gk_settings_find_option (self, &rules->options[i]);

      if (setting >= 0)
        setup.options[i] = self->values[setting];
    }
  return setup;
}

void
gk_settings_set (GkSettings *self, GkSetting setting, int value)
{
  g_return_if_fail (GK_IS_SETTINGS (self));
  g_return_if_fail (setting >= 0 && setting < self->n_keys);

  if (self->values[setting] == value)
    return;
  self->values[setting] = value;
  self->is_unwritten[setting] = TRUE;
  start_sync (self);
  g_signal_emit_by_name (self, "changed");
}

void
gk_settings_wait (GkSettings *self)
{
  g_return_if_fail (GK_IS_SETTINGS (self));

  while (self->is_syncing)
    g_main_context_iteration (NULL, TRUE);
}

const char *const *
gk_settings_get_problems (GkSettings *self)
{
  g_return_val_if_fail (GK_IS_SETTINGS (self), NULL);

  return (const char *const *) self->problems->pdata;
}

static void
gk_settings_finalize (GObject *object)
{
  GkSettings *self = GK_SETTINGS (object);

  g_clear_object (&self->monitor);
  g_ptr_array_unref (self->problems);
  g_free (self->keys);
  g_free (self->path);
  G_OBJECT_CLASS (gk_settings_parent_class)->finalize (object);
}

static void
gk_settings_class_init (GkSettingsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gk_settings_finalize;
  g_signal_new ("changed", GK_TYPE_SETTINGS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
gk_settings_init (GkSettings *self)
{
  self->problems = g_ptr_array_new_null_terminated (1, g_free, TRUE);
}
