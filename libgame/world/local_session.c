#include "world/local_session.h"

#include "world/aspects.h"
#include "world/fields.h"
#include "world/interfaces/interfaces.h"
#include "world/player.h"
#include "world/sharing.h"

#define BILLION INT64_C(1000000000)

/* A host that passes 1/60 of a second can only pass it rounded, and must still get its tick. */
#define EARLY (BILLION / 100000)

static World *world_of(const Session *session) {
    return ((const LocalSession *)session)->world;
}

static Ref player_of(const Session *session) {
    return player_character(world_of(session), ((const LocalSession *)session)->player);
}

bool local_session_apply(LocalSession *local, const Command *command, Applied *applied, Error *error) {
    LocalSession *own = local->through ? local->through : local;
    if (local->through && !world_check_remote(local->world, local->player, command, error)) return false;
    Value reply = world_reply(local->world, command);
    bool ok = own->journal ? own->journal->apply(own->journal, command, applied, error)
                           : world_apply(local->world, command, applied, error);
    /* The command has been carried out, even if the log has no room for it. */
    if (ok && reply.type)
        (void)tidings_add(
            &local->session.tidings,
            (Tiding){.type = TIDING_REPLY, .tick = world_ticks(local->world), .phrase = reply, .icon = NONE});
    value_release(&reply);
    own->commands += ok;
    return ok;
}

bool local_session_apply_all(LocalSession *local, CommandType type, const Placing *placings, int32_t count,
                             Error *error) {
    if (!local->journal) {
        local->commands += (uint64_t)count;
        return world_apply_all(local->world, type, placings, count, error);
    }
    for (int32_t i = 0; i < count; i++) {
        Command command = {.type = type, .target = placings[i].target, .point = placings[i].point};
        if (!local_session_apply(local, &command, NULL, error)) return false;
    }
    return true;
}

bool local_session_tick(LocalSession *local, int64_t ticks, Error *error) {
    if (local->journal) return local->journal->tick(local->journal, ticks, error);
    return world_tick(local->world, ticks, error);
}

static int64_t next_work(const LocalSession *local) {
    return local->journal && local->journal->restless ? world_ticks(local->world) + 1
                                                      : world_next_work(local->world);
}

static bool submit(Session *session, const Command *command, Error *error) {
    LocalSession *local = (LocalSession *)session;
    return local->driven || local_session_apply(local, command, NULL, error);
}

static Viewpoint viewpoint(const Session *session) {
    return world_viewpoint(world_of(session), player_of(session));
}

static bool perceive(const Session *session, int32_t page_def, Rect area, Sight *sight) {
    const LocalSession *local = (const LocalSession *)session;
    if (!world_perceive(local->world, local->player, page_def, area, sight)) return false;
    if (local->dress) local->dress(local->dresser, sight);
    return true;
}

static bool locate(const Session *session, Ref ref, Bearing *bearing) {
    return world_locate(world_of(session), ref, bearing);
}

static bool wants_key(const Session *session, const char *key) {
    return world_wants_key(world_of(session), player_of(session), key);
}

static Value read_value(const Session *session, Ref ref, const char *name) {
    const World *world = world_of(session);
    Value value = {0};
    Error error;
    /* Being refused a field is slow, since that looks for one that is spelt alike. */
    if (world_kind(world, ref) && (field_named(name) == NONE || !world_get(world, ref, name, &value, &error)))
        (void)value_copy(params_get(world_params(world, ref), name), &value, &error);
    return value;
}

static bool contents(const Session *session, Ref holder, Refs *refs) {
    refs->count = 0;
    return !world_kind(world_of(session), holder) || world_contents(world_of(session), holder, refs);
}

static bool listen(const Session *session, HeardTracks *tracks) {
    return world_listen(world_of(session), player_of(session), tracks);
}

static Aspect aspect(const Session *session, Ref ref) {
    return world_aspect(world_of(session), player_of(session), ref);
}

static Offers offers(const Session *session, Ref ref) {
    return world_offers(world_of(session), player_of(session), ref);
}

static bool areas(const Session *session, int32_t page_def, Rect area, Refs *refs) {
    return world_areas(world_of(session), player_of(session), page_def, area, refs);
}

static int32_t spoken(const Session *session, Spoken lines[MAX_SPOKEN]) {
    return world_spoken(world_of(session), player_of(session), lines);
}

static Value prompt(const Session *session, bool choice) {
    return world_prompt(world_of(session), player_of(session), choice);
}

static int32_t interfaces(const Session *session, int32_t *showing) {
    return interfaces_showing(world_of(session), player_of(session), showing);
}

static bool interface(const Session *session, int32_t index, Shown *shown) {
    const World *world = world_of(session);
    return (shown->revision == world->stirrings && world->tick < shown->next_change) ||
           interface_work_out(world, player_of(session), index, shown);
}

static Ref faced(const Session *session, uint32_t wanted) {
    return world_faced(world_of(session), player_of(session), wanted);
}

static bool units(const Session *session, int32_t page_def, Units *found) {
    return world_units(world_of(session), player_of(session), page_def, found);
}

LocalSession local_session_of(const GameDef *game, World *world) {
    static const SessionKind kind = {
        .submit = submit,
        .faced = faced,
        .units = units,
        .viewpoint = viewpoint,
        .perceive = perceive,
        .locate = locate,
        .wants_key = wants_key,
        .read = read_value,
        .contents = contents,
        .interfaces = interfaces,
        .interface = interface,
        .listen = listen,
        .aspect = aspect,
        .offers = offers,
        .areas = areas,
        .spoken = spoken,
        .prompt = prompt,
    };
    return (LocalSession){.session = {.kind = &kind, .game = game}, .world = world};
}

static bool rush(LocalSession *local, Error *error) {
    for (int32_t busy = 0; busy < MAX_RUSH && !local->host_is_due && world_is_rushing(local->world); busy++)
        if (!local_session_tick(local, next_work(local) - world_ticks(local->world), error)) return false;
    return true;
}

bool local_session_advance(LocalSession *local, int64_t nanoseconds, Error *error) {
    local->host_is_due = false;
    if (local->paused || local->driven) return true;
    local->owed += nanoseconds % BILLION * TICKS_A_SECOND;
    int64_t due = max64(local->owed + EARLY, 0) / BILLION;
    local->owed -= due * BILLION;
    due += nanoseconds / BILLION * TICKS_A_SECOND;

    for (int32_t busy = 0; due && busy < MAX_CATCH_UP; busy++) {
        int64_t ticks = min64(due, next_work(local) - world_ticks(local->world));
        if (!local_session_tick(local, ticks, error)) return false;
        due -= ticks;
    }
    return rush(local, error);
}

int64_t local_session_rest(const LocalSession *local, int64_t tick) {
    if (local->paused || local->driven) return NEVER;
    if (world_is_rushing(local->world)) return 0;
    int64_t work = next_work(local), now = world_ticks(local->world);
    if (work > now + 1) work = min64(work, tick);
    if (work == NEVER) return NEVER;
    int64_t ticks = clamp64(work - now, 0, BILLION);
    return max64(ticks * BILLION - local->owed + TICKS_A_SECOND - 1, 0) / TICKS_A_SECOND;
}
