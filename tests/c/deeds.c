#include "deeds.h"

#include <string.h>

#include "art.h"

/* The player's page or the close-up. */
static int32_t any_seen_page(Stage *stage) {
    return random_one_in(&stage->random, 2) ? stage->page : stage->closeup;
}

static bool is_seen(const Stage *stage, gm_handle object) {
    gm_value page;
    MUST(gm_get, stage->engine, object, "page", &page);
    return page.handle == stage->pages[stage->page].handle ||
           page.handle == stage->pages[stage->closeup].handle;
}

/* The index of an object that is not the player, and is most likely on a page that is seen. */
static int32_t any_index(Stage *stage) {
    for (int32_t tries = 0;; tries++) {
        int32_t index = random_between(&stage->random, 1, stage->object_count - 1);
        if (tries == 2 * STAGE_PAGES || is_seen(stage, stage->objects[index])) return index;
    }
}

static gm_handle any_object(Stage *stage) {
    return stage->objects[any_index(stage)];
}

static void shift(Stage *stage, gm_handle object, int32_t most) {
    double at[2];
    MUST(gm_objects_get_positions, stage->engine, &object, 1, at);
    for (int32_t axis = 0; axis < 2; axis++) at[axis] += random_between(&stage->random, -most, most);
    MUST(gm_objects_set_positions, stage->engine, &object, 1, at);
}

static void place(Stage *stage, gm_handle object, int32_t page) {
    double x, y;
    stage_any_point(stage, page, &x, &y);
    MUST(gm_object_move, stage->engine, object, stage->pages[page].handle, x, y);
}

static void walk(Stage *stage, gm_handle object) {
    double x, y;
    stage_any_point(stage, stage->page, &x, &y);
    MUST(gm_object_walk, stage->engine, object, x, y);
}

static void tick(Stage *stage) {
    MUST(gm_game_tick, stage->engine, stage->game, random_between(&stage->random, 1, 6));
}

static void nudge(Stage *stage) {
    shift(stage, any_object(stage), 2);
}

static void move(Stage *stage) {
    gm_handle object = any_object(stage);
    place(stage, object, any_seen_page(stage));
}

static void start_walk(Stage *stage) {
    walk(stage, any_object(stage));
}

static void push(Stage *stage) {
    gm_handle object = any_object(stage);
    double velocity[2] = {0, 0};
    for (int32_t axis = 0; axis < 2; axis++)
        if (random_one_in(&stage->random, 2)) velocity[axis] = random_between(&stage->random, -90, 90);
    MUST(gm_objects_set_velocities, stage->engine, &object, 1, velocity);
}

static void turn(Stage *stage) {
    gm_value facing = {.type = GM_VALUE_TEXT, .text = random_one_in(&stage->random, 2) ? "left" : "down"};
    MUST(gm_set, stage->engine, any_object(stage), "facing", &facing);
}

static void hide_or_show(Stage *stage) {
    gm_value visible = {.type = GM_VALUE_BOOL, .boolean = !random_one_in(&stage->random, 3)};
    MUST(gm_set, stage->engine, any_object(stage), "visible", &visible);
}

static void give_birth(Stage *stage) {
    stage_add_object(stage, any_seen_page(stage));
}

static void end_life(Stage *stage) {
    if (stage->object_count <= 2) return;
    int32_t index = any_index(stage);
    MUST(gm_object_remove, stage->engine, stage->objects[index]);
    stage->objects[index] = stage->objects[--stage->object_count];
}

static void pan_a_little(Stage *stage) {
    shift(stage, stage->objects[0], 3);
}

static void pan_some_cells(Stage *stage) {
    shift(stage, stage->objects[0], 40);
}

static void jump(Stage *stage) {
    place(stage, stage->objects[0], stage->page);
}

static void walk_player(Stage *stage) {
    walk(stage, stage->objects[0]);
}

static void open_or_close(Stage *stage) {
    bool closes = stage->closeup != stage->page && !random_one_in(&stage->random, 3);
    stage->closeup = closes ? stage->page : random_between(&stage->random, 0, STAGE_PAGES - 1);
    gm_param page = {"which", {.type = GM_VALUE_HANDLE, .handle = stage->pages[stage->closeup].handle}};
    MUST(gm_run, stage->engine, stage->game, closes ? "close" : "open which", &page, 1, NULL, NULL);
}

static void change_page(Stage *stage) {
    int32_t page = random_between(&stage->random, 0, STAGE_PAGES - 1);
    if (page != stage->page) stage->page = stage->closeup = page;
    jump(stage);
}

static void change_layer(Stage *stage) {
    gm_handle object = any_object(stage);
    gm_value value;
    MUST(gm_get, stage->engine, object, "kind", &value);
    if (strcmp(value.text, "map") != 0) return;
    MUST(gm_get, stage->engine, object, "over", &value);
    value.boolean = !value.boolean;
    MUST(gm_set, stage->engine, object, "over", &value);
}

static void add_scenery(Stage *stage) {
    stage_add_scenery(stage, any_seen_page(stage));
}

static void set_number(Stage *stage, gm_handle object, const char *name, double number) {
    MUST(gm_set, stage->engine, object, name, &(gm_value){.type = GM_VALUE_NUMBER, .number = number});
}

