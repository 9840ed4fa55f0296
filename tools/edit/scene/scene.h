/* What the scene editor's own files share. */
#ifndef EDIT_SCENE_SCENE_H
#define EDIT_SCENE_SCENE_H

#include <libgame-tools/scene.h>
#include <math.h>
#include <string.h>

#include "base/arena.h"
#include "base/geometry.h"
#include "base/table.h"
#include "tools/edit/scene/tool.h"
#include "tools/edit/widgets.h"

#define CHOSEN_COLOR 0xff4db2ffU
#define SPOT_COLOR 0xffffd24dU
#define AREA_COLOR 0xffd08cffU
#define EXIT_COLOR 0xff5fe08aU

enum { MOST_TOOLS = 16 };

/* An object or a spot of the page, as the preview has it. */
typedef struct Piece {
    gm_handle handle;
    Node node; /* 0 for one from a Tiled map. */
    StagePoint at;
    Rect frame, area;
    int32_t shapes;
    bool is_spot, is_scenery, chosen;
    Node leads_to; /* A spot or a page, if it is an exit. */
} Piece;

/* A tag on the clipboard. */
typedef struct Clip {
    const char *markup, *name;
    StagePoint at;
    File *script;
} Clip;

typedef struct Clips {
    ARRAY(Clip) list;
    Arena arena;
    Buffer text; /* As the window's clipboard was given them. */
    Node page;
    bool cut; /* They are nowhere just now. */
} Clips;

typedef enum Gesture { GESTURE_NONE, GESTURE_PRESS, GESTURE_MOVE, GESTURE_RESIZE, GESTURE_BAND } Gesture;

struct SceneEditor {
    Editor *editor;
    Project *project;
    gm_engine *engine;
    gm_handle column, pages_widget, palette_column, status;
    Stage *stage;
    struct Palette *palette;

    Nodes pages;
    uint64_t listed; /* The project's revision, as those have it. */
    Node page;
    ARRAY(Piece) pieces;
    int32_t chosen; /* How many of them are. */
    Nodes marked;   /* The selection, as they have it. */
    Node surveyed_page;
    uint64_t surveyed; /* The preview's revision. */

    int32_t tool;
    void *states[MOST_TOOLS];
    gm_handle options[MOST_TOOLS];
    bool snaps, shows_grid, shows_shapes, shows_markers;
    int32_t grid;

    StagePoint pointer;
    bool pointed, pressed; /* Whether it is on the stage, and down. */
    bool from_menu;        /* A command comes from the menu that was opened at the pointer. */
    Gesture gesture;
    int32_t hovered, held; /* Pieces, or -1. */
    int32_t grip;          /* The handle of an area that is held. */
    StagePoint moved;      /* How far the chosen have been dragged. */
    Rect band;             /* That is being drawn, or the area that is being resized as it was. */
    Clips clips;
};

extern const SceneTool select_tool, place_tool, spot_tool, trigger_tool, exit_tool, scenery_tool, play_tool;

static inline gm_rect plain_rect(Rect rect) {
    return (gm_rect){rect.x, rect.y, rect.w, rect.h};
}

static inline Point pixel_at(StagePoint point) {
    return (Point){(int32_t)floor(point.x), (int32_t)floor(point.y)};
}

static inline StagePoint middle_of(Rect rect) {
    return (StagePoint){rect.x + rect.w / 2.0, rect.y + rect.h / 2.0};
}

static inline Rect rect_between(StagePoint a, StagePoint b) {
    Point first = pixel_at(a), second = pixel_at(b);
    return (Rect){min32(first.x, second.x), min32(first.y, second.y), abs(first.x - second.x),
                  abs(first.y - second.y)};
}

/* pane.c */
void scene_take_tool(SceneEditor *scene, const SceneTool *tool);
void scene_go_to(SceneEditor *scene, Node node); /* A page, or what is on one. */
StagePoint scene_snap_input(const SceneEditor *scene, const StageInput *input, StagePoint point);

/* pages.c */
void pages_list(SceneEditor *scene);
void page_ask_new(SceneEditor *scene);
void page_delete(SceneEditor *scene);
const char *page_title(const Project *project, Node page);

/* These two belong within a step. The first writes down the size that the page has now. */
bool page_pin_size(SceneEditor *scene);
bool page_resize(SceneEditor *scene, Size size);

/* pieces.c */

/* Brings the pieces up to date with the page and the selection. */
void pieces_survey(SceneEditor *scene);

/* What a click there means, or -1. The second steps through all that are there. */
int32_t piece_at(SceneEditor *scene, StagePoint point);
int32_t piece_below(SceneEditor *scene, StagePoint point, int32_t above);

/* Its area, or else its frame, or else the pixel that it stands on. */
Rect piece_bounds(const Piece *piece);
const char *piece_label(SceneEditor *scene, const Piece *piece);
void piece_say_mapped(SceneEditor *scene, const Piece *piece);

/* Makes those that are `chosen` the selection, or with none the page. */
void pieces_select(SceneEditor *scene);
bool pieces_list_chosen(const SceneEditor *scene, Nodes *nodes);

/* Writes that a tag which stood at `at` has been moved. */
bool tag_move(Project *project, Node node, StagePoint at, StagePoint by);
bool tag_set_area(Project *project, Node node, Rect area);

/* markers.c */
void markers_draw(SceneEditor *scene);
void marker_outline(SceneEditor *scene, const Piece *piece, uint32_t color);

/* clipboard.c: takes a Pane's command. */
bool clipboard_command(SceneEditor *scene, const char *name);
void clips_free(Clips *clips);

/* palette.c */
struct Palette *palette_open(SceneEditor *scene, gm_handle column);
void palette_refresh(struct Palette *palette);
void palette_close(struct Palette *palette);
Node palette_choice(const struct Palette *palette);      /* An image, a prototype or 0. */
const char *palette_kind(const struct Palette *palette); /* A tag, or NULL for the one that suits. */

/* place.c. Each adds a tag to the page, and gives it; or 0 after a failure. */
Node place_pattern(SceneEditor *scene, Node pattern, const char *kind, StagePoint at);
Node place_spot(SceneEditor *scene, const char *wish, StagePoint at);
Node place_trigger(SceneEditor *scene, Node page, const char *wish, Rect area);

/* Whether the project has that name, or else a Tiled map has, which only the preview's page can tell. */
bool name_is_taken(const SceneEditor *scene, gm_handle page, const char *name);

/* The <image> that an image or a prototype shows, or 0. */
Node pattern_image(const Project *project, Node pattern);
double handle_number(const SceneEditor *scene, gm_handle owner, const char *property);

/* Follows the drag of a new area in `band`. True once it has been let go. */
bool band_input(SceneEditor *scene, const StageInput *input);
void band_draw(SceneEditor *scene, uint32_t color);

/* exits.c */
Node exit_destination(Project *project, Node owner);
bool exit_lead_to(Project *project, Node door, Node spot);

#endif
