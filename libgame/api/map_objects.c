#include "api/map_objects.h"

#include "load/tiled/tiled.h"

static void check_scripts_are_borrowed(const GameDef *game, const ObjectDef *object, Faults *faults) {
    int32_t borrowed =
        object->prototype == NONE ? 0 : game->prototypes.items[object->prototype].own.scripts.count;
    if (object->own.scripts.count > borrowed)
        fault_error(faults, object->place,
                    "play has begun, so a new object takes its script from a prototype; move this one's to a "
                    "prototype, or add the page sooner");
}

bool map_objects_load(Game *game, const Loading *loading, PageDef *page, const char *path, MapObjects *held) {
    GameDef *def = game->def;
    const int32_t first = def->objects.count, first_link = def->links.count;
    (void)tiled_load_page(loading, page, path);
    bool room = ARRAY_RESERVE(&held->objects, def->objects.count - first + 1) &&
                ARRAY_RESERVE(&held->links, def->links.count - first_link + 1);
    if (!room) fault_memory(loading->faults);
    for (int32_t i = first; i < def->objects.count; i++) {
        if (world_has_begun(game_world(game)))
            check_scripts_are_borrowed(def, &def->objects.items[i], loading->faults);
        if (room)
            held->objects.items[held->objects.count++] = def->objects.items[i];
        else
            object_def_free(&def->objects.items[i]);
    }
    for (int32_t i = first_link; room && i < def->links.count; i++) {
        LinkDef link = def->links.items[i];
        link.owner -= link.owner == NONE ? 0 : first;
        link.target -= first;
        held->links.items[held->links.count++] = link;
    }
    def->objects.count = first;
    def->links.count = first_link;
    return room && !loading->faults->errors && !loading->faults->out_of_memory;
}

bool map_objects_place(Target page, MapObjects *held) {
    Ref *made = calloc((size_t)held->objects.count + 1, sizeof *made);
    if (!made) return FAIL_MEMORY(&page.game->engine->error);
    bool ok = true;
    for (int32_t i = 0; ok && i < held->objects.count; i++)
        ok = game_place_object(page, &held->objects.items[i], &made[i]);
    for (int32_t i = 0; ok && i < held->links.count; i++) {
        const LinkDef *link = &held->links.items[i];
        ok = target_apply(
            (Target){page.game, link->owner == NONE ? page.ref : made[link->owner]},
            (Command){.type = COMMAND_SET_PARAM, .name = link->name, .value = value_ref(made[link->target])});
    }
    free(made);
    return ok;
}

void map_objects_free(MapObjects *held) {
    for (int32_t i = 0; i < held->objects.count; i++) object_def_free(&held->objects.items[i]);
    ARRAY_FREE(&held->objects);
    ARRAY_FREE(&held->links);
}
