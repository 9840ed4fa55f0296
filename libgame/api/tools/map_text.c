/* Finds things in the text of a map that has been read, and so is well-formed, and changes its layers and
 * tilesets there. */
#include <stdio.h>
#include <string.h>

#include "api/tools/map.h"

void map_begin_change(gmt_map *map) {
    buffer_free(&map->changed);
    map->cuts.count = 0;
}

static void end_cut(gmt_map *map) {
    if (map->cuts.count) map->cuts.items[map->cuts.count - 1].to = map->changed.bytes.count;
}

void map_cut(gmt_map *map, const char *start, const char *end) {
    end_cut(map);
    if (!ARRAY_PUSH(&map->cuts, (Cut){start, end, map->changed.bytes.count, 0})) map->changed.failed = true;
}

static int compare_cuts(const void *left, const void *right) {
    const Cut *a = left, *b = right;
    return a->start != b->start ? (a->start < b->start ? -1 : 1) : a->from - b->from;
}

bool map_end_change(gmt_map *map, const char **text, Error *error) {
    const char *copied = map->text;
    end_cut(map);
    buffer_free(&map->result);
    if (map->cuts.count) qsort(map->cuts.items, (size_t)map->cuts.count, sizeof(Cut), compare_cuts);
    for (int32_t i = 0; i < map->cuts.count; i++) {
        const Cut *cut = &map->cuts.items[i];
        buffer_add_bytes(&map->result, copied, (size_t)(cut->start - copied));
        buffer_add_bytes(&map->result, buffer_text(&map->changed) + cut->from, (size_t)(cut->to - cut->from));
        copied = cut->end;
    }
    buffer_add(&map->result, copied);
    *text = buffer_text(&map->result);
    return !(map->changed.failed || map->result.failed) || FAIL_MEMORY(error);
}

const char *map_text_at(const gmt_map *map, Place place) {
    const char *at = map->lines.items[clamp32(place.line, 1, map->lines.count) - 1];
    for (int32_t column = 1; column < place.column; column++) (void)text_next(&at);
    return at;
}

static const char *past(const char *at, const char *mark) {
    const char *found = strstr(at, mark);
    return found ? found + strlen(mark) : at + strlen(at);
}

const char *map_end_of_tag(const char *start) {
    const char *at = start;
    while (*at && *at != '>') at = *at == '"' ? past(at + 1, "\"") : *at == '\'' ? past(at + 1, "'") : at + 1;
    return at;
}

static const char *end_of_element(const char *at) {
    int32_t depth = 0;
    do {
        at += strcspn(at, "<");
        if (!strncmp(at, "<!--", 4)) {
            at = past(at, "-->");
        } else if (!strncmp(at, "<![", 3)) {
            at = past(at, "]]>");
        } else if (!strncmp(at, "<?", 2)) {
            at = past(at, "?>");
        } else if (*at) {
            const char *end = map_end_of_tag(at);
            depth += at[1] == '/' ? -1 : end[-1] != '/';
            at = end + (*end != '\0');
        }
    } while (*at && depth);
    return at;
}

static const char *end_of_string(const char *at) {
    for (at++; *at && *at != '"'; at++) at += *at == '\\' && at[1];
    return at + (*at != '\0');
}

static const char *end_of_value(const char *at) {
    if (!strchr("\"[{", *at)) return at + strcspn(at, ",]}" BLANKS);
    int32_t depth = 0;
    do {
        depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
        at = *at == '"' ? end_of_string(at) : at + 1;
    } while (*at && depth);
    return at;
}

const char *map_end_of(const gmt_map *map, const char *start) {
    return map->json ? end_of_value(start) : end_of_element(start);
}

static const char *before_blanks(const gmt_map *map, const char *at, const char *blanks) {
    while (at > map->text && strchr(blanks, at[-1])) at--;
    return at;
}

void map_add_break(gmt_map *map, const char *like) {
    const char *start = before_blanks(map, like, " \t");
    if (start > map->text && start[-1] == '\n')
        buffer_add_bytes(&map->changed, start - 1, (size_t)(like - start) + 1);
}

static void add_quoted(gmt_map *map, const char *text) {
    buffer_add(&map->changed, "\"");
    for (; *text; text++) {
        if ((uint8_t)*text < ' ')
            buffer_add(&map->changed, " ");
        else if (strchr(map->json ? "\"\\" : "\"<&", *text))
            buffer_format(&map->changed, map->json ? "\\%c" : "&#%d;", *text);
        else
            buffer_add_bytes(&map->changed, text, 1);
    }
    buffer_add(&map->changed, "\"");
}

