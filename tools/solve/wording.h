/* Findings in plain words, for the command and the editor alike. Each call adds to a text. */
#ifndef SOLVE_WORDING_H
#define SOLVE_WORDING_H

#include "base/buffer.h"
#include "solve.h"

/* Whether there is a dead end or a fault, or an ending was not reached. */
bool findings_are_bad(const Findings *findings);

/* A few sentences on one line. They say "Proved" only of a proof. */
void findings_verdict(const Findings *findings, Buffer *out);

/* Such as "1,204 states, 310 acts tried, 2 MB, 0.4 s". */
void progress_describe(const SolveProgress *progress, Buffer *out);

/* Such as `the page "cellar"`. */
void unreached_describe(const Unreached *unreached, Buffer *out);

/* Such as "1 step" or "1,204 steps". */
void count_describe(double count, const char *noun, Buffer *out);

#endif
