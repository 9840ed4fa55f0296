/* A game's sounds, and a host's orders to its tracks. Each order is a command, so replays have it. */
#include <math.h>

#include "api/arguments.h"
#include "api/game.h"
#include "base/limits.h"
#include "files/files.h"
#include "resource/walk_picture.h"

_Static_assert((int)GM_GROUP_EFFECTS == GROUP_EFFECTS && (int)GM_GROUP_MUSIC == GROUP_MUSIC &&
                   (int)GM_GROUP_VOICE == GROUP_VOICE,
               "groups are passed as they are");

static const gm_sound_desc sound_defaults = {.volume = 1, .group = GM_DEFAULT};
static const gm_track_desc track_defaults = {.volume = 1, .x = NAN, .y = NAN, .group = GM_DEFAULT};

void gm_sound_desc_init(gm_sound_desc *desc, size_t size) {
    desc_init(desc, size, &sound_defaults, sizeof sound_defaults);
}

void gm_track_desc_init(gm_track_desc *desc, size_t size) {
    desc_init(desc, size, &track_defaults, sizeof track_defaults);
}

static bool take_group(int32_t *group, Error *error) {
    if (*group != GM_DEFAULT) return take_whole(group, 0, 0, SOUND_GROUPS - 1, "the group", error);
    *group = NONE;
    return true;
}

static bool define_sound(gm_engine *engine, gm_handle handle, const gm_sound_desc *given) {
    Error *error = &engine->error;
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    gm_sound_desc desc = sound_defaults;
    if (!game || !DESC_READ(&desc, given, error) || !need_name(desc.name, "the sound's name", error) ||
        !need_pointer(desc.file, "the sound's file", error) ||
        !allow_text(desc.language, "the language", error) || !take_group(&desc.group, error))
        return false;
    Arena *arena = &game->def->arena;
    SoundDef sound = {
        .name = desc.name, .language = desc.language, .volume = NUMBER_ONE, .group = desc.group};
    bool ok = take_number(desc.volume, 0, number_of(MAX_VOLUME), "the volume", &sound.volume, error) &&
              (sound.file = path_resolve(arena, NULL, desc.file, error)) != NULL &&
              picture_reader.measure_sound(NULL, sound.file, &sound.length, error) &&
              (path_anchor(arena, &sound.file) || FAIL_MEMORY(error)) &&
              keep_text(arena, &sound.name, error) && keep_text(arena, &sound.language, error) &&
              game_def_add_sound(game->def, sound, error);
    game->added_to |= ok;
    return ok;
}

gm_status gm_game_define_sound(gm_engine *engine, gm_handle game, const gm_sound_desc *desc) {
    return API_CALL(engine, define_sound(engine, game, desc));
}

static bool get_length(gm_engine *engine, gm_handle handle, const char *name, double *seconds) {
    Error *error = &engine->error;
    if (!need_pointer(seconds, "the place for the length", error)) return false;
    *seconds = 0;
    const Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    int32_t sound;
    if (!game || !need_text(name, "the sound's name", error) ||
        !table_need(&game->def->sound_names, "sound", name, &sound, error))
        return false;
    *seconds = (double)game->def->sounds.items[sound].length / 1e6;
    return true;
}

gm_status gm_sound_get_length(gm_engine *engine, gm_handle game, const char *sound, double *seconds) {
    return API_CALL(engine, get_length(engine, game, sound, seconds));
}

/* An order as it is put together. After an error the rest is passed over. */
typedef struct Order {
    gm_engine *engine;
    Target target;
    int64_t track;
    Params options;
    bool ok;
} Order;

static Order order_for(gm_engine *engine, gm_handle game, int64_t track) {
    Order order = {.engine = engine, .track = track == GM_ALL_TRACKS ? 0 : track};
    order.ok = target_of(engine, game, KIND_BIT(GM_HANDLE_GAME), &order.target) &&
               (track == GM_ALL_TRACKS || (track > 0 && track <= MAX_TICKS) ||
                FAIL(&engine->error, ERROR_ARGUMENT, "%lld is not the number of a track", (long long)track));
    return order;
}

static void add(Order *order, const char *name, Value value) {
    order->ok = order->ok && (params_set(&order->options, name, value) || FAIL_MEMORY(&order->engine->error));
}

static void add_number(Order *order, const char *name, double given, int32_t most) {
    Number number = 0;
    order->ok = order->ok && need_number(given, 0, number_of(most), name, &number, &order->engine->error);
    add(order, name, value_number(number));
}

static void add_place(Order *order, gm_handle source, double x, double y) {
    Error *error = &order->engine->error;
    Ref ref = {0};
    order->ok = order->ok && game_ref_of(order->target.game, source, ANY_OBJECT | ANY_PAGE, &ref);
    add(order, "source", value_ref(ref));
    if (isnan(x) && isnan(y)) return;
    Vec at;
    Value point = {0};
    order->ok = order->ok && need_vec(x, y, "the sound's place", &at, error) &&
                value_list((Value[]){value_number(at.x), value_number(at.y)}, 2, &point, error);
    add(order, "at", point);
    value_release(&point);
}

static bool give(Order *order, const char *name, Applied *applied) {
    Command command = {.type = COMMAND_SOUND,
                       .target = order->target.ref,
                       .name = name,
                       .number = order->track,
                       .params = &order->options};
    bool ok = order->ok &&
              local_session_apply(&order->target.game->local, &command, applied, &order->engine->error);
    params_free(&order->options);
    return ok;
}

