/* Memory that is taken piece by piece and given back all at once. A zeroed arena is empty and valid. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <stddef.h>

typedef struct Arena {
    struct ArenaBlock *blocks;
} Arena;

/* All three give NULL when memory runs out. The memory never moves; arena_alloc's is zeroed. */
void *arena_alloc(Arena *arena, size_t count, size_t size);
void *arena_copy(Arena *arena, const void *items, size_t count, size_t size);
char *arena_text(Arena *arena, const char *text);

void arena_free(Arena *arena);

#endif
