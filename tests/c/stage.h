/* A seeded game with some of everything that can be drawn. One seed gives the same game in any engine. */
#ifndef TESTS_STAGE_H
#define TESTS_STAGE_H

#include "host.h"
#include "random.h"

enum { STAGE_PAGES = 5, STAGE_STILLS = 20, STAGE_IMAGES = 40, STAGE_MAX_OBJECTS = 120 };

typedef struct StagePage {
    gm_handle handle;
    int32_t width, height;
} StagePage;

typedef struct Stage {
    gm_engine *engine;
    Random random;
    gm_handle game, images[STAGE_IMAGES];
    bool lively; /* Whether pictures change and move, and objects have looks. */
    int32_t image_count;
    gm_handle drawn;                  /* The image that a script draws, which only an object can show. */
    gm_handle pictures[STAGE_IMAGES]; /* Those that images show, which can be drawn on. */
    int32_t picture_count;
    int32_t width, height; /* Of the view. */
    StagePage pages[STAGE_PAGES];
    int32_t page;                         /* The one that the player is on. */
    gm_handle objects[STAGE_MAX_OBJECTS]; /* The first is the player. */
    int32_t object_count;
    int32_t closeup; /* The page that is open over the player's; or that one itself. */
} Stage;

Stage stage_create(gm_engine *engine, uint64_t seed, int32_t width, int32_t height, bool lively);

/* Each of these picks at random. A point may lie a little off the page. */
gm_handle stage_any_image(Stage *stage);
void stage_any_point(Stage *stage, int32_t page, double *x, double *y);
void stage_add_object(Stage *stage, int32_t page);
void stage_add_scenery(Stage *stage, int32_t page);

#endif
