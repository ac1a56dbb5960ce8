/* The colours of the light and the dark style, which replace libadwaita's greys. */
#pragma once

/* Gives every window the palette of the current style, and follows changes of the style. */
void gk_palette_install (void);
