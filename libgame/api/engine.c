#include "api/engine.h"

#include "api/arguments.h"
#include "api/client.h"
#include "api/game.h"
#include "api/kinds.h"
#include "api/server.h"
#include "api/text.h"
#include "api/widget.h"
#include "base/text.h"
#include "files/files.h"

#define TEXT_OF(token) #token
#define VERSION_TEXT(major, minor, patch) TEXT_OF(major) "." TEXT_OF(minor) "." TEXT_OF(patch)

static const gm_engine_desc defaults = {.threads = 1};

const char *gm_version(void) {
    return VERSION_TEXT(GM_VERSION_MAJOR, GM_VERSION_MINOR, GM_VERSION_PATCH);
}

gm_status engine_status(const gm_engine *engine) {
    static const gm_status statuses[] = {
        [ERROR_NONE] = GM_OK,
        [ERROR_ARGUMENT] = GM_ERROR_ARGUMENT,
        [ERROR_HANDLE] = GM_ERROR_HANDLE,
        [ERROR_MEMORY] = GM_ERROR_MEMORY,
        [ERROR_FILE] = GM_ERROR_FILE,
        [ERROR_DATA] = GM_ERROR_DATA,
        [ERROR_NOT_FOUND] = GM_ERROR_NOT_FOUND,
        [ERROR_LIMIT] = GM_ERROR_LIMIT,
        [ERROR_PLATFORM] = GM_ERROR_PLATFORM,
        [ERROR_REFUSED] = GM_ERROR_REFUSED,
    };
    return statuses[engine->error.kind];
}

bool engine_accept(gm_engine *engine, Faults *faults) {
    if (!faults->errors) return true;
    engine->error = (Error){.kind = ERROR_DATA};
    if (faults->out_of_memory) (void)FAIL_MEMORY(&engine->error);
    faults_free(&engine->faults);
    engine->faults = *faults;
    *faults = (Faults){0};
    return false;
}

void engine_give_warnings(gm_engine *engine, Faults *faults, const char **warnings) {
    faults_free(&engine->warnings);
    engine->warnings = *faults;
    *faults = (Faults){0};
    if (warnings) *warnings = faults_text(&engine->warnings);
}

void *engine_need(gm_engine *engine, gm_handle handle, int32_t kind) {
    const HandleEntry *entry = handles_need(&engine->handles, handle, KIND_BIT(kind), &engine->error);
    return entry ? entry->owner : NULL;
}

void gm_engine_desc_init(gm_engine_desc *desc, size_t size) {
    desc_init(desc, size, &defaults, sizeof defaults);
}

/* It is not read until there is MIDI to play, when the working folder may be another. */
static bool name_sound_font(gm_engine *engine, const char *given) {
    const char *path = given ? given : getenv("LIBGAME_SOUND_FONT");
    if (!path || !*path) return true;
    Arena arena = {0};
    if (path_anchor(&arena, &path)) engine->sound_font = text_copy(path);
    arena_free(&arena);
    return engine->sound_font || FAIL_MEMORY(&engine->error);
}

static bool start(gm_engine *engine, const gm_engine_desc *given) {
    Error *error = &engine->error;
    gm_engine_desc desc = defaults;
    if ((given && !DESC_READ(&desc, given, error)) ||
        !take_whole(&desc.threads, 1, 1, MAX_WORKERS, "threads", error) ||
        !name_sound_font(engine, desc.sound_font))
        return false;
    const char *kernels = desc.kernels ? desc.kernels : getenv("LIBGAME_KERNELS");
    engine->painter.kernels = kernels_choose(kernels && *kernels ? kernels : NULL, error);
    if (!engine->painter.kernels) return false;
    engine->painter.workers = workers_create(desc.threads, error);
    return engine->painter.workers != NULL;
}

