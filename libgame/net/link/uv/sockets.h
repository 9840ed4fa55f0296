/* The system's sockets. None blocks or outlives an exec. A failure is a negative number, as libuv has them.
 */
#ifndef NET_LINK_UV_SOCKETS_H
#define NET_LINK_UV_SOCKETS_H

#include "net/link/uv/state.h"

int socket_listen(const Address *address, char bound[ADDRESS_BYTES]);
int socket_listen_local(const char *path);

/* Fills in who is calling. */
int socket_accept(int listening, Peer *caller);

/* It is writable once the attempt is over, and socket_outcome() then gives 0 or the failure. */
int socket_connect(const struct addrinfo *address);
int socket_connect_local(const char *path);
int socket_outcome(int socket);

/* Raises the limit on open files, if it leaves too little room for this many. */
void sockets_allow(int64_t count);

/* A watcher that is not started yet, or NULL. */
uv_poll_t *socket_watcher(Loop *loop, int socket, void *owner);

/* Either may be missing. */
void socket_close(int *socket, uv_poll_t **watcher);

#endif
