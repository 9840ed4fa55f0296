#include "base/thread.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

struct Thread {
    pthread_t id;
    void (*run)(void *context);
    void *context;
};

struct Lock {
    pthread_mutex_t mutex;
    pthread_cond_t woken;
};

static void *begin(void *argument) {
    Thread *thread = argument;
    thread->run(thread->context);
    return NULL;
}

Thread *thread_start(void (*run)(void *context), void *context, Error *error) {
    Thread *thread = malloc(sizeof *thread);
    if (!thread) return (void)FAIL_MEMORY(error), NULL;
    *thread = (Thread){.run = run, .context = context};
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int failure = pthread_create(&thread->id, NULL, begin, thread);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (!failure) return thread;
    error_set(error, ERROR_PLATFORM, "the system would not start another thread");
    free(thread);
    return NULL;
}

void thread_join(Thread *thread) {
    pthread_join(thread->id, NULL);
    free(thread);
}

void thread_give_way(void) {
#ifdef __linux__ /* Elsewhere this would slow the whole process. */
    enum { NICENESS = 5 };
    (void)setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
#endif
}

Lock *lock_create(Error *error) {
    Lock *lock = malloc(sizeof *lock);
    if (!lock) return (void)FAIL_MEMORY(error), NULL;
    *lock = (Lock){PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER};
    return lock;
}

void lock_destroy(Lock *lock) {
    if (!lock) return;
    pthread_cond_destroy(&lock->woken);
    pthread_mutex_destroy(&lock->mutex);
    free(lock);
}

void lock_take(Lock *lock) {
    pthread_mutex_lock(&lock->mutex);
}

void lock_leave(Lock *lock) {
    pthread_mutex_unlock(&lock->mutex);
}

void lock_wait(Lock *lock) {
    pthread_cond_wait(&lock->woken, &lock->mutex);
}

void lock_wake_all(Lock *lock) {
    pthread_cond_broadcast(&lock->woken);
}
