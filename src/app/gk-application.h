/* GkApplication: creates the model, the network session and the window, and acts on the command
 * line. */
#pragma once

#include <adwaita.h>

#define GK_TYPE_APPLICATION (gk_application_get_type ())
G_DECLARE_FINAL_TYPE (GkApplication, gk_application, GK, APPLICATION, AdwApplication)

GkApplication *gk_application_new (void);
