/* The way in which each keeper can be tricked. These are for LabEnemyKind.find_trap. */
#pragma once

#include "games/labyrinth/rules/enemies.h"

int lab_trap_end_of_charge (const LabAiContext *ai);
int lab_trap_rising_gate (const LabAiContext *ai);
int lab_trap_source_of_noise (const LabAiContext *ai);
int lab_trap_blunder (const LabAiContext *ai);
int lab_trap_vanished_hero (const LabAiContext *ai);
