#include "resource/stand_in.h"

#include <string.h>

#include "model/image_def.h"

enum { BODY_ROWS = 19, LEG_ROWS = STAND_IN_HEIGHT - BODY_ROWS, DRAWINGS = 3 };
enum { FRONT, SIDE, BACK };

static const char inks[] = ".#hHfecCbpo~";
static const uint32_t colors[] = {0,          0xff2b2033, 0xff6b3f2a, 0xff94603a, 0xfff2c9a0, 0xff2b2033,
                                  0xffd9483b, 0xffa3302f, 0xfff2c14e, 0xff35508f, 0xff4a3428, 0x50000000};

/* The front, the left side and the back stand next to each other. */
static const char body[BODY_ROWS][DRAWINGS * STAND_IN_WIDTH + 1] = {
    "................................................", ".....######..........######..........######.....",
    "....#HHHHhh#........#HHHHhh#........#HHHHhh#....", "...#HHHhhhhh#......#HHHhhhhh#......#HHHhhhhh#...",
    "..#hHhhhhhhhh#....#hHhhhhhhhh#....#hHHhhhhhhh#..", "..#hhhffhhhhh#....#hhfhhhhhhh#....#hhhhhhhhhh#..",
    "..#hffffffffh#.....#ffffhhhhh#....#hhhhhhhhhh#..", "..#hfeffffefh#.....#feffhhhhh#....#hhhhhhhhhh#..",
    "..#ffeffffeff#....#ffefffhhhh#....#fhhhhhhhhf#..", "...#ffffffff#......#ffffffhh#......#hhhhhhhh#...",
    "....#ffffff#........#fffff##........#ffffff#....", "...#ccbbbbcc#.......#bbbccc#.......#ccbbbbcc#...",
    "..#ccccbbcccC#......#cccccC#......#ccccccccCC#..", "..#cCccccccCC#......#ccCcCC#......#cCccccccCC#..",
    "..#cCccccccCC#......#ccCcCC#......#cCccccccCC#..", "..#f#cccccC#f#......#ccffCC#......#f#cccccC#f#..",
    "...##oobboo##.......#oooooo#.......##oooooo##...", "....#pppppp#........#pppppp#........#pppppp#....",
    "....#pppppp#.........#pppp#.........#pppppp#....",
};

/* Standing and two strides, seen from the front or back, and then from the side. */
static const char legs[2][LEG_ROWS][STAND_IN_COLUMNS * STAND_IN_WIDTH + 1] = {
    {
        "....#pp##pp#........#pp##pp#........#pp##pp#....",
        "....#pp##pp#........#pp##oo#........#oo##pp#....",
        "...~#oo##oo#~......~#pp####~~......~~####pp#~...",
        "...~########~......~#oo#~~~~~......~~~~~#oo#~...",
        "....~~~~~~~~........####~~~~........~~~~####....",
    },
    {
        ".....#pppp#.........#pp#ppp#.........#pppp#.....",
        ".....#pppp#........#pp#.#pp#.........#pp#oo#....",
        "...~#ooooo#~~.....#ooo#~~#oo#......~#ooo###~~...",
        "...~#######~~.....#####~~####......~#####~~~~...",
        "....~~~~~~~~........~~~~~~~~........~~~~~~~~....",
    },
};

static char ink_at(int32_t row, int32_t column, int32_t x, int32_t y) {
    static const int32_t drawings[STAND_IN_ROWS] = {FRONT, SIDE, SIDE, BACK};
    const int32_t mirrored_row = 2;
    if (row == mirrored_row) x = STAND_IN_WIDTH - 1 - x;
    if (y < BODY_ROWS) return body[y][drawings[row] * STAND_IN_WIDTH + x];
    return legs[drawings[row] == SIDE][y - BODY_ROWS][column * STAND_IN_WIDTH + x];
}

bool stand_in_draw(Bitmap *bitmap, Error *error) {
    Size size = {STAND_IN_COLUMNS * STAND_IN_WIDTH, STAND_IN_ROWS * STAND_IN_HEIGHT};
    if (!bitmap_create(bitmap, size, BITMAP_INDEXED, error)) return false;
    memcpy(bitmap->palette, colors, sizeof colors);
    for (int32_t y = 0; y < size.h; y++) {
        for (int32_t x = 0; x < size.w; x++) {
            char ink =
                ink_at(y / STAND_IN_HEIGHT, x / STAND_IN_WIDTH, x % STAND_IN_WIDTH, y % STAND_IN_HEIGHT);
            bitmap->data[y * size.w + x] = (uint8_t)(strchr(inks, ink) - inks);
        }
    }
    return true;
}
