/* Threads, and the locks by which they take turns. */
#ifndef BASE_THREAD_H
#define BASE_THREAD_H

#include "base/error.h"

typedef struct Thread Thread;

/* It blocks every signal, so that the host's handlers run where the host expects. */
Thread *thread_start(void (*run)(void *context), void *context, Error *error);

/* Waits for it to return, and frees it. */
void thread_join(Thread *thread);

/* Has the calling thread give way to the others, where the system can do that for one thread. */
void thread_give_way(void);

typedef struct Lock Lock;

Lock *lock_create(Error *error);
void lock_destroy(Lock *lock);
void lock_take(Lock *lock);
void lock_leave(Lock *lock);

/* Leaves the lock until it is woken, which may be for no reason, and takes it again. */
void lock_wait(Lock *lock);
void lock_wake_all(Lock *lock);

#endif
