/* The desktop's accessibility settings that affect drawing. */
#pragma once

#include <gtk/gtk.h>

/* The current values of those settings. */
typedef struct
{
  gboolean animated; /* shaking and flicker are allowed */
  gboolean high_contrast;
  double text_scale; /* from 1 to 2 */
} GkAccessibility;

GkAccessibility gk_accessibility_get (void);

/* Calls @changed with @object whenever the settings may have changed, until @object is
 * destroyed. */
void gk_accessibility_follow (gpointer object, GCallback changed);
