/* Playing the legs of a Daily Heist, and taking in visitors' results. Each @heist is a fresh answer
 * of gk_query_heist for the current user. */
#pragma once

#include "model/replay/gk-heist-file.h"
#include "model/run/gk-run-manager.h"
#include "model/storage/gk-heist.h"

/* What playing a leg would be. */
typedef enum
{
  GK_LEG_BEGIN, /* this and the next are the ranked try */
  GK_LEG_CONTINUE,
  GK_LEG_PRACTISE,
  GK_LEG_WAIT, /* its day has not come */
} GkLegOffer;

GkLegOffer
gk_heist_get_offer (const GkHeist *heist, GkRunManager *runs, const GkRules *rules, int today);

/* The leg to go on with: a saved one, or else the first of @games that can be begun, or NULL. */
const GkRules *gk_heist_find_next_leg (const GkHeist *heist,
                                       GkRunManager *runs,
                                       const GkRules *const *games,
                                       int today);

/* Does what is on offer. Fails only if a saved leg can't be continued. */
gboolean gk_heist_play (const GkHeist *heist,
                        GkRunManager *runs,
                        const GkRules *rules,
                        int today,
                        GError **error);

/* Puts the player of @file, which has been verified, on the table of @heist. Legs that are there
 * already are left out, as is a user's own attempt. If that visitor has another result in a leg, it
 * fails and adds nothing. */
gboolean gk_heist_add_visitor (const GkHeist *heist,
                               GkStore *store,
                               const GkHeistFile *file,
                               GError **error);
