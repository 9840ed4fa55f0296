#include "world/kind.h"

#include <string.h>

#include "world/fields.h"

const Kind kind_game = {"game", 0, game_fields};
const Kind kind_page = {"page", 0, page_fields};
const Kind kind_spot = {"spot", 0, spot_fields};

static const Kind kinds[] = {
    {"thing", KIND_OBJECT, object_fields},
    {"item", KIND_OBJECT | KIND_PORTABLE, object_fields},
    {"character", KIND_OBJECT | KIND_CARRIES, object_fields},
    {"weapon", KIND_OBJECT | KIND_PORTABLE, object_fields},
    {"animation", KIND_OBJECT | KIND_PLAYS, object_fields},
    {"trigger", KIND_OBJECT | KIND_AREA, object_fields},
    {"button", KIND_OBJECT, object_fields},
};

const Kind *kind_find(const char *name) {
    for (int32_t i = 0; i < COUNT_OF(kinds); i++)
        if (strcmp(kinds[i].name, name) == 0) return &kinds[i];
    return NULL;
}

const Kind *kind_at(int32_t index) {
    return index >= 0 && index < COUNT_OF(kinds) ? &kinds[index] : NULL;
}
