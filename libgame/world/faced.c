#include "world/faced.h"

#include "base/shapes.h"
#include "world/aspects.h"
#include "world/errands.h"
#include "world/page.h"
#include "world/player.h"

enum {
    UNDERFOOT = 6,       /* What is as near as this is faced whichever way one looks. */
    LEAST_COSINE = 3400, /* 70 degrees to each side. */
    ARMS_LENGTH = 32,    /* Farther away than this, it must be nearer to straight ahead: */
    FAR_COSINE = 8600,   /* 30 degrees. */
};

Number faced_score(Vec from, Facing facing, Vec nearest, Number radius, Number reach) {
    Number distance = vec_distance(from, nearest);
    if (distance > reach + radius) return NEVER;
    Vec way = vec_resized(vec_sub(nearest, from), NUMBER_ONE), ahead = facing_heading(facing);
    Number cosine = (way.x * ahead.x + way.y * ahead.y) / NUMBER_ONE;
    if (distance > number_of(UNDERFOOT) &&
        cosine < (distance > number_of(ARMS_LENGTH) + radius ? FAR_COSINE : LEAST_COSINE))
        return NEVER;
    return distance * (2 * NUMBER_ONE - cosine) / NUMBER_ONE;
}

const Entity *faced_by(const World *world, const Entity *character, Number reach, uint32_t offers) {
    const Page *page = character->page;
    const Entity *best = NULL;
    Number least = NEVER;
    /* An area may reach farther from its anchor than any picture does. */
    for (Roll roll = ROLL_ALL; page && roll <= ROLL_SENSORS; roll++) {
        Search search =
            page_search(page, roll, character->at, character->at,
                        reach + number_of(max32(BLOCK_SIDE, max32(page->reach.w, page->reach.h))));
        for (const Entity *object; (object = search_next(world, &search)) != NULL;) {
            if (object == character ||
                !world_is_seen(world, ref_of(world, character), ref_of(world, object)) || object->is_shot)
                continue;
            Number score = faced_score(character->at, character->facing,
                                       errand_nearest(world, character->at, object), object->radius, reach);
            bool better = best && score == least ? object->order < best->order : score < least;
            if (better && world_offers(world, ref_of(world, character), ref_of(world, object)).own & offers)
                best = object, least = score;
        }
    }
    return best;
}

Ref world_faced(const World *world, Ref player, uint32_t offers) {
    const Entity *character = entity_present(world, player_character(world, player));
    return ref_of(world, character ? faced_by(world, character, NEAR_ENOUGH, offers) : NULL);
}
