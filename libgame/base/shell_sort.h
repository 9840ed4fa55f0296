/* For sorting at every frame: glibc's qsort() allocates for more than a kilobyte. */
#ifndef BASE_SHELL_SORT_H
#define BASE_SHELL_SORT_H

#include <stddef.h>
#include <stdint.h>

/* As qsort(), in place, and quickest on what is nearly in order. Equal items may change places. */
void shell_sort(void *items, int32_t count, size_t size, int (*compare)(const void *, const void *));

#endif
