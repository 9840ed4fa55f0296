#include "stage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "art.h"

enum { FRAMES = 4, OBJECTS_A_PAGE = 18, OVERHANG = 20, SOURCE_SIDE = 150, MASK_SIDE = 90, NAME_SIZE = 20 };

static const char *image_name(int32_t index, char name[static NAME_SIZE]) {
    snprintf(name, NAME_SIZE, "image%d", index);
    return name;
}

static gm_handle make_picture(Stage *stage, Finish finish, bool paletted, int32_t width, int32_t height) {
    Art art = art_create(stage->engine, &stage->random, finish, paletted, width, height);
    free(art.pixels.colors);
    if (finish != ART_MASK) stage->pictures[stage->picture_count++] = art.picture;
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
    for (int32_t i = 0; i < STAGE_STILLS; i++)
        stage->images[stage->image_count++] = (i < CUTOUTS ? make_cutout : make_sprite)(
            stage, image_name(i, name), finishes[i / 2 % COUNT_OF(finishes)], i % 2);
}

enum { FILMS = 3, FILM_WIDTH = 120, FILM_HEIGHT = 100, FILM_COLORS = 128 };

static char films[FILMS][64];

static void remove_films(void) {
    for (int32_t i = 0; i < FILMS; i++) remove(films[i]);
}

static void put_words(FILE *file, const int32_t *words, int32_t count) {
    for (int32_t i = 0; i < count; i++) fputc(words[i] & 0xff, file), fputc(words[i] >> 8, file);
}

/* Each block clears the code table before it can grow, so a code is a byte, and a pixel a code. */
static void put_noise(FILE *file, Random *random, int32_t pixels) {
    enum { CODE_BITS = 7, CLEAR = FILM_COLORS, END, BLOCK = 100 };
    fputc(CODE_BITS, file);
    for (int32_t count; pixels; pixels -= count) {
        count = pixels < BLOCK ? pixels : BLOCK;
        fputc(count + 1, file);
        fputc(CLEAR, file);
        for (int32_t i = 0; i < count; i++)
            fputc(random_one_in(random, 4) ? 0 : random_between(random, 1, FILM_COLORS - 1), file);
    }
    fwrite((const uint8_t[]){1, END, 0}, 1, 3, file);
}

/* A GIF in which a patch changes in each frame. In all but the first film, the colour 0 is clear. */
static const char *write_film(Random *random, int32_t index) {
    if (!index && !films[0][0]) atexit(remove_films);
    snprintf(films[index], sizeof *films, "scratch-%ld-%d.gif", (long)getpid(), index);
    FILE *file = fopen(films[index], "wb");
    if (!file) tap_bail_out(films[index], "it cannot be written");
    fputs("GIF89a", file);
    put_words(file, (const int32_t[]){FILM_WIDTH, FILM_HEIGHT, 0xf6}, 3);
    fputc(0, file);
    for (int32_t i = 0; i < 3 * FILM_COLORS; i++) fputc(random_between(random, 0, 255), file);
    for (int32_t frame = 0, count = random_between(random, 3, 9); frame < count; frame++) {
        int32_t patch[] = {0, 0, FILM_WIDTH, FILM_HEIGHT};
        for (int32_t i = 0; frame && i < 4; i++) patch[i] = random_between(random, 1, i < 2 ? 70 : 30);
        fwrite((const uint8_t[]){0x21, 0xf9, 4, index ? 5 : 4}, 1, 4, file);
        put_words(file, (const int32_t[]){random_between(random, 2, 25), 0}, 2);
        fputc(',', file);
        put_words(file, patch, 4);
        fputc(0, file);
        put_noise(file, random, patch[2] * patch[3]);
    }
    fputc(';', file);
    fclose(file);
    return films[index];
}

static gm_image_desc blank_desc(void) {
    gm_image_desc desc;
    gm_image_desc_init(&desc, sizeof desc);
    return desc;
}

static gm_handle add_lively(Stage *stage, gm_image_desc desc) {
    char name[NAME_SIZE];
    desc.name = image_name(stage->image_count, name);
    return stage->images[stage->image_count++] = add_image(stage, desc, 40, 40);
}

static void add_made_from(Stage *stage, gm_handle from) {
    gm_image_desc cutout = blank_desc(), part = blank_desc(), composed = blank_desc();
    cutout.from = part.from = from;
    cutout.mask = host_scratch_file();
    cutout.x = part.x = random_between(&stage->random, 0, FILM_WIDTH - MASK_SIDE);
    cutout.y = part.y = random_between(&stage->random, 0, FILM_HEIGHT - MASK_SIDE);
    part.width = part.height = 45;
    (void)add_lively(stage, cutout);
    const gm_image_layer layers[] = {{stage_any_image(stage), 0, 0},
                                     {add_lively(stage, part), 9, 5},
                                     {stage->images[STAGE_STILLS / 2], 3, 20}};
    composed.layers = layers;
    composed.layer_count = COUNT_OF(layers);
    add_action(stage, add_lively(stage, composed), "stand", NULL, "0-3");
}

