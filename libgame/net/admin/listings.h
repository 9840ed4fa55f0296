/* What an operator can read of a server. */
#ifndef NET_ADMIN_LISTINGS_H
#define NET_ADMIN_LISTINGS_H

#include "net/admin/order.h"

/* Lines in order of name, with tabs between their columns. */
void list_players(const Estate *estate, Buffer *out);
void list_accounts(const Estate *estate, Buffer *out);

void list_status(const Estate *estate, Buffer *out);

/* In Prometheus's text format, version 0.0.4. The server must be running. */
void list_metrics(const Estate *estate, Buffer *out);

#endif
