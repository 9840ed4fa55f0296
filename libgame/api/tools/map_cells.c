/* Writes tiles into a map's text, in the encoding that their layer has. Only the blocks that differ are
 * touched, and in CSV only the numbers. */
#include <string.h>
#include <zlib.h>
#include <zstd.h>

#include "api/tools/map.h"
#include "load/tiled/encodings.h"

enum { CHUNK_SIDE = 16, GID_BYTES = 4, GZIP = MAX_WBITS + 16, ZLIB_MEMORY = 8 };

typedef struct Writing {
    gmt_map *map;
    const Layer *layer;
    Encoding encoding;
    Rect area;
    const uint32_t *tiles;
    bool *written; /* For each of those, whether a block has taken it. */
    bool resized;  /* The layer is written whole, at this size. */
    Size size;
    Error *error;
} Writing;

static ptrdiff_t index_in(Rect area, Point cell) {
    return (ptrdiff_t)(cell.y - area.y) * area.w + (cell.x - area.x);
}

static Point cell_in(Rect area, int32_t index) {
    return (Point){area.x + index % area.w, area.y + index / area.w};
}

static uint32_t old_tile(const Writing *writing, Point cell) {
    const Layer *layer = writing->layer;
    return layer->gids && rect_contains(layer->area, cell) ? layer->gids[index_in(layer->area, cell)] : 0;
}

static uint32_t new_tile(const Writing *writing, Point cell) {
    return rect_contains(writing->area, cell) ? writing->tiles[index_in(writing->area, cell)]
                                              : old_tile(writing, cell);
}

/* Notes that a block holds these cells, and tells whether any differs; with `fresh`, any that no block had.
 */
static bool claim(Writing *writing, Rect block, bool fresh) {
    Rect part = rect_intersect(block, writing->area);
    bool differs = false;
    for (int32_t i = 0; !rect_is_empty(part) && i < part.w * part.h; i++) {
        Point cell = cell_in(part, i);
        bool *written = &writing->written[index_in(writing->area, cell)];
        differs |= !(fresh && *written) && new_tile(writing, cell) != old_tile(writing, cell);
        *written = true;
    }
    return differs;
}

static void add_base64(Buffer *text, Bytes bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < bytes.size; at += 3) {
        size_t count = bytes.size - at < 3 ? bytes.size - at : 3;
        uint32_t bits = 0;
        char four[] = "====";
        for (size_t i = 0; i < count; i++) bits |= (uint32_t)bytes.data[at + i] << (16 - 8 * i);
        for (size_t i = 0; i <= count; i++) four[i] = digits[bits >> (18 - 6 * i) & 63];
        buffer_add(text, four);
    }
}

/* Gives the count of bytes, or 0 if memory ran out. */
static size_t pack(Compression compression, Bytes plain, Bytes room) {
    if (compression == COMPRESSION_ZSTD) {
        size_t size = ZSTD_compress(room.data, room.size, plain.data, plain.size, ZSTD_CLEVEL_DEFAULT);
        return ZSTD_isError(size) ? 0 : size;
    }
    z_stream stream = {.next_in = plain.data,
                       .avail_in = (uInt)plain.size,
                       .next_out = room.data,
                       .avail_out = (uInt)room.size};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED,
                     compression == COMPRESSION_GZIP ? GZIP : MAX_WBITS, ZLIB_MEMORY,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        return 0;
    int result = deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return result == Z_STREAM_END ? stream.total_out : 0;
}

static void add_packed(const Writing *writing, Rect block) {
    Buffer *text = &writing->map->changed;
    size_t size = (size_t)block.w * (size_t)block.h * GID_BYTES, room = size + size / 64 + 1024;
    Bytes bytes = {calloc(size + room, 1), size}, packed = bytes;
    for (int32_t i = 0; bytes.data && i < block.w * block.h; i++) {
        uint32_t tile = new_tile(writing, cell_in(block, i));
        for (size_t k = 0; k < GID_BYTES; k++)
            bytes.data[(size_t)i * GID_BYTES + k] = (uint8_t)(tile >> 8 * k);
    }
    if (bytes.data && writing->encoding.compression != COMPRESSION_NONE) {
        packed = (Bytes){bytes.data + size, room};
        packed.size = pack(writing->encoding.compression, bytes, packed);
    }
    if (packed.data && packed.size)
        add_base64(text, packed);
    else
        text->failed = true;
    free(bytes.data);
}

