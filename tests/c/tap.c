#include "tap.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static int results, failures;

/* Flushed, so that the log of a crash shows how far the program came. */
static void end_line(const char *format, va_list arguments) {
    vprintf(format, arguments);
    putchar('\n');
    fflush(stdout);
}

void tap_result(bool passed, const char *format, ...) {
    failures += !passed;
    printf("%s %d - ", passed ? "ok" : "not ok", ++results);
    va_list arguments;
    va_start(arguments, format);
    end_line(format, arguments);
    va_end(arguments);
}

void tap_skip(const char *name, const char *reason) {
    tap_result(true, "%s # SKIP %s", name, reason);
}

bool tap_fault(const char *format, ...) {
    printf("# ");
    va_list arguments;
    va_start(arguments, format);
    end_line(format, arguments);
    va_end(arguments);
    return false;
}

void tap_bail_out(const char *what, const char *cause) {
    printf("Bail out! %s: %s\n", what, cause);
    exit(EXIT_FAILURE);
}

int tap_finish(void) {
    printf("1..%d\n", results);
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
