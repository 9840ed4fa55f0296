/* What a replica shows of a page. It knows a few thousand objects at most, so each look goes over them all.
 */
#include "model/props.h"
#include "net/wire/replica/state.h"
#include "world/looks.h"
#include "world/pose.h"

/* In place of a handle, a suspect has this, or for a prop what lies below it. */
enum { WAS_THERE = NONE, FIRST_PROP = NONE - 1 };

static const KnownPage *perspective_of(const Replica *replica, const Likeness *object) {
    const KnownPage *page =
        object->label.flags & LABEL_CHARACTER ? replica_page(replica, object->label.page_def) : NULL;
    return page && page->distances ? page : NULL;
}

static Number scale_of(const Replica *replica, const Likeness *object) {
    const KnownPage *page = perspective_of(replica, object);
    Number scale = object->guise.detail.scale;
    if (!page) return scale;
    Number factor = perspective_at(page->perspective, page->distances, object->motion.footing.at.y);
    return min64(scale * factor / NUMBER_ONE, number_of(MAX_SCALE));
}

Rect likeness_bounds(const Replica *replica, const Likeness *object) {
    Point at = vec_pixel(object->motion.footing.at);
    Rect area = object->label.area;
    if (object->guise.image == NONE)
        return rect_moved(rect_is_empty(area) ? (Rect){0, 0, 1, 1} : area, at.x, at.y);
    Detail detail = object->guise.detail;
    detail.scale = scale_of(replica, object);
    return rect_moved(detail_bounds(replica->session.game, object->guise.image, &detail), at.x, at.y);
}

static int32_t frame_of(const Replica *replica, const Likeness *object, int64_t *next_change) {
    const ImageDef *image = likeness_image(replica, object);
    const Guise *guise = &object->guise;
    const Footing *footing = &object->motion.footing;
    int64_t tick = replica_tick(replica), start = min64(guise->start, tick);
    if (!(guise->flags & GUISE_GAIT))
        return guise->flags & GUISE_ACTION ? action_frame(&image->actions[guise->action],
                                                          guise->flags & GUISE_ONCE, start, tick, next_change)
                                           : guise->frame;
    const ActionDef *walk = image_def_action(image, "walk", footing->facing);
    if (walk && footing->walking)
        return action_frame(walk, false, object->motion.strides_from, tick, next_change);
    const ActionDef *stand = image_def_action(image, "stand", footing->facing);
    return stand ? action_frame(stand, false, start, tick, next_change) : walk ? walk->frames[0] : 0;
}

static Detail detail_of(const Replica *replica, const Likeness *object) {
    const Guise *guise = &object->guise;
    int64_t length = likeness_image(replica, object)->length;
    Detail detail = guise->detail;
    Error error;
    (void)value_copy(detail.strokes, &detail.strokes, &error);
    detail.scale = scale_of(replica, object);
    detail.time = min64(detail.time, length);
    detail.running = length && guise->flags & GUISE_RUNNING;
    detail.loops = length && guise->flags & GUISE_LOOPS;
    if (!detail.running) return detail;
    detail.time += microseconds_of_ticks(max64(replica_tick(replica) - guise->cued_at, 0));
    detail.time = guise->flags & GUISE_ENDS ? min64(detail.time, length) : detail.time % length;
    return detail;
}

static bool put_object(const Replica *replica, const Likeness *object, uint32_t order, Sight *sight) {
    const Guise *guise = &object->guise;
    const ImageDef *image = likeness_image(replica, object);
    Figure figure = {.object = object->label.ref,
                     .order = order,
                     .image = guise->image,
                     .frame = frame_of(replica, object, &sight->next_change),
                     .at = vec_pixel(object->motion.footing.at),
                     .layer = (int8_t)(guise->flags & GUISE_UNDER  ? LAYER_UNDER
                                       : guise->flags & GUISE_OVER ? LAYER_OVER
                                                                   : LAYER_OBJECTS)};
    if (guise->flags & GUISE_BUTTON &&
        !ARRAY_PUSH(&sight->buttons, (Button){figure.object, guise->hover, guise->pressed}))
        return false;
    if (!(guise->flags & GUISE_DETAILED) && !image->length && image->source != IMAGE_SCRIPT &&
        !perspective_of(replica, object))
        return sight_put(sight, &figure, NULL);
    Detail detail = detail_of(replica, object);
    return sight_put(sight, &figure, &detail);
}

