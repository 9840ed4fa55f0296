/* The system's steady clock. Nothing below the line may read it. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include <stdint.h>

/* Nanoseconds since some fixed moment. */
int64_t clock_now(void);

/* A signal may cut it short. */
void clock_sleep(int64_t nanoseconds);

#endif
