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
    GM_EVENT_NONE = 0,    /* Nothing more is waiting. */
    GM_EVENT_MESSAGE = 1, /* A message that the host listens for was delivered. */
    GM_EVENT_CLOSE = 2,   /* The user asked to close the window `target`. It stays until it is destroyed. */
    GM_EVENT_KEY = 3,     /* The key `name`, which nothing else used, went down in the window `target`. */
    GM_EVENT_OVERFLOW = 4 /* More than GM_MAX_EVENTS were waiting, so later ones were lost. */
};

/* Something that happened. Its text and parameters last until the next poll. */
typedef struct gm_event {
    int32_t type;           /* A GM_EVENT_ constant. */
    int32_t param_count;    /* How many `params` there are. */
    const gm_param *params; /* What the message carries, in the order of their names. */
    const char *name;       /* The message's or the key's; otherwise "". */
    gm_handle game;         /* The game that delivered the message. */
    gm_handle target;       /* What it was sent to, which may have died since. */
    gm_handle listener;     /* What gm_listen() was called on: the target, its page or the game. */
    gm_handle sender;       /* Who sent it, or 0. */
    int64_t tick;           /* The game's tick count when it was delivered. */
} gm_event;

/* Sends a message to a game, page or object. Messages are delivered by the next tick, in the order of
 * sending. `sender` may be 0. */
gm_status gm_send(gm_engine *engine, gm_handle target, const char *name, gm_handle sender,
                  const gm_param *params, int32_t count);

/* Asks for an event whenever the message `name` is delivered to a game, page or object; NULL means every
 * message. What an object has no listener for goes to its page's, and then to the game's, so each message
 * makes one event at most.
 *
 * The engine itself sends "birth", "death", "arrive" and "click". A click carries `x` and `y`, and its sender
 * is the player. A click that nobody listens for walks the player there. */
gm_status gm_listen(gm_engine *engine, gm_handle listener, const char *name);

/* Undoes gm_listen() with the same arguments. */
gm_status gm_unlisten(gm_engine *engine, gm_handle listener, const char *name);

/* Takes the oldest waiting event, or gives one of type GM_EVENT_NONE. `size` is sizeof *event. */
gm_status gm_poll(gm_engine *engine, gm_event *event, size_t size);

#ifdef __cplusplus
}
#endif

#endif
