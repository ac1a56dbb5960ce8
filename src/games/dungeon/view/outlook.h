/* The previews of the next turn that the map, the panel, the card and the screen reader share. */
#pragma once

#include "games/dungeon/rules/preview.h"

/* What the next turn holds for one hero. */
typedef struct
{
  DunPreview *staying;
  DunPreview *bracing;            /* of waiting, for a hero with Brace; or NULL */
  DunPreview *steps[GK_LEFT + 1]; /* by direction; the first is NULL */
  DunDanger dangers[DUN_N_CELLS];

  DunPreview *pointed;         /* of what the player is pointing at, or NULL */
  gboolean is_aimed;           /* that is an ability or an item with a target */
  DunPreview *after_pointed;   /* of staying after that, if it takes no turn; or NULL */
  guint8 targets[DUN_N_CELLS]; /* the cells that what is being aimed can be used on */
} DunOutlook;

DunOutlook *dun_outlook_new (const Dungeon *game, const DunHero *hero);
void dun_outlook_free (DunOutlook *self);

/* Sets what is pointed at. @input may be NULL; so is the preview of one that is not possible. */
void dun_outlook_point (DunOutlook *self, const Dungeon *game, const GkInput *input);

/* Whether @input, an ability or the use of an item, needs no target. */
gboolean dun_is_used_in_place (const Dungeon *game, const GkInput *input);

/* Lists the targets of @input, an ability or the use of an item, whose own target is ignored. */
void dun_outlook_aim (DunOutlook *self, const Dungeon *game, GkInput input);

/* The preview of what is pointed at, or else of staying. */
const DunPreview *dun_outlook_get_shown (const DunOutlook *self);

/* What one monster does and suffers in a turn. */
typedef struct
{
  DunDeed deed; /* none for one that only wanders or sleeps */
  int damage;   /* to the hero */
  int loss;     /* of its own hit points */
  gboolean dies;
} DunIntent;

/* The intent of @monster in that preview. After a move that takes no turn, its deed is what it does
 * if the hero then stays. One that is not shown has none. */
DunIntent
dun_outlook_get_intent (const DunOutlook *self, const Dungeon *game, const DunActor *monster);

/* Whether @move does something to the monster at index @monster that would not happen anyway. */
gboolean dun_outlook_is_affected (const DunOutlook *self, const DunPreview *move, int monster);

/* Whether waiting costs other than the badges say, because of Brace. */
gboolean dun_outlook_does_bracing_help (const DunOutlook *self);

/* The hit points that the hero has fewer after the turn of @preview. Negative for a gain. */
int dun_preview_get_loss (const DunPreview *preview, const Dungeon *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DunOutlook, dun_outlook_free)
