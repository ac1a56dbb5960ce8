/* GkPodium: a picture of a board's three best players. Screen readers skip it, as it only repeats
 * the table. */
#pragma once

#include <adwaita.h>

#define GK_TYPE_PODIUM (gk_podium_get_type ())
G_DECLARE_FINAL_TYPE (GkPodium, gk_podium, GK, PODIUM, AdwBin)

/* @top is a list of GkScore, the best first, or NULL for an empty podium. @user's names stand out.
 */
void gk_podium_show (GkPodium *self, GListModel *top, int user);
