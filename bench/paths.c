/* Times gm_page_find_path() beside the plain A*, on a map from standard input (see paths.py).
 *
 * It prints the bytes that the page keeps for paths, and then for each problem: both lengths, the peer's
 * milliseconds, and ours on a new page, when first asked, when asked again, and after a door. -1 is not
 * timed. */
#define _POSIX_C_SOURCE 200809L
#include <libgame/libgame.h>
#include <malloc.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "peer_astar.h"

/* Each side has a turn of so many problems, so that both meet the same machine with their own data in cache.
 */
enum { CELL = 8, TURN = 16 };

typedef struct {
    int x, y, to_x, to_y;
    double peer_length, length, door_x, door_y;
    double peer, new_page, first, again, after_door;
} Problem;

static gm_engine *engine;

static void need(bool ok, const char *what) {
    if (ok) return;
    fprintf(stderr, "paths: cannot %s. %s\n", what, engine ? gm_engine_error(engine) : "");
    exit(1);
}

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double allocated(void) {
    struct mallinfo2 info = mallinfo2();
    return (double)(info.uordblks + info.hblkhd);
}

static int least(int a, int b) {
    return a < b ? a : b;
}

static int read_number(void) {
    char word[16];
    need(scanf("%15s", word) == 1, "read a number");
    return (int)strtol(word, NULL, 10);
}

static gm_handle make_page(const char *rows, gm_handle *game) {
    gm_game_desc game_desc;
    gm_game_desc_init(&game_desc, sizeof game_desc);
    gm_page_desc desc;
    gm_page_desc_init(&desc, sizeof desc);
    desc.name = "map";
    desc.walk_rows = rows;
    gm_handle page = 0;
    need(gm_game_create(engine, &game_desc, game) == GM_OK &&
             gm_page_create(engine, *game, &desc, &page) == GM_OK,
         "make the page");
    return page;
}

static double time_ours(gm_handle page, Problem *problem) {
    gm_path_desc desc;
    gm_path_desc_init(&desc, sizeof desc);
    desc.from_x = (problem->x + 0.5) * CELL;
    desc.from_y = (problem->y + 0.5) * CELL;
    desc.to_x = (problem->to_x + 0.5) * CELL;
    desc.to_y = (problem->to_y + 0.5) * CELL;
    const double *points = NULL;
    int32_t count = 0;
    double began = milliseconds();
    need(gm_page_find_path(engine, page, &desc, &points, &count) == GM_OK, "find a path");
    double time = milliseconds() - began;

    problem->length = count ? 0 : -1;
    for (int i = 2; i < 2 * count; i += 2)
        problem->length += hypot(points[i] - points[i - 2], points[i + 1] - points[i - 1]) / CELL;
    problem->door_x = count ? points[count / 2 * 2] : desc.from_x;
    problem->door_y = count ? points[count / 2 * 2 + 1] : desc.from_y;
    return time;
}

static double time_peer(AStar *astar, Problem *problem) {
    double began = milliseconds();
    problem->peer_length = astar_find(astar, problem->x, problem->y, problem->to_x, problem->to_y);
    return milliseconds() - began;
}

static double time_on_new_page(const char *rows, Problem *problem) {
    gm_handle game;
    double time = time_ours(make_page(rows, &game), problem);
    need(gm_destroy(engine, game) == GM_OK, "release the game");
    return time;
}

/* A cell in the middle of the path shuts and opens, so that the same path is found with all the repair to do.
 */
static double time_after_door(gm_handle page, Problem *problem) {
    int32_t x = (int32_t)problem->door_x, y = (int32_t)problem->door_y;
    double began = milliseconds();
    need(gm_page_set_ground(engine, page, x, y, 1, 1, "obstacle") == GM_OK &&
             gm_page_set_ground(engine, page, x, y, 1, 1, "flat") == GM_OK,
         "work the door");
    double time = milliseconds() - began;
    return time + time_ours(page, problem);
}

static void take_turn(AStar *astar, gm_handle page, Problem *problems, int count) {
    for (int i = 0; i < count; i++) problems[i].peer = time_peer(astar, &problems[i]);
    for (int i = 0; i < count; i++) problems[i].again = time_ours(page, &problems[i]);
}

static char *read_rows(int width, int height) {
    size_t size = (size_t)(width + 1) * (size_t)height;
    char *rows = calloc(size + 1, 1);
    need(rows && getchar() == '\n' && fread(rows, 1, size, stdin) == size, "read the map");
    return rows;
}

static Problem *read_problems(int count) {
    Problem *problems = calloc((size_t)count, sizeof *problems);
    need(problems, "allocate memory");
    for (Problem *p = problems; p < problems + count; p++) {
        p->peer = p->new_page = p->again = p->after_door = -1;
        p->x = read_number();
        p->y = read_number();
        p->to_x = read_number();
        p->to_y = read_number();
    }
    return problems;
}

int main(void) {
    int width = read_number(), height = read_number(), count = read_number();
    int compared = least(read_number(), count), new_pages = least(read_number(), count);
    char *rows = read_rows(width, height);
    Problem *problems = read_problems(count);
    AStar *astar = astar_create(rows, width, height);
    need(astar, "make the peer");
    need(gm_engine_create(NULL, &engine) == GM_OK, "make an engine");

    gm_handle game;
    gm_handle page = make_page(rows, &game);
    double before = allocated();
    for (int i = 0; i < count; i++) problems[i].first = time_ours(page, &problems[i]);
    double kept = allocated() - before;
    for (int i = 0; i < compared; i += TURN) take_turn(astar, page, problems + i, least(compared - i, TURN));
    for (int i = 0; i < compared; i++) problems[i].after_door = time_after_door(page, &problems[i]);
    for (int i = count - new_pages; i < count; i++)
        problems[i].new_page = time_on_new_page(rows, &problems[i]);

    printf("%.0f\n", kept);
    for (const Problem *p = problems; p < problems + count; p++)
        printf("%f %f %f %f %f %f %f\n", p->peer_length, p->length, p->peer, p->new_page, p->first, p->again,
               p->after_door);
    gm_engine_destroy(engine);
    astar_destroy(astar);
    free(problems);
    free(rows);
    return 0;
}
