/* Plays a game in a window beside a script, and counts what each frame allocates. See test_allocations.py.
 *
 * It stands in for glibc's allocator, so it sees every library's calls. Other threads' are not the frame's.
 */
#include <errno.h>
#include <execinfo.h>
#include <inttypes.h>
#include <libgame/libgame.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

void *glibc_malloc(size_t size) __asm__("__libc_malloc");
void *glibc_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *glibc_realloc(void *memory, size_t size) __asm__("__libc_realloc");
void *glibc_memalign(size_t alignment, size_t size) __asm__("__libc_memalign");

enum { DEPTH = 32 };

static _Thread_local bool counting;
static int allocations, depth;
static void *callers[DEPTH]; /* Of a frame's first allocation. */

static void count(void) {
    if (!counting || allocations++) return;
    counting = false;
    depth = backtrace(callers, DEPTH);
    counting = true;
}

void *malloc(size_t size) {
    return count(), glibc_malloc(size);
}

void *calloc(size_t nmemb, size_t size) {
    return count(), glibc_calloc(nmemb, size);
}

void *realloc(void *ptr, size_t size) {
    return count(), glibc_realloc(ptr, size);
}

void *aligned_alloc(size_t alignment, size_t size) {
    return count(), glibc_memalign(alignment, size);
}

int posix_memalign(void **memptr, size_t alignment, size_t size) {
    *memptr = aligned_alloc(alignment, size);
    return *memptr ? 0 : ENOMEM;
}

static gm_engine *engine;
static gm_handle game, window;

static void check(gm_status status) {
    if (status == GM_OK) return;
    fprintf(stderr, "steady: %s\n", engine ? gm_engine_error(engine) : "out of memory");
    exit(EXIT_FAILURE);
}

static void play_frame(void) {
    check(gm_game_tick(engine, game, 1));
    check(gm_window_advance(engine, window, 1.0 / 60));
    check(gm_window_paint(engine, window));
    for (;;) {
        gm_event event;
        check(gm_poll(engine, &event, sizeof event));
        if (event.type == GM_EVENT_NONE) return;
        if (event.type == GM_EVENT_FAULT) fprintf(stderr, "steady: %s\n", event.text), exit(EXIT_FAILURE);
    }
}

static uint64_t painted_pixels(void) {
    gm_window_info info;
    check(gm_window_get_info(engine, window, &info, sizeof info));
    return info.painted_pixels;
}

int main(int argc, char **argv) {
    if (argc != 4) return fprintf(stderr, "usage: steady GAME SCRIPT FRAMES\n"), EXIT_FAILURE;
    check(gm_engine_create(NULL, &engine));
    check(gm_game_load(engine, argv[1], &game));
    gm_window_desc desc;
    gm_window_desc_init(&desc, sizeof desc);
    desc.game = game;
    desc.scale = 1;
    check(gm_window_create(engine, &desc, &window));
    check(gm_run(engine, game, argv[2], NULL, 0, NULL, NULL));
    gm_input pointer;
    gm_input_init(&pointer, sizeof pointer);
    pointer.type = GM_INPUT_POINTER_MOVE, pointer.x = 208, pointer.y = 140;
    check(gm_window_input(engine, window, &pointer));

    for (long frame = 0, frames = strtol(argv[3], NULL, 10); frame < frames; frame++) {
        uint64_t before = painted_pixels();
        allocations = 0, counting = true;
        play_frame();
        counting = false;
        printf("frame %d %" PRIu64 "\n", allocations, painted_pixels() - before);
        (void)fflush(stdout);
        if (allocations) backtrace_symbols_fd(callers, depth, STDOUT_FILENO);
    }
    gm_engine_destroy(engine);
    return EXIT_SUCCESS;
}
