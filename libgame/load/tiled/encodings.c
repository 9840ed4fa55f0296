#include "load/tiled/encodings.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "files/files.h"

/* What the decoders give in place of a count. The last has been recorded. */
enum { TOO_MANY = -1, DAMAGED = -2, NO_MEMORY = -3, FAULTY = -4 };

enum { GID_BYTES = 4, ZLIB_OR_GZIP = MAX_WBITS + 32 };

bool tiled_read_encoding(Map *map, const Element *data, Encoding *encoding) {
    static const char *const texts[] = {"xml", "csv", "base64", NULL};
    static const char *const compressions[] = {"none", "zlib", "gzip", "zstd", NULL};
    int32_t text = tiled_choice(map, data, "encoding", texts);
    int32_t compression = tiled_choice(map, data, "compression", compressions);
    if (text == NONE || compression == NONE) return false;
    *encoding = (Encoding){(TextEncoding)text, (Compression)compression};
    return true;
}

static bool is_blank(char c) {
    return c == ' ' || c == '\n' || c == '\t' || c == '\r';
}

static int64_t decode_xml(Map *map, const Element *block, uint32_t *gids, int64_t room) {
    int64_t count = 0;
    for (const Element *tile = block->first_child; tile; tile = tile->next) {
        if (!element_is(tile, "tile")) continue;
        if (count == room) return TOO_MANY;
        gids[count++] = tiled_gid(map, tile);
    }
    return count;
}

static int64_t decode_csv(Map *map, const Element *block, uint32_t *gids, int64_t room) {
    int64_t count = 0;
    for (const char *at = block->text;; count++) {
        while (*at == ',' || is_blank(*at)) at++;
        if (!*at) return count;
        const char *start = at;
        uint32_t gid;
        if (!tiled_read_gid(&at, &gid) || (*at && *at != ',' && !is_blank(*at))) {
            fault_error(map->faults, place_after(block->text_place, block->text, start),
                        "\"%.*s\" is not a tile; cells are whole numbers from 0 to %u, between commas",
                        (int)min64((int64_t)strcspn(start, ", \t\n"), 30), start, UINT32_MAX);
            return FAULTY;
        }
        if (count == room) return TOO_MANY;
        gids[count] = gid;
    }
}

static int32_t base64_digit(char c) {
    if (c >= 'A' && c <= 'Z') return c - 'A';
    if (c >= 'a' && c <= 'z') return c - 'a' + 26;
    if (c >= '0' && c <= '9') return c - '0' + 52;
    return c == '+' ? 62 : c == '/' ? 63 : NONE;
}

/* `bytes` has room for all of it. */
static bool read_base64(Map *map, const Element *block, Bytes *bytes) {
    uint32_t bits = 0, bit_count = 0;
    for (const char *at = block->text; *at; at++) {
        if (is_blank(*at) || *at == '=') continue;
        int32_t digit = base64_digit(*at);
        if (digit == NONE) {
            fault_error(
                map->faults, place_after(block->text_place, block->text, at),
                "this character is not base64; restore the file, or mend the layer's encoding=\"...\"");
            return false;
        }
        bits = (bits & 0xff) << 6 | (uint32_t)digit;
        bit_count += 6;
        if (bit_count < 8) continue;
        bit_count -= 8;
        bytes->data[bytes->size++] = (uint8_t)(bits >> bit_count);
    }
    return true;
}

static int64_t unpack_zlib(Bytes packed, Bytes room) {
    z_stream stream = {.next_in = packed.data,
                       .avail_in = (uInt)packed.size,
                       .next_out = room.data,
                       .avail_out = (uInt)room.size};
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK) return NO_MEMORY;
    int result = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (result == Z_STREAM_END) return (int64_t)stream.total_out;
    if (result == Z_MEM_ERROR) return NO_MEMORY;
    return result == Z_BUF_ERROR && stream.avail_in ? TOO_MANY : DAMAGED;
}

static int64_t unpack_zstd(Bytes packed, Bytes room) {
    size_t result = ZSTD_decompress(room.data, room.size, packed.data, packed.size);
    switch (ZSTD_getErrorCode(result)) {
    case ZSTD_error_no_error: return (int64_t)result;
    case ZSTD_error_dstSize_tooSmall: return TOO_MANY;
    case ZSTD_error_memory_allocation: return NO_MEMORY;
    default: return DAMAGED;
    }
}

/* Gives the count of bytes. */
static int64_t unpack(Compression compression, Bytes packed, Bytes room) {
    if (!packed.size) return 0;
    if (compression == COMPRESSION_ZSTD) return unpack_zstd(packed, room);
    if (compression != COMPRESSION_NONE) return unpack_zlib(packed, room);
    if (packed.size > room.size) return TOO_MANY;
    memcpy(room.data, packed.data, packed.size);
    return (int64_t)packed.size;
}

static int64_t decode_base64(Map *map, Compression compression, const Element *block, uint32_t *gids,
                             int64_t room) {
    Bytes packed = {malloc(strlen(block->text) + 1), 0}, plain = {(uint8_t *)gids, (size_t)room * GID_BYTES};
    if (!packed.data) return NO_MEMORY;
    int64_t size = read_base64(map, block, &packed) ? unpack(compression, packed, plain) : FAULTY;
    free(packed.data);
    if (size < 0) return size;
    for (int64_t i = 0; i < size / GID_BYTES; i++) {
        const uint8_t *bytes = plain.data + i * GID_BYTES;
        gids[i] = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    }
    return size % GID_BYTES ? DAMAGED : size / GID_BYTES;
}

bool tiled_block_is_empty(const Element *block) {
    const char *text = block->text;
    while (is_blank(*text)) text++;
    return !*text && !block->first_child;
}

bool tiled_decode(Map *map, Encoding encoding, const Element *block, Size size, uint32_t *gids) {
    if (tiled_block_is_empty(block)) return true;
    int64_t room = (int64_t)size.w * size.h;
    int64_t count = encoding.text == ENCODING_XML ? decode_xml(map, block, gids, room)
                    : encoding.text == ENCODING_CSV
                        ? decode_csv(map, block, gids, room)
                        : decode_base64(map, encoding.compression, block, gids, room);
    if (count == NO_MEMORY)
        fault_memory(map->faults);
    else if (count == DAMAGED)
        fault_error(map->faults, block->place,
                    "these cells are damaged or cut short; restore the file, or mend compression=\"...\"");
    else if (count == TOO_MANY)
        fault_error(map->faults, block->place,
                    "there are more cells here than fit %d by %d; mend the width and height", size.w, size.h);
    else if (count >= 0 && count < room)
        fault_error(map->faults, block->place,
                    "there are %lld cells here, but %d by %d needs %lld; mend the width, height or encoding",
                    (long long)count, size.w, size.h, (long long)room);
    return count == room;
}
