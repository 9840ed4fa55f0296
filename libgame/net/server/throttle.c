#include "net/server/throttle.h"

static int32_t find(const Debts *debts, const char *key) {
    return debts->all.count ? table_get(&debts->by_key, key) : NONE;
}

static Debt debt_of(const Throttle *throttle, const char *key) {
    int32_t index = find(&throttle->recent, key);
    if (index != NONE) return throttle->recent.all.items[index];
    index = find(&throttle->older, key);
    return index == NONE ? 0 : throttle->older.all.items[index];
}

static void debts_free(Debts *debts) {
    table_free(&debts->by_key);
    ARRAY_FREE(&debts->all);
    *debts = (Debts){0};
}

int64_t throttle_wait(const Throttle *throttle, const char *key, int64_t now) {
    return debt_wait(debt_of(throttle, key), throttle->pace, now);
}

bool throttle_add(Throttle *throttle, const char *key, int64_t now) {
    Debts *recent = &throttle->recent;
    if (throttle->older.paid_at <= now) {
        debts_free(&throttle->older);
        throttle->older = *recent;
        *recent = (Debts){0};
    }
    Debt debt = debt_of(throttle, key);
    debt_add(&debt, throttle->pace, now);
    recent->paid_at = max64(recent->paid_at, debt);
    int32_t index = find(recent, key);
    if (index != NONE) recent->all.items[index] = debt;
    return index != NONE ||
           (ARRAY_PUSH(&recent->all, debt) && table_set(&recent->by_key, key, recent->all.count - 1));
}

void throttle_free(Throttle *throttle) {
    debts_free(&throttle->recent);
    debts_free(&throttle->older);
}
