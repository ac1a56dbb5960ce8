/* What each fuzz target offers, to libFuzzer and to the seeded test that stands in for it. */
#pragma once

#include <glib.h>

int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);
