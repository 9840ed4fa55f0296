/* Argon2id on a thread of its own. There is one, so a flood of logins takes one hash's memory and at most one
 * core, and takes that only when the game does not want it. */
#include <sodium.h>
#include <string.h>

#include "net/link/uv/state.h"

_Static_assert(PASSWORD_HASH_BYTES == crypto_pwhash_argon2id_STRBYTES, "a hash fits");

typedef struct Job {
    Ring in_hasher;
    uint64_t number;
    PasswordCost cost;
    bool check, ok;
    char hash[PASSWORD_HASH_BYTES], password[MOST_PASSWORD_BYTES + 1];
} Job;

static void job_free(Job *job) {
    sodium_memzero(job, sizeof *job);
    free(job);
}

bool hasher_hash(const char *password, PasswordCost cost, char hash[PASSWORD_HASH_BYTES]) {
    bool cheap = cost == PASSWORD_CHEAP;
    return crypto_pwhash_argon2id_str(hash, password, strlen(password),
                                      cheap ? crypto_pwhash_argon2id_OPSLIMIT_MIN
                                            : crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE,
                                      cheap ? crypto_pwhash_argon2id_MEMLIMIT_MIN
                                            : crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE) == 0;
}

static void work_on(Job *job) {
    if (job->check && *job->hash)
        job->ok = crypto_pwhash_argon2id_str_verify(job->hash, job->password, strlen(job->password)) == 0;
    else
        job->ok = hasher_hash(job->password, job->cost, job->hash) && !job->check;
    if (job->check || !job->ok) *job->hash = 0;
    sodium_memzero(job->password, sizeof job->password);
}

static void run(void *context) {
    Loop *loop = context;
    Hasher *hasher = &loop->hasher;
    thread_give_way();
    lock_take(hasher->lock);
    while (!hasher->stopping) {
        Ring *next = ring_take(&hasher->waiting);
        if (!next) {
            lock_wait(hasher->lock);
            continue;
        }
        lock_leave(hasher->lock);
        work_on(RING_ITEM(next, Job, in_hasher));
        lock_take(hasher->lock);
        ring_join(&hasher->done, next);
        (void)uv_async_send(&loop->waker);
    }
    lock_leave(hasher->lock);
}

static bool start_thread(Loop *loop, Error *error) {
    Hasher *hasher = &loop->hasher;
    if (hasher->thread) return true;
    ring_init(&hasher->waiting);
    ring_init(&hasher->done);
    if (!hasher->lock && !(hasher->lock = lock_create(error))) return false;
    hasher->thread = thread_start(run, loop, error);
    return hasher->thread;
}

bool hasher_start(Link *link, const PasswordWork *work, Error *error) {
    Hasher *hasher = &((Loop *)link)->hasher;
    if (!start_thread((Loop *)link, error)) return false;
    Job *job = malloc(sizeof *job);
    if (!job) return FAIL_MEMORY(error);
    *job = (Job){.number = work->job, .cost = work->cost, .check = work->check};
    ring_init(&job->in_hasher);
    (void)snprintf(job->password, sizeof job->password, "%s", work->password);
    (void)snprintf(job->hash, sizeof job->hash, "%s", work->hash ? work->hash : "");
    link->password_jobs++;
    lock_take(hasher->lock);
    ring_join(&hasher->waiting, &job->in_hasher);
    lock_wake_all(hasher->lock);
    lock_leave(hasher->lock);
    return true;
}

void hasher_cancel(Link *link, uint64_t number) {
    Hasher *hasher = &((Loop *)link)->hasher;
    if (!link->password_jobs) return;
    lock_take(hasher->lock);
    for (Ring *at = hasher->waiting.next, *next = at->next; at != &hasher->waiting;
         at = next, next = at->next) {
        Job *job = RING_ITEM(at, Job, in_hasher);
        if (job->number != number) continue;
        ring_leave(at);
        job_free(job);
        link->password_jobs--;
    }
    lock_leave(hasher->lock);
}

bool hasher_has_news(const Hasher *hasher) {
    if (!hasher->thread) return false;
    lock_take(hasher->lock);
    bool any = !ring_is_alone(&hasher->done);
    lock_leave(hasher->lock);
    return any;
}

bool hasher_next(Loop *loop, LinkEvent *event) {
    Hasher *hasher = &loop->hasher;
    if (!loop->head.password_jobs) return false;
    lock_take(hasher->lock);
    Ring *next = ring_take(&hasher->done);
    lock_leave(hasher->lock);
    if (!next) return false;
    Job *job = RING_ITEM(next, Job, in_hasher);
    memcpy(hasher->hash, job->hash, sizeof hasher->hash);
    *event = (LinkEvent){
        .kind = LINK_PASSWORD, .why = "", .job = job->number, .ok = job->ok, .hash = hasher->hash};
    job_free(job);
    loop->head.password_jobs--;
    return true;
}

static void free_jobs(Ring *list) {
    for (Ring *at = list->next, *next; at != list; at = next) {
        next = at->next;
        job_free(RING_ITEM(at, Job, in_hasher));
    }
}

void hasher_stop(Hasher *hasher) {
    if (hasher->thread) {
        lock_take(hasher->lock);
        hasher->stopping = true;
        lock_wake_all(hasher->lock);
        lock_leave(hasher->lock);
        thread_join(hasher->thread);
        free_jobs(&hasher->waiting);
        free_jobs(&hasher->done);
    }
    lock_destroy(hasher->lock);
}
