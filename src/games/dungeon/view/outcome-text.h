/* Translated descriptions of previews. The caller frees each returned string. */
#pragma once

#include "games/dungeon/view/outlook.h"
#include "games/dungeon/view/viewpoint.h"

/* Why the move of @preview is fatal: who deals how much, and what the hero has. */
char *dun_describe_fatal_move (const DunViewpoint *view, const DunPreview *preview);

/* The move that is pointed at, as sentences: what it changes for the monsters, and then all that
 * happens to the heroes. */
char *dun_describe_outcome (const DunViewpoint *view, const DunOutlook *outlook);

/* What @monster does in the turn, such as "strikes you for 3", or NULL if it does nothing of note.
 */
char *
dun_describe_intent (const DunViewpoint *view, const DunPreview *preview, const DunActor *monster);

/* Such as "Marked: a heavy attack lands here for 7.", or NULL if there is no danger. */
char *dun_describe_danger (DunDanger danger);
