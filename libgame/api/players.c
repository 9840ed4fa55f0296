#include "api/players.h"

#include <string.h>

#include "api/arguments.h"
#include "api/values.h"
#include "api/window.h"
#include "play/guest.h"

/* A guest whose `owner` is the game. */
typedef struct Joined {
    Guest guest;
    int32_t index;
    char name[MAX_PLAYER_NAME_BYTES + 1];
} Joined;

static void speak_as_game(const Game *game, Guest *guest) {
    guest->transcript.catalog = game->transcript.catalog;
    memcpy(guest->transcript.authors_language, game->transcript.authors_language, LANGUAGE_BYTES);
}

static void look_through(Game *game, Ref player) {
    game->local.player = player;
    tidings_forget(&game->local.session.tidings);
    host_views_forget(game);
}

static void let_go(Game *game, Joined *joined) {

    guest_free(&joined->guest);
    Joined *last = game->joined.items[--game->joined.count];
    game->joined.items[last->index = joined->index] = last;
    free(joined);
}

void players_follow(Game *game) {
    World *world = game_world(game);
    Ref watched = game->local.player;
    for (int32_t i = game->joined.count - 1; i >= 0; i--) {
        Joined *joined = game->joined.items[i];
        LocalSession *local = &joined->guest.local;
        speak_as_game(game, &joined->guest);
        local->session.game = game->def;
        if (local->world == world) continue;
        local->world = world;
        bool is_watched = ref_equal(local->player, watched);
        local->player = world_player_named(world, joined->name);
        if (is_watched) game->local.player = local->player;
        tidings_forget(&local->session.tidings);
        joined->guest.play.settling = false;
        if (world_presence(world, local->player) == PRESENCE_PLAYING && !guest_of(world, local->player))
            world_set_player_host(world, local->player, &joined->guest);
        else
            let_go(game, joined);
    }
}

void players_free(Game *game) {
    for (int32_t i = 0; i < game->joined.count; i++) {
        game->joined.items[i]->guest.local.through = NULL;
        guest_free(&game->joined.items[i]->guest);
        free(game->joined.items[i]);
    }
    ARRAY_FREE(&game->joined);
}

static bool share(gm_engine *engine, gm_handle handle) {
    Game *game = engine_need(engine, handle, GM_HANDLE_GAME);
    return game && target_apply((Target){game, world_root()}, (Command){.type = COMMAND_JOIN});
}

gm_status gm_game_share(gm_engine *engine, gm_handle game) {
    return API_CALL(engine, share(engine, game));
}

/* Those whose characters have been removed. */
static void let_go_of_the_dead(Game *game) {
    for (int32_t i = game->joined.count - 1; i >= 0; i--)
        if (!world_kind(game_world(game), game->joined.items[i]->guest.local.player))
            let_go(game, game->joined.items[i]);
}

static bool join(gm_engine *engine, gm_handle handle, const char *name, gm_handle *player) {
    Error *error = &engine->error;
    Game *game = need_result(player, error) ? engine_need(engine, handle, GM_HANDLE_GAME) : NULL;
    if (!game || !need_text(name, "the name", error)) return false;

    if (game->server)
        return FAIL(error, ERROR_REFUSED, "a server hosts this game, so players join through that");
    if (game->joined.count == game->joined.capacity) let_go_of_the_dead(game);
    Joined *joined = ARRAY_RESERVE(&game->joined, game->joined.count + 1) ? calloc(1, sizeof *joined) : NULL;
    if (!joined) return FAIL_MEMORY(error);
    joined->guest.reads_text = true;
    joined->guest.owner = game;
    speak_as_game(game, &joined->guest);
    if (!guest_join(&joined->guest, &game->local, name, error)) {
        free(joined);
        return false;
    }
    memcpy(joined->name, name, strlen(name) + 1);
    game->joined.items[joined->index = game->joined.count++] = joined;
    if (game_handle_of(game, joined->guest.local.player, player)) return true;
    let_go(game, joined);
    return false;
}

gm_status gm_game_join(gm_engine *engine, gm_handle game, const char *name, gm_handle *player) {
    return API_CALL(engine, join(engine, game, name, player));
}

static bool list(gm_engine *engine, gm_handle handle, const gm_handle **players, int32_t *count) {
    Game *game = need_list_result((const void *)players, count, &engine->error)
                     ? engine_need(engine, handle, GM_HANDLE_GAME)
                     : NULL;
    if (!game) return false;
    Refs refs = {0};
    bool ok = (world_players(game_world(game), &refs) && ARRAY_RESERVE(&engine->contents, refs.count)) ||
              FAIL_MEMORY(&engine->error);
    for (int32_t i = 0; ok && i < refs.count; i++)
        ok = game_handle_of(game, refs.items[i], &engine->contents.items[i]);
    *players = engine->contents.items;
    *count = ok ? refs.count : 0;
    ARRAY_FREE(&refs);
    return ok;
}

