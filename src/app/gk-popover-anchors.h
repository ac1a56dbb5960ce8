/* Keeps popovers on the screen. A drop-down or menu button keeps the focus when it is scrolled out
 * of the window, and GTK 4.8 then finds no monitor to open its popover on. */
#pragma once

#include <gtk/gtk.h>

/* From now on, the popover of such a button opens at the nearest edge of its window. */
void gk_popover_anchors_install (void);