static const char *value_after(const char *key) {
    const char *end = end_of_string(key);
    return end + strspn(end, ":" BLANKS);
}

/* The value of a member of the JSON object that begins there, or NULL. */
static const char *member_of(const char *object, const char *name) {
    size_t length = strlen(name);
    for (const char *at = object + 1; *(at += strspn(at, "," BLANKS)) == '"';
         at = end_of_value(value_after(at)))
        if (!strncmp(at + 1, name, length) && at[length + 1] == '"') return value_after(at);
    return NULL;
}

/* `plain` is written as it is in JSON, and `quoted` as text. */
static void set_attribute(gmt_map *map, const Element *element, const char *name, const char *quoted,
                          const char *plain) {
    const char *start = map_text_at(map, element->place);
    const Attribute *attribute = element_attribute(element, name);
    const char *value = map->json ? member_of(start, name) : NULL;
    if (!map->json && attribute) value = strpbrk(map_text_at(map, attribute->place), "\"'");
    if (value) {
        map_cut(map, value, map->json ? end_of_value(value) : past(value + 1, *value == '"' ? "\"" : "'"));
    } else {
        const char *end = map->json ? end_of_value(start) - 1 : map_end_of_tag(start);
        end = before_blanks(map, end, "/" BLANKS);
        map_cut(map, end, end);
        buffer_format(&map->changed, map->json ? ", \"%s\":" : " %s=", name);
    }
    if (map->json && plain)
        buffer_add(&map->changed, plain);
    else
        add_quoted(map, quoted);
}

/* Makes room for a child after `last`, or else in the map's list of that name: at its front or its back. */
static bool make_room(gmt_map *map, const Element *last, const char *list, bool front, Error *error) {
    const char *root = map_text_at(map, map->read.root->place), *at;
    if (last) {
        const char *start = map_text_at(map, last->place);
        at = map_end_of(map, start);
        map_cut(map, at, at);
        if (map->json) buffer_add(&map->changed, ",");
        map_add_break(map, start);
        return true;
    }
    const char *holder = map->json ? member_of(root, list) : root;
    if (!holder || (map->json ? *holder != '[' : map_end_of_tag(root)[-1] == '/'))
        return FAIL(error, ERROR_REFUSED, "%s has no list of %s; open it in Tiled, and save it", map->name,
                    list);
    at = map_end_of(map, holder) - 1;
    while (!map->json && *at != '<') at--;
    at = front && !map->json ? map_end_of_tag(root) + 1 : before_blanks(map, at, BLANKS);
    map_cut(map, at, at);
    buffer_add(&map->changed, !map->json ? "\n " : at[-1] == '[' ? "" : ",");
    return true;
}

static const Layer *need_layer(gmt_map *map, int32_t index, Error *error) {
    const Layer *layer = map_layer(map, index);
    if (!layer) error_set(error, ERROR_ARGUMENT, "%s has no such layer of tiles", map->name);
    map_begin_change(map);
    return layer;
}

static void add_empty_rows(gmt_map *map, Size size) {
    for (int32_t y = 0; y < size.h; y++)
        for (int32_t x = 0; x < size.w; x++)
            buffer_add(&map->changed, x < size.w - 1 ? "0," : y < size.h - 1 ? "0,\n" : "0\n");
}

static void add_layer(gmt_map *map, int32_t id, const char *name) {
    Buffer *text = &map->changed;
    Size size = {tiled_whole(&map->read, map->read.root, "width", 0, INT32_MAX),
                 tiled_whole(&map->read, map->read.root, "height", 0, INT32_MAX)};
    buffer_format(text,
                  map->json ? "{\"type\":\"tilelayer\", \"id\":%d, \"name\":" : "<layer id=\"%d\" name=", id);
    add_quoted(map, name);
    buffer_format(text,
                  map->json
                      ? ", \"x\":0, \"y\":0, \"width\":%d, \"height\":%d, \"opacity\":1, \"visible\":true, "
                      : " width=\"%d\" height=\"%d\">\n  <data encoding=\"csv\">\n",
                  size.w, size.h);
    if (map->json) buffer_add(text, map->read.infinite ? "\"chunks\":[" : "\"data\":[\n");
    if (!map->read.infinite) add_empty_rows(map, size);
    buffer_add(text, map->json ? "]}" : "</data>\n </layer>");
}

void map_set_whole(gmt_map *map, const Element *element, const char *name, int32_t number) {
    char text[16];
    (void)snprintf(text, sizeof text, "%d", number);
    set_attribute(map, element, name, text, text);
}

