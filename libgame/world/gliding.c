#include "world/gliding.h"

#include <string.h>

#include "base/shapes.h"
#include "world/fields.h"
#include "world/journal.h"
#include "world/messages.h"
#include "world/motion.h"
#include "world/page.h"
#include "world/pose.h"
#include "world/walking.h"

/* Distances are in sixtieths, as `travelled` is, so that each tick adds just the speed. */
typedef struct Corner {
    Vec at; /* From the start. */
    Number distance;
} Corner;

/* One round of a path, with the way back if there is one. No two corners in a row are the same. */
struct Glide {
    int32_t count;
    Number outward; /* The distance of the author's last point. */
    bool repeats, bounces;
    Corner corners[];
};

typedef struct Glide Glide;

static Number length_of(const Glide *glide) {
    return glide->corners[glide->count - 1].distance;
}

static void add_corner(Glide *glide, Vec at) {
    Number step = vec_distance(glide->corners[glide->count - 1].at, at) * TICKS_A_SECOND;
    Corner corner = {at, length_of(glide) + step};
    if (step) glide->corners[glide->count++] = corner;
}

/* NULL when memory runs out. */
static Glide *lay_out(Value points, const char *mode) {
    Glide *glide = calloc(1, sizeof *glide + (2 * (size_t)value_count(points) + 1) * sizeof(Corner));
    if (!glide) return NULL;
    glide->count = 1;
    glide->repeats = strcmp(mode, "once") != 0;
    glide->bounces = strcmp(mode, "bounce") == 0;
    for (int32_t i = 0; i < value_count(points); i++)
        add_corner(glide, value_as_point(value_item(points, i)));
    glide->outward = length_of(glide);
    for (int32_t i = glide->count - 2; glide->bounces && i > 0; i--) add_corner(glide, glide->corners[i].at);
    if (glide->repeats) add_corner(glide, (Vec){0, 0});
    return glide;
}

/* The corner that the leg at that distance leads to. */
static int32_t corner_after(const Glide *glide, Number distance) {
    int32_t low = 1, high = glide->count - 1;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (glide->corners[middle].distance > distance)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

static Vec offset_of(const Entity *object) {
    if (!object->glide || !object->travelled) return (Vec){0, 0};
    const Corner *to = &object->glide->corners[corner_after(object->glide, object->travelled)],
                 *from = to - 1;
    Number part = (object->travelled - from->distance) / TICKS_A_SECOND,
           whole = (to->distance - from->distance) / TICKS_A_SECOND;
    Vec leg = vec_sub(to->at, from->at);
    return vec_add(from->at, (Vec){number_share(leg.x, part, whole), number_share(leg.y, part, whole)});
}

void gliding_refresh(World *world, Entity *object) {
    Value points = trait(world, object, FIELD_PATH);
    free(object->glide);
    object->glide = NULL;
    if (value_count(points)) {
        object->glide = lay_out(points, value_as_text(trait(world, object, FIELD_PATH_MODE)));
        (void)world_got(world, object->glide != NULL);
    }
    const Glide *glide = object->glide;
    Number length = glide ? length_of(glide) : 0;
    object->travelled =
        length && glide->repeats ? object->travelled % length : min64(object->travelled, length);
    object->on_path = object->travelled < length;
    motion_wake(world, object);
}

void gliding_restart(World *world, Entity *object) {
    object->travelled = 0;
    gliding_refresh(world, object);
}

static void shift(World *world, Entity *object, Vec from_offset) {
    object->at = position_clamp(vec_add(object->at, vec_sub(offset_of(object), from_offset)));
    page_follow(world, object);
}

void gliding_change_mode(World *world, Entity *object) {
    Vec before = offset_of(object);
    /* The way back is another in each mode. */
    if (object->glide && object->travelled > object->glide->outward) object->travelled = 0;
    gliding_refresh(world, object);
    Vec leap = vec_sub(offset_of(object), before);
    if (!vec_is_zero(leap)) motion_place(world, object, position_clamp(vec_add(object->at, leap)));
}

static void announce_end(World *world, const Entity *object, bool back) {
    Message message = {.name = "path_end",
                       .target = ref_of(world, object),
                       .player = object->is_player ? ref_of(world, object) : world->player};
    bool filled = message_carry(world, &message, "back", value_truth(back));
    (void)world_got(world, messages_post(world, message, filled));
}

void gliding_tick(World *world, Entity *object) {
    const Glide *glide = object->glide;
    Vec before = offset_of(object);
    Number length = length_of(glide), from = object->travelled, to = from + object->speed;
    if (glide->bounces && from < glide->outward && to >= glide->outward) announce_end(world, object, false);
    if (to >= length) announce_end(world, object, glide->repeats);
    if (glide->bounces && to >= length + glide->outward) announce_end(world, object, false);
    object->travelled = glide->repeats ? to % length : min64(to, length);
    object->on_path = object->travelled < length;
    if (!object->on_path) journal_note(world, object);

    const Corner *ahead = &glide->corners[corner_after(glide, object->travelled)];
    if (ahead->distance - ahead[-1].distance >= LEAST_LEG_TO_FACE * TICKS_A_SECOND)
        pose_turn(world, object, vec_sub(ahead->at, ahead[-1].at));
    shift(world, object, before);
}

int32_t gliding_corners(const Entity *object, Vec *corners, int32_t most) {
    const Glide *glide = object->glide;
    Vec start = vec_sub(object->at, offset_of(object));
    int32_t count = 0, next = corner_after(glide, object->travelled);
    while (count < most && next < glide->count) {
        corners[count++] = position_clamp(vec_add(start, glide->corners[next++].at));
        if (next == glide->count && glide->repeats) next = 1;
    }
    return count;
}
