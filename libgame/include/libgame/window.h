/* Windows, the views of games inside them, and the loop that runs both. */
#ifndef LIBGAME_WINDOW_H
#define LIBGAME_WINDOW_H

#include <libgame/picture.h>

#ifdef __cplusplus
extern "C" {
#endif

/* How a window's pixels reach the screen. $LIBGAME_PRESENT overrides GM_PRESENT_AUTO. */
enum {
    GM_PRESENT_AUTO = 0,     /* By the renderer, or on X11 with no GPU by the surface. */
    GM_PRESENT_SURFACE = 1,  /* Only what changed is copied, by the processor. It has no vsync. */
    GM_PRESENT_RENDERER = 2, /* Through SDL's renderer, which scales on the GPU and can wait for vsync. */
    GM_PRESENT_OFFSCREEN = 3 /* They do not: the host gives input and takes pixels. It needs no display. */
};

/* How to make a window. */
typedef struct gm_window_desc {
    size_t size;           /* Set by the init call. */
    const char *title;     /* Default: the game's. */
    gm_handle game;        /* A game to show in a view that fills the window. Default: none. */
    int32_t width, height; /* In points. Default: the game's view, times `scale`; or else 640 by 400. */
    int32_t scale;         /* Default: the largest that leaves room on the screen; off screen, 1. */
    int32_t fullscreen;    /* Default: 0. */
    int32_t resizable;     /* Default: 1. */
    int32_t vsync;         /* Default: 1. */
    int32_t present;       /* A GM_PRESENT_ constant. Default: GM_PRESENT_AUTO. */
    double
        display_scale; /* Pixels to a point, from 0.5 to 8. Default: $LIBGAME_SCALE, the display's, or 1. */
} gm_window_desc;

/* What a window is, and what it has done. */
typedef struct gm_window_info {
    int32_t width, height;   /* In pixels. */
    int32_t fullscreen;      /* 0 or 1. */
    int32_t present;         /* The GM_PRESENT_ constant in use. */
    int32_t vsync;           /* 1 if presenting waits for the screen. */
    int32_t closing;         /* 1 once the user has asked to close it. */
    uint64_t frames;         /* How many times something was painted or presented. */
    uint64_t painted_pixels; /* The area of all the damage that was painted, before scaling. */
    double display_scale;    /* Pixels to a point. */
    const char *cursor;      /* As at the last painting: a shape, such as "arrow" or "hand", or "picture". */
    int32_t cursor_x, cursor_y; /* The pixel of that picture which points. */
    uint64_t cursor_changes;    /* How often any of that has changed. */
    gm_rect caret; /* Where text would be typed, as at the last painting; empty if nothing takes any. */
} gm_window_info;

/* How to make a view: the control that shows a game and takes its input. A view draws its game at the
 * largest whole scale that fits, in the middle; where not even 1 fits, it shrinks it. */
typedef struct gm_view_desc {
    size_t size;                 /* Set by the init call. */
    gm_handle game;              /* Required. */
    int32_t x, y, width, height; /* In the window's pixels. Default: as its parent lays it out. */
} gm_view_desc;

/* The types of input. */
enum {
    GM_INPUT_POINTER_DOWN = 1,  /* The pointer's `button`, at x, y. */
    GM_INPUT_POINTER_UP = 2,    /* The same, let go. */
    GM_INPUT_KEY_DOWN = 3,      /* The key `key`. */
    GM_INPUT_KEY_UP = 4,        /* The same, let go. */
    GM_INPUT_BLUR = 5,          /* The window lost the keyboard, so no key is held. */
    GM_INPUT_RESIZE = 6,        /* The window is to be x by y pixels. */
    GM_INPUT_CLOSE = 7,         /* The user asks to close the window. */
    GM_INPUT_POINTER_MOVE = 8,  /* The pointer is now at x, y. */
    GM_INPUT_POINTER_LEAVE = 9, /* The pointer has left the window. */
    GM_INPUT_WHEEL =
        10, /* The wheel has turned by dx, dy notches, to the right and down, with the pointer at x, y. */
    GM_INPUT_TEXT = 11,    /* `text` was typed. */
    GM_INPUT_COMPOSE = 12, /* An input method shows `text`, which is not typed yet. "" ends that. */
    GM_INPUT_STICK = 13, /* The stick `key`, "left stick" or "right stick", leans by dx, dy, from -1 to 1. */
    GM_INPUT_FOCUS = 14, /* The window has the keyboard again. */
    GM_INPUT_DROP = 15   /* The file whose path is `text` was dropped at x, y. */
};

/* The pointer's buttons. */
enum {
    GM_BUTTON_LEFT = 0,  /* It clicks. */
    GM_BUTTON_RIGHT = 1, /* It looks at an object, and elsewhere closes a close-up. */
    GM_BUTTON_MIDDLE = 2 /* It is for a host's own widgets and control modules. */
};

/* Input that a host gives to a window. */
typedef struct gm_input {
    size_t size;      /* Set by the init call. */
    int32_t type;     /* A GM_INPUT_ constant. */
    int32_t x, y;     /* In the window's pixels. */
    int32_t button;   /* A GM_BUTTON_ constant. Default: GM_BUTTON_LEFT. */
    const char *key;  /* SDL's name for the key, in lower case: "left", "a", "space", "escape", "f11". */
    const char *text; /* UTF-8, or a path. */
    double dx, dy;    /* Of the wheel or a stick. */
    int32_t repeat;   /* 1 if the key was down already. */
} gm_input;

/* Fills in the defaults. */
void gm_window_desc_init(gm_window_desc *desc, size_t size);

/* Opens a window. `desc` may be NULL. With no display it gives GM_ERROR_PLATFORM, unless it is off screen.
 * F11 and Alt+Enter switch full screen on and off. */
gm_status gm_window_create(gm_engine *engine, const gm_window_desc *desc, gm_handle *window);

/* Describes a window. `size` is sizeof *info. */
gm_status gm_window_get_info(gm_engine *engine, gm_handle window, gm_window_info *info, size_t size);

/* Makes a window fill the screen, or brings it back. */
gm_status gm_window_set_fullscreen(gm_engine *engine, gm_handle window, int32_t fullscreen);

/* Sets how many pixels a window's widgets take for a point, from 0.5 to 8, or with 0 goes back to the
 * default. The window keeps its size in pixels. */
gm_status gm_window_set_display_scale(gm_engine *engine, gm_handle window, double scale);

/* Copies the cursor, at the size that it is shown, into a new picture. It gives 0 if the cursor is a shape.
 */
gm_status gm_window_copy_cursor(gm_engine *engine, gm_handle window, gm_handle *picture);

/* Gives the text on a window's clipboard, or "". On the screen that is the system's. Windows that are off
 * screen share one of the engine's own. */
gm_status gm_window_get_clipboard(gm_engine *engine, gm_handle window, const char **text);

/* Puts text on that clipboard. */
gm_status gm_window_set_clipboard(gm_engine *engine, gm_handle window, const char *text);

/* Fills in the defaults. */
void gm_input_init(gm_input *input, size_t size);

/* Gives a window input, which takes the same way as the user's. A click or Space skips speech, digits take an
 * option, Escape closes a close-up, and the arrows steer. Any other key goes to the game if something there
 * handles it, and otherwise to the host as GM_EVENT_KEY. What the game refuses is no error. */
gm_status gm_window_input(gm_engine *engine, gm_handle window, const gm_input *input);

/* Moves on the clock of a window's widgets, by which carets blink and tooltips come, as gm_engine_step()
 * does. It ticks no game. */
gm_status gm_window_advance(gm_engine *engine, gm_handle window, double seconds);

/* Paints what has changed in a window, and presents it. No time passes. */
gm_status gm_window_paint(gm_engine *engine, gm_handle window);

/* Copies what was last painted into a host's buffer, as rows of 32-bit 0xAARRGGBB that are `stride` bytes
 * apart. `size` is the room at `pixels`. With `changes_only`, it copies just what the last painting changed,
 * so the buffer must hold the frame before it. */
gm_status gm_window_read(gm_engine *engine, gm_handle window, uint32_t *pixels, size_t stride, size_t size,
                         int32_t changes_only);

/* Lists the areas that the last painting changed, in the window's pixels. They may overlap. A host that keeps
 * its own copy of the window need present only those. */
gm_status gm_window_get_damage(gm_engine *engine, gm_handle window, const gm_rect **areas, int32_t *count);

/* Copies what was last painted into a new picture. If nothing was, this and gm_window_read() paint first. */
gm_status gm_window_capture(gm_engine *engine, gm_handle window, gm_handle *picture);

/* Fills in the defaults. */
void gm_view_desc_init(gm_view_desc *desc, size_t size);

/* Adds a view to a window, or to a widget that holds others. A view is a widget too, and those that are put
 * in it lie over its game. Keys go to the view last added or clicked. */
gm_status gm_view_create(gm_engine *engine, gm_handle parent, const gm_view_desc *desc, gm_handle *view);

/* Runs one turn of the loop. It sleeps until there is input or something to do, for `max_wait` seconds at
 * most (if negative, without limit) and not at all while events wait to be polled. Then it routes the input,
 * ticks by the clock every game that a view shows, and paints every window. With no window on the screen,
 * nothing could end a sleep without limit, so there is none. Input after a key or a click that gives the host
 * an event is left for the next turn. */
gm_status gm_engine_step(gm_engine *engine, double max_wait);

/* Gives how long gm_engine_step() would sleep if no input came, or -1 for no limit. A host that waits for its
 * own input can sleep that long, and then step with a `max_wait` of 0. */
gm_status gm_engine_get_rest(gm_engine *engine, double *seconds);

/* Plays a game in a window until the user closes it, and drops the events that come meanwhile. It starts the
 * game's menus, unless gm_menus_start() has. `desc` may be NULL; its `game` is ignored, and it cannot be off
 * screen. */
gm_status gm_game_run(gm_engine *engine, gm_handle game, const gm_window_desc *desc);

#ifdef __cplusplus
}
#endif

#endif