static bool with_layer(gmt_map *map, int32_t index, const char *name, const char **text, Error *error) {
    const Layer *behind = map_layer(map, index);
    int32_t id = tiled_whole(&map->read, map->read.root, "nextlayerid", 0, INT32_MAX - 1);
    map_begin_change(map);
    if (id) map_set_whole(map, map->read.root, "nextlayerid", id + 1);
    if (!make_room(map, behind ? behind->element : NULL, "layers", false, error)) return false;
    add_layer(map, id, name);
    return map_end_change(map, text, error);
}

gm_status gmt_map_with_layer(gm_engine *engine, gmt_map *map, int32_t layer, const char *name,
                             const char **text) {
    return API_CALL(engine, with_layer(map, layer, name, text, &engine->error));
}

static bool without_layer(gmt_map *map, int32_t index, const char **text, Error *error) {
    const Layer *layer = need_layer(map, index, error);
    if (!layer) return false;
    const char *start = map_text_at(map, layer->element->place), *end = map_end_of(map, start);
    const char *next = end + strspn(end, BLANKS);
    start = before_blanks(map, start, BLANKS);
    if (map->json && start[-1] == ',')
        start--;
    else if (map->json && *next == ',')
        end = next + 1;
    map_cut(map, start, end);
    return map_end_change(map, text, error);
}

gm_status gmt_map_without_layer(gm_engine *engine, gmt_map *map, int32_t layer, const char **text) {
    return API_CALL(engine, without_layer(map, layer, text, &engine->error));
}

static bool with_layers_swapped(gmt_map *map, int32_t index, const char **text, Error *error) {
    const Layer *layers[] = {need_layer(map, index, error), need_layer(map, index + 1, error)};
    if (!layers[0] || !layers[1]) return false;
    for (int32_t i = 0; i < 2; i++) {
        const char *start = map_text_at(map, layers[i]->element->place);
        const char *other = map_text_at(map, layers[1 - i]->element->place);
        map_cut(map, start, map_end_of(map, start));
        buffer_add_bytes(&map->changed, other, (size_t)(map_end_of(map, other) - other));
    }
    return map_end_change(map, text, error);
}

gm_status gmt_map_with_layers_swapped(gm_engine *engine, gmt_map *map, int32_t layer, const char **text) {
    return API_CALL(engine, with_layers_swapped(map, layer, text, &engine->error));
}

static bool with_attribute(gmt_map *map, int32_t index, const char *name, const char *quoted,
                           const char *plain, const char **text, Error *error) {
    const Layer *layer = need_layer(map, index, error);
    if (layer) set_attribute(map, layer->element, name, quoted, plain);
    return layer && map_end_change(map, text, error);
}

gm_status gmt_map_with_layer_named(gm_engine *engine, gmt_map *map, int32_t layer, const char *name,
                                   const char **text) {
    return API_CALL(engine, with_attribute(map, layer, "name", name, NULL, text, &engine->error));
}

gm_status gmt_map_with_layer_shown(gm_engine *engine, gmt_map *map, int32_t layer, int32_t visible,
                                   const char **text) {
    return API_CALL(engine, with_attribute(map, layer, "visible", visible ? "1" : "0",
                                           visible ? "true" : "false", text, &engine->error));
}

static int64_t first_free_tile(const gmt_map *map) {
    if (!map->info.tileset_count) return 1;
    const gmt_tileset *last = &map->info.tilesets[map->info.tileset_count - 1];
    int32_t count = max32(1, last->count);
    for (int32_t i = 0; last->ids && i < last->count; i++) count = max32(count, last->ids[i] + 1);
    return (int64_t)last->first + count;
}

static bool with_tileset(gmt_map *map, const char *source, const char **text, Error *error) {
    const Element *last = NULL;
    for (const Element *child = map->read.root->first_child; child; child = child->next)
        if (element_is(child, "tileset")) last = child;
    int64_t first = first_free_tile(map);
    if (first > GID_ID) return FAIL(error, ERROR_LIMIT, "%s has no numbers left for more tiles", map->name);
    map_begin_change(map);
    if (!make_room(map, last, "tilesets", true, error)) return false;
    buffer_format(
        &map->changed,
        map->json ? "{\"firstgid\":%d, \"source\":" : "<tileset firstgid=\"%d\" source=", (int32_t)first);
    add_quoted(map, source);
    buffer_add(&map->changed, map->json ? "}" : "/>");
    return map_end_change(map, text, error);
}

gm_status gmt_map_with_tileset(gm_engine *engine, gmt_map *map, const char *source, const char **text) {
    return API_CALL(engine, with_tileset(map, source, text, &engine->error));
}
