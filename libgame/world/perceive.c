/* What a player can see of the world. A look gathers suspects, which are all that may have come, gone or
 * changed since the last, and then examines each once. */
#include "model/props.h"
#include "world/fields.h"
#include "world/looks.h"
#include "world/page.h"
#include "world/playback.h"
#include "world/player.h"
#include "world/pose.h"
#include "world/separate/separate.h"
#include "world/strokes.h"

enum { COST_OF_A_CHAIN = 12 };

typedef struct Look {
    const World *world;
    const Page *page;
    const Props *props;   /* Or NULL. */
    uint32_t first_order; /* Of the objects, which come after the props. */
    Sight *sight;
    const Entity *viewer; /* Or NULL. */
} Look;

/* A prop's slot lies past those of all entities. This also gives its index back. */
static int32_t prop_slot(int32_t index) {
    return INT32_MAX - index;
}

static inline bool is_frame_in(const ImageDef *image, Point at, Rect area) {
    return rect_overlaps(rect_at((Point){at.x - image->anchor.x, at.y - image->anchor.y}, image->frame),
                         area);
}

static inline bool is_in_area(const World *world, const Entity *object, Point at, Rect area) {
    if (!object->detailed) return is_frame_in(image_of(world, object), at, area);
    Detail detail = looks_detail(object);
    return detail.scale && rect_overlaps(rect_moved(looks_bounds(world, object, &detail), at.x, at.y), area);
}

static inline bool is_drawn(const Look *look, const Entity *object) {
    return object->image != NONE &&
           (object->apart ? separate_is_shown(look->world, look->viewer, object) : object->visible);
}

/* The blocks that list all whose frames may touch an area. */
static Rect blocks_under(const Page *page, Rect area) {
    Rect reach = page->reach;
    return page_blocks(page, (Rect){area.x - reach.x - reach.w, area.y - reach.y - reach.h, area.w + reach.w,
                                    area.h + reach.h});
}

static bool suspect_block(const Look *look, int32_t first, Rect area) {
    for (int32_t slot = first; slot; slot = entity_at(look->world, slot)->links[ROLL_ALL].next) {
        const Entity *object = entity_at(look->world, slot);
        if (is_drawn(look, object) && is_in_area(look->world, object, vec_pixel(object->at), area) &&
            !ARRAY_PUSH(&look->sight->suspects, (Keyed){(uint32_t)object->order + look->first_order, slot}))
            return false;
    }
    return true;
}

static bool suspect_props(const Look *look, Rect area) {
    const Props *props = look->props;
    Rect blocks = props_blocks(props, area);
    for (int32_t row = blocks.y; row < blocks.y + blocks.h; row++) {
        const int32_t *firsts = &props->firsts[row * props->blocks.w + blocks.x];
        for (int32_t i = firsts[0]; i < firsts[blocks.w]; i++)
            if (rect_overlaps(prop_bounds(look->world->game, &props->items[i]), area) &&
                !ARRAY_PUSH(&look->sight->suspects, (Keyed){(uint32_t)props->items[i].order, prop_slot(i)}))
                return false;
    }
    return true;
}

static bool suspect_area(const Look *look, Rect area) {
    if (rect_is_empty(area)) return true;
    const Page *page = look->page;
    Rect blocks = blocks_under(page, area);
    for (int32_t row = blocks.y; row < blocks.y + blocks.h; row++)
        for (int32_t column = blocks.x; column < blocks.x + blocks.w; column++)
            if (!suspect_block(look, page->block_first[row * page->blocks.w + column], area)) return false;
    return !look->props || suspect_props(look, area);
}

/* What touches the part of one area that lies outside another, which overlaps it. */
static bool suspect_margins(const Look *look, Rect area, Rect other) {
    Rect kept = rect_intersect(area, other);
    int32_t right = kept.x + kept.w, bottom = kept.y + kept.h;
    return suspect_area(look, (Rect){area.x, area.y, area.w, kept.y - area.y}) &&
           suspect_area(look, (Rect){area.x, bottom, area.w, area.y + area.h - bottom}) &&
           suspect_area(look, (Rect){area.x, kept.y, kept.x - area.x, kept.h}) &&
           suspect_area(look, (Rect){right, kept.y, area.x + area.w - right, kept.h});
}