static void add_cells(const Writing *writing, Rect block) {
    if (writing->encoding.text == ENCODING_BASE64) {
        add_packed(writing, block);
        return;
    }
    for (int32_t i = 0, count = block.w * block.h; i < count; i++)
        buffer_format(&writing->map->changed, "%s%u%s", i % block.w ? "" : "\n",
                      new_tile(writing, cell_in(block, i)), i < count - 1 ? "," : "\n");
}

static void change_numbers(const Writing *writing, Rect block, const char *at) {
    for (int32_t i = 0; i < block.w * block.h; i++) {
        const char *start = at + strspn(at, "," BLANKS);
        at = start + strcspn(start, ",<]" BLANKS);
        Point cell = cell_in(block, i);
        if (new_tile(writing, cell) == old_tile(writing, cell)) continue;
        map_cut(writing->map, start, at);
        buffer_format(&writing->map->changed, "%u", new_tile(writing, cell));
    }
}

static bool refuse(const Writing *writing, const char *why) {
    return FAIL(
        writing->error, ERROR_REFUSED,
        "%s:%d: the layer \"%.60s\" %s, so it cannot be painted here; save the map in Tiled with CSV as "
        "its tile layer format",
        writing->map->name, writing->layer->element->place.line,
        tiled_text(writing->layer->element, "name", ""), why);
}

/* Cuts at the end of what an XML tag holds. One that holds nothing gets an end tag, which is then due. */
static bool open_tag(gmt_map *map, const Element *element) {
    const char *start = map_text_at(map, element->place), *end = map_end_of(map, start);
    if (end[-2] == '/') {
        map_cut(map, end - 2, end);
        buffer_add(&map->changed, ">");
        return true;
    }
    while (*--end != '<') continue;
    while (strchr(BLANKS, end[-1])) end--;
    map_cut(map, end, end);
    return false;
}

static bool write_block(Writing *writing, const Element *element, Rect block) {
    gmt_map *map = writing->map;
    if (!writing->resized && !claim(writing, block, false)) return true;
    if (!map->json && tiled_block_is_empty(element)) {
        bool due = open_tag(map, element);
        add_cells(writing, block);
        if (due) buffer_format(&map->changed, "</%s>", element->tag);
        return true;
    }
    const char *start = map->json ? map_text_at(map, element->text_place)
                                  : map_end_of_tag(map_text_at(map, element->place)) + 1;
    const char *end = start + strcspn(start, map->json ? "\"]" : "<&");
    if (map->json ? start[-1] != (writing->encoding.text == ENCODING_CSV ? '[' : '"')
                  : end[0] != '<' || end[1] != '/')
        return refuse(writing, "has more than tiles in its data");
    bool csv = writing->encoding.text == ENCODING_CSV;
    if (csv && !writing->resized && !tiled_block_is_empty(element)) {
        change_numbers(writing, block, start);
        return true;
    }
    if (!csv) start += strspn(start, BLANKS);
    while (!csv && end > start && strchr(BLANKS, end[-1])) end--;
    map_cut(map, start, end);
    add_cells(writing, block);
    return true;
}

static Rect area_of(gmt_map *map, const Element *element) {
    Map *read = &map->read;
    return (Rect){tiled_whole(read, element, "x", INT32_MIN, INT32_MAX),
                  tiled_whole(read, element, "y", INT32_MIN, INT32_MAX),
                  tiled_whole(read, element, "width", 0, INT32_MAX),
                  tiled_whole(read, element, "height", 0, INT32_MAX)};
}

/* Cuts at the end of a JSON layer's chunks. */
static bool open_list(Writing *writing, const Element *data) {
    const char *key = map_text_at(writing->map, data->place);
    if (strncmp(key, "\"chunks\"", strlen("\"chunks\"")) != 0)
        return refuse(writing, "has no list of chunks");
    const char *end = map_end_of(writing->map, strchr(key, '[')) - 1;
    while (strchr(BLANKS, end[-1])) end--;
    map_cut(writing->map, end, end);
    return true;
}

