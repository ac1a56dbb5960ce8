#include "ui/gk-comfort.h"

#include "ui/gk-compat.h"

#include <adwaita.h>

#define NORMAL_XFT_DPI (96 * 1024)

GkComfort
gk_comfort_get (void)
{
  GkComfort comfort = { .high_contrast =
                          adw_style_manager_get_high_contrast (adw_style_manager_get_default ()) };
  int dpi;

  g_object_get (gtk_settings_get_default (), "gtk-enable-animations", &comfort.animated,
                "gtk-xft-dpi", &dpi, NULL);
  comfort.animated &= !gk_compat_get_reduced_motion ();
  comfort.text_scale = CLAMP ((double) dpi / NORMAL_XFT_DPI, 1, 2);
  return comfort;
}

void
gk_comfort_follow (gpointer object, GCallback changed)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast", changed,
                           object, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_settings_get_default (), "notify", changed, object,
                           G_CONNECT_SWAPPED);
}
