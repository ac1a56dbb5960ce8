/* Starts GTK without the work that Gemkeep has no use for. */
#pragma once

/* For main(), before there is a second thread. */
void gk_toolkit_prepare (void);

/* Opens the display. It must come before libadwaita starts. */
void gk_toolkit_start (void);

/* After libadwaita has started. */
void gk_toolkit_load_style (void);

/* Gives windows the application's icon. That means reading every icon theme again and rendering an
 * SVG several times, so it is left until the menu is on show. */
void gk_toolkit_load_icon (void);
