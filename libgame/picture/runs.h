/* Cuts pixels into the runs that Kernels.blend_runs draws. */
#ifndef PICTURE_RUNS_H
#define PICTURE_RUNS_H

#include "picture/canvas.h"
#include "picture/kernels/sprite_runs.h"

/* They are counted from the canvas's top left. The caller frees them. NULL when memory runs out. */
SpriteRuns *sprite_runs_make(const Canvas *canvas);

/* Draws a part of them, whose top left lands on `to`. */
void sprite_runs_draw(const SpriteRuns *runs, Rect area, uint32_t *to, ptrdiff_t stride,
                      const Kernels *kernels);

#endif
