#include "base/text.h"

#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "base/geometry.h"

enum { LONGEST_COMPARED = 32 };

int32_t text_next(const char **cursor) {
    static const int32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)*cursor;
    if (!bytes[0]) return 0;
    ++*cursor;
    if (bytes[0] < 0x80) return bytes[0];
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4) return -1;

    int more = bytes[0] >= 0xf0 ? 3 : bytes[0] >= 0xe0 ? 2 : 1;
    int32_t code = bytes[0] & (0x3f >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xc0) != 0x80) return -1;
        code = code << 6 | (bytes[i] & 0x3f);
    }
    if (code < smallest[more] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) return -1;
    *cursor += more;
    return code;
}

bool text_is_utf8(const char *text) {
    while (*text)
        if (text_next(&text) < 0) return false;
    return true;
}

static int32_t fold(int32_t code) {
    return code >= 'A' && code <= 'Z' ? code + ('a' - 'A') : code;
}

bool text_is_name_character(int32_t code) {
    /* Blocks of spaces, punctuation and symbols. Unlike a table of letters, they outlast Unicode versions. */
    static const int32_t symbols[][2] = {
        {0x80, 0xa9},     {0xab, 0xb4},     {0xb6, 0xb9},     {0xbb, 0xbf},     {0xd7, 0xd7},
        {0xf7, 0xf7},     {0x1680, 0x1680}, {0x2000, 0x200b}, {0x200e, 0x2bff}, {0x2e00, 0x2e7f},
        {0x3000, 0x3004}, {0x3008, 0x3020}, {0xe000, 0xf8ff}, {0xfe00, 0xfe6f}, {0xfeff, 0xff0f},
        {0xff1a, 0xff20}, {0xff3b, 0xff40}, {0xff5b, 0xff65}, {0xffe0, 0xffff}, {0x1f000, 0x1fbff},
    };
    if (code < 0x80)
        return code == '_' || (code >= '0' && code <= '9') || (fold(code) >= 'a' && fold(code) <= 'z');
    for (int32_t i = 0; i < COUNT_OF(symbols); i++)
        if (code >= symbols[i][0] && code <= symbols[i][1]) return false;
    return true;
}

bool text_is_name(const char *text) {
    do {
        if (!text_is_name_character(text_next(&text))) return false;
    } while (*text);
    return true;
}

bool text_check_name(const char *text, Error *error) {
    return text_is_name(text) ||
           FAIL(error, ERROR_ARGUMENT, "\"%s\" is not a name: use letters, digits and _", text);
}

bool text_is_blank(int32_t code) {
    return code == ' ' || code == '\t' || code == 0xa0 || (code >= 0x2000 && code <= 0x200b) ||
           code == 0x202f || code == 0x3000 || code == 0xfeff;
}

int32_t text_length(const char *text) {
    int32_t length = 0;
    for (; *text; text++) length += (*text & 0xc0) != 0x80;
    return length;
}

static int32_t lower_of_two_bytes(int32_t code) {
    /* First and last capital, how far off the small letter is, and whether the two cases alternate. */
    static const int32_t capitals[][4] = {
        {0xc0, 0xd6, 32, 0},   {0xd8, 0xde, 32, 0},   {0x100, 0x12e, 1, 1}, {0x132, 0x136, 1, 1},
        {0x139, 0x147, 1, 1},  {0x14a, 0x176, 1, 1},  {0x179, 0x17d, 1, 1}, {0x391, 0x3ab, 32, 0},
        {0x400, 0x40f, 80, 0}, {0x410, 0x42f, 32, 0}, {0x48a, 0x4be, 1, 1},
    };
    for (int32_t i = 0; i < COUNT_OF(capitals); i++) {
        const int32_t *range = capitals[i];
        if (code >= range[0] && code <= range[1] && !((code - range[0]) & range[3])) return code + range[2];
    }
    return code;
}

void text_make_lower(char *text) {
    for (const char *cursor = text; *cursor;) {
        char *start = text + (cursor - text);
        int32_t code = text_next(&cursor);
        if (code >= 0 && code < 0x80) *start = (char)fold(code);
        if (cursor - start != 2) continue;
        code = lower_of_two_bytes(code);
        start[0] = (char)(0xc0 | code >> 6);
        start[1] = (char)(0x80 | (code & 0x3f));
    }
}

bool text_same_folded(const char *a, const char *b) {
    for (; *a && fold(*a) == fold(*b); a++) b++;
    return !*a && !*b;
}

static bool is_control(int32_t code) {
    return code < ' ' || (code >= 0x7f && code < 0xa0);
}

void text_make_printable(char *text) {
    for (const char *cursor = text; *cursor;) {
        char *start = text + (cursor - text);
        int32_t code = text_next(&cursor);
        if (is_control(code)) memset(start, '?', (size_t)(cursor - start));
    }
}

char *text_copy(const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = malloc(size);
    return copy ? memcpy(copy, text, size) : NULL;
}

/* Gives the length, or -1 for a name too long to compare. */
static int32_t folded_codes(const char *text, int32_t codes[LONGEST_COMPARED]) {
    int32_t length = 0;
    while (*text && length < LONGEST_COMPARED) codes[length++] = fold(text_next(&text));
    return *text ? -1 : length;
}

/* Insertions, deletions, replacements and swaps of neighbours each count 1. */
static int32_t edit_distance(const int32_t *a, int32_t a_length, const int32_t *b, int32_t b_length) {
    int32_t cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    for (int32_t i = 0; i <= a_length; i++) {
        for (int32_t j = 0; j <= b_length; j++) {
            int32_t best = i + j;
            if (i > 0 && j > 0) {
                best = min32(cost[i - 1][j], cost[i][j - 1]) + 1;
                best = min32(best, cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = min32(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a_length][b_length];
}

void near_name_offer(NearName *near, const char *candidate) {
    int32_t a[LONGEST_COMPARED], b[LONGEST_COMPARED];
    if (!candidate) return;
    int32_t a_length = folded_codes(near->wanted, a), b_length = folded_codes(candidate, b);
    int32_t allowed = (a_length + 1) / 3;
    if (a_length < 0 || b_length < 0 || abs(a_length - b_length) > allowed) return;

    int32_t distance = edit_distance(a, a_length, b, b_length);
    if (distance > allowed || (near->best && distance >= near->distance)) return;
    near->best = candidate;
    near->distance = distance;
}

const char *near_name_hint(NearName *near) {
    if (!near->best) return "";
    (void)snprintf(near->hint, sizeof near->hint, "; did you mean \"%s\"?", near->best);
    return near->hint;
}

bool text_is_printable(const char *text) {
    for (int32_t code; (code = text_next(&text)) != 0;)
        if (is_control(code)) return false;
    return true;
}
