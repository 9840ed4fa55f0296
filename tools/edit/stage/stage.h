/* A canvas that zooms and pans over a picture or a page, the same in every editor: the wheel zooms about the
 * pointer, and the middle button, or Space with the left, drags it. Points are in the subject's pixels. */
#ifndef EDIT_STAGE_STAGE_H
#define EDIT_STAGE_STAGE_H

#include "tools/edit/editor.h"

typedef struct Stage Stage;

typedef struct StagePoint {
    double x, y;
} StagePoint;

typedef enum StageAct {
    STAGE_HOVER,
    STAGE_PRESS,
    STAGE_DRAG,
    STAGE_RELEASE,
    STAGE_LEAVE,
    STAGE_KEY
} StageAct;

typedef struct StageInput {
    StageAct act;
    StagePoint at, pressed_at;
    bool right, shift, ctrl, alt;
    int32_t clicks;
    const char *key;
} StageInput;

typedef struct StageUser {
    void *state;
    void (*input)(void *state, const StageInput *input);

    /* Draws handles and outlines over the subject, on the canvas's picture. See stage_to_canvas(). */
    void (*draw)(void *state, Stage *stage, gm_handle canvas);
} StageUser;

/* The canvas has the properties `magnify`, `left` and `top`: its pixels to one of the subject's, and where in
 * it the subject's top left lies. */
Stage *stage_open(Editor *editor, gm_handle parent, const char *name, const StageUser *user);
void stage_close(Stage *stage);
gm_handle stage_widget(const Stage *stage);

/* Each sets the subject, over a chequer. The stage keeps the picture alive. A page is drawn by the engine,
 * from the preview, with what is hidden shown faintly. A subject of another size is fitted. */
void stage_show_picture(Stage *stage, gm_handle picture);
void stage_show_page(Stage *stage, Node page);

/* The first when only what is drawn over the subject has changed; the second when the subject has. */
void stage_redraw(Stage *stage);
void stage_repaint(Stage *stage);

/* Takes a Pane's "zoom_in", "zoom_out" and "zoom_fit". */
bool stage_command(Stage *stage, const char *name);
void stage_reveal(Stage *stage, StagePoint point);

double stage_zoom(const Stage *stage);
StagePoint stage_to_canvas(const Stage *stage, StagePoint point);
StagePoint stage_from_window(const Stage *stage, int32_t x, int32_t y);

/* Points that an author drags: an anchor, a line, a polygon or a route. A click on an edge adds a point
 * there, one elsewhere adds one at the end, and the right button or Delete takes one away. */
typedef struct Outline {
    ARRAY(StagePoint) points;
    int32_t least, most; /* How many points it may have. */
    bool closed;
    uint32_t color;
    int32_t held, hovered; /* Points, or -1. */
} Outline;

/* True if the points have changed. */
bool outline_input(Outline *outline, const Stage *stage, const StageInput *input);
void outline_draw(const Outline *outline, const Stage *stage, gm_handle canvas, bool with_handles);

/* To and from an attribute such as body="0 0, 8 0, 8 4". With no points, the attribute goes. */
bool outline_read(Outline *outline, const Project *project, Node node, const char *attribute);
bool outline_write(const Outline *outline, Project *project, Node node, const char *attribute);

#endif
