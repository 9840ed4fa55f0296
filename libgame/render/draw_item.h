/* A figure with the sprite that draws it. */
#ifndef RENDER_DRAW_ITEM_H
#define RENDER_DRAW_ITEM_H

#include "resource/lease.h"

enum {
    ITEM_RESTLESS = 1, /* Its sprite is only leased, so it is dressed again for every painting. */
    ITEM_LINED = 2,    /* It has a foundation line. */
    ITEM_FADES = 4,
    ITEM_SHAPE = 8, /* It draws nothing, but takes clicks. */
    ITEM_HOLDS = 16,
};

/* Coordinates are the page's. */
typedef struct DrawItem {
    Rect bounds; /* Of what it draws, which may be nothing. */
    const Sprite *sprite;
    Point corner;  /* Of the sprite. */
    int32_t depth; /* These three are its figure's. */
    uint32_t order;
    Ref object;
    uint32_t revision; /* The low bits of the sprite's. */
    uint32_t traits;
    Derived *held; /* With ITEM_HOLDS: what keeps its sprite. */
} DrawItem;

typedef ARRAY(DrawItem) DrawItems;

/* Items lie in the order of these, until foundation lines have their say. */
static inline uint64_t depth_key(int32_t depth, uint32_t order) {
    return (uint64_t)((uint32_t)depth ^ 1U << 31) << 32 | order;
}

static inline uint64_t draw_item_key(const DrawItem *item) {
    return depth_key(item->depth, item->order);
}

bool draw_item_lease(DrawItem *item, Lease *lease, const Sight *sight, const Figure *figure, Error *error);

/* Makes the item of a figure. Nothing is held for it yet. */
static inline bool draw_item_make(DrawItem *item, Lease *lease, const Sight *sight, const Figure *figure,
                                  Error *error) {
    const Sprite *sprite =
        figure->detail ? NULL : library_ready_frame(lease->library, figure->image, figure->frame);
    const ImageDef *image = &lease->library->game->images.items[figure->image];
    if (!sprite || image->foundation.count || image->source == IMAGE_SHAPE)
        return draw_item_lease(item, lease, sight, figure, error);
    Point corner = {figure->at.x - image->anchor.x, figure->at.y - image->anchor.y};
    *item = (DrawItem){.bounds = rect_moved(sprite->extent, corner.x, corner.y),
                       .sprite = sprite,
                       .corner = corner,
                       .depth = figure_depth(figure),
                       .order = figure->order,
                       .object = figure->object,
                       .revision = (uint32_t)sprite->revision};
    return true;
}

/* Has an item draw its figure as that image, with that detail or none, for as long as the lease. */
bool draw_item_dress(DrawItem *item, Lease *lease, const Figure *figure, const Detail *detail, int32_t image,
                     Error *error);

#endif
