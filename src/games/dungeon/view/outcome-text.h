/* Translated descriptions of previews. The caller frees each returned string. */
#pragma once

#include "games/dungeon/view/outlook.h"
#include "games/dungeon/view/viewpoint.h"

/* Who and what hurts the hero, and by how much, such as "Goblin 3, Poisoned 1". */
char *dun_list_harms (const DunPreview *preview);

/* All that the turn does, as sentences: first to the monsters, and then to the heroes. */
char *dun_describe_outcome (const DunViewpoint *view, const DunPreview *preview);

/* What @monster does in the turn, such as "strikes you for 3", or NULL if it does nothing of note.
 */
char *
dun_describe_intent (const DunViewpoint *view, const DunPreview *preview, const DunActor *monster);

/* Such as "Marked: a heavy attack lands here for 7.", or NULL if there is no danger. */
char *dun_describe_danger (DunDanger danger);
