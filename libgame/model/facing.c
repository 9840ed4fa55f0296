#include "model/facing.h"

#include <stdlib.h>

#include "base/shapes.h"
#include "base/text.h"

enum { SPELLINGS = 4 };

static const char *const names[FACING_ANY][SPELLINGS] = {
    {"down", "south", "s", "front"}, {"down_left", "southwest", "sw", "south_west"},
    {"left", "west", "w", "west"},   {"up_left", "northwest", "nw", "north_west"},
    {"up", "north", "n", "back"},    {"up_right", "northeast", "ne", "north_east"},
    {"right", "east", "e", "east"},  {"down_right", "southeast", "se", "south_east"},
};

bool facing_parse(const char *text, Facing *facing, Error *error) {
    NearName near = {.wanted = text};
    for (int way = 0; way < FACING_ANY; way++) {
        for (int spelling = 0; spelling < SPELLINGS; spelling++) {
            near_name_offer(&near, names[way][spelling]);
            if (!text_same_folded(text, names[way][spelling])) continue;
            *facing = (Facing)way;
            return true;
        }
    }
    return FAIL(error, ERROR_ARGUMENT,
                "\"%s\" is not a facing (down, up, left, right, down_left and so on)%s", text,
                near_name_hint(&near));
}

const char *facing_name(Facing facing) {
    return names[facing][0];
}

Facing facing_of(Vec heading, bool diagonals) {
    int64_t across = llabs(heading.x), along = llabs(heading.y);
    bool left = heading.x < 0, up = heading.y < 0;
    /* 29/70 is the tangent of 22.5 degrees, half way to the diagonal. */
    if (diagonals && min64(across, along) * 70 > max64(across, along) * 29) {
        if (up) return left ? FACING_UP_LEFT : FACING_UP_RIGHT;
        return left ? FACING_DOWN_LEFT : FACING_DOWN_RIGHT;
    }
    if (across >= along) return left ? FACING_LEFT : FACING_RIGHT;
    return up ? FACING_UP : FACING_DOWN;
}

Vec facing_stride(Facing facing) {
    static const Point strides[] = {{0, 1},  {-1, 1}, {-1, 0}, {-1, -1}, {0, -1},
                                    {1, -1}, {1, 0},  {1, 1},  {0, 1}};
    return vec_of(strides[facing]);
}

Vec facing_heading(Facing facing) {
    return vec_resized(facing_stride(facing), NUMBER_ONE);
}
