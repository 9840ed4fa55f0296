/* Commands as lines. What is read is held to the ranges that the API holds a host to. */
#include "base/limits.h"
#include "world/fields.h"
#include "world/replay/replay.h"
#include "world/state.h"

/* What follows a command's target, in this order. */
enum {
    OTHER = 1,
    NAME = 2,
    MAY_NAME = 4,
    NUMBER = 8,
    POINT = 16,
    AREA = 32,
    VALUE = 64,
    PARAMS = 128,
    OBJECT = 256
};

static const struct {
    const char *name;
    uint32_t parts;
} layouts[] = {
    [COMMAND_CLICK] = {"click", OTHER | POINT},
    [COMMAND_ACT] = {"act", OTHER | NAME | VALUE},
    [COMMAND_ORDER] = {"order", OTHER | NAME | VALUE},
    [COMMAND_STEER] = {"steer", OTHER | POINT},
    [COMMAND_WALK] = {"walk", POINT},
    [COMMAND_MOVE] = {"move", OTHER | POINT},
    [COMMAND_SET_VELOCITY] = {"velocity", POINT},
    [COMMAND_SET_FIELD] = {"set", NAME | VALUE},
    [COMMAND_SET_PARAM] = {"param", NAME | VALUE},
    [COMMAND_SET_GROUND] = {"ground", NAME | AREA},
    [COMMAND_CREATE] = {"create", OBJECT},
    [COMMAND_REMOVE] = {"remove", 0},
    [COMMAND_SEND] = {"send", OTHER | NAME | NUMBER | PARAMS},
    [COMMAND_LISTEN] = {"listen", MAY_NAME},
    [COMMAND_UNLISTEN] = {"unlisten", MAY_NAME},
    [COMMAND_RUN] = {"run", OTHER | NAME | NUMBER | PARAMS},
    [COMMAND_SOUND] = {"sound", NAME | NUMBER | PARAMS},
    [COMMAND_REPLY] = {"reply", MAY_NAME | NUMBER | VALUE},
    [COMMAND_JOIN] = {"join", MAY_NAME},
    [COMMAND_QUIT] = {"quit", 0},
};

static void write_area(Writer *writer, Rect area) {
    write_vec(writer, vec_of((Point){area.x, area.y}));
    write_vec(writer, vec_of((Point){area.w, area.h}));
}

static void write_params(Writer *writer, const Params *params) {
    write_whole(writer, params ? params->count : 0);
    for (int32_t i = 0; params && i < params->count; i++) {
        write_text(writer, params->items[i].name);
        write_value(writer, params->items[i].value);
    }
}

static void write_object(Writer *writer, const ObjectDef *def) {
    const GameDef *game = writer->world->game;
    write_text(writer, def->kind->name);
    write_text(writer, def->prototype == NONE ? NULL : game->prototypes.items[def->prototype].name);
    write_text(writer, def->name);
    write_text(writer, def->title);
    write_whole(writer, def->image);
    write_value(writer, value_truth(def->has_at));
    write_vec(writer, def->at);
    write_vec(writer, def->velocity);
    write_vec(writer, (Vec){def->speed, def->radius});
    write_text(writer, facing_name(def->facing));
    write_value(writer, value_truth(def->visible));
    write_area(writer, def->area);
    write_params(writer, &def->own.params);
    write_params(writer, &def->own.properties);
}

void write_command(Writer *writer, const Command *command) {
    uint32_t parts = layouts[command->type].parts;
    write_line(writer, "do");
    write_text(writer, layouts[command->type].name);
    write_key(writer, command->target);
    if (parts & OTHER) write_ref(writer, command->other);
    if (parts & (NAME | MAY_NAME)) write_text(writer, command->name);
    if (parts & NUMBER) write_whole(writer, command->number);
    if (parts & POINT) write_vec(writer, command->point);
    if (parts & AREA) write_area(writer, command->area);
    if (parts & VALUE) write_value(writer, command->value);
    if (parts & PARAMS) write_params(writer, command->params);
    if (parts & OBJECT) write_object(writer, command->object);
}

static const char *take_optional_text(Reader *reader) {
    if (reader->taken < reader->values.count && reader->values.items[reader->taken].type)
        return take_text(reader);
    (void)take_value(reader);
    return NULL;
}

