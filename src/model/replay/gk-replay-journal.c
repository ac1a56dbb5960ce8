#include "model/replay/gk-replay-journal.h"

#include "core/gk-error.h"
#include "core/replay/gk-replay-writer.h"
#include "model/replay/gk-replay-reader.h"
#include "model/storage/gk-database.h"
#include "model/storage/gk-staged-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <sys/statvfs.h>
#include <unistd.h>

/* A journal leaves this much of a nearly full disk to the database, for saves and scores. */
#define RESERVED_BYTES ((gsize) 512 * 1024)

static GString *
format_first_line (const GkRules *rules, int player)
{
  GString *line = g_string_new (NULL);

  g_string_printf (line, "%s %d\n", rules->id, player);
  return line;
}

static gboolean
has_room (int fd, gsize bytes)
{
  struct statvfs disk;

  /* Some file systems report no size. */
  return fstatvfs (fd, &disk) != 0 || disk.f_blocks == 0 ||
         (guint64) disk.f_bavail * disk.f_frsize >= bytes + RESERVED_BYTES;
}

/* Sets errno if it fails. */
static gboolean
write_all (int fd, const char *text)
{
  if (!has_room (fd, strlen (text)))
    {
      errno = ENOSPC;
      return FALSE;
    }
  for (gsize left = strlen (text); left > 0;)
    {
      ssize_t count = write (fd, text, left);

      if (count < 0 && errno != EINTR)
        return FALSE;
      text += MAX (count, 0);
      left -= MAX (count, 0);
    }
  return TRUE;
}

gboolean
gk_replay_journal_create (const char *path, const GkReplay *replay, GError **error)
{
  g_return_val_if_fail (path != NULL, FALSE);
  g_return_val_if_fail (replay != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  g_autoptr (GString) text = format_first_line (replay->rules, replay->player);
  g_autoptr (GkStagedFile) staged = gk_staged_file_new (path, error);
  gboolean ok;
  int fd;

  if (staged == NULL || g_file_test (path, G_FILE_TEST_EXISTS))
    return staged != NULL;
  if (replay->snapshots->len > 0)
    gk_replay_write_lines (replay, &(GkReplayPosition) { gk_replay_get_first_step (replay) }, text);
  fd = open (gk_staged_file_get_path (staged), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
  ok = gk_check_file_errno (fd >= 0 && write_all (fd, text->str), path, error);
  if (fd >= 0)
    close (fd);
  return ok && gk_staged_file_commit (staged, NULL, error);
}

/* The lock keeps appending and removing apart, across threads and processes. Returns -1 and sets
 * errno if it fails. */
static int
open_locked (const char *path, struct stat *status)
{
  int fd = open (path, O_RDWR | O_APPEND | O_CLOEXEC);

  if (fd < 0)
    return -1;
  flock (fd, LOCK_EX);
  if (fstat (fd, status) == 0 && status->st_nlink > 0)
    return fd;
  close (fd);
  errno = ENOENT;
  return -1;
}

/* A crash may have cut the last line short. */
static gboolean
end_last_line (int fd, off_t size)
{
  char last = '\n';

  return (size == 0 || pread (fd, &last, 1, size - 1) == 1) &&
         (last == '\n' || write_all (fd, "\n"));
}

gboolean
gk_replay_journal_append (const char *path, const char *lines, GError **error)
{
  g_return_val_if_fail (path != NULL, FALSE);
  g_return_val_if_fail (lines != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  struct stat status;
  int fd = open_locked (path, &status);
  gboolean ok;

  if (fd < 0 && errno == ENOENT)
    {
      g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_NOENT, _ ("The file is missing."));
      return FALSE;
    }
  if (fd < 0)
    return gk_check_file_errno (FALSE, path, error);
  ok = gk_check_file_errno (end_last_line (fd, status.st_size) && write_all (fd, lines) &&
                              fdatasync (fd) == 0,
                            path, error);
  if (!ok && ftruncate (fd, status.st_size) != 0)
    g_debug ("Part of a failed write is left in %s", path);
  close (fd);
  return ok;
}

void
gk_replay_journal_remove (const char *path, gsize size)
{
  g_return_if_fail (path != NULL);

  struct stat status;
  int fd = open_locked (path, &status);

  if (fd < 0)
    return;
  if ((gsize) status.st_size == size)
    g_unlink (path);
  close (fd);
}

/* A run that is given up just before a crash keeps its save, and so it can go on. */
static void
forget_giving_up (GArray *marks)
{
  if (marks->len > 0 && g_array_index (marks, GkMark, marks->len - 1).kind == GK_MARK_ABANDONED)
    g_array_set_size (marks, marks->len - 1);
}

/* What follows a damaged line does not fit, so it is skipped too, as far as the next snapshot. */
void
gk_replay_add_journal_lines (GkReplay *replay, const char *lines, gsize length)
{
  g_return_if_fail (replay != NULL);
  g_return_if_fail (lines != NULL);

  const char *end = lines + length;

  for (const char *feed; (feed = memchr (lines, '\n', end - lines)) != NULL; lines = feed + 1)
    {
      g_autofree char *line = g_strndup (lines, feed + 1 - lines);

      if (!g_utf8_validate_len (lines, feed - lines, NULL))
        continue;
      if (g_str_has_prefix (line, "snapshot "))
        forget_giving_up (replay->marks);
      gk_replay_read_lines (replay, line, NULL);
    }
}

/* Returns NULL unless @text is a journal of @rules, which may be NULL. */
static GkReplay *
read_as (const GkRules *rules, int player, const char *text, gsize size)
{
  g_autoptr (GString) first_line = rules != NULL ? format_first_line (rules, player) : NULL;
  GkReplay *replay;

  if (first_line == NULL || strncmp (text, first_line->str, first_line->len) != 0)
    return NULL;
  replay = gk_replay_new (rules);
  replay->player = player;
  gk_replay_add_journal_lines (replay, text + first_line->len, size - first_line->len);
  return replay;
}

GkReplay *
gk_replay_journal_read (const char *path, const GkRules *const *games, gsize *size, GError **error)
{
  g_return_val_if_fail (path != NULL, NULL);
  g_return_val_if_fail (games != NULL && size != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  g_autofree char *text = NULL;

  if (!g_file_get_contents (path, &text, size, error))
    return NULL;
  for (; *games != NULL; games++)
    {
      GkReplay *replay = read_as (*games, GK_HOST, text, *size);

      for (int player = GK_HOST; replay == NULL && player <= GK_FRIEND; player++)
        replay = read_as ((*games)->coop, player, text, *size);
      if (replay != NULL)
        return replay;
    }
  g_set_error (error, GK_ERROR, GK_ERROR_DAMAGED, _ ("The replay is damaged at line %d."), 1);
  return NULL;
}
