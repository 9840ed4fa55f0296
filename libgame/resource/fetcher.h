/* Reads a library's files ahead of need, on a thread that lives only while there is something to read. A file
 * that cannot be read is passed over, and its fault is found when it is needed. */
#ifndef RESOURCE_FETCHER_H
#define RESOURCE_FETCHER_H

#include "resource/library.h"

/* Queues an image with a file, or a sound, for fetcher_start(). */
void fetcher_add(Library *library, Resource resource);
void fetcher_start(Library *library);

/* Whether any are queued or have not been collected, and whether any can be. */
bool fetcher_is_busy(const Library *library);
bool fetcher_has_news(const Library *library);

/* Puts what has been read in the library. */
void fetcher_collect(Library *library);
void fetcher_wait(Library *library);

/* For one that is `fetching` and is needed now: collects it if the thread has begun on it, and otherwise
 * takes it off the queue. */
void fetcher_hurry(Library *library, Resource resource);

/* Takes off the queue all that has no claim left. */
void fetcher_drop_unclaimed(Library *library);
void fetcher_free(Library *library);

#endif
