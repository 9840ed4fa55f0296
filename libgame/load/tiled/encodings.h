/* The ways in which Tiled writes a block of cells. None unpacks more than the block can hold. */
#ifndef LOAD_TILED_ENCODINGS_H
#define LOAD_TILED_ENCODINGS_H

#include "load/tiled/map.h"

typedef enum TextEncoding { ENCODING_XML, ENCODING_CSV, ENCODING_BASE64 } TextEncoding;
typedef enum Compression {
    COMPRESSION_NONE,
    COMPRESSION_ZLIB,
    COMPRESSION_GZIP,
    COMPRESSION_ZSTD
} Compression;

typedef struct Encoding {
    TextEncoding text;
    Compression compression;
} Encoding;

/* Both are false after recording a fault. `block` is a <data> or a <chunk>, and `gids` come zeroed. */
bool tiled_read_encoding(Map *map, const Element *data, Encoding *encoding);
bool tiled_decode(Map *map, Encoding encoding, const Element *block, Size size, uint32_t *gids);

/* Tiled takes a block with nothing in it for empty cells. */
bool tiled_block_is_empty(const Element *block);

#endif
