/* Lists whose links lie in their items, so that joining and leaving never fail and take constant time. A list
 * is a ring with one link that is in no item. A link that is in no list is a ring of its own. */
#ifndef NET_LINK_UV_RING_H
#define NET_LINK_UV_RING_H

#include <stdbool.h>
#include <stddef.h>

typedef struct Ring {
    struct Ring *next, *previous;
} Ring;

#define RING_ITEM(ring, Type, member) ((Type *)(void *)((char *)(ring)-offsetof(Type, member)))

static inline void ring_init(Ring *ring) {
    ring->next = ring->previous = ring;
}

static inline bool ring_is_alone(const Ring *ring) {
    return ring->next == ring;
}

static inline void ring_leave(Ring *item) {
    item->next->previous = item->previous;
    item->previous->next = item->next;
    ring_init(item);
}

/* At the end; or given an item in place of its list, before that. One that is in a list already keeps its
 * place. */
static inline void ring_join(Ring *list, Ring *item) {
    if (!ring_is_alone(item)) return;
    *item = (Ring){list, list->previous};
    list->previous->next = item;
    list->previous = item;
}

/* Takes out the first, or gives NULL. */
static inline Ring *ring_take(Ring *list) {
    Ring *first = list->next;
    if (first == list) return NULL;
    ring_leave(first);
    return first;
}

#endif