static void add_chunk(const Writing *writing, Rect block, bool first) {
    Buffer *text = &writing->map->changed;
    bool json = writing->map->json, csv = writing->encoding.text == ENCODING_CSV;
    if (json && !first) buffer_add(text, ",");
    buffer_format(text,
                  json ? "\n{\"x\":%d, \"y\":%d, \"width\":%d, \"height\":%d, \"data\":"
                       : "\n   <chunk x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\">",
                  block.x, block.y, block.w, block.h);
    if (json) buffer_add(text, csv ? "[" : "\"");
    add_cells(writing, block);
    buffer_add(text, !json ? "</chunk>" : csv ? "]}" : "\"}");
}

static bool write_chunks(Writing *writing, const Element *data) {
    gmt_map *map = writing->map;
    bool first = true, opened = false, due = false;
    for (const Element *chunk = data->first_child; chunk; chunk = chunk->next) {
        if (element_is(chunk, "chunk") && !write_block(writing, chunk, area_of(map, chunk))) return false;
        first = false;
    }
    if (first && !tiled_block_is_empty(data)) return refuse(writing, "is infinite and has no chunks");
    Rect chunks = rect_cells(writing->area, CHUNK_SIDE);
    for (int32_t i = 0; i < chunks.w * chunks.h; i++) {
        Rect block = rect_scaled(rect_at(cell_in(chunks, i), (Size){1, 1}), CHUNK_SIDE);
        if (!claim(writing, block, true)) continue;
        if (!opened && map->json && !open_list(writing, data)) return false;
        if (!opened && !map->json) due = open_tag(map, data);
        add_chunk(writing, block, first);
        opened = true, first = false;
    }
    if (due) buffer_add(&map->changed, "\n  </data>");
    return true;
}

static bool write_layer(Writing *writing) {
    gmt_map *map = writing->map;
    const Element *data = element_child(writing->layer->element, "data");
    if (!data || !tiled_read_encoding(&map->read, data, &writing->encoding))
        return refuse(writing, "has no data");
    if (writing->encoding.text == ENCODING_XML) return refuse(writing, "has a tag for each tile");
    if (writing->resized && element_child(data, "chunk")) return refuse(writing, "is in chunks");
    if (map->read.infinite || element_child(data, "chunk")) return write_chunks(writing, data);
    Rect block = area_of(map, writing->layer->element);
    if (writing->resized) block.w = writing->size.w, block.h = writing->size.h;
    return write_block(writing, data, block);
}

static bool with_tiles(Writing *writing, const char **text) {
    if (!writing->layer || rect_is_empty(writing->area))
        return FAIL(writing->error, ERROR_ARGUMENT, "%s has no such cells", writing->map->name);
    writing->written = calloc((size_t)writing->area.w * (size_t)writing->area.h, sizeof(bool));
    if (!writing->written) return FAIL_MEMORY(writing->error);
    map_begin_change(writing->map);
    bool ok = write_layer(writing) && map_end_change(writing->map, text, writing->error);
    free(writing->written);
    return ok;
}

gm_status gmt_map_with_tiles(gm_engine *engine, gmt_map *map, int32_t layer, const gm_rect *area,
                             const uint32_t *tiles, const char **text) {
    return API_CALL(engine, with_tiles(&(Writing){.map = map,
                                                  .layer = map_layer(map, layer),
                                                  .area = {area->x, area->y, area->width, area->height},
                                                  .tiles = tiles,
                                                  .error = &engine->error},
                                       text));
}

static bool with_size(gmt_map *map, Size size, const char **text, Error *error) {
    if (map->read.infinite || size.w < 1 || size.h < 1 ||
        (int64_t)size.w * size.h > MAX_MAP_CELLS / max32(1, map->info.layer_count))
        return FAIL(error, ERROR_LIMIT, "%s cannot be made %d by %d cells", map->name, size.w, size.h);
    map_begin_change(map);
    for (int32_t i = -1; i < map->info.layer_count; i++) {
        const Layer *layer = map_layer(map, i);
        map_set_whole(map, layer ? layer->element : map->read.root, "width", size.w);
        map_set_whole(map, layer ? layer->element : map->read.root, "height", size.h);
        Writing writing = {.map = map, .layer = layer, .resized = true, .size = size, .error = error};
        if (layer && !write_layer(&writing)) return false;
    }
    return map_end_change(map, text, error);
}

gm_status gmt_map_with_size(gm_engine *engine, gmt_map *map, int32_t columns, int32_t rows,
                            const char **text) {
    return API_CALL(engine, with_size(map, (Size){columns, rows}, text, &engine->error));
}
