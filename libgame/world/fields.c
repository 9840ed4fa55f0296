#include "world/fields.h"

#include <string.h>

#include "base/limits.h"
#include "world/entity.h"
#include "world/motion.h"
#include "world/page.h"
#include "world/pose.h"
#include "world/walking.h"

#define GETTER(name, ...)                                                                                    \
    static Value name(const World *world, const Entity *entity) {                                            \
        (void)world, (void)entity;                                                                           \
        return __VA_ARGS__;                                                                                  \
    }

static Value whole(int64_t number) {
    return value_number(number_of(number));
}

static Value page_value(const World *world, const Page *page) {
    return page ? value_ref(ref_of(world, entity_at(world, page->slot))) : (Value){0};
}

GETTER(get_kind, value_text(entity->kind->name))
GETTER(get_name, value_text(entity->name))
GETTER(get_title, value_text(entity->title ? entity->title : entity->name))
GETTER(get_view_width, whole(game_def_view(world->game).w))
GETTER(get_view_height, whole(game_def_view(world->game).h))
GETTER(get_player, value_ref(world->player))
GETTER(get_page_in_play, value_ref(world_viewpoint(world).page))
GETTER(get_ticks, whole(world->tick))
GETTER(get_page_width, whole(entity->page->size.w))
GETTER(get_page_height, whole(entity->page->size.h))
GETTER(get_page, page_value(world, entity->page))
GETTER(get_x, value_number(entity->at.x))
GETTER(get_y, value_number(entity->at.y))
GETTER(get_vx, value_number(entity->velocity.x))
GETTER(get_vy, value_number(entity->velocity.y))
GETTER(get_visible, value_truth(entity->visible))
GETTER(get_speed, value_number(entity->speed))
GETTER(get_radius, value_number(entity->radius))
GETTER(get_facing, value_text(facing_name(entity->facing)))
GETTER(get_image, value_text(entity->image == NONE ? NULL : image_of(world, entity)->name))
GETTER(get_action, value_text(pose_action(world, entity) ? pose_action(world, entity)->name : NULL))
GETTER(get_frame, whole(pose_frame(world, entity, &(int64_t){NEVER})))
GETTER(get_walking, value_truth(entity->walk != NULL))

static Value get_carrier(const World *world, const Entity *entity) {
    const Entity *holder = entity_at(world, entity->holder);
    return !entity->removed && holder->kind->traits & KIND_CARRIES ? value_ref(ref_of(world, holder))
                                                                   : (Value){0};
}

static bool check_range(Number number, int32_t least, int32_t most, const char *what, Error *error) {
    return (number >= number_of(least) && number <= number_of(most)) ||
           FAIL(error, ERROR_ARGUMENT, "%s must be from %d to %d", what, least, most);
}

bool field_check_vec(Vec vec, const char *what, Error *error) {
    return check_range(vec.x, -MAX_COORDINATE, MAX_COORDINATE, what, error) &&
           check_range(vec.y, -MAX_COORDINATE, MAX_COORDINATE, what, error);
}

static bool set_title(World *world, Entity *entity, Value value, Error *error) {
    (void)world;
    char *title = value.type ? text_copy(value.text) : NULL;
    if (value.type && !title) return FAIL_MEMORY(error);
    free(entity->title);
    entity->title = title;
    return true;
}

static bool set_player(World *world, Entity *game, Value value, Error *error) {
    (void)game;
    Entity *before = entity_of(world, world->player),
           *player = value.type ? entity_of(world, value.ref) : NULL;
    if (value.type && (!player || !(player->kind->traits & KIND_CARRIES) || !player->page))
        return FAIL(error, ERROR_ARGUMENT, "the player must be a character on a page");
    if (before && before != player) {
        world->last_focus = before->at;
        /* The keys that steer it will be let go of for somebody else. */
        if (before->walk && !vec_is_zero(before->walk->heading)) walking_stop(world, before);
    }
    world->player = player ? value.ref : (Ref){0};
    if (player) world->page_in_play = player->page->def;
    return true;
}

static bool set_position(World *world, Entity *entity, Vec at, Error *error) {
    if (!field_check_vec(at, "a position", error)) return false;
    motion_place(world, entity, at);
    return true;
}

static bool set_x(World *world, Entity *entity, Value value, Error *error) {
    return set_position(world, entity, (Vec){value.number, entity->at.y}, error);
}

static bool set_y(World *world, Entity *entity, Value value, Error *error) {
    return set_position(world, entity, (Vec){entity->at.x, value.number}, error);
}

