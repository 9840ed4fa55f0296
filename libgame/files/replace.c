/* Writing files. The bytes go to a draft beside the target, which takes its name only once it is on the
 * disk; a draft that fails is removed. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "files/system.h"

enum { MOST_LINKS = 40, MOST_DRAFTS = 10000, PERMISSIONS = 0777 };

/* The steps before fill_draft() set errno when they fail. */

/* Unlike realpath(), this also follows a link to a file that is not there yet. */
static bool follow_links(const char *path, char target[PATH_BYTES]) {
    if (!path_beside(target, "", path)) return false;
    for (int links = 0; links < MOST_LINKS; links++) {
        char link[PATH_BYTES + 1];
        ssize_t length = readlink(target, link, PATH_BYTES);
        if (length < 0) return errno == EINVAL || errno == ENOENT;
        link[length] = 0;
        if (!path_beside(target, link[0] == '/' ? "" : target, link)) return false;
    }
    errno = ELOOP;
    return false;
}

/* A rename would replace even a file that its owner has made read-only. */
bool system_find_target(const char *path, char target[PATH_BYTES], Error *error) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !system_check_ordinary(&old, "write", path, error)) return false;
    return ((!exists || access(path, W_OK) == 0) && follow_links(path, target)) ||
           system_fail(error, "write", path, errno);
}

static int open_draft(const char *target, mode_t mode, char draft[PATH_BYTES]) {
    for (int attempt = 0; attempt < MOST_DRAFTS; attempt++) {
        char name[64];
        (void)snprintf(name, sizeof name, ".libgame-%jd-%d.tmp", (intmax_t)getpid(), attempt);
        if (!path_beside(draft, target, name)) return -1;
        int file = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (file >= 0 || errno != EEXIST) return file;
    }
    return -1;
}

static bool write_all(int file, const uint8_t *data, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written = write(file, data + done, size - done);
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) done += (size_t)written;
    }
    return true;
}

/* Where it cannot be done, one file or the other is still whole. */
void system_sync_folder(const char *target) {
    char path[PATH_BYTES];
    int folder = path_beside(path, target, ".") ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (folder < 0) return;
    (void)fsync(folder);
    (void)close(folder);
}

static bool fill_draft(int file, const char *path, NextBytes *next, void *context, Error *error) {
    const void *data;
    size_t size;
    do {
        if (!next(context, &data, &size, error)) return false;
        if (!write_all(file, data, size)) return system_fail(error, "write", path, errno);
    } while (size);
    /* Some file systems have no fsync. */
    return fsync(file) == 0 || errno == EINVAL || system_fail(error, "write", path, errno);
}

void file_discard(const Staged *staged) {
    (void)unlink(staged->draft);
}

static bool stage(const char *path, mode_t allowed, NextBytes *next, void *context, Staged *staged,
                  Error *error) {
    char *target = staged->target, *draft = staged->draft;
    staged->path = path;
    if (!system_find_target(path, target, error)) return false;
    struct stat old;
    bool exists = stat(target, &old) == 0;
    mode_t mode = (exists ? old.st_mode : 0666) & allowed;
    int file = open_draft(target, mode, draft);
    if (file < 0) return system_fail(error, "write", path, errno);
    if (exists) (void)fchmod(file, mode); /* Past the umask, where the file system has modes. */

    bool ok = fill_draft(file, path, next, context, error);
    if (close(file) != 0 && ok) ok = system_fail(error, "write", path, errno);
    if (!ok) file_discard(staged);
    return ok;
}

bool file_commit(const Staged *staged, Error *error) {
    bool ok = rename(staged->draft, staged->target) == 0 || system_fail(error, "write", staged->path, errno);
    if (ok)
        system_sync_folder(staged->target);
    else
        file_discard(staged);
    return ok;
}

static bool replace(const char *path, mode_t allowed, NextBytes *next, void *context, Error *error) {
    Staged staged;
    return stage(path, allowed, next, context, &staged, error) && file_commit(&staged, error);
}

bool file_replace_by(const char *path, NextBytes *next, void *context, Error *error) {
    return replace(path, PERMISSIONS, next, context, error);
}

typedef struct Whole {
    const void *data;
    size_t size;
} Whole;

static bool give_whole(void *context, const void **data, size_t *size, Error *error) {
    (void)error;
    Whole *whole = context;
    *data = whole->data;
    *size = whole->size;
    whole->size = 0;
    return true;
}

bool file_replace(const char *path, const void *data, size_t size, Error *error) {
    return file_replace_by(path, give_whole, &(Whole){data, size}, error);
}

bool file_stage(const char *path, const void *data, size_t size, Staged *staged, Error *error) {
    return stage(path, PERMISSIONS, give_whole, &(Whole){data, size}, staged, error);
}

bool file_replace_private(const char *path, const void *data, size_t size, Error *error) {
    return replace(path, S_IRUSR | S_IWUSR, give_whole, &(Whole){data, size}, error);
}
