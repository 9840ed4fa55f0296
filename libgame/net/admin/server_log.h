/* What a server has to tell its operator. The library never prints, so lines wait here for the host. Each is
 * one line of printable text, whatever went into it. Zeroed is empty. */
#ifndef NET_ADMIN_SERVER_LOG_H
#define NET_ADMIN_SERVER_LOG_H

#include "base/array.h"
#include "base/error.h"

typedef enum LogLevel { LOG_LEVEL_INFO, LOG_LEVEL_WARNING, LOG_LEVEL_ERROR } LogLevel;

typedef struct LogLine {
    LogLevel level;
    int64_t date;
    char *text;
} LogLine;

enum { MOST_LOG_LINES = 4096 };

typedef struct ServerLog {
    LogLine *ring;
    int32_t first, count;
    int64_t lost; /* Since the host last heard how many. */
    LogLine taken;
} ServerLog;

/* If the host has left MOST_LOG_LINES waiting, the oldest goes, and a later line says how many did. */
void server_log(ServerLog *log, LogLevel level, const char *format, ...) PRINTF_LIKE(3, 4);

/* The oldest line, which lasts until the next call, or NULL. */
const LogLine *server_log_next(ServerLog *log);

void server_log_free(ServerLog *log);

#endif
