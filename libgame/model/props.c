#include "model/props.h"

enum { BLOCK_SIDE = 128 };

/* What stands off the page belongs to the nearest block. */
static Point block_at(const Props *props, Point at) {
    return (Point){clamp32(at.x / BLOCK_SIDE, 0, props->blocks.w - 1),
                   clamp32(at.y / BLOCK_SIDE, 0, props->blocks.h - 1)};
}

static int32_t block_of(const Props *props, const Prop *prop) {
    Point block = block_at(props, prop->at);
    return block.y * props->blocks.w + block.x;
}

Rect prop_bounds(const GameDef *game, const Prop *prop) {
    const ImageDef *image = &game->images.items[prop->image];
    return rect_at((Point){prop->at.x - image->anchor.x, prop->at.y - image->anchor.y}, image->frame);
}

const Props *props_create(GameDef *game, Size page, const Prop *items, int32_t count) {
    Props props = {.count = count, .blocks = {page.w / BLOCK_SIDE + 1, page.h / BLOCK_SIDE + 1}};
    int32_t blocks = props.blocks.w * props.blocks.h;
    int32_t *firsts = arena_alloc(&game->arena, (size_t)blocks + 1, sizeof *firsts);
    Prop *sorted = arena_alloc(&game->arena, (size_t)count, sizeof *sorted);
    if (!firsts || !sorted) return NULL;
    for (const Prop *prop = items; prop < items + count; prop++) {
        firsts[block_of(&props, prop)]++;
        props.reach = rect_union(props.reach, rect_moved(prop_bounds(game, prop), -prop->at.x, -prop->at.y));
    }
    for (int32_t i = 0; i < blocks; i++) firsts[i + 1] += firsts[i];
    for (int32_t i = count; i-- > 0;) sorted[--firsts[block_of(&props, &items[i])]] = items[i];
    props.items = sorted;
    props.firsts = firsts;
    return arena_copy(&game->arena, &props, 1, sizeof props);
}

Rect props_blocks(const Props *props, Rect area) {
    Rect reach = props->reach;
    Point first = block_at(props, (Point){area.x - reach.x - reach.w, area.y - reach.y - reach.h});
    Point last = block_at(props, (Point){area.x + area.w - reach.x, area.y + area.h - reach.y});
    return (Rect){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}
