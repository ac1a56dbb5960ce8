/* What Jewel Thief shows on the page that ends a run. */
#pragma once

#include "view/ending/gk-ending-view.h"

extern const GkEndingView thief_ending;
