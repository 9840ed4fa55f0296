/* libgame's side of messages.py. Usage: messages GAME relay|wait OBJECTS TICKS HOPS */
#include <libgame/libgame.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static gm_engine *engine;

static void check(gm_status status) {
    if (status == GM_OK) return;
    (void)fprintf(stderr, "messages: %s\n", gm_engine_error(engine));
    exit(1);
}

static gm_value number(double value) {
    return (gm_value){.type = GM_VALUE_NUMBER, .number = value};
}

static void make_ring(gm_handle game, gm_handle *objects, int count) {
    for (int i = 0; i < count; i++) {
        char name[16];
        (void)snprintf(name, sizeof name, "o%d", i);
        check(gm_find(engine, game, name, &objects[i]));
    }
    for (int i = 0; i < count; i++)
        check(gm_param_set(engine, objects[i], "next",
                           &(gm_value){.type = GM_VALUE_HANDLE, .handle = objects[(i + 1) % count]}));
    check(gm_game_tick(engine, game, 0));
}

static void send_to_all(const char *name, const gm_handle *objects, int count, int hops) {
    for (int i = 0; i < count; i++) {
        const gm_param payload[] = {{"amount", number(i)}, {"left", number(hops - 1)}};
        check(gm_send(engine, objects[i], name, 0, payload, 2));
    }
}

static void print_param(const char *name, const gm_handle *objects, int count) {
    printf("], \"%s\": [", name);
    for (int i = 0; i < count; i++) {
        gm_value value;
        check(gm_param_get(engine, objects[i], name, &value));
        printf("%s%.0f", i ? ", " : "", value.number);
    }
}

static long peak_kb(void) {
    char status[4096] = "";
    FILE *file = fopen("/proc/self/status", "r");
    if (file) status[fread(status, 1, sizeof status - 1, file)] = 0, (void)fclose(file);
    const char *line = strstr(status, "VmHWM:");
    return line ? strtol(line + strlen("VmHWM:"), NULL, 10) : 0;
}

int main(int argc, char **argv) {
    if (argc != 6) return 2;
    int waits = strcmp(argv[2], "wait") == 0, count = (int)strtol(argv[3], NULL, 10);
    int ticks = (int)strtol(argv[4], NULL, 10), hops = (int)strtol(argv[5], NULL, 10);
    gm_handle game, *objects = calloc((size_t)count, sizeof *objects);
    if (!objects) return 1;
    check(gm_engine_create(NULL, &engine));
    check(gm_game_load(engine, argv[1], &game));
    make_ring(game, objects, count);

    printf("{\"tick_ns\": [");
    for (int turn = 0; turn < ticks; turn++) {
        clock_t start = clock(); /* Lua's os.clock(). */
        if (!waits || turn < hops) send_to_all(waits ? "linger" : "relay", objects, count, hops);
        check(gm_game_tick(engine, game, 1));
        printf("%s%.0f", turn ? ", " : "", (double)(clock() - start) * 1e9 / CLOCKS_PER_SEC);
    }
    print_param("total", objects, count);
    print_param("seen", objects, count);
    printf("], \"peak_kb\": %ld}\n", peak_kb());
    gm_engine_destroy(engine);
    free(objects);
    return 0;
}
