/* The calls that api_test cannot judge by a status, and the room that the library may write to. */
#include <string.h>

#include "fixture.h"

enum { JUNK = 0xa5, WORD = sizeof(size_t) };

/* Larger than any struct or frame. */
static size_t room[4096 / WORD];

static void *junk(void) {
    return memset(room, JUNK, sizeof room);
}

static bool holds(size_t from, size_t to, uint8_t value) {
    for (size_t i = from; i < to; i++)
        if (((const uint8_t *)room)[i] != value) return tap_fault("byte %zu is not %#x", i, value);
    return true;
}

/* The host's struct is `size` bytes, and the library's `known`. */
static bool wrote_only(size_t size, size_t known) {
    return holds(known, size, 0) && holds(size, sizeof room, JUNK);
}

static bool inits(void (*init)(void *desc, size_t size), size_t known) {
    init(NULL, known);
    const size_t unset[] = {0, 3, SIZE_MAX};
    for (int32_t i = 0; i < COUNT_OF(unset); i++) {
        init(junk(), unset[i]);
        if (!wrote_only(0, known)) return false;
    }
    for (size_t size = WORD; size <= known + 2 * WORD; size += WORD) {
        init(junk(), size);
        if (room[0] != size || !wrote_only(size, known)) return tap_fault("with a size of %zu", size);
    }
    return true;
}

#define DEFINE_INIT(name)                                                                                    \
    static void init_##name(void *desc, size_t size) {                                                       \
        gm_##name##_init(desc, size);                                                                        \
    }
EACH_DESC(DEFINE_INIT)

static bool results_fit(const Fixture *fixture) {
    gm_engine *engine = fixture->engine;
    for (size_t size = WORD; size <= sizeof(gm_event) + 2 * WORD; size += WORD) {
        MUST(gm_poll, engine, junk(), size);
        bool ok = wrote_only(size, sizeof(gm_event));
        MUST(gm_picture_get_info, engine, fixture->live[GM_HANDLE_PICTURE], junk(), size);
        ok &= wrote_only(size, sizeof(gm_picture_info));
        MUST(gm_window_get_info, engine, fixture->live[GM_HANDLE_WINDOW], junk(), size);
        if (!ok || !wrote_only(size, sizeof(gm_window_info))) return tap_fault("with a size of %zu", size);
    }
    return true;
}

static bool small_buffers_are_refused(const Fixture *fixture) {
    gm_engine *engine = fixture->engine;
    gm_handle picture = fixture->live[GM_HANDLE_PICTURE], window = fixture->live[GM_HANDLE_WINDOW];
    const size_t row = FIXTURE_SIDE * sizeof(uint32_t), all = row * FIXTURE_SIDE;
    void *buffer = junk();
    return gm_picture_read(engine, picture, buffer, all - 1) == GM_ERROR_ARGUMENT &&
           gm_window_read(engine, window, buffer, row, all - 1, 0) == GM_ERROR_ARGUMENT &&
           gm_window_read(engine, window, buffer, 0, all, 0) == GM_ERROR_ARGUMENT &&
           gm_window_read(engine, window, buffer, row + 1, 2 * all, 0) == GM_ERROR_ARGUMENT &&
           gm_window_read(engine, window, buffer, SIZE_MAX - 3, all, 0) == GM_ERROR_ARGUMENT &&
           holds(0, sizeof room, JUNK);
}

static bool kinds_are_told(const Fixture *fixture) {
    Fixture foreign = fixture_create();
    gm_engine *engine = fixture->engine;
    bool ok = !gm_handle_kind(engine, 0) && !gm_handle_kind(engine, UINT64_MAX) &&
              !gm_handle_kind(engine, fixture->dead_object);
    for (int32_t kind = GM_HANDLE_PICTURE; kind < HANDLE_KINDS; kind++)
        ok &= gm_handle_kind(engine, fixture->live[kind]) == kind &&
              !gm_handle_kind(NULL, fixture->live[kind]) && !gm_handle_kind(engine, fixture->stale[kind]) &&
              !gm_handle_kind(engine, foreign.live[kind]);
    gm_engine_destroy(foreign.engine);
    return ok;
}

/* An engine that failed to start keeps the cause, and does nothing. */
static bool engine_gives(gm_status status, size_t size, int32_t threads, size_t later_member) {
    struct {
        gm_engine_desc desc;
        size_t later_member;
    } given = {{.size = size, .threads = threads}, later_member};
    gm_engine *engine;
    bool ok = gm_engine_create(&given.desc, &engine) == status &&
              (gm_game_create(engine, NULL, &(gm_handle){0}) == GM_OK) == (status == GM_OK) &&
              !*gm_engine_error(engine) == (status == GM_OK) &&
              !*gm_engine_kernels(engine) == (status != GM_OK);
    gm_engine_destroy(engine);
    return ok;
}

static void check_engines(void) {
    const size_t size = sizeof(gm_engine_desc);
    gm_engine_destroy(NULL);
    tap_result(gm_engine_create(NULL, NULL) == GM_ERROR_ARGUMENT && *gm_engine_error(NULL) &&
                   !*gm_engine_kernels(NULL),
               "NULL is no engine");
    tap_result(engine_gives(GM_ERROR_ARGUMENT, 0, 1, 0) && engine_gives(GM_ERROR_ARGUMENT, SIZE_MAX, 1, 0),
               "an engine's description needs its size");
    tap_result(engine_gives(GM_ERROR_ARGUMENT, size, -5, 0) &&
                   engine_gives(GM_OK, offsetof(gm_engine_desc, threads), -5, 0),
               "a shorter description is not read past its end");
    tap_result(engine_gives(GM_OK, size + WORD, 1, 0) && engine_gives(GM_ERROR_ARGUMENT, size + WORD, 1, 1),
               "a longer description is taken unless it asks for more");
}

int main(void) {
#define CHECK_INIT(name)                                                                                     \
    tap_result(inits(init_##name, sizeof(gm_##name)), "gm_" #name "_init keeps to its size");
    EACH_DESC(CHECK_INIT)
    Fixture fixture = fixture_create();
    tap_result(results_fit(&fixture), "results keep to the size that the host gives");
    tap_result(small_buffers_are_refused(&fixture), "a buffer that is too small is refused, untouched");
    tap_result(kinds_are_told(&fixture), "only a live handle of this engine has a kind");
    gm_engine_destroy(fixture.engine);
    check_engines();
    return tap_finish();
}
