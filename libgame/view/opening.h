/* A sound that is being opened on a thread of its own, so that no frame waits for a file or a decoder. */
#ifndef VIEW_OPENING_H
#define VIEW_OPENING_H

#include "resource/library.h"

typedef struct Opening Opening;

/* It will be played from the frame `first`. The library's game must outlast it. */
Opening *opening_start(Library *library, int32_t sound, int64_t first, Error *error);
bool opening_is_done(const Opening *opening);

/* Waits for it, and frees it. The library, unless it is NULL, keeps what was loaded. */
Source *opening_finish(Opening *opening, Library *library, Error *error);

#endif
