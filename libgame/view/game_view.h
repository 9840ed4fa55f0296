/* The control that shows a game, and turns a player's input into commands. */
#ifndef VIEW_GAME_VIEW_H
#define VIEW_GAME_VIEW_H

#include "render/compositor.h"
#include "ui/control.h"
#include "view/steering.h"

typedef struct GameView {
    Control control;
    Session *session;
    Library *library;
    const Painter *painter;

    Steering steering;
    Compositor compositor;
    Sight sight;
    Viewpoint shown; /* As it was at the last painting, */
    Sheet sheet;     /* and what came of that. Clicks go by what the player saw. */
} GameView;

/* It borrows all three. */
GameView game_view_of(Session *session, Library *library, const Painter *painter, Rect place);
void game_view_free(GameView *view);

/* The tick from which it has something new to show, if the world does nothing meanwhile; or NEVER. */
int64_t game_view_next_change(const GameView *view);

#endif
