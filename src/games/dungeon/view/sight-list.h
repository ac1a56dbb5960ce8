/* The panel's list of the monsters seen, heard or sensed, nearest first, with their health and
 * intents. It shows as many whole rows as it has room for. Its rows activate DunScreen's actions.
 */
#pragma once

#include "games/dungeon/view/outlook.h"
#include "games/dungeon/view/viewpoint.h"

#include <gtk/gtk.h>

#define DUN_TYPE_SIGHT_LIST (dun_sight_list_get_type ())
G_DECLARE_FINAL_TYPE (DunSightList, dun_sight_list, DUN, SIGHT_LIST, GtkWidget)

/* Returns the number of monsters in sight. With @with_letters, each row has its monster's letter.
 */
int dun_sight_list_show (DunSightList *self,
                         const DunViewpoint *view,
                         const DunOutlook *outlook,
                         gboolean with_letters);