/* A suspect that has merely moved has, in place of its slot, the complement of its place in the log. */
static inline Keyed suspect_of(const Look *look, const Change *ring, uint32_t place) {
    const Change *change = &ring[place];
    return (Keyed){change->order + look->first_order,
                   change->to.x == CHANGED_OTHERWISE ? change->slot : ~(int32_t)place};
}

static Keyed *read_chains(const Look *look, Rect blocks, Keyed *next) {
    const ChangeLog *log = &look->page->changes;
    for (int32_t row = blocks.y; row < blocks.y + blocks.h; row++) {
        const uint64_t *latest = &log->latest[row * look->page->blocks.w + blocks.x];
        for (int32_t column = 0; column < blocks.w; column++) {
            for (uint64_t revision = latest[column]; revision > look->sight->revision;) {
                uint32_t place = change_log_place(log, revision);
                *next++ = suspect_of(look, log->ring, place);
                revision -= log->ring[place].back;
            }
        }
    }
    return next;
}

static Keyed *read_through(const Look *look, Rect blocks, Keyed *next) {
    const ChangeLog log = look->page->changes;
    uint32_t columns = (uint32_t)look->page->blocks.w, width = (uint32_t)blocks.w;
    uint32_t first = (uint32_t)blocks.y * columns + (uint32_t)blocks.x, span = (uint32_t)blocks.h * columns;
    for (uint64_t revision = look->sight->revision + 1; revision <= log.revision; revision++) {
        uint32_t place = change_log_place(&log, revision), block = (uint32_t)log.ring[place].block - first;
        *next = suspect_of(look, log.ring, place);
        next += (block < span) & (width == columns || block % columns < width);
    }
    return next;
}

/* Reading straight through is far quicker for each change, so chains are for a small part of a busy page. */
static bool suspect_logged(const Look *look, Rect area) {
    const Page *page = look->page;
    Keyeds *suspects = &look->sight->suspects;
    if (!ARRAY_RESERVE(suspects, suspects->count + (int64_t)page->changes.size + 1)) return false;
    Rect blocks = blocks_under(page, area);
    int32_t watched = blocks.w * blocks.h;
    bool chained = watched * COST_OF_A_CHAIN <= page->blocks.w * page->blocks.h &&
                   page->changes.revision - look->sight->revision > (uint64_t)watched;
    Keyed *end = (chained ? read_chains : read_through)(look, blocks, suspects->items + suspects->count);
    suspects->count = (int32_t)(end - suspects->items);
    return true;
}

static bool suspect_changes(const Look *look, Rect area) {
    Sight *sight = look->sight;
    for (int32_t i = 0; i < sight->lively.count; i++)
        if (!ARRAY_PUSH(&sight->suspects, sight->lively.items[i])) return false;
    return suspect_logged(look, rect_union(area, sight->area)) &&
           (rect_equal(area, sight->area) ||
            (suspect_margins(look, area, sight->area) && suspect_margins(look, sight->area, area)));
}

static Detail detail_of(const World *world, Ref player, const Entity *object, int64_t *next_change) {
    Detail detail = looks_detail(object);
    if (playback_length(world, object)) {
        detail.time = playback_time(world, object);
        detail.running = playback_is_running(world, object);
        detail.loops = playback_loops(world, object);
    }
    if (image_of(world, object)->source == IMAGE_SCRIPT)
        detail.strokes = strokes_of(world, player, object, next_change);
    return detail;
}

/* For an object that has more to it than a picture and a place. */
static bool put_elaborate(const Look *look, const Entity *object, Figure figure) {
    const World *world = look->world;
    Sight *sight = look->sight;
    const ImageDef *image = image_of(world, object);
    int64_t next_change = NEVER;
    figure.frame = pose_frame(world, object, &next_change);
    /* A host's picture is added to its detail later. */
    bool hosts = object->kind->traits & KIND_DRAWN, pressed = object->kind->traits & KIND_PRESSED;
    Detail detail = object->detailed ? detail_of(world, sight->player, object, &next_change) : detail_plain();
    bool lively = next_change != NEVER || hosts || pressed || image->length || image->source == IMAGE_SCRIPT;
    sight->next_change = min64(sight->next_change, next_change);
    return sight_put(sight, &figure, object->detailed || hosts ? &detail : NULL) &&
           (!lively || ARRAY_PUSH(&sight->lively, (Keyed){figure.order, figure.object.slot})) &&
           (!pressed || ARRAY_PUSH(&sight->buttons, pose_button(world, object)));
}

