#include "world/pose.h"

#include <string.h>

static const ActionDef *choose(const ImageDef *image, const Entity *object, bool *held) {
    const ActionDef *walk = image_def_action(image, "walk", object->facing);
    if (object->walk && walk) return walk;
    const ActionDef *stand = image_def_action(image, "stand", object->facing);
    if (stand) return stand;
    if (object->kind->traits & KIND_PLAYS)
        return image_def_action(image, image->actions[0].name, object->facing);
    /* With nothing drawn for standing, the first frame of a stride at least faces the right way. */
    *held = true;
    return walk;
}

void pose_update(World *world, Entity *object) {
    const ImageDef *image = image_of(world, object);
    if (!image || !image->action_count) return;
    bool held = false;
    const ActionDef *before = pose_action(world, object), *action = choose(image, object, &held);
    int32_t index = action ? (int32_t)(action - image->actions) : NONE;
    if (index == object->action && held == object->action_held) return;

    bool only_turned = before && action && !held && strcmp(before->name, action->name) == 0;
    if (!only_turned) object->action_start = world->tick;
    object->action = index;
    object->action_held = held;
    if (object->page) object->page->revision++;
}

void pose_turn(World *world, Entity *object, Vec heading) {
    const ImageDef *image = image_of(world, object);
    Facing facing = facing_of(heading, image && image_def_has_diagonals(image));
    if (facing == object->facing) return;
    object->facing = facing;
    pose_update(world, object);
}

const ActionDef *pose_action(const World *world, const Entity *object) {
    if (object->action == NONE || object->action_held) return NULL;
    return &image_of(world, object)->actions[object->action];
}

int32_t pose_frame(const World *world, const Entity *object, int64_t *next_change) {
    if (object->action == NONE) return 0;
    const ActionDef *action = &image_of(world, object)->actions[object->action];
    if (object->action_held || action->frame_count == 1) return action->frames[0];

    /* Each tick adds `fps` to the progress, and each frame takes `frame_length` of it. */
    const int64_t frame_length = number_of(TICKS_A_SECOND), cycle = frame_length * action->frame_count;
    int64_t progress = (world->tick - object->action_start) % cycle * action->fps % cycle;
    int64_t left = frame_length - progress % frame_length;
    *next_change = min64(*next_change, world->tick + (left + action->fps - 1) / action->fps);
    return action->frames[progress / frame_length];
}
