#include "model/replay/gk-heist-file.h"

#include "core/gk-error.h"
#include "core/gk-save.h"
#include "core/replay/gk-replay-writer.h"
#include "core/replay/gk-verify.h"
#include "model/replay/gk-replay-reader.h"

#include <glib/gi18n.h>

#define SIGNATURE "gemkeep-heist "
#define HEADER SIGNATURE "1\nday "
#define NEXT_REPLAY "\n" GK_REPLAY_SIGNATURE

GkHeistFile *
gk_heist_file_new (int day)
{
  GPtrArray *replays = g_ptr_array_new_with_free_func ((GDestroyNotify) gk_replay_unref);

  return g_memdup2 (&(GkHeistFile) { day, replays }, sizeof (GkHeistFile));
}

void
gk_heist_file_free (GkHeistFile *self)
{
  g_ptr_array_unref (self->replays);
  g_free (self);
}

static gboolean
refuse (GError **error)
{
  g_set_error_literal (error, GK_ERROR, GK_ERROR_DAMAGED,
                       _ ("The file is damaged: its runs are not one player’s Daily Heist."));
  return FALSE;
}

/* Takes ownership of @replay. */
static gboolean
add_leg (GkHeistFile *self, GkReplay *replay, GError **error)
{
  gboolean fits = replay->rules->daily != NULL;

  for (guint i = 0; i < self->replays->len; i++)
    {
      const GkReplay *other = self->replays->pdata[i];

      fits &= other->rules != replay->rules &&
              g_str_equal (other->players[0].name, replay->players[0].name);
    }
  g_ptr_array_add (self->replays, replay);
  return fits || refuse (error);
}

/* @text is what follows the header. */
static gboolean
read_legs (GkHeistFile *self, const char *text, const GkRules *const *games, GError **error)
{
  const char *end = strstr (text, NEXT_REPLAY);
  g_autofree char *date = end != NULL ? g_strndup (text, end - text) : g_strdup ("");

  self->day = gk_day_from_text (date);
  if (self->day == GK_NO_DAY)
    return refuse (error);
  while (end != NULL)
    {
      const char *begin = end + 1;
      g_autofree char *lines = NULL;
      GkReplay *replay;

      end = strstr (begin, NEXT_REPLAY);
      lines = end != NULL ? g_strndup (begin, end + 1 - begin) : g_strdup (begin);
      replay = gk_replay_from_text (lines, games, error);
      if (replay == NULL || !add_leg (self, replay, error))
        return FALSE;
    }
  return TRUE;
}

GkHeistFile *
gk_heist_file_from_text (const char *text, const GkRules *const *games, GError **error)
{
  g_return_val_if_fail (text != NULL && games != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  g_autoptr (GkHeistFile) self = gk_heist_file_new (GK_NO_DAY);
  GkReplay *replay;

  if (g_str_has_prefix (text, HEADER))
    return read_legs (self, text + strlen (HEADER), games, error) ? g_steal_pointer (&self) : NULL;
  if (g_str_has_prefix (text, SIGNATURE))
    {
      g_set_error_literal (error, GK_ERROR, GK_ERROR_TOO_NEW,
                           _ ("The replay is from a newer Gemkeep. Update to open it."));
      return NULL;
    }
  replay = gk_replay_from_text (text, games, error);
  if (replay == NULL)
    return NULL;
  g_ptr_array_add (self->replays, replay);
  return g_steal_pointer (&self);
}

GkHeistFile *
gk_heist_file_load (GFile *file, const GkRules *const *games, GError **error)
{
  g_autofree char *text = gk_replay_load_text (file, error);

  return text != NULL ? gk_heist_file_from_text (text, games, error) : NULL;
}

/* @replay has been verified, so its first snapshot can be read. */
static int
get_day (const GkReplay *replay)
{
  GkSetup setup;

  replay->rules->free (
    gk_save_read (replay->rules, gk_replay_find_snapshot (replay, 0)->text, &setup, NULL));
  return setup.day;
}

gboolean
gk_heist_file_verify (const GkHeistFile *self, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  for (guint i = 0; i < self->replays->len; i++)
    {
      const GkReplay *replay = self->replays->pdata[i];

      if (!gk_replay_verify (replay, error))
        return FALSE;
      if (self->day != GK_NO_DAY && (get_day (replay) != self->day ||
                                     gk_replay_get_result (replay)->kind == GK_MARK_ABANDONED))
        return refuse (error);
    }
  return TRUE;
}

gboolean
gk_heist_file_save (const GkHeistFile *self, GFile *file, GError **error)
{
  g_return_val_if_fail (self != NULL && self->day != GK_NO_DAY, FALSE);

  g_autofree char *date = gk_day_to_text (self->day);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, HEADER "%s\n", date);
  for (guint i = 0; i < self->replays->len; i++)
    {
      g_autofree char *replay = gk_replay_to_text (self->replays->pdata[i]);

      g_string_append (text, replay);
    }
  return gk_replay_save_text (text->str, file, error);
}
