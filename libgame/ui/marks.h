/* What widgets draw, as a list. Nothing is painted until it has been compared with the last: see glass.h. */
#ifndef UI_MARKS_H
#define UI_MARKS_H

#include "picture/shapes.h"
#include "ui/style.h"

typedef enum MarkType { MARK_BOX, MARK_PICTURE, MARK_LINE, MARK_POLYGON, MARK_HOLE } MarkType;

enum { MARK_POINTS = 4 };

/* Colours are premultiplied, and all else is in the window's pixels. */
typedef struct Mark {
    MarkType type;
    Rect area;
    Rect seen; /* What it may touch. Never empty. */
    uint32_t color, border_color;
    float radius, thickness, blur;
    Picture *picture; /* Owned, so that no other comes to have its address while it is compared. */
    uint64_t revision;
    Rect source;
    int32_t opacity, count;
    bool smooth;
    Spot points[MARK_POINTS];
} Mark;

typedef ARRAY(Mark) Marks;

/* Where marks are made. Colours are given as 0xAARRGGBB, not premultiplied. The first failure sticks. */
typedef struct Easel {
    Marks *marks;
    Rect clip;
    double opacity;
    bool failed; /* Memory ran out. */
} Easel;

void easel_fill(Easel *easel, Rect area, double radius, uint32_t color);
void easel_outline(Easel *easel, Rect area, double radius, double thickness, uint32_t color);

/* A style's shadow, skin or fill, wash and border. */
void easel_box(Easel *easel, Rect area, const Style *style, double scale);

/* Stretches a part of a picture over an area. With `smooth` off, each pixel is the nearest. */
void easel_picture(Easel *easel, Rect area, Picture *picture, Rect source, bool smooth);

/* Through any number of points, which name the middles of pixels. */
void easel_line(Easel *easel, const Spot *points, int32_t count, double thickness, uint32_t color);

/* Of up to MARK_POINTS points. */
void easel_polygon(Easel *easel, const Spot *points, int32_t count, uint32_t color);

/* Takes away all that was drawn there, so that a game shows through. */
void easel_hole(Easel *easel, Rect area);

void marks_clear(Marks *marks);

/* raster.c */

/* False when memory runs out. Its picture has been prepared. */
bool mark_paint(const Mark *mark, const Canvas *canvas);

/* A part of it in which nothing that was drawn before shows, or an empty one. */
Rect mark_solid(const Mark *mark);

/* A part of it that it leaves as it was, or an empty one. */
Rect mark_hollow(const Mark *mark);

#endif
