/* For code that works on several pixels at once. */
#pragma once

#include <glib.h>

#define GK_N_LANES 8

/* Declares a vector with GK_N_LANES pixels' worth of its type. Don't pass or return one by value,
 * as how that is done depends on the processor. */
#define GK_LANES __attribute__ ((vector_size (GK_N_LANES * sizeof (guint32))))

/* Compiles a static function a second time, for processors whose registers hold such a vector. What
 * it calls should be G_ALWAYS_INLINE. */
#ifdef __x86_64__
#define GK_ALSO_FOR_AVX2 __attribute__ ((target_clones ("avx2", "default")))
#else
#define GK_ALSO_FOR_AVX2
#endif
