/* A server as its host holds it. */
#ifndef API_SERVER_H
#define API_SERVER_H

#include "api/game.h"
#include "net/server/server.h"

typedef struct HostServer {
    Game *game;
    gm_handle handle;
    Server *server;
} HostServer;

/* NULL is allowed. */
void host_server_destroy(HostServer *host);

/* Refuses `deed`, such as "be reloaded", for a game that has a server. */
bool game_check_not_served(Game *game, const char *deed);

#endif
