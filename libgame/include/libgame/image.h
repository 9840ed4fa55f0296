/* Images: pictures with what a game needs to know about them. */
#ifndef LIBGAME_IMAGE_H
#define LIBGAME_IMAGE_H

#include <libgame/value.h>

#ifdef __cplusplus
extern "C" {
#endif

/* For a whole number in a description: leave it to the engine. For a double, NaN says the same. */
enum { GM_DEFAULT = -2147483647 };

/* One of the images that another is composed of. */
typedef struct gm_image_layer {
    gm_handle image; /* Frame N of the whole shows frame N of this, modulo its count. */
    int32_t x, y;    /* Of its frame's top left. */
} gm_image_layer;

/* Colours of a palette that move round. */
typedef struct gm_image_cycle {
    int32_t first, last; /* Places in the palette, from 0 to 255. */
    double fps;          /* How many places they move in a second; backwards if it is negative. */
} gm_image_cycle;

/* How to make an image. Give one of `file`, `picture`, `from`, `layers` and `script`; and with `from`, one of
 * `mask`, a size and `frame`. Shapes are x y pairs in a frame's pixels, and their counts are of points. */
typedef struct gm_image_desc {
    size_t size;                     /* Set by the init call. */
    const char *name;                /* Default: none. */
    const char *file;                /* A picture, an animation or a video. */
    gm_handle picture;               /* A picture of any kind, which the image keeps alive. */
    gm_handle from;                  /* An image to cut this one out of. */
    const char *mask;                /* With `from`: a picture file that is white where the cut-out is. */
    int32_t x, y;                    /* With `from`: where the mask's or the part's top left lies. */
    int32_t key;                     /* A colour, 0xRRGGBB, that is drawn as clear. Default: -1, none. */
    int32_t grid_width, grid_height; /* Of a frame; frames count from 0 by rows. Default: one frame. */
    int32_t anchor_x, anchor_y;      /* What stands on an object's position. Default: bottom centre. */
    const double *foundation; /* What stands above this line is behind. Default: level, at the anchor. */
    int32_t foundation_count; /* Default: 0. */
    const double *body;       /* A polygon that blocks walking. */
    int32_t body_count;       /* Default: 0. */
    const double *trigger;    /* A polygon that is kept as the image's trigger area. */
    int32_t trigger_count;    /* Default: 0. */
    const gm_param *params;   /* The image's parameters, which hold no handles. */
    int32_t param_count;      /* Default: 0. */
    int32_t width, height; /* Of a part, of what a script draws, or of layers, which default to their own. */
    int32_t frame;         /* With `from`: the frame of it that this is. Default: -1, none. */
    int32_t find_frames;   /* 1 to take the figures found in a still as its frames. Default: 0. */
    int32_t gap;           /* With `find_frames`: pieces this near are one figure. Default: 0. */
    int32_t loop;          /* 0 for an animation that plays once. Default: 1, or as what it is made from. */
    int32_t compressed;    /* 1 to keep a file's pixels compressed while they are not drawn. Default: 0. */
    const gm_image_layer *layers; /* From the back. */
    int32_t layer_count;          /* Default: 0. */
    const gm_image_cycle *cycles; /* For a file or a picture that has a palette. */
    int32_t cycle_count;          /* Default: 0. */
    const char *script;           /* With a size: a script whose "on draw" draws it, for each object. */
} gm_image_desc;

/* What happens each time that a frame of an action begins, on an object that is shown. */
typedef struct gm_action_cue {
    int32_t step;        /* A place in the action's list of frames, from 0. */
    const char *sound;   /* The name of one of the game's, to play at the object; or NULL. */
    const char *message; /* One to send to the object, with `action` and `step`; or NULL. */
} gm_action_cue;

/* A run of frames. Objects show "stand" while still and "walk" while walking, where their image has them. */
typedef struct gm_action_desc {
    size_t size;               /* Set by the init call. */
    const char *name;          /* Such as "walk". */
    const char *facing;        /* "down", "up", "left", "right", "down_left" and so on. Default: any. */
    const char *frames;        /* Such as "0-3" or "0 1 2 1". In "0:1.5 1-3", frame 0 lasts 1.5 seconds. */
    double fps;                /* Frames a second. Default: 8. */
    const gm_action_cue *cues; /* Default: none. */
    int32_t cue_count;         /* How many of those. */
} gm_action_desc;

/* Fills in the defaults. */
void gm_image_desc_init(gm_image_desc *desc, size_t size);

/* Adds an image to a game. */
gm_status gm_image_create(gm_engine *engine, gm_handle game, const gm_image_desc *desc, gm_handle *image);

/* Finds one of a game's images by name. */
gm_status gm_image_find(gm_engine *engine, gm_handle game, const char *name, gm_handle *image);

/* Fills in the defaults. */
void gm_action_desc_init(gm_action_desc *desc, size_t size);

/* Adds an action to an image. */
gm_status gm_image_add_action(gm_engine *engine, gm_handle image, const gm_action_desc *desc);

#ifdef __cplusplus
}
#endif

#endif
