/* Whatever happens in a game, painting only the damage gives the frame that a full repaint does. The repaint
 * comes from a twin of the game in another engine, with plain kernels and one thread. */
#include <stdlib.h>

#include "deeds.h"
#include "pixels.h"

typedef struct Case {
    int32_t width, height, threads, frames;
    bool lively;
} Case;

/* Threads share only a painting of 400,000 pixels or more, and damage is kept in words of 64 cells. */
static const Case cases[] = {
    {160, 96, 1, 250, false}, {131, 107, 1, 250, false}, {49, 33, 2, 250, false},
    {1100, 40, 1, 60, false}, {40, 1100, 1, 60, false},  {790, 570, 3, 12, false},
    {200, 120, 1, 300, true}, {131, 107, 1, 300, true},  {790, 570, 3, 12, true},
};

typedef struct Run {
    Stage stage, twin;
    Random random;
    gm_handle window;
    Pixels buffer;    /* The host's copy of the window, which is only ever given the changes. */
    gm_input pointer; /* The last move, or leaving. */
} Run;

static void resize(Run *run) {
    gm_input input;
    gm_input_init(&input, sizeof input);
    input.type = GM_INPUT_RESIZE;
    input.x = run->stage.width;
    input.y = run->stage.height;
    if (!random_one_in(&run->random, 3)) {
        int32_t most = input.x * input.y < 30000 ? 28 : 11; /* Tenths. Large windows are slow to compare. */
        input.x = random_between(&run->random, input.x * 7 / 10, input.x * most / 10);
        input.y = random_between(&run->random, input.y * 7 / 10, input.y * most / 10);
    }
    MUST(gm_window_input, run->stage.engine, run->window, &input);
    free(run->buffer.colors);
    run->buffer = pixels_create(input.x, input.y);
}

static void move_pointer(Run *run) {
    run->pointer.type = random_one_in(&run->random, 3) ? GM_INPUT_POINTER_LEAVE : GM_INPUT_POINTER_MOVE;
    run->pointer.x = random_between(&run->random, 0, run->buffer.width - 1);
    run->pointer.y = random_between(&run->random, 0, run->buffer.height - 1);
    MUST(gm_window_input, run->stage.engine, run->window, &run->pointer);
}

/* With no names by the pointer, which a screenshot would not have. */
static gm_handle bare_window(gm_engine *engine, gm_handle game, int32_t width, int32_t height) {
    gm_handle window = host_window(engine, game, width, height);
    const gm_handle *views;
    int32_t count;
    MUST(gm_contents, engine, window, &views, &count);
    MUST(gm_set, engine, views[0], "bare", &(gm_value){.type = GM_VALUE_BOOL, .boolean = 1});
    return window;
}

static Pixels capture(gm_engine *engine, gm_handle window) {
    gm_handle picture;
    MUST(gm_window_capture, engine, window, &picture);
    return pixels_from_picture(engine, picture);
}

/* In the middle, on black. It frees `shot`. */
static Pixels enlarge(Pixels shot, int32_t scale, int32_t width, int32_t height) {
    if (shot.width == width && shot.height == height) return shot;
    Pixels frame = pixels_create(width, height);
    for (int32_t i = 0; i < width * height; i++) frame.colors[i] = OPAQUE;
    int32_t left = (width - shot.width * scale) / 2, top = (height - shot.height * scale) / 2;
    for (int32_t y = 0; y < shot.height * scale; y++)
        for (int32_t x = 0; x < shot.width * scale; x++)
            frame.colors[(top + y) * width + left + x] = shot.colors[y / scale * shot.width + x / scale];
    free(shot.colors);
    return frame;
}

