/* Palettes that cycle. They go by the tick alone, so an image needs only one picture for them. */
#ifndef RESOURCE_CYCLES_H
#define RESOURCE_CYCLES_H

#include "resource/lease.h"

/* The indices of `plain`, in the image's colours at the lease's tick. The library keeps it. With no palette
 * it is `plain` itself, and that is warned of. */
Picture *cycles_picture(Lease *lease, int32_t image, Picture *plain, Error *error);

void cycles_free(struct Cycled *cycled);

#endif
