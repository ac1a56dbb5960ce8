/* Exporting and importing from the window. The work is done on another thread. */
#pragma once

#include "model/storage/gk-store.h"

#include <gtk/gtk.h>

/* Each asks for a file, and then says how it went. */
void gk_transfer_export (GtkWidget *from, GkStore *store);
void gk_transfer_import (GtkWidget *from, GkStore *store);
