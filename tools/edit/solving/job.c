#include "tools/edit/solving/job.h"

#include "base/thread.h"
#include "tools/edit/project/copy.h"

/* A game that never ends must not take the author's unsaved work with it. */
#define MOST_BYTES (INT64_C(2048) << 20)

struct Job {
    ProjectCopy *copy;
    Thread *thread;
    bool solved; /* These three are the thread's until it has been joined. */
    Findings findings;
    Error error;
    Lock *lock; /* Guards the rest. */
    SolveProgress progress;
    bool cancelled, ended;
};

static gm_status load(void *context, gm_engine *engine, gm_handle *game) {
    return copy_load(((const Job *)context)->copy, engine, game);
}

static bool note_progress(void *context, const SolveProgress *progress) {
    Job *job = context;
    lock_take(job->lock);
    job->progress = *progress;
    bool goes_on = !job->cancelled;
    lock_leave(job->lock);
    return goes_on;
}

static void run(void *context) {
    Job *job = context;
    SolveOptions options = {.load = load, .progress = note_progress, .context = job, .bytes = MOST_BYTES};
    thread_give_way();
    job->solved = solve(&options, &job->findings, &job->error);
    lock_take(job->lock);
    job->ended = true;
    lock_leave(job->lock);
}

static void destroy(Job *job) {
    if (job->lock) lock_destroy(job->lock);
    copy_free(job->copy);
    free(job);
}

Job *job_start(Project *project, Error *error) {
    Job *job = calloc(1, sizeof *job);
    if (!job) return (void)FAIL_MEMORY(error), NULL;
    job->copy = project_copy(project);
    if (job->copy || FAIL(error, ERROR_DATA, "%s", project_error(project))) job->lock = lock_create(error);
    if (job->lock) job->thread = thread_start(run, job, error);
    if (job->thread) return job;
    destroy(job);
    return NULL;
}

void job_cancel(Job *job) {
    lock_take(job->lock);
    job->cancelled = true;
    lock_leave(job->lock);
}

bool job_look(Job *job, SolveProgress *progress) {
    lock_take(job->lock);
    *progress = job->progress;
    bool ended = job->ended;
    lock_leave(job->lock);
    return ended;
}

bool job_finish(Job *job, Findings *findings, Error *error) {
    thread_join(job->thread);
    bool solved = job->solved;
    *findings = job->findings;
    *error = job->error;
    destroy(job);
    return solved;
}