static bool set_velocity(World *world, Entity *entity, Vec velocity, Error *error) {
    if (!field_check_vec(velocity, "a velocity", error)) return false;
    entity->velocity = velocity;
    motion_wake(world, entity);
    return true;
}

static bool set_vx(World *world, Entity *entity, Value value, Error *error) {
    return set_velocity(world, entity, (Vec){value.number, entity->velocity.y}, error);
}

static bool set_vy(World *world, Entity *entity, Value value, Error *error) {
    return set_velocity(world, entity, (Vec){entity->velocity.x, value.number}, error);
}

static bool set_visible(World *world, Entity *entity, Value value, Error *error) {
    (void)error;
    entity->visible = value.truth;
    page_update(world, entity);
    return true;
}

static bool set_speed(World *world, Entity *entity, Value value, Error *error) {
    (void)world;
    if (!check_range(value.number, 0, MAX_SPEED, "a speed", error)) return false;
    entity->speed = value.number;
    return true;
}

static bool set_radius(World *world, Entity *entity, Value value, Error *error) {
    (void)world;
    if (!check_range(value.number, 0, MAX_RADIUS, "a radius", error)) return false;
    entity->radius = value.number;
    walking_doubt(entity);
    return true;
}

static bool set_facing(World *world, Entity *entity, Value value, Error *error) {
    if (!facing_parse(value.text, &entity->facing, error)) return false;
    pose_update(world, entity);
    return true;
}

#define READ(field, getter)                                                                                  \
    { .name = (field), .get = (getter) }
#define WRITE(field, value_type)                                                                             \
    { .name = #field, .get = get_##field, .set = set_##field, .type = (value_type) }
#define WRITE_OR_NONE(field, value_type)                                                                     \
    { .name = #field, .get = get_##field, .set = set_##field, .type = (value_type), .optional = true }

const Field game_fields[] = {
    READ("kind", get_kind),           WRITE_OR_NONE(title, VALUE_TEXT),
    READ("width", get_view_width),    READ("height", get_view_height),
    WRITE_OR_NONE(player, VALUE_REF), READ("page", get_page_in_play),
    READ("ticks", get_ticks),         {0},
};

const Field page_fields[] = {
    READ("kind", get_kind),        READ("name", get_name),          WRITE_OR_NONE(title, VALUE_TEXT),
    READ("width", get_page_width), READ("height", get_page_height), {0},
};

const Field spot_fields[] = {
    READ("kind", get_kind),
    READ("name", get_name),
    WRITE_OR_NONE(title, VALUE_TEXT),
    READ("page", get_page),
    READ("x", get_x),
    READ("y", get_y),
    {0},
};

const Field object_fields[] = {
    READ("kind", get_kind),      READ("name", get_name),       WRITE_OR_NONE(title, VALUE_TEXT),
    READ("page", get_page),      READ("carrier", get_carrier), WRITE(x, VALUE_NUMBER),
    WRITE(y, VALUE_NUMBER),      WRITE(vx, VALUE_NUMBER),      WRITE(vy, VALUE_NUMBER),
    WRITE(visible, VALUE_TRUTH), WRITE(speed, VALUE_NUMBER),   WRITE(radius, VALUE_NUMBER),
    WRITE(facing, VALUE_TEXT),   READ("image", get_image),     READ("action", get_action),
    READ("frame", get_frame),    READ("walking", get_walking), {0},
};

static const Field *field_find(const Kind *kind, const char *name, Error *error) {
    for (const Field *field = kind->fields; field->name; field++)
        if (strcmp(field->name, name) == 0) return field;
    NearName near = {.wanted = name};
    for (const Field *field = kind->fields; field->name; field++) near_name_offer(&near, field->name);
    error_set(error, ERROR_NOT_FOUND, "this %s has no property \"%s\"%s", kind->name, name,
              near_name_hint(&near));
    return NULL;
}

bool world_get(const World *world, Ref ref, const char *field, Value *value, Error *error) {
    const Entity *entity = entity_of(world, ref);
    const Field *found = field_find(entity->kind, field, error);
    if (found) *value = found->get(world, entity);
    return found != NULL;
}

bool field_set(World *world, Entity *entity, const char *name, Value value, Error *error) {
    const Field *field = field_find(entity->kind, name, error);
    if (!field) return false;
    if (!field->set)
        return FAIL(error, ERROR_ARGUMENT, "this %s's %s cannot be set", entity->kind->name, name);
    if (value.type != field->type && !(field->optional && value.type == VALUE_NONE))
        return FAIL(error, ERROR_ARGUMENT, "%s takes %s, not %s", name, value_type_name(field->type),
                    value_type_name(value.type));
    return field->set(world, entity, value, error);
}
