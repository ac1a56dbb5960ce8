/* What a turn will bring. It is played with the real rules, on a copy of the game that holds only
 * what the heroes know. */
#pragma once

#include "games/dungeon/rules/world.h"

/* The outcome of one input. */
typedef struct
{
  gboolean is_possible; /* otherwise nothing else is set */
  gboolean takes_turn;
  int player;
  Dungeon after; /* its monsters have the same indices as in the game, and their deeds are set */
  DunTally tally;
} DunPreview;

/* Copies into @known what the heroes know of @game. Cells that they have not seen are solid, and
 * monsters that are not shown are dead. */
void dun_copy_known (Dungeon *known, const Dungeon *game);

/* Plays @input, and then the world's turn. A friend who has yet to act in the round is taken to
 * wait. Free the result with g_free(). */
DunPreview *dun_preview (const Dungeon *game, const GkInput *input);

/* The preview of a turn in which @hero waits. */
DunPreview *dun_preview_waiting (const Dungeon *game, const DunHero *hero);

/* The same without Brace, which no other move gets. It gives the monsters' intents. */
DunPreview *dun_preview_staying (const Dungeon *game, const DunHero *hero);

/* The damage that the hero takes during the turn of the monster at index @monster. */
int dun_preview_get_damage_from (const DunPreview *preview, int monster);

/* All the damage that the hero takes, before any healing. In a fatal turn, this and the above
 * include what would come after the killing blow. */
int dun_preview_get_damage (const DunPreview *preview);

gboolean dun_preview_is_fatal (const DunPreview *preview);

/* Why a cell is dangerous to end a turn on. */
typedef enum
{
  DUN_SAFE,
  DUN_IN_AMBUSH,
  DUN_IN_LINE_OF_FIRE,
  DUN_MARKED,
} DunDangerKind;

/* The attacks that would reach a hero on one cell, other than by walking up to it. */
typedef struct
{
  DunDangerKind kind; /* the last that applies */
  int damage;
} DunDanger;

/* The danger to @hero on @cell from the monsters that are shown. */
DunDanger dun_get_danger (const Dungeon *game, const DunHero *hero, int cell);
