/* Objects and prototypes made in code, and what a host has them do. */
#include <math.h>

#include "api/arguments.h"
#include "api/values.h"
#include "base/limits.h"
#include "world/fields.h"
#include "world/separate/setting.h"

static const gm_object_desc defaults = {.x = NAN,
                                        .y = NAN,
                                        .vx = NAN,
                                        .vy = NAN,
                                        .speed = NAN,
                                        .radius = NAN,
                                        .visible = GM_DEFAULT,
                                        .area_x = GM_DEFAULT,
                                        .area_y = GM_DEFAULT,
                                        .area_width = GM_DEFAULT,
                                        .area_height = GM_DEFAULT};

void gm_object_desc_init(gm_object_desc *desc, size_t size) {
    desc_init(desc, size, &defaults, sizeof defaults);
}

static bool take_kind(const GameDef *game, const char *name, const Kind **kind, Error *error) {
    if (!name) return true;
    NearName near = {.wanted = name};
    for (int32_t i = -1; (*kind = i < 0 ? &kind_spot : kind_at(game, i)); i++) {
        if (text_same_folded((*kind)->name, name)) return true;
        near_name_offer(&near, (*kind)->name);
    }
    return FAIL(error, ERROR_NOT_FOUND, "\"%s\" is not a kind of object%s", name, near_name_hint(&near));
}

static bool take_pattern(const GameDef *game, const gm_object_desc *desc, ObjectDef *object, Error *error) {
    int32_t prototype = NONE;
    if (desc->like && !table_need(&game->prototype_names, "prototype", desc->like, &prototype, error))
        return false;
    if (desc->like && !object_def_like(object, game, prototype)) return FAIL_MEMORY(error);
    if (!take_kind(game, desc->kind, &object->kind, error)) return false;
    if (object->kind == &kind_spot && (desc->like || desc->image))
        return FAIL(error, ERROR_ARGUMENT, "a spot is only a named place: it has no image or prototype");
    if (!(object->kind->traits & KIND_AREA)) object->area = (Rect){0};
    return !object->carried.count || object->kind->traits & KIND_CARRIES ||
           FAIL(error, ERROR_ARGUMENT, "\"%s\" carries items, which a %s cannot", desc->like,
                object->kind->name);
}

static bool take_motion(const gm_object_desc *desc, ObjectDef *object, Error *error) {
    object->has_at |= !isnan(desc->x) || !isnan(desc->y);
    return take_vec(desc->x, desc->y, "a position", &object->at, error) &&
           take_vec(desc->vx, desc->vy, "a velocity", &object->velocity, error) &&
           take_number(desc->speed, 0, number_of(MAX_SPEED), "a speed", &object->speed, error) &&
           take_number(desc->radius, 0, number_of(MAX_RADIUS), "a radius", &object->radius, error) &&
           (!desc->facing || facing_parse(desc->facing, &object->facing, error));
}

static bool take_area(const gm_object_desc *desc, ObjectDef *object, Error *error) {
    Rect area = {desc->area_x, desc->area_y, desc->area_width, desc->area_height};
    if (!take_rect(&area, object->area, MAX_COORDINATE, error)) return false;
    object->area = area;
    return rect_is_empty(area) || object->kind->traits & KIND_AREA ||
           FAIL(error, ERROR_ARGUMENT, "an area is for a trigger, not a %s", object->kind->name);
}

static bool take_properties(Game *game, const gm_object_desc *desc, ObjectDef *object) {
    Error *error = &game->engine->error;
    Params *properties = &object->own.properties;
    if (!params_from_host(game, desc->properties, desc->property_count, true, properties)) return false;
    for (int32_t i = 0; i < desc->property_count; i++) {
        const char *name = desc->properties[i].name;
        int32_t id = field_named(name);
        if (id == NONE || !(fields[id].flags & FIELD_ATTRIBUTE) ||
            !(fields[id].owners & object->kind->traits))
            return FAIL(error, ERROR_NOT_FOUND, "a %s has no property \"%s\" that can be given as it is made",
                        object->kind->name, name);
        if (!field_check(game->def, &fields[id], params_get(properties, name), error)) return false;
        if (id == FIELD_SEPARATE && params_get(properties, name).type &&
            !setting_check(params_get(properties, name).text, object->kind, &object->own.params, error))
            return false;
    }
    return true;
}

/* The object borrows the host's text, and must be freed either way. */
static bool take_object(Game *game, const gm_object_desc *given, bool prototype, ObjectDef *object) {
    Error *error = &game->engine->error;
    gm_object_desc desc = defaults;
    *object = object_def_default(kind_thing());
    if (!DESC_READ(&desc, given, error) || !take_pattern(game->def, &desc, object, error) ||
        !take_motion(&desc, object, error) || !take_area(&desc, object, error) ||
        !allow_text(desc.title, "the title", error) ||
        !take_whole(&desc.visible, object->visible, 0, 1, "visible", error) ||
        (desc.image && !game_image_of(game, desc.image, &object->image)))
        return false;
    object->name = desc.name;
    object->visible = desc.visible;
    if (desc.title) object->title = desc.title;
    if (desc.script && !prototype && world_has_begun(game_world(game)))
        return FAIL(error, ERROR_ARGUMENT,
                    "play has begun, so a new object takes its script from a prototype; define one, and make "
                    "the object like it");
    return params_from_host(game, desc.params, desc.param_count, prototype, &object->own.params) &&
           take_properties(game, &desc, object) &&
           game_add_script(game->engine, game->def, desc.script, desc.name ? desc.name : object->kind->name,
                           &object->own.scripts);
}

