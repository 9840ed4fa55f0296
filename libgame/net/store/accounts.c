#include "net/store/accounts.h"

const Account *accounts_find(const Accounts *accounts, const char *key) {
    int32_t place = table_get(&accounts->places, key);
    return place == NONE ? NULL : accounts->all.items[place];
}

bool accounts_take(void *context, const Account *account) {
    Accounts *accounts = context;
    Account *copy = ARRAY_RESERVE(&accounts->all, accounts->all.count + 1) ? malloc(sizeof *copy) : NULL;
    if (!copy || !table_set(&accounts->places, account->key, accounts->all.count)) {
        free(copy);
        return false;
    }
    *copy = *account;
    accounts->all.items[accounts->all.count++] = copy;
    return true;
}

bool accounts_put(Accounts *accounts, const Account *account) {
    int32_t place = table_get(&accounts->places, account->key);
    if (!slot_queue_add(&accounts->changed, place == NONE ? accounts->all.count : place)) return false;
    if (place == NONE) return accounts_take(accounts, account);
    *accounts->all.items[place] = *account;
    return true;
}

bool accounts_cut(Accounts *accounts, Commit *commit) {
    if (!ARRAY_RESERVE(&commit->accounts, commit->accounts.count + slot_queue_count(&accounts->changed)))
        return false;
    while (slot_queue_count(&accounts->changed)) {
        int32_t place = slot_queue_take(&accounts->changed);
        if (place < accounts->all.count)
            commit->accounts.items[commit->accounts.count++] = *accounts->all.items[place];
    }
    return true;
}

void accounts_free(Accounts *accounts) {
    for (int32_t i = 0; i < accounts->all.count; i++) free(accounts->all.items[i]);
    ARRAY_FREE(&accounts->all);
    table_free(&accounts->places);
    slot_queue_free(&accounts->changed);
}
