/* A few threads that share out the parts of one job. They sleep between jobs. */
#ifndef BASE_WORKERS_H
#define BASE_WORKERS_H

#include <stdint.h>

#include "base/error.h"

enum { MAX_WORKERS = 64 };

typedef struct Workers Workers;
typedef void Job(void *context, int32_t part);

/* `count` includes the thread that will call workers_run, so 1 starts none. */
Workers *workers_create(int32_t count, Error *error);
void workers_destroy(Workers *workers);
int32_t workers_count(const Workers *workers);

/* Runs parts 0 to `parts` - 1, begun in that order, and returns when all are done. */
void workers_run(Workers *workers, Job *job, void *context, int32_t parts);

#endif