/* A definition holds no handles, so those are set once the object is there. */
static bool set_aside_handles(Params *params, Params *aside) {
    for (int32_t i = params->count - 1; i >= 0; i--) {
        const Param *param = &params->items[i];
        if (!value_holds_handle(param->value)) continue;
        if (!params_set(aside, param->name, param->value)) return false;
        (void)params_set(params, param->name, (Value){0});
    }
    return true;
}

/* Takes over the object's parts, if it succeeds. */
static bool define(Target holder, ObjectDef *object, Ref *made, Error *error) {
    GameDef *def = holder.game->def;
    World *world = game_world(holder.game);
    Params handles = {0};
    bool ok = world_place_def(world, holder.ref, object, error) &&
              keep_text(&def->arena, &object->name, error) && keep_text(&def->arena, &object->title, error) &&
              ((set_aside_handles(&object->own.params, &handles) && ARRAY_PUSH(&def->objects, *object)) ||
               FAIL_MEMORY(error));
    if (ok && !world_add_object(world, holder.ref, made, error)) def->objects.count--, ok = false;
    if (ok) *object = object_def_default(NULL), holder.game->added_to = true;
    for (int32_t i = 0; ok && i < handles.count; i++)
        ok = target_apply((Target){holder.game, *made}, (Command){.type = COMMAND_SET_PARAM,
                                                                  .name = handles.items[i].name,
                                                                  .value = handles.items[i].value});
    params_free(&handles);
    return ok;
}

bool game_place_object(Target holder, ObjectDef *object, Ref *made) {
    Error *error = &holder.game->engine->error;
    if (!world_has_begun(game_world(holder.game))) return define(holder, object, made, error);
    Command command = {.type = COMMAND_CREATE, .target = holder.ref, .object = object};
    Applied applied = {0};
    bool ok = local_session_apply(&holder.game->local, &command, &applied, error);
    *made = applied.made;
    return ok;
}

static bool create(gm_engine *engine, gm_handle handle, const gm_object_desc *desc, gm_handle *result) {
    Target holder;
    if (!need_result(result, &engine->error) || !target_of(engine, handle, ANY_ENTITY, &holder)) return false;
    ObjectDef object;
    Ref made;
    bool ok = take_object(holder.game, desc, false, &object) && game_place_object(holder, &object, &made);
    object_def_free(&object);
    return ok && game_handle_of(holder.game, made, result);
}

gm_status gm_object_create(gm_engine *engine, gm_handle holder, const gm_object_desc *desc,
                           gm_handle *object) {
    return API_CALL(engine, create(engine, holder, desc, object));
}

static bool add_prototype(Game *game, ObjectDef *prototype, Error *error) {
    GameDef *def = game->def;
    if (prototype->kind == &kind_spot) return FAIL(error, ERROR_ARGUMENT, "a spot cannot be a prototype");
    if (!need_name(prototype->name, "the prototype's name", error) ||
        !world_check_unique_name(game_world(game), prototype->name, error) ||
        !keep_text(&def->arena, &prototype->name, error) || !keep_text(&def->arena, &prototype->title, error))
        return false;
    if (!ARRAY_RESERVE(&def->prototypes, def->prototypes.count + 1) ||
        !table_set(&def->prototype_names, prototype->name, def->prototypes.count))
        return FAIL_MEMORY(error);
    def->prototypes.items[def->prototypes.count++] = *prototype;
    game->added_to = true;
    return true;
}

static bool define_prototype(gm_engine *engine, gm_handle handle, const gm_object_desc *desc) {
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    if (!game) return false;
    ObjectDef prototype;
    if (take_object(game, desc, true, &prototype) && add_prototype(game, &prototype, &engine->error))
        return true;
    object_def_free(&prototype);
    return false;
}

gm_status gm_game_define_prototype(gm_engine *engine, gm_handle game, const gm_object_desc *desc) {
    return API_CALL(engine, define_prototype(engine, game, desc));
}

static bool command_object(gm_engine *engine, gm_handle handle, Command command) {
    Target object;
    return target_of(engine, handle, ANY_OBJECT, &object) && target_apply(object, command);
}

gm_status gm_object_remove(gm_engine *engine, gm_handle object) {
    return API_CALL(engine, command_object(engine, object, (Command){.type = COMMAND_REMOVE}));
}

static bool go(gm_engine *engine, gm_handle handle, CommandType type, gm_handle page, double x, double y) {
    Target object;
    Command command = {.type = type};
    return target_of(engine, handle, ANY_OBJECT, &object) &&
           game_ref_of(object.game, page, ANY_PAGE, &command.other) &&
           need_vec(x, y, "a position", &command.point, &engine->error) && target_apply(object, command);
}

gm_status gm_object_move(gm_engine *engine, gm_handle object, gm_handle page, double x, double y) {
    return API_CALL(engine, go(engine, object, COMMAND_MOVE, page, x, y));
}

gm_status gm_object_walk(gm_engine *engine, gm_handle object, double x, double y) {
    return API_CALL(engine, go(engine, object, COMMAND_WALK, 0, x, y));
}

static bool steer(gm_engine *engine, gm_handle handle, double dx, double dy) {
    if (!isfinite(dx) || !isfinite(dy))
        return FAIL(&engine->error, ERROR_ARGUMENT, "a direction must be finite");
    double longer = fmax(fabs(dx), fabs(dy));
    Command command = {.type = COMMAND_STEER, .point = {0, 0}};
    return (longer == 0 ||
            need_vec(dx / longer, dy / longer, "a direction", &command.point, &engine->error)) &&
           command_object(engine, handle, command);
}

gm_status gm_object_steer(gm_engine *engine, gm_handle object, double dx, double dy) {
    return API_CALL(engine, steer(engine, object, dx, dy));
}
