#include "api/kinds.h"

#include <string.h>

#include "api/arguments.h"
#include "base/limits.h"
#include "world/fields.h"

typedef struct HostKind {
    Kind kind;
    char *name;
    Size size; /* If it is drawn. */
} HostKind;

static const gm_kind_desc defaults = {0};

/* What a data file already means by these. */
static const char *const taken_tags[] = {
    "game",      "include", "image",     "action", "sound",  "voice", "page",    "background", "foreground",
    "walk",      "spot",    "prototype", "param",  "script", "thing", "item",    "character",  "weapon",
    "animation", "trigger", "button",    "map",    "ground", "word",  "message", "ending",     NULL};
static const char *const taken_attributes[] = {"at", "velocity", "like", "script", "area", "was", NULL};

void gm_kind_desc_init(gm_kind_desc *desc, size_t size) {
    desc_init(desc, size, &defaults, sizeof defaults);
}

/* Data files may write it in any letter case, and are read as lower case. */
static bool check_name(const char *name, const char *what, const char *const *taken, Error *error) {
    if (!need_name(name, what, error)) return false;
    if (strpbrk(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") || (*name >= '0' && *name <= '9'))
        return FAIL(error, ERROR_ARGUMENT, "%s, \"%s\", must be in lower case, and begin with no digit", what,
                    name);
    while (*taken && strcmp(*taken, name) != 0) taken++;
    return !*taken ||
           FAIL(error, ERROR_ARGUMENT, "%s cannot be \"%s\", which data files already use", what, name);
}

static bool take_field(const gm_param *field, Kind *kind, Error *error) {
    if (!check_name(field->name, "a field's name", taken_attributes, error)) return false;
    int32_t id = field_named(field->name);
    if (id != NONE && fields[id].flags & FIELD_CORE)
        return FAIL(error, ERROR_ARGUMENT, "every object already has a property \"%s\"", field->name);
    const gm_value *given = &field->value;
    Value value = given->type == GM_VALUE_BOOL ? value_truth(given->boolean != 0) : value_number(0);
    if (given->type == GM_VALUE_TEXT) value = value_text(given->text);
    bool fits = given->type == GM_VALUE_NUMBER ? number_from_double(given->number, &value.number)
                : given->type == GM_VALUE_TEXT
                    ? given->text && text_is_utf8(given->text) && strlen(given->text) <= MAX_TEXT_BYTES
                    : given->type == GM_VALUE_BOOL;
    if (!fits)
        return FAIL(error, ERROR_ARGUMENT, "the default of \"%s\" must be a number, a truth or text",
                    field->name);
    return params_set(&kind->fields, field->name, value) || FAIL_MEMORY(error);
}

static bool take_kind(const gm_engine *engine, gm_kind_desc *desc, HostKind *made, Error *error) {
    if (!check_name(desc->name, "the kind's name", taken_tags, error) ||
        !allow_text(desc->like, "like", error) ||
        !take_whole(&desc->interval, 0, 0, INT32_MAX, "the interval", error) ||
        !take_size(desc->width, desc->height, MAX_VIEW_SIDE, &made->size, error) ||
        !need_array(desc->fields, desc->field_count, "the fields", error))
        return false;
    if (desc->field_count > MAX_KIND_FIELDS)
        return FAIL(error, ERROR_LIMIT, "a kind has at most %d fields", MAX_KIND_FIELDS);
    const Kind *like = desc->like ? kind_find(NULL, desc->like) : kind_thing();
    if (!like) return FAIL(error, ERROR_NOT_FOUND, "\"%s\" is not one of the engine's kinds", desc->like);
    made->name = text_copy(desc->name);
    made->kind = (Kind){.name = made->name, .traits = like->traits, .interval = desc->interval};
    if (made->size.w) made->kind.traits |= KIND_DRAWN, made->kind.image = 1;
    for (int32_t i = 0; i < engine->kinds.count; i++) {
        const HostKind *other = engine->kinds.items[i];
        if (strcmp(other->name, desc->name) == 0)
            return FAIL(error, ERROR_ARGUMENT, "there already is a kind \"%s\"", desc->name);
        made->kind.image += made->size.w && other->size.w;
    }
    for (int32_t i = 0; i < desc->field_count; i++)
        if (!take_field(&desc->fields[i], &made->kind, error)) return false;
    return made->name || FAIL_MEMORY(error);
}

static void destroy(HostKind *kind) {
    params_free(&kind->kind.fields);
    free(kind->name);
    free(kind);
}

static bool define(gm_engine *engine, const gm_kind_desc *given) {
    Error *error = &engine->error;
    gm_kind_desc desc = defaults;
    if (!DESC_READ(&desc, given, error)) return false;
    HostKind *kind = calloc(1, sizeof *kind);
    if (!kind) return FAIL_MEMORY(error);
    if (take_kind(engine, &desc, kind, error) && (ARRAY_PUSH(&engine->kinds, kind) || FAIL_MEMORY(error)))
        return true;
    destroy(kind);
    return false;
}

gm_status gm_engine_define_kind(gm_engine *engine, const gm_kind_desc *desc) {
    return API_CALL(engine, define(engine, desc));
}

void kinds_free(gm_engine *engine) {
    for (int32_t i = 0; i < engine->kinds.count; i++) destroy(engine->kinds.items[i]);
    ARRAY_FREE(&engine->kinds);
}

bool kinds_add_to(const gm_engine *engine, GameDef *def, Error *error) {
    for (int32_t i = 0; i < engine->kinds.count; i++) {
        const HostKind *kind = engine->kinds.items[i];
        ImageDef image = {.source = IMAGE_HOST, .from = NONE, .size = kind->size};
        if (kind->size.w && !image_def_set_grid(&image, (Size){0}, error)) return false;
        if (!ARRAY_PUSH(&def->kinds, &kind->kind) || (kind->size.w && !ARRAY_PUSH(&def->images, image)))
            return FAIL_MEMORY(error);
    }
    return true;
}

bool kinds_prepare_library(Library *library, Error *error) {
    const GameDef *def = library->game;
    for (int32_t i = 0; i < def->kinds.count; i++) {
        int32_t image = def->kinds.items[i]->image - 1;
        if (image == NONE) continue;
        Canvas canvas;
        Picture *clear = picture_blank(def->images.items[image].size, NULL, &canvas, error);
        bool ok = clear && library_adopt(library, image, clear, NO_KEY, error);
        picture_release(clear);
        if (!ok) return false;
    }
    return true;
}
