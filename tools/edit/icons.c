/* The icons, as strokes on a grid of 16 by 16 whose whole numbers are the middles of pixels. A capital letter
 * is a line or an outline, and a small one is filled:
 *
 *     L x y ...    an open line           P, p x y ...     a polygon
 *     R, r x y x y a box, by its corners  O, o x y radius  a circle
 *     A x y radius from to                an arc, in degrees clockwise from the right */
#include <math.h>
#include <string.h>

#include "tools/edit/shell/shell.h"

/* clang-format off */
static const struct {
    const char *name, *strokes;
    uint32_t tint; /* In lists, or 0 for none. */
} icons[] = {
    {"anchor", "O 8 8 4 L 8 1 8 5 L 8 11 8 15 L 1 8 5 8 L 11 8 15 8", 0},
    {"animation", "R 1 3 14 13 L 4 3 4 13 L 11 3 11 13 L 1 6 4 6 L 1 10 4 10 L 11 6 14 6 L 11 10 14 10", 0xf59ad0},
    {"body", "P 3 5 10 2 14 9 9 14 2 11 o 3 5 1.7 o 10 2 1.7 o 14 9 1.7 o 9 14 1.7 o 2 11 1.7", 0},
    {"brush", "P 13 1 15 3 9 10 6 7 p 5 8 8.5 11 7 14 1 15 3 12.5", 0},
    {"button", "R 1 4 14 11 L 5 8 10 8", 0x8fc7ff},
    {"character", "O 8 4.5 3 A 8 15 5.5 180 360 L 2.5 15 13.5 15", 0xffb380},
    {"check", "L 2 8 6 12 14 4", 0x5cc98c},
    {"close", "L 4 4 12 12 L 12 4 4 12", 0},
    {"code", "L 4 4 1 8 4 12 L 12 4 15 8 12 12 L 9.5 3 6.5 13", 0},
    {"copy", "R 5 5 14 14 L 2 11 2 2 11 2", 0},
    {"cut", "O 4 12 2.2 O 12 12 2.2 L 5 10 12 1 L 11 10 4 1", 0},
    {"delete", "L 2 4 14 4 L 6 4 6 2 10 2 10 4 L 3.5 4 4.5 14 11.5 14 12.5 4 L 7 7 7 11 L 9 7 9 11", 0},
    {"folded", "L 6 4 10 8 6 12", 0},
    {"unfolded", "L 4 6 8 10 12 6", 0},
    {"down", "L 8 2 8 13 L 3 8 8 13 13 8", 0},
    {"duplicate", "R 5 4 15 14 L 2 11 2 1 11 1 L 10 7 10 11 L 8 9 12 9", 0},
    {"eraser", "P 9 2 14 7 7 14 4 14 1 10.5 L 5 6 10 11 L 7 14 14 14", 0},
    {"error", "O 8 8 6.5 L 5.5 5.5 10.5 10.5 L 10.5 5.5 5.5 10.5", 0xf2706b},
    {"exit", "L 9 4 9 2 2 2 2 14 9 14 9 12 L 6 8 15 8 L 12 5 15 8 12 11", 0},
    {"eye", "A 8 12 8.1 210 330 A 8 4 8.1 30 150 o 8 8 2.3", 0},
    {"file", "P 3 1 9 1 13 5 13 14 3 14 L 9 1 9 5 13 5", 0},
    {"fill", "P 7 2 12 8 7 13 1 8 p 1 8 12 8 7 13 L 7 2 5 0.5 o 13.5 12.5 1.7 p 13.5 9 15 12 12 12", 0},
    {"first", "L 3 3 3 13 p 13 3 13 13 5 8", 0},
    {"flag", "L 3 1 3 15 L 3 2 13 2 10.5 5.5 13 9 3 9", 0},
    {"folder", "P 1 3 6 3 8 5 14 5 14 13 1 13", 0xe8c170},
    {"font", "L 3 14 8 2 13 14 L 5 10 11 10", 0xc9b2ff},
    {"game", "P 3 4 13 4 15 12 13 13 10.5 10 5.5 10 3 13 1 12 L 4 7 6 7 L 5 6 5 8 o 11 7 1.1", 0x6ea8fe},
    {"grid", "R 2 2 14 14 L 6 2 6 14 L 10 2 10 14 L 2 6 14 6 L 2 10 14 10", 0},
    {"hand", "L 4 10 4 3 L 7 8 7 1 L 10 8 10 2 L 13 4 13 11 11 15 6 15 1 9 2 8 4 10", 0},
    {"image", "R 1 2 14 13 L 1 11 5 7 9 11 11 9 14 12 o 10.5 5.5 1.4", 0x7fd6a4},
    {"import", "L 8 1 8 10 L 4 6 8 10 12 6 L 2 10 2 14 14 14 14 10", 0},
    {"info", "O 8 8 6.5 L 8 7.5 8 11 o 8 5 1", 0x6ea8fe},
    {"item", "O 5 11 3.2 L 7.5 8.5 14 2 L 12 4 14.5 6.5 L 10 6 12 8", 0xf5c151},
    {"last", "L 13 3 13 13 p 3 3 3 13 11 8", 0},
    {"layers", "P 8 2 15 5.5 8 9 1 5.5 L 1 8.5 8 12 15 8.5 L 1 11.5 8 15 15 11.5", 0x7fd6a4},
    {"left", "L 14 8 3 8 L 8 3 3 8 8 13", 0},
    {"line", "L 3 12 13 4 o 3 12 2 o 13 4 2", 0},
    {"link", "L 6 5 4 5 A 4 8 3 90 270 L 4 11 6 11 L 10 5 12 5 A 12 8 3 -90 90 L 12 11 10 11 L 5 8 11 8", 0},
    {"list", "L 6 4 14 4 L 6 8 14 8 L 6 12 14 12 o 2.5 4 1.1 o 2.5 8 1.1 o 2.5 12 1.1", 0},
    {"loop", "L 2 8 2 4 13 4 L 11 1.5 13.5 4 11 6.5 L 14 8 14 12 3 12 L 5 9.5 2.5 12 5 14.5", 0},
    {"mask", "R 1 2 15 14 o 8 8 3.8", 0},
    {"message", "R 1 3 15 13 L 1 3 8 9 15 3", 0x8fc7ff},
    {"minus", "L 3 8 13 8", 0},
    {"mirror", "L 8 1 8 15 P 6 4 6 12 1 12 p 10 3.5 10 12.5 15.5 12.5", 0},
    {"move", "L 8 1 8 15 L 1 8 15 8 L 6 3 8 1 10 3 L 6 13 8 15 10 13 L 3 6 1 8 3 10 L 13 6 15 8 13 10", 0},
    {"new", "P 3 1 9 1 13 5 13 14 3 14 L 8 7 8 11 L 6 9 10 9", 0},
    {"next", "L 6 3 11 8 6 13", 0},
    {"onion", "O 10.5 8 4.2 A 7.5 8 4.2 110 250 A 4.8 8 4.2 110 250", 0},
    {"open", "L 13 7 13 5 8 5 6 3 1 3 1 13 P 1 13 4 7 15 7 12 13", 0},
    {"page", "P 1 4 5 2 10 4 14 2 14 12 10 14 5 12 1 14 L 5 2 5 12 L 10 4 10 14", 0x6ea8fe},
    {"paste", "L 5 3 3 3 3 14 13 14 13 3 11 3 R 5 1 11 5", 0},
    {"pause", "r 4 3 6 13 r 10 3 12 13", 0},
    {"pencil", "P 11 2 14 5 6 13 2 14 3 10 L 9 4 12 7", 0},
    {"picker", "L 8 5 2.5 11 2 14 5 13.5 11 8 L 7 4 12 9 p 9 5 12.5 1 15 3.5 11 7", 0},
    {"play", "p 4 2 4 14 14 8", 0},
    {"play_here", "p 2 1 2 11 10.5 6 O 11.5 11.5 3 o 11.5 11.5 1", 0},
    {"plus", "L 3 8 13 8 L 8 3 8 13", 0},
    {"polygon", "P 8 2 14 6 12 14 4 13 2 6", 0},
    {"previous", "L 10 3 5 8 10 13", 0},
    {"prototype", "P 8 1 15 8 8 15 1 8 p 8 5 11 8 8 11 5 8", 0xc9b2ff},
    {"rectangle", "R 2 3 14 13", 0},
    {"redo", "L 10 2 14 6 10 10 L 14 6 6 6 A 6 10 4 90 270 L 6 14 9 14", 0},
    {"restart", "A 8 8 5.5 20 320 L 13 1 13 5 9 5", 0},
    {"folded", "L 6 3 11 8 6 13", 0},
    {"unfolded", "L 3 6 8 11 13 6", 0},
    {"right", "L 2 8 13 8 L 8 3 13 8 8 13", 0},
    {"route", "L 3 13 5 5 11 11 13 3 o 3 13 2 o 13 3 2", 0},
    {"save", "P 2 2 11 2 14 5 14 14 2 14 L 5 2 5 5 10 5 10 2 L 5 14 5 9 11 9 11 14", 0},
    {"scissors", "O 3.5 4 2.2 O 3.5 12 2.2 L 5.5 5 15 12 L 5.5 11 15 4", 0},
    {"script", "R 3 1 13 14 L 6 5 10 5 L 6 8 10 8 L 6 11 8 11", 0x8fc7ff},
    {"search", "O 6.5 6.5 4.5 L 10 10 14 14", 0},
    {"select", "P 4 1 13 9 9 9.5 11 14 9 15 7 10.5 4 13", 0},
    {"settings", "L 2 4 14 4 L 2 8 14 8 L 2 12 14 12 o 5 4 1.9 o 11 8 1.9 o 7 12 1.9", 0},
    {"snap", "L 2 8 2 2 6 2 6 8 L 10 8 10 2 14 2 14 8 A 8 8 6 0 180 A 8 8 2 0 180 L 2 5 6 5 L 10 5 14 5", 0},
    {"sound", "P 1 6 4 6 8 2.5 8 13.5 4 10 1 10 A 8 8 3.5 -40 40 A 8 8 6.5 -45 45", 0x66d9e8},
    {"spot", "A 8 6 4.7 145 395 L 4.15 8.7 8 15 11.85 8.7 o 8 6 1.6", 0xf2908b},
    {"star", "P 8 1.5 10 6 15 6.3 11.2 9.6 12.4 14.4 8 11.8 3.6 14.4 4.8 9.6 1 6.3 6 6", 0xf5c151},
    {"stop", "r 3 3 12 12", 0},
    {"table", "R 1 2 14 13 L 1 6 14 6 L 1 10 14 10 L 6 2 6 13", 0},
    {"talk", "P 1 2 14 2 14 11 7 11 4 14 4 11 1 11 L 4 5 11 5 L 4 8 9 8", 0xffb380},
    {"thing", "P 8 1 14 4.5 14 11.5 8 15 2 11.5 2 4.5 L 2 4.5 8 8 14 4.5 L 8 8 8 15", 0xb8c4d9},
    {"tiles", "r 2 2 7 7 R 9 2 14 7 R 2 9 7 14 r 9 9 14 14", 0},
    {"timer", "O 8 9 5.5 L 8 6 8 9 10 10.5 L 6 1 10 1", 0},
    {"trigger", "P 9 1 3 9 7.5 9 6.5 15 13 7 8.5 7", 0xe879ff},
    {"undo", "L 6 2 2 6 6 10 L 2 6 10 6 A 10 10 4 -90 90 L 10 14 7 14", 0},
    {"up", "L 8 14 8 3 L 3 8 8 3 13 8", 0},
    {"walk", "o 9 2 1.7 L 8.5 5 7 9.5 10 12 10 15 L 7 9.5 4.5 15 L 4 8 5.5 5.5 8.5 5 10 7.5 12.5 8.5", 0x9ad97f},
    {"wand", "L 2 14 9 7 L 11 1 11 3 L 13 5 15 5 L 13 3 14 2 L 7.5 2 8.5 3 L 13 7.5 14 8.5 o 11 5 1", 0},
    {"warning", "P 8 2 15 14 1 14 L 8 6 8 9.5 o 8 12 0.9", 0xf5c151},
    {"weapon", "L 5 9 12 2 14 2 14 4 7 11 L 3 8 8 13 L 5.5 10.5 2 14", 0xf2908b},
    {"zoom_fit", "L 2 6 2 2 6 2 L 10 2 14 2 14 6 L 14 10 14 14 10 14 L 6 14 2 14 2 10", 0},
    {"zoom_in", "O 7 7 5 L 11 11 14.5 14.5 L 5 7 9 7 L 7 5 7 9", 0},
    {"zoom_out", "O 7 7 5 L 11 11 14.5 14.5 L 5 7 9 7", 0},
};
/* clang-format on */

