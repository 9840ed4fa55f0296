#include "server_log.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* systemd names the stream that it has connected, which may since have been redirected. */
static bool goes_to_journal(void) {
    const char *stream = getenv("JOURNAL_STREAM");
    struct stat status;
    if (!stream || fstat(STDERR_FILENO, &status) != 0) return false;
    char own[48];
    (void)snprintf(own, sizeof own, "%ju:%ju", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
    return strcmp(stream, own) == 0;
}

/* The journal has its own dates, and takes a priority as syslog numbers them. */
static void write_line(const gm_log_line *line) {
    static const char *const names[] = {"info", "warning", "error"};
    static const int priorities[] = {6, 4, 3};
    char date[32] = "";
    struct tm parts;
    if (gmtime_r(&(time_t){line->date}, &parts))
        (void)strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", &parts);
    if (goes_to_journal())
        (void)fprintf(stderr, "<%d>%s\n", priorities[line->level], line->text);
    else
        (void)fprintf(stderr, "%s %s: %s\n", date, names[line->level], line->text);
}

static bool has_room(void) {
    return poll(&(struct pollfd){.fd = STDERR_FILENO, .events = POLLOUT}, 1, 0) > 0;
}

static void write_fault(ServerLog *log, const char *text) {
    for (size_t length; *text; text += length + (text[length] != 0)) {
        char line[1200];
        length = strcspn(text, "\n");
        (void)snprintf(line, sizeof line, "%.*s", (int)length, text);
        if (has_room())
            write_line(&(gm_log_line){line, time(NULL), GM_LOG_WARNING});
        else
            log->lost_faults++;
    }
}

void server_log_write(ServerLog *log) {
    gm_log_line line;
    while (has_room() && gm_server_next_log(log->engine, log->server, &line, sizeof line) == GM_OK &&
           line.text)
        write_line(&line);
    if (log->lost_faults && has_room()) {
        char text[80];
        (void)snprintf(text, sizeof text, "%lld lines of scripts' faults were lost", log->lost_faults);
        log->lost_faults = 0;
        write_fault(log, text);
    }
    for (gm_event event; gm_poll(log->engine, &event, sizeof event) == GM_OK && event.type != GM_EVENT_NONE;)
        if (event.type == GM_EVENT_FAULT || event.type == GM_EVENT_WARNING) write_fault(log, event.text);
}
