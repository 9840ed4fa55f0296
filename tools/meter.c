/* The meters for POSIX systems. */
#include "meter.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

int64_t meter_now(void) {
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

/* Linux's VmHWM, or 0 where there is none. */
static int64_t high_water_mark(void) {
    static const char label[] = "VmHWM:";
    FILE *file = fopen("/proc/self/status", "r");
    if (!file) return 0;
    int64_t kilobytes = 0;
    for (char line[256]; !kilobytes && fgets(line, sizeof line, file);)
        if (strncmp(line, label, strlen(label)) == 0) kilobytes = strtoll(line + strlen(label), NULL, 10);
    (void)fclose(file);
    return kilobytes * 1024;
}

int64_t meter_peak_memory(void) {
    /* ru_maxrss comes second because it survives exec, and so may be the peak of whoever started us. */
    int64_t bytes = high_water_mark();
    struct rusage usage;
    if (bytes || getrusage(RUSAGE_SELF, &usage) != 0) return bytes;
#ifdef __APPLE__
    return usage.ru_maxrss;
#else
    return (int64_t)usage.ru_maxrss * 1024;
#endif
}