/* Gives an animation that can be a background. */
static gm_handle make_lively_images(Stage *stage) {
    for (int32_t i = 0; i < FILMS; i++) {
        gm_image_desc film = blank_desc();
        film.file = write_film(&stage->random, i);
        if (i == 1) film.grid_width = film.grid_height = 40;
        if (i == 2) film.loop = 0;
        gm_handle image = add_lively(stage, film);
        if (i == 1) add_action(stage, image, "stand", NULL, "0-5");
    }
    static const gm_image_cycle cycles[] = {{10, 90, 7}, {91, 100, -11}};
    gm_image_desc cycled = blank_desc(), packed = blank_desc(), drawn = blank_desc();
    cycled.picture = make_picture(stage, ART_KEYED, true, FILM_WIDTH, FILM_HEIGHT);
    cycled.key = ART_KEY;
    cycled.cycles = cycles;
    cycled.cycle_count = COUNT_OF(cycles);
    packed.file = host_scratch_file();
    packed.compressed = 1;
    packed.key = 0;
    (void)add_lively(stage, packed);
    add_made_from(stage, stage->images[STAGE_STILLS]);
    add_made_from(stage, add_lively(stage, cycled));
    add_made_from(stage, host_image(stage->engine, stage->game,
                                    make_picture(stage, ART_PATCHY, false, FILM_WIDTH, FILM_HEIGHT)));
    drawn.width = drawn.height = 50;
    drawn.script = "on draw:\n"
                   "    draw image image12 at 20, 0\n"
                   "    draw image image21 at 0, 20\n"
                   "    fill ellipse 0, 0, 10 + self.x % 30, 20 with \"#20c04080\"\n";
    stage->drawn = add_image(stage, drawn, 50, 50);
    return stage->images[STAGE_STILLS];
}

gm_handle stage_any_image(Stage *stage) {
    return stage->images[random_between(&stage->random, 0, stage->image_count - 1)];
}

void stage_any_point(Stage *stage, int32_t page, double *x, double *y) {
    *x = random_between(&stage->random, -4 * OVERHANG, 4 * (stage->pages[page].width + OVERHANG)) / 4.0;
    *y = random_between(&stage->random, -4 * OVERHANG, 4 * (stage->pages[page].height + OVERHANG)) / 4.0;
}

/* Half of them wear something. */
static void dress(Stage *stage, gm_handle character) {
    if (random_one_in(&stage->random, 2)) return;
    char name[NAME_SIZE];
    const char *worn = image_name(random_between(&stage->random, 0, stage->image_count - 1), name);
    const gm_param properties[] = {{"worn", {.type = GM_VALUE_TEXT, .text = worn}},
                                   {"equipped", {.type = GM_VALUE_BOOL, .boolean = 1}}};
    gm_object_desc desc;
    gm_object_desc_init(&desc, sizeof desc);
    desc.kind = "item";
    desc.properties = properties;
    desc.property_count = COUNT_OF(properties);
    gm_handle item;
    MUST(gm_object_create, stage->engine, character, &desc, &item);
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
            const char *name =
                image_name(random_between(&stage->random, 0, stage->image_count - 1), names[i]);
            if (!random_one_in(&stage->random, 4))
                properties[desc.property_count++] =
                    (gm_param){i ? "pressed" : "hover", {.type = GM_VALUE_TEXT, .text = name}};
        }
    }
    desc.image = stage->lively && random_one_in(&stage->random, 12) ? stage->drawn : stage_any_image(stage);
    desc.speed = random_between(&stage->random, 20, 300);
    stage_any_point(stage, page, &desc.x, &desc.y);
    MUST(gm_object_create, stage->engine, stage->pages[page].handle, &desc,
         &stage->objects[stage->object_count++]);
    if (stage->lively && strcmp(desc.kind, "character") == 0)
        dress(stage, stage->objects[stage->object_count - 1]);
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

Stage stage_create(gm_engine *engine, uint64_t seed, int32_t width, int32_t height, bool lively) {
    Stage stage = {.engine = engine,
                   .random = {seed},
                   .game = host_game(engine, width, height),
                   .lively = lively,
                   .width = width,
                   .height = height};
    make_images(&stage);
    gm_handle film = lively ? make_lively_images(&stage) : 0;
    gm_handle solid = make_picture(&stage, ART_SOLID, seed % 2, width + 90, height + 70);
    gm_handle patchy = make_picture(&stage, ART_PATCHY, !(seed % 2), width, height);
    add_page(&stage, 0, 2 * width + 5, 2 * height + 3, solid);
    add_page(&stage, 1, width + 61, height + 43, patchy);
    add_page(&stage, 2, width - 31, height - 18, solid);
    add_page(&stage, 3, 3 * width, height - 7, 0);
    add_page(&stage, 4, width - 1, height + 9, solid);
    for (int32_t i = 0; film && i < STAGE_PAGES; i += 2)
        MUST(gm_page_add_scenery, engine, stage.pages[i].handle, GM_BACKGROUND, film, 5 * i, 3 * i);
    MUST(gm_set, engine, stage.game, "player",
         &(gm_value){.type = GM_VALUE_HANDLE, .handle = stage.objects[0]});
    return stage;
}
