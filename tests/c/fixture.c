#include "fixture.h"

#include <stdio.h>

static void describe(Fixture *fixture) {
    static char bell[4096];
    snprintf(bell, sizeof bell, "%s", source_path("examples/harbour/bell.wav"));
#define INIT(name) gm_##name##_init(&fixture->defaults.name, sizeof(gm_##name));
    EACH_DESC(INIT)
    Descs *good = &fixture->good;
    *good = fixture->defaults;
    good->picture_desc.width = good->picture_desc.height = FIXTURE_SIDE;
    good->ground_desc.name = "mud";
    static char tiny[4096];
    static const char *const overlay = tiny;
    snprintf(tiny, sizeof tiny, "%s", source_path("tests/data/tiny"));
    good->load_desc.path = tiny;
    good->load_desc.overlays = &overlay;
    good->load_desc.overlay_count = 1;
    good->convert_desc.source = good->picture_source.path = source_path("tests/data/tiny/lamp.png");
    good->convert_desc.target = host_scratch_file();
    good->sound_desc.name = "gong";
    good->sound_desc.file = bell;
    good->kind_desc.name = "ghost";
    good->widget_kind.name = "dial";
    good->action_desc.name = "wave";
    good->action_desc.frames = "0";
    good->page_desc.name = "cellar";
    good->object_desc.name = "lamp";
    good->path_desc.to_x = good->path_desc.to_y = 9;
    good->window_desc.present = GM_PRESENT_OFFSCREEN;
    good->client_desc.address = host_deaf_address();
    good->input.type = GM_INPUT_KEY_DOWN;
    good->input.key = "a";
}

static void make_one_of_each(gm_engine *engine, Descs descs, gm_handle *made) {
    gm_handle game = made[GM_HANDLE_GAME] = host_game(engine, FIXTURE_SIDE, FIXTURE_SIDE);
    MUST(gm_picture_create, engine, &descs.picture_desc, &made[GM_HANDLE_PICTURE]);
    descs.image_desc.name = "coat";
    descs.image_desc.picture = made[GM_HANDLE_PICTURE];
    MUST(gm_image_create, engine, game, &descs.image_desc, &made[GM_HANDLE_IMAGE]);
    descs.page_desc.name = "yard";
    descs.sound_desc.name = "bell";
    MUST(gm_game_define_sound, engine, game, &descs.sound_desc);
    MUST(gm_page_create, engine, game, &descs.page_desc, &made[GM_HANDLE_PAGE]);
    descs.object_desc.name = "hero";
    descs.object_desc.kind = "puppet";
    MUST(gm_object_create, engine, made[GM_HANDLE_PAGE], &descs.object_desc, &made[GM_HANDLE_OBJECT]);
    MUST(gm_set, engine, game, "player",
         &(gm_value){.type = GM_VALUE_HANDLE, .handle = made[GM_HANDLE_OBJECT]});
    made[GM_HANDLE_WINDOW] = host_window(engine, 0, FIXTURE_SIDE, FIXTURE_SIDE);
    descs.view_desc.game = game;
    MUST(gm_view_create, engine, made[GM_HANDLE_WINDOW], &descs.view_desc, &made[GM_HANDLE_VIEW]);
    MUST(gm_widget_create, engine, made[GM_HANDLE_WINDOW], "row", NULL, 0, &made[GM_HANDLE_WIDGET]);
}

Fixture fixture_create(void) {
    gm_engine *engine = host_engine(NULL, 1);
    Fixture fixture = {.engine = engine};
    describe(&fixture);

    gm_kind_desc puppet = fixture.defaults.kind_desc;
    puppet.name = "puppet";
    puppet.like = "character";
    puppet.width = puppet.height = 1;
    MUST(gm_engine_define_kind, engine, &puppet);
    MUST(gm_engine_define_word, engine, "bow");

    /* These go first, so that live things take their places in the engine. */
    make_one_of_each(engine, fixture.good, fixture.stale);
    MUST(gm_destroy, engine, fixture.stale[GM_HANDLE_GAME]);
    MUST(gm_destroy, engine, fixture.stale[GM_HANDLE_PICTURE]);
    MUST(gm_destroy, engine, fixture.stale[GM_HANDLE_WINDOW]);
    make_one_of_each(engine, fixture.good, fixture.live);
    make_one_of_each(engine, fixture.good, fixture.of_other_game);

    MUST(gm_object_create, engine, fixture.live[GM_HANDLE_PAGE], &fixture.defaults.object_desc,
         &fixture.dead_object);
    MUST(gm_object_remove, engine, fixture.dead_object);
    MUST(gm_game_tick, engine, fixture.live[GM_HANDLE_GAME], 3);
    MUST(gm_run, engine, fixture.live[GM_HANDLE_GAME], "bow", NULL, 0, &fixture.waiting_run, NULL);
    return fixture;
}

const char *fixture_save(const Fixture *fixture) {
    MUST(gm_game_save, fixture->engine, fixture->live[GM_HANDLE_GAME], host_scratch_file());
    return host_scratch_file();
}
