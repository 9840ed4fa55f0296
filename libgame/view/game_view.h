/* The widget that shows a game. Over the game's own pixels lie its layers, each a widget with one job: the
 * control module, speech, menus. They follow the session in `update`, and the view offers them its input from
 * the front to the back. */
#ifndef VIEW_GAME_VIEW_H
#define VIEW_GAME_VIEW_H

#include "base/buffer.h"
#include "ui/desk.h"
#include "view/debug/debug.h"
#include "view/interfaces/dress.h"
#include "view/lens.h"
#include "view/overlay.h"
#include "view/settings.h"
#include "view/shown_page.h"
#include "view/staging/transition.h"
#include "view/talk/attention.h"

/* What a view needs of whoever runs its game, besides the session. */
typedef struct ViewHost {
    void *context;
    /* The host's handle for what has a name; and what a handle names now, or nothing. */
    bool (*find)(void *context, const char *name, uint64_t *handle, Error *error);
    Ref (*resolve)(void *context, uint64_t handle);
    /* Adds a phrase, or plain text, in the player's language. */
    void (*translate)(void *context, Value phrase, Buffer *text);
    /* The author's own words for what a player has typed as an answer in that language. */
    const char *(*answer)(void *context, const char *typed);
    const char *(*language)(void *context);                               /* Its tag, or "". */
    void (*hand_over)(void *context, GameView *view, const Input *input); /* To a host's control module. */
    struct Menus *menus;
    struct Chat *chat; /* NULL unless the game is played on a server. */
    const struct DebugHost *debug;
} ViewHost;

enum { SCALING_AUTO, SCALING_SHARP, SCALING_SMOOTH };

struct GameView {
    Widget widget;
    Session *session;
    Library *library;
    const Painter *painter;
    Settings *settings;
    ViewHost host;

    /* Properties. */
    int32_t controls; /* Among controls_names. */
    bool letterbox, skipping;
    int32_t transitions, fit, scaling;
    bool minimap, edge_scroll; /* Parts of those modules. */
    char *camera;
    bool menus; /* It may show the game's. */
    bool bare;  /* It shows the game alone, with none of the engine's own interface. */
    Pieces pieces;

    Widget *layers; /* A stack over the game's picture, or NULL until it is next needed. */
    Lettering lettering;
    Dress dress;
    Buffer words,
        sentence;  /* Room for texts on their way to widgets, which are given them at every update. */
    Viewpoint now; /* From view_look(), at the last update or input. */

    int64_t due; /* The tick at which a layer has something new to show, or NEVER. */
    Attention attention;
    Lens lens;
    Debug debug;

    bool pointed_at;
    Point pointer; /* In the window's pixels. */
    Ref held;      /* The button that the pointer went down on. */

    /* As at the last painting. Clicks go by what the player saw. */
    Rect room;
    ShownPage page, closeup;
    Overlay overlay;
    Changeover changeover;
};

/* It borrows all that it is given. NULL after a failure, which sticks to the desk. */
GameView *game_view_add(Widget *parent, Session *session, Library *library, const Painter *painter,
                        Settings *settings, ViewHost host);

extern const WidgetKind view_kind;

/* Frees all that it holds of the game. If it is painted again, it starts afresh. */
void game_view_forget(GameView *view);

/* The tick from which it has something new to show, if the world does nothing meanwhile; or NEVER. */
int64_t game_view_next_change(const GameView *view);

/* The close-up if one was painted, or else the page in play; NULL if nothing was. */
const ShownPage *game_view_front(const GameView *view);

/* The pointer, on a page that is seen through that camera. */
Pointer game_view_pointer(const GameView *view, Camera camera);

/* Where the game's picture lies in the window. */
Rect game_view_place(const GameView *view);

/* The camera that the next painting will have, on the close-up if one is open; and where a part of that page
 * will lie in the window, even if it is out of sight. There must be a page. */
Camera game_view_camera(const GameView *view);
Rect game_view_to_window(const GameView *view, Rect on_page);
Point game_view_from_window(const GameView *view, Point in_window);

/* layers.c */
void layers_update(Widget *widget);
bool layers_input(Widget *widget, const Input *input);
void layers_drop(GameView *view);

/* services.c: what layers do with their game. A failure sticks to the desk. */

/* The view that a widget is in, or NULL. */
GameView *view_of(const Widget *widget);

/* Forgets what the player was about, if the world has been replaced since. */
void view_mind_era(GameView *view);

/* These are true if the game took it. What it does not allow just now is no failure. */
bool view_submit(GameView *view, const Command *command);
bool view_act(GameView *view, const char *name, Ref target, Value value);

/* What the pointer is on, as it was last painted. */
typedef struct Aim {
    const ShownPage *front;
    Pointer pointer;
    Ref object;
} Aim;

Aim view_aim(const GameView *view);

/* Gives a widget's property a phrase, or plain text, in the player's language. */
void view_put_text(GameView *view, Widget *widget, const char *property, Value phrase);

/* The same for words of the engine's own that have one {placeholder}, for which `filling` stands as it is. */
void view_put_words(GameView *view, Widget *widget, const char *property, const char *words,
                    const char *filling);

/* Makes the view's `words` or `sentence` ready for another text. */
Buffer *view_emptied(Buffer *buffer);

/* A copy of a frame of one of the game's images as it is now, which the caller owns; or NULL. `next_change`,
 * unless it is NULL, gets the tick at which it will look otherwise, or NEVER. */
Picture *view_picture(GameView *view, int32_t image, int32_t frame, int64_t *next_change);

#endif
