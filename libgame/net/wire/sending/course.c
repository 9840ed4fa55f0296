/* Foretells an object's moving from its path, its heading or its velocity, and notices when that fails. */
#include "base/shapes.h"
#include "net/wire/sending/describe.h"
#include "world/gliding.h"
#include "world/motion.h"
#include "world/walking.h"

/* How far a mover may be from where clients show it. One at rest is on the very pixel. */
#define TOLERANCE (3 * NUMBER_ONE)

enum { STEERED_SECONDS = 4, DRIFTING_SECONDS = 20, LONGEST_BACKDATING = 12 };

static Manner manner_of(const Entity *object) {
    return !object->walk ? MANNER_STILL : vec_is_zero(object->walk->heading) ? MANNER_PATH : MANNER_STEERED;
}

static Vec aim_of(const Entity *object, Manner manner) {
    Vec corner;
    if (manner == MANNER_STILL && gliding_goes_on(object) && gliding_corners(object, &corner, 1))
        return corner;
    return manner == MANNER_STILL  ? object->velocity
           : manner == MANNER_PATH ? walking_end(object, object->walk)
                                   : object->walk->heading;
}

static bool is_on(Vec at, Point pixel) {
    Point own = vec_pixel(at);
    return own.x == pixel.x && own.y == pixel.y;
}

static int32_t pace_of(Number speed) {
    return (int32_t)max64((speed + PACE_UNIT / 2) / PACE_UNIT, 1);
}

static void go_straight(Course *course, Vec from, Vec velocity, int32_t seconds) {
    Vec to = position_clamp(vec_add(from, (Vec){velocity.x * seconds, velocity.y * seconds}));
    if (is_on(to, course->way.points[0])) return;
    course->way.points[course->way.legs = 1] = vec_pixel(to);
    course->way.pace = pace_of(vec_distance(from, to) / seconds);
    course->open = true;
}

/* A leg that has just begun is told from its start, so that a client sees the walker set out. */
static void go_by_path(Course *course, const World *world, const Entity *object, int64_t earliest) {
    const Walk *walk = object->walk;
    Way *way = &course->way;
    Number speed = walking_speed(world, object);
    if (!speed || walk->leg + 1 >= walk->path.count) return;
    way->pace = pace_of(speed);
    int64_t ticks = (walk->along * TICKS_A_SECOND + speed / 2) / speed;
    if (ticks <= LONGEST_BACKDATING && way->since - ticks >= earliest) {
        way->since -= ticks;
        way->points[0] = vec_pixel(walk->path.items[walk->leg]);
    }
    int32_t next = walk->leg + 1;
    while (next < walk->path.count && way->legs < MAX_WAY_LEGS)
        way->points[++way->legs] = vec_pixel(walk->path.items[next++]);
    course->open = next < walk->path.count;
}

static void go_by_corners(Course *course, const Entity *object) {
    Vec corners[MAX_WAY_LEGS];
    Way *way = &course->way;
    way->legs = gliding_corners(object, corners, MAX_WAY_LEGS);
    way->pace = pace_of(object->speed);
    for (int32_t i = 0; i < way->legs; i++) way->points[i + 1] = vec_pixel(corners[i]);
    course->open = way->legs == MAX_WAY_LEGS;
}

/* One who is steered and has strayed is sliding along a wall, or is stopped by it. */
static Vec steered_velocity(const Course *course, const World *world, const Entity *object, bool strayed) {
    Vec heading = object->walk->heading, step = vec_sub(object->at, course->last);
    Number speed = walking_speed(world, object);
    int64_t ticks = world->tick - course->looked;
    if (!strayed || !ticks)
        return vec_resized(heading, speed * min64(vec_length(heading), NUMBER_ONE) / NUMBER_ONE);
    return vec_resized(step, min64(vec_distance(course->last, object->at) * TICKS_A_SECOND / ticks, speed));
}

static void lay_course(Course *course, const World *world, const Entity *object, bool afresh, bool strayed) {
    int64_t earliest = afresh ? world->tick : course->looked;
    Manner manner = manner_of(object);
    course->way = (Way){world->tick, manner, object->facing, .points = {vec_pixel(object->at)}};
    course->open = false;
    if (manner == MANNER_PATH)
        go_by_path(course, world, object, earliest);
    else if (manner == MANNER_STEERED)
        go_straight(course, object->at, steered_velocity(course, world, object, strayed), STEERED_SECONDS);
    else if (gliding_goes_on(object))
        go_by_corners(course, object);
    else
        go_straight(course, object->at, object->velocity, DRIFTING_SECONDS);
}

static bool holds(const Course *course, const World *world, const Entity *object, bool same_aim) {
    const ImageDef *image = image_of(world, object);
    const Way *way = &course->way;
    bool resting = !object->walk && vec_is_zero(object->velocity) && !gliding_goes_on(object);
    if (!same_aim && !resting) return false;
    Footing shown = way_footing(way, world->tick * MOMENTS_A_TICK, false);
    if (llabs(shown.at.x - object->at.x) > TOLERANCE || llabs(shown.at.y - object->at.y) > TOLERANCE)
        return false;
    if (!resting)
        return !(course->open && shown.arrived) &&
               (way->manner == MANNER_PATH || way->facing == object->facing);
    Footing end = way_footing(way, INT64_MAX, image && image_def_has_diagonals(image));
    return is_on(object->at, way->points[way->legs]) && end.facing == object->facing && !end.walking;
}

bool course_follow(Course *course, const World *world, const Entity *object, bool afresh) {
    Manner manner = manner_of(object);
    Vec aim = aim_of(object, manner);
    bool same_aim = !afresh && manner == course->manner && vec_equal(aim, course->aim);
    bool changes = afresh || !holds(course, world, object, same_aim);
    if (changes) lay_course(course, world, object, afresh, same_aim);
    course->manner = manner;
    course->aim = aim;
    course->last = object->at;
    course->looked = world->tick;
    return changes;
}
