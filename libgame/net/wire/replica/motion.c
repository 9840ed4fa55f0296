/* Shows each object where its ways put it, with no jumps but those that it has truly made. */
#include <string.h>

#include "base/shapes.h"
#include "net/wire/replica/state.h"

/* Farther than this from where it was shown, an object has been put somewhere else. */
#define LEAP (48 * NUMBER_ONE)

/* A slip is made up in so many ticks for each pixel of it, within these bounds. */
enum { TICKS_A_PIXEL = 2, SHORTEST_GLIDE = 6, LONGEST_GLIDE = 24 };

void motion_clear(Motion *motion) {
    ARRAY_FREE(&motion->coming);
    *motion = (Motion){0};
}

static Footing footing_at(const Replica *replica, const Likeness *object, int64_t moment) {
    const Motion *motion = &object->motion;
    const ImageDef *image = likeness_image(replica, object);
    Footing footing = way_footing(&motion->way, moment, image && image_def_has_diagonals(image));
    if (moment >= motion->slip_until) return footing;
    int64_t whole = motion->slip_until - motion->slip_from, left = min64(motion->slip_until - moment, whole);
    footing.at = vec_add(footing.at, (Vec){motion->slip.x * left / whole, motion->slip.y * left / whole});
    footing.arrived = false;
    return footing;
}

static void glide_from(const Replica *replica, Likeness *object, Vec from, int64_t moment) {
    Motion *motion = &object->motion;
    motion->slip_until = INT64_MIN;
    Vec to = footing_at(replica, object, moment).at;
    Number distance = vec_distance(from, to);
    if (!distance || distance > LEAP) return;
    motion->slip = vec_sub(from, to);
    motion->slip_from = moment;
    motion->slip_until = moment + MOMENTS_A_TICK * clamp64(distance * TICKS_A_PIXEL / NUMBER_ONE,
                                                           SHORTEST_GLIDE, LONGEST_GLIDE);
}

static void begin_next(const Replica *replica, Likeness *object, int64_t moment) {
    Motion *motion = &object->motion;
    Vec from = footing_at(replica, object, moment).at;
    motion->way = motion->coming.items[0];
    memmove(motion->coming.items, motion->coming.items + 1, (size_t)--motion->coming.count * sizeof(Way));
    glide_from(replica, object, from, moment);
}

static bool is_guessed(const Replica *replica, const Likeness *object) {
    return replica->guessing && ref_equal(object->label.ref, replica->player);
}

static void show(Replica *replica, Likeness *object, Footing footing) {
    Motion *motion = &object->motion;
    if (is_guessed(replica, object))
        footing =
            (Footing){replica->guess.at, replica->guess.facing, replica->guess.walking, footing.arrived};
    Point before = vec_pixel(motion->footing.at), now = vec_pixel(footing.at);
    bool moved = before.x != now.x || before.y != now.y;
    const ImageDef *image = likeness_image(replica, object);
    replica->revision +=
        moved || footing.facing != motion->footing.facing || footing.walking != motion->footing.walking;
    replica->ground_revision += moved && image && image->body.count;
    if (footing.walking && !motion->footing.walking) motion->strides_from = replica_tick(replica);
    motion->footing = footing;
}

bool motion_take(Replica *replica, Likeness *object, const Way *way) {
    Motion *motion = &object->motion;
    int64_t shown = replica->pacing.shown;
    replica->moving = true;
    if (!motion->placed) {
        *motion = (Motion){.placed = true, .way = *way, .slip_until = INT64_MIN};
        show(replica, object, footing_at(replica, object, shown));
        return true;
    }
    if (motion->coming.count == MAX_COMING_WAYS) begin_next(replica, object, shown);
    return ARRAY_PUSH(&motion->coming, *way);
}

void replica_advance(Replica *replica, int64_t now) {
    pacing_advance(&replica->pacing, now);
    int64_t shown = replica->pacing.shown, before = min64(replica->advanced, shown);
    replica->advanced = shown;
    if (!replica->moving) return;
    replica->moving = false;
    for (int32_t i = 0; i < replica->objects.count; i++) {
        Likeness *object = &replica->objects.items[i];
        Motion *motion = &object->motion;
        if (!motion->placed || (motion->footing.arrived && !motion->coming.count)) continue;
        /* One that has come late begins from what is shown now. */
        while (motion->coming.count && motion->coming.items[0].since * MOMENTS_A_TICK <= shown)
            begin_next(replica, object, max64(motion->coming.items[0].since * MOMENTS_A_TICK, before));
        show(replica, object, footing_at(replica, object, shown));
        replica->moving |= !motion->footing.arrived || motion->coming.count;
    }
}

int64_t replica_rest(const Replica *replica, int64_t tick) {
    if (replica->moving) tick = min64(tick, replica_tick(replica) + 1);
    if (tick == NEVER || !replica->pacing.begun) return NEVER;
    return nanoseconds_of_moments(min64(tick, 2 * MAX_TICKS) * MOMENTS_A_TICK - replica->pacing.present);
}

void replica_guess(Replica *replica, const Guess *guess) {
    Likeness *object = replica_find(replica, replica->player);
    bool ends = replica->guessing && !guess;
    replica->guessing = guess != NULL;
    if (guess) replica->guess = *guess;
    if (!object || !object->motion.placed) return;
    if (ends) glide_from(replica, object, replica->guess.at, replica->pacing.shown);
    show(replica, object, footing_at(replica, object, replica->pacing.shown));
    replica->moving |= !object->motion.footing.arrived;
}
