#pragma once

#include "ui/views/labyrinth/scene.h"

/* Paints the marks on the floor that show what enemies are about to do. */
void lab_tells_paint (const LabScene *scene);
