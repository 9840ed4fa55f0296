#include "world/change_log.h"

enum { LEAST_SIZE = 16, CHANGES_AN_OBJECT = 2 };

void change_log_fit(ChangeLog *log, int32_t objects, Size blocks) {
    uint32_t size = log->size ? log->size : LEAST_SIZE;
    while (size / CHANGES_AN_OBJECT < (uint32_t)objects) size *= 2;
    if (size == log->size) return;
    if (!log->latest) log->latest = calloc((size_t)blocks.w * (size_t)blocks.h, sizeof *log->latest);
    Change *ring = log->latest ? malloc(size * sizeof *ring) : NULL;
    if (!ring) return;
    free(log->ring);
    log->ring = ring;
    log->size = size;
    log->oldest = log->revision;
}

void change_log_leap(ChangeLog *log, uint64_t by) {
    log->oldest = log->revision += by;
}

void change_log_free(ChangeLog *log) {
    free(log->ring);
    free(log->latest);
    *log = (ChangeLog){0};
}
