#include "world/verbs.h"

#include "base/limits.h"
#include "base/shapes.h"
#include "world/entity.h"
#include "world/errands.h"
#include "world/fields.h"
#include "world/ground.h"
#include "world/inventory.h"
#include "world/messages.h"
#include "world/motion.h"
#include "world/playback.h"
#include "world/player.h"
#include "world/pose.h"
#include "world/seats.h"
#include "world/separate/belonging.h"
#include "world/separate/scripts.h"
#include "world/separate/separate.h"
#include "world/walking.h"

/* Making an object costs about as much as this many statements. */
enum { STEPS_A_SPAWN = 10 };

enum { MAX_PUSH = 1024 };

static Step done_if(const Call *call, bool ok) {
    return ok ? run_done(call->run) : STEP_FAULT;
}

static Error *error_of(const Call *call) {
    return call->run->thread.error;
}

static Step wait_ticks(const Call *call, int64_t ticks) {
    return run_wait(call->run, WAIT_TIME, call->world->tick + ticks, (Ref){0}, (Value){0}, OUTCOME_DONE);
}

Step word_wait(const Call *call) {
    Number seconds;
    return call_number(call, 0, 0, number_of(MAX_WAIT_SECONDS), "a wait", &seconds)
               ? wait_ticks(call, ticks_of(seconds))
               : STEP_FAULT;
}

Step word_walk(const Call *call) {
    World *world = call->world;
    Run *run = call->run;
    Entity *walker = call_object(call, 0);
    Destination to;
    if (!walker) return STEP_FAULT;
    run->subject = ref_of(world, walker);
    if (call->count == 2 && !call->arguments[1].type) return run_fail(run, OUTCOME_FAILED);
    if (!call_destination(call, 1, &to)) return STEP_FAULT;
    if (entity_is_away(walker) && to.entity != walker)
        return errand_while_away(world, walker, to.entity, to.at) ? run_done(run)
                                                                  : run_fail(run, OUTCOME_FAILED);
    /* What is in hand, or in a close-up, is within reach already. */
    if (to.entity == walker || (walker->is_player && to.page && to.page != walker->page &&
                                to.page == player_scene(world, run->subject)))
        return run_done(run);

    if (!walker->page || (to.entity && (to.entity->page != walker->page || to.entity->kind == &kind_page)))
        return run_fail(run, OUTCOME_FAILED);

    Errand errand = {.run = run->ref};
    if (to.entity)
        errand_start(world, walker, to.entity, errand);
    else
        (void)world_got(world, walking_start(world, walker, to.at, errand));
    if (world->starved) return done_if(call, FAIL_MEMORY(error_of(call)));
    bool contested = walker->seat && to.entity && !to.entity->seat && to.entity->kind->traits & KIND_OBJECT &&
                     world_is_seen(world, run->player, ref_of(world, to.entity));
    return run_wait(run, WAIT_WALK, NEVER, run->subject,
                    value_ref(ref_of(world, contested ? to.entity : NULL)), OUTCOME_DONE);
}

Step word_halt(const Call *call) {
    Entity *object = call_object(call, 0);
    if (!object) return STEP_FAULT;
    walking_stop(call->world, object);
    if (trait(call->world, object, FIELD_PLAYING).type) (void)pose_play(call->world, object, NULL, false);
    return run_done(call->run);
}

/* The page that a bare point is on. */
static Page *page_at_hand(const Call *call, const Entity *near) {
    Page *page = entity_whereabouts(call->world, near);
    return page ? page : player_scene(call->world, call->run->player);
}

static bool place_of(const Call *call, const Entity *near, Destination *to) {
    if (!call_destination(call, 1, to)) return false;
    if (!to->entity) to->page = page_at_hand(call, near);
    if (to->entity && to->entity->kind == &kind_page) to->at = near->at;
    return to->page || THREAD_FAIL(&call->run->thread, "\"%s\" is on no page",
                                   entity_label(call->world, to->entity ? to->entity : near));
}

