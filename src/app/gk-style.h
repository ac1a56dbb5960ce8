/* Gemkeep's style sheets. */
#pragma once

/* Loads those that the main menu needs, which is quicker than all of them. */
void gk_style_load_for_menu (void);

/* Adds the rest, unless that has been done. */
void gk_style_load_all (void);
