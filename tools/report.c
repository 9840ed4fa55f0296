/* A failed write to standard error is ignored, since there is nowhere left to tell of it. */
#include "report.h"

#include <stdarg.h>
#include <stdio.h>

PRINTF_LIKE(2, 0) static void say(const Command *command, const char *format, va_list arguments) {
    (void)fprintf(stderr, "libgame%s%s: ", command ? " " : "", command ? command->name : "");
    (void)vfprintf(stderr, format, arguments);
    (void)fputc('\n', stderr);
}

void report_usage(const Command *command, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(command, format, arguments);
    va_end(arguments);
    (void)fprintf(stderr, "See \"libgame %s%s--help\" for usage.\n", command ? command->name : "",
                  command ? " " : "");
}

Exit report_fault(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(NULL, format, arguments);
    va_end(arguments);
    return EXIT_FAULT;
}

Exit report_status(const gm_engine *engine, gm_status status) {
    if (status == GM_OK) return EXIT_DONE;
    if (!engine) return report_fault("out of memory");

    /* These begin with the file at fault, and editors look for that at the start of a line. */
    bool names_a_file = status == GM_ERROR_DATA || status == GM_ERROR_FILE || status == GM_ERROR_LIMIT;
    if (!names_a_file) return report_fault("%s", gm_engine_error(engine));
    (void)fprintf(stderr, "%s\n", gm_engine_error(engine));
    return EXIT_FAULT;
}

void report_warnings(const char *warnings) {
    if (warnings && *warnings) (void)fprintf(stderr, "%s\n", warnings);
}

bool report_event(const gm_event *event) {
    if (event->type == GM_EVENT_FAULT || event->type == GM_EVENT_WARNING) report_warnings(event->text);
    return event->type == GM_EVENT_FAULT;
}

bool report_events(gm_engine *engine) {
    bool faulty = false;
    for (gm_event event; gm_poll(engine, &event, sizeof event) == GM_OK && event.type != GM_EVENT_NONE;)
        faulty |= report_event(&event);
    return faulty;
}