Step word_move(const Call *call) {
    Entity *object = call_object(call, 0);
    Destination to;
    if (!object || !place_of(call, object, &to)) return STEP_FAULT;
    inventory_tell_loss(call->run, object, 0);
    motion_move(call->world, object, to.page, to.at);
    return run_done(call->run);
}

static Step push(const Call *call, bool away) {
    Entity *object = entity_of(call->world, value_as_ref(call->arguments[0]));
    /* The blow that it recoils from may have been its last. */
    if (!object || !object->removed) object = call_object(call, 0);
    Destination to;
    Number pixels;
    if (!object || !call_number(call, 1, 0, number_of(MAX_PUSH), "a push", &pixels) ||
        !call_destination(call, 2, &to))
        return STEP_FAULT;
    if (!object->page || (to.entity && to.page != object->page)) return run_done(call->run);
    Vec way = away ? vec_sub(object->at, to.at) : vec_sub(to.at, object->at);
    /* From its very own place, it goes backwards. */
    if (away && vec_is_zero(way)) way = vec_sub(way, facing_heading(object->facing));
    if (!away) pixels = min64(pixels, vec_distance(object->at, to.at));
    return done_if(call, thread_spend(&call->run->thread, number_floor(pixels)) &&
                             (walking_shove(call->world, object, vec_resized(way, pixels)) ||
                              FAIL_MEMORY(error_of(call))));
}

Step word_push_to(const Call *call) {
    return push(call, false);
}

Step word_push_from(const Call *call) {
    return push(call, true);
}

Step word_face(const Call *call) {
    Entity *object = call_object(call, 0);
    return done_if(
        call, object && field_put(call->world, object, FIELD_FACING, call->arguments[1], error_of(call)));
}

Step word_face_to(const Call *call) {
    Entity *object = call_object(call, 0);
    Destination to;
    if (!object || !call_destination(call, 1, &to)) return STEP_FAULT;
    if (!vec_equal(to.at, object->at)) pose_turn(call->world, object, vec_sub(to.at, object->at));
    return run_done(call->run);
}

/* Gives the length of one round, or 0 after a fault. */
static int64_t animate(const Call *call, bool once) {
    Entity *object = call_object(call, 0);
    if (!object) return 0;
    const ImageDef *image = image_of(call->world, object);
    NearName near = {.wanted = value_as_text(call->arguments[1])};
    if (image && image_def_action(image, near.wanted, object->facing))
        return pose_play(call->world, object, near.wanted, once);
    for (int32_t i = 0; image && i < image->action_count; i++) near_name_offer(&near, image->actions[i].name);
    return THREAD_FAIL(&call->run->thread, "the image of \"%s\" has no action \"%s\"%s",
                       entity_label(call->world, object), near.wanted, near_name_hint(&near));
}

Step word_animate(const Call *call) {
    int64_t length = animate(call, true);
    return length ? wait_ticks(call, length) : STEP_FAULT;
}

Step word_animate_image(const Call *call) {
    Entity *object = call_object(call, 0);
    if (!object) return STEP_FAULT;
    if (!playback_length(call->world, object))
        return RUN_FAULT(call->run,
                         "the image of \"%s\" is not an animation or a video; name one of its actions",
                         entity_label(call->world, object));
    playback_await(call->world, object, call->run);
    return run_wait(call->run, WAIT_PLAYBACK, NEVER, ref_of(call->world, object), (Value){0}, OUTCOME_DONE);
}

Step word_animate_forever(const Call *call) {
    return done_if(call, animate(call, false) > 0);
}

