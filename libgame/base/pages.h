/* Whole pages of the system's memory, for large buffers. They go back to the system when they are freed, and
 * can be shared with another process where they lie. */
#ifndef BASE_PAGES_H
#define BASE_PAGES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Zeroed is empty. */
typedef struct Pages {
    void *start;
    size_t size;
    uint64_t share; /* 0 while they are private; then a number that no others in the process have had. */
    int file;       /* Once they are shared, what another process can map. */
} Pages;

/* They hold zeros, and take up no memory until they are written. False when memory runs out. */
bool pages_take(Pages *pages, size_t size);
bool pages_take_shared(Pages *pages, size_t size);
void pages_free(Pages *pages);

/* Their address and contents stay. The first time costs a copy. False if the system cannot. */
bool pages_share(Pages *pages);

/* A hint for any large block that is yet to be written, and will all be. In pages of the usual size each row
 * of a wide picture lies in another, and finding those takes longer than reading a narrow part of it. */
void pages_prefer_huge(void *start, size_t size);

#endif
