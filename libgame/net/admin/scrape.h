/* As much of HTTP as Prometheus needs: one request to a connection, for one page. */
#ifndef NET_ADMIN_SCRAPE_H
#define NET_ADMIN_SCRAPE_H

#include "net/admin/order.h"

enum { MOST_REQUEST_BYTES = 8192 };

/* Answers, if the whole request has come or there is too much of it. False if it waits for more. */
bool scrape_answer(const Estate *estate, Peer *peer);

#endif
