#include "api/values.h"

#include <string.h>

#include "api/arguments.h"
#include "api/widget.h"
#include "base/limits.h"
#include "model/long_list.h"

#define ANY_OWNER (ANY_ENTITY | KIND_BIT(GM_HANDLE_IMAGE))

static bool take_value(gm_engine *engine, const Naming *naming, const gm_value *given, int32_t depth,
                       int64_t *room, Value *value);

static bool take_list(gm_engine *engine, const Naming *naming, const gm_value *given, int32_t depth,
                      int64_t *room, Value *value) {
    Error *error = &engine->error;
    if (!need_array(given->items, given->count, "the list's items", error)) return false;
    if (depth == MAX_LIST_DEPTH || (*room -= given->count) < 0)
        return FAIL(error, ERROR_LIMIT, "a list holds at most %d items, and lists go at most %d deep",
                    naming ? MAX_LIST_WEIGHT : MAX_LONG_LIST_WEIGHT, MAX_LIST_DEPTH);
    Value *items = calloc((size_t)given->count + 1, sizeof *items);
    if (!items) return FAIL_MEMORY(error);
    bool ok = true;
    for (int32_t i = 0; ok && i < given->count; i++)
        ok = take_value(engine, naming, &given->items[i], depth + 1, room, &items[i]);
    ok = ok && (naming ? value_list : value_long_list)(items, given->count, value, error);
    for (int32_t i = 0; i < given->count; i++) value_release(&items[i]);
    free(items);
    return ok;
}

static bool take_value(gm_engine *engine, const Naming *naming, const gm_value *given, int32_t depth,
                       int64_t *room, Value *value) {
    Error *error = &engine->error;
    Ref ref;
    switch (given->type) {
    case GM_VALUE_NONE: return true;
    case GM_VALUE_BOOL: *value = value_truth(given->boolean != 0); return true;
    case GM_VALUE_NUMBER:
        value->type = VALUE_NUMBER;
        return number_from_double(given->number, &value->number) ||
               FAIL(error, ERROR_ARGUMENT, "a number must be finite and within about 9e14 of 0, not %g",
                    given->number);
    case GM_VALUE_TEXT:
        return need_text(given->text, "the value's text", error) &&
               value_copy(value_text(given->text), value, error);
    case GM_VALUE_HANDLE:
        if (!naming) return FAIL(error, ERROR_ARGUMENT, "this value cannot hold a handle");
        return naming->ref_of(naming->owner, given->handle, &ref) && value_copy(value_ref(ref), value, error);
    case GM_VALUE_LIST: return take_list(engine, naming, given, depth, room, value);
    default: return FAIL(error, ERROR_ARGUMENT, "%d is not a type of value", given->type);
    }
}

bool plain_value_from_host(gm_engine *engine, const gm_value *given, Value *value) {
    *value = (Value){0};
    return take_value(engine, NULL, given, 0, &(int64_t){MAX_LONG_LIST_WEIGHT}, value);
}

static bool ref_in_game(void *game, gm_handle handle, Ref *ref) {
    return game_ref_of(game, handle, ANY_ENTITY, ref);
}

static bool handle_in_game(void *game, Ref ref, gm_handle *handle) {
    return game_handle_of(game, ref, handle);
}

#define NAMING_OF(game) (&(Naming){(game)->engine, (game), ref_in_game, handle_in_game})

bool named_value_from_host(const Naming *naming, const gm_value *given, Value *value) {
    *value = (Value){0};
    return need_pointer(given, "the value", &naming->engine->error) &&
           take_value(naming->engine, naming, given, 0, &(int64_t){MAX_LIST_WEIGHT}, value);
}

bool value_from_host(Game *game, const gm_value *given, Value *value) {
    return named_value_from_host(NAMING_OF(game), given, value);
}

