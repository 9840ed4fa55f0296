/* An image as the world knows it: sizes, shapes and actions, and where its pixels can be found. */
#ifndef MODEL_IMAGE_DEF_H
#define MODEL_IMAGE_DEF_H

#include "base/arena.h"
#include "base/faults.h"
#include "files/game_files.h"
#include "model/facing.h"
#include "model/value.h"

enum { DEFAULT_FPS = 8 };

/* In microseconds. An animation that claims to be longer ends there. */
#define MAX_IMAGE_LENGTH INT64_C(100000000000000)

/* The stand-in is a character built into the engine: a row each facing down, left, right and up, and in
 * each row a standing frame and then two strides. */
enum { STAND_IN_WIDTH = 16, STAND_IN_HEIGHT = 24, STAND_IN_COLUMNS = 3, STAND_IN_ROWS = 4 };

typedef enum ImageSource {
    IMAGE_FILE,
    IMAGE_CUTOUT,
    IMAGE_HOST,
    IMAGE_STAND_IN,
    IMAGE_PART,     /* The rectangle of `from` that has its size, at `cut_at`. */
    IMAGE_COMPOSED, /* Its `layers`. It has as many frames as the one with most, and is one frame in size. */
    IMAGE_SCRIPT,   /* Drawn by its `script`, for each object that shows it. */
    /* A map makes these. Their `cut_at` is their top left, from where the tile or the text is placed. */
    IMAGE_TILE,
    IMAGE_LABEL,
    IMAGE_SHAPE, /* It has no pixels. */
} ImageSource;

/* Frame N of a composed image shows frame N of each layer, modulo its count. */
typedef struct LayerDef {
    int32_t image;
    Point at; /* Of its frame's top left. */
} LayerDef;

/* Colours of a palette that move on by one place, `fps` times a second; backwards if that is negative. */
typedef struct CycleDef {
    int32_t first, count;
    Number fps;
} CycleDef;

/* What happens as a step of an action begins. */
typedef struct CueDef {
    int32_t step;        /* A place in the action's `frames`. */
    int32_t sound;       /* Or NONE. */
    const char *message; /* Or NULL. */
    Place place;
} CueDef;

typedef struct ActionDef {
    const char *name;
    Facing facing;
    const int32_t *frames;
    int32_t frame_count; /* At least 1. */
    Number fps;          /* Above 0. */
    const int64_t *ends; /* If any frame has a time of its own: when each ends, as a Number of ticks. */
    const CueDef *cues;
    int32_t cue_count;
} ActionDef;

typedef struct ImageDef {
    const char *name; /* NULL for one that nothing refers to by name, such as a map's tileset. */
    Place place;
    ImageSource source;
    Files *files;     /* The game's root, or NULL for a file that a host has named. */
    const char *file; /* A path among those: the picture, or a cut-out's mask. */
    int32_t from;     /* A cut-out's or a part's source. No chain of these comes back to itself. */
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

    const Rect *found; /* In place of a grid. Each stands at the bottom centre of `frame`. */
    int32_t found_count;
    const LayerDef *layers; /* From the back. No chain of these comes back to itself. */
    int32_t layer_count, layered_frames;
    int32_t depth, nested_layers; /* Its longest chain of sources, and all the layers in it and in them. */
    const CycleDef *cycles;
    int32_t cycle_count;
    bool compressed; /* It is kept so while it is not drawn. */

    int64_t length; /* In microseconds, if it, or what it is made from, is an animation or a video; else 0. */
    bool loops, has_sound;

    struct Program *script;
    int32_t tile;
    const struct LabelDef *label;
    Shape outline; /* Where an IMAGE_SHAPE takes clicks. */
} ImageDef;

/* Each of these checks what an author gave, and stores it. Set the grid first: it also sets the default
 * anchor. A grid of 0 by 0 means one frame. */
bool image_def_set_grid(ImageDef *image, Size grid, Error *error);
bool image_def_set_foundation(ImageDef *image, Arena *arena, Shape line, Error *error);
bool image_def_set_polygon(Shape *polygon, Arena *arena, Shape points, Error *error);

/* Fills in an action's frames from text such as "0-3", "0 1 2 1" or "0:1.5 1-3". Set `fps` first. */
bool action_def_set_frames(ActionDef *action, const ImageDef *image, Arena *arena, const char *text,
                           Error *error);

/* A frame as it is written: `seconds` is 0 unless it has a time of its own. */
typedef struct WrittenFrame {
    int32_t frame;
    Number seconds;
} WrittenFrame;

typedef ARRAY(WrittenFrame) FrameList;

/* Adds those of such a text, which are below `frame_count`. */
bool frame_list_read(FrameList *list, const char *text, int32_t frame_count, Error *error);

/* Refuses a cue that does nothing, or is past the action's last step. */
bool cue_def_check(const CueDef *cue, const ActionDef *action, Error *error);

int32_t image_def_frame_count(const ImageDef *image);
Rect image_def_frame_rect(const ImageDef *image, int32_t frame);

/* Where that rectangle's top left lies in the frame: at 0 0, unless it was found and is smaller. */
Point image_def_frame_offset(const ImageDef *image, int32_t frame);

/* The action of that name which best suits the facing, or NULL. */
const ActionDef *image_def_action(const ImageDef *image, const char *name, Facing facing);
bool image_def_has_diagonals(const ImageDef *image);

#endif