Step word_spawn(const Call *call) {
    World *world = call->world;
    int32_t prototype;
    Destination to;
    Ref made;
    if (!table_need(&world->game->prototype_names, "prototype", value_as_text(call->arguments[0]), &prototype,
                    error_of(call)) ||
        !place_of(call, entity_of(world, call->run->self), &to) ||
        !thread_spend(&call->run->thread, STEPS_A_SPAWN) ||
        !object_spawn(world, prototype, to.page->slot, to.at, &made, error_of(call)))
        return STEP_FAULT;
    if (world->separating)
        belonging_inherit(world, entity_of(world, made), entity_of(world, call->run->self),
                          entity_of(world, value_as_ref(call->arguments[1])),
                          separate_side_of(world, call->run->self, call->run->player));
    return run_give(call->run, value_ref(made));
}

/* What has been removed already stays so. */
Step word_remove(const Call *call) {
    Entity *object = entity_of(call->world, value_as_ref(call->arguments[0]));
    if (object ? object->removed : !call->arguments[0].type) return run_done(call->run);
    object = call_object(call, 0);
    if (object) inventory_tell_loss(call->run, object, 0);
    if (!object || !object_remove(call->world, object, error_of(call))) return STEP_FAULT;
    run_pin(call->run, object);
    return run_done(call->run);
}

static Step set_visible(const Call *call, bool visible) {
    Entity *object = entity_of(call->world, value_as_ref(call->arguments[0]));
    if (!object || !object->removed) object = call_object(call, 0);
    return done_if(call,
                   object && separate_put_field(call->run, object, FIELD_VISIBLE, value_truth(visible)));
}

Step word_show(const Call *call) {
    return set_visible(call, true);
}

Step word_hide(const Call *call) {
    return set_visible(call, false);
}

/* A message to what has gone is lost, as it would be had it been sent a moment sooner. */
Step word_send(const Call *call) {
    Run *run = call->run;
    const Expr *written = call->instr->first, *pairs = written->next->next;
    Value name = call->arguments[0], target = call->arguments[1];
    Message message = {.target = value_as_ref(target), .sender = run->self, .player = run->player};
    if (pairs) messages_give_room(call->world, &message);
    bool ok = (!pairs || thread_params(&run->thread, pairs, &message.params)) &&
              (written->is_name || text_check_name(value_as_text(name), error_of(call))) &&
              (target.type == VALUE_REF || !target.type ||
               call_entity(call, 1, 0, "an object, a page or the game"));
    if (!ok || !target.type) {
        message_free(call->world, &message);
        return done_if(call, ok);
    }
    message.name = name.text;
    message.counts_name = true;
    shared_text_of(name.text)->owners++;
    return done_if(call, messages_post(call->world, message, true) || FAIL_MEMORY(error_of(call)));
}

Step word_lay(const Call *call) {
    const Number far = number_of(MAX_COORDINATE);
    World *world = call->world;
    Number sides[4];
    for (int32_t i = 0; i < COUNT_OF(sides); i++)
        if (!call_number(call, 1 + i, i < 2 ? -far : 0, far, i < 2 ? "a position" : "a size", &sides[i]))
            return STEP_FAULT;
    const Entity *near =
        call->count > 5 ? call_entity(call, 5, KIND_PAGE, "a page") : entity_of(world, call->run->self);
    Value name = value_text(value_as_text(call->arguments[0]));
    Page *page = near ? page_at_hand(call, near) : NULL;
    if (!near || !field_check(world->game, &fields[FIELD_GROUND], name, error_of(call))) return STEP_FAULT;
    Point at = vec_pixel((Vec){sides[0], sides[1]}), size = vec_pixel((Vec){sides[2], sides[3]});
    uint8_t ground = (uint8_t)game_def_find_ground(world->game, name.text);
    return done_if(
        call,
        !page || (thread_spend(&call->run->thread,
                               (int64_t)min32(size.x, page->size.w) * min32(size.y, page->size.h) >> 14) &&
                  (page_set_ground(world, page, (Rect){at.x, at.y, size.x, size.y}, ground) ||
                   FAIL_MEMORY(error_of(call)))));
}
