#include "base/workers.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "base/clock.h"

/* The last part of a job is usually done in less time than it takes to sleep and be woken. */
enum { PATIENCE_NS = 200000 };

struct Workers {
    pthread_mutex_t lock; /* Guards all but the threads. */
    pthread_cond_t started, finished;
    Job *job;
    void *context;
    int32_t parts, taken;
    _Atomic int32_t done; /* It may be read without the lock. */
    bool leaving;
    int32_t thread_count;
    pthread_t threads[MAX_WORKERS];
};

/* It is called, and returns, with the lock held. */
static void take_parts(Workers *workers) {
    while (workers->taken < workers->parts) {
        int32_t part = workers->taken++;
        pthread_mutex_unlock(&workers->lock);
        workers->job(workers->context, part);
        pthread_mutex_lock(&workers->lock);
        if (++workers->done == workers->parts) pthread_cond_signal(&workers->finished);
    }
}

static void *work(void *argument) {
    Workers *workers = argument;
    pthread_mutex_lock(&workers->lock);
    for (take_parts(workers); !workers->leaving; take_parts(workers))
        pthread_cond_wait(&workers->started, &workers->lock);
    pthread_mutex_unlock(&workers->lock);
    return NULL;
}

/* The threads block every signal, so that the host's handlers run where the host expects. */
static bool start_threads(Workers *workers, int32_t count) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    while (workers->thread_count < count &&
           pthread_create(&workers->threads[workers->thread_count], NULL, work, workers) == 0)
        workers->thread_count++;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return workers->thread_count == count;
}

Workers *workers_create(int32_t count, Error *error) {
    Workers *workers = malloc(sizeof *workers);
    if (!workers) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    *workers = (Workers){.lock = PTHREAD_MUTEX_INITIALIZER,
                         .started = PTHREAD_COND_INITIALIZER,
                         .finished = PTHREAD_COND_INITIALIZER};
    if (start_threads(workers, count - 1)) return workers;
    error_set(error, ERROR_PLATFORM, "the system would not start %d threads; ask for fewer", count);
    workers_destroy(workers);
    return NULL;
}

void workers_destroy(Workers *workers) {
    if (!workers) return;
    pthread_mutex_lock(&workers->lock);
    workers->leaving = true;
    pthread_cond_broadcast(&workers->started);
    pthread_mutex_unlock(&workers->lock);
    for (int32_t i = 0; i < workers->thread_count; i++) pthread_join(workers->threads[i], NULL);
    pthread_cond_destroy(&workers->started);
    pthread_cond_destroy(&workers->finished);
    pthread_mutex_destroy(&workers->lock);
    free(workers);
}

int32_t workers_count(const Workers *workers) {
    return workers->thread_count + 1;
}

static void await_parts(Workers *workers) {
    for (int64_t end = clock_now() + PATIENCE_NS; workers->done < workers->parts && clock_now() < end;)
        sched_yield();
    pthread_mutex_lock(&workers->lock);
    while (workers->done < workers->parts) pthread_cond_wait(&workers->finished, &workers->lock);
    pthread_mutex_unlock(&workers->lock);
}

void workers_run(Workers *workers, Job *job, void *context, int32_t parts) {
    if (parts == 1) {
        job(context, 0);
        return;
    }
    pthread_mutex_lock(&workers->lock);
    workers->job = job;
    workers->context = context;
    workers->parts = parts;
    workers->taken = 0;
    workers->done = 0;
    pthread_cond_broadcast(&workers->started);
    take_parts(workers);
    pthread_mutex_unlock(&workers->lock);
    await_parts(workers);
}
