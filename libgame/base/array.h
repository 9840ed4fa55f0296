/* Growable arrays. A zeroed array is empty and valid; a failed growth leaves it as it was. */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#define ARRAY(Type)                                                                                          \
    struct {                                                                                                 \
        Type *items;                                                                                         \
        int32_t count, capacity;                                                                             \
    }

#define COUNT_OF(fixed) ((int32_t)(sizeof(fixed) / sizeof((fixed)[0])))

/* `items` is the address of the array's pointer. */
bool array_grow(void *items, int32_t *capacity, int64_t needed, size_t item_size);

/* These two are false when memory runs out. Growth moves the items. */
#define ARRAY_RESERVE(array, needed)                                                                         \
    ((needed) <= (array)->capacity ||                                                                        \
     array_grow((void *)&(array)->items, &(array)->capacity, (needed), sizeof *(array)->items))
#define ARRAY_PUSH(array, ...)                                                                               \
    (ARRAY_RESERVE(array, (int64_t)(array)->count + 1) &&                                                    \
     ((array)->items[(array)->count] = (__VA_ARGS__), (array)->count++, true))

/* Takes out every item that equals `item`, and keeps the order of the rest. */
#define ARRAY_REMOVE(array, item)                                                                            \
    do {                                                                                                     \
        int32_t kept_ = 0;                                                                                   \
        for (int32_t i_ = 0; i_ < (array)->count; i_++)                                                      \
            if ((array)->items[i_] != (item)) (array)->items[kept_++] = (array)->items[i_];                  \
        (array)->count = kept_;                                                                              \
    } while (0)

#define ARRAY_FREE(array)                                                                                    \
    (free((void *)(array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)

#endif
