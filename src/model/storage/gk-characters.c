#include "model/storage/gk-characters.h"

#include <glib/gi18n.h>

static const GkEntry characters[] = {
  { "thief", N_ ("Thief"), N_ ("Only ever borrows things. Permanently."),
    .sprite = { "characters/thief" } },
  { "fox", N_ ("Fox"), N_ ("Light of foot, and mostly tail."), .sprite = { "characters/fox" } },
  { "knight", N_ ("Knight"), N_ ("Tiptoes in forty pounds of steel."),
    .sprite = { "characters/knight" } },
  { "witch", N_ ("Witch"), N_ ("Needs a few more gems for one small spell."),
    .sprite = { "characters/witch" } },
  { "robot", N_ ("Robot"), N_ ("Was built to tidy up, and does."),
    .sprite = { "characters/robot" } },
  { "frog", N_ ("Frog"), N_ ("Saving up for a bigger pond."), .sprite = { "characters/frog" } },
  { "owl", N_ ("Owl"), N_ ("Was going to be up all night anyway."),
    .sprite = { "characters/owl" } },
  { "miner", N_ ("Miner"), N_ ("Dug them up once, and wants them back."),
    .sprite = { "characters/miner" } },
};

const GkContentTable gk_characters = GK_CONTENT_TABLE ("characters", NULL, characters);

const GkEntry *
gk_character_find (const char *id)
{
  int index = gk_content_find (&gk_characters, id);

  return &characters[MAX (index, 0)];
}
