/* The control that shows a game, and turns a player's input into commands. */
#ifndef VIEW_GAME_VIEW_H
#define VIEW_GAME_VIEW_H

#include "ui/control.h"
#include "view/overlay.h"
#include "view/shown_page.h"
#include "view/steering.h"

typedef struct GameView {
    Control control;
    Session *session;
    Library *library;
    const Painter *painter;

    Steering steering;
    bool pointed_at;
    Point pointer; /* In the window's pixels. */
    Ref held;      /* The button that the pointer went down on. */

    /* As at the last painting. Clicks go by what the player saw. */
    Rect room;
    ShownPage page, closeup;
    Overlay overlay;
} GameView;

/* It borrows all three. */
GameView game_view_of(Session *session, Library *library, const Painter *painter, Rect place);

/* Frees all that it holds of the game. If it is painted again, it starts afresh. */
void game_view_forget(GameView *view);

/* The tick from which it has something new to show, if the world does nothing meanwhile; or NEVER. */
int64_t game_view_next_change(const GameView *view);

/* The close-up if one was painted, or else the page in play; NULL if nothing was. */
const ShownPage *game_view_front(const GameView *view);

/* The pointer, on a page that is seen through that camera. */
Pointer game_view_pointer(const GameView *view, Camera camera);

/* controls.c */
bool game_view_input(Control *control, const Input *input, bool *used, Error *error);

#endif
