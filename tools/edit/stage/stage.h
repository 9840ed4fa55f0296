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
    const char *key; /* An arrow, "escape", "return", "delete", "backspace", or a character without Ctrl. */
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

/* For a sheet to choose from: it is never shrunk to fit, the wheel scrolls it, and with Ctrl zooms. */
void stage_browse(Stage *stage);

/* Each sets the subject, over a chequer. The stage keeps the picture alive. A page is drawn by the engine,
 * from the preview, with what is hidden shown faintly. A subject of another size is fitted. */
void stage_show_picture(Stage *stage, gm_handle picture);
void stage_show_page(Stage *stage, Node page);

/* White paper for its user to draw on. It is fitted by its width, from the top, and never enlarged. */
void stage_show_paper(Stage *stage, int32_t width, int32_t height);

/* The first when only what is drawn over the subject has changed; the second when the subject has. */
void stage_redraw(Stage *stage);
void stage_repaint(Stage *stage);

/* Takes a Pane's "zoom_in", "zoom_out" and "zoom_fit". */
bool stage_command(Stage *stage, const char *name);
void stage_reveal(Stage *stage, StagePoint point);

double stage_zoom(const Stage *stage);
StagePoint stage_to_canvas(const Stage *stage, StagePoint point);
StagePoint stage_from_window(const Stage *stage, int32_t x, int32_t y);
StagePoint stage_from_canvas(const Stage *stage, StagePoint point);
Editor *stage_editor(const Stage *stage);

/* The subject's pixels that are in sight, which may reach beyond it; and its own. */
gm_rect stage_seen(const Stage *stage);
gm_rect stage_subject(const Stage *stage);

/* How many of the subject's pixels a point of the screen is, and whether two places are within a click. */
double stage_point(const Stage *stage);
bool stage_is_near(const Stage *stage, StagePoint a, StagePoint b);

/* Such as "arrow", "hand" or "crosshair". */
void stage_set_cursor(Stage *stage, const char *cursor);

/* Marks for a user's `draw`. Places are the subject's, and thicknesses the screen's. A clear colour draws
 * nothing. */
void stage_line(const Stage *stage, StagePoint from, StagePoint to, uint32_t color);
void stage_arrow(const Stage *stage, StagePoint from, StagePoint to, uint32_t color);
void stage_polygon(const Stage *stage, const StagePoint *points, int32_t count, bool closed, uint32_t color,
                   uint32_t fill);
void stage_box(const Stage *stage, gm_rect area, uint32_t color, uint32_t fill);
void stage_handle(const Stage *stage, StagePoint at, uint32_t color, bool lit);
void stage_cross(const Stage *stage, StagePoint at, uint32_t color);
void stage_picture(const Stage *stage, gm_handle picture, StagePoint corner, double opacity);

/* Text on a plate, centred `below` points under a place. */
void stage_label(const Stage *stage, StagePoint at, double below, const char *text, uint32_t color);

/* Lines over the subject, left out where they would be too close to see through. */
void stage_grid(const Stage *stage, int32_t width, int32_t height, uint32_t color);

/* Points that an author drags: an anchor, a line, a polygon or a route. A click on an edge adds a point
 * there, one elsewhere adds one at the end, and the right button or Delete takes one away. */
typedef struct Outline {
    ARRAY(StagePoint) points;
    int32_t least, most; /* How many points it may have. */
    bool closed;
    uint32_t color;
    int32_t held, hovered; /* Points, or -1. */
} Outline;

/* True if the points have changed. They move by whole pixels. Write them when `held` is -1 again. */
bool outline_input(Outline *outline, const Stage *stage, const StageInput *input);
void outline_draw(const Outline *outline, const Stage *stage, gm_handle canvas, bool with_handles);

/* To and from an attribute such as body="0 0, 8 0, 8 4". With no points, the attribute goes. */
bool outline_read(Outline *outline, const Project *project, Node node, const char *attribute);
bool outline_write(const Outline *outline, Project *project, Node node, const char *attribute);

#endif
