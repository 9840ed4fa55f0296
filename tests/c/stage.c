#include "stage.h"

#include <stdio.h>
#include <stdlib.h>

#include "art.h"

enum { FRAMES = 4, OBJECTS_A_PAGE = 18, OVERHANG = 20, SOURCE_SIDE = 150, MASK_SIDE = 90, NAME_SIZE = 20 };

static const char *image_name(int32_t index, char name[static NAME_SIZE]) {
    snprintf(name, NAME_SIZE, "image%d", index);
    return name;
}

static gm_handle make_picture(Stage *stage, Finish finish, bool paletted, int32_t width, int32_t height) {
    Art art = art_create(stage->engine, &stage->random, finish, paletted, width, height);
    free(art.pixels.colors);
    return art.picture;
}

static void add_action(Stage *stage, gm_handle image, const char *name, const char *facing,
                       const char *frames) {
    gm_action_desc desc;
    gm_action_desc_init(&desc, sizeof desc);
    desc.name = name;
    desc.facing = facing;
    desc.frames = frames;
    desc.fps = random_between(&stage->random, 2, 40);
    MUST(gm_image_add_action, stage->engine, image, &desc);
}

/* Half get a sloping foundation line, which can overrule the order by y. */
static gm_handle add_image(Stage *stage, gm_image_desc desc, int32_t width, int32_t height) {
    double line[] = {0, 0, width, height};
    if (random_one_in(&stage->random, 2)) {
        line[1] = random_between(&stage->random, 0, height);
        line[3] = height - line[1];
        desc.foundation = line;
        desc.foundation_count = 2;
    }
    gm_handle image;
    MUST(gm_image_create, stage->engine, stage->game, &desc, &image);
    return image;
}

static gm_handle make_sprite(Stage *stage, const char *name, Finish finish, bool paletted) {
    gm_image_desc desc;
    gm_image_desc_init(&desc, sizeof desc);
    desc.name = name;
    desc.grid_width = random_between(&stage->random, 2, 70);
    desc.grid_height = random_between(&stage->random, 2, 50);
    desc.picture = make_picture(stage, finish, paletted, desc.grid_width * FRAMES, desc.grid_height);
    if (finish == ART_KEYED) desc.key = ART_KEY;
    gm_handle image = add_image(stage, desc, desc.grid_width, desc.grid_height);
    add_action(stage, image, "stand", NULL, random_one_in(&stage->random, 4) ? "0 1 1 2" : "0");
    add_action(stage, image, "stand", "left", "3");
    add_action(stage, image, "walk", NULL, "1-3");
    return image;
}

static gm_handle make_cutout(Stage *stage, const char *name, Finish finish, bool paletted) {
    gm_handle source = make_picture(stage, finish, paletted, SOURCE_SIDE, SOURCE_SIDE);
    gm_image_desc desc;
    gm_image_desc_init(&desc, sizeof desc);
    desc.name = name;
    desc.from = host_image(stage->engine, stage->game, source);
    desc.mask = host_scratch_file();
    desc.x = random_between(&stage->random, 0, SOURCE_SIDE - MASK_SIDE);
    desc.y = random_between(&stage->random, 0, SOURCE_SIDE - MASK_SIDE);
    return add_image(stage, desc, MASK_SIDE, MASK_SIDE);
}

static void make_images(Stage *stage) {
    static const Finish finishes[] = {ART_SOLID, ART_PATCHY, ART_SOFT, ART_KEYED};
    enum { CUTOUTS = 4 };
    MUST(gm_picture_save, stage->engine, make_picture(stage, ART_MASK, true, MASK_SIDE, MASK_SIDE),
         host_scratch_file());
    char name[NAME_SIZE];
    for (int32_t i = 0; i < STAGE_IMAGES; i++)
        stage->images[i] = (i < CUTOUTS ? make_cutout : make_sprite)(
            stage, image_name(i, name), finishes[i / 2 % COUNT_OF(finishes)], i % 2);
}

gm_handle stage_any_image(Stage *stage) {
    return stage->images[random_between(&stage->random, 0, STAGE_IMAGES - 1)];
}

