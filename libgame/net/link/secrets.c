#include <string.h>

#include "net/link/module.h"

static bool check_length(const char *password, Error *error) {
    return strlen(password) <= MOST_PASSWORD_BYTES ||
           FAIL(error, ERROR_ARGUMENT, "a password has at most %d bytes", MOST_PASSWORD_BYTES);
}

static bool start(Link *link, const PasswordWork *work, Error *error) {
    if (link->password_jobs >= MOST_PASSWORD_JOBS)
        return FAIL(error, ERROR_LIMIT, "too many are logging in at once; try again in a moment");
    return check_length(work->password, error) && link->module->start_password(link, work, error);
}

bool password_start_hash(Link *link, uint64_t job, const char *password, PasswordCost cost, Error *error) {
    return start(link, &(PasswordWork){.job = job, .password = password, .cost = cost}, error);
}

bool password_start_check(Link *link, uint64_t job, const char *password, const char *hash, PasswordCost cost,
                          Error *error) {
    return start(link, &(PasswordWork){job, password, hash, cost, .check = true}, error);
}

bool password_hash_now(const Link *link, const char *password, PasswordCost cost,
                       char hash[PASSWORD_HASH_BYTES], Error *error) {
    return check_length(password, error) &&
           (link->module->hash_password(password, cost, hash) || FAIL_MEMORY(error));
}

void password_cancel(Link *link, uint64_t job) {
    link->module->cancel_password(link, job);
}

int32_t password_jobs(const Link *link) {
    return link->password_jobs;
}

void secret_random(const Link *link, void *bytes, size_t size) {
    link->module->random(bytes, size);
}

bool secret_same(const Link *link, const void *a, const void *b, size_t size) {
    return link->module->compare(a, b, size) == 0;
}

void secret_wipe(const Link *link, void *bytes, size_t size) {
    if (size) link->module->wipe(bytes, size);
}

void secret_digest(const Link *link, const void *bytes, size_t size, uint8_t digest[DIGEST_BYTES]) {
    link->module->digest(bytes, size, digest);
}
