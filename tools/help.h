/* The text of --help, made from the commands' own descriptions and written to standard output. */
#ifndef TOOLS_HELP_H
#define TOOLS_HELP_H

#include "command.h"

void help_all(void);
void help_one(const Command *command);

#endif
