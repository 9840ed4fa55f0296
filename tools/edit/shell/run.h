/* The application, as whoever runs it sees it. */
#ifndef EDIT_SHELL_RUN_H
#define EDIT_SHELL_RUN_H

#include <stdbool.h>

#include <libgame/libgame.h>

typedef struct Editor Editor;

/* Each `why` has room for the last, and is written after a failure. */
enum { EDITOR_WIDTH = 1280, EDITOR_HEIGHT = 800, EDITOR_WHY_SIZE = 4608 };

/* Whether there is anything at that path. It needs no window. */
bool editor_can_open(const char *path, char *why);

/* Fills a window, once for an engine. `path` is a game, a folder for a new one, or NULL. */
Editor *editor_open(gm_engine *engine, gm_handle window, const char *path, char *why);
void editor_close(Editor *editor); /* NULL is allowed. */

/* Acts on the engine's events, after so many seconds. It gives how long it can then sleep, or -1. */
double editor_turn(Editor *editor, double seconds);
bool editor_is_over(const Editor *editor);

/* The first thing to go wrong in the editor itself, as against in the game; or NULL. */
const char *editor_failure(const Editor *editor);

/* Sleeps and takes turns until the author has quit. */
bool editor_run(Editor *editor, char *why);

#endif
