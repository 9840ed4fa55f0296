/* Giving an order, from the operator's side. Here the text of "password" is the password, or "" for a random
 * one, and that of "backup" is any path. */
#ifndef NET_ADMIN_OPERATOR_H
#define NET_ADMIN_OPERATOR_H

#include "net/admin/order.h"

/* To a server of this thread, which is stepped until the order is done. */
bool operator_order_own(const Estate *estate, const Order *order, Buffer *answer, Error *error);

/* To the server that has this data folder, or with none to the folder itself. NULL is the user's only one of
 * those that servers make by default. */
bool operator_order(const char *folder, const Order *order, Buffer *answer, Error *error);

#endif
