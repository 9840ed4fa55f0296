#include "world/kind.h"

#include <string.h>

const Kind kind_game = {.name = "game", .traits = KIND_GAME};
const Kind kind_page = {.name = "page", .traits = KIND_PAGE};
const Kind kind_spot = {.name = "spot", .traits = KIND_SPOT};

static const Kind kinds[] = {
    {.name = "thing", .traits = KIND_OBJECT},
    {.name = "item", .traits = KIND_OBJECT | KIND_PORTABLE},
    {.name = "character", .traits = KIND_OBJECT | KIND_CARRIES},
    {.name = "weapon", .traits = KIND_OBJECT | KIND_PORTABLE | KIND_ARMS},
    {.name = "animation", .traits = KIND_OBJECT | KIND_PLAYS},
    {.name = "trigger", .traits = KIND_OBJECT | KIND_AREA},
    {.name = "button", .traits = KIND_OBJECT | KIND_PRESSED},
    {.name = "map", .traits = KIND_OBJECT | KIND_SCENERY | KIND_AREA},
};

const Kind *kind_thing(void) {
    return &kinds[0];
}

/* A host's come first, so that a kind which the engine gains later never takes over one of theirs. */
const Kind *kind_at(const GameDef *game, int32_t index) {
    int32_t hosts = game ? game->kinds.count : 0;
    if (index < 0 || index >= hosts + COUNT_OF(kinds)) return NULL;
    return index < hosts ? game->kinds.items[index] : &kinds[index - hosts];
}

const Kind *kind_find(const GameDef *game, const char *name) {
    const Kind *kind;
    for (int32_t i = 0; (kind = kind_at(game, i)) != NULL; i++)
        if (*kind->name == *name && strcmp(kind->name, name) == 0) break;
    return kind;
}
