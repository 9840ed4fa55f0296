#include "net/admin/server_log.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "base/text.h"

enum { LINE_BYTES = 1200 };

/* Those that end a line for some readers of logs, or change the order in which the rest is shown. */
static bool misleads(int32_t code) {
    return code == 0x61c || code == 0x200e || code == 0x200f || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

static void make_one_line(char *text) {
    text_make_printable(text);
    char *out = text;
    for (const char *at = text, *next = text; *at; at = next) {
        if (misleads(text_next(&next))) {
            *out++ = ' ';
        } else {
            memmove(out, at, (size_t)(next - at));
            out += next - at;
        }
    }
    *out = 0;
}

static LogLine take_first(ServerLog *log) {
    LogLine line = log->ring[log->first];
    log->first = (log->first + 1) % MOST_LOG_LINES;
    log->count--;
    return line;
}

void server_log(ServerLog *log, LogLevel level, const char *format, ...) {
    char text[LINE_BYTES] = "";
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    make_one_line(text);
    if (!log->ring) log->ring = calloc(MOST_LOG_LINES, sizeof *log->ring);
    char *copy = log->ring ? text_copy(text) : NULL;
    if (!copy || log->count == MOST_LOG_LINES) log->lost++;
    if (!copy) return;
    if (log->count == MOST_LOG_LINES) free(take_first(log).text);
    log->ring[(log->first + log->count++) % MOST_LOG_LINES] = (LogLine){level, clock_date(), copy};
}

const LogLine *server_log_next(ServerLog *log) {
    free(log->taken.text);
    log->taken = (LogLine){0};
    if (log->lost) {
        char text[80];
        (void)snprintf(text, sizeof text, "%lld lines of this log were lost", (long long)log->lost);
        log->taken = (LogLine){LOG_LEVEL_WARNING, clock_date(), text_copy(text)};
        if (log->taken.text) log->lost = 0;
    } else if (log->count) {
        log->taken = take_first(log);
    }
    return log->taken.text ? &log->taken : NULL;
}

void server_log_free(ServerLog *log) {
    while (log->count) free(take_first(log).text);
    free(log->ring);
    free(log->taken.text);
    *log = (ServerLog){0};
}
