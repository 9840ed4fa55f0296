/* Every account, in memory, with a list of those that have yet to be written. Zeroed is empty. */
#ifndef NET_STORE_ACCOUNTS_H
#define NET_STORE_ACCOUNTS_H

#include "base/table.h"
#include "net/store/backend.h"
#include "world/journal.h"

typedef struct Accounts {
    ARRAY(Account *) all;
    Table places; /* By key. */
    SlotQueue changed;
} Accounts;

const Account *accounts_find(const Accounts *accounts, const char *key);

/* These are false when memory runs out, and then change nothing. The first is for one that has been read. */
bool accounts_take(void *accounts, const Account *account);
bool accounts_put(Accounts *accounts, const Account *account);
bool accounts_cut(Accounts *accounts, Commit *commit);

void accounts_free(Accounts *accounts);

#endif
