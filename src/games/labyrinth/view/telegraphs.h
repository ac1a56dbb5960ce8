#pragma once

#include "games/labyrinth/view/scene.h"

/* Paints the marks on the floor that show what enemies are about to do. */
void lab_telegraphs_paint (const LabScene *scene);
