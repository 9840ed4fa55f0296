/* Finds all that a player can read in a game. */
#ifndef PLAY_LANGUAGE_STRINGS_H
#define PLAY_LANGUAGE_STRINGS_H

#include "base/buffer.h"
#include "model/game_def.h"

/* Adds a PO template to `out`. */
void strings_write(const GameDef *game, Buffer *out);

#endif
