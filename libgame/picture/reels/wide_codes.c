#include "picture/reels/wide_codes.h"

enum { NO_CODE = -1, COLORS = 256 };

void wide_codes_begin(WideCodes *codes, Reader *reader, int32_t plain_bits) {
    int32_t clear = 1 << plain_bits;
    *codes = (WideCodes){.reader = reader, .clear = clear, .next = clear + 2, .previous = NO_CODE};
    for (int32_t i = 0; i < COLORS; i++) codes->firsts[i] = (uint8_t)i;
}

static int32_t take_code(WideCodes *codes) {
    int32_t width = WIDEST_CODE;
    while (codes->next < 1 << (width - 1)) width--;
    for (; codes->bit_count < width; codes->bit_count += 8, codes->block_left--) {
        if (!codes->block_left) codes->block_left = (int32_t)reader_number(codes->reader, 1);
        if (!codes->block_left) return NO_CODE;
        codes->bits |= reader_number(codes->reader, 1) << codes->bit_count;
    }
    int32_t code = (int32_t)(codes->bits & ((1U << width) - 1));
    codes->bits >>= width;
    codes->bit_count -= width;
    return code;
}

static bool unpack_code(WideCodes *codes) {
    int32_t code = take_code(codes);
    if (code == codes->clear) {
        codes->next = codes->clear + 2;
        codes->previous = NO_CODE;
        return true;
    }
    if (code == NO_CODE || (code >= COLORS && code < codes->clear + 2)) return false;
    if (codes->previous != NO_CODE && codes->next < GIF_CODES) {
        int32_t added = codes->next++;
        codes->prefixes[added] = (uint16_t)codes->previous;
        codes->firsts[added] = codes->firsts[codes->previous];
        codes->lasts[added] = codes->firsts[code];
    }
    if (code >= codes->next) return false;
    codes->previous = code;
    for (; code >= COLORS; code = codes->prefixes[code])
        codes->pending[codes->pending_count++] = codes->lasts[code];
    codes->pending[codes->pending_count++] = (uint8_t)code;
    return true;
}

bool wide_codes_read(WideCodes *codes, uint8_t *pixels, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        while (!codes->pending_count)
            if (!unpack_code(codes)) return false;
        pixels[i] = codes->pending[--codes->pending_count];
    }
    return true;
}
