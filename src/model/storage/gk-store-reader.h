/* Reading a store without a GkStore, which would create and repair it. */
#pragma once

#include "model/storage/gk-database.h"

/* Where there is no store yet, the result is an empty one in memory. If the file has an older
 * format and can't be migrated, as on a read-only disk, a copy is migrated in memory. */
GkDatabase *gk_store_open_for_reading (const char *path, GError **error);
