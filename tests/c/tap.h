/* Results in the Test Anything Protocol, which `make check` counts. */
#ifndef TESTS_TAP_H
#define TESTS_TAP_H

#include <stdbool.h>

#define TAP_FORMAT(index) __attribute__((format(printf, index, (index) + 1)))

void tap_result(bool passed, const char *format, ...) TAP_FORMAT(2);
void tap_skip(const char *name, const char *reason);

/* Says why a test fails, and gives false. */
bool tap_fault(const char *format, ...) TAP_FORMAT(1);

/* For when a test cannot even be set up. */
_Noreturn void tap_bail_out(const char *what, const char *cause);

/* Prints the plan, and gives the program's exit status. */
int tap_finish(void);

#endif
