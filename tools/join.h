/* What the commands that connect to a server share. */
#ifndef TOOLS_JOIN_H
#define TOOLS_JOIN_H

#include "command.h"

extern const Option known_hosts_option, fingerprint_option, cache_option, join_fullscreen_option;

/* From those options and the first operand. */
gm_client_desc join_describe(const Arguments *arguments);

/* Its text lasts until the next call on the engine. */
gm_client_info join_info(gm_engine *engine, gm_handle client);

/* Waits until a new client has connected, or says why it cannot. If the caller `asks` the user about a
 * changed certificate, that is no failure. */
Exit join_connect(gm_engine *engine, gm_handle client, const Arguments *arguments, bool asks);

/* join_text.c: plays with commands from the second operand, or else from standard input. */
Exit join_as_text(gm_engine *engine, gm_handle client, const Arguments *arguments);

/* join_window.c */
Exit join_in_window(gm_engine *engine, gm_handle client, const Arguments *arguments);

#endif
