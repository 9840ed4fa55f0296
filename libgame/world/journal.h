/* Which entities and runs have changed since they were last stored. Only a server's world keeps one.
 *
 * It goes by slots, so it also tells of what has gone. Whatever alters something that a save holds must note
 * that here. A mere move is kept apart: it is stored later, and nobody waits for it. */
#ifndef WORLD_JOURNAL_H
#define WORLD_JOURNAL_H

#include "world/state.h"

/* A queue in which no slot stands twice. */
typedef struct SlotQueue {
    ARRAY(int32_t) slots;
    int32_t first;
    ARRAY(bool) queued; /* By slot. */
} SlotQueue;

/* False when memory runs out. */
bool slot_queue_add(SlotQueue *queue, int32_t slot);
int32_t slot_queue_take(SlotQueue *queue);
void slot_queue_free(SlotQueue *queue);

static inline int32_t slot_queue_count(const SlotQueue *queue) {
    return queue->slots.count - queue->first;
}

typedef struct Journal {
    SlotQueue changed, moved, runs;
    bool starved; /* Something could not be noted, so all must be stored afresh. */
} Journal;

static inline void journal_note(const World *world, const Entity *entity) {
    Journal *journal = world->journal;
    if (journal) journal->starved |= !slot_queue_add(&journal->changed, slot_of(world, entity));
}

static inline void journal_note_move(const World *world, const Entity *entity) {
    Journal *journal = world->journal;
    if (journal) journal->starved |= !slot_queue_add(&journal->moved, slot_of(world, entity));
}

static inline void journal_note_run(const World *world, RunRef run) {
    Journal *journal = world->journal;
    if (journal) journal->starved |= !slot_queue_add(&journal->runs, run.slot);
}

#endif
