/* libgame profile: the ticks and paints of `run`, flat out, off screen or in a window. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "budget.h"
#include "command.h"
#include "meter.h"
#include "origin.h"
#include "report.h"

static const Option frames = {
    .name = "--frames",
    .placeholder = "N",
    .help = "Time N frames, each of one tick and one paint.",
    .kind = OPTION_NUMBER,
    .least = 1,
    .most = INT32_MAX,
    .required = true,
};
static const Option shot = {
    .name = "--shot",
    .placeholder = "OUT.png",
    .help = "Save the last frame.",
    .kind = OPTION_TEXT,
};
static const Option copy = {
    .name = "--copy",
    .help = "In each paint, also copy what changed into one flat frame.",
};

static const Option in_window = {
    .name = "--window",
    .help = "Present each frame to a real window, without vsync.",
};

enum { KEPT_FRAMES = 16384 }; /* The percentiles are of the last so many. */

typedef struct Profile {
    gm_engine *engine;
    gm_handle game, window;
    gm_window_info info;
    gm_memory_info memory;
    uint32_t *flat; /* The frame that --copy keeps up to date, or NULL. */
    size_t stride, size;
    int32_t frames;
    int64_t first_paint_ns, tick_ns, paint_ns, peak_memory;
    int64_t *frame_ns; /* A ring of KEPT_FRAMES. */
} Profile;

static gm_status read_info(Profile *profile) {
    return gm_window_get_info(profile->engine, profile->window, &profile->info, sizeof profile->info);
}

static gm_status open_window(Profile *profile, bool on_screen) {
    gm_window_desc desc;
    gm_window_desc_init(&desc, sizeof desc);
    desc.game = profile->game;
    desc.scale = 1;
    desc.vsync = 0;
    desc.present = on_screen ? GM_PRESENT_AUTO : GM_PRESENT_OFFSCREEN;
    gm_status status = gm_window_create(profile->engine, &desc, &profile->window);
    return status == GM_OK ? read_info(profile) : status;
}

static bool make_flat_frame(Profile *profile) {
    profile->stride = (size_t)profile->info.width * sizeof *profile->flat;
    profile->size = profile->stride * (size_t)profile->info.height;
    profile->flat = malloc(profile->size);
    return profile->flat != NULL;
}

static gm_status paint(const Profile *profile, bool changes_only) {
    gm_status status = gm_window_paint(profile->engine, profile->window);
    if (status != GM_OK || !profile->flat) return status;
    return gm_window_read(profile->engine, profile->window, profile->flat, profile->stride, profile->size,
                          changes_only);
}

/* Gives the time since `*mark`, and moves the mark to now, so that no time falls between two laps. */
static int64_t lap(int64_t *mark) {
    int64_t before = *mark;
    *mark = meter_now();
    return *mark - before;
}

static gm_status measure(Profile *profile) {
    /* The first paint decodes the pictures in view. That is loading, so it is kept out of the means. */
    int64_t mark = meter_now();
    gm_status status = paint(profile, false);
    profile->first_paint_ns = lap(&mark);

    for (int32_t i = 0; i < profile->frames && status == GM_OK; i++) {
        int64_t start = mark;
        status = gm_game_tick(profile->engine, profile->game, 1);
        profile->tick_ns += lap(&mark);
        if (status == GM_OK) status = paint(profile, true);
        profile->paint_ns += lap(&mark);
        profile->frame_ns[i % KEPT_FRAMES] = mark - start;
    }
    profile->peak_memory = meter_peak_memory();
    if (status == GM_OK)
        status = gm_game_get_memory(profile->engine, profile->game, &profile->memory, sizeof profile->memory);
    return status == GM_OK ? read_info(profile) : status;
}

static gm_status save_frame(const Profile *profile, const char *path) {
    gm_handle picture = 0;
    gm_status status = gm_window_capture(profile->engine, profile->window, &picture);
    return status == GM_OK ? gm_picture_save(profile->engine, picture, path) : status;
}

static double milliseconds(int64_t nanoseconds) {
    return (double)nanoseconds / 1e6;
}

static int compare_times(const void *a, const void *b) {
    int64_t first = *(const int64_t *)a, second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

/* By nearest rank. It sorts the frames' times. */
static void print_percentiles(const Profile *profile) {
    size_t count = profile->frames < KEPT_FRAMES ? (size_t)profile->frames : KEPT_FRAMES;
    qsort(profile->frame_ns, count, sizeof *profile->frame_ns, compare_times);
    printf(", \"median_ms\": %.6f, \"p99_ms\": %.6f", milliseconds(profile->frame_ns[(count - 1) / 2]),
           milliseconds(profile->frame_ns[(count * 99 - 1) / 100]));
}

static void print_json(const Profile *profile) {
    printf("{\"frames\": %" PRId32 ", \"tick_ms\": %.6f, \"paint_ms\": %.6f, \"first_paint_ms\": %.3f, "
           "\"painted_pixels\": %" PRIu64 ", \"peak_rss_mb\": %.1f, \"kernels\": \"%s\", \"memory\": ",
           profile->frames, milliseconds(profile->tick_ns) / profile->frames,
           milliseconds(profile->paint_ns) / profile->frames, milliseconds(profile->first_paint_ns),
           profile->info.painted_pixels, (double)profile->peak_memory / (1024 * 1024),
           gm_engine_kernels(profile->engine));
    budget_print_memory(profile->engine, profile->game, &profile->memory);
    print_percentiles(profile);
    printf("}\n");
}

static Exit perform(gm_engine *engine, const Arguments *arguments) {
    static int64_t frame_ns[KEPT_FRAMES];
    Profile profile = {
        .engine = engine, .frames = arguments_number(arguments, &frames, 1), .frame_ns = frame_ns};
    gm_status status = load_and_warn(engine, arguments, true, &profile.game);
    if (status == GM_OK) status = budget_apply(engine, profile.game, arguments);
    if (status == GM_OK) status = open_window(&profile, arguments_text(arguments, &in_window) != NULL);
    if (status != GM_OK) return report_status(engine, status);
    if (arguments_text(arguments, &copy) && !make_flat_frame(&profile)) return report_fault("out of memory");

    status = measure(&profile);
    free(profile.flat);
    const char *shot_path = arguments_text(arguments, &shot);
    if (status == GM_OK && shot_path) status = save_frame(&profile, shot_path);
    if (status == GM_OK) print_json(&profile);
    return report_events(engine) && status == GM_OK ? EXIT_FAULT : report_status(engine, status);
}

const Command profile_command = {
    .name = "profile",
    .summary = "Time a game's ticks and paints, off screen.",
    .details = "It prints JSON: frames, tick_ms and paint_ms (means), first_paint_ms (one paint\n"
               "before the frames, which decodes the pictures), painted_pixels (the total),\n"
               "peak_rss_mb, kernels, memory (what each picture and sound takes), and median_ms\n"
               "and p99_ms (of whole frames).",
    .operands = {"GAME"},
    .options = {&frames, &threads_option, &shot, &copy, &in_window, BUDGET_OPTIONS, &with_option,
                &allow_option},
    .perform = perform,
};
