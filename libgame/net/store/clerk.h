/* The thread that does a store's work with its database, one job after another. */
#ifndef NET_STORE_CLERK_H
#define NET_STORE_CLERK_H

#include <stdatomic.h>

#include "net/store/store.h"

/* While it is `busy`, all that it works on is the clerk's. */
typedef struct Job {
    bool (*work)(void *context, Error *error);
    void *context;
    atomic_bool busy;
    bool ok;
    Error error;
    struct Job *next;
} Job;

typedef struct Clerk Clerk;

Clerk *clerk_start(StoreHost host, Error *error);

/* Does the jobs that are left first. NULL is allowed. */
void clerk_stop(Clerk *clerk);

/* One that is `urgent` goes ahead of all that wait. */
void clerk_give(Clerk *clerk, Job *job, bool urgent);
void clerk_await(Clerk *clerk, const Job *job);

#endif