static bool give_value(gm_engine *engine, const Naming *naming, Value value, Arena *lists, gm_value *result) {
    *result = (gm_value){0};
    if (value.type == VALUE_TRUTH) *result = (gm_value){.type = GM_VALUE_BOOL, .boolean = value.truth};
    if (value.type == VALUE_NUMBER)
        *result = (gm_value){.type = GM_VALUE_NUMBER, .number = number_to_double(value.number)};
    if (value.type == VALUE_TEXT) *result = (gm_value){.type = GM_VALUE_TEXT, .text = value.text};
    if (value.type == VALUE_REF && naming && !naming->handle_of(naming->owner, value.ref, &result->handle))
        return false;
    if (result->handle) result->type = GM_VALUE_HANDLE;
    if (value.type != VALUE_LIST) return true;

    gm_value *items = arena_alloc(lists, (size_t)value.list->count, sizeof *items);
    if (!items) return FAIL_MEMORY(&engine->error);
    *result = (gm_value){.type = GM_VALUE_LIST, .items = items, .count = value.list->count};
    for (int32_t i = 0; i < result->count; i++)
        if (!give_value(engine, naming, value.list->items[i], lists, &items[i])) return false;
    return true;
}

bool value_to_host(Game *game, Value value, Arena *lists, gm_value *result) {
    return give_value(game->engine, NAMING_OF(game), value, lists, result);
}

bool plain_value_to_host(gm_engine *engine, Value value, Arena *lists, gm_value *result) {
    return give_value(engine, NULL, value, lists, result);
}

static bool hand_over(gm_engine *engine, const Naming *naming, Value value, gm_value *result) {
    value_release(&engine->value);
    arena_free(&engine->lists);
    engine->value = value;
    return give_value(engine, naming, value, &engine->lists, result);
}

bool value_hand_over(Game *game, Value value, gm_value *result) {
    return hand_over(game->engine, NAMING_OF(game), value, result);
}

bool named_value_hand_over(const Naming *naming, Value value, gm_value *result) {
    return hand_over(naming->engine, naming, value, result);
}

bool plain_value_hand_over(gm_engine *engine, Value value, gm_value *result) {
    return hand_over(engine, NULL, value, result);
}

bool value_holds_handle(Value value) {
    for (int32_t i = 0; i < value_count(value); i++)
        if (value_holds_handle(value_item(value, i))) return true;
    return value.type == VALUE_REF;
}

static bool take_params(const Naming *naming, const gm_param *given, int32_t count, bool lasting,
                        Params *params, bool (*put)(Params *, const char *, Value)) {
    Error *error = &naming->engine->error;
    if (!need_array(given, count, "the parameters", error)) return false;
    if (count > MAX_PARAMS)
        return FAIL(error, ERROR_LIMIT, "one call takes at most %d parameters", MAX_PARAMS);
    bool ok = true;
    for (int32_t i = 0; ok && i < count; i++) {
        Value value = {0};
        ok = need_name(given[i].name, "a parameter's name", error) &&
             named_value_from_host(naming, &given[i].value, &value) &&
             (!lasting || !value_holds_handle(value) ||
              FAIL(error, ERROR_ARGUMENT, "\"%s\" is a part of a definition, so it cannot hold a handle",
                   given[i].name)) &&
             (put(params, given[i].name, value) || FAIL_MEMORY(error));
        value_release(&value);
    }
    return ok;
}

bool params_from_host(Game *game, const gm_param *given, int32_t count, bool lasting, Params *params) {
    return take_params(NAMING_OF(game), given, count, lasting, params, params_set);
}

bool params_lent_by_host(Game *game, const gm_param *given, int32_t count, Params *params) {
    return take_params(NAMING_OF(game), given, count, false, params, params_lend);
}

bool named_params_from_host(const Naming *naming, const gm_param *given, int32_t count, Params *params) {
    return take_params(naming, given, count, false, params, params_set);
}

bool params_to_host(Game *game, const Params *params, Arena *lists, ParamList *list) {
    return named_params_to_host(NAMING_OF(game), params, lists, list);
}

bool named_params_to_host(const Naming *naming, const Params *params, Arena *lists, ParamList *list) {
    list->count = 0;
    if (!ARRAY_RESERVE(list, params->count)) return FAIL_MEMORY(&naming->engine->error);
    for (int32_t i = 0; i < params->count; i++) {
        gm_param param = {.name = params->items[i].name};
        if (!give_value(naming->engine, naming, params->items[i].value, lists, &param.value)) return false;
        if (param.value.type != GM_VALUE_NONE) list->items[list->count++] = param;
    }
    return true;
}

static const ImageDef *image_named_by(gm_handle handle, Target owner) {
    return handle_kind(handle) == GM_HANDLE_IMAGE ? &owner.game->def->images.items[owner.ref.slot] : NULL;
}

