/* Unpacks a GIF image whose plain codes have 9 to 11 bits. Browsers show these, but giflib refuses them. */
#ifndef PICTURE_REELS_WIDE_CODES_H
#define PICTURE_REELS_WIDE_CODES_H

#include "picture/codecs/reader.h"

enum { WIDEST_CODE = 12, GIF_CODES = 1 << WIDEST_CODE };

typedef struct WideCodes {
    Reader *reader;
    int32_t clear; /* The first code that is no pixel. */
    int32_t next, previous;
    uint32_t bits;
    int32_t bit_count, block_left, pending_count;
    uint16_t prefixes[GIF_CODES];
    uint8_t firsts[GIF_CODES], lasts[GIF_CODES]; /* The end pixels of what each code stands for. */
    uint8_t pending[GIF_CODES];                  /* Backwards. */
} WideCodes;

/* The reader stands at the image's first block. */
void wide_codes_begin(WideCodes *codes, Reader *reader, int32_t plain_bits);

/* False if the codes are wrong or too few. */
bool wide_codes_read(WideCodes *codes, uint8_t *pixels, int32_t count);

#endif
