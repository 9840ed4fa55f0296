/* <canvas>, and the kinds that hosts make from it: a picture that somebody outside draws, and input as
 * events. */
#ifndef UI_WIDGETS_CANVAS_H
#define UI_WIDGETS_CANVAS_H

#include "ui/widgets/kinds.h"

typedef struct CanvasWidget CanvasWidget;

/* Either may be NULL. Sizes are in pixels, and a failure sticks to the desk. */
typedef struct CanvasArtist {
    Size (*measure)(CanvasWidget *canvas, int32_t room);
    void (*paint)(CanvasWidget *canvas); /* Without it, the widget emits "paint". */
} CanvasArtist;

/* A kind that is made from canvas_kind may have a longer struct, and more properties after these. */
struct CanvasWidget {
    Widget widget;
    const CanvasArtist *artist;
    Value takes;
    double scale;
    bool hovered, pressed, focused;

    Picture *picture; /* Of what lies inside its padding, or NULL. */
    bool stale;
    int64_t due;   /* When it becomes stale, or NEVER. */
    uint64_t look; /* A hash of the styles and state that it was drawn for. */
    struct {
        int32_t room; /* NONE if nothing is known. */
        Size size;
    } measured[2]; /* With any width, and with the last that was limited. */
    Point pointer;
    bool pointed;
};

/* Has it measured and drawn again when the desk's clock reaches that time. */
void canvas_repaint(CanvasWidget *canvas, int64_t time);

/* Its picture, at the size that it was last arranged. NULL if it is empty, or after a failure. */
Picture *canvas_picture(CanvasWidget *canvas);

static inline bool widget_is_canvas(const Widget *widget) {
    return widget->kind->paint == canvas_kind.paint;
}

#endif
