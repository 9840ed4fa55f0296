/* The image editor, as its tools see it. A new tool is a file that defines an ImageTool, and a row in
 * pane.c. */
#ifndef EDIT_IMAGE_IMAGE_H
#define EDIT_IMAGE_IMAGE_H

#include "base/geometry.h"
#include "tools/edit/stage/stage.h"
#include "tools/edit/widgets.h"

typedef struct ImageEditor {
    Editor *editor;
    Project *project;
    gm_engine *engine;
    Stage *stage;
    Node subject; /* An <image>, whenever a tool is called. */
    Size size;    /* Of what the stage shows. */

    /* The file that was last decoded. */
    struct {
        const File *file;
        uint64_t revision;
        int32_t key;
        gm_handle picture;
    } decoded;
} ImageEditor;

/* Its state is `size` bytes, at first zero. All functions but `refresh` may be NULL. */
typedef struct ImageTool {
    const char *name, *title, *icon, *key;
    const char *hint;
    const char *options; /* Markup for the bar under the tools. */
    const char *side;    /* Markup for a column beside the stage, or NULL. */
    size_t size;

    /* Shows the subject and gives NULL, or says why it cannot work on that one. */
    const char *(*refresh)(ImageEditor *image, void *state);
    void (*input)(ImageEditor *image, void *state, const StageInput *input);
    void (*draw)(ImageEditor *image, void *state, gm_handle canvas);
    void (*heard)(ImageEditor *image, void *state, const char *widget, const gm_event *event);

    /* Takes a Pane's command. */
    bool (*command)(ImageEditor *image, void *state, const char *name);
    void (*close)(ImageEditor *image, void *state);
} ImageTool;

extern const ImageTool image_frames_tool, image_parts_tool, image_key_tool, image_anchor_tool,
    image_foundation_tool, image_body_tool, image_trigger_tool, image_mask_tool, image_layers_tool;

/* sheet.c: what images are made from. */

extern const char *const image_unreadable;

/* The image that a part or a cut-out is from, or 0. */
Node image_source(const ImageEditor *image, Node node);
bool image_finds_frames(const ImageEditor *image, Node node);
bool image_is_animated(const ImageEditor *image, Node node);

/* As 0xRRGGBB, or -1. */
int32_t image_key(const ImageEditor *image, Node node);

/* A new handle to all of an image, with its frames side by side; or 0. */
gm_handle image_sheet(ImageEditor *image, Node node);
Size image_picture_size(const ImageEditor *image, gm_handle picture);

/* Puts a picture, or 0, on the stage, and gives whether there is one. The second lets go of the handle. */
bool image_show(ImageEditor *image, gm_handle picture);
bool image_show_and_drop(ImageEditor *image, gm_handle picture);

/* Leaves only the chequer, at the same size. */
void image_show_blank(ImageEditor *image);

/* Where each frame lies in a sheet. The second finds figures, whatever the image's grid. */
typedef ARRAY(Rect) Rects;
void image_frames(ImageEditor *image, Node node, gm_handle sheet, Rects *frames);
bool image_figures(ImageEditor *image, Node node, gm_handle sheet, int32_t gap, Rects *figures);

/* Adds the images that are from `source` and have that attribute. */
void image_offspring(const ImageEditor *image, Node source, const char *attribute, Nodes *nodes);

/* Adds an image after `source` and those that follow from it, with a name like that one's and `ending`. */
Node image_add(ImageEditor *image, Node source, const char *ending);

/* Moves an image's anchor and shapes, to keep them on the same pixels when its corner moves the other way. */
void image_shift_shapes(ImageEditor *image, Node node, Point by);

/* An attribute, or 0 0. */
Point image_point(const ImageEditor *image, Node node, const char *attribute);
bool image_set_point(ImageEditor *image, Node node, const char *attribute, Point point);

/* A number of the image in the preview, such as "frames"; or 0. */
int32_t image_fact(const ImageEditor *image, Node node, const char *property);

/* marks.c: what tools draw over the subject. Places are in its pixels. */

#define MARK_PLAIN 0xB0FFFFFFU
#define MARK_CHOSEN 0xFFFFC83CU
#define MARK_OTHER 0xFF5AC8FFU

void mark_box(const ImageEditor *image, Rect rect, uint32_t color, uint32_t fill);

/* In a rectangle's corner, if it fits there. */
void mark_label(const ImageEditor *image, gm_handle canvas, Rect rect, const char *text, uint32_t color);
void mark_frames(const ImageEditor *image, gm_handle canvas, const Rects *frames, bool numbered);

/* The pixel that holds a point, and the nearest corner of one. */
Point pixel_under(StagePoint point);
Point corner_at(StagePoint point);

/* How far an arrow key nudges: a pixel, or with Shift eight. False for other input. */
bool nudge_of(const StageInput *input, Point *by);

#endif
