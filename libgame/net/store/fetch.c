#include "net/store/fetch.h"

static bool take(void *context, const Record *record) {
    Fetching *fetching = context;
    return table_set(&fetching->keys, record->key, 0) && records_add(&fetching->records, record);
}

static bool read_unit(Fetching *fetching, const char *owner, Error *error) {
    if (table_get(&fetching->owners, owner) != NONE) return true;
    return (table_set(&fetching->owners, owner, 0) || FAIL_MEMORY(error)) &&
           fetching->backend->read_unit(fetching->database, owner, take, fetching, error);
}

bool fetching_read(void *context, Error *error) {
    Fetching *fetching = context;
    bool ok = read_unit(fetching, fetching->name, error);
    for (int32_t i = 0; ok && i < fetching->wanted.count; i++) {
        char owner[ACCOUNT_NAME_SIZE];
        ok =
            fetching->backend->find_owner(fetching->database, fetching->wanted.items[i].text, owner, error) &&
            (!*owner || read_unit(fetching, owner, error));
    }
    return ok;
}

/* All are gone through each time, since what was loaded at the last round may have been let go of. */
bool fetching_review(Fetching *fetching, const Ledger *ledger, Error *error) {
    fetching->wanted.count = 0;
    for (int32_t i = 0; i < fetching->records.list.count; i++) {
        const Record *record = &fetching->records.list.items[i];
        const char *at = ledger_has_unit(ledger, record->owner) ? "" : record->text;
        for (int64_t number; (number = record_next_mention(&at)) >= 0;) {
            RecordKey key = record_key(KEY_MADE, number);
            if (table_get(&fetching->keys, key.text) != NONE || ledger_has_made(ledger, key.text)) continue;
            if (!table_set(&fetching->keys, key.text, 0) || !ARRAY_PUSH(&fetching->wanted, key))
                return FAIL_MEMORY(error);
        }
    }
    return true;
}

void fetching_clear(Fetching *fetching) {
    records_free(&fetching->records);
    table_free(&fetching->owners);
    table_free(&fetching->keys);
    ARRAY_FREE(&fetching->wanted);
    fetching->begun = false;
}
