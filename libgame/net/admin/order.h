/* An operator's orders, and carrying them out, on a server that runs or on the store of one that does not. */
#ifndef NET_ADMIN_ORDER_H
#define NET_ADMIN_ORDER_H

#include "base/buffer.h"
#include "net/admin/server_log.h"
#include "net/link/link.h"
#include "net/server/names.h"
#include "net/server/server.h"
#include "net/store/store.h"

/* What orders act on. For a stopped server there are only the store and the names. */
typedef struct Estate {
    Store *store;
    const AccountNames *names;
    Server *server;
    Link *link;
    Listener *listener, *metrics; /* The second may be NULL. */
    ServerLog *log;
} Estate;

enum { MOST_ORDER_TEXT = 4096 };

/* What is not given is "". The text of "password" is a hash, and that of "backup" a whole path. */
typedef struct Order {
    const char *verb, *name, *text;
} Order;

/* Checks that there is such an order, and that it has what it needs and no more. */
bool order_check(const Order *order, Error *error);

/* An order that is being carried out. It starts as `{0}`. */
typedef struct Errand {
    enum { ERRAND_DONE, ERRAND_STORING, ERRAND_COPYING } stage;
    int64_t ticket;
    char *backup; /* The path, if one is to be made once all is stored. */
    Buffer answer;
    Error error; /* Once it is done, its kind is ERROR_NONE unless it failed. */
} Errand;

void errand_begin(Errand *errand, const Estate *estate, const Order *order);

/* True once it is done. With `wait`, it waits for the disk. */
bool errand_go_on(Errand *errand, const Estate *estate, bool wait);
void errand_free(Errand *errand);

#endif
