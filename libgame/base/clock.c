#include "base/clock.h"

#include <time.h>

enum { BILLION = 1000000000 };

int64_t clock_now(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * BILLION + now.tv_nsec;
}

void clock_sleep(int64_t nanoseconds) {
    nanosleep(&(struct timespec){.tv_sec = nanoseconds / BILLION, .tv_nsec = nanoseconds % BILLION}, NULL);
}

int64_t clock_date(void) {
    return time(NULL);
}

void clock_write_date(int64_t date, char *text, size_t size) {
    struct tm parts;
    if (!localtime_r(&(time_t){date}, &parts) || !strftime(text, size, "%Y-%m-%d %H:%M", &parts)) *text = 0;
}

void clock_write_utc(int64_t date, char *text, size_t size) {
    struct tm parts;
    if (!gmtime_r(&(time_t){date}, &parts) || !strftime(text, size, "%Y-%m-%dT%H:%M:%SZ", &parts)) *text = 0;
}
