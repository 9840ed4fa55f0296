/* A temporary file with no name, so that nothing is left behind however the process ends. It is counted, and
 * goes with its last owner. */
#ifndef FILES_SCRATCH_H
#define FILES_SCRATCH_H

#include "files/files.h"

typedef struct Scratch Scratch;

/* In the folder that TMPDIR names, or else in the system's for large files. */
Scratch *scratch_create(Error *error);
Scratch *scratch_retain(Scratch *scratch);
void scratch_release(Scratch *scratch);

/* The offset of so many bytes that nobody else has been given. */
int64_t scratch_reserve(Scratch *scratch, size_t size);

bool scratch_write(Scratch *scratch, int64_t offset, const void *bytes, size_t size, Error *error);
bool scratch_read(const Scratch *scratch, int64_t offset, void *bytes, size_t size, Error *error);

#endif
