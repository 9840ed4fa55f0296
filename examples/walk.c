/* Builds a page in code. Click or use the arrow keys to walk, and click the barrel to roll it away.
 *
 *     cc walk.c -o walk $(pkg-config --cflags --libs libgame) && cd harbour && ../walk
 */
#include <libgame/libgame.h>
#include <stdio.h>
#include <stdlib.h>

static gm_engine *engine;
static gm_handle game, harbour;

static void check(gm_status status) {
    if (status == GM_OK) return;
    fprintf(stderr, "walk: %s\n", engine ? gm_engine_error(engine) : "out of memory");
    gm_engine_destroy(engine);
    exit(EXIT_FAILURE);
}

static gm_handle load_image(const char *file, int32_t frame_width, int32_t frame_height) {
    gm_handle image;
    gm_image_desc desc;
    gm_image_desc_init(&desc, sizeof desc);
    desc.file = file;
    desc.grid_width = frame_width;
    desc.grid_height = frame_height;
    check(gm_image_create(engine, game, &desc, &image));
    return image;
}

static gm_handle add_object(const char *kind, gm_handle image, double x, double y) {
    gm_handle object;
    gm_object_desc desc;
    gm_object_desc_init(&desc, sizeof desc);
    desc.kind = kind;
    desc.image = image;
    desc.x = x;
    desc.y = y;
    check(gm_object_create(engine, harbour, &desc, &object));
    return object;
}

int main(void) {
    check(gm_engine_create(NULL, &engine));
    gm_game_desc about;
    gm_game_desc_init(&about, sizeof about);
    about.title = "A walk";
    about.width = 480;
    about.height = 270;
    check(gm_game_create(engine, &about, &game));

    gm_page_desc page;
    gm_page_desc_init(&page, sizeof page);
    page.name = "harbour";
    page.background = load_image("harbour.png", 0, 0);
    page.walk_file = "harbour_walk.png";
    check(gm_page_create(engine, game, &page, &harbour));

    gm_handle hero = add_object("character", load_image("hero.png", 16, 28), 392, 240);
    gm_handle barrel = add_object("thing", load_image("barrel.png", 0, 0), 440, 240);
    check(gm_set(engine, game, "player", &(gm_value){.type = GM_VALUE_HANDLE, .handle = hero}));
    check(gm_listen(engine, barrel, "click"));

    gm_handle window;
    gm_window_desc shown;
    gm_window_desc_init(&shown, sizeof shown);
    shown.game = game;
    check(gm_window_create(engine, &shown, &window));

    for (gm_event event = {0}; event.type != GM_EVENT_CLOSE;) {
        check(gm_engine_step(engine, -1));
        check(gm_poll(engine, &event, sizeof event));
        if (event.type == GM_EVENT_MESSAGE) {
            check(gm_set(engine, barrel, "vy", &(gm_value){.type = GM_VALUE_NUMBER, .number = 40}));
            puts("The barrel rolls away.");
            fflush(stdout);
        }
    }
    gm_engine_destroy(engine);
    return EXIT_SUCCESS;
}
