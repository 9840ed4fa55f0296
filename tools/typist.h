/* Text commands from a walkthrough, or typed by hand. */
#ifndef TOOLS_TYPIST_H
#define TOOLS_TYPIST_H

#include "command.h"
#include "lines.h"

/* It starts zeroed. */
typedef struct Typist {
    const char *path; /* Of the walkthrough, or NULL. */
    bool quiet;       /* Commands are not echoed. */
    Lines lines;
} Typist;

/* With no `path` it reads standard input, and with "-" takes that for a walkthrough. */
Exit typist_open(Typist *typist, const char *path);
void typist_close(Typist *typist);

/* Gives each command in turn, up to "quit". A walkthrough's are echoed, and the first that fails ends it. */
Exit typist_play(Typist *typist, bool (*command)(void *context, const char *line), void *context);

/* Says why the last command failed, behind its place. */
void typist_blame(const Typist *typist, const char *cause);

#endif