enum { MOST_NUMBERS = 64, ARC_PIECES = 24 };

int32_t icon_index(const char *name) {
    for (int32_t i = 0; name && i < COUNT_OF(icons); i++)
        if (strcmp(icons[i].name, name) == 0) return i;
    return -1;
}

const char *icon_of_tag(const char *tag) {
    static const char *const others[][2] = {
        {"action", "animation"}, {"background", "image"}, {"foreground", "layers"}, {"layer", "layers"},
        {"map", "tiles"},        {"ground", "walk"},      {"interface", "button"},  {"word", "code"},
        {"param", "list"},       {"voice", "sound"},      {"path", "route"},        {"cue", "flag"},
        {"ending", "flag"},
    };
    for (int32_t i = 0; i < COUNT_OF(others); i++)
        if (strcmp(others[i][0], tag) == 0) return others[i][1];
    int32_t index = icon_index(tag);
    return index < 0 ? "settings" : icons[index].name;
}

/* Turns a box, a circle or an arc into points, and gives how many numbers those are. */
static int32_t trace(char shape, double *n, int32_t count) {
    if (shape == 'R' || shape == 'r') {
        double out = shape == 'r' ? 0.5 : 0, left = n[0] - out, top = n[1] - out, right = n[2] + out,
               bottom = n[3] + out;
        memcpy(n, (double[]){left, top, right, top, right, bottom, left, bottom}, 8 * sizeof *n);
        return 8;
    }
    if (!strchr("AOo", shape)) return count;
    double x = n[0], y = n[1], radius = n[2], from = shape == 'A' ? n[3] : 0, to = shape == 'A' ? n[4] : 345;
    for (int32_t i = 0; i < ARC_PIECES; i++) {
        double angle = (from + (to - from) * i / (ARC_PIECES - 1)) * acos(-1) / 180;
        *n++ = x + radius * cos(angle);
        *n++ = y + radius * sin(angle);
    }
    return 2 * ARC_PIECES;
}

