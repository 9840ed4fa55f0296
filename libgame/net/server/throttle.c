#include "net/server/throttle.h"

static Debt debt_of(const Throttle *throttle, const char *key) {
    int32_t index = table_get(&throttle->recent.by_key, key);
    if (index != NONE) return throttle->recent.all.items[index];
    index = table_get(&throttle->older.by_key, key);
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
    int32_t index = table_get(&recent->by_key, key);
    if (index == NONE) {
        index = recent->all.count;
        if (!ARRAY_PUSH(&recent->all, 0) || !table_set(&recent->by_key, key, index)) return false;
    }
    recent->all.items[index] = debt;
    recent->paid_at = max64(recent->paid_at, debt);
    return true;
}

void throttle_free(Throttle *throttle) {
    debts_free(&throttle->recent);
    debts_free(&throttle->older);
}
