#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for mkostemp(). */
#include "files/cache.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "files/folders.h"
#include "files/log.h"
#include "files/system.h"

#define DRAFT_PREFIX ".libgame-draft-"

enum { NAME_DIGITS = 64, SECONDS_A_DAY = 86400 };

struct Draft {
    Log log;
    char path[PATH_BYTES];
};

/* As the XDG Base Directory Specification has it. */
bool cache_of_user(Buffer *path, Error *error) {
    const char *cache = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    if (cache && *cache == '/')
        buffer_format(path, "%s/libgame", cache);
    else if (home && *home)
        buffer_format(path, "%s/.cache/libgame", home);
    else
        return FAIL(error, ERROR_FILE,
                    "there is no folder for a game's pictures; set HOME or XDG_CACHE_HOME");
    return !path->failed || FAIL_MEMORY(error);
}

/* The folder may be one in which its user keeps other things. */
static bool is_ours(const char *name) {
    return strncmp(name, DRAFT_PREFIX, strlen(DRAFT_PREFIX)) == 0 ||
           (strspn(name, "0123456789abcdef") == NAME_DIGITS && !name[NAME_DIGITS]);
}

bool cache_open(const char *folder, int32_t days, Error *error) {
    if (!folder_make(folder, error)) return false;
    DIR *listing = opendir(folder);
    if (!listing) return system_fail(error, "read", folder, errno);
    time_t oldest = time(NULL) - (time_t)days * SECONDS_A_DAY;
    struct stat status;
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (is_ours(entry->d_name) &&
            fstatat(dirfd(listing), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0 &&
            status.st_mtime < oldest)
            (void)unlinkat(dirfd(listing), entry->d_name, 0);
    (void)closedir(listing);
    return true;
}

void cache_touch(const char *path) {
    (void)utimensat(AT_FDCWD, path, NULL, 0);
}

Draft *draft_create(const char *folder, Error *error) {
    Draft *draft = malloc(sizeof *draft);
    if (!draft) return (void)FAIL_MEMORY(error), NULL;
    errno = ENAMETOOLONG;
    if (snprintf(draft->path, sizeof draft->path, "%s/" DRAFT_PREFIX "XXXXXX", folder) < PATH_BYTES &&
        (draft->log.file = mkostemp(draft->path, O_CLOEXEC)) >= 0)
        return draft;
    (void)system_fail(error, "write in", folder, errno);
    free(draft);
    return NULL;
}

bool draft_add(Draft *draft, const void *bytes, size_t size, Error *error) {
    return log_add(&draft->log, draft->path, bytes, size, error);
}

bool draft_keep(Draft *draft, const char *path, Error *error) {
    bool ok = (close(draft->log.file) == 0 || system_fail(error, "write", path, errno)) &&
              file_rename(draft->path, path, error);
    if (!ok) (void)unlink(draft->path);
    free(draft);
    return ok;
}

void draft_discard(Draft *draft) {
    if (!draft) return;
    (void)close(draft->log.file);
    (void)unlink(draft->path);
    free(draft);
}
