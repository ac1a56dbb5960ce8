/* Translated descriptions of items, traits, conditions and forecasts. The caller frees each
 * returned string. */
#pragma once

#include "games/dungeon/rules/forecast.h"

/* Appends formatted text to @text, with @separator between them if neither is empty. */
void dun_text_add (GString *text, const char *separator, const char *format, ...)
  G_GNUC_PRINTF (3, 4);

/* Such as "+1 attack", and then a line for each trait. */
char *dun_describe_powers (DunPowers powers);

/* A line of markup for each trait in @traits, with its name in bold. */
char *dun_mark_up_traits (guint64 traits);

char *dun_name_item (const DunItem *item);
char *dun_describe_item (const DunItem *item);

/* What would change if @item were worn in place of @worn. */
char *dun_describe_swap (const DunItem *item, const DunItem *worn);

/* The current conditions and modifiers of @actor, or NULL if there are none. With @explained, each
 * has its own line and an explanation. */
char *dun_describe_state (const Dungeon *game, const DunActor *actor, gboolean explained);

/* A sentence that says how the duel ends. */
char *dun_describe_verdict (const DunForecast *forecast, const DunActor *hero);

/* What a forecast leaves out, or NULL. */
char *dun_describe_omissions (const DunForecast *forecast, const DunActor *monster);

/* Describes an entry of a content table, for the Rules page and the choice of kit. */
char *dun_describe_entry (const GkContentTable *table, int index);

/* Replaces the names of actions in braces with their keys, as gk_controls_expand() does. */
char *dun_expand_keys (const char *text);