void stage_any_point(Stage *stage, int32_t page, double *x, double *y) {
    *x = random_between(&stage->random, -4 * OVERHANG, 4 * (stage->pages[page].width + OVERHANG)) / 4.0;
    *y = random_between(&stage->random, -4 * OVERHANG, 4 * (stage->pages[page].height + OVERHANG)) / 4.0;
}

void stage_add_object(Stage *stage, int32_t page) {
    if (stage->object_count == STAGE_MAX_OBJECTS) return;
    gm_object_desc desc;
    gm_object_desc_init(&desc, sizeof desc);
    gm_param properties[2];
    char names[2][NAME_SIZE];
    desc.properties = properties;
    desc.kind = "character";
    if (stage->object_count && random_one_in(&stage->random, 4)) {
        desc.kind = "map";
        properties[desc.property_count++] =
            (gm_param){"over", {.type = GM_VALUE_BOOL, .boolean = random_one_in(&stage->random, 2)}};
    } else if (stage->object_count && random_one_in(&stage->random, 2)) {
        desc.kind = "button";
        for (int32_t i = 0; i < 2; i++) {
            const char *name = image_name(random_between(&stage->random, 0, STAGE_IMAGES - 1), names[i]);
            if (!random_one_in(&stage->random, 4))
                properties[desc.property_count++] =
                    (gm_param){i ? "pressed" : "hover", {.type = GM_VALUE_TEXT, .text = name}};
        }
    }
    desc.image = stage_any_image(stage);
    desc.speed = random_between(&stage->random, 20, 300);
    stage_any_point(stage, page, &desc.x, &desc.y);
    MUST(gm_object_create, stage->engine, stage->pages[page].handle, &desc,
         &stage->objects[stage->object_count++]);
}

void stage_add_scenery(Stage *stage, int32_t page) {
    int32_t layer = random_one_in(&stage->random, 3) ? GM_FOREGROUND : GM_BACKGROUND;
    double x, y;
    stage_any_point(stage, page, &x, &y);
    MUST(gm_page_add_scenery, stage->engine, stage->pages[page].handle, layer, stage_any_image(stage),
         (int32_t)x, (int32_t)y);
}

static void add_page(Stage *stage, int32_t page, int32_t width, int32_t height, gm_handle background) {
    const char name[] = {(char)('a' + page), '\0'};
    gm_page_desc desc;
    gm_page_desc_init(&desc, sizeof desc);
    desc.name = name;
    desc.width = stage->pages[page].width = width;
    desc.height = stage->pages[page].height = height;
    desc.color = random_bits(&stage->random) & ~OPAQUE;
    desc.background = background ? host_image(stage->engine, stage->game, background) : 0;
    MUST(gm_page_create, stage->engine, stage->game, &desc, &stage->pages[page].handle);
    for (int32_t i = 0; i < OBJECTS_A_PAGE; i++) stage_add_object(stage, page);
    /* The same on every page, so that a turn of the page cannot be told from the count alone. */
    for (int32_t i = 0; i < 4; i++) stage_add_scenery(stage, page);
}

Stage stage_create(gm_engine *engine, uint64_t seed, int32_t width, int32_t height) {
    Stage stage = {.engine = engine,
                   .random = {seed},
                   .game = host_game(engine, width, height),
                   .width = width,
                   .height = height};
    make_images(&stage);
    gm_handle solid = make_picture(&stage, ART_SOLID, seed % 2, width + 90, height + 70);
    gm_handle patchy = make_picture(&stage, ART_PATCHY, !(seed % 2), width, height);
    add_page(&stage, 0, 2 * width + 5, 2 * height + 3, solid);
    add_page(&stage, 1, width + 61, height + 43, patchy);
    add_page(&stage, 2, width - 31, height - 18, solid);
    add_page(&stage, 3, 3 * width, height - 7, 0);
    add_page(&stage, 4, width - 1, height + 9, solid);
    MUST(gm_set, engine, stage.game, "player",
         &(gm_value){.type = GM_VALUE_HANDLE, .handle = stage.objects[0]});
    return stage;
}
