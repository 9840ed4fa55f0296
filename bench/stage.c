#include "stage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void need(bool ok, const char *what) {
    if (ok) return;
    fprintf(stderr, "peer: cannot %s\n", what);
    exit(1);
}

void *allocate(int count, int size) {
    void *memory = calloc(count ? (size_t)count : 1, (size_t)size);
    need(memory, "allocate memory");
    return memory;
}

static FILE *open_in(const char *folder, const char *name) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "rb");
    need(file, "open the scene");
    return file;
}

/* The next number, past any section word. */
static int number(FILE *text) {
    for (char word[16], *end;;) {
        need(fscanf(text, "%15s", word) == 1, "read scene.txt");
        long value = strtol(word, &end, 10);
        if (end != word) return (int)value;
    }
}

/* Turns RGBA bytes into little-endian 0xAARRGGBB, or back. */
static uint32_t swap_red_blue(uint32_t pixel) {
    return (pixel & 0xff00ff00) | (pixel >> 16 & 0xff) | (pixel & 0xff) << 16;
}

/* Drops the clear margins, as an atlas packer would, and gives the part that is left. */
static Box trim_margins(uint32_t *pixels, int w, int h) {
    Box used = {w - 1, h - 1, w, h};
    bool found = false;
    for (int y = 0; y < h; y++)
        for (int x = 0; x < w; x++) {
            if (!(pixels[y * w + x] >> 24)) continue;
            Box dot = {x, y, x + 1, y + 1};
            used = found ? box_around(used, dot) : dot;
            found = true;
        }
    uint32_t *to = pixels;
    for (int y = used.top; y < used.bottom; y++)
        for (int x = used.left; x < used.right; x++) *to++ = pixels[y * w + x];
    return used;
}

typedef struct Shape {
    int w, h, opaque;
    bool sprite; /* It is placed by the middle of its bottom edge, and not by its corner. */
} Shape;

static Picture load_picture(Shape shape, FILE *raw, bool trim) {
    int count = shape.w * shape.h;
    uint32_t *pixels = allocate(count, 4);
    need(fread(pixels, 4, (size_t)count, raw) == (size_t)count, "read pictures.rgba");
    for (int i = 0; i < count; i++) pixels[i] = swap_red_blue(pixels[i]);
    Box box = trim && shape.sprite ? trim_margins(pixels, shape.w, shape.h) : (Box){0, 0, shape.w, shape.h};
    void *handle = peer_picture(pixels, box.right - box.left, box.bottom - box.top, shape.opaque);
    need(handle, "make a picture");
    peer_draw(handle, (Box){0, 0, 1, 1}, 0, 0); /* Lazy set-up, such as RLE encoding, belongs to loading. */
    return (Picture){handle, shape.sprite ? box_moved(box, -(shape.w / 2), -shape.h) : box};
}

static Object *load_objects(FILE *text, int *count, bool moving) {
    *count = number(text);
    Object *list = allocate(*count, sizeof *list);
    for (Object *o = list; o < list + *count; o++) {
        o->picture = number(text), o->x = number(text), o->y = number(text);
        if (moving) o->dx = number(text), o->dy = number(text);
    }
    return list;
}

static int clamp(int value, int high) {
    return greater(0, lesser(value, high));
}

static void aim_camera(Stage *stage) {
    stage->view = (Box){0, 0, stage->view_w, stage->view_h};
    if (stage->player < 0) return;
    const Object *player = &stage->objects[stage->player];
    Box page = stage->pictures[0].box;
    stage->view = box_moved(stage->view, clamp(player->x - stage->view_w / 2, page.right - stage->view_w),
                            clamp(player->y - stage->view_h / 2, page.bottom - stage->view_h));
}

static void open_frame(Stage *stage, const char *form) {
    stage->frame = allocate(stage->view_w * stage->view_h, 4);
    /* It is resident even if little is drawn. */
    memset(stage->frame, 0xff, (size_t)stage->view_w * (size_t)stage->view_h * 4);
    need(peer_open(stage->frame, stage->view_w, stage->view_h, form), "start in that mode");
}

void stage_load(Stage *stage, const char *folder, const char *form, bool trim) {
    FILE *text = open_in(folder, "scene.txt"), *raw = open_in(folder, "pictures.rgba");
    stage->view_w = number(text), stage->view_h = number(text);
    open_frame(stage, form);
    int n_pictures = number(text);
    Shape *shapes = allocate(n_pictures, sizeof *shapes);
    for (Shape *s = shapes; s < shapes + n_pictures; s++)
        s->w = number(text), s->h = number(text), s->opaque = number(text);
    stage->objects = load_objects(text, &stage->n_objects, true);
    stage->foregrounds = load_objects(text, &stage->n_foregrounds, false);
    stage->player = number(text);

    stage->movers = allocate(stage->n_objects, sizeof(Object *));
    for (Object *o = stage->objects; o < stage->objects + stage->n_objects; o++) {
        if (o->dx || o->dy) stage->movers[stage->n_movers++] = o;
        shapes[o->picture].sprite = true;
        stage->tallest = greater(stage->tallest, shapes[o->picture].h);
    }
    stage->pictures = allocate(n_pictures, sizeof(Picture));
    for (int i = 0; i < n_pictures; i++) stage->pictures[i] = load_picture(shapes[i], raw, trim);
    aim_camera(stage);
    free(shapes), fclose(text), fclose(raw);
}

void stage_tick(Stage *stage) {
    for (Object **o = stage->movers; o < stage->movers + stage->n_movers; o++)
        (*o)->x += (*o)->dx, (*o)->y += (*o)->dy;
    aim_camera(stage);
}

void stage_save(const Stage *stage, int left, int top, const char *path) {
    int w = stage->view_w, h = stage->view_h;
    uint32_t *row = allocate(w, 4);
    FILE *file = fopen(path, "wb");
    need(file, "save the frame");
    for (int y = 0; y < h; y++) {
        for (int x = 0; x < w; x++)
            row[x] = swap_red_blue(stage->frame[(top + y) % h * w + (left + x) % w]) | 0xff000000;
        need(fwrite(row, 4, (size_t)w, file) == (size_t)w, "save the frame");
    }
    need(fclose(file) == 0, "save the frame");
    free(row);
}
