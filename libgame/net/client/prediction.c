#include "net/client/prediction.h"

#include <string.h>

#include "base/limits.h"
#include "base/shapes.h"

#define TICK_NANOSECONDS (INT64_C(1000000000) / TICKS_A_SECOND)

/* Less is the rounding of the wire. */
#define TOLERANCE NUMBER_ONE

/* A difference of more is a leap on the server's side, and is shown as one. */
#define LEAP (96 * NUMBER_ONE)

/* After a correction of more, the path may lead through something. */
#define ASTRAY (4 * NUMBER_ONE)

enum {
    STALL_TICKS = 60 * TICKS_A_SECOND,
    UNHEARD_TICKS = TICKS_A_SECOND,       /* It is steered no farther with no word from the server. */
    EASING = 8,                           /* Each tick shows this fraction of what is owed. */
    RESTED_TICKS = TICKS_A_SECOND * 3 / 4 /* By then the replica, which runs late, has it standing too. */
};

void prediction_free(Prediction *prediction) {
    terrain_free(&prediction->terrain);
    ARRAY_FREE(&prediction->path);
    free(prediction->trail);
    *prediction = (Prediction){0};
}

void prediction_forget(Prediction *prediction) {
    if (prediction->active) replica_guess(prediction->replica, NULL);
    prediction->active = false;
}

static void show(Prediction *prediction) {
    replica_guess(prediction->replica, &(Guess){vec_sub(prediction->at, prediction->owed), prediction->facing,
                                                prediction->walking});
}

static bool is_steering(const Prediction *prediction) {
    return !vec_is_zero(prediction->heading);
}

static bool has_way_left(const Prediction *prediction) {
    return prediction->next < prediction->path.count;
}

static void stand(Prediction *prediction) {
    prediction->heading = (Vec){0, 0};
    prediction->path.count = prediction->next = 0;
}

static void make_for(Prediction *prediction, Vec goal) {
    stand(prediction);
    prediction->goal = goal;
    prediction->next = 1;
    if (!terrain_find(&prediction->terrain, prediction->radius, prediction->at, goal, &prediction->path))
        stand(prediction);
}

static void leave_trail(Prediction *prediction) {
    prediction->trail[prediction->steps++ % TRAIL_TICKS] = prediction->at;
}

/* Moves it, and leaves what is shown to catch up. */
static void correct(Prediction *prediction, Vec by) {
    prediction->at = vec_add(prediction->at, by);
    prediction->owed = vec_add(prediction->owed, by);
    for (int64_t i = 0; i < min64(prediction->steps, TRAIL_TICKS); i++)
        prediction->trail[i] = vec_add(prediction->trail[i], by);
}

/* Beginning */

static Vec shown_at(Session *session, Ref ref, Vec otherwise) {
    Bearing bearing;
    return session->kind->locate(session, ref, &bearing) ? vec_of(bearing.point) : otherwise;
}

static int32_t image_of(Replica *replica, int32_t page_def, Ref ref) {
    int32_t cursor = 0;
    for (Neighbour other; replica_next(replica, page_def, &cursor, &other);)
        if (ref_equal(other.object, ref)) return other.image;
    return NONE;
}

static bool begin(Prediction *prediction, const OwnState *own, Ref player, uint64_t serial) {
    if (!prediction->trail) prediction->trail = malloc(TRAIL_TICKS * sizeof *prediction->trail);
    if (!prediction->trail) return false;
    Vec shown = shown_at(replica_session(prediction->replica), player, own->at);
    Point own_pixel = vec_pixel(own->at);
    prediction->active = true;
    prediction->page_def = own->page_def;
    prediction->first = serial;
    prediction->at = own->at;
    prediction->owed = vec_sub(vec_of(own_pixel), shown);
    prediction->facing = own->facing;
    const GameDef *game = prediction->terrain.game;
    int32_t image = game ? image_of(prediction->replica, own->page_def, player) : NONE;
    prediction->diagonals = image != NONE && image_def_has_diagonals(&game->images.items[image]);
    prediction->rested = 0;
    prediction->steps = 0;
    leave_trail(prediction);
    stand(prediction);
    return true;
}

typedef enum Effect { EFFECT_NONE, EFFECT_STOP, EFFECT_WALK, EFFECT_STEER } Effect;

static bool is_act(const Command *command, const char *name) {
    return command->type == COMMAND_ACT && strcmp(command->name, name) == 0;
}

