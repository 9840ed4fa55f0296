#include "calls.h"

#define ENTITIES (KIND(GAME) | KIND(PAGE) | KIND(OBJECT))

/* The arguments, each of which the trial may spoil. */
#define HANDLE(kind, also) trial_handle(trial, GM_HANDLE_##kind, KIND(kind) | (also))
#define ONLY(kind) HANDLE(kind, 0)
#define IN_GAME(kind) HANDLE(kind, OPTIONAL | SAME_GAME)
#define ENTITY HANDLE(OBJECT, ENTITIES)
#define WIDGETS (KIND(WINDOW) | KIND(VIEW) | KIND(WIDGET))
#define ANY_WIDGET HANDLE(WIDGET, WIDGETS)
#define OWNER HANDLE(OBJECT, ENTITIES | KIND(IMAGE))
#define NEED(pointer) (trial_drops_pointer(trial) ? NULL : (pointer))
#define OUT(type) NEED(&(type){0})
#define SIZE(type) trial_size(trial, sizeof(type))
#define COUNT trial_count(trial, 1)
#define OBJECTS NEED(&(gm_handle){ONLY(OBJECT)})
#define AREA (&(gm_rect){0, 0, 4, 4})
#define PAIR NEED((double[2]){0})
#define VALUE                                                                                                \
    (&(gm_value){.type = GM_VALUE_HANDLE, .handle = HANDLE(OBJECT, ENTITIES | OPTIONAL | SAME_GAME)})
#define PARAM (&(gm_param){NEED("friend"), *VALUE})
#define OPTIONAL_DESC(name) trial_desc(trial, &trial->fixture.good.name)
#define DESC(name) NEED(OPTIONAL_DESC(name))
#define DESC_WITH(name, member, handle) (trial->fixture.good.name.member = (handle), OPTIONAL_DESC(name))

#define PLAYER joined_player(trial, ONLY(OBJECT))

/* Each of these two stands in for a handle that has not been spoilt. */
static gm_handle fresh_game(Trial *trial, gm_handle game) {
    if (game == trial->fixture.live[GM_HANDLE_GAME])
        (void)gm_game_load(trial->fixture.engine, source_path("tests/data/tiny"), &game);
    return game;
}

static gm_handle joined_player(Trial *trial, gm_handle player) {
    const Fixture *fixture = &trial->fixture;
    if (player == fixture->live[GM_HANDLE_OBJECT])
        (void)gm_game_join(fixture->engine, fresh_game(trial, fixture->live[GM_HANDLE_GAME]), "ann", &player);
    return player;
}

static uint32_t pixels[FIXTURE_SIDE * FIXTURE_SIDE];

