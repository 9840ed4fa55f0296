#include "base/lookahead.h"

#include <stdlib.h>

#include "base/thread.h"

struct Lookahead {
    LookaheadPlan plan;
    Thread *thread;
    Lock *lock; /* Guards the rest. A piece is the thread's own until it is counted. */
    int64_t wanted;
    bool leaving;
    int32_t head, count;
    Piece pieces[]; /* A ring. */
};

static bool holds(const Piece *piece, int64_t at) {
    return at >= piece->start && at < piece->end;
}

static void work(void *context) {
    Lookahead *ahead = context;
    const LookaheadPlan *plan = &ahead->plan;
    lock_take(ahead->lock);
    while (!ahead->leaving) {
        if (ahead->count == plan->pieces) {
            lock_wait(ahead->lock);
            continue;
        }
        Piece *piece = &ahead->pieces[(ahead->head + ahead->count) % plan->pieces];
        int64_t at = ahead->wanted;
        lock_leave(ahead->lock);
        plan->make(plan->context, at, piece);
        lock_take(ahead->lock);
        if (holds(piece, ahead->wanted)) ahead->wanted = piece->end < plan->length ? piece->end : 0;
        ahead->count++;
        lock_wake_all(ahead->lock);
    }
    lock_leave(ahead->lock);
}

Lookahead *lookahead_start(const LookaheadPlan *plan, Error *error) {
    Lookahead *ahead = calloc(1, sizeof *ahead + (size_t)plan->pieces * sizeof(Piece));
    if (!ahead) return (void)FAIL_MEMORY(error), NULL;
    ahead->plan = *plan;
    ahead->wanted = plan->first;
    bool ok = (ahead->lock = lock_create(error)) != NULL;
    for (int32_t i = 0; ok && i < plan->pieces; i++)
        ok = (ahead->pieces[i].data = calloc(1, plan->bytes)) != NULL || FAIL_MEMORY(error);
    if (ok && (ahead->thread = thread_start(work, ahead, error)) != NULL) return ahead;
    lookahead_stop(ahead);
    return NULL;
}

void lookahead_stop(Lookahead *ahead) {
    if (!ahead) return;
    if (ahead->thread) {
        lock_take(ahead->lock);
        ahead->leaving = true;
        lock_wake_all(ahead->lock);
        lock_leave(ahead->lock);
        thread_join(ahead->thread);
    }
    for (int32_t i = 0; i < ahead->plan.pieces; i++) free(ahead->pieces[i].data);
    lock_destroy(ahead->lock);
    free(ahead);
}

const Piece *lookahead_get(Lookahead *ahead, int64_t at, bool wait) {
    lock_take(ahead->lock);
    for (;;) {
        int32_t before = ahead->count;
        for (; ahead->count && !holds(&ahead->pieces[ahead->head], at); ahead->count--)
            ahead->head = (ahead->head + 1) % ahead->plan.pieces;
        if (!ahead->count) ahead->wanted = at;
        if (ahead->count < before) lock_wake_all(ahead->lock);
        if (ahead->count || !wait) break;
        lock_wait(ahead->lock);
    }
    const Piece *piece = ahead->count ? &ahead->pieces[ahead->head] : NULL;
    lock_leave(ahead->lock);
    return piece;
}
