/* Where the game is: a command's first operand, and the options that every command with a GAME has. */
#ifndef TOOLS_ORIGIN_H
#define TOOLS_ORIGIN_H

#include "command.h"

extern const Option with_option, allow_option;

typedef struct Origin {
    gm_load_desc desc;
    const char *overlays[MAX_REPEATS + 1], *allowed[MAX_REPEATS]; /* There is room for a patch. */
} Origin;

/* Fills it in, and gives its description. */
gm_load_desc *origin_of(Origin *origin, const Arguments *arguments);

/* Loads the game, and passes on its warnings. `shown` says that its first page is about to be painted. */
gm_status load_and_warn(gm_engine *engine, const Arguments *arguments, bool shown, gm_handle *game);

#endif
