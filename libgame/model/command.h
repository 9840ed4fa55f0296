/* The one way to change a world. Mouse, keys and hosts all make these, so a list of them is a history. */
#ifndef MODEL_COMMAND_H
#define MODEL_COMMAND_H

#include "model/game_def.h"

typedef enum CommandType {
    COMMAND_CLICK, /* The player `other` clicks `target`, an object or a page, at `point`. */
    COMMAND_ACT, /* The player `other` does the act `name`, to `target` and with `value` where it takes those.
                  */
    COMMAND_STEER, /* `target` keeps walking in the direction `point`; zero stops it. Shorter than 1, it is
                      slower. It is a player's act if `other` is `target`. */
    COMMAND_WALK,  /* `target` walks to `point`. */
    COMMAND_MOVE,  /* `target` is put at `point`, on the page `other` if there is one. */
    COMMAND_SET_VELOCITY, /* `target` moves by `point` a second. */
    COMMAND_SET_FIELD,    /* The field `name` of `target` becomes `value`. */
    COMMAND_SET_PARAM,    /* The parameter `name` of `target` becomes `value`. */
    COMMAND_SET_GROUND,   /* The cells of the page `target` under `area` become the ground `name`. */
    COMMAND_CREATE,       /* `object` is born in `target`. */
    COMMAND_REMOVE,       /* `target` dies. */
    COMMAND_SEND,         /* `other`, if any, sends `target` the message `name` with `params`. */
    COMMAND_LISTEN,       /* The host hears the message `name`, or with none all, at `target`. */
    COMMAND_UNLISTEN,
    COMMAND_RUN,   /* `target` runs the statements `name` for the player `other`, with `params` as locals.
                      `number` is their cause. */
    COMMAND_REPLY, /* The run `number` gets `value` for the host's word; or if there is a `name`, fails with
                      that cause. */
    COMMAND_SOUND, /* The order `name` with `params` is for the track `number`, or with 0 for all. A new track
                      is `target`'s. */
    COMMAND_ORDER, /* The player `other` gives the order `name` about `target`, which is the game or a page
                      if it is about a point. `value` is from order_value(). */
    COMMAND_JOIN,  /* The player called `name` joins a shared world. `target` is the game. */
    COMMAND_QUIT,  /* The player `target` quits it. */
} CommandType;

/* It borrows all that it points to. */
typedef struct Command {
    CommandType type;
    Ref target, other;
    const char *name;
    int64_t number;
    union {
        Vec point;
        Rect area;
        Value value;
        const Params *params;
        const ObjectDef *object;
    };
} Command;

/* One of many commands COMMAND_MOVE, within a page, or COMMAND_SET_VELOCITY. */
typedef struct Placing {
    Ref target;
    Vec point;
} Placing;

#endif
