/* What an engine holds, and how every public function ends. */
#ifndef API_ENGINE_H
#define API_ENGINE_H

#include <libgame/libgame.h>

#include "api/events.h"
#include "api/handles.h"
#include "render/compositor.h"
#include "ui/desk.h"
#include "world/world.h"

typedef ARRAY(gm_param) ParamList;

struct gm_engine {
    Error error;   /* With no message, the cause is `faults`. */
    Faults faults; /* Of the last file that was refused. */
    bool usable;   /* Whether it was made without an error. */
    Painter painter;
    Handles handles;
    Events events;
    Events inputs; /* For hosts' functions. */
    bool calls_host;
    ARRAY(struct HostWindow *) windows;
    ARRAY(char *) words; /* The usages of the host's. */
    struct Typesetter *typesetter;
    char *sound_font; /* Or NULL, for the system's. */
    Toolkit toolkit;
    struct HostSound *sound; /* NULL until it is needed. */
    struct Link *link;       /* The clients', or NULL until there is one. */
    ARRAY(struct HostClient *) clients;
    ARRAY(struct HostKind *) kinds;
    ARRAY(struct Game *) games;
    ARRAY(struct Game *) watched; /* For changes to their files. */
    gm_handle cause_game;         /* The game of the event that was last polled, */
    int64_t cause;                /* its cause, */
    gm_handle cause_player;       /* and its player. */

    /* Room that calls use again. */
    ARRAY(Placing) placings;
    Params sent;

    /* What calls give back. */
    Faults warnings;
    ARRAY(gm_handle) contents;
    ParamList params;
    ARRAY(double) points;
    ARRAY(int64_t) tracks;
    Buffer text;
    Value value; /* It owns what a value that was given back borrows, */
    Arena lists; /* and this holds the items of its lists. */
};

void host_sound_free(gm_engine *engine);

/* The status of the engine's last error. */
gm_status engine_status(const gm_engine *engine);

/* The body of a public function. `work` is a bool, and is only looked at if there is an engine to do it. */
#define API_CALL(engine, work)                                                                               \
    (!(engine) || !(engine)->usable ? GM_ERROR_ARGUMENT : (work) ? GM_OK : engine_status(engine))

/* True if the faults are only warnings. Otherwise they become the engine's error, and are left empty. */
bool engine_accept(gm_engine *engine, Faults *faults);

/* Takes over the faults, to give their text to a host that asked for it. */
void engine_give_warnings(gm_engine *engine, Faults *faults, const char **warnings);

/* What a handle of that GM_HANDLE_ kind names, or NULL after an error. */
void *engine_need(gm_engine *engine, gm_handle handle, int32_t kind);

#endif
