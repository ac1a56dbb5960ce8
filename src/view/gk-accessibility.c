#include "view/gk-accessibility.h"

#include "view/gk-compat.h"

#include <adwaita.h>

#define NORMAL_XFT_DPI (96 * 1024)

GkAccessibility
gk_accessibility_get (void)
{
  GkAccessibility accessibility = { .high_contrast = adw_style_manager_get_high_contrast (
                                      adw_style_manager_get_default ()) };
  int dpi;

  g_object_get (gtk_settings_get_default (), "gtk-enable-animations", &accessibility.animated,
                "gtk-xft-dpi", &dpi, NULL);
  accessibility.animated &= !gk_compat_get_reduced_motion ();
  accessibility.text_scale = CLAMP ((double) dpi / NORMAL_XFT_DPI, 1, 2);
  return accessibility;
}

void
gk_accessibility_follow (gpointer object, GCallback changed)
{
  g_return_if_fail (G_IS_OBJECT (object));
  g_return_if_fail (changed != NULL);

  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast", changed,
                           object, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_settings_get_default (), "notify", changed, object,
                           G_CONNECT_SWAPPED);
}
