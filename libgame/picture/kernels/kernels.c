#include "picture/kernels/kernels.h"

#include "base/array.h"
#include "base/text.h"

const Kernels *kernels_choose(const char *name, Error *error) {
    const Kernels *const usable[] = {
#ifdef HAVE_AVX2
        __builtin_cpu_supports("avx2") ? &kernels_avx2 : NULL,
#endif
#ifdef __SSE2__
        &kernels_sse2,
#endif
#ifdef __ARM_NEON
        &kernels_neon,
#endif
        &kernels_scalar,
    };
    const Kernels *fastest = NULL;
    for (int32_t i = 0; i < COUNT_OF(usable); i++) {
        if (!usable[i]) continue;
        if (!name || text_same_folded(name, usable[i]->name)) return usable[i];
        if (!fastest) fastest = usable[i];
    }
    error_set(error, ERROR_ARGUMENT, "no kernels named \"%s\" run here; the fastest that do are \"%s\"", name,
              fastest->name);
    return NULL;
}
