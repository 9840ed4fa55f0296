#include "base/arena.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_BLOCK_BYTES = 1024, BLOCK_BYTES = 16384, ALIGNMENT = 8 };

typedef struct ArenaBlock {
    struct ArenaBlock *next;
    size_t used, size;
    _Alignas(ALIGNMENT) unsigned char bytes[];
} ArenaBlock;

/* Blocks start small, since each of a game's thousands of scripts has an arena. */
static ArenaBlock *add_block(Arena *arena, size_t bytes) {
    size_t last = arena->blocks ? arena->blocks->size : 0;
    size_t usual = last < BLOCK_BYTES ? last + FIRST_BLOCK_BYTES : BLOCK_BYTES;
    size_t size = bytes > BLOCK_BYTES / 4 || bytes > usual ? bytes : usual;
    ArenaBlock *block = calloc(1, sizeof *block + size);
    if (!block) return NULL;
    block->size = size;
    /* A block made for one large piece goes second, so the open block keeps filling. */
    ArenaBlock **link = size == bytes && arena->blocks ? &arena->blocks->next : &arena->blocks;
    block->next = *link;
    *link = block;
    return block;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    if (size && count > SIZE_MAX / 2 / size) return NULL;
    size_t bytes = (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    ArenaBlock *block = arena->blocks;
    if (!block || block->size - block->used < bytes) block = add_block(arena, bytes);
    if (!block) return NULL;
    block->used += bytes;
    return block->bytes + block->used - bytes;
}

void *arena_copy(Arena *arena, const void *items, size_t count, size_t size) {
    void *copy = arena_alloc(arena, count, size);
    if (copy && count) memcpy(copy, items, count * size);
    return copy;
}

char *arena_text(Arena *arena, const char *text) {
    return arena_copy(arena, text, strlen(text) + 1, 1);
}

void arena_free(Arena *arena) {
    while (arena->blocks) {
        ArenaBlock *block = arena->blocks;
        arena->blocks = block->next;
        free(block);
    }
}
