/* Telegraphs: the marks on the floor that show what enemies are about to do. */
#pragma once

#include "games/labyrinth/view/scene.h"

void lab_telegraphs_paint (const LabScene *scene);
