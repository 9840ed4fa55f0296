/* The rules of the game. ./game plays it in a window, and ./game won.walk plays a walkthrough as text. */
#include <libgame/libgame.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { APPLES = 3 };

static gm_engine *engine;
static gm_handle game, grocer;

static void check(gm_status status) {
    if (status == GM_OK) return;
    fprintf(stderr, "%s\n", engine ? gm_engine_error(engine) : "out of memory");
    gm_engine_destroy(engine);
    exit(EXIT_FAILURE);
}

/* C decides, and hands what takes time to lines of script. Values reach those as locals. */
static void talk_to_grocer(void) {
    gm_value found;
    check(gm_evaluate(engine, game, "count(player, apple)", &found));
    gm_param missing = {"missing", {.type = GM_VALUE_NUMBER, .number = APPLES - found.number}};
    const char *lines = found.number < APPLES ? "walk player to self\n"
                                                "say self \"My apples have rolled away. {missing} to go!\""
                                              : "walk player to self\n"
                                                "say self \"Every one! Thank you.\"\n"
                                                "play chime\n"
                                                "end \"won\"";
    check(gm_run(engine, grocer, lines, &missing, 1, NULL, NULL));
}

/* Handles all the events that wait. Gives 0 once the window is to close. */
static int handle_events(void) {
    for (;;) {
        gm_event event;
        check(gm_poll(engine, &event, sizeof event));
        if (event.type == GM_EVENT_NONE) return 1;
        if (event.type == GM_EVENT_CLOSE) return 0;
        if (event.type == GM_EVENT_FAULT || event.type == GM_EVENT_WARNING)
            fprintf(stderr, "%s\n", event.text);
        if (event.type == GM_EVENT_MESSAGE && event.target == grocer) talk_to_grocer();
    }
}

static void play_in_window(void) {
    gm_handle window;
    gm_window_desc desc;
    gm_window_desc_init(&desc, sizeof desc);
    desc.game = game;
    check(gm_menus_start(engine, game, NULL));
    check(gm_window_create(engine, &desc, &window));
    while (handle_events()) check(gm_engine_step(engine, -1));
}

static void play_walkthrough(const char *path) {
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        gm_engine_destroy(engine);
        exit(EXIT_FAILURE);
    }
    for (char line[1024]; fgets(line, sizeof line, file);) {
        line[strcspn(line, "\r\n")] = '\0';
        int32_t done;
        check(gm_game_command(engine, game, line, &done));
        while (handle_events() && !done) check(gm_game_command(engine, game, NULL, &done));
        const char *told;
        check(gm_game_transcript(engine, game, &told));
        fputs(told, stdout);
    }
    fclose(file);
}

int main(int argc, char **argv) {
    check(gm_engine_create(NULL, &engine));
    check(gm_game_load(engine, ".", &game));
    check(gm_find(engine, game, "grocer", &grocer));
    check(gm_listen(engine, grocer, "talk"));
    if (argc > 1)
        play_walkthrough(argv[1]);
    else
        play_in_window();
    gm_engine_destroy(engine);
    return EXIT_SUCCESS;
}
