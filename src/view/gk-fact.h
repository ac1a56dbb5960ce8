/* GkFact: one thing to know about a choice, such as a kit's health or one of its abilities. */
#pragma once

#include "core/gk-content.h"

/* Its texts are translated. */
typedef struct
{
  GkSprite icon;
  char *name;
  char *text; /* NULL if the name says it all, as with "31 hit points" */
} GkFact;

/* Returns a new, empty array of GkFact. */
GArray *gk_facts_new (void);

/* Appends a fact to @facts. Takes ownership of @name, and copies @text. */
void gk_facts_add (GArray *facts, GkSprite icon, char *name, const char *text);
