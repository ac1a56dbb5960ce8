/* The results of the Daily Heist's legs. */
#pragma once

#include "model/storage/gk-heist.h"
#include "model/storage/gk-record.h"

/* Stores the result so far of @record, which has a day. Each user and visitor has one result in a
 * leg: that of the first run, up to its ending. If the run was another user's, that user's whole
 * attempt moves with it. */
gboolean gk_database_write_leg (GkDatabase *self, const GkRecord *record, GError **error);

/* The GkHeist of a user and a day. The guest is in the table only for the guest. */
extern const GkQueryKind gk_query_heist;

/* A GListModel of GkScore: those of `runs` that are legs and have ended, in any order. */
extern const GkQueryKind gk_query_ended_legs;
