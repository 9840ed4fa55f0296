/* A host's own control module. */
#ifndef API_CONTROLS_H
#define API_CONTROLS_H

#include "api/window.h"

/* For a ViewHost, whose context is the game. */
void host_controls_hand_over(void *context, GameView *view, const Input *input);

/* Gives a view the module that the host has chosen for its game, or else that of the game's files. */
void host_controls_choose(const Game *game, GameView *view);

/* False after setting the engine's error. */
bool host_view_locate(GameView *view, Point at, gm_view_point *point);

/* Calls hosts' functions for the input that waits. They may destroy anything but the engine. */
void host_controls_call(gm_engine *engine);

#endif
