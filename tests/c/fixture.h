/* An engine that holds one thing of every kind, with good arguments for every call and the makings of bad. */
#ifndef TESTS_FIXTURE_H
#define TESTS_FIXTURE_H

#include "host.h"

enum { FIXTURE_SIDE = 16, HANDLE_KINDS = GM_HANDLE_WIDGET + 1 };

/* Every struct that has an init call, by its name less the gm_. */
/* clang-format off */
#define EACH_DESC(DO) \
    DO(engine_desc) DO(game_desc) DO(ground_desc) DO(shot_desc) DO(picture_desc) DO(image_desc) \
    DO(action_desc) DO(page_desc) DO(path_desc) DO(object_desc) DO(window_desc) DO(view_desc) DO(input) \
    DO(menus_desc) DO(kind_desc) DO(convert_desc) DO(blit_desc) DO(pen) DO(nine_slice) DO(picture_source) DO(picture_kind) \
    DO(widget_kind) \
    DO(text_desc) DO(budget) DO(load_desc) DO(sound_desc) DO(track_desc) DO(server_desc) \
    DO(client_desc)
/* clang-format on */

#define DESC_MEMBER(name) gm_##name name;
typedef struct Descs {
    EACH_DESC(DESC_MEMBER)
} Descs;

/* Handles are listed by their GM_HANDLE_ kind. */
typedef struct Fixture {
    gm_engine *engine;
    gm_handle live[HANDLE_KINDS], stale[HANDLE_KINDS], of_other_game[HANDLE_KINDS];
    gm_handle dead_object; /* Its game lives on. */
    int64_t waiting_run;   /* For a word of the host's. */
    Descs defaults, good;
} Fixture;

/* Its engine has had no error yet. */
Fixture fixture_create(void);

/* Saves its live game, and gives the path. */
const char *fixture_save(const Fixture *fixture);

#endif
