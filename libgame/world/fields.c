/* Reading, checking and setting fields, whichever they are. */
#include "world/fields.h"

#include <string.h>

#include "base/limits.h"
#include "world/entity.h"
#include "world/journal.h"
#include "world/motion.h"
#include "world/page.h"
#include "world/playback.h"
#include "world/separate/setting.h"

int32_t field_named(const char *name) {
    for (int32_t id = 0; id < FIELD_COUNT; id++)
        if (!(fields[id].flags & FIELD_HIDDEN) && *fields[id].name == *name &&
            strcmp(fields[id].name, name) == 0)
            return id;
    return NONE;
}

bool field_is_meant(const GameDef *game, int32_t id, const Kind *kind, const Params *params) {
    if (id == NONE || !(fields[id].owners & kind->traits)) return false;
    const Field *field = &fields[id];
    if (field->flags & FIELD_CORE && kind != &kind_game) return true;
    if (field->flags & FIELD_TIMED && !game->has_animations) return false;
    if (field->flags & FIELD_AUDIBLE && !game->sounds.count) return false;
    if (!(field->flags & FIELD_FOR_SCRIPTS) && field_set_has(&game->assigned_fields, id)) return false;
    return !params_get(params, field->name).type;
}

bool value_is_point(Value value) {
    return value_count(value) == 2 && value_item(value, 0).type == VALUE_NUMBER &&
           value_item(value, 1).type == VALUE_NUMBER;
}

Vec value_as_point(Value value) {
    return position_clamp(
        (Vec){value_as_number(value_item(value, 0)), value_as_number(value_item(value, 1))});
}

Value point_value(World *world, Vec point) {
    Value list;
    Error error;
    (void)world_got(world,
                    value_list((Value[]){value_number(point.x), value_number(point.y)}, 2, &list, &error));
    return list;
}

static bool check_range(Number number, Number least, Number most, const char *what, Error *error) {
    if (number >= least && number <= most) return true;
    Digits from = number_digits(least), to = number_digits(most);
    return FAIL(error, ERROR_ARGUMENT, "%s must be from %s to %s", what, from.text, to.text);
}

bool field_check_vec(Vec vec, const char *what, Error *error) {
    const Number far = number_of(MAX_COORDINATE);
    return check_range(vec.x, -far, far, what, error) && check_range(vec.y, -far, far, what, error);
}

static bool is_among(const char *choices, const char *word) {
    for (size_t length; (length = word_next_part(&choices)) != 0; choices += length)
        if (strncmp(choices, word, length) == 0 && !word[length]) return true;
    return false;
}

static bool check_ground(const GameDef *game, const char *name, Error *error) {
    NearName near = {.wanted = name};
    for (int32_t i = 0; i < game->grounds.count; i++) near_name_offer(&near, game->grounds.items[i].name);
    return game_def_find_ground(game, name) != NONE ||
           FAIL(error, ERROR_NOT_FOUND, "no ground is named \"%s\"%s", name, near_name_hint(&near));
}

static bool check_text(const GameDef *game, const Field *field, const char *text, Error *error) {
    int32_t index;
    uint32_t color;
    Facing facing;
    switch (field->type) {
    case TYPE_COLOR:
        return color_parse(text, &color) ||
               FAIL(error, ERROR_ARGUMENT, "%s must be a colour, such as \"#ff8040\"", field->name);
    case TYPE_CHOICE:
        return is_among(field->choices, text) ||
               FAIL(error, ERROR_ARGUMENT, "%s must be one of: %s", field->name, field->choices);
    case TYPE_FACING: return facing_parse(text, &facing, error);
    case TYPE_IMAGE:
        return table_need(&game->image_names, "image", text, &index, error) &&
               (!(field->flags & FIELD_SHARED_IMAGE) || game->images.items[index].source != IMAGE_SCRIPT ||
                FAIL(error, ERROR_ARGUMENT,
                     "\"%s\" is drawn by a script, which %s cannot be; name another image", text,
                     field->name));
    case TYPE_SOUND: return table_need(&game->sound_names, "sound", text, &index, error);
    case TYPE_PROTOTYPE: return table_need(&game->prototype_names, "prototype", text, &index, error);
    case TYPE_GROUND: return check_ground(game, text, error);
    default: return true;
    }
}

static bool names_an_object(Value value) {
    return value.type == VALUE_REF || value.type == VALUE_TEXT || value.type == VALUE_NONE;
}

static bool check_type(const Field *field, Value value, bool fits, const char *wanted, Error *error) {
    return fits || FAIL(error, ERROR_ARGUMENT, "%s takes %s, not %s", field->name, wanted,
                        value_type_name(value.type));
}

