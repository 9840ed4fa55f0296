/* Finds the game's file, reads <game> and <font>, and runs the passes in their order. */
#include "files/files.h"
#include "load/attributes.h"
#include "load/tiled/tiled.h"

/* This goes before all else: a later format may differ in any way, and its other faults would mislead. */
static bool check_root(Loader *loader, const Element *root) {
    if (!element_is(root, "game")) {
        NearName near = {.wanted = root->tag};
        near_name_offer(&near, "game");
        loader_fault(loader, root->place, "the root of a game's file is <game>, not <%.60s>%s", root->tag,
                     element_is(root, "map") ? "; a Tiled map's name must end in .tmx, .tmj or .json"
                     : near.best             ? near_name_hint(&near)
                                             : "; load the file that includes this one");
        return false;
    }
    const Attribute *attribute = element_attribute(root, "format");
    if (!attribute) return true;
    Value format = value_parse(attribute->value);
    if (format.type == VALUE_NUMBER && format.number > number_of(GAME_FORMAT))
        return fault_value(loader, attribute,
                           "is later than this libgame reads, which is %d; install a newer libgame",
                           GAME_FORMAT);
    if (format.type != VALUE_NUMBER || format.number < NUMBER_ONE || format.number % NUMBER_ONE)
        (void)fault_value(loader, attribute, "is not a format; write %d, or leave it out", GAME_FORMAT);
    return true;
}

/* A seed has all 64 bits, which a Number has not. */
static void read_seed(Loader *loader, const Attribute *attribute, uint64_t *seed) {
    if (!attribute) return;
    const char *start = attribute->value + strspn(attribute->value, BLANKS), *at = start;
    for (; *at >= '0' && *at <= '9' && *seed <= (UINT64_MAX - (uint64_t)(*at - '0')) / 10; at++)
        *seed = *seed * 10 + (uint64_t)(*at - '0');
    if (at == start || at[strspn(at, BLANKS)])
        (void)fault_value(loader, attribute, "must be a whole number from 0 to 18446744073709551615");
}

/* A file that is not decoded yet must at least be there to be read. */
void read_file(Loader *loader, const Element *element, const char **path) {
    const Attribute *file = element_attribute(element, "file");
    Error error;
    if (!read_path(loader, file, &loader->game->arena, path)) return;
    if (!files_check(loader->loading->files, *path, &error)) loader_fault_from(loader, file->place, &error);
}

static void read_font(Loader *loader, const Element *element) {
    GameDef *game = loader->game;
    FontDef font = {.files = game->root, .name = read_name(loader, element), .place = element->place};
    read_file(loader, element, &font.file);
    if (!font.name) return;
    int32_t rival = table_get(&loader->font_names, font.name);
    if (rival != NONE)
        fault_duplicate(loader, element, game->fonts.items[rival].place, "font");
    else
        (void)loader_got(loader, ARRAY_PUSH(&game->fonts, font) &&
                                     table_set(&loader->font_names, font.name, game->fonts.count - 1));
}

/* These belong to the whole game, even where they are written in a page. */
static void declare(Loader *loader, const Element *element) {
    if (element_is(element, "image")) declare_image(loader, element);
    if (element_is(element, "sound")) read_sound(loader, element);
    if (element_is(element, "font")) read_font(loader, element);
    if (element_is(element, "prototype")) declare_prototype(loader, element);
}

static void read_library(Loader *loader, const Element *root) {
    EACH_CHILD(child, root, loader) {
        const Attribute *name = element_attribute(child, "name");
        if (name && (element_is(child, "page") || kind_find(loader->game, child->tag)))
            (void)loader_got(loader, table_set(&loader->game_names, name->value, 0));
        declare(loader, child);
        if (!element_is(child, "page")) continue;
        EACH_CHILD(inner, child, loader) declare(loader, inner);
    }
    read_grounds(loader, root);
    build_images(loader);
    build_prototypes(loader);
}

static void read_game(Loader *loader, const Element *root) {
    GameDef *game = loader->game;
    (void)read_text(loader, element_attribute(root, "title"), &game->title);
    (void)read_size(loader, element_attribute(root, "size"), MAX_VIEW_SIDE, &game->view);
    (void)read_text(loader, element_attribute(root, "language"), &game->language);
    read_seed(loader, element_attribute(root, "seed"), &game->seed);
    read_host_tags(loader, root);
    read_params(loader, root, &game->own.params, &game->own.renamed);
    read_scripts(loader, root, &game->own.scripts);
    read_library(loader, root);
    read_properties(loader, root, &kind_game, &game->own);
    EACH_CHILD(child, root, loader) {
        const Kind *kind = kind_find(game, child->tag);
        if (element_is(child, "budget")) read_budget(loader, child);
        if (element_is(child, "page")) read_page(loader, child);
        if (kind && kind->traits & KIND_PORTABLE) read_object(loader, child, kind, NONE);
    }
    bool whole = !loader->loading->scriptless;
    if (whole) read_screen(loader, root);
    EACH_CHILD(child, root, loader) if (whole && element_is(child, "menus")) read_menus(loader, child);
    if (loader_is_done(loader)) return;
    if (game->pages.count)
        find_player(loader, element_attribute(root, "player"));
    else if (!loader->incomplete)
        loader_fault(loader, root->place, "this game has no page; add one, such as <page name=\"start\"/>");
    if (whole && !loader_is_done(loader)) check_scripts(loader);
    read_endings(loader, root);
}

static void load_markup(const Loading *loading, const char *path) {
    Loader loader = {.loading = loading, .game = loading->game};
    Element *root = markup_read(loading->files, &loader.scratch, path, (Place){0}, loading->faults);
    if (root && check_root(&loader, root)) {
        expand_includes(&loader, root);
        if (!loader_is_done(&loader)) check_tree(&loader, root);
        if (!loader_is_done(&loader)) read_game(&loader, root);
    }
    loader_free(&loader);
}

void load_note_file(const Loading *loading, const char *path) {
    const char *copy = arena_text(&loading->game->arena, path);
    if (!copy || !ARRAY_PUSH(&loading->game->files, copy)) fault_memory(loading->faults);
}

const char *load_resolve(const Loading *loading, Arena *arena, Place place, const char *written,
                         Error *error) {
    const char *path = files_resolve(loading->files, arena, place.file, written, error);
    if (!path) return NULL;
    load_note_file(loading, path);
    if (loading->strict && files_differ_in_case(written, path))
        fault_warning(loading->faults, place,
                      "\"%.300s\" is %.500s only in another letter case; write it as the file has it",
                      written, path);
    return path;
}

void load_game(const Loading *given, const FileOrigin *origin) {
    Loading rooted = *given, *loading = &rooted;
    Error error;
    rooted.scriptless = origin->scriptless;
    rooted.files = rooted.game->root = files_of_origin(origin, tiled_is_map_path, &error);
    const char *path = rooted.files ? files_start(rooted.files) : NULL;
    if (path) load_note_file(loading, path);
    if (path && rooted.opened) rooted.opened(rooted.context, rooted.files);
    if (!rooted.files)
        fault_from(loading->faults, (Place){0}, &error);
    else if (tiled_is_map_path(path))
        (void)tiled_load_game(loading, path);
    else
        load_markup(loading, path);
}
