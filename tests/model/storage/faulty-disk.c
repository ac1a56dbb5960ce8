#define _GNU_SOURCE

#include "model/storage/faulty-disk.h"

#include "support.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

#define NOT_FREEZING (-1)

/* Global, because the replaced system calls have no user-data argument. */
static struct
{
  GMutex mutex;
  GCond resumed;
  const char *folder, *frozen, *clone;
  const char *database, *backup, *cloned_database;
  DiskRoom room;
  GThread *stalled_by;
  int calls_to_freeze;
  sqlite3 *locker;
} disk = { .calls_to_freeze = NOT_FREEZING };

static void
copy_files (const char *from, const char *to)
{
  static const char *const names[] = { "gemkeep.db", "gemkeep.db-journal", "gemkeep.db.backup" };

  remove_folder (to);
  g_mkdir_with_parents (to, 0700);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *source = g_build_filename (from, names[i], NULL);
      g_autofree char *target = g_build_filename (to, names[i], NULL);
      g_autofree char *bytes = NULL;
      gsize size;

      if (g_file_get_contents (source, &bytes, &size, NULL))
        g_assert_true (g_file_set_contents_full (target, bytes, (gssize) size,
                                                 G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    }
}

/* Call this with the mutex held. */
static void
begin_call (void)
{
  g_assert_true (disk.stalled_by != g_thread_self ());
  while (disk.stalled_by != NULL)
    g_cond_wait (&disk.resumed, &disk.mutex);
  if (disk.calls_to_freeze == 0)
    copy_files (disk.folder, disk.frozen);
  if (disk.calls_to_freeze != NOT_FREEZING)
    disk.calls_to_freeze--;
}

static gboolean
has_room (int fd, off64_t end)
{
  g_autofree char *link = g_strdup_printf ("/proc/self/fd/%d", fd);
  g_autofree char *path = disk.room != DISK_HAS_ROOM ? g_file_read_link (link, NULL) : NULL;
  struct stat status;

  if (path == NULL || !g_str_has_prefix (path, disk.folder) ||
      (fstat (fd, &status) == 0 && end <= status.st_size))
    return TRUE;
  return disk.room == DISK_HAS_NO_ROOM_FOR_COPIES && strstr (path, ".draft") == NULL;
}

static ssize_t
write_at (int fd, const void *bytes, size_t size, off64_t offset)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&disk.mutex);

  begin_call ();
  if (has_room (fd, offset + (off64_t) size))
    return pwrite64 (fd, bytes, size, offset);
  errno = ENOSPC;
  return -1;
}

/* These two replace the C library's functions. */
int
fsync (int fd)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&disk.mutex);

  begin_call ();
  return 0;
}

int
fdatasync (int fildes)
{
  return fsync (fildes);
}

/* Shortens SQLite's sleeps, so that waiting for a lock times out quickly. */
static int
sleep_briefly (sqlite3_vfs *vfs, int microseconds)
{
  g_thread_yield ();
  return microseconds;
}

static void
clean_up (gpointer unused)
{
  disk_set_lock (NULL);
  remove_folder (disk.folder);
  remove_folder (disk.frozen);
  remove_folder (disk.clone);
  disk.folder = NULL;
}

void
disk_reset (void)
{
  sqlite3_vfs *vfs = sqlite3_vfs_find (NULL);

  if (disk.folder == NULL)
    {
      vfs->xSleep = sleep_briefly;
      g_assert_cmpint (vfs->xSetSystemCall (vfs, "pwrite64", (sqlite3_syscall_ptr) write_at), ==,
                       SQLITE_OK);
      disk.folder = get_test_path ("data");
      disk.frozen = get_test_path ("frozen");
      disk.clone = get_test_path ("clone");
      disk.database = get_test_path ("data/gemkeep.db");
      disk.backup = get_test_path ("data/gemkeep.db.backup");
      disk.cloned_database = get_test_path ("clone/gemkeep.db");
      g_test_queue_destroy (clean_up, &disk);
    }
  disk_set_lock (NULL);
  disk_set_room (DISK_HAS_ROOM);
  disk_delete_folder ();
}

const char *
disk_get_database (void)
{
  return disk.database;
}

const char *
disk_get_backup (void)
{
  return disk.backup;
}

void
disk_set_room (DiskRoom room)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&disk.mutex);

  disk.room = room;
}

void
disk_set_stalled (gboolean stalled)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&disk.mutex);

  disk.stalled_by = stalled ? g_thread_self () : NULL;
  g_cond_broadcast (&disk.resumed);
}

/* If the file is damaged or missing, no lock is taken, as with any real program. */
void
disk_set_lock (const char *begin)
{
  g_clear_pointer (&disk.locker, sqlite3_close);
  if (begin == NULL ||
      sqlite3_open_v2 (disk.database, &disk.locker, SQLITE_OPEN_READWRITE, NULL) != SQLITE_OK)
    return;
  while (sqlite3_exec (disk.locker, begin, NULL, NULL, NULL) == SQLITE_BUSY)
    g_thread_yield ();
}

void
disk_corrupt_page (const char *path, guint page, int byte)
{
  int fd = open (path, O_WRONLY | O_CLOEXEC);
  char bytes[PAGE_BYTES];
  struct stat status;

  if (fd < 0)
    return;
  memset (bytes, byte, sizeof bytes);
  if (fstat (fd, &status) == 0 && status.st_size >= PAGE_BYTES)
    g_assert_cmpint (
      pwrite (fd, bytes, sizeof bytes, page % (status.st_size / PAGE_BYTES) * PAGE_BYTES), ==,
      PAGE_BYTES);
  close (fd);
}

void
disk_delete_folder (void)
{
  remove_folder (disk.folder);
}

void
disk_freeze_after (int n_calls)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&disk.mutex);

  disk.calls_to_freeze = n_calls;
}

void
disk_thaw (void)
{
  if (disk.calls_to_freeze == NOT_FREEZING)
    copy_files (disk.frozen, disk.folder);
  disk_freeze_after (NOT_FREEZING);
}

const char *
disk_clone (void)
{
  copy_files (disk.folder, disk.clone);
  return disk.cloned_database;
}
