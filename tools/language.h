/* --language, for the commands that play a game. */
#ifndef TOOLS_LANGUAGE_H
#define TOOLS_LANGUAGE_H

#include "command.h"

extern const Option language_option;

/* Gives the game the language that the option names, if it was given, and says what goes wrong. The game's
 * path is the first operand. */
Exit language_load(gm_engine *engine, gm_handle game, const Arguments *arguments);

#endif
