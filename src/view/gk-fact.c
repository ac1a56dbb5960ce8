#include "view/gk-fact.h"

static void
clear_fact (gpointer data)
{
  GkFact *fact = data;

  g_free (fact->name);
  g_free (fact->text);
}

GArray *
gk_facts_new (void)
{
  GArray *facts = g_array_new (FALSE, FALSE, sizeof (GkFact));

  g_array_set_clear_func (facts, clear_fact);
  return facts;
}

void
gk_facts_add (GArray *facts, GkSprite icon, char *name, const char *text)
{
  g_return_if_fail (facts != NULL && name != NULL);

  GkFact fact = { icon, g_steal_pointer (&name), g_strdup (text) };

  g_array_append_val (facts, fact);
}
