/* What a page is likely to need, as indices of definitions. Any may come twice. It is only a guess, so when
 * memory runs out a list just stays short. */
#ifndef MODEL_NEEDS_H
#define MODEL_NEEDS_H

#include "model/game_def.h"

typedef ARRAY(int32_t) Indexes;

/* Zeroed is empty. */
typedef struct Needs {
    Indexes images, sounds;
    Indexes pages; /* That it leads to. */
} Needs;

/* NONE is left out. */
static inline void needs_add(Indexes *list, int32_t index) {
    if (index != NONE && !(list->count && list->items[list->count - 1] == index))
        (void)ARRAY_PUSH(list, index);
}

static inline void needs_free(Needs *needs) {
    ARRAY_FREE(&needs->images);
    ARRAY_FREE(&needs->sounds);
    ARRAY_FREE(&needs->pages);
}

#endif