static Pixels repaint(const Stage *twin, const gm_input *pointer, int32_t width, int32_t height) {
    int32_t across = width / twin->width, down = height / twin->height, scale = across < down ? across : down;
    if (scale && pointer->type != GM_INPUT_POINTER_MOVE) {
        gm_handle shot;
        MUST(gm_game_screenshot, twin->engine, twin->game, NULL, &shot);
        return enlarge(pixels_from_picture(twin->engine, shot), scale, width, height);
    }
    /* Which pixels a shrunken view keeps is not promised, and a screenshot has no pointer, so a new window's
     * first frame stands in. */
    gm_handle window = bare_window(twin->engine, twin->game, width, height);
    if (pointer->type) MUST(gm_window_input, twin->engine, window, pointer);
    Pixels frame = capture(twin->engine, window);
    MUST(gm_destroy, twin->engine, window);
    return frame;
}

static bool paints_right(Run *run) {
    gm_engine *engine = run->stage.engine;
    Pixels buffer = run->buffer;
    size_t stride = (size_t)buffer.width * sizeof *buffer.colors;
    MUST(gm_window_paint, engine, run->window);
    MUST(gm_window_read, engine, run->window, buffer.colors, stride, stride * (size_t)buffer.height, 1);
    Pixels frame = capture(engine, run->window),
           wanted = repaint(&run->twin, &run->pointer, buffer.width, buffer.height);
    bool same =
        pixels_equal("the window", frame, wanted) && pixels_equal("the host's buffer", buffer, wanted);
    free(frame.colors);
    free(wanted.colors);
    return same;
}

/* Most frames follow one deed, so that no other hides its fault, and some follow many. */
static bool plays_right(Run *run, int32_t frames) {
    const char *deed = "the start";
    for (int32_t frame = 0; frame < frames; frame++) {
        if (!paints_right(run)) return tap_fault("in frame %d, after %s", frame, deed);
        int32_t count = frames < 50 || random_one_in(&run->random, 6) ? 12 : 1;
        for (int32_t i = 0; i < count; i++) {
            deed = deeds_do_any(&run->stage);
            deeds_do_any(&run->twin);
        }
        bool resized = random_one_in(&run->random, 20);
        if (resized) resize(run);
        if (resized || random_one_in(&run->random, 4)) move_pointer(run);
    }
    return true;
}

/* Otherwise a window that always painted everything would pass. */
static bool saves_work(const Run *run, Case test) {
    gm_window_info info;
    MUST(gm_window_get_info, run->stage.engine, run->window, &info, sizeof info);
    uint64_t all = (uint64_t)test.width * (uint64_t)test.height * (uint64_t)test.frames;
    return info.painted_pixels < all || tap_fault("it painted as much as full repaints would have");
}

static void check(const char *kernels, Case test, uint64_t seed) {
    gm_engine *engine = host_engine(kernels, test.threads);
    if (!engine) {
        tap_skip(kernels, "these kernels do not run here");
        return;
    }
    Run run = {.random = {~seed}, .buffer = pixels_create(test.width, test.height)};
    gm_input_init(&run.pointer, sizeof run.pointer);
    run.stage = stage_create(engine, seed, test.width, test.height, test.lively);
    run.twin = stage_create(host_engine("scalar", 1), seed, test.width, test.height, test.lively);
    run.window = bare_window(engine, run.stage.game, test.width, test.height);
    tap_result(plays_right(&run, test.frames) && saves_work(&run, test),
               "damage equals a repaint: %s, %s, %d by %d, threads %d, seed %llu", kernels,
               test.lively ? "lively" : "still", test.width, test.height, test.threads,
               (unsigned long long)seed);
    free(run.buffer.colors);
    gm_engine_destroy(run.twin.engine);
    gm_engine_destroy(engine);
}

/* An argument is the first seed, for a longer search than `make check` has time for. */
int main(int argc, char **argv) {
#ifdef __aarch64__
    static const char *const fast[] = {"neon"};
#else
    static const char *const fast[] = {"avx2", "sse2", "avx2"};
#endif
    uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        check("scalar", cases[i], seed++);
        check(fast[i % COUNT_OF(fast)], cases[i], seed++);
    }
    return tap_finish();
}
