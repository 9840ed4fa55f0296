#include "model/tidings.h"

static void release(Tiding *tiding) {
    value_release(&tiding->phrase);
    value_release(&tiding->speaker);
}

bool tidings_add(Tidings *tidings, Tiding tiding) {
    Error error;
    while (tidings->ring.count <= tidings->end % MAX_TIDINGS)
        if (!ARRAY_PUSH(&tidings->ring, (Tiding){0})) return false;
    Tiding *place = &tidings->ring.items[tidings->end++ % MAX_TIDINGS];
    if (tidings->end - tidings->first > MAX_TIDINGS) tidings->first++;
    release(place);
    *place = tiding;
    bool ok = value_copy(tiding.phrase, &place->phrase, &error);
    return value_copy(tiding.speaker, &place->speaker, &error) && ok;
}

const Tiding *tidings_at(const Tidings *tidings, int64_t serial) {
    return serial >= tidings->first && serial < tidings->end ? &tidings->ring.items[serial % MAX_TIDINGS]
                                                             : NULL;
}

void tidings_forget(Tidings *tidings) {
    for (int32_t i = 0; i < tidings->ring.count; i++) release(&tidings->ring.items[i]);
    ARRAY_FREE(&tidings->ring);
    tidings->first = tidings->end;
    tidings->era++;
}
