/* What is seen of a part of a page. Its owner keeps it from one look to the next, and the session revises
 * only what has changed, and says what that was. */
#ifndef MODEL_SIGHT_H
#define MODEL_SIGHT_H

#include "base/geometry.h"
#include "base/prefetch.h"
#include "base/sorted.h"
#include "base/table.h"
#include "model/value.h"

/* Scenery that a script can change is drawn under or over all else, and takes no clicks. */
enum { LAYER_UNDER = -1, LAYER_OBJECTS = 0, LAYER_OVER = 1 };

enum { MAX_WORN = 8 };

/* All that is out of the ordinary about a figure. Start from detail_plain(). */
typedef struct Detail {
    int32_t opacity;    /* From 0 to 255. */
    int32_t brightness; /* From -255, black, to 255, white. */
    uint32_t tint;      /* 0xRRGGBB */
    bool flip_x, flip_y;
    Number scale; /* About its anchor, with its page's perspective counted in. */
    int32_t
        fade; /* Its opacity while it hides the player, which only a view can tell; 255 if it never fades. */

    /* Of an image that has a length. Scenery has no figure, and plays from tick 0. */
    int64_t
        time; /* In microseconds, at the sight's tick. It may be the length, once that has been reached. */
    bool running, loops;

    int32_t worn[MAX_WORN], worn_count; /* Images over its own, at the same frame and anchor. */
    Value strokes;                      /* Of an IMAGE_SCRIPT: see model/strokes.h. The sight owns it. */

    /* If it is set, this is drawn in place of the frame: from its top left, and no larger. It is borrowed,
     * and whoever keeps it becomes an owner. The world itself gives none. */
    struct Picture *picture;
} Detail;

static inline Detail detail_plain(void) {
    return (Detail){.opacity = 255, .tint = 0xffffff, .scale = NUMBER_ONE, .fade = 255};
}

/* An object as it is seen. */
typedef struct Figure {
    Ref object;     /* A prop's has no generation. */
    uint32_t order; /* No other on its page has the same. It breaks ties of depth. */
    int32_t image, frame;
    Point at; /* Its anchor. */
    int8_t layer;
    int32_t detail; /* One more than its place among the sight's details, or 0. */
} Figure;

/* A figure that answers the pointer. Where the pointer is, only a view knows. */
typedef struct Button {
    Ref object;
    int32_t hover, pressed; /* Images, or NONE. */
} Button;

/* A greater depth is in front. */
enum { DEPTH_ABSENT = INT32_MIN, DEPTH_UNDER, DEPTH_OVER = INT32_MAX };

static inline int32_t figure_depth(const Figure *figure) {
    return figure->layer == LAYER_OBJECTS ? figure->at.y
           : figure->layer == LAYER_UNDER ? DEPTH_UNDER
                                          : DEPTH_OVER;
}

/* A figure that has come, has gone or may look otherwise. */
typedef struct FigureChange {
    uint32_t order;
    int32_t depth; /* That it had, or DEPTH_ABSENT. */
    int32_t place; /* That it has among the figures, or NONE. */
    bool moved;
} FigureChange;

/* Zeroed is empty. */
typedef struct Sight {
    ARRAY(Figure) figures; /* By their orders. */
    ARRAY(Button) buttons; /* Those of them that are buttons. */
    ARRAY(Detail) details; /* Those that no figure has are plain. */
    Rect area;
    int64_t tick;
    Ref player;
    int64_t next_change; /* The first tick at which an action shows another frame, or NEVER. */

    bool afresh;                 /* The last look started from nothing, so anything may have changed. */
    ARRAY(FigureChange) changes; /* If not, what it did change, by their orders. */

    /* The session's own. */
    bool whole; /* It is all that there was to see of that page, at that revision. */
    int32_t page_def;
    Ref page; /* Players may each have their own of one definition. */
    uint64_t revision;
    Keyeds lively; /* The orders and slots of the figures that may change with no word of it. */
    Keyeds suspects, spare;

    /* Room for revising. */
    int32_t cursor, shift;
    Keyeds edits;
    ARRAY(Figure) arrivals;
    ARRAY(int32_t) free_details;
} Sight;

/* Empties it, so that the next look starts from nothing. */
void sight_clear(Sight *sight);
void sight_free(Sight *sight);

/* The place of the first figure from `first` on whose order is no less, or else the count. */
int32_t sight_seek(const Sight *sight, int32_t first, uint32_t order);

/* There must be one of that order. */
static inline const Figure *sight_figure(const Sight *sight, uint32_t order) {
    return &sight->figures.items[sight_seek(sight, 0, order)];
}

/* NULL for an ordinary figure. */
static inline const Detail *figure_detail(const Sight *sight, const Figure *figure) {
    return figure->detail ? &sight->details.items[figure->detail - 1] : NULL;
}

/* A session revises a sight by putting or dropping up to `most` figures, by rising orders, between these two.
 * All that give false have run out of memory. */
bool sight_begin(Sight *sight, int32_t most);
bool sight_end(Sight *sight);

/* It takes over the detail, which may be NULL. */
bool sight_put(Sight *sight, const Figure *figure, Detail *detail);

/* Gives the figure of that order, or NULL, and leaves the cursor at its place. In a crowd it is the next. */
static inline Figure *sight_go_to(Sight *sight, uint32_t order) {
    Figure *figures = sight->figures.items;
    if (sight->cursor < sight->figures.count && figures[sight->cursor].order < order)
        sight->cursor = sight_seek(sight, sight->cursor, order);
    bool found = sight->cursor < sight->figures.count && figures[sight->cursor].order == order;
    return found ? &figures[sight->cursor] : NULL;
}

/* Puts the figure that has just been gone to, unchanged but for its place. */
static inline void sight_move(Sight *sight, Point to) {
    int32_t place = sight->cursor++;
    Figure *figure = &sight->figures.items[place];
    if (place + PREFETCH_AHEAD < sight->figures.count) PREFETCH(figure + PREFETCH_AHEAD);
    if (((figure->at.x ^ to.x) | (figure->at.y ^ to.y)) == 0) return;
    sight->changes.items[sight->changes.count++] =
        (FigureChange){figure->order, figure_depth(figure), place + sight->shift, true};
    figure->at = to;
}

/* The figure need not be there. */
void sight_drop(Sight *sight, uint32_t order);

#endif
