/* Colours as points, and finding the nearest of a palette's. All is in integers, so every machine agrees. */
#ifndef PICTURE_SHEETS_COLORS_H
#define PICTURE_SHEETS_COLORS_H

#include <stdbool.h>
#include <stdint.h>

enum { MAX_COLORS = 256, AXES = 4, ALPHA_AXIS = 3, LEVEL = 16, ALPHA_LEVEL = 14 };

/* How a colour looks over middle grey, in 16ths of a level, and its alpha times about 16 * sqrt(3) / 2. The
 * squared distance of two is then the mean of their squared differences over black and over white. */
typedef struct Shade {
    int32_t at[AXES];
} Shade;

static inline Shade shade_of(uint32_t pixel) {
    int32_t alpha = (int32_t)(pixel >> 24);
    Shade shade = {.at[ALPHA_AXIS] = alpha * ALPHA_LEVEL};
    for (int axis = 0; axis < ALPHA_AXIS; axis++) {
        int32_t value = (int32_t)(pixel >> 8 * axis & 0xff) * LEVEL;
        shade.at[axis] = alpha == 255 ? value : (value * alpha + 128 * LEVEL * (255 - alpha) + 127) / 255;
    }
    return shade;
}

static inline bool shade_is_opaque(Shade shade) {
    return shade.at[ALPHA_AXIS] == 255 * ALPHA_LEVEL;
}

static inline int32_t shade_distance(Shade a, Shade b) {
    int32_t sum = 0;
    for (int axis = 0; axis < AXES; axis++) sum += (a.at[axis] - b.at[axis]) * (a.at[axis] - b.at[axis]);
    return sum;
}

uint32_t shade_to_pixel(Shade shade);

typedef struct Neighbor {
    int32_t distance, index;
} Neighbor;

typedef struct Palette {
    int32_t count;
    uint32_t colors[MAX_COLORS];
    Shade shades[MAX_COLORS];
    int32_t linked;                             /* The count when the neighbours were last sorted. */
    Neighbor neighbors[MAX_COLORS][MAX_COLORS]; /* Of each, nearest first. */
} Palette;

void palette_add(Palette *palette, uint32_t color);

/* Call it after changing the shades, and before searching. */
void palette_link(Palette *palette);

/* The nearest, and of equals the first, found sooner the better the guess is. An opaque shade gets an opaque
 * colour, of which there must be one. */
int32_t palette_nearest(const Palette *palette, Shade shade, int32_t guess);

/* Numbers distinct colours from 0, as they come. A zeroed one is empty. */
enum { COLOR_SET_BITS = 17, COLOR_SET_ROOM = 1 << (COLOR_SET_BITS - 1) };
typedef struct ColorSet {
    int32_t count;
    uint32_t colors[COLOR_SET_ROOM];
    int32_t slots[1 << COLOR_SET_BITS]; /* A number plus one. */
} ColorSet;

static inline uint32_t color_set_slot(const ColorSet *set, uint32_t color) {
    uint32_t mixed = color * UINT32_C(0x9e3779b1);
    uint32_t slot = (mixed ^ mixed >> 15) * UINT32_C(0x85ebca6b) >> (32 - COLOR_SET_BITS);
    while (set->slots[slot] && set->colors[set->slots[slot] - 1] != color)
        slot = (slot + 1) % (1 << COLOR_SET_BITS);
    return slot;
}

/* -1 if it is not there. */
static inline int32_t color_set_find(const ColorSet *set, uint32_t color) {
    return set->slots[color_set_slot(set, color)] - 1;
}

/* -1 if it is new and the set is full. */
static inline int32_t color_set_add(ColorSet *set, uint32_t color) {
    int32_t *slot = &set->slots[color_set_slot(set, color)];
    if (!*slot && set->count < COLOR_SET_ROOM) {
        set->colors[set->count] = color;
        *slot = ++set->count;
    }
    return *slot - 1;
}

#endif