static bool play(gm_engine *engine, gm_handle owner, const char *sound, const gm_track_desc *given,
                 int64_t *track) {
    Error *error = &engine->error;
    gm_track_desc desc = track_defaults;
    Order order = {.engine = engine};
    Applied applied = {0};
    order.ok = target_of(engine, owner, ANY_ENTITY, &order.target) &&
               need_text(sound, "the sound's name", error) && (!given || DESC_READ(&desc, given, error)) &&
               take_group(&desc.group, error) && take_whole(&desc.loop, 0, 0, 1, "loop", error);
    add(&order, "sound", value_text(sound));
    add(&order, "loop", value_truth(desc.loop));
    if (desc.group != NONE) add(&order, "group", value_text(sound_group_name(desc.group)));
    add_number(&order, "volume", desc.volume, MAX_VOLUME);
    add_number(&order, "fade", desc.fade, MAX_SOUND_SECONDS);
    add_number(&order, "start", desc.start, MAX_SOUND_SECONDS);
    add_number(&order, "reach", desc.reach, MAX_COORDINATE);
    add_place(&order, desc.source, desc.x, desc.y);
    bool ok = give(&order, "play", &applied);
    if (track) *track = ok ? applied.number : 0;
    return ok;
}

gm_status gm_sound_play(gm_engine *engine, gm_handle owner, const char *sound, const gm_track_desc *desc,
                        int64_t *track) {
    return API_CALL(engine, play(engine, owner, sound, desc, track));
}

/* `option` is the name of the seconds, or NULL if there are none. */
static bool tell(gm_engine *engine, gm_handle game, int64_t track, const char *name, const char *option,
                 double seconds) {
    Order order = order_for(engine, game, track);
    if (option) add_number(&order, option, seconds, MAX_SOUND_SECONDS);
    return give(&order, name, NULL);
}

gm_status gm_track_pause(gm_engine *engine, gm_handle game, int64_t track) {
    return API_CALL(engine, tell(engine, game, track, "pause", NULL, 0));
}

gm_status gm_track_resume(gm_engine *engine, gm_handle game, int64_t track) {
    return API_CALL(engine, tell(engine, game, track, "resume", NULL, 0));
}

gm_status gm_track_stop(gm_engine *engine, gm_handle game, int64_t track, double fade) {
    return API_CALL(engine, tell(engine, game, track, "stop", "fade", fade));
}

gm_status gm_track_seek(gm_engine *engine, gm_handle game, int64_t track, double seconds) {
    return API_CALL(engine, tell(engine, game, track, "seek", "start", seconds));
}

static bool set_volume(gm_engine *engine, gm_handle game, int64_t track, double volume, double fade) {
    Order order = order_for(engine, game, track);
    add_number(&order, "volume", volume, MAX_VOLUME);
    add_number(&order, "fade", fade, MAX_SOUND_SECONDS);
    return give(&order, "fade", NULL);
}

gm_status gm_track_set_volume(gm_engine *engine, gm_handle game, int64_t track, double volume, double fade) {
    return API_CALL(engine, set_volume(engine, game, track, volume, fade));
}

static bool set_loop(gm_engine *engine, gm_handle game, int64_t track, int32_t loop) {
    Order order = order_for(engine, game, track);
    order.ok = order.ok && take_whole(&loop, 0, 0, 1, "loop", &engine->error);
    add(&order, "loop", value_truth(loop));
    return give(&order, "loop", NULL);
}

gm_status gm_track_set_loop(gm_engine *engine, gm_handle game, int64_t track, int32_t loop) {
    return API_CALL(engine, set_loop(engine, game, track, loop));
}

static bool move(gm_engine *engine, gm_handle game, int64_t track, gm_handle source, double x, double y) {
    Order order = order_for(engine, game, track);
    add_place(&order, source, x, y);
    return give(&order, "move", NULL);
}

gm_status gm_track_move(gm_engine *engine, gm_handle game, int64_t track, gm_handle source, double x,
                        double y) {
    return API_CALL(engine, move(engine, game, track, source, x, y));
}

static bool get_info(gm_engine *engine, gm_handle handle, int64_t id, gm_track_info *info, size_t size) {
    const Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    if (!game || !need_struct(info, size, "the place for the information", &engine->error)) return false;
    gm_track_info found = {.sound = "", .state = GM_TRACK_ENDED};
    HeardTrack track;
    if (world_track(game_world(game), id, &track)) {
        const SoundDef *sound = &game->def->sounds.items[track.sound];
        found = (gm_track_info){.sound = sound->name,
                                .time = (double)track.time / 1e6,
                                .length = (double)sound->length / 1e6,
                                .volume = number_to_double(track.volume),
                                .state = track.running ? GM_TRACK_PLAYING : GM_TRACK_PAUSED,
                                .group = (int32_t)track.group,
                                .loop = track.loops};
    }
    struct_write(info, size, &found, sizeof found);
    return true;
}

gm_status gm_track_get_info(gm_engine *engine, gm_handle game, int64_t track, gm_track_info *info,
                            size_t size) {
    return API_CALL(engine, get_info(engine, game, track, info, size));
}

static bool list(gm_engine *engine, gm_handle handle, const int64_t **tracks, int32_t *count) {
    if (!need_list_result((const void *)tracks, count, &engine->error)) return false;
    const Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    if (!game) return false;
    engine->tracks.count = 0;
    for (int64_t id; (id = world_track_at(game_world(game), engine->tracks.count)) != 0;)
        if (!ARRAY_PUSH(&engine->tracks, id)) return FAIL_MEMORY(&engine->error);
    *tracks = engine->tracks.items;
    *count = engine->tracks.count;
    return true;
}

gm_status gm_track_list(gm_engine *engine, gm_handle game, const int64_t **tracks, int32_t *count) {
    return API_CALL(engine, list(engine, game, tracks, count));
}
