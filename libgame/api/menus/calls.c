/* The public calls of the menus. */
#include "api/arguments.h"
#include "api/menus/runner.h"
#include "api/picture.h"
#include "api/values.h"

_Static_assert((int)GM_SLOT_DAMAGED == SLOT_DAMAGED && (int)GM_SLOT_LATER == SLOT_LATER,
               "as the header says");

static Game *need_menus(gm_engine *engine, gm_handle handle) {
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    if (!game || game->runner) return game;
    error_set(&engine->error, ERROR_REFUSED, "the game has no menus yet; start them first");
    return NULL;
}

static bool start(gm_engine *engine, gm_handle handle, const gm_menus_desc *desc) {
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    return game && host_menus_start(game, desc);
}

gm_status gm_menus_start(gm_engine *engine, gm_handle game, const gm_menus_desc *desc) {
    return API_CALL(engine, start(engine, game, desc));
}

static bool get_info(gm_engine *engine, gm_handle handle, gm_menus_info *result, size_t size) {
    const Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    if (!game || !need_struct(result, size, "the info", &engine->error)) return false;
    const Menus *menus = &game->menus;
    gm_menus_info info = {menus->started, menus_pause(menus),
                          menus->depth ? menu_screen_names[menus->open[menus->depth - 1]] : "",
                          menus->slots.folder ? menus->slots.folder : ""};
    struct_write(result, size, &info, sizeof info);
    return true;
}

gm_status gm_menus_get_info(gm_engine *engine, gm_handle game, gm_menus_info *info, size_t size) {
    return API_CALL(engine, get_info(engine, game, info, size));
}

static bool perform(gm_engine *engine, gm_handle handle, const char *text) {
    Game *game = need_text(text, "the action", &engine->error) ? need_menus(engine, handle) : NULL;
    MenuAction action;
    if (!game || !menu_action_read(text, &action, &engine->error)) return false;
    menus_settle(game, false);
    bool ok = menus_perform(game, &action);
    Error error = engine->error;
    menus_settle(game, true);
    engine->error = error;
    return ok;
}

gm_status gm_menus_do(gm_engine *engine, gm_handle game, const char *action) {
    return API_CALL(engine, perform(engine, game, action));
}

static bool count_slots(gm_engine *engine, gm_handle handle, int32_t *count) {
    if (!need_pointer(count, "the place for the count", &engine->error)) return false;
    *count = 0;
    Game *game = need_menus(engine, handle);
    if (!game || !slots_read(&game->menus.slots, &engine->error)) return false;
    game->menus.revision++;
    *count = game->menus.slots.all.count;
    return true;
}

gm_status gm_menus_count_slots(gm_engine *engine, gm_handle game, int32_t *count) {
    return API_CALL(engine, count_slots(engine, game, count));
}

static bool get_slot(gm_engine *engine, gm_handle handle, int32_t index, gm_slot_info *result, size_t size) {
    const Game *game =
        need_struct(result, size, "the info", &engine->error) ? need_menus(engine, handle) : NULL;
    if (!game) return false;
    const Slots *slots = &game->menus.slots;
    if (index < 0 || index >= slots->all.count)
        return FAIL(&engine->error, ERROR_NOT_FOUND, "there are %d slots, and none is number %d",
                    slots->all.count, index);
    const Slot *slot = &slots->all.items[index];
    gm_slot_info info = {slot->name, transcript_translate(&game->transcript, slot->page), slot->date,
                         slot->ticks, (int32_t)slot->state};
    struct_write(result, size, &info, sizeof info);
    return true;
}

gm_status gm_menus_get_slot(gm_engine *engine, gm_handle game, int32_t index, gm_slot_info *info,
                            size_t size) {
    return API_CALL(engine, get_slot(engine, game, index, info, size));
}

static bool copy_thumbnail(gm_engine *engine, gm_handle handle, const char *name, gm_handle *result) {
    Error *error = &engine->error;
    const Game *game =
        need_result(result, error) && need_text(name, "the slot", error) ? need_menus(engine, handle) : NULL;
    if (!game || !slot_check_name(name, error)) return false;
    Picture *picture = slots_picture(&game->menus.slots, name);
    return !picture || picture_hand_over(engine, picture, result);
}

gm_status gm_menus_copy_thumbnail(gm_engine *engine, gm_handle game, const char *slot, gm_handle *picture) {
    return API_CALL(engine, copy_thumbnail(engine, game, slot, picture));
}

static bool get_setting(gm_engine *engine, gm_handle handle, const char *name, gm_value *result) {
    Error *error = &engine->error;
    if (!need_pointer(result, "the place for the value", error)) return false;
    *result = (gm_value){0};
    const Game *game = need_text(name, "the name", error) ? need_menus(engine, handle) : NULL;
    int32_t id = game ? setting_named(name, error) : NONE;
    Value value;
    return id != NONE && value_copy(setting_get(&game->settings, id), &value, error) &&
           plain_value_hand_over(engine, value, result);
}

gm_status gm_menus_get_setting(gm_engine *engine, gm_handle game, const char *name, gm_value *value) {
    return API_CALL(engine, get_setting(engine, game, name, value));
}

static bool set_setting(gm_engine *engine, gm_handle handle, const char *name, const gm_value *given) {
    Error *error = &engine->error;
    Game *game = need_text(name, "the name", error) && need_pointer(given, "the value", error)
                     ? need_menus(engine, handle)
                     : NULL;
    int32_t id = game ? setting_named(name, error) : NONE;
    Value value = {0};
    bool ok = id != NONE && plain_value_from_host(engine, given, &value) &&
              menus_set(&game->menus, &game->settings, id, value, NULL, error) &&
              (id != SETTING_LANGUAGE || preferences_apply_language(game));
    value_release(&value);
    if (ok) menus_settle(game, true);
    return ok;
}

gm_status gm_menus_set_setting(gm_engine *engine, gm_handle game, const char *name, const gm_value *value) {
    return API_CALL(engine, set_setting(engine, game, name, value));
}