static bool check_scales(const Field *field, Value value, Error *error) {
    const Number far = number_of(MAX_COORDINATE);
    int32_t count = value_count(value);
    bool fits = value.type == VALUE_LIST && count % 2 == 0 && count <= 2 * MAX_DISTANCES;
    for (int32_t i = 0; fits && i < count; i++) fits = value_item(value, i).type == VALUE_NUMBER;
    if (!fits)
        return FAIL(error, ERROR_ARGUMENT,
                    "%s takes a list of numbers: a y and then its scale, for up to %d heights", field->name,
                    MAX_DISTANCES);
    for (int32_t i = 0; i < count; i += 2) {
        Number y = value_item(value, i).number;
        if (!check_range(y, -far, far, "a y of the perspective", error) ||
            !check_range(value_item(value, i + 1).number, field->least, field->most,
                         "a scale of the perspective", error))
            return false;
        if (i && y <= value_item(value, i - 2).number)
            return FAIL(error, ERROR_ARGUMENT,
                        "each y of the perspective must be more than the one before; list them from the top");
    }
    return true;
}

static bool check_points(const Field *field, Value value, Error *error) {
    if (value_count(value) > MAX_SHAPE_POINTS)
        return FAIL(error, ERROR_LIMIT, "%s has at most %d points", field->name, MAX_SHAPE_POINTS);
    bool fits = value.type == VALUE_LIST;
    for (int32_t i = 0; fits && i < value_count(value); i++) {
        Value point = value_item(value, i);
        fits = value_is_point(point);
        if (fits && !field_check_vec((Vec){value_item(point, 0).number, value_item(point, 1).number},
                                     "each x and y of a path", error))
            return false;
    }
    return fits ||
           FAIL(error, ERROR_ARGUMENT, "%s takes a list of points, such as [[40, 0], [40, 20]]", field->name);
}

bool field_check(const GameDef *game, const Field *field, Value value, Error *error) {
    if (!value.type && !(field->flags & FIELD_REQUIRED)) return true;
    bool fits = value.type == VALUE_LIST;
    switch (field->type) {
    case TYPE_ANY: return true;
    case TYPE_TRUTH: return check_type(field, value, value.type == VALUE_TRUTH, "true or false", error);
    case TYPE_NUMBER:
    case TYPE_WHOLE:
        return check_type(field, value, value.type == VALUE_NUMBER, "a number", error) &&
               check_range(value.number, field->least, field->most, field->name, error) &&
               (field->type == TYPE_NUMBER || value.number % NUMBER_ONE == 0 ||
                FAIL(error, ERROR_ARGUMENT, "%s takes a whole number", field->name));
    case TYPE_OBJECT:
        fits = value.type == VALUE_REF || (value.type == VALUE_TEXT && field->flags & FIELD_ATTRIBUTE);
        return check_type(field, value, fits, "an object", error);
    case TYPE_OBJECTS:
        for (int32_t i = 0; i < value_count(value); i++)
            fits &= names_an_object(value_item(value, i)) || value_is_point(value_item(value, i));
        return check_type(field, value, fits, "a list of spots, objects or points", error);
    case TYPE_SCALES: return check_scales(field, value, error);
    case TYPE_POINTS: return check_points(field, value, error);
    case TYPE_POINT:
        return check_type(field, value, value_is_point(value), "a list of x and y", error) &&
               field_check_vec((Vec){value.list->items[0].number, value.list->items[1].number}, field->name,
                               error);
    default:
        return check_type(field, value, value.type == VALUE_TEXT, "text", error) &&
               check_text(game, field, value.text, error);
    }
}

/* Where a definition gives a trait, false stands for its having been set to none. */
Value trait_given(const World *world, const Entity *entity, FieldId id) {
    const Field *field = &fields[id];
    Value value = params_get(&entity->traits, field->name);
    if (value.type == VALUE_TRUTH && field->type != TYPE_TRUTH) return (Value){0};
    const Contents *own =
        value.type || !(field->flags & FIELD_ATTRIBUTE) ? NULL : entity_contents(world, entity);
    return own ? params_get(&own->properties, field->name) : value;
}

Value trait(const World *world, const Entity *entity, FieldId id) {
    Value value = trait_given(world, entity, id);
    return value.type ? value : fields[id].usual;
}

int64_t trait_tick(const World *world, const Entity *entity, FieldId id) {
    return number_floor(value_as_number(trait(world, entity, id)));
}

void note_velocity_written(Entity *entity) {
    field_set_add(&entity->written, FIELD_VX);
    field_set_add(&entity->written, FIELD_VY);
}

void trait_store(World *world, Entity *entity, FieldId id, Value value) {
    if (!value.type && fields[id].flags & FIELD_ATTRIBUTE) value = value_truth(false);
    field_set_add(&entity->written, id);
    journal_note(world, entity);
    page_note_aspect(world, entity);
    Symbol name = symbol_of(fields[id].name, KEEP_FREELY);
    (void)world_got(world, params_put(&entity->traits, &name, value));
}

