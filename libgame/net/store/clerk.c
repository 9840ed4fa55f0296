#include "net/store/clerk.h"

#include "base/thread.h"

struct Clerk {
    StoreHost host;
    struct Thread *thread;
    Lock *lock;
    Job *first, *last;
    bool stopping;
};

static void serve(void *context) {
    Clerk *clerk = context;
    thread_give_way(); /* On one core, a commit is to fit between the ticks. */
    lock_take(clerk->lock);
    while (clerk->first || !clerk->stopping) {
        Job *job = clerk->first;
        if (!job) {
            lock_wait(clerk->lock);
            continue;
        }
        clerk->first = job->next;
        lock_leave(clerk->lock);
        job->ok = job->work(job->context, &job->error);
        job->busy = false;
        if (clerk->host.wake) clerk->host.wake(clerk->host.context);
        lock_take(clerk->lock);
        lock_wake_all(clerk->lock);
    }
    lock_leave(clerk->lock);
}

Clerk *clerk_start(StoreHost host, Error *error) {
    Clerk *clerk = calloc(1, sizeof *clerk);
    if (!clerk) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    clerk->host = host;
    clerk->lock = lock_create(error);
    if (clerk->lock) clerk->thread = thread_start(serve, clerk, error);
    if (clerk->thread) return clerk;
    if (clerk->lock) lock_destroy(clerk->lock);
    free(clerk);
    return NULL;
}

void clerk_stop(Clerk *clerk) {
    if (!clerk) return;
    lock_take(clerk->lock);
    clerk->stopping = true;
    lock_wake_all(clerk->lock);
    lock_leave(clerk->lock);
    thread_join(clerk->thread);
    lock_destroy(clerk->lock);
    free(clerk);
}

void clerk_give(Clerk *clerk, Job *job, bool urgent) {
    job->busy = true;
    lock_take(clerk->lock);
    job->next = urgent ? clerk->first : NULL;
    *(urgent || !clerk->first ? &clerk->first : &clerk->last->next) = job;
    if (!job->next) clerk->last = job;
    lock_wake_all(clerk->lock);
    lock_leave(clerk->lock);
}

void clerk_await(Clerk *clerk, const Job *job) {
    lock_take(clerk->lock);
    while (job->busy) lock_wait(clerk->lock);
    lock_leave(clerk->lock);
}
