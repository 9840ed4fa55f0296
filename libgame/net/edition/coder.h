/* Writes a description, or reads one, by the same calls, so that the two cannot drift apart. Each call takes
 * the value to write, which reading ignores, and gives the value that was written or read.
 *
 * The first fault sticks. After it every call gives something harmless: the least number, no items, "". */
#ifndef NET_EDITION_CODER_H
#define NET_EDITION_CODER_H

#include "base/arena.h"
#include "base/buffer.h"
#include "base/geometry.h"

typedef struct Coder {
    Buffer *out;             /* NULL to read, */
    const uint8_t *at, *end; /* from these. */
    Arena *arena;            /* Holds the texts and lists that it gives. */
    int64_t spent;
    const char *part; /* What is being coded, for errors. */
    Error *error;
    bool failed;
} Coder;

/* Each gives its condition back, having failed the coder if that is false. */
bool coder_need(Coder *coder, bool holds);
static inline bool coder_got(Coder *coder, bool memory) {
    if (memory) return !coder->failed;
    if (!coder->failed) (void)FAIL_MEMORY(coder->error);
    coder->failed = true;
    return false;
}

/* Counts memory against what one description may take. */
bool coder_spend(Coder *coder, int64_t bytes);

int64_t code_long(Coder *coder, int64_t value, int64_t least, int64_t most);
int32_t code_whole(Coder *coder, int32_t value, int32_t least, int32_t most);
uint32_t code_color(Coder *coder, uint32_t value);
bool code_flag(Coder *coder, bool value);

/* Below `count`. The second may be NONE too. */
int32_t code_index(Coder *coder, int32_t value, int32_t count);
int32_t code_option(Coder *coder, int32_t value, int32_t count);

/* Within `reach` of zero. */
Point code_point(Coder *coder, Point value, int32_t reach);
Vec code_vec(Coder *coder, Vec value, int32_t reach);
Size code_size(Coder *coder, Size value, int32_t least, int32_t most);

/* It is not empty, and lies in the whole. */
Rect code_part(Coder *coder, Rect value, Size whole);

/* UTF-8. The second may be NULL. */
const char *code_text(Coder *coder, const char *value);
const char *code_optional_text(Coder *coder, const char *value);

/* Of a size that both sides know. They are borrowed; NULL after a fault. */
const uint8_t *code_bytes(Coder *coder, const void *value, size_t size);

/* Gives a copy of some items, or for reading zeroes, each of which is then to be coded in place. NULL if
 * there are none, and after a fault. The second codes their count first, which is 0 after a fault. */
void *code_items(Coder *coder, const void *items, int64_t count, size_t size);
void *code_list(Coder *coder, const void *items, int32_t *count, int32_t most, size_t size);

#define CODE_LIST(coder, items, count, most) code_list(coder, items, count, most, sizeof *(items))

/* The same for an ARRAY that is empty, and is to take after `from`. */
#define CODE_ARRAY(coder, to, from, most)                                                                    \
    ((to)->count = (to)->capacity =                                                                          \
         code_array(coder, (void *)&(to)->items, (from)->items, (from)->count, most, sizeof *(to)->items))
int32_t code_array(Coder *coder, void *to, const void *items, int32_t count, int32_t most, size_t size);

#endif
