#include "deeds.h"

#include <string.h>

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

/* What repaints everything is rare, because it would wipe out the traces of a fault. */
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
};

const char *deeds_do_any(Stage *stage) {
    int32_t total = 0, chosen = 0;
    for (int32_t i = 0; i < COUNT_OF(deeds); i++) {
        total += deeds[i].weight;
        if (random_between(&stage->random, 1, total) <= deeds[i].weight) chosen = i;
    }
    deeds[chosen].perform(stage);
    return deeds[chosen].name;
}