gm_status gm_game_players(gm_engine *engine, gm_handle game, const gm_handle **players, int32_t *count) {
    return API_CALL(engine, list(engine, game, players, count));
}

/* One whose character has just been removed can still be read, for as long as its handle lasts. */
static Guest *need_guest(gm_engine *engine, gm_handle handle) {
    Target target;
    if (!target_of(engine, handle, ANY_OBJECT, &target)) return NULL;
    for (int32_t i = 0; !world_presence(game_world(target.game), target.ref) && i < target.game->joined.count;
         i++)
        if (ref_equal(target.game->joined.items[i]->guest.local.player, target.ref))
            return &target.game->joined.items[i]->guest;
    Guest *guest = guest_of(game_world(target.game), target.ref);
    if (guest && guest->owner == target.game) return guest;
    error_set(&engine->error, ERROR_REFUSED, "\"%s\" has not joined this game here, or has quit",
              world_title(game_world(target.game), target.ref));
    return NULL;
}

static bool quit(gm_engine *engine, gm_handle handle) {
    Guest *guest = need_guest(engine, handle);
    if (!guest) return false;
    Game *game = guest->owner;
    if (ref_equal(game->local.player, guest->local.player)) look_through(game, (Ref){0});
    let_go(game, (Joined *)guest);
    return true;
}

gm_status gm_player_quit(gm_engine *engine, gm_handle player) {
    return API_CALL(engine, quit(engine, player));
}

static bool command(gm_engine *engine, gm_handle handle, const char *line) {
    Guest *guest = need_guest(engine, handle);
    return guest && need_text(line, "the line", &engine->error) && guest_command(guest, line, &engine->error);
}

gm_status gm_player_command(gm_engine *engine, gm_handle player, const char *line) {
    return API_CALL(engine, command(engine, player, line));
}

static bool ask_settled(gm_engine *engine, gm_handle handle, int32_t *settled) {
    Guest *guest =
        need_pointer(settled, "the place for the answer", &engine->error) ? need_guest(engine, handle) : NULL;
    if (guest) *settled = guest_has_settled(guest);
    return guest != NULL;
}

gm_status gm_player_settled(gm_engine *engine, gm_handle player, int32_t *settled) {
    return API_CALL(engine, ask_settled(engine, player, settled));
}

static bool act(gm_engine *engine, gm_handle handle, const char *name, gm_handle target,
                const gm_value *value) {
    Guest *guest = need_guest(engine, handle);
    return guest && game_act(guest->owner, &guest->local, name, target, value);
}

gm_status gm_player_act(gm_engine *engine, gm_handle player, const char *act_name, gm_handle target,
                        const gm_value *value) {
    return API_CALL(engine, act(engine, player, act_name, target, value));
}

static bool take_transcript(gm_engine *engine, gm_handle handle, const char **lines) {
    Guest *guest = need_guest(engine, handle);
    return guest && engine_take_lines(engine, &guest->transcript, lines);
}

gm_status gm_player_transcript(gm_engine *engine, gm_handle player, const char **lines) {
    return API_CALL(engine, take_transcript(engine, player, lines));
}

static bool evaluate(gm_engine *engine, gm_handle handle, const char *expression, gm_value *result) {
    Error *error = &engine->error;
    if (!need_pointer(result, "the place for the value", error)) return false;
    *result = (gm_value){0};
    const Guest *guest = need_guest(engine, handle);
    Value value;
    bool truth;
    return guest && need_text(expression, "the expression", error) &&
           world_evaluate(guest->local.world, guest->local.player, expression, &value, &truth, NULL, error) &&
           value_hand_over(guest->owner, value, result);
}

gm_status gm_player_evaluate(gm_engine *engine, gm_handle player, const char *expression, gm_value *value) {
    return API_CALL(engine, evaluate(engine, player, expression, value));
}

static bool watch(gm_engine *engine, gm_handle handle) {
    Guest *guest = need_guest(engine, handle);
    if (guest) look_through(guest->owner, guest->local.player);
    return guest != NULL;
}

gm_status gm_player_watch(gm_engine *engine, gm_handle player) {
    return API_CALL(engine, watch(engine, player));
}