bool field_get(const World *world, const Entity *entity, FieldId id, Value *value, Error *error) {
    const Field *field = &fields[id];
    *value = field->get ? field->get(world, entity) : trait(world, entity, id);
    return field->flags & FIELD_MADE || value_copy(*value, value, error);
}

/* What a field's own range cannot tell. */
static bool check_in_place(const World *world, const Entity *entity, FieldId id, Value value, Error *error) {
    if (id == FIELD_PLAYER && world->seats)
        return FAIL(error, ERROR_ARGUMENT, "in a shared world each player keeps their own character");
    if (id == FIELD_SEPARATE && world->begun && entity->defined)
        return FAIL(error, ERROR_REFUSED, "what is separate can be changed only before play has begun");
    if (!value.type) return true;
    if (id == FIELD_SEPARATE) return setting_check(value.text, entity->kind, &entity->params, error);
    if (id == FIELD_PLAYER) {
        const Entity *player = entity_of(world, value.ref);
        return (player && player->kind->traits & KIND_CARRIES && player->page) ||
               FAIL(error, ERROR_ARGUMENT, "the player must be a character on a page");
    }
    if (id == FIELD_TIME && !playback_length(world, entity))
        return FAIL(
            error, ERROR_ARGUMENT,
            "the image of \"%s\" is not an animation or a video, so it has no time; for a value of your "
            "own, give it a parameter of that name",
            entity_label(world, entity));
    int32_t frames = entity->image == NONE ? 1 : image_def_frame_count(image_of(world, entity));
    return id != FIELD_FRAME ||
           check_range(value.number, 0, number_of(frames - 1), "the frame of this image", error);
}

static void tell_drawer(const World *world, const Entity *entity) {
    if (entity->kind->traits & KIND_DRAWN)
        world_report(world, (Report){.type = REPORT_CHANGED, .subject = ref_of(world, entity)});
}

bool field_put(World *world, Entity *entity, FieldId id, Value value, Error *error) {
    const Field *field = &fields[id];
    if (!field_check(world->game, field, value, error) || !check_in_place(world, entity, id, value, error))
        return false;
    field_set_add(&entity->written, id);
    journal_note(world, entity);
    page_note_aspect(world, entity);
    if (field->flags & FIELD_TRAIT) {
        trait_store(world, entity, id, value);
        value = trait(world, entity, id); /* What was given may have been the old one's own. */
    }
    if (field->set) field->set(world, entity, value);
    return true;
}

bool param_put(World *world, Entity *entity, const Symbol *name, Value value, Error *error) {
    ValueType type = params_find(&entity->kind->fields, name).type;
    if (type && type != value.type)
        return FAIL(error, ERROR_ARGUMENT, "a %s's %s takes %s, not %s", entity->kind->name, name->text,
                    value_type_name(type), value_type_name(value.type));
    if (!params_put(&entity->params, name, value)) return FAIL_MEMORY(error);
    field_set_add(&entity->written, FIELD_PARAMS);
    journal_note(world, entity);
    if (entity->has_side) page_note_aspect(world, entity);
    if (type) tell_drawer(world, entity);
    return true;
}

bool param_set(World *world, Entity *entity, const char *name, Value value, Error *error) {
    Symbol symbol = symbol_of(name, KEEP_BY_COPYING);
    return param_put(world, entity, &symbol, value, error);
}

static int32_t need_field(const Kind *kind, const char *name, Error *error) {
    int32_t id = field_named(name);
    if (id != NONE && fields[id].owners & kind->traits) return id;
    NearName near = {.wanted = name};
    for (const Field *field = fields; field < fields + FIELD_COUNT; field++)
        if (field->owners & kind->traits && !(field->flags & FIELD_HIDDEN))
            near_name_offer(&near, field->name);
    error_set(error, ERROR_NOT_FOUND, "this %s has no property \"%s\"%s", kind->name, name,
              near_name_hint(&near));
    return NONE;
}

bool world_get(const World *world, Ref ref, const char *name, Value *value, Error *error) {
    const Entity *entity = entity_of(world, ref);
    *value = (Value){0};
    if (params_get(&entity->kind->fields, name).type)
        return value_copy(params_get(&entity->params, name), value, error);
    int32_t id = need_field(entity->kind, name, error);
    return id != NONE && field_get(world, entity, (FieldId)id, value, error);
}

bool field_set(World *world, Entity *entity, const char *name, Value value, Error *error) {
    if (params_get(&entity->kind->fields, name).type) return param_set(world, entity, name, value, error);
    int32_t id = need_field(entity->kind, name, error);
    if (id == NONE) return false;
    bool settable = fields[id].flags & FIELD_FOR_HOSTS &&
                    (entity->kind != &kind_spot || id == FIELD_TITLE || id == FIELD_DESCRIPTION);
    return (settable ||
            FAIL(error, ERROR_ARGUMENT, "this %s's %s cannot be set", entity->kind->name, name)) &&
           field_put(world, entity, (FieldId)id, value, error);
}
