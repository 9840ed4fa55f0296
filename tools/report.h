/* All that the command writes on standard error. */
#ifndef TOOLS_REPORT_H
#define TOOLS_REPORT_H

#include "command.h"

#ifdef __GNUC__
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#else
#define PRINTF_LIKE(string, first)
#endif

/* Says what is wrong with the command line, and where to find help. `command` may be NULL. */
void report_usage(const Command *command, const char *format, ...) PRINTF_LIKE(2, 3);

/* This is false, so that a function can `return WRONG_USAGE(...)`. */
#define WRONG_USAGE(...) (report_usage(__VA_ARGS__), false)

/* Says why the command failed, and gives EXIT_FAULT. */
Exit report_fault(const char *format, ...) PRINTF_LIKE(1, 2);

/* Gives the exit status for what a call returned, and after an error says its cause. */
Exit report_status(const gm_engine *engine, gm_status status);

/* Passes on the library's lines of warnings, which may be NULL or empty. */
void report_warnings(const char *warnings);

/* Passes on an event's fault or warnings, if it has any. True for a fault. */
bool report_event(const gm_event *event);

/* The same for all that wait, which it takes. */
bool report_events(gm_engine *engine);

#endif
