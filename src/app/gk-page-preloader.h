/* Builds the pages that are slow to open before they are asked for: when their button is pointed at
 * or has the focus, when Ctrl goes down for Preferences, or soon after the start for the others
 * that have a shortcut. Building them all would take 8 MiB more. When play begins, it frees the
 * pictures of the other pages. */
#pragma once

#include "app/gk-navigator.h"

/* It lasts until the window of @stack, which is that of @navigator, closes. */
void gk_page_preloader_attach (GtkStack *stack, GkNavigator *navigator);
