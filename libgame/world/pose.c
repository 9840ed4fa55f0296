#include "world/pose.h"

#include <string.h>

#include "model/action_time.h"
#include "world/cues.h"
#include "world/entity.h"
#include "world/fields.h"
#include "world/journal.h"
#include "world/messages.h"
#include "world/page.h"
#include "world/playback.h"
#include "world/timers.h"

typedef struct Pose {
    const ActionDef *action;
    bool held, once;
} Pose;

static bool then_is(const World *world, const Entity *object, const char *what) {
    return object->kind->traits & KIND_PLAYS &&
           strcmp(value_as_text(trait(world, object, FIELD_THEN)), what) == 0;
}

static Pose choose(const World *world, const ImageDef *image, const Entity *object) {
    Facing facing = object->facing;
    const ActionDef *played =
        image_def_action(image, value_as_text(trait(world, object, FIELD_PLAYING)), facing);
    if (played && trait_tick(world, object, FIELD_PLAY_UNTIL)) return (Pose){played, false, true};
    const ActionDef *walk = image_def_action(image, "walk", facing), *action = object->walk ? walk : NULL;
    if (!action) action = played;
    if (!action && object->speaking) action = image_def_action(image, "talk", facing);
    if (action) return (Pose){action, false, false};

    action = image_def_action(image, "stand", facing);
    bool plays = object->kind->traits & KIND_PLAYS;
    if (!action && plays) action = image_def_action(image, image->actions[0].name, facing);
    /* With nothing drawn for standing, the first frame of a stride at least faces the right way. */
    return action ? (Pose){action, false, plays && !then_is(world, object, "loop")}
                  : (Pose){walk, true, false};
}

void pose_update(World *world, Entity *object) {
    const ImageDef *image = image_of(world, object);
    if (!image) return;
    Value frame = trait(world, object, FIELD_FRAME);
    int32_t fixed = frame.type && frame.number < number_of(image_def_frame_count(image))
                        ? (int32_t)number_floor(frame.number)
                        : NONE;
    Pose pose = image->action_count ? choose(world, image, object) : (Pose){0};
    int32_t index = pose.action ? (int32_t)(pose.action - image->actions) : NONE;
    if (index == object->action && pose.held == object->action_held && pose.once == object->action_once &&
        fixed == object->fixed_frame)
        return;

    const ActionDef *before = pose_action(world, object);
    bool goes_on = before && pose.action && !pose.held && strcmp(before->name, pose.action->name) == 0;
    if (!goes_on && pose.action && !pose.held) object->action_start = world->tick;
    object->action = index;
    object->action_held = pose.held;
    object->action_once = pose.once;
    object->fixed_frame = fixed;
    if (goes_on)
        cues_schedule(world, object);
    else
        cues_restart(world, object);
    page_note(world, object);
}

void pose_turn(World *world, Entity *object, Vec heading) {
    const ImageDef *image = image_of(world, object);
    Facing facing = facing_of(heading, image && image_def_has_diagonals(image));
    if (facing == object->facing) return;
    object->facing = facing;
    field_set_add(&object->written, FIELD_FACING);
    journal_note_move(world, object);
    pose_update(world, object);
}

void pose_set_image(World *world, Entity *object, int32_t image) {
    if (image == object->image) return;
    if (trait(world, object, FIELD_FRAME).type) trait_store(world, object, FIELD_FRAME, (Value){0});
    field_set_add(&object->written, FIELD_IMAGE);
    journal_note(world, object);
    playback_forget(world, object);
    object->image = image;
    object->action = object->fixed_frame = NONE;
    page_refresh(world, object);
    pose_update(world, object);
    if (!playback_length(world, object) || world->restoring) return;
    if (trait_tick(world, object, FIELD_PLAY_UNTIL)) (void)pose_play(world, object, NULL, false);
    playback_begin(world, object);
}

/* What has no action shows its one frame for as long as a frame usually lasts. */
static int64_t length_of(const ActionDef *action) {
    return action ? action_step_tick(action, action->frame_count)
                  : (TICKS_A_SECOND + DEFAULT_FPS - 1) / DEFAULT_FPS;
}

