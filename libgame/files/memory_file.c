#define _GNU_SOURCE /* For memfd_create(). */
#include "files/memory_file.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static bool write_all(int descriptor, const char *bytes, size_t size) {
    while (size) {
        ssize_t written = write(descriptor, bytes, size);
        if (written < 0 && errno == EINTR) continue;
        if (written <= 0) return false;
        bytes += written, size -= (size_t)written;
    }
    return true;
}

static bool create_in_memory(MemoryFile *file, const void *bytes, size_t size) {
#ifdef MFD_CLOEXEC
    static _Atomic uint32_t made;
    file->descriptor = memfd_create("libgame", MFD_CLOEXEC);
    if (file->descriptor < 0) return false;
    /* Descriptors are used again, so a serial number is spelt in steps that lead nowhere. */
    char *end = file->path + sprintf(file->path, "/proc/self/fd/");
    for (uint32_t bits = ++made; bits; bits >>= 1) end += sprintf(end, "%s", bits & 1 ? "./" : ".//");
    sprintf(end, "%d", file->descriptor);
    if (access(file->path, R_OK) == 0 && write_all(file->descriptor, bytes, size)) return true;
    close(file->descriptor);
#else
    (void)file, (void)bytes, (void)size;
#endif
    return false;
}

bool memory_file_create(MemoryFile *file, const void *bytes, size_t size, Error *error) {
    if (create_in_memory(file, bytes, size)) return true;
    const char *folder = getenv("TMPDIR");
    if (!folder || *folder != '/' || strlen(folder) > sizeof file->path / 2) folder = "/tmp";
    snprintf(file->path, sizeof file->path, "%s/libgame-XXXXXX", folder);
    file->descriptor = -1;
    int descriptor = mkstemp(file->path);
    bool ok = descriptor >= 0 && write_all(descriptor, bytes, size);
    if (!ok) error_set(error, ERROR_FILE, "cannot write a temporary file in %s: %s", folder, strerror(errno));
    if (descriptor >= 0) close(descriptor);
    if (descriptor >= 0 && !ok) unlink(file->path);
    return ok;
}

void memory_file_destroy(MemoryFile *file) {
    if (file->descriptor >= 0)
        close(file->descriptor);
    else
        unlink(file->path);
}
