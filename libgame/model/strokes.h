/* What a script has drawn, as plain values, since the world knows no pixels.
 *
 * Strokes are a list. Each is a list of its type, its colour as 0xAARRGGBB, the thickness of its line (0 to
 * fill), and then what its type says. All of it has been checked. */
#ifndef MODEL_STROKES_H
#define MODEL_STROKES_H

#include "model/value.h"

typedef enum StrokeType {
    STROKE_RECTANGLE, /* x, y, width, height */
    STROKE_ELLIPSE,   /* The same. */
    STROKE_LINE,      /* A list of points, each a list of x and y. */
    STROKE_POLYGON,   /* The same. */
    STROKE_IMAGE,     /* x and y of its top left, the image, its frame */
    STROKE_TEXT,  /* x, y, a phrase, a font's name or none, whether x and y are its middle. The thickness is
                     its size. */
    STROKE_FAULT, /* FILE:LINE:COLUMN: why the script went no further. */
} StrokeType;

enum { STROKE_TYPE, STROKE_COLOR, STROKE_THICKNESS, STROKE_PARTS };

enum { MAX_STROKES = 10000, MAX_THICKNESS = 1024 };

#endif
