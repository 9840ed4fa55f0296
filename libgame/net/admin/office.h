/* Where a running server meets its operator: a Unix socket in the data folder for orders, and a port for
 * metrics.
 *
 * On the socket, every field is text that ends in a zero. The server sends OFFICE_GREETING. The caller sends
 * an Order's three fields, and gets two: an ErrorKind in decimal, and the answer or the error. */
#ifndef NET_ADMIN_OFFICE_H
#define NET_ADMIN_OFFICE_H

#include "net/admin/order.h"

#define OFFICE_SOCKET "admin.sock"
#define OFFICE_GREETING "libgame-admin 1"

typedef struct Office Office;

/* The store must be open, so that no other server has the folder. `metrics` is an address, or NULL. */
Office *office_open(const Estate *estate, const char *folder, const char *metrics, Error *error);

/* Finishes the orders in hand. Call it before the store or the link is closed. NULL is allowed. */
void office_close(Office *office);

/* True if the event was the office's. */
bool office_take(Office *office, const LinkEvent *event);

/* Call it after store_step(). */
void office_step(Office *office, int64_t now);

const Estate *office_estate(const Office *office);

/* Finds the first `count` fields of a peer's input, and consumes them. False if they have not all come. */
bool office_read_fields(Peer *peer, const char **fields, int32_t count);

#endif
