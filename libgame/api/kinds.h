/* A host's kinds, and the pictures that it draws for their objects. */
#ifndef API_KINDS_H
#define API_KINDS_H

#include "api/game.h"

void kinds_free(gm_engine *engine);

/* For a game that has no images yet: each kind that is drawn gets a clear one. */
bool kinds_add_to(const gm_engine *engine, GameDef *def, Error *error);
bool kinds_prepare_library(Library *library, Error *error);

/* drawings.c */

/* Tells the host to draw an object, unless it has yet to poll the last such event. */
void drawings_ask(Game *game, Ref object);
void drawings_heard(gm_engine *engine, gm_handle object);

/* Drops all the pictures, and asks for those of the world that is now in play. */
void drawings_renew(Game *game);
void drawings_free(Game *game);

#endif
