/* A server's log, on standard error. */
#ifndef TOOLS_SERVER_LOG_H
#define TOOLS_SERVER_LOG_H

#include "command.h"

typedef struct ServerLog {
    gm_engine *engine;
    gm_handle server;
    long long lost_faults;
} ServerLog;

/* Takes the engine's events, and writes the lines that wait and the scripts' faults, for as long as that can
 * be done without waiting. So a log that nobody reads costs its oldest lines, and never holds up the game. */
void server_log_write(ServerLog *log);

#endif