static bool suspect_objects(const Replica *replica, int32_t page_def, uint32_t first_order, Sight *sight) {
    for (int32_t i = 0; i < replica->objects.count; i++) {
        const Likeness *object = &replica->objects.items[i];
        if (likeness_is_on(object, page_def) && object->guise.image != NONE && scale_of(replica, object) &&
            rect_overlaps(likeness_bounds(replica, object), sight->area) &&
            !ARRAY_PUSH(&sight->suspects, (Keyed){object->label.order + first_order, i}))
            return false;
    }
    return true;
}

static bool suspect_props(const GameDef *game, const Props *props, Sight *sight) {
    Rect blocks = props && !rect_is_empty(sight->area) ? props_blocks(props, sight->area) : (Rect){0};
    for (int32_t row = blocks.y; row < blocks.y + blocks.h; row++) {
        const int32_t *firsts = &props->firsts[row * props->blocks.w + blocks.x];
        for (int32_t i = firsts[0]; i < firsts[blocks.w]; i++)
            if (rect_overlaps(prop_bounds(game, &props->items[i]), sight->area) &&
                !ARRAY_PUSH(&sight->suspects, (Keyed){(uint32_t)props->items[i].order, FIRST_PROP - i}))
                return false;
    }
    return true;
}

static bool suspect_figures(Sight *sight) {
    for (int32_t i = 0; i < sight->figures.count; i++)
        if (!ARRAY_PUSH(&sight->suspects, (Keyed){sight->figures.items[i].order, WAS_THERE})) return false;
    return true;
}

/* Of those with one order the first counts, so a figure is dropped only if nothing has taken its place. */
static bool examine_all(const Replica *replica, const Props *props, Sight *sight) {
    bool ok = true;
    for (int32_t i = 0; ok && i < sight->suspects.count; i++) {
        Keyed suspect = sight->suspects.items[i];
        if (i && suspect.key == sight->suspects.items[i - 1].key) continue;
        if (suspect.value >= 0) {
            ok = put_object(replica, &replica->objects.items[suspect.value], suspect.key, sight);
        } else if (suspect.value == WAS_THERE || !props) {
            sight_drop(sight, suspect.key);
        } else {
            const Prop *prop = &props->items[FIRST_PROP - suspect.value];
            Ref ref = {INT32_MAX - (FIRST_PROP - suspect.value), 0};
            ok = sight_put(sight, &(Figure){ref, suspect.key, prop->image, .at = prop->at}, NULL);
        }
    }
    return ok;
}

bool replica_perceive(const Session *session, int32_t page_def, Rect area, Sight *sight) {
    const Replica *replica = (const Replica *)session;
    const Props *props = session->game ? session->game->pages.items[page_def].props : NULL;
    if (!sight->whole || sight->page_def != page_def) sight_clear(sight);
    sight->area = area;
    sight->tick = replica_tick(replica);
    sight->player = replica->player;
    sight->next_change = NEVER;
    sight->page_def = page_def;
    sight->revision = replica->revision;
    sight->suspects.count = sight->buttons.count = 0;
    bool ok = suspect_props(session->game, props, sight) &&
              suspect_objects(replica, page_def, props ? (uint32_t)props->count : 0, sight) &&
              suspect_figures(sight) && keyed_sort(&sight->suspects, &sight->spare) &&
              sight_begin(sight, sight->suspects.count) && examine_all(replica, props, sight) &&
              sight_end(sight);
    if (!ok) sight_clear(sight);
    return ok;
}
