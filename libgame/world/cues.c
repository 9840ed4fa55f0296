#include "world/cues.h"

#include "model/action_time.h"
#include "world/fields.h"
#include "world/messages.h"
#include "world/player.h"
#include "world/pose.h"
#include "world/separate/belonging.h"
#include "world/timers.h"
#include "world/tracks/tracks.h"

static int64_t due_from(const Entity *object, const ActionDef *action, const CueDef *cue, int64_t tick) {
    int64_t due = action_step_due(action, cue->step, object->action_once, tick - object->action_start);
    return due == NEVER ? NEVER : object->action_start + due;
}

int64_t cues_due(const World *world, const Entity *object) {
    const ActionDef *action = pose_action(world, object);
    if (!action || !action->cue_count) return NEVER;
    int64_t from = max64(world->tick, trait_tick(world, object, FIELD_CUES_FROM)), due = NEVER;
    for (int32_t i = 0; i < action->cue_count; i++)
        due = min64(due, due_from(object, action, &action->cues[i], from));
    return due;
}

void cues_schedule(World *world, const Entity *object) {
    int64_t due = world->restoring ? NEVER : cues_due(world, object);
    if (due != NEVER) timers_add_for(world, object, TIMER_CUE, due, 0);
}

void cues_restart(World *world, Entity *object) {
    if (object->traits.count && !world->restoring && trait_tick(world, object, FIELD_CUES_FROM))
        trait_store(world, object, FIELD_CUES_FROM, (Value){0});
    cues_schedule(world, object);
}

/* Footsteps on pages where nobody is would crowd out the sounds that are heard. */
static bool has_hearers(const World *world, const Page *page) {
    if (world->seats) return page->first_seat != NULL;
    return page == player_page(world, world->player) || page == player_scene(world, world->player);
}

static void sound(World *world, const Entity *object, const CueDef *cue, Ref player) {
    Track track = track_of(world, cue->sound, GROUP_EFFECTS);
    track.owner = ref_of(world, object), track.player = player;
    track_set_source(world, &track, object, true);
    Error error;
    (void)world_got(world, track_start(world, track, &error) || error.kind != ERROR_MEMORY);
}

static void send(World *world, const Entity *object, const ActionDef *action, const CueDef *cue, Ref player) {
    Message message = {.name = cue->message, .target = ref_of(world, object), .player = player};
    bool filled = message_carry(world, &message, "action", value_text(action->name)) &&
                  message_carry(world, &message, "step", value_whole(cue->step));
    (void)world_got(world, messages_post(world, message, filled));
}

void cues_fire(World *world, Entity *object) {
    const ActionDef *action = pose_action(world, object);
    Ref player = object->is_player ? ref_of(world, object) : world->player;
    bool shown =
        object->page && object->visible && object->fixed_frame == NONE && !belonging_rests(world, object);
    for (const CueDef *cue = action->cues; shown && cue < action->cues + action->cue_count; cue++) {
        if (due_from(object, action, cue, world->tick) != world->tick) continue;
        if (cue->sound != NONE && has_hearers(world, object->page)) sound(world, object, cue, player);
        if (cue->message) send(world, object, action, cue, player);
    }
    trait_store(world, object, FIELD_CUES_FROM, value_whole(world->tick + 1));
    cues_schedule(world, object);
}
