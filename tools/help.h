/* The text of --help, made from the commands' own descriptions and written to standard output. */
#ifndef TOOLS_HELP_H
#define TOOLS_HELP_H

#include "command.h"

/* `commands` ends with NULL. */
void help_all(const Command *const *commands);

void help_one(const Command *command);

#endif
