/* Windows and views as a host holds them. */
#ifndef API_WINDOW_H
#define API_WINDOW_H

#include "api/game.h"
#include "ui/window.h"
#include "view/game_view.h"

typedef struct HostView {
    GameView *view;
    Game *game;
    struct HostWindow *window;
} HostView;

typedef struct HostWindow {
    Window window;
    gm_engine *engine;
    gm_handle handle;
    ARRAY(HostView *) views;
    int64_t clock; /* When the loop last moved its desk's, or NEVER. */
} HostWindow;

/* `game`, unless it is 0, is shown in place of the description's. NULL after an error. */
HostWindow *host_window_create(gm_engine *engine, const gm_window_desc *given, gm_handle game);
void host_window_destroy(HostWindow *window);

/* 0 stands for $LIBGAME_SCALE, and stays 0 if that is not set. */
bool take_display_scale(double given, double *scale, Error *error);

/* Routes input, and tells the host of what is its business. */
bool host_window_input(HostWindow *window, const Input *input);

/* The user has asked to close it. */
void host_window_closes(HostWindow *window);
/* drops.c: each tells the host of files that were dropped. The second takes them from the system. */
bool host_window_drop(HostWindow *window, const char *path, Point at);
bool host_window_take_drops(HostWindow *window);

/* One that fills the window. NULL after an error. */
Widget *host_view_add(HostWindow *window, Game *game);

/* Call it as a view's widget goes. */
void host_view_forget(HostWindow *window, const Widget *widget);
void host_views_destroy_of(Game *game);

/* Call it before a game's definitions or pictures are replaced. Its views then paint everything again. */
void host_views_forget(Game *game);

/* NULL when memory runs out. */
Toolkit *engine_toolkit(gm_engine *engine);

#endif
