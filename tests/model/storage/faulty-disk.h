/* A folder for a store, on a disk that can be filled, stalled, locked, damaged and frozen. It works
 * on the system calls under SQLite, and its syncs take no time. */
#pragma once

#include <glib.h>

#define PAGE_BYTES 4096

typedef enum
{
  DISK_HAS_ROOM,
  DISK_HAS_NO_ROOM_FOR_COPIES,
  DISK_IS_FULL,
} DiskRoom;

/* Starts afresh, with no fault and no folder. The folder is removed when the test ends. */
void disk_reset (void);

/* Paths in that folder. They last until the test ends. */
const char *disk_get_database (void);
const char *disk_get_backup (void);

void disk_set_room (DiskRoom room);

/* While it is stalled, a write does not return. One on the calling thread fails the test. */
void disk_set_stalled (gboolean stalled);

/* Has another connection run @begin, such as "BEGIN EXCLUSIVE", and wait. NULL ends that. */
void disk_set_lock (const char *begin);

/* Fills a page of the file at @path with @byte. @page counts from 0, and wraps round. */
void disk_spoil_page (const char *path, guint page, int byte);

void disk_delete_folder (void);

/* Keeps the files as a kill would leave them after @n_calls more writes and syncs, or at the next
 * call of disk_thaw() if there are not that many. */
void disk_freeze_after (int n_calls);

/* Once the store is closed, puts those files back. */
void disk_thaw (void);

/* Copies the files to another folder, and returns the path of the database there. */
const char *disk_clone (void);
