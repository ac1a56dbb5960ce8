/* What is shown for each event, and between stages. */
#pragma once

#include "games/thief/view/scene.h"

void thief_react (GkEffects *effects, const GkEvent *event);
void thief_beat_paint (const ThiefScene *scene);