static void change_look(Stage *stage) {
    static const char *const flips[] = {"none", "x", "y", "both"}, *const tints[] = {"#ffffff", "#f08040"};
    static const double scales[] = {1, 1, 0.3, 0.75, 1.4, 2};
    gm_handle object = random_one_in(&stage->random, 8) ? stage->objects[0] : any_object(stage);
    int32_t choice = random_between(&stage->random, 0, 59);
    gm_value flip = {.type = GM_VALUE_TEXT, .text = flips[choice % 4]},
             tint = {.type = GM_VALUE_TEXT, .text = tints[choice % 2]};
    switch (random_between(&stage->random, 0, 4)) {
    case 0: set_number(stage, object, "opacity", choice % 4 / 3.0); break;
    case 1: set_number(stage, object, "brightness", (choice % 3 - 1) / 2.0); break;
    case 2: set_number(stage, object, "scale", scales[choice % COUNT_OF(scales)]); break;
    case 3: MUST(gm_set, stage->engine, object, "flip", &flip); break;
    default: MUST(gm_set, stage->engine, object, "tint", &tint);
    }
}

static void let_fade(Stage *stage) {
    for (int32_t i = 0; i < 4; i++) set_number(stage, any_object(stage), "fade", i / 3.0);
}

static void seek_or_pause(Stage *stage) {
    for (int32_t tries = 0; tries < 8; tries++) {
        gm_handle object = any_object(stage);
        gm_value length, truth = {.type = GM_VALUE_BOOL, .boolean = random_one_in(&stage->random, 2)};
        MUST(gm_get, stage->engine, object, "length", &length);
        if (length.type != GM_VALUE_NUMBER) continue;
        set_number(stage, object, "time", length.number * random_between(&stage->random, 0, 9) / 10);
        MUST(gm_set, stage->engine, object, random_one_in(&stage->random, 2) ? "paused" : "loop", &truth);
        return;
    }
}

/* Sometimes more often than a picture remembers. */
static void draw_on_pictures(Stage *stage) {
    static const uint32_t colors[] = {0, OPAQUE | ART_KEY, 0x80ffe020, 0xff2040ff};
    for (int32_t i = 0; i < stage->picture_count; i++) {
        if (!random_one_in(&stage->random, 3)) continue;
        gm_picture_info info;
        MUST(gm_picture_get_info, stage->engine, stage->pictures[i], &info, sizeof info);
        for (int32_t left = random_one_in(&stage->random, 8) ? 10 : 1; left; left--) {
            gm_rect area = {random_between(&stage->random, 0, info.width - 1), 0, 9, 7};
            area.y = random_between(&stage->random, 0, info.height - 1);
            MUST(gm_picture_fill, stage->engine, stage->pictures[i], &area,
                 colors[random_between(&stage->random, 0, COUNT_OF(colors) - 1)]);
        }
    }
}

static void change_palette(Stage *stage) {
    gm_handle picture = stage->pictures[random_between(&stage->random, 0, stage->picture_count - 1)];
    gm_picture_info info;
    MUST(gm_picture_get_info, stage->engine, picture, &info, sizeof info);
    if (info.kind == GM_PICTURE_PALETTED)
        MUST(gm_picture_cycle_palette, stage->engine, picture, random_between(&stage->random, 0, 250), 5, 1);
}

/* It borrows the decoders that the window uses. */
static void take_screenshot(Stage *stage) {
    gm_shot_desc desc;
    gm_shot_desc_init(&desc, sizeof desc);
    desc.page = stage->pages[random_between(&stage->random, 0, STAGE_PAGES - 1)].handle;
    gm_handle shot;
    MUST(gm_game_screenshot, stage->engine, stage->game, &desc, &shot);
    MUST(gm_destroy, stage->engine, shot);
}

enum { LIVELY_DEEDS = 6 };

/* The last few are only for a lively stage. What repaints everything is rare, because it would wipe out the
 * traces of a fault. */
static const struct {
    const char *name;
    void (*perform)(Stage *stage);
    int32_t weight;
} deeds[] = {
    {"ticks", tick, 24},
    {"a nudge", nudge, 10},
    {"a move", move, 6},
    {"a walk", start_walk, 4},
    {"a velocity", push, 3},
    {"a turn", turn, 4},
    {"hiding or showing", hide_or_show, 8},
    {"a birth", give_birth, 6},
    {"a death", end_life, 6},
    {"a small pan", pan_a_little, 8},
    {"a large pan", pan_some_cells, 8},
    {"a jump", jump, 4},
    {"the player's walk", walk_player, 4},
    {"a change of page", change_page, 2},
    {"opening or closing a close-up", open_or_close, 3},
    {"a change of layer", change_layer, 10},
    {"new scenery", add_scenery, 1},
    {"a change of look", change_look, 24},
    {"letting things fade", let_fade, 4},
    {"seeking or pausing", seek_or_pause, 12},
    {"drawing on pictures", draw_on_pictures, 16},
    {"a change of palette", change_palette, 6},
    {"a screenshot", take_screenshot, 3},
};

const char *deeds_do_any(Stage *stage) {
    int32_t total = 0, chosen = 0;
    for (int32_t i = 0; i < COUNT_OF(deeds) - (stage->lively ? 0 : LIVELY_DEEDS); i++) {
        total += deeds[i].weight;
        if (random_between(&stage->random, 1, total) <= deeds[i].weight) chosen = i;
    }
    deeds[chosen].perform(stage);
    return deeds[chosen].name;
}
