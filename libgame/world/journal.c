#include "world/journal.h"

#include <string.h>

bool slot_queue_add(SlotQueue *queue, int32_t slot) {
    while (queue->queued.count <= slot)
        if (!ARRAY_PUSH(&queue->queued, false)) return false;
    if (queue->queued.items[slot]) return true;
    return queue->queued.items[slot] = ARRAY_PUSH(&queue->slots, slot);
}

int32_t slot_queue_take(SlotQueue *queue) {
    int32_t *slots = queue->slots.items, slot = slots[queue->first++], left = slot_queue_count(queue);
    queue->queued.items[slot] = false;
    if (left <= queue->first) {
        memmove(slots, slots + queue->first, (size_t)left * sizeof *slots);
        queue->slots.count = left;
        queue->first = 0;
    }
    return slot;
}

void slot_queue_free(SlotQueue *queue) {
    ARRAY_FREE(&queue->slots);
    ARRAY_FREE(&queue->queued);
    queue->first = 0;
}