gm_status gm_engine_create(const gm_engine_desc *desc, gm_engine **engine) {
    if (!engine) return GM_ERROR_ARGUMENT;
    gm_engine *made = *engine = calloc(1, sizeof *made);
    if (!made) return GM_ERROR_MEMORY;
    made->handles = handles_start();
    made->usable = start(made, desc);
    return engine_status(made);
}

static bool destroy(gm_engine *engine, gm_handle handle) {
    const uint32_t kinds = KIND_BIT(GM_HANDLE_PICTURE) | KIND_BIT(GM_HANDLE_GAME) |
                           KIND_BIT(GM_HANDLE_SERVER) | KIND_BIT(GM_HANDLE_CLIENT) | ANY_WIDGET;
    const HandleEntry *entry = handles_need(&engine->handles, handle, kinds, &engine->error);
    if (!entry) return false;
    switch (handle_kind(handle)) {
    case GM_HANDLE_GAME: game_destroy(entry->owner); break;
    case GM_HANDLE_SERVER: host_server_destroy(entry->owner); break;
    case GM_HANDLE_CLIENT: host_client_destroy(entry->owner); break;
    case GM_HANDLE_WINDOW: host_window_destroy(entry->owner); break;
    case GM_HANDLE_VIEW:
    case GM_HANDLE_WIDGET: return host_widget_destroy(engine, entry->owner);
    default: picture_release(entry->owner); handles_drop(&engine->handles, handle);
    }
    return true;
}

gm_status gm_destroy(gm_engine *engine, gm_handle handle) {
    return API_CALL(engine, destroy(engine, handle));
}

void gm_engine_destroy(gm_engine *engine) {
    if (!engine) return;
    host_clients_free(engine);
    /* What cannot be destroyed by itself goes with its game. */
    for (int32_t i = 0; i < engine->handles.entries.count; i++) {
        gm_handle handle = engine->handles.entries.items[i].handle;
        int32_t kind = handle_kind(handle);
        if (kind == GM_HANDLE_PICTURE || kind == GM_HANDLE_GAME || kind == GM_HANDLE_WINDOW)
            (void)destroy(engine, handle);
    }
    workers_destroy(engine->painter.workers);
    handles_free(&engine->handles);
    events_free(&engine->events);
    events_free(&engine->inputs);
    faults_free(&engine->faults);
    faults_free(&engine->warnings);
    ARRAY_FREE(&engine->windows);
    ARRAY_FREE(&engine->placings);
    params_free(&engine->sent);
    ARRAY_FREE(&engine->contents);
    ARRAY_FREE(&engine->params);
    ARRAY_FREE(&engine->points);
    ARRAY_FREE(&engine->tracks);
    for (int32_t i = 0; i < engine->words.count; i++) free(engine->words.items[i]);
    ARRAY_FREE(&engine->words);
    host_sound_free(engine);
    host_widget_kinds_free(engine);
    toolkit_free(&engine->toolkit);
    typesetter_destroy(engine->typesetter);
    kinds_free(engine);
    ARRAY_FREE(&engine->games);
    ARRAY_FREE(&engine->watched);
    buffer_free(&engine->text);
    value_release(&engine->value);
    arena_free(&engine->lists);
    free(engine->sound_font);
    free(engine);
}

const char *gm_engine_error(const gm_engine *engine) {
    if (!engine) return "there is no engine";
    return engine->error.message[0] ? engine->error.message : faults_text(&engine->faults);
}

const char *gm_engine_kernels(const gm_engine *engine) {
    return engine && engine->usable ? engine->painter.kernels->name : "";
}

int32_t gm_handle_kind(gm_engine *engine, gm_handle handle) {
    const HandleEntry *entry = engine ? handles_find(&engine->handles, handle) : NULL;
    if (!entry) return GM_HANDLE_NONE;
    int32_t kind = handle_kind(handle);
    bool gone = kind == GM_HANDLE_OBJECT && !world_kind(game_world(entry->owner), entry->ref);
    return gone ? GM_HANDLE_NONE : kind;
}
