/* Translated descriptions of items, traits, conditions and abilities. The caller frees each
 * returned string. */
#pragma once

#include "games/dungeon/rules/world.h"

/* Appends formatted text to @text, with @separator between them if neither is empty. */
void dun_text_add (GString *text, const char *separator, const char *format, ...)
  G_GNUC_PRINTF (3, 4);

/* Such as "+1 attack", and then a line for each trait. */
char *dun_describe_powers (DunPowers powers);

/* A line of markup for each trait and talent of @powers, with its name in bold. */
char *dun_mark_up_traits (DunPowers powers);

/* Only their names, on one line. */
char *dun_list_traits (DunPowers powers);

/* Such as "Flame, rare". */
char *dun_describe_family (const DunBoon *boon);

/* What @boon gives, without the names of its traits. */
char *dun_describe_boon (const DunBoon *boon);

/* Such as "Guard, 2 of 4 charges" or "Guard, ready". */
char *dun_describe_charges (const DunHero *hero, int slot);

char *dun_name_item (const DunItem *item);
char *dun_describe_item (const DunItem *item);

/* Names the traits of the gear @item that @hero has from elsewhere. NULL if there are none. */
char *dun_describe_overlap (const Dungeon *game, const DunHero *hero, const DunItem *item);

/* What would change if @hero wore the gear @item. */
char *dun_describe_swap (const Dungeon *game, const DunHero *hero, const DunItem *item);

/* The current conditions and modifiers of @actor, or NULL if there are none. With @explained, each
 * has its own line and an explanation. */
char *dun_describe_state (const Dungeon *game, const DunActor *actor, gboolean explained);

/* Returns a new array of GkFact: the numbers, gear, abilities and traits of the kit at @index. */
GArray *dun_list_kit_facts (int index);

/* Describes an entry of a content table, for the Rules page. */
char *dun_describe_entry (const GkContentTable *table, int index);

/* Replaces the names of actions in braces with their keys, as gk_controls_expand() does. */
char *dun_expand_keys (const char *text);
