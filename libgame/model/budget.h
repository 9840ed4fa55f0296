/* How much memory a game's resources may take, and for how long. The world knows nothing of it. */
#ifndef MODEL_BUDGET_H
#define MODEL_BUDGET_H

#include <stdbool.h>
#include <stdint.h>

typedef enum Shelf { SHELF_PICTURES, SHELF_SOUNDS, SHELVES } Shelf;

enum { MEGABYTE = 1 << 20, MAX_BUDGET_MEGABYTES = 1000000, MAX_RELEASE_SECONDS = 1000000 };

#define NANOSECONDS INT64_C(1000000000)

typedef struct Budget {
    int64_t bytes[SHELVES];
    int64_t release_after; /* In nanoseconds; INT64_MAX is never. */
    bool preload;          /* Whether the pages that the present one leads to are read ahead. */
} Budget;

static inline Budget budget_usual(void) {
    return (Budget){{256 * (int64_t)MEGABYTE, 64 * (int64_t)MEGABYTE}, 60 * NANOSECONDS, true};
}

#endif