/* What a script makes of an act cannot be known here, but that the walk is broken off can. */
static Effect effect_of(const Prediction *prediction, const OwnState *own, const Viewpoint *view,
                        const Command *command, Vec *point) {
    Session *session = replica_session(prediction->replica);
    *point = command->point;
    if (command->type == COMMAND_STEER && vec_is_zero(*point))
        return prediction->active && is_steering(prediction) ? EFFECT_STOP : EFFECT_NONE;
    if (!view->may_act || view->closeup.generation) return EFFECT_NONE;
    if (command->type == COMMAND_STEER) return EFFECT_STEER;
    if (command->type == COMMAND_CLICK && ref_equal(command->target, view->page))
        return own->click_walks ? EFFECT_WALK : EFFECT_NONE;
    bool walks = is_act(command, "walk"), clicks = command->type == COMMAND_CLICK || is_act(command, "click");
    if (walks && value_count(command->value) == 2) {
        *point = (Vec){value_as_number(value_item(command->value, 0)),
                       value_as_number(value_item(command->value, 1))};
        return EFFECT_WALK;
    }
    if (!walks && !clicks && !is_act(command, "talk") && !is_act(command, "use")) return EFFECT_NONE;
    Offers offers = session->kind->offers(session, command->target);
    if (offers.own & OFFER_PRESS) return EFFECT_NONE;
    Bearing bearing;
    bool fetches = clicks && (offers.own & OFFER_TAKE || !(offers.all & OFFER_CLICK));
    if (!(walks || fetches) || !session->kind->locate(session, command->target, &bearing) ||
        bearing.page_def != own->page_def)
        return prediction->active ? EFFECT_STOP : EFFECT_NONE;
    *point = vec_of(bearing.point);
    return EFFECT_WALK;
}

static bool is_in_range(Vec point, Number most) {
    return point.x >= -most && point.x <= most && point.y >= -most && point.y <= most;
}

void prediction_submit(Prediction *prediction, const Command *command, uint64_t serial) {
    Session *session = replica_session(prediction->replica);
    Viewpoint view = session->kind->viewpoint(session);
    OwnState own;
    Vec point;
    if (!replica_own(prediction->replica, &own)) return;
    Effect effect = effect_of(prediction, &own, &view, command, &point);
    if (effect == EFFECT_NONE || (effect == EFFECT_WALK && !is_in_range(point, number_of(MAX_COORDINATE))) ||
        (effect == EFFECT_STEER && !is_in_range(point, NUMBER_ONE)) ||
        (!prediction->active && !begin(prediction, &own, view.player, serial)))
        return;
    prediction->last = serial;
    prediction->agreed = prediction->blocked = false;
    prediction->unheard = 0;
    prediction->speed = own.speed;
    prediction->radius = own.radius;
    terrain_follow(&prediction->terrain, prediction->replica, own.page_def);
    stand(prediction);
    if (effect == EFFECT_WALK) make_for(prediction, point);
    if (effect == EFFECT_STEER) prediction->heading = point;
    show(prediction);
}

/* Checking */

/* From the nearest point of the trail, or the latest that is near enough, to `place`. */
static Vec off_trail(const Prediction *prediction, Vec place) {
    Vec best = prediction->at, later = best;
    Number least = vec_distance(best, place);
    for (int64_t back = 1; least > TOLERANCE && back <= min64(TRAIL_TICKS, prediction->steps); back++) {
        Vec earlier = prediction->trail[(prediction->steps - back) % TRAIL_TICKS];
        Vec near = segment_nearest(earlier, later, place);
        Number distance = vec_distance(near, place);
        if (distance < least) best = near, least = distance;
        later = earlier;
    }
    return vec_sub(place, best);
}

static void go_to_server(Prediction *prediction, const OwnState *own) {
    prediction->facing = own->facing;
    correct(prediction, vec_sub(own->at, prediction->at));
}

/* The server has seen all that this has, so its walk is the true one. */
static void take_servers_word(Prediction *prediction, const OwnState *own, bool astray) {
    prediction->agreed = !own->walking;
    if (own->walking && !vec_equal(own->goal, own->at)) {
        Vec end =
            has_way_left(prediction) ? prediction->path.items[prediction->path.count - 1] : prediction->at;
        if (astray || is_steering(prediction) || vec_distance(end, own->goal) > 2 * TOLERANCE)
            make_for(prediction, own->goal);
    } else if (!own->walking || !is_steering(prediction)) {
        stand(prediction);
        go_to_server(prediction, own);
    }
}

