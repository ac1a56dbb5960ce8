/* A simulated disk for a store, which can be filled, stalled, locked, damaged and frozen.
 *
 * It intercepts the system calls that SQLite makes. Its syncs take no time. */
#pragma once

#include <glib.h>

#define PAGE_BYTES 4096

/* How much free space the disk has. */
typedef enum
{
  DISK_HAS_ROOM,
  DISK_HAS_NO_ROOM_FOR_COPIES,
  DISK_IS_FULL,
} DiskRoom;

/* Resets the disk: no faults, and the folder does not exist yet. The folder is removed when the
 * test ends. */
void disk_reset (void);

/* Paths in that folder. They last until the test ends. */
const char *disk_get_database (void);
const char *disk_get_backup (void);

void disk_set_room (DiskRoom room);

/* While the disk is stalled, writes block. A write on the thread that called this fails the
 * test. */
void disk_set_stalled (gboolean stalled);

/* Locks the database by running @begin, such as "BEGIN EXCLUSIVE", on another connection. NULL
 * releases the lock. */
void disk_set_lock (const char *begin);

/* Fills a page of the file at @path with @byte. @page counts from 0, and wraps round. */
void disk_corrupt_page (const char *path, guint page, int byte);

void disk_delete_folder (void);

/* Takes a snapshot of the files, as killing the program would leave them, after @n_calls more
 * writes and syncs. If there are fewer, disk_thaw() takes the snapshot. */
void disk_freeze_after (int n_calls);

/* Restores that snapshot. Call it after the store is closed. */
void disk_thaw (void);

/* Copies the files to another folder, and returns the path of the database there. */
const char *disk_clone (void);
