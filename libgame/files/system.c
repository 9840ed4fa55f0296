/* The system's refusals in plain words, which unlike strerror's are the same in every locale. */
#include "files/system.h"

#include <errno.h>

static const char *cause(int number) {
    switch (number) {
    case ENOENT: return "there is no such file or folder";
    case ENOTDIR: return "a part of the path is not a folder";
    case EISDIR: return "it is a folder";
    case EACCES:
    case EPERM: return "permission is denied";
    case EROFS: return "the disk is read-only";
    case ENOSPC:
    case EDQUOT: return "the disk is full";
    case EFBIG: return "it is larger than the system allows";
    case ELOOP: return "its links go round in a circle";
    case ENAMETOOLONG: return "the name is too long";
    case EMFILE:
    case ENFILE: return "too many files are open";
    case EIO: return "the disk reported a failure";
    default: return NULL;
    }
}

bool system_fail(Error *error, const char *verb, const char *path, int number) {
    if (number == ENOMEM) return FAIL_MEMORY(error);
    if (!cause(number))
        return FAIL(error, ERROR_FILE, "cannot %s \"%.800s\": system error %d", verb, path, number);
    return FAIL(error, ERROR_FILE, "cannot %s \"%.800s\": %s", verb, path, cause(number));
}

bool system_check_ordinary(const struct stat *status, const char *verb, const char *path, Error *error) {
    if (S_ISREG(status->st_mode)) return true;
    const char *what = S_ISDIR(status->st_mode)    ? "a folder"
                       : S_ISFIFO(status->st_mode) ? "a pipe"
                       : S_ISSOCK(status->st_mode) ? "a socket"
                                                   : "a device";
    return FAIL(error, ERROR_FILE, "cannot %s \"%.800s\": it is %s; name an ordinary file", verb, path, what);
}
