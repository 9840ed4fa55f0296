/* Why something failed. A function that takes an Error fills it in exactly when it reports failure. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

#ifdef __GNUC__
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#else
#define PRINTF_LIKE(string, first)
#endif

typedef enum ErrorKind {
    ERROR_NONE,
    ERROR_ARGUMENT,
    ERROR_HANDLE,
    ERROR_MEMORY,
    ERROR_FILE,
    ERROR_DATA,
    ERROR_NOT_FOUND,
    ERROR_LIMIT,
    ERROR_PLATFORM,
    ERROR_REFUSED,
} ErrorKind;

typedef struct Error {
    ErrorKind kind;
    char message[1024];
} Error;

/* The arguments may point into the error's own message, to put a context before it. */
void error_set(Error *error, ErrorKind kind, const char *format, ...) PRINTF_LIKE(3, 4);

/* These are false, so that a function can `return FAIL(...)`. */
#define FAIL(error, ...) (error_set(error, __VA_ARGS__), false)
#define FAIL_MEMORY(error) FAIL(error, ERROR_MEMORY, "out of memory")

#endif
