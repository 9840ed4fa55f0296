#include "world/change_log.h"

enum { LEAST_SIZE = 32, CHANGES_AN_OBJECT = 2 };

void change_log_fit(ChangeLog *log, int32_t objects) {
    uint32_t size = log->size ? log->size : LEAST_SIZE;
    while (size / CHANGES_AN_OBJECT < (uint32_t)objects) size *= 2;
    Change *ring = size == log->size ? NULL : malloc(size * sizeof *ring);
    if (!ring) return;
    free(log->ring);
    *log = (ChangeLog){log->revision, log->revision, ring, size};
}

void change_log_leap(ChangeLog *log, uint64_t by) {
    log->oldest = log->revision += by;
}

void change_log_free(ChangeLog *log) {
    free(log->ring);
    *log = (ChangeLog){0};
}