static bool get_of_image(const ImageDef *image, const char *property, Value *value, Error *error) {
    const struct {
        const char *name;
        Value value;
    } properties[] = {
        {"name", value_text(image->name)},
        {"width", value_number(number_of(image->frame.w))},
        {"height", value_number(number_of(image->frame.h))},
        {"frames", value_number(number_of(image_def_frame_count(image)))},
        {"length", image->length ? value_number(image->length / 100) : (Value){0}},
        {"anchor_x", value_number(number_of(image->anchor.x))},
        {"anchor_y", value_number(number_of(image->anchor.y))},
    };
    NearName near = {.wanted = property};
    for (int32_t i = 0; i < COUNT_OF(properties); i++) {
        *value = properties[i].value;
        if (strcmp(properties[i].name, property) == 0) return true;
        near_name_offer(&near, properties[i].name);
    }
    return FAIL(error, ERROR_NOT_FOUND, "an image has no property \"%s\"%s", property, near_name_hint(&near));
}

static bool start_reading(gm_engine *engine, gm_handle handle, const char *name, gm_value *result,
                          Target *owner) {
    if (!need_pointer(result, "the place for the value", &engine->error)) return false;
    *result = (gm_value){0};
    return target_of(engine, handle, ANY_OWNER, owner) && need_text(name, "the name", &engine->error);
}

static bool get(gm_engine *engine, gm_handle handle, const char *property, gm_value *result) {
    Target owner;
    Value value;
    if (!start_reading(engine, handle, property, result, &owner)) return false;
    const ImageDef *image = image_named_by(handle, owner);
    bool found = image ? get_of_image(image, property, &value, &engine->error) &&
                             value_copy(value, &value, &engine->error)
                       : world_get(game_world(owner.game), owner.ref, property, &value, &engine->error);
    return found && value_hand_over(owner.game, value, result);
}

gm_status gm_get(gm_engine *engine, gm_handle owner, const char *property, gm_value *value) {
    return API_CALL(engine, (names_widget(owner) ? host_widget_get : get)(engine, owner, property, value));
}

static bool set(gm_engine *engine, gm_handle handle, CommandType type, const char *name,
                const gm_value *given) {
    Target owner;
    Command command = {.type = type, .name = name, .value = {0}};
    bool ok = target_of(engine, handle, ANY_ENTITY, &owner) && need_text(name, "the name", &engine->error) &&
              value_from_host(owner.game, given, &command.value) && target_apply(owner, command);
    value_release(&command.value);
    return ok;
}

gm_status gm_set(gm_engine *engine, gm_handle owner, const char *property, const gm_value *value) {
    return API_CALL(engine, names_widget(owner) ? host_widget_set(engine, owner, property, value)
                                                : set(engine, owner, COMMAND_SET_FIELD, property, value));
}

gm_status gm_param_set(gm_engine *engine, gm_handle owner, const char *name, const gm_value *value) {
    return API_CALL(engine, set(engine, owner, COMMAND_SET_PARAM, name, value));
}

static const Params *params_of(gm_handle handle, Target owner) {
    const ImageDef *image = image_named_by(handle, owner);
    return image ? &image->params : world_params(game_world(owner.game), owner.ref);
}

static bool get_param(gm_engine *engine, gm_handle handle, const char *name, gm_value *result) {
    Target owner;
    Value value;
    return start_reading(engine, handle, name, result, &owner) &&
           value_copy(params_get(params_of(handle, owner), name), &value, &engine->error) &&
           value_hand_over(owner.game, value, result);
}

gm_status gm_param_get(gm_engine *engine, gm_handle owner, const char *name, gm_value *value) {
    return API_CALL(engine, get_param(engine, owner, name, value));
}

static bool list_params(gm_engine *engine, gm_handle handle, const gm_param **params, int32_t *count) {
    Target owner;
    if (!need_list_result((const void *)params, count, &engine->error) ||
        !target_of(engine, handle, ANY_OWNER, &owner))
        return false;
    arena_free(&engine->lists);
    if (!params_to_host(owner.game, params_of(handle, owner), &engine->lists, &engine->params)) return false;
    *params = engine->params.items;
    *count = engine->params.count;
    return true;
}

gm_status gm_param_list(gm_engine *engine, gm_handle owner, const gm_param **params, int32_t *count) {
    return API_CALL(engine, list_params(engine, owner, params, count));
}
