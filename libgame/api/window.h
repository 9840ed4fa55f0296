/* Windows and views as a host holds them. */
#ifndef API_WINDOW_H
#define API_WINDOW_H

#include "api/game.h"
#include "ui/window.h"
#include "view/game_view.h"

typedef struct HostView {
    GameView view;
    gm_handle handle;
    Game *game;
    struct HostWindow *window;
} HostView;

typedef struct HostWindow {
    Window window;
    gm_engine *engine;
    gm_handle handle;
    ARRAY(HostView *) views;
} HostWindow;

/* `game`, unless it is 0, is shown in place of the description's. NULL after an error. */
HostWindow *host_window_create(gm_engine *engine, const gm_window_desc *given, gm_handle game);
void host_window_destroy(HostWindow *window);

/* Routes input, and tells the host of what is its business. */
bool host_window_input(HostWindow *window, const Input *input);

void host_view_destroy(HostView *view);
void host_views_destroy_of(Game *game);

/* Call it before a game's definitions or pictures are replaced. Its views then paint everything again. */
void host_views_forget(Game *game);

#endif
