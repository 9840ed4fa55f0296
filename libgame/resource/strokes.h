/* Turns what a script has drawn into pixels. */
#ifndef RESOURCE_STROKES_H
#define RESOURCE_STROKES_H

#include "resource/library.h"

/* `strokes` is as model/strokes.h says. After a failure, those before it have been drawn. */
bool strokes_draw(Library *library, Value strokes, const Canvas *canvas, Error *error);

/* The image that a stroke draws, or NONE. */
int32_t stroke_image(Value stroke);

#endif