static bool examine_object(const Look *look, Keyed suspect) {
    const Entity *object = entity_at(look->world, suspect.value);
    Point at = vec_pixel(object->at);
    if (object->page != look->page || (uint32_t)object->order + look->first_order != suspect.key ||
        !is_drawn(look, object) || !is_in_area(look->world, object, at, look->sight->area))
        return sight_drop(look->sight, suspect.key), true;
    Figure figure = {.object = {suspect.value, object->generation},
                     .order = suspect.key,
                     .image = object->image,
                     .frame = max32(object->fixed_frame, 0),
                     .at = at,
                     .layer = (int8_t)object->layer};
    bool plain =
        object->action == NONE && !object->detailed && !(object->kind->traits & (KIND_DRAWN | KIND_PRESSED));
    return plain ? sight_put(look->sight, &figure, NULL) : put_elaborate(look, object, figure);
}

static bool examine_prop(const Look *look, Keyed suspect) {
    const Prop *prop = &look->props->items[prop_slot(suspect.value)];
    if (!rect_overlaps(prop_bounds(look->world->game, prop), look->sight->area))
        return sight_drop(look->sight, suspect.key), true;
    Figure figure = {
        .object = {suspect.value, 0}, .order = suspect.key, .image = prop->image, .at = prop->at};
    return sight_put(look->sight, &figure, NULL);
}

/* False if it takes more than the log knows. */
static inline bool follow_move(Sight *sight, const ImageDef *images, uint32_t order, Point to) {
    const Figure *figure = sight_go_to(sight, order);
    if (!figure || figure->detail || !is_frame_in(&images[figure->image], to, sight->area)) return false;
    sight_move(sight, to);
    return true;
}

static bool examine_all(const Look *look) {
    Sight *sight = look->sight;
    const Keyed *suspects = sight->suspects.items;
    const Change *ring = look->page->changes.ring;
    const ImageDef *images = look->world->game->images.items;
    int32_t count = sight->suspects.count, slots = look->world->entities.count;
    for (int32_t i = 0; i < count; i++) {
        if (i + PREFETCH_AHEAD < count && (uint32_t)suspects[i + PREFETCH_AHEAD].value < (uint32_t)slots)
            entity_prefetch(look->world, suspects[i + PREFETCH_AHEAD].value, true);
        Keyed suspect = suspects[i];
        bool alone = true;
        for (; i + 1 < count && suspects[i + 1].key == suspect.key; i++) alone = false;
        if (suspect.value < 0) {
            const Change *move = &ring[~suspect.value];
            if (alone && follow_move(sight, images, suspect.key, move->to)) continue;
            suspect.value = move->slot;
        }
        bool is_prop = look->props && suspect.value >= slots;
        if (!(is_prop ? examine_prop(look, suspect) : examine_object(look, suspect))) return false;
    }
    return true;
}

bool world_perceive(const World *world, Ref player, int32_t page_def, Rect area, Sight *sight) {
    const Props *props = world->game->pages.items[page_def].props;
    const Entity *viewer = entity_of(world, player_character(world, player));
    Look look = {world, separate_page(world, viewer, page_def),
                 props, props ? (uint32_t)props->count : 0,
                 sight, viewer};
    Ref page = ref_of(world, entity_at(world, look.page->slot));
    if (!sight->whole || !ref_equal(sight->page, page) || sight->page_def != page_def ||
        !rect_overlaps(area, sight->area) || !change_log_reaches(&look.page->changes, sight->revision))
        sight_clear(sight);
    sight->suspects.count = 0;
    bool ok = sight->whole ? suspect_changes(&look, area) : suspect_area(&look, area);
    sight->area = area;
    sight->tick = world->tick;
    sight->player = player_character(world, player);
    sight->next_change = NEVER;
    sight->page_def = page_def;
    sight->page = page;
    sight->revision = look.page->changes.revision;
    sight->lively.count = sight->buttons.count = 0;
    ok = ok && keyed_sort(&sight->suspects, &sight->spare) && sight_begin(sight, sight->suspects.count) &&
         examine_all(&look) && sight_end(sight);
    if (!ok) sight_clear(sight);
    return ok;
}

void world_touch(World *world, Ref ref) {
    page_note(world, entity_of(world, ref));
}
