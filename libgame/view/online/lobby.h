/* What a window shows of a server besides its game: the login, a changed certificate, the fetching of files,
 * and a notice while the connection is being made again. It lies over the game's view. */
#ifndef VIEW_ONLINE_LOBBY_H
#define VIEW_ONLINE_LOBBY_H

#include "ui/desk.h"

typedef enum LobbyScreen {
    LOBBY_NOTHING,
    LOBBY_LOGIN,
    LOBBY_UNTRUSTED,
    LOBBY_FETCHING,
    LOBBY_RESUMING
} LobbyScreen;

/* Its texts are borrowed, and are "" if they are not known. */
typedef struct LobbyState {
    LobbyScreen screen;
    const char *address, *title, *name, *cause, *fingerprint;
    bool waits;          /* For the answer to a login. */
    int64_t done, total; /* Bytes. The total is 0 until it is known. */
} LobbyState;

typedef struct LobbyHost {
    void *context;
    LobbyState (*state)(void *context);
    const char *(*translate)(void *context, const char *words);
    void (*login)(void *context, const char *name, const char *password, bool registers);
    void (*trust)(void *context);
    void (*leave)(void *context);
} LobbyHost;

/* NULL after a failure, which sticks to the desk. */
Widget *lobby_add(Widget *parent, LobbyHost host);

#endif
