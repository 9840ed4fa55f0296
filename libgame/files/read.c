/* Reading files. Only ordinary files are opened, so a read never waits for a writer and always ends. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "files/system.h"

static bool read_bytes(int file, const char *path, size_t wanted, Bytes *bytes, Error *error) {
    uint8_t *data = wanted < SIZE_MAX ? malloc(wanted + 1) : NULL;
    if (!data) return FAIL_MEMORY(error);
    size_t size = 0;
    while (size < wanted) {
        ssize_t got = read(file, data + size, wanted - size);
        if (got == 0) break;
        if (got > 0) {
            size += (size_t)got;
        } else if (errno != EINTR) {
            system_fail(error, "read", path, errno);
            free(data);
            return false;
        }
    }
    data[size] = 0;
    *bytes = (Bytes){data, size};
    return true;
}

static bool read_open(int file, const char *path, size_t limit, bool whole, Bytes *bytes, Error *error) {
    struct stat status;
    if (fstat(file, &status) != 0) return system_fail(error, "read", path, errno);
    if (!system_check_ordinary(&status, "read", path, error)) return false;
    bool fits = (uintmax_t)status.st_size <= limit;
    if (whole && !fits)
        return FAIL(error, ERROR_LIMIT, "cannot read \"%.800s\": it has %jd bytes, and the limit is %zu",
                    path, (intmax_t)status.st_size, limit);
    return read_bytes(file, path, fits ? (size_t)status.st_size : limit, bytes, error);
}

static bool read_path(const char *path, size_t limit, bool whole, Bytes *bytes, Error *error) {
    *bytes = (Bytes){0};
    /* Merely opening a device can act on it, so look first; O_NONBLOCK covers a swap in between. */
    struct stat status;
    if (stat(path, &status) != 0) return system_fail(error, "read", path, errno);
    if (!system_check_ordinary(&status, "read", path, error)) return false;
    int file = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (file < 0) return system_fail(error, "read", path, errno);
    bool ok = read_open(file, path, limit, whole, bytes, error);
    (void)close(file);
    return ok;
}

bool file_read(const char *path, size_t limit, Bytes *bytes, Error *error) {
    return read_path(path, limit, true, bytes, error);
}

bool file_read_start(const char *path, size_t limit, Bytes *bytes, Error *error) {
    return read_path(path, limit, false, bytes, error);
}

bool file_key(const char *path, FileKey *key, Error *error) {
    char folder_path[PATH_BYTES];
    struct stat file, folder;
    if (stat(path, &file) != 0 || !path_beside(folder_path, path, ".") || stat(folder_path, &folder) != 0)
        return system_fail(error, "read", path, errno);
    (void)snprintf(key->text, sizeof key->text, "%jx %jx %jx %jx", (uintmax_t)file.st_dev,
                   (uintmax_t)file.st_ino, (uintmax_t)folder.st_dev, (uintmax_t)folder.st_ino);
    return true;
}
