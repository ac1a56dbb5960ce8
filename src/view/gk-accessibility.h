/* What the desktop's accessibility settings ask of a picture. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  gboolean animated; /* shaking and flicker are allowed */
  gboolean high_contrast;
  double text_scale;
} GkAccessibility;

GkAccessibility gk_accessibility_get (void);

/* Calls @changed with @object whenever that may have changed, for as long as @object lives. */
void gk_accessibility_follow (gpointer object, GCallback changed);
