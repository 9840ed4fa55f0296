/* Statements from a host or from the engine itself, read as a function and kept for the next time. */
#ifndef WORLD_SNIPPETS_H
#define WORLD_SNIPPETS_H

#include "world/state.h"

/* The names of `locals`, which may be NULL, are its first locals. It lasts until the next is asked for. */
const Routine *snippets_get(World *world, const char *source, const Params *locals, Error *error);
void snippets_free(World *world);

/* Takes over a program that has just been read, and gives it back if it is sound. If not, its faults are the
 * error. */
Program *snippets_accept(Program *program, Faults *faults, Error *error);

#endif
