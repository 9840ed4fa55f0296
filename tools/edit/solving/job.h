/* A search on a thread of its own, which the editor looks in on. */
#ifndef EDIT_SOLVING_JOB_H
#define EDIT_SOLVING_JOB_H

#include "tools/edit/project/project.h"
#include "tools/solve/solve.h"

typedef struct Job Job;

/* Of the project as it is now. NULL after an error. */
Job *job_start(Project *project, Error *error);

/* It ends soon after, with what it has found. */
void job_cancel(Job *job);

/* True once it has ended. */
bool job_look(Job *job, SolveProgress *progress);

/* Waits for its end, frees it, and gives what solve() did. */
bool job_finish(Job *job, Findings *findings, Error *error);

#endif
