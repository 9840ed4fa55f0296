#include "files/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "files/system.h"

struct Scratch {
    int file;
    int32_t owners;
    int64_t end;
    char path[PATH_BYTES]; /* That it had, for errors. */
};

/* /tmp is often kept in memory, where a file would save none. */
static const char *folder(void) {
    const char *named = getenv("TMPDIR");
    if (named && *named) return named;
    return access("/var/tmp", W_OK | X_OK) == 0 ? "/var/tmp" : "/tmp";
}

Scratch *scratch_create(Error *error) {
    Scratch *scratch = calloc(1, sizeof *scratch);
    if (!scratch) return (void)FAIL_MEMORY(error), NULL;
    bool fits = snprintf(scratch->path, PATH_BYTES, "%s/libgame-XXXXXX", folder()) < PATH_BYTES;
    scratch->file = fits ? mkstemp(scratch->path) : -1;
    if (scratch->file < 0) {
        int cause = fits ? errno : ENAMETOOLONG;
        (void)system_fail(error, "make a temporary file in", folder(), cause);
        free(scratch);
        return NULL;
    }
    (void)unlink(scratch->path);
    (void)fcntl(scratch->file, F_SETFD, FD_CLOEXEC);
    return scratch_retain(scratch);
}

Scratch *scratch_retain(Scratch *scratch) {
    scratch->owners++;
    return scratch;
}

void scratch_release(Scratch *scratch) {
    if (!scratch || --scratch->owners) return;
    (void)close(scratch->file);
    free(scratch);
}

int64_t scratch_reserve(Scratch *scratch, size_t size) {
    scratch->end += (int64_t)size;
    return scratch->end - (int64_t)size;
}

bool scratch_write(Scratch *scratch, int64_t offset, const void *bytes, size_t size, Error *error) {
    for (size_t done = 0; done < size;) {
        ssize_t count =
            pwrite(scratch->file, (const char *)bytes + done, size - done, offset + (int64_t)done);
        if (count < 0 && errno != EINTR) return system_fail(error, "write", scratch->path, errno);
        if (count > 0) done += (size_t)count;
    }
    return true;
}

bool scratch_read(const Scratch *scratch, int64_t offset, void *bytes, size_t size, Error *error) {
    for (size_t done = 0; done < size;) {
        ssize_t count = pread(scratch->file, (char *)bytes + done, size - done, offset + (int64_t)done);
        if (count > 0)
            done += (size_t)count;
        else if (!count || errno != EINTR)
            return system_fail(error, "read", scratch->path, count ? errno : EIO);
    }
    return true;
}
