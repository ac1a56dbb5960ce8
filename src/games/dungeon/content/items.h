/* The table of item kinds, and the items that heroes carry. */
#pragma once

#include "games/dungeon/content/talents.h"

/* The category of an item. The first three are gear: a hero wears one of each. */
typedef enum
{
  DUN_WEAPON,
  DUN_ARMOUR,
  DUN_RING,
  DUN_POTION,
  DUN_SCROLL,
  DUN_MISSILE,
  DUN_GOLD,
  DUN_KEY,
} DunItemClass;

#define DUN_N_WORN 3
/* The letter of each DunItemClass, on the map and in room plans. */
#define DUN_ITEM_LETTERS ")[=!?/$-"

/* What using an item does, besides the numbers in DunUse. */
typedef enum
{
  DUN_NO_SPELL,
  DUN_SPELL_PURIFY,
  DUN_SPELL_MAP,
  DUN_SPELL_ESCAPE,
  DUN_SPELL_SHARPEN,
  DUN_SPELL_WARD,
  DUN_SPELL_LIGHTNING,
  DUN_SPELL_OVERGROW,
  DUN_SPELL_GALE,
  DUN_SPELL_IGNITE,
  DUN_SPELL_ACID,
  DUN_SPELL_SWAP,
  DUN_SPELL_RECHARGE,
  DUN_SPELL_SPIKES,
  DUN_SPELL_FLOOD,
  DUN_SPELL_THUNDER,
  DUN_SPELL_DRAG,
} DunSpell;

/* The effect of using an item. A potion affects the hero who drinks it, a scroll every monster in
 * sight, and a missile the place where it lands. */
typedef struct
{
  int heal_percent;
  DunCondition condition;
  int turns;        /* of the condition; 0 for none */
  gboolean strikes; /* with the hero's attack, plus that of the item's powers */
  int radius;
  DunSpell spell;
} DunUse;

/* A kind of item: its texts, the first floor that it is found on, and its effects. */
typedef struct
{
  GkEntry entry;
  DunItemClass class;
  int first_floor;  /* 0 for one that is never found at random */
  DunPowers powers; /* gained while it is worn, or permanently when it is drunk */
  DunUse use;
  int bundle; /* how many are found together, if more than one */
} DunItemKind;

/* A stack of items of one kind. A count of 0 means no item. */
typedef struct
{
  int kind;
  int count;
  int bonus; /* on a weapon's attack or an armour's defence */
} DunItem;

extern const GkContentTable dun_items;

const DunItemKind *dun_item_kind (int kind);

/* @id must be in dun_items. */
DunItem dun_item_new (const char *id, int count);

/* The powers of @item, including its bonus. */
DunPowers dun_item_get_powers (const DunItem *item);
gboolean dun_item_is_gear (const DunItem *item);

/* Whether the item goes into the pack. Gold and keys don't. */
gboolean dun_item_is_packed (const DunItem *item);

/* Whether using an item of @kind improves the hero or their gear for good. */
gboolean dun_item_kind_is_lasting (const DunItemKind *kind);

/* Its price in a shop, before discounts and hardships. */
int dun_item_get_price (const DunItem *item);
