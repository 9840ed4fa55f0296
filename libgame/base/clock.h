/* The system's clocks. Nothing below the line may read them. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include <stddef.h>
#include <stdint.h>

/* Nanoseconds since some fixed moment. */
int64_t clock_now(void);

/* A signal may cut it short. */
void clock_sleep(int64_t nanoseconds);

/* Seconds since 1970. */
int64_t clock_date(void);

/* As 2031-12-25 15:04, in the user's time zone. */
void clock_write_date(int64_t date, char *text, size_t size);

/* As 2031-12-25T15:04:05Z. */
void clock_write_utc(int64_t date, char *text, size_t size);

#endif
