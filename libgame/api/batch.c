/* What a host does to many objects at once. */
#include <math.h>

#include "api/arguments.h"
#include "api/game.h"
#include "base/limits.h"
#include "world/placings.h"

static bool get_positions(gm_engine *engine, const gm_handle *objects, int32_t count, double *pairs) {
    if (!need_array(objects, count, "the objects", &engine->error) ||
        !need_array(pairs, count, "the pairs", &engine->error))
        return false;
    for (int32_t i = 0; i < count; i++) {
        Target object;
        if (!target_of(engine, objects[i], ANY_OBJECT, &object)) return false;
        Vec at = world_position(game_world(object.game), object.ref);
        *pairs++ = number_to_double(at.x);
        *pairs++ = number_to_double(at.y);
    }
    return true;
}

gm_status gm_objects_get_positions(gm_engine *engine, const gm_handle *objects, int32_t count,
                                   double *positions) {
    return API_CALL(engine, get_positions(engine, objects, count, positions));
}

/* The same as need_vec(), which it leaves the refusing to. */
static inline bool take_pair(const double *pair, const char *what, Vec *vec, Error *error) {
    if (fabs(pair[0]) > MAX_COORDINATE || fabs(pair[1]) > MAX_COORDINATE ||
        !number_from_double(pair[0], &vec->x) || !number_from_double(pair[1], &vec->y))
        return need_vec(pair[0], pair[1], what, vec, error);
    return true;
}

static bool blame(int32_t index, Error *error) {
    return FAIL(error, error->kind, "at index %d: %s", index, error->message);
}

/* Checks all of a batch before any of it is done, and leaves it in the engine's `placings`. `game` is the one
 * that all are in, or NULL. */
static bool take_all(gm_engine *engine, const gm_handle *objects, int32_t count, const double *pairs,
                     const char *what, Game **game) {
    Error *error = &engine->error;
    if (!need_array(objects, count, "the objects", error) || !need_array(pairs, count, "the pairs", error))
        return false;
    for (int32_t i = 0; i < count; i++, pairs += 2) {
        const HandleEntry *entry = handles_need(&engine->handles, objects[i], ANY_OBJECT, error);
        if (entry && !ARRAY_RESERVE(&engine->placings, i + 1)) return FAIL_MEMORY(error);
        if (!entry || !take_pair(pairs, what, &engine->placings.items[i].point, error))
            return blame(i, error);
        engine->placings.items[i].target = entry->ref;
        *game = !i || *game == entry->owner ? entry->owner : NULL;
    }
    const Placing *placings = engine->placings.items;
    for (int32_t start = 0, length = *game ? count : 1; start < count; start += length) {
        Game *owner = handles_find(&engine->handles, objects[start])->owner;
        int32_t good = world_check_all(game_world(owner), placings + start, length, error);
        if (good < length) return blame(start + good, error);
    }
    return true;
}

static bool set_all(gm_engine *engine, CommandType type, const gm_handle *objects, int32_t count,
                    const double *pairs) {
    Game *game = NULL;
    if (!take_all(engine, objects, count, pairs, type == COMMAND_MOVE ? "a position" : "a velocity", &game))
        return false;
    const Placing *placings = engine->placings.items;
    if (game) return local_session_apply_all(&game->local, type, placings, count, &engine->error);
    for (int32_t i = 0; i < count; i++) {
        game = handles_find(&engine->handles, objects[i])->owner;
        if (!local_session_apply_all(&game->local, type, &placings[i], 1, &engine->error)) return false;
    }
    return true;
}

gm_status gm_objects_set_positions(gm_engine *engine, const gm_handle *objects, int32_t count,
                                   const double *positions) {
    return API_CALL(engine, set_all(engine, COMMAND_MOVE, objects, count, positions));
}

gm_status gm_objects_set_velocities(gm_engine *engine, const gm_handle *objects, int32_t count,
                                    const double *velocities) {
    return API_CALL(engine, set_all(engine, COMMAND_SET_VELOCITY, objects, count, velocities));
}
