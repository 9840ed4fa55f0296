#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for flock(). */
#include "files/private.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "files/system.h"

struct FileLock {
    int file;
};

bool file_make_private(const char *path, Error *error) {
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0) return errno == EEXIST || system_fail(error, "write", path, errno);
    (void)close(file);
    system_sync_folder(path);
    return true;
}

bool file_publish(const char *draft, const char *path, Error *error) {
    int file = open(draft, O_RDWR | O_CLOEXEC);
    bool ok = (file >= 0 && (fsync(file) == 0 || errno == EINVAL) && rename(draft, path) == 0) ||
              system_fail(error, "write", path, errno);
    if (file >= 0) (void)close(file);
    if (ok) system_sync_folder(path);
    return ok;
}

/* Unlike fcntl()'s, this lock also keeps out a second holder in the same process. */
FileLock *file_lock(const char *path, Error *error) {
    FileLock *lock = malloc(sizeof *lock);
    if (!lock) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    lock->file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (lock->file >= 0 && flock(lock->file, LOCK_EX | LOCK_NB) == 0) return lock;
    int cause = errno;
    (void)system_fail(error, "lock", path, cause);
    if (cause == EWOULDBLOCK) error->kind = ERROR_REFUSED;
    file_unlock(lock);
    return NULL;
}

void file_unlock(FileLock *lock) {
    if (lock && lock->file >= 0) (void)close(lock->file);
    free(lock);
}
