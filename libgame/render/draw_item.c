#include "render/draw_item.h"

#include "resource/figures.h"

static void put_on(DrawItem *item, const Figure *figure, const Likeness *likeness) {
    item->sprite = likeness->sprite;
    item->corner = (Point){figure->at.x + likeness->corner.x, figure->at.y + likeness->corner.y};
    item->bounds = rect_moved(likeness->bounds, figure->at.x, figure->at.y);
    item->revision = (uint32_t)likeness->sprite->revision;
}

bool draw_item_lease(DrawItem *item, Lease *lease, const Sight *sight, const Figure *figure, Error *error) {
    const ImageDef *image = &lease->library->game->images.items[figure->image];
    const Detail *detail = figure_detail(sight, figure);
    Likeness likeness;
    if (!figure_likeness(lease, figure, detail, figure->image, &likeness, error)) return false;
    *item = (DrawItem){.depth = figure_depth(figure), .order = figure->order, .object = figure->object};
    put_on(item, figure, &likeness);
    if (!likeness.lasts) item->traits |= ITEM_RESTLESS;
    if (likeness.lasts && likeness.derived) item->traits |= ITEM_HOLDS, item->held = likeness.derived;
    if (image->source == IMAGE_SHAPE && image->outline.count) item->traits |= ITEM_SHAPE;
    if (rect_is_empty(item->bounds)) return true;
    if (image->foundation.count && figure->layer == LAYER_OBJECTS) item->traits |= ITEM_LINED;
    if (detail && detail->fade < detail->opacity) item->traits |= ITEM_FADES;
    return true;
}

bool draw_item_dress(DrawItem *item, Lease *lease, const Figure *figure, const Detail *detail, int32_t image,
                     Error *error) {
    Likeness likeness;
    if (!figure_likeness(lease, figure, detail, image, &likeness, error)) return false;
    put_on(item, figure, &likeness);
    return true;
}
