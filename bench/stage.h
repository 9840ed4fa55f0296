/* A scene as the C peers hold it: scene.txt (see scenes.py), its pictures, and the camera. */
#ifndef BENCH_STAGE_H
#define BENCH_STAGE_H

#include "peer.h"

typedef struct Picture {
    void *handle;
    Box box; /* Its pixels, about the point that places it. */
} Picture;

typedef struct Object {
    int picture, x, y, dx, dy;
} Object;

typedef struct Stage {
    uint32_t *frame;
    int view_w, view_h, tallest; /* No picture of an object reaches further above its point than `tallest`. */
    Box view;                    /* On the page. */
    Picture *pictures;           /* The first is the ground. */
    Object *objects, *foregrounds, **movers;
    int n_objects, n_foregrounds, n_movers, player;
} Stage;

/* Each ends the program if it fails. */
void need(bool ok, const char *what);
void *allocate(int count, int size);
void stage_load(Stage *stage, const char *folder, const char *form, bool trim);

void stage_tick(Stage *stage);

/* Saves the frame as raw RGBA, with its pixel (left, top) first and the rest wrapping round. */
void stage_save(const Stage *stage, int left, int top, const char *path);

#endif
