/* Playing on a server. No call here waits for it: gm_engine_step() sends and receives for all of an engine's
 * clients, and wakes when something comes. A client's events have it as their `listener`.
 *
 * What a client perceives has handles of the kind GM_HANDLE_REMOTE, which only these calls take. They may go
 * stale once the thing is out of sight, and all do at each login and resumption. */
#ifndef LIBGAME_CLIENT_H
#define LIBGAME_CLIENT_H

#include <libgame/event.h>
#include <libgame/window.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The states of a client. Each change is a GM_EVENT_CONNECTION, whose `number` is the new state, whose `name`
 * is that in lower case, as in "logging_in", and whose `text` is the cause. */
enum {
    GM_CLIENT_CONNECTING = 0,
    GM_CLIENT_CONNECTED = 1, /* Nobody has logged in, or a login was refused. */
    GM_CLIENT_LOGGING_IN = 2,
    GM_CLIENT_PLAYING = 3,
    GM_CLIENT_RESUMING = 4,  /* The connection has dropped, and is being made again. */
    GM_CLIENT_UNTRUSTED = 5, /* The server's certificate is not the one that was pinned. */
    GM_CLIENT_CLOSED = 6     /* It has quit, was put out, or could not connect. A login starts afresh. */
};

/* How to reach a server. */
typedef struct gm_client_desc {
    size_t size;         /* Set by the init call. */
    const char *address; /* HOST:PORT, or HOST for port 4747. It must be given. */
    const char
        *known_hosts; /* The file of pinned certificates. Default: $LIBGAME_KNOWN_HOSTS, or the user's. */
    const char *fingerprint; /* As "sha256:...". Only this certificate will do, and no file is used. */
    const char *language;    /* A code, such as "pt-BR". Default: the author's. */
    int32_t transcript;      /* 1 (the default) asks for what the player is told, as text. */
    int32_t perceives;       /* 1 (the default) asks for the objects around the player. */
    double patience;         /* The seconds for which it tries to resume after a drop. Default: 300. */
} gm_client_desc;

/* How a client is doing. Text that is not known is "". */
typedef struct gm_client_info {
    int32_t state;           /* A GM_CLIENT_ constant. */
    int32_t commands;        /* How many text commands have not been answered yet. */
    const char *cause;       /* Why it was last refused, dropped or closed. */
    const char *name;        /* Of the account. */
    const char *title;       /* Of the game. */
    const char *fingerprint; /* Of the certificate that the server last showed. */
    double lag;              /* The seconds to the server and back, or 0 until that has been measured. */
    int64_t bytes_sent;      /* With TLS's own, over all its connections. */
    int64_t bytes_received;  /* Likewise. */
    int32_t descriptor;      /* A host that sleeps in poll() should step when this is readable. */
} gm_client_info;

/* What a client's player perceives. A handle is 0 for what is not known yet. */
typedef struct gm_client_scene {
    gm_handle player;         /* Their character. */
    gm_handle page;           /* That it is on. */
    const gm_handle *objects; /* Those that can be seen there, with the player. */
    int32_t object_count;     /* How many `objects` there are. */
    const gm_handle *carried; /* What the player has, oldest first. */
    int32_t carried_count;    /* How many `carried` there are. */
} gm_client_scene;

/* Fills in the defaults. */
void gm_client_desc_init(gm_client_desc *desc, size_t size);

/* Begins to connect. The first certificate seen at an address is pinned. gm_destroy() ends it at once. */
gm_status gm_client_create(gm_engine *engine, const gm_client_desc *desc, gm_handle *client);

/* Tells how it is doing. `size` is sizeof *info. */
gm_status gm_client_get_info(gm_engine *engine, gm_handle client, gm_client_info *info, size_t size);

/* Begins to log in, or with `registers` 1 to make the account first. It need not have connected yet. */
gm_status gm_client_login(gm_engine *engine, gm_handle client, const char *name, const char *password,
                          int32_t registers);

/* Pins the certificate that has made a client untrusted, and goes on. Ask the user first. */
gm_status gm_client_trust(gm_engine *engine, gm_handle client);

/* Opens a window that plays as the client, while gm_engine_step() is called: a login form, unless it has
 * logged in, and then the game with its chat. Pictures and sounds are kept in the folder `cache`, or with
 * NULL in the user's. `desc` may be NULL, and gives no game. A client whose `perceives` is 0 comes into play
 * soonest. */
gm_status gm_client_open_window(gm_engine *engine, gm_handle client, const gm_window_desc *desc,
                                const char *cache, gm_handle *window);

/* Leaves the game. The client is closed once the server has agreed. */
gm_status gm_client_quit(gm_engine *engine, gm_handle client);

/* Sends a text command, which may be "register" or "login". When all that it set off has ended or waits for
 * the player, there is a GM_EVENT_DONE with its `number`, named "done", or "failed" with the cause as its
 * `text`. One that a drop cuts off fails, and is not sent again. `number` may be NULL. */
gm_status gm_client_command(gm_engine *engine, gm_handle client, const char *line, int64_t *number);

/* Takes all that the player has been told since the last call, as gm_game_transcript() does. */
gm_status gm_client_transcript(gm_engine *engine, gm_handle client, const char **lines);

/* Says something to the page if `to` is NULL, to all if it is "", and otherwise to that player. Those who
 * hear it get a GM_EVENT_CHAT, whose `name` is the speaker's and whose `value` is "page", "all", "one" or
 * "server". If the server refuses this or any of the four calls below, that comes as a GM_EVENT_WARNING,
 * unless the client has a window. */
gm_status gm_client_chat(gm_engine *engine, gm_handle client, const char *to, const char *text);

/* Has the player act, as gm_act() does. */
gm_status gm_client_act(gm_engine *engine, gm_handle client, const char *act, gm_handle target,
                        const gm_value *value);

/* Has the player click an object, or with 0 the page, at a point of the page. A walk begins at once on this
 * side, and is corrected if the server sees it otherwise. */
gm_status gm_client_click(gm_engine *engine, gm_handle client, gm_handle target, double x, double y);

/* Has the player keep walking as a stick does, from -1 to 1 each way. That too begins at once. */
gm_status gm_client_steer(gm_engine *engine, gm_handle client, double dx, double dy);

/* Sends the server's host a network message, for `target` or with 0 for the game. It must have been accepted
 * with gm_server_accept(). Those from the server come as a GM_EVENT_NETWORK. */
gm_status gm_client_send(gm_engine *engine, gm_handle client, gm_handle target, const char *name,
                         const gm_param *params, int32_t count);

/* Tells what the player perceives now. `size` is sizeof *scene. */
gm_status gm_client_get_scene(gm_engine *engine, gm_handle client, gm_client_scene *scene, size_t size);

/* Reads the name, title, kind, x, y or walking of something that the player perceives, as it is shown now.
 * What the server has not told is none. */
gm_status gm_client_get(gm_engine *engine, gm_handle client, gm_handle object, const char *property,
                        gm_value *value);

#ifdef __cplusplus
}
#endif

#endif
