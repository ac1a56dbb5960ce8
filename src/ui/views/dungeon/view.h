#pragma once

#include "ui/views/gk-view.h"

extern const GkView dun_view;
