/* Messages between objects, and the events that a host polls. */
#ifndef LIBGAME_EVENT_H
#define LIBGAME_EVENT_H

#include <libgame/value.h>

#ifdef __cplusplus
extern "C" {
#endif

/* How many events can wait to be polled. */
#define GM_MAX_EVENTS 1000000

/* The types of an event. */
enum {
    GM_EVENT_NONE = 0,     /* Nothing more is waiting. */
    GM_EVENT_MESSAGE = 1,  /* A message that the host listens for was delivered. */
    GM_EVENT_CLOSE = 2,    /* The user asked to close the window `target`. It stays until it is destroyed. */
    GM_EVENT_KEY = 3,      /* The key `name`, which nothing else used, went down in the window `target`. */
    GM_EVENT_OVERFLOW = 4, /* More than GM_MAX_EVENTS were waiting, so later ones were lost. */
    GM_EVENT_FAULT = 5,   /* A handler of `target` has ended in a fault. `text` is FILE:LINE:COLUMN: cause. */
    GM_EVENT_WARNING = 6, /* `text` has a line for each thing that was lost or is in doubt. */
    GM_EVENT_WORD = 7,    /* A handler of `target` waits for gm_reply(). `name` is the word's usage. */
    GM_EVENT_DONE = 8,    /* What gm_run() began has ended, and returned `value`. */
    GM_EVENT_OUTPUT = 9,  /* The player is told `text`. See gm_game_watch_output(). */
    GM_EVENT_RESTORED = 10, /* The game has been put back to a save, so no run of the host's will be done. */
    GM_EVENT_REPLAYED = 11, /* A replay has ended. `name` is "done", "failed" or "stopped". */
    GM_EVENT_RELOADED = 12, /* The game's files were saved, and have been read again. */
    GM_EVENT_DRAW = 13,     /* `target`, of the host's kind `name`, needs gm_object_set_picture(). */
    GM_EVENT_INPUT = 20,    /* The view `target` leaves input to its host. See gm_game_set_controls(). */
    GM_EVENT_PAINT = 14, /* The hosted picture `target` needs drawing. `params` are height, width, x and y. */
    GM_EVENT_MENU = 16,  /* The game's menus now show the screen `name`, or with "" none. */
    GM_EVENT_DROP = 21,  /* The file `text` was dropped on the widget `target`. See below. */
    GM_EVENT_CHAT = 22,  /* A player has said `text`. `listener` is the server or the client. */
    GM_EVENT_NETWORK = 23,    /* The message `name` has reached the server or client `listener`. */
    GM_EVENT_JOIN = 24,       /* The account `name` has come into the server `listener`, as `player`. */
    GM_EVENT_QUIT = 25,       /* The account `name` has left it. */
    GM_EVENT_CONNECTION = 26, /* The client `listener` is now in the state `name`. `text` may say why. */
    GM_EVENT_WIDGET =
        15 /* The user did `name` to the widget `target`, in the window `listener`. It has a `value`. */
};

/* Something that happened. Its text, value and parameters last until the next poll.
 *
 * A word's `params` are its arguments, under their names in lower case.
 *
 * A drop's `listener` is the window, which is its `target` too where there is no widget. Its `params` are x
 * and y.
 *
 * A run's `name` is "done"; "failed" or "broken", after a walk or the like that had no else; "stopped"; or
 * "fault", and then `value` is the fault's text.
 *
 * Output's `name` is "speech", "narration", "option", "question", "page", "got", "dropped", "lost",
 * "equipped", "unequipped", "end" or "sound". Its `target` is who speaks, or the page or item, and its
 * `number` is the option's or how many items. */
typedef struct gm_event {
    int32_t type;           /* A GM_EVENT_ constant. */
    int32_t param_count;    /* How many `params` there are. */
    const gm_param *params; /* What the message carries, in the order of their names. */
    const char *name;       /* The message's or the key's; otherwise as above, or "". */
    gm_handle game;         /* The game that it comes from. */
    gm_handle target;       /* What it was sent to, which may have died since. */
    gm_handle listener;     /* What gm_listen() was called on: the target, its page or the game. */
    gm_handle sender;       /* Who sent it, or 0. */
    int64_t tick;           /* The game's tick count when it happened. */
    gm_handle player; /* The character whose act began this chain of messages, or else the game's player. */
    int64_t
        cause; /* A number for that act, or 0. What the host sends or runs before its next poll shares it. */
    int64_t number;   /* Of the run that waits or is done. */
    const char *text; /* As its type says, or "". */
    gm_value value;   /* As its type says, or none. */
} gm_event;

/* Sends a message to a game, page or object. Messages are delivered by the next tick, in the order of
 * sending. `sender` may be 0. */
gm_status gm_send(gm_engine *engine, gm_handle target, const char *name, gm_handle sender,
                  const gm_param *params, int32_t count);

/* Asks for an event whenever the message `name` is delivered to a game, page or object; NULL means every
 * message. What an object has no listener for goes to its page's, and then to the game's, so each message
 * makes one event at most.
 *
 * The host hears the engine's own messages as scripts do: "birth", "click", "use", "enter" and the rest.
 * Listening for a player's act by its name counts as handling it, so it goes no further and has no effect of
 * its own. A click of the mouse carries `x` and `y`. */
gm_status gm_listen(gm_engine *engine, gm_handle listener, const char *name);

/* Undoes gm_listen() with the same arguments. */
gm_status gm_unlisten(gm_engine *engine, gm_handle listener, const char *name);

/* Takes the oldest waiting event, or gives one of type GM_EVENT_NONE. `size` is sizeof *event. */
gm_status gm_poll(gm_engine *engine, gm_event *event, size_t size);

#ifdef __cplusplus
}
#endif

#endif
