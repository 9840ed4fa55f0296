/* The other files that a map names: tilesets, templates and pictures. Each is opened once, and maps of one
 * game share their images. */
#include <stdio.h>
#include <string.h>

#include "files/files.h"
#include "load/tiled/json.h"
#include "load/tiled/map.h"

/* By its name, or if a brace is the first thing in it, in UTF-8 or UTF-16. */
static bool is_json(Files *files, const char *path) {
    static const char *const suffixes[] = {".tmj", ".tsj", ".tj", ".json", ".world"};
    for (int32_t i = 0; i < COUNT_OF(suffixes); i++)
        if (path_has_suffix(path, suffixes[i])) return true;
    uint8_t start[256];
    Error error;
    Stream *stream = files_open(files, path, &error);
    if (!stream) return false;
    int64_t count = stream_read(stream, 0, start, sizeof start, &error), at = 0;
    stream_release(stream);
    while (at < count && (start[at] <= ' ' || start[at] >= 0x80)) at++;
    return at < count && start[at] == '{';
}

static const Element *read_either(Map *map, const char *path, Place cited) {
    Files *files = map->loading->files;
    if (!is_json(files, path)) return markup_read(files, &map->scratch, path, cited, map->faults);
    const char *text = markup_read_text(files, &map->scratch, path, cited, map->faults);
    const Json *root = text ? json_parse(&map->scratch, text, path, map->faults) : NULL;
    return root ? json_as_markup(&map->scratch, root, map->faults) : NULL;
}

const Element *tiled_read_file(Map *map, const char *path, Place cited, const char *tag) {
    int32_t known = table_get(&map->file_paths, path);
    const Element *root = known == NONE ? read_either(map, path, cited) : map->files.items[known];
    if (known == NONE && !map_allocated(map, ARRAY_PUSH(&map->files, root) &&
                                                 table_set(&map->file_paths, path, map->files.count - 1)))
        return NULL;
    if (!root || element_is(root, tag)) return root;
    fault_error(map->faults, root->place, "this is not a Tiled %s: it holds a <%.60s>", tag, root->tag);
    return NULL;
}

/* The path lives as long as the game, since places in the game point at it. */
static const char *resolve(Map *map, const Attribute *link) {
    Error error;
    const char *path = load_resolve(map->loading, &map->game->arena, link->place, link->value, &error);
    if (!path) fault_from(map->faults, link->place, &error);
    return path;
}

const Element *tiled_follow(Map *map, const Attribute *link, const char *tag) {
    const char *path = resolve(map, link);
    return path ? tiled_read_file(map, path, link->place, tag) : NULL;
}

/* What tells one image from another. NULL after recording that memory ran out. */
static const char *image_key(Map *map, const ImageDef *image) {
    size_t size = strlen(image->file) + sizeof "ffffffff ";
    char *key = arena_alloc(&map->scratch, size, 1);
    if (map_allocated(map, key))
        (void)snprintf(key, size, "%x %s", image->keyed ? image->key : UINT32_MAX, image->file);
    return key;
}

/* As in Tiled, the size is the file's, whatever the element says. */
static int32_t add_image(Map *map, ImageDef *image, const char *key) {
    Error error;
    if (!map->loading->pictures->measure(image->files, image->file, &image->size, &error) ||
        !image_def_set_grid(image, (Size){0, 0}, &error)) {
        fault_from(map->faults, image->place, &error);
        return NONE;
    }
    int32_t index = map->game->images.count;
    return map_allocated(map, ARRAY_PUSH(&map->game->images, *image) &&
                                  table_set(&map->game->map_images, key, index))
               ? index
               : NONE;
}

int32_t tiled_image(Map *map, const Element *image) {
    const Attribute *source = element_attribute(image, "source");
    if (!source) {
        fault_error(map->faults, image->place,
                    "<image> needs source=\"...\": a picture held inside the map cannot be read yet");
        return NONE;
    }
    ImageDef def = {.place = source->place,
                    .source = IMAGE_FILE,
                    .files = map->loading->files,
                    .file = resolve(map, source),
                    .from = NONE};
    def.keyed = tiled_color(map, image, "trans", &def.key);
    def.key &= 0xffffff;
    const char *key = def.file ? image_key(map, &def) : NULL;
    if (!key) return NONE;
    int32_t known = table_get(&map->game->map_images, key);
    /* A relative path is made whole once a host has added its page, and may mean another file by now. */
    bool same = known != NONE && strcmp(map->game->images.items[known].file, def.file) == 0;
    return same ? known : add_image(map, &def, key);
}