/* clang-format off */
#define EACH_CALL(DO) \
    DO(gm_destroy, HANDLE(VIEW, KIND(PICTURE) | KIND(GAME) | WIDGETS)) \
    DO(gm_engine_step, 0) \
    DO(gm_game_run, ONLY(GAME), OPTIONAL_DESC(window_desc)) \
    DO(gm_send, ENTITY, NEED("wave"), HANDLE(OBJECT, ENTITIES | OPTIONAL | SAME_GAME), NEED(PARAM), COUNT) \
    DO(gm_engine_define_word, NEED("shake WHO")) \
    DO(gm_run, ENTITY, NEED("pass"), NEED(PARAM), COUNT, NULL, NULL) \
    DO(gm_evaluate, ONLY(GAME), NEED("1 + 1"), OUT(gm_value)) \
    DO(gm_reply, ONLY(GAME), trial->fixture.waiting_run, VALUE, NULL) \
    DO(gm_act, ONLY(GAME), NEED("key"), HANDLE(OBJECT, KIND(PAGE) | OPTIONAL | SAME_GAME), \
       &(gm_value){.type = GM_VALUE_TEXT, .text = "a"}) \
    DO(gm_game_command, ONLY(GAME), "look", NULL) \
    DO(gm_game_transcript, ONLY(GAME), OUT(const char *)) \
    DO(gm_game_share, fresh_game(trial, ONLY(GAME))) \
    DO(gm_game_join, fresh_game(trial, ONLY(GAME)), NEED("ann"), OUT(gm_handle)) \
    DO(gm_game_players, ONLY(GAME), OUT(const gm_handle *), OUT(int32_t)) \
    DO(gm_player_quit, PLAYER) \
    DO(gm_player_command, PLAYER, NEED("look")) \
    DO(gm_player_settled, PLAYER, OUT(int32_t)) \
    DO(gm_player_act, PLAYER, NEED("swing"), 0, NULL) \
    DO(gm_player_transcript, PLAYER, OUT(const char *)) \
    DO(gm_player_evaluate, PLAYER, NEED("1"), OUT(gm_value)) \
    DO(gm_player_watch, PLAYER) \
    DO(gm_game_watch_output, ONLY(GAME), 1) \
    DO(gm_game_hold_saves, ONLY(GAME), "busy") \
    DO(gm_game_save, ONLY(GAME), NEED(host_scratch_file())) \
    DO(gm_game_restore, ONLY(GAME), NEED(fixture_save(&trial->fixture)), NULL) \
    DO(gm_menus_start, ONLY(GAME), OPTIONAL_DESC(menus_desc)) \
    DO(gm_menus_get_info, ONLY(GAME), OUT(gm_menus_info), SIZE(gm_menus_info)) \
    DO(gm_menus_do, ONLY(GAME), NEED("pause")) \
    DO(gm_menus_count_slots, ONLY(GAME), OUT(int32_t)) \
    DO(gm_menus_get_slot, ONLY(GAME), 0, OUT(gm_slot_info), SIZE(gm_slot_info)) \
    DO(gm_menus_copy_thumbnail, ONLY(GAME), NEED("1"), OUT(gm_handle)) \
    DO(gm_menus_get_setting, ONLY(GAME), NEED("volume"), OUT(gm_value)) \
    DO(gm_menus_set_setting, ONLY(GAME), NEED("volume"), OUT(gm_value)) \
    DO(gm_server_create, ONLY(GAME), OPTIONAL_DESC(server_desc), OUT(gm_handle)) \
    DO(gm_server_get_address, trial_server(trial), OUT(const char *)) \
    DO(gm_server_step, trial_server(trial), 0) \
    DO(gm_server_stop, trial_server(trial)) \
    DO(gm_server_next_log, trial_server(trial), OUT(gm_log_line), SIZE(gm_log_line)) \
    DO(gm_server_admin, trial_server(trial), NEED("who"), NULL, NULL, NULL) \
    DO(gm_admin, source_path("tests/data/no-server"), NEED("who"), NULL, NULL, NULL) \
    DO(gm_server_find_player, trial_server(trial), NEED("ann"), OUT(gm_handle)) \
    DO(gm_server_accept, trial_server(trial), NEED("wave"), 1) \
    DO(gm_server_send, trial_server(trial), 0, 0, NEED("wave"), 0, NEED((&(gm_param){"far", {0}})), COUNT) \
    DO(gm_server_get_stats, trial_server(trial), OUT(gm_server_stats), SIZE(gm_server_stats), 0) \
    DO(gm_client_create, DESC(client_desc), OUT(gm_handle)) \
    DO(gm_client_get_info, trial_client(trial), OUT(gm_client_info), SIZE(gm_client_info)) \
    DO(gm_client_login, trial_client(trial), NEED("ann"), NEED("open sesame"), 0) \
    DO(gm_client_trust, trial_client(trial)) \
    DO(gm_client_open_window, trial_client(trial), NULL, NULL, OUT(gm_handle)) \
    DO(gm_client_quit, trial_client(trial)) \
    DO(gm_client_command, trial_client(trial), NEED("help"), NULL) \
    DO(gm_client_transcript, trial_client(trial), OUT(const char *)) \
    DO(gm_client_chat, trial_client(trial), NULL, NEED("hello")) \
    DO(gm_client_act, trial_client(trial), NEED("skip"), 0, NULL) \
    DO(gm_client_click, trial_client(trial), 0, 1, 1) \
    DO(gm_client_steer, trial_client(trial), 1, 0) \
    DO(gm_client_send, trial_client(trial), 0, NEED("wave"), NEED((&(gm_param){"far", {0}})), COUNT) \
    DO(gm_client_get_scene, trial_client(trial), OUT(gm_client_scene), SIZE(gm_client_scene)) \
    DO(gm_client_get, trial_client(trial), 0, NEED("x"), OUT(gm_value)) \
    DO(gm_game_record, ONLY(GAME), NULL) \
    DO(gm_game_replay, ONLY(GAME), NULL, NULL) \
    DO(gm_game_reload, ONLY(GAME), NULL) \
    DO(gm_game_watch_files, ONLY(GAME), 0) \
    DO(gm_engine_define_kind, DESC(kind_desc)) \
    DO(gm_object_set_picture, ONLY(OBJECT), HANDLE(PICTURE, OPTIONAL)) \
    DO(gm_game_set_language, ONLY(GAME), NULL, NULL) \
    DO(gm_engine_schema, OUT(const char *)) \
    DO(gm_game_needs, ONLY(GAME), OUT(const char *)) \
    DO(gm_game_strings, ONLY(GAME), OUT(const char *)) \
    DO(gm_listen, ENTITY, "wave") \
    DO(gm_unlisten, ENTITY, "wave") \
    DO(gm_poll, OUT(gm_event), SIZE(gm_event)) \
    DO(gm_game_create, OPTIONAL_DESC(game_desc), OUT(gm_handle)) \
    DO(gm_game_load, NEED(source_path("tests/data/tiny")), OUT(gm_handle)) \
    DO(gm_game_check, NEED(source_path("tests/data/tiny")), NULL) \
    DO(gm_game_load_with, DESC(load_desc), OUT(gm_handle)) \
    DO(gm_game_check_with, DESC(load_desc), NULL) \
    DO(gm_game_pack, DESC(load_desc), NEED(host_scratch_file()), NULL) \
    DO(gm_game_pack_patch, DESC(load_desc), NEED(host_scratch_file()), NULL) \
    DO(gm_game_warnings, ONLY(GAME), OUT(const char *)) \
    DO(gm_game_define_ground, ONLY(GAME), DESC(ground_desc)) \
    DO(gm_game_define_prototype, ONLY(GAME), NEED(DESC_WITH(object_desc, image, IN_GAME(IMAGE)))) \
    DO(gm_find, HANDLE(GAME, KIND(PAGE) | WIDGETS), NEED("hero"), OUT(gm_handle)) \
    DO(gm_contents, HANDLE(OBJECT, ENTITIES | WIDGETS), OUT(const gm_handle *), OUT(int32_t)) \
    DO(gm_game_tick, ONLY(GAME), COUNT) \
    DO(gm_game_tick_some, ONLY(GAME), COUNT, 1, NULL) \
    DO(gm_game_advance, ONLY(GAME), COUNT, NULL) \
    DO(gm_game_hash, ONLY(GAME), OUT(uint64_t)) \
    DO(gm_game_screenshot, ONLY(GAME), DESC_WITH(shot_desc, page, IN_GAME(PAGE)), OUT(gm_handle)) \
    DO(gm_image_create, ONLY(GAME), NEED(DESC_WITH(image_desc, picture, HANDLE(PICTURE, OPTIONAL))), \
       OUT(gm_handle)) \
    DO(gm_image_find, ONLY(GAME), NEED("coat"), OUT(gm_handle)) \
    DO(gm_image_add_action, ONLY(IMAGE), DESC(action_desc)) \
    DO(gm_object_create, HANDLE(PAGE, ENTITIES), NEED(DESC_WITH(object_desc, image, IN_GAME(IMAGE))), \
       OUT(gm_handle)) \
    DO(gm_object_remove, ONLY(OBJECT)) \
    DO(gm_object_move, ONLY(OBJECT), IN_GAME(PAGE), 1, 1) \
    DO(gm_object_walk, ONLY(OBJECT), 1, 1) \
    DO(gm_object_steer, ONLY(OBJECT), 1, 1) \
    DO(gm_objects_get_positions, OBJECTS, COUNT, PAIR) \
    DO(gm_objects_set_positions, OBJECTS, COUNT, PAIR) \
    DO(gm_objects_set_velocities, OBJECTS, COUNT, PAIR) \
    DO(gm_page_create, ONLY(GAME), NEED(DESC_WITH(page_desc, background, IN_GAME(IMAGE))), OUT(gm_handle)) \
    DO(gm_page_add_scenery, ONLY(PAGE), GM_FOREGROUND, HANDLE(IMAGE, SAME_GAME), 0, 0) \
    DO(gm_page_get_ground, ONLY(PAGE), 1, 1, OUT(const char *)) \
    DO(gm_page_set_ground, ONLY(PAGE), 0, 0, 1, 1, NEED("grass")) \
    DO(gm_page_find_path, ONLY(PAGE), DESC(path_desc), OUT(const double *), OUT(int32_t)) \
    DO(gm_picture_create, DESC(picture_desc), OUT(gm_handle)) \
    DO(gm_picture_load, NEED(source_path("tests/data/tiny/lamp.png")), OUT(gm_handle)) \
    DO(gm_picture_cut, ONLY(PICTURE), ONLY(PICTURE), 0, 0, OUT(gm_handle)) \
    DO(gm_picture_get_info, ONLY(PICTURE), OUT(gm_picture_info), SIZE(gm_picture_info)) \
    DO(gm_picture_read, ONLY(PICTURE), NEED((uint8_t *)pixels), sizeof pixels) \
    DO(gm_picture_save, ONLY(PICTURE), NEED(host_scratch_file())) \
    DO(gm_convert, NEED(source_path("tests/data/tiny/chest.bmp")), NEED(host_scratch_file()), NULL) \
    DO(gm_animation_get_info, ONLY(PICTURE), OUT(gm_animation_info), SIZE(gm_animation_info)) \
    DO(gm_animation_advance, ONLY(PICTURE), 1, NULL) \
    DO(gm_animation_seek, ONLY(PICTURE), 0) \
    DO(gm_animation_play, ONLY(PICTURE)) \
    DO(gm_animation_pause, ONLY(PICTURE)) \
    DO(gm_animation_set_plays, ONLY(PICTURE), 1) \
    DO(gm_convert_with, DESC(convert_desc), NULL, NULL, NULL) \
    DO(gm_picture_set_clip, ONLY(PICTURE), AREA) \
    DO(gm_picture_blit, ONLY(PICTURE), ONLY(PICTURE), OPTIONAL_DESC(blit_desc)) \
    DO(gm_picture_fill, ONLY(PICTURE), AREA, 0) \
    DO(gm_picture_tile, ONLY(PICTURE), AREA, ONLY(PICTURE), 0, 0) \
    DO(gm_picture_nine_slice, ONLY(PICTURE), AREA, ONLY(PICTURE), OPTIONAL_DESC(nine_slice)) \
    DO(gm_picture_rectangle, ONLY(PICTURE), AREA, OPTIONAL_DESC(pen)) \
    DO(gm_picture_ellipse, ONLY(PICTURE), AREA, OPTIONAL_DESC(pen)) \
    DO(gm_picture_line, ONLY(PICTURE), NEED((double[6]){0}), 3 * COUNT, OPTIONAL_DESC(pen)) \
    DO(gm_picture_polygon, ONLY(PICTURE), NEED((double[6]){0}), 3 * COUNT, OPTIONAL_DESC(pen)) \
    DO(gm_picture_bevel, ONLY(PICTURE), AREA, 1, 0, 0, 0) \
    DO(gm_picture_scroll, ONLY(PICTURE), 1, 1, 0) \
    DO(gm_picture_resize, ONLY(PICTURE), COUNT, 1, GM_RESIZE_KEEP) \
    DO(gm_picture_get_palette, ONLY(PICTURE), NEED(pixels), OUT(int32_t)) \
    DO(gm_picture_set_palette, ONLY(PICTURE), 0, pixels, 1) \
    DO(gm_picture_cycle_palette, ONLY(PICTURE), 0, 1, 1) \
    DO(gm_picture_lock, ONLY(PICTURE), OUT(gm_pixels), SIZE(gm_pixels)) \
    DO(gm_picture_unlock, ONLY(PICTURE), AREA) \
    DO(gm_picture_open, DESC(picture_source), OUT(gm_handle)) \
    DO(gm_picture_copy, ONLY(PICTURE), AREA, GM_PICTURE_DIRECT, OUT(gm_handle)) \
    DO(gm_picture_part, ONLY(PICTURE), AREA, OUT(gm_handle)) \
    DO(gm_picture_compose, 4, 4, NEED(&(gm_layer){.picture = ONLY(PICTURE)}), COUNT, OUT(gm_handle)) \
    DO(gm_picture_host, OPTIONAL_DESC(picture_kind), NULL, COUNT, 1, OUT(gm_handle)) \
    DO(gm_picture_invalidate, ONLY(PICTURE), AREA) \
    DO(gm_picture_unload, ONLY(PICTURE)) \
    DO(gm_picture_get_changes, ONLY(PICTURE), 0, OUT(gm_rect)) \
    DO(gm_picture_get_pixel, ONLY(PICTURE), 0, 0, OUT(uint32_t)) \
    DO(gm_picture_find_figures, ONLY(PICTURE), -1, COUNT, OUT(const int32_t *), OUT(int32_t)) \
    DO(gm_picture_reduce_colors, ONLY(PICTURE), 2 * COUNT, 0, OUT(gm_handle)) \
    DO(gm_font_load, NEED(source_path("LICENSE")), NULL, NULL) \
    DO(gm_font_load_memory, NEED((uint8_t *)pixels), sizeof pixels, NULL, NULL) \
    DO(gm_text_measure, NEED("a"), OPTIONAL_DESC(text_desc), OUT(gm_text_info), SIZE(gm_text_info)) \
    DO(gm_text_render, NEED("a"), OPTIONAL_DESC(text_desc), OUT(gm_handle)) \
    DO(gm_text_draw, ONLY(PICTURE), 0, 0, NEED("a"), OPTIONAL_DESC(text_desc)) \
    DO(gm_sound_set_volume, COUNT, COUNT) \
    DO(gm_sound_get_volume, COUNT, OUT(double)) \
    DO(gm_game_define_sound, ONLY(GAME), DESC(sound_desc)) \
    DO(gm_sound_get_length, ONLY(GAME), NEED("bell"), OUT(double)) \
    DO(gm_sound_play, ENTITY, NEED("bell"), \
       DESC_WITH(track_desc, source, HANDLE(OBJECT, KIND(PAGE) | OPTIONAL | SAME_GAME)), NULL) \
    DO(gm_track_pause, ONLY(GAME), 1) \
    DO(gm_track_resume, ONLY(GAME), 1) \
    DO(gm_track_stop, ONLY(GAME), 1, COUNT) \
    DO(gm_track_seek, ONLY(GAME), 1, COUNT) \
    DO(gm_track_set_volume, ONLY(GAME), 1, COUNT, COUNT) \
    DO(gm_track_set_loop, ONLY(GAME), 1, COUNT) \
    DO(gm_track_move, ONLY(GAME), 1, HANDLE(OBJECT, KIND(PAGE) | OPTIONAL | SAME_GAME), 0, 0) \
    DO(gm_track_get_info, ONLY(GAME), 1, OUT(gm_track_info), SIZE(gm_track_info)) \
    DO(gm_track_list, ONLY(GAME), OUT(const int64_t *), OUT(int32_t)) \
    DO(gm_sound_set_output, COUNT) \
    DO(gm_sound_read, NEED((float[2]){0}), COUNT) \
    DO(gm_game_set_budget, ONLY(GAME), DESC(budget)) \
    DO(gm_game_release_unused, ONLY(GAME)) \
    DO(gm_page_preload, ONLY(PAGE), 1) \
    DO(gm_game_get_memory, ONLY(GAME), OUT(gm_memory_info), SIZE(gm_memory_info)) \
    DO(gm_game_get_resource, ONLY(GAME), 0, OUT(gm_resource_info), SIZE(gm_resource_info)) \
    DO(gm_get, HANDLE(OBJECT, ENTITIES | KIND(IMAGE) | WIDGETS), NEED("name"), OUT(gm_value)) \
    DO(gm_set, HANDLE(GAME, ENTITIES | WIDGETS), NEED("player"), NEED(VALUE)) \
    DO(gm_param_get, OWNER, NEED("friend"), OUT(gm_value)) \
    DO(gm_param_set, ENTITY, NEED("friend"), NEED(VALUE)) \
    DO(gm_param_list, OWNER, OUT(const gm_param *), OUT(int32_t)) \
    DO(gm_window_create, DESC_WITH(window_desc, game, HANDLE(GAME, OPTIONAL)), OUT(gm_handle)) \
    DO(gm_window_get_info, ONLY(WINDOW), OUT(gm_window_info), SIZE(gm_window_info)) \
    DO(gm_window_set_fullscreen, ONLY(WINDOW), 1) \
    DO(gm_window_set_display_scale, ONLY(WINDOW), 1) \
    DO(gm_window_copy_cursor, ONLY(WINDOW), OUT(gm_handle)) \
    DO(gm_engine_get_rest, OUT(double)) \
    DO(gm_window_input, ONLY(WINDOW), DESC(input)) \
    DO(gm_window_paint, ONLY(WINDOW)) \
    DO(gm_window_read, ONLY(WINDOW), NEED(pixels), FIXTURE_SIDE * sizeof *pixels, sizeof pixels, 0) \
    DO(gm_window_get_damage, ONLY(WINDOW), OUT(const gm_rect *), OUT(int32_t)) \
    DO(gm_window_get_clipboard, ONLY(WINDOW), OUT(const char *)) \
    DO(gm_window_set_clipboard, ONLY(WINDOW), NEED("text")) \
    DO(gm_window_capture, ONLY(WINDOW), OUT(gm_handle)) \
    DO(gm_window_advance, ONLY(WINDOW), 1) \
    DO(gm_game_set_controls, ONLY(GAME), "strategy") \
    DO(gm_game_on_input, ONLY(GAME), NULL, NULL) \
    DO(gm_game_get_faced, ONLY(GAME), OUT(gm_handle)) \
    DO(gm_view_locate, ONLY(VIEW), 1, 1, OUT(gm_view_point), SIZE(gm_view_point)) \
    DO(gm_view_project, ONLY(VIEW), NEED(AREA), OUT(gm_rect)) \
    DO(gm_view_list_objects, ONLY(VIEW), NEED(AREA), OUT(const gm_handle *), OUT(int32_t)) \
    DO(gm_view_get_selection, ONLY(VIEW), OUT(const gm_handle *), OUT(int32_t)) \
    DO(gm_view_set_selection, ONLY(VIEW), NULL, 0) \
    DO(gm_act_click, ONLY(GAME), HANDLE(OBJECT, KIND(PAGE) | OPTIONAL | SAME_GAME), 1, 1) \
    DO(gm_act_steer, ONLY(GAME), 1, 0) \
    DO(gm_act_order, ONLY(GAME), NEED("stop"), NEED(&(gm_handle){HANDLE(OBJECT, SAME_GAME)}), COUNT, 0, 1, 1) \
    DO(gm_view_follow, ONLY(VIEW), HANDLE(OBJECT, KIND(PAGE) | OPTIONAL)) \
    DO(gm_view_look_at, ONLY(VIEW), HANDLE(PAGE, OPTIONAL), 1, 1) \
    DO(gm_view_get_camera, ONLY(VIEW), OUT(gm_handle), OUT(gm_rect)) \
    DO(gm_window_get_focus, ONLY(WINDOW), OUT(gm_handle)) \
    DO(gm_widget_create, ANY_WIDGET, NEED("row"), NEED(&((gm_param){NEED("name"), {0}})), COUNT, OUT(gm_handle)) \
    DO(gm_widget_load, ANY_WIDGET, NEED(source_path("tests/data/interface.xml")), OUT(gm_handle)) \
    DO(gm_widget_parse, ANY_WIDGET, NEED("<row/>"), OUT(gm_handle)) \
    DO(gm_widget_get_area, ANY_WIDGET, OUT(gm_rect)) \
    DO(gm_widget_focus, ANY_WIDGET) \
    DO(gm_widget_reveal, ANY_WIDGET) \
    DO(gm_engine_define_widget, DESC(widget_kind)) \
    DO(gm_widget_get_picture, ANY_WIDGET, OUT(gm_handle)) \
    DO(gm_widget_repaint, ANY_WIDGET, 0) \
    DO(gm_widget_emit, ANY_WIDGET, NEED("click"), NULL) \
    DO(gm_widget_get_style, ANY_WIDGET, NEED("color"), OUT(gm_value)) \
    DO(gm_theme_load, NEED(source_path("tests/data/theme.xml"))) \
    DO(gm_view_create, ANY_WIDGET, NEED(DESC_WITH(view_desc, game, ONLY(GAME))), OUT(gm_handle))
/* clang-format on */

#define DEFINE(function, ...)                                                                                \
    static gm_status call_##function(Trial *trial) {                                                         \
        return function(trial_engine(trial), __VA_ARGS__);                                                   \
    }
EACH_CALL(DEFINE)

#define ROW(function, ...) {#function, call_##function},
const Call calls[] = {EACH_CALL(ROW){0}};
