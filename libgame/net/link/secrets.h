/* Passwords (Argon2id), random bytes and digests. */
#ifndef NET_LINK_SECRETS_H
#define NET_LINK_SECRETS_H

#include "net/link/link.h"

enum {
    PASSWORD_HASH_BYTES = 128, /* With its zero. It is ASCII, and holds its own salt and cost. */
    MOST_PASSWORD_BYTES = 1024,
    MOST_PASSWORD_JOBS = 256,
    DIGEST_BYTES = 32
};

typedef enum PasswordCost {
    PASSWORD_USUAL, /* 64 MB and two passes: about a tenth of a second. */
    PASSWORD_CHEAP, /* The least that Argon2id allows, for tests and load tests. */
} PasswordCost;

/* These two run in turn on a thread of low priority, and end in a LINK_PASSWORD event that carries `job`.
 * They copy their texts. ERROR_LIMIT if MOST_PASSWORD_JOBS wait already. */
bool password_start_hash(Link *link, uint64_t job, const char *password, PasswordCost cost, Error *error);

/* With no `hash`, as for an unknown account, it fails in the time that a check at `cost` would take. */
bool password_start_check(Link *link, uint64_t job, const char *password, const char *hash, PasswordCost cost,
                          Error *error);

/* On the caller's thread, which it holds up. */
bool password_hash_now(const Link *link, const char *password, PasswordCost cost,
                       char hash[PASSWORD_HASH_BYTES], Error *error);

/* Drops the jobs of this number that have not begun, so that one who has left costs nothing. They raise no
 * event. One that has begun still does. */
void password_cancel(Link *link, uint64_t job);

int32_t password_jobs(const Link *link);

/* From the system's generator. */
void secret_random(const Link *link, void *bytes, size_t size);

/* Compares in a time that does not depend on the bytes. */
bool secret_same(const Link *link, const void *a, const void *b, size_t size);

/* Zeroes, in a way that the compiler may not leave out. */
void secret_wipe(const Link *link, void *bytes, size_t size);

/* SHA-256. Store a token's digest, not the token. */
void secret_digest(const Link *link, const void *bytes, size_t size, uint8_t digest[DIGEST_BYTES]);

#endif
