/* What the stage's own files share. */
#ifndef EDIT_STAGE_STATE_H
#define EDIT_STAGE_STATE_H

#include "tools/edit/stage/stage.h"

struct Stage {
    Editor *editor;
    gm_engine *engine;
    gm_handle widget;
    StageUser user;

    gm_handle picture; /* The subject is this, which is its own handle, */
    Node page;         /* or this, */
    bool paper;        /* or only a size. */
    int32_t width, height;

    double zoom, left, top;
    bool browsed;
    bool fitted;    /* It stays so as the canvas is resized, until the author zooms or pans. */
    double notches; /* Of the wheel, that have yet to add up to a step. */

    gm_handle canvas; /* While it is being drawn. */
    int32_t room_x, room_y;
    double scale;       /* Pixels to a point. */
    gm_handle backdrop; /* The canvas without its user's marks. */
    bool stale;
    uint64_t revision; /* Of the picture or the preview, as the backdrop has it. */

    StagePoint pointer, pressed_at; /* The first is on the canvas. */
    bool space, panning, pressed, right;
    int32_t clicks;
    const char *cursor;
};

/* Learns the sizes of the canvas and the subject, and fits one to the other if it should. */
void stage_measure(Stage *stage);

/* Draws the subject and its user's marks. */
void stage_paint(Stage *stage);

#endif
