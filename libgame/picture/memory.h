/* Counted bytes, so that a host's array of a picture's pixels can outlive the picture. Any thread may count.
 */
#ifndef PICTURE_MEMORY_H
#define PICTURE_MEMORY_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

typedef struct gm_memory {
    atomic_int owners;
    void *bytes;
} Memory;

/* Takes over what malloc() gave, unless it fails. */
static inline Memory *memory_adopt(void *bytes) {
    Memory *memory = malloc(sizeof *memory);
    if (!memory) return NULL;
    atomic_init(&memory->owners, 1);
    memory->bytes = bytes;
    return memory;
}

static inline Memory *memory_retain(Memory *memory) {
    atomic_fetch_add(&memory->owners, 1);
    return memory;
}

static inline void memory_release(Memory *memory) {
    if (!memory || atomic_fetch_sub(&memory->owners, 1) > 1) return;
    free(memory->bytes);
    free(memory);
}

static inline bool memory_is_lent(Memory *memory) {
    return atomic_load(&memory->owners) > 1;
}

#endif
