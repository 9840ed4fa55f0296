/* A client that is shown in a window. It fetches the server's edition, and makes of that a game whose session
 * is the client's. That game's own world stays empty, and never ticks. */
#ifndef API_ONLINE_ONLINE_H
#define API_ONLINE_ONLINE_H

#include "api/client.h"
#include "api/window.h"
#include "net/edition/fetch.h"
#include "view/online/chat.h"
#include "view/online/lobby.h"

/* The client's session, less the sounds and interfaces whose files have not come yet. */
typedef struct Sieve {
    SessionKind kind;
    const SessionKind *behind;
    Fetch *fetch;
} Sieve;

typedef struct Online {
    HostClient *host;
    HostWindow *window;
    Widget *lobby;
    char *cache;
    Fetch *fetch; /* NULL until a login, and after a failure. */
    int64_t era;  /* The client's, when the fetch was last told of it. */
    Game *game;   /* NULL until the files have come. It borrows its definitions from the fetch. */
    Session *session;
    Sieve sieve;
    Chat chat;
    uint64_t said, who; /* The serials of the last remark, and of a "who" that has not been answered. */
    Error fault; /* Of this side. Unless it is of no kind, it is shown in place of the client's cause. */
    bool broken; /* That fault ends the play. */
} Online;

/* The loop's part: call the first between the clients' step and the windows' input. */
void host_online_step(gm_engine *engine);
bool host_online_has_work(const gm_engine *engine);

/* Call these as a window or a game goes. */
void online_forget_window(HostWindow *window);
void online_forget_game(Online *online);

/* Fills an empty catalogue for the code of a language. With none such, only the engine's own words follow it.
 */
bool online_read_language(const Online *online, const char *code, Catalog *catalog, Error *error);
bool online_list_languages(const Online *online, Menus *menus);

/* staging.c. Makes the game and its view. A failure is in the engine's error. */
bool online_show_game(Online *online);

/* talking.c */
void online_start_chat(Online *online);
void online_hear_chat(Online *online, const Packet *packet);

#endif
