#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "files/log.h"
#include "files/system.h"

bool log_open(Log *log, const char *path, Error *error) {
    log->file = open(path, O_WRONLY | O_APPEND | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    return log->file >= 0 || system_fail(error, "write", path, errno);
}

bool log_add(Log *log, const char *path, const char *bytes, size_t size, Error *error) {
    for (size_t done = 0; done < size;) {
        ssize_t written = write(log->file, bytes + done, size - done);
        if (written < 0 && errno != EINTR) return system_fail(error, "write", path, errno);
        if (written > 0) done += (size_t)written;
    }
    return true;
}

bool log_close(Log *log, const char *path, Error *error) {
    return close(log->file) == 0 || system_fail(error, "write", path, errno);
}

bool log_add_once(const char *path, const char *bytes, size_t size, Error *error) {
    Log log = {
        open(path, O_WRONLY | O_APPEND | O_CREAT | O_NONBLOCK | O_NOCTTY | O_CLOEXEC, S_IRUSR | S_IWUSR)};
    if (log.file < 0) return system_fail(error, "write", path, errno);
    if (log_add(&log, path, bytes, size, error)) return log_close(&log, path, error);
    (void)close(log.file);
    return false;
}
