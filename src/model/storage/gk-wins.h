/* The list of all users' ranked wins, which decides what tiers are open. It is a GPtrArray. */
#pragma once

#include "model/storage/gk-database.h"
#include "model/storage/gk-record.h"

#define GK_NO_WIN (-1)

GPtrArray *gk_wins_new (void);

/* Adds the wins that are in @database. */
gboolean gk_wins_read (GPtrArray *wins, GkDatabase *database, GError **error);

/* Adds @record if it is a ranked win. If that run is listed already, it only changes its user. */
void gk_wins_add_record (GPtrArray *wins, const GkRecord *record);

/* The highest tier at which @user has won the game of @rules, alone or with a friend, or GK_NO_WIN.
 * The run with the id @except_run, which may be NULL, is left out. */
int gk_wins_get_highest_tier (const GPtrArray *wins,
                              int user,
                              const GkRules *rules,
                              const char *except_run);
