#include "base/sorted.h"

#include <string.h>

enum { FEW = 32, MANY = 512, SHORT_DIGIT = 8, LONG_DIGIT = 12 };

static void insertion_sort(Keyed *items, int32_t count) {
    for (int32_t i = 1; i < count; i++) {
        Keyed item = items[i];
        int32_t place = i;
        for (; place && items[place - 1].key > item.key; place--) items[place] = items[place - 1];
        items[place] = item;
    }
}

static void sort_by_digit(const Keyed *from, Keyed *to, int32_t count, uint32_t least, int shift, int bits) {
    int32_t starts[1 << LONG_DIGIT];
    uint32_t mask = (1U << bits) - 1;
    memset(starts, 0, sizeof *starts << bits);
    for (int32_t i = 0; i < count; i++) starts[(from[i].key - least) >> shift & mask]++;
    for (int32_t digit = 0, total = 0; digit < 1 << bits; digit++) {
        total += starts[digit];
        starts[digit] = total - starts[digit];
    }
    for (int32_t i = 0; i < count; i++) to[starts[(from[i].key - least) >> shift & mask]++] = from[i];
}

/* In as few passes as the range of the keys allows. */
static void radix_sort(Keyeds *keyeds, Keyeds *spare) {
    int32_t count = spare->count = keyeds->count;
    uint32_t least = UINT32_MAX, most = 0;
    for (const Keyed *item = keyeds->items; item < keyeds->items + count; item++) {
        least = item->key < least ? item->key : least;
        most = item->key > most ? item->key : most;
    }
    int width = 1, longest = count < MANY ? SHORT_DIGIT : LONG_DIGIT;
    while (width < 32 && (most - least) >> width) width++;
    int passes = (width + longest - 1) / longest, bits = (width + passes - 1) / passes;
    for (int shift = 0; shift < width; shift += bits) {
        sort_by_digit(keyeds->items, spare->items, count, least, shift, bits);
        Keyeds sorted = *spare;
        *spare = *keyeds;
        *keyeds = sorted;
    }
}

bool keyed_sort(Keyeds *keyeds, Keyeds *spare) {
    /* It gets just as much room, or the two would outgrow each other in turn. */
    if (spare->capacity < keyeds->capacity) ARRAY_FREE(spare);
    if (!ARRAY_RESERVE(spare, keyeds->capacity)) return false;
    int32_t sorted = 1;
    while (sorted < keyeds->count && keyeds->items[sorted - 1].key <= keyeds->items[sorted].key) sorted++;
    if (sorted >= keyeds->count) return true;
    if (keyeds->count <= FEW)
        insertion_sort(keyeds->items, keyeds->count);
    else
        radix_sort(keyeds, spare);
    return true;
}

static int32_t place_of(Keyed edit) {
    return (int32_t)(edit.key / 2);
}

static bool removes(Keyed edit) {
    return edit.key % 2;
}

/* Moves the items that lie between an edit and the next. */
static void move_after(char *items, int32_t count, size_t size, const Keyeds *edits, int32_t edit,
                       int32_t by) {
    int32_t first = place_of(edits->items[edit]) + removes(edits->items[edit]);
    int32_t end = edit + 1 < edits->count ? place_of(edits->items[edit + 1]) : count;
    if (first < end)
        memmove(items + (size_t)(first + by) * size, items + (size_t)first * size,
                (size_t)(end - first) * size);
}

/* What moves down goes first to last, and what moves up last to first, so that neither meets the other. */
int32_t edits_make(void *items, int32_t count, size_t size, const Keyeds *edits, const void *arrivals) {
    int32_t shift = 0;
    for (int32_t i = 0; i < edits->count; i++) {
        shift += removes(edits->items[i]) ? -1 : 1;
        if (shift < 0) move_after(items, count, size, edits, i, shift);
    }
    int32_t total = count + shift;
    for (int32_t i = edits->count - 1; i >= 0; i--) {
        Keyed edit = edits->items[i];
        if (shift > 0) move_after(items, count, size, edits, i, shift);
        shift -= removes(edit) ? -1 : 1;
        if (!removes(edit))
            memcpy((char *)items + (size_t)(place_of(edit) + shift) * size,
                   (const char *)arrivals + (size_t)edit.value * size, size);
    }
    return total;
}
