/* Reading files. Only ordinary files are opened, so a read never waits for a writer and always ends. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "files/stream.h"
#include "files/system.h"

int system_open_ordinary(const char *path, int64_t *size, Error *error) {
    /* Merely opening a device can act on it, so look first; O_NONBLOCK covers a swap in between. */
    struct stat status;
    if (stat(path, &status) != 0) return system_fail(error, "read", path, errno), -1;
    if (!system_check_ordinary(&status, "read", path, error)) return -1;
    int file = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (file < 0) return system_fail(error, "read", path, errno), -1;
    if (fstat(file, &status) == 0 ? system_check_ordinary(&status, "read", path, error)
                                  : system_fail(error, "read", path, errno)) {
        *size = status.st_size;
        return file;
    }
    (void)close(file);
    return -1;
}

static bool read_path(const char *path, size_t limit, bool whole, Bytes *bytes, Error *error) {
    *bytes = (Bytes){0};
    Stream *stream = stream_open(path, 0, -1, error);
    bool ok = stream && (whole ? stream_read_all : stream_read_start)(stream, limit, bytes, error);
    stream_release(stream);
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
