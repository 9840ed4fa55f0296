/* An image as the world knows it: sizes, shapes and actions, and where its pixels can be found. */
#ifndef MODEL_IMAGE_DEF_H
#define MODEL_IMAGE_DEF_H

#include "base/arena.h"
#include "base/faults.h"
#include "model/facing.h"
#include "model/value.h"

enum { DEFAULT_FPS = 8 };

/* The stand-in is a character built into the engine: a row each facing down, left, right and up, and in
 * each row a standing frame and then two strides. */
enum { STAND_IN_WIDTH = 16, STAND_IN_HEIGHT = 24, STAND_IN_COLUMNS = 3, STAND_IN_ROWS = 4 };

typedef enum ImageSource { IMAGE_FILE, IMAGE_CUTOUT, IMAGE_HOST, IMAGE_STAND_IN } ImageSource;

typedef struct ActionDef {
    const char *name;
    Facing facing;
    const int32_t *frames;
    int32_t frame_count; /* At least 1. */
    Number fps;          /* Above 0. */
} ActionDef;

typedef struct ImageDef {
    const char *name; /* NULL for one that nothing refers to by name, such as a map's tileset. */
    Place place;
    ImageSource source;
    const char *file; /* A path that opens as it is: the picture, or a cut-out's mask. */
    int32_t from;     /* A cut-out's source image. No chain of these comes back to itself. */
    Point cut_at;
    bool keyed;
    uint32_t key; /* 0xRRGGBB */
    Size size;    /* Of the whole picture; for a cut-out, of its mask. */
    Size frame;   /* The grid, or else the whole. */
    Point anchor;
    Shape foundation, body, trigger; /* In the frame's pixels. A foundation runs from left to right. */
    const ActionDef *actions;
    int32_t action_count;
    Params params;
} ImageDef;

/* Each of these checks what an author gave, and stores it. Set the grid first: it also sets the default
 * anchor. A grid of 0 by 0 means one frame. */
bool image_def_set_grid(ImageDef *image, Size grid, Error *error);
bool image_def_set_foundation(ImageDef *image, Arena *arena, Shape line, Error *error);
bool image_def_set_polygon(Shape *polygon, Arena *arena, Shape points, Error *error);

/* Fills in an action's frames from text such as "0-3" or "0 1 2 1". */
bool action_def_set_frames(ActionDef *action, const ImageDef *image, Arena *arena, const char *text,
                           Error *error);

int32_t image_def_frame_count(const ImageDef *image);
Rect image_def_frame_rect(const ImageDef *image, int32_t frame);

/* The action of that name which best suits the facing, or NULL. */
const ActionDef *image_def_action(const ImageDef *image, const char *name, Facing facing);
bool image_def_has_diagonals(const ImageDef *image);

#endif