void icon_draw(gm_engine *engine, gm_handle picture, const char *name, double x, double y, double side,
               uint32_t color) {
    int32_t index = icon_index(name);
    double scale = side / ICON_POINTS;
    gm_pen pen;
    gm_pen_init(&pen, sizeof pen);
    pen.color = color;
    pen.smooth = 1;
    for (const char *at = index < 0 ? "" : icons[index].strokes; *at; at += *at == ' ') {
        char shape = *at++, *end;
        double n[MOST_NUMBERS] = {0};
        int32_t count = 0;
        for (; count < MOST_NUMBERS && (n[count] = strtod(at, &end), end != at); at = end) count++;
        count = trace(shape, n, count);
        bool filled = shape >= 'a';
        for (int32_t i = 0; i < count; i++)
            n[i] = (i % 2 ? y : x) + (n[i] + 0.5) * scale - (filled ? 0 : 0.5);
        pen.width = filled ? 0 : 1.25 * scale;
        (void)(shape == 'L' || shape == 'A' ? gm_picture_line : gm_picture_polygon)(engine, picture, n,
                                                                                    count / 2, &pen);
    }
}

void ui_use_icons(Editor *editor, gm_handle list) {
    if (!editor->icons) {
        int32_t side = (int32_t)lround(ICON_POINTS * ui_scale(editor));
        gm_picture_desc desc;
        gm_picture_desc_init(&desc, sizeof desc);
        desc.width = side * COUNT_OF(icons);
        desc.height = side;
        if (!ui_did(editor, gm_picture_create(editor->engine, &desc, &editor->icons))) return;
        for (int32_t i = 0; i < COUNT_OF(icons); i++)
            icon_draw(editor->engine, editor->icons, icons[i].name, i * side, 0, side,
                      0xff000000 | (icons[i].tint ? icons[i].tint : 0xb8bfcc));
    }
    ui_set_picture(editor, list, "sheet", editor->icons);
    ui_set_format(editor, list, "class", "%s icons", ui_text(editor, list, "class"));
}