static Rect take_area(Reader *reader) {
    int32_t parts[4];
    for (int32_t i = 0; i < 4; i++)
        parts[i] = (int32_t)take_whole_number(reader, i < 2 ? -MAX_COORDINATE : 0, MAX_COORDINATE);
    return (Rect){parts[0], parts[1], parts[2], parts[3]};
}

static void starve(Reader *reader) {
    fault_memory(reader->faults);
    reader->failed = true;
}

/* A run's local that is none is kept as a reference to nothing. */
static void take_params(Reader *reader, bool locals, Params *params) {
    params_free(params);
    for (int64_t count = take_whole_number(reader, 0, INT32_MAX); count && !reader->failed; count--) {
        const char *name = take_name(reader);
        Value value = take_value(reader);
        if (!params_set(params, name, locals && !value.type ? (Value){.type = VALUE_REF} : value))
            starve(reader);
    }
}

static void check_properties(Reader *reader, const GameDef *game, const ObjectDef *def) {
    for (int32_t i = 0; i < def->own.properties.count; i++) {
        const Param *property = &def->own.properties.items[i];
        int32_t id = field_named(property->name);
        Error error;
        if (id == NONE || !(fields[id].flags & FIELD_ATTRIBUTE) || !(fields[id].owners & def->kind->traits))
            (void)reader_fail(reader, "a %s has no property \"%s\"", def->kind->name, property->name);
        else if (!field_check(game, &fields[id], property->value, &error))
            (void)reader_fail(reader, "%s", error.message);
    }
}

static void take_object(Reader *reader, ReadCommand *read) {
    const GameDef *game = reader->world->game;
    ObjectDef *def = &read->object;
    const char *kind_name = take_text(reader), *like = take_optional_text(reader);
    const Kind *kind = text_same_folded(kind_name, kind_spot.name) ? &kind_spot : kind_find(game, kind_name);
    int32_t prototype = like ? table_get(&game->prototype_names, like) : NONE;
    read->lacking = !kind ? "a kind" : like && prototype == NONE ? "a prototype" : NULL;
    if (!kind || read->lacking) return;
    if (like && !object_def_like(def, game, prototype)) starve(reader);
    def->kind = kind;
    def->name = take_optional_text(reader);
    def->title = take_optional_text(reader);
    def->image = (int32_t)take_whole_number(reader, NONE, INT32_MAX);
    def->has_at = take_truth(reader);
    def->at = take_position(reader);
    def->velocity = take_position(reader);
    def->speed = take_amount(reader, 0, number_of(MAX_SPEED));
    def->radius = take_amount(reader, 0, number_of(MAX_RADIUS));
    Error error;
    if (!facing_parse(take_text(reader), &def->facing, &error))
        (void)reader_fail(reader, "%s", error.message);
    def->visible = take_truth(reader);
    def->area = take_area(reader);
    take_params(reader, false, &def->own.params);
    take_params(reader, false, &def->own.properties);
    check_properties(reader, game, def);
    if (def->image >= game->images.count) read->lacking = "an image";
    if ((kind == &kind_spot && (like || def->image != NONE)) ||
        (def->carried.count && !(kind->traits & KIND_CARRIES)) ||
        (!rect_is_empty(def->area) && !(kind->traits & KIND_AREA)))
        (void)reader_fail(reader, "a %s cannot be made so", kind->name);
}

void take_command(Reader *reader, ReadCommand *read) {
    const char *names[COUNT_OF(layouts)];
    for (int32_t i = 0; i < COUNT_OF(layouts); i++) names[i] = layouts[i].name;
    *read = (ReadCommand){.object = object_def_default(kind_thing())};
    Command *command = &read->command;
    command->type = (CommandType)take_choice(reader, names, COUNT_OF(names));
    uint32_t parts = layouts[command->type].parts;
    command->target = take_ref(reader);
    if (parts & OTHER) command->other = take_ref(reader);
    if (parts & NAME) command->name = take_text(reader);
    if (parts & MAY_NAME) command->name = take_optional_text(reader);
    if (parts & NUMBER) command->number = take_whole_number(reader, 0, MAX_TICKS);
    if (parts & POINT) command->point = take_position(reader);
    if (parts & AREA) command->area = take_area(reader);
    if (parts & VALUE) command->value = take_value(reader);
    if (parts & PARAMS)
        take_params(reader, command->type == COMMAND_RUN, &read->params), command->params = &read->params;
    if (parts & OBJECT) take_object(reader, read), command->object = &read->object;
}

void read_command_free(ReadCommand *read) {
    params_free(&read->params);
    object_def_free(&read->object);
}