static void compare(Prediction *prediction) {
    OwnState own;
    if (!replica_own(prediction->replica, &own) || own.page_def != prediction->page_def) {
        prediction_forget(prediction);
        return;
    }
    if (own.done < prediction->first) return;
    prediction->speed = own.speed;
    prediction->radius = own.radius;
    terrain_follow(&prediction->terrain, prediction->replica, own.page_def);
    Vec off = off_trail(prediction, own.at);
    Number error = vec_distance((Vec){0, 0}, off);
    if (error > LEAP) {
        correct(prediction, vec_sub(own.at, prediction->at));
        prediction->owed = (Vec){0, 0};
    } else if (error > TOLERANCE) {
        correct(prediction, off);
    }
    if (own.done >= prediction->last)
        take_servers_word(prediction, &own, error > ASTRAY);
    else if (error > ASTRAY && has_way_left(prediction))
        make_for(prediction, prediction->goal);
    show(prediction);
}

void prediction_check(Prediction *prediction, int64_t now) {
    OwnState own, *known = &prediction->known;
    prediction_advance(prediction, now);
    /* Most updates are of others, and what they repeat of the player may be older than the trail. */
    bool news = !replica_own(prediction->replica, &own) || own.done != known->done ||
                own.page_def != known->page_def || own.walking != known->walking ||
                own.speed != known->speed || own.facing != known->facing || !vec_equal(own.at, known->at) ||
                !vec_equal(own.goal, known->goal);
    bool stuck = !news && own.walking && own.tick > known->tick;
    *known = own;
    if (!prediction->active) return;
    prediction->blocked = stuck && own.done >= prediction->last && is_steering(prediction);
    if (news) prediction->unheard = 0;
    if (news) compare(prediction);
    if (prediction->blocked) go_to_server(prediction, &own);
}

void prediction_refuse(Prediction *prediction, uint64_t serial) {
    OwnState own;
    if (!prediction->active || serial != prediction->last || !replica_own(prediction->replica, &own)) return;
    /* No update need come of it, so the last one stands. */
    stand(prediction);
    prediction->first = prediction->last = own.done;
    compare(prediction);
}

/* Walking */

static void push(Prediction *prediction, Number stride) {
    Vec heading = prediction->heading;
    Number length = max64(vec_length(heading), NUMBER_ONE);
    prediction->at = terrain_slide(&prediction->terrain, prediction->radius, prediction->at,
                                   (Vec){heading.x * stride / length, heading.y * stride / length});
    prediction->facing = facing_of(heading, prediction->diagonals);
}

static void follow(Prediction *prediction, Number stride) {
    while (stride > 0 && has_way_left(prediction)) {
        Vec to = prediction->path.items[prediction->next], way = vec_sub(to, prediction->at);
        Number length = vec_distance(prediction->at, to);
        if (length >= ASTRAY) prediction->facing = facing_of(way, prediction->diagonals);
        prediction->at = length > stride ? vec_add(prediction->at, vec_resized(way, stride)) : to;
        prediction->next += length <= stride;
        stride -= length;
    }
}

/* A large debt is paid quickly, and the last of it at a pace that can hardly be seen. */
static Vec eased(Vec owed) {
    Number length = vec_distance((Vec){0, 0}, owed);
    return vec_resized(owed, max64(length - max64(length / EASING, NUMBER_ONE / 8), 0));
}

static void tick(Prediction *prediction) {
    Vec from = prediction->at;
    Number stride = terrain_speed(&prediction->terrain, prediction->at, prediction->speed) / TICKS_A_SECOND;
    prediction->walking = is_steering(prediction) || has_way_left(prediction);
    if (!is_steering(prediction))
        follow(prediction, stride);
    else if (!prediction->blocked && prediction->unheard++ < UNHEARD_TICKS)
        push(prediction, stride);
    if (!vec_equal(from, prediction->at)) leave_trail(prediction);
    prediction->owed = eased(prediction->owed);
    bool rests = prediction->agreed && !prediction->walking && vec_is_zero(prediction->owed);
    prediction->rested = rests ? prediction->rested + 1 : 0;
}

void prediction_advance(Prediction *prediction, int64_t now) {
    int64_t due = now / TICK_NANOSECONDS - prediction->tick;
    if (due <= 0) return;
    prediction->tick += due;
    /* After a long stall the server knows better. */
    if (due > STALL_TICKS) prediction_forget(prediction);
    if (!prediction->active) return;
    while (due-- > 0) tick(prediction);
    if (prediction->rested >= RESTED_TICKS)
        prediction_forget(prediction);
    else
        show(prediction);
}

int64_t prediction_rest(const Prediction *prediction) {
    return prediction->active ? TICK_NANOSECONDS : NEVER;
}