static int64_t restart(World *world, Entity *object, const ActionDef *action, bool once) {
    int64_t length = length_of(action);
    trait_store(world, object, FIELD_PLAY_UNTIL, once ? value_whole(world->tick + length) : (Value){0});
    if (once) timers_add_for(world, object, TIMER_PLAY, world->tick + length, 0);
    pose_update(world, object);
    object->action_start = world->tick;
    cues_restart(world, object);
    page_note(world, object);
    return length;
}

void pose_begin(World *world, Entity *object) {
    if (playback_length(world, object))
        playback_begin(world, object);
    else if (object->kind->traits & KIND_PLAYS && object->visible && !world->restoring &&
             !then_is(world, object, "loop"))
        (void)restart(world, object, pose_action(world, object), true);
}

int64_t pose_play(World *world, Entity *object, const char *action, bool once) {
    trait_store(world, object, FIELD_FRAME, (Value){0});
    trait_store(world, object, FIELD_PLAYING, value_text(action));
    return restart(world, object,
                   action ? image_def_action(image_of(world, object), action, object->facing) : NULL,
                   action && once);
}

void pose_interlude(World *world, Entity *object, int32_t image) {
    const ImageDef *images = world->game->images.items, *shown = &images[image];
    const char *own = object->image == NONE ? NULL : images[object->image].name;
    if (!trait(world, object, FIELD_RESTING_IMAGE).type)
        trait_store(world, object, FIELD_RESTING_IMAGE, value_text(own ? own : ""));
    pose_set_image(world, object, image);
    if (shown->length)
        playback_seek(world, object, 0);
    else if (shown->action_count)
        (void)pose_play(world, object, shown->actions[0].name, true);
    else
        (void)restart(world, object, NULL, true);
}

void pose_finish(World *world, Entity *object) {
    Message message = {.name = "finish", .target = ref_of(world, object), .player = world->player};
    const ActionDef *action = pose_action(world, object);
    /* One that dies stays until its handlers of this have ended. */
    bool dies = message.pins = then_is(world, object, "die");
    bool filled = message_carry(world, &message, "action", value_text(action ? action->name : NULL));
    if (world_got(world, messages_post(world, message, filled))) object->pins += dies;
    Value resting = trait(world, object, FIELD_RESTING_IMAGE);
    int32_t image =
        resting.type ? table_get(&world->game->image_names, value_as_text(resting)) : object->image;
    trait_store(world, object, FIELD_RESTING_IMAGE, (Value){0});
    pose_set_image(world, object, image);
    playback_steer(world, object);
    trait_store(world, object, FIELD_PLAYING, (Value){0});
    trait_store(world, object, FIELD_PLAY_UNTIL, (Value){0});
    pose_update(world, object);
    Error error;
    if (dies) (void)world_got(world, object_remove(world, object, &error));
}

const ActionDef *pose_action(const World *world, const Entity *object) {
    if (object->action == NONE || object->action_held) return NULL;
    return &image_of(world, object)->actions[object->action];
}

int32_t pose_frame(const World *world, const Entity *object, int64_t *next_change) {
    if (object->fixed_frame != NONE || object->action == NONE) return max32(object->fixed_frame, 0);
    const ActionDef *action = &image_of(world, object)->actions[object->action];
    return object->action_held
               ? action->frames[0]
               : action_frame(action, object->action_once, object->action_start, world->tick, next_change);
}

int32_t action_frame(const ActionDef *action, bool once, int64_t start, int64_t tick, int64_t *next_change) {
    if (action->frame_count == 1) return action->frames[0];
    int64_t ticks = tick - start;
    if (once && ticks >= length_of(action)) return action->frames[action->frame_count - 1];
    int64_t lasts;
    int32_t step = action_step_at(action, ticks, &lasts);
    *next_change = min64(*next_change, tick + lasts);
    return action->frames[step];
}

/* A button's video is not interrupted. */
static int32_t button_image(const World *world, const Entity *button, FieldId field) {
    Value name = trait(world, button, field);
    if (!name.type || trait(world, button, FIELD_RESTING_IMAGE).type) return NONE;
    return table_get(&world->game->image_names, value_as_text(name));
}

Button pose_button(const World *world, const Entity *button) {
    return (Button){ref_of(world, button), button_image(world, button, FIELD_HOVER),
                    button_image(world, button, FIELD_PRESSED)};
}
