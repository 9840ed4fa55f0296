/* The report of `libgame play --coverage`. */
#ifndef SOLVE_COMMAND_COVERAGE_H
#define SOLVE_COMMAND_COVERAGE_H

#include <libgame-tools/coverage.h>

/* Lists the lines that have not run, and the total, on standard output. */
void coverage_print(const gmt_coverage *coverage);

#endif
