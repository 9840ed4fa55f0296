#include "play/moves.h"

#include <string.h>

#include "base/limits.h"

#define REFUSE(error, ...) FAIL(error, ERROR_REFUSED, __VA_ARGS__)

static bool steer(TextPlay *play, Vec heading, Error *error) {
    Ref player = play_viewpoint(play).player;
    if (!player.generation) return vec_is_zero(heading) || REFUSE(error, "there is no player to steer");
    Command command = {.type = COMMAND_STEER, .target = player, .other = player, .point = heading};
    return local_session_apply(play->local, &command, NULL, error);
}

static bool set_out(TextPlay *play, const char *direction, Error *error) {
    Facing facing;
    if (!facing_parse(direction, &facing, error))
        return REFUSE(error, "\"%.100s\" is no direction; write one such as left, up_right or north",
                      direction);
    play->steering = steer(play, facing_stride(facing), error);
    return play->steering;
}

bool play_let_go(TextPlay *play, Error *error) {
    play->steering = false;
    return steer(play, (Vec){0, 0}, error) || error->kind == ERROR_HANDLE || error->kind == ERROR_ARGUMENT;
}

bool play_face(TextPlay *play, const char *words, Error *error) {
    return set_out(play, words, error) && play_let_go(play, error);
}

bool play_steer(TextPlay *play, char *words, Error *error) {
    char *gap = words + strcspn(words, " ");
    const char *at = gap + strspn(gap, " ");
    Number seconds;
    if (!number_read(&at, &seconds) || *at || seconds < 0 || seconds > number_of(MAX_WAIT_SECONDS))
        return REFUSE(error, "steer takes a direction and seconds, such as left 1.5");
    *gap = 0;
    if (!set_out(play, words, error)) return false;
    play_settle_after(play, 0, (seconds * TICKS_A_SECOND + NUMBER_ONE / 2) / NUMBER_ONE);
    return true;
}

/* All the player's units, those that are like a prototype, or else the one that the words mean. */
static bool add_units(TextPlay *play, const Units *units, const char *words, Refs *chosen, Error *error) {
    int32_t before = chosen->count;
    for (int32_t i = 0; i < units->count; i++) {
        const Unit *unit = &units->items[i];
        bool meant = text_same_folded(words, "all") || world_is(play_world(play), unit->object, words) ||
                     play_same_words(world_label(play_world(play), unit->object), words);
        if (meant && unit->walks && unit->stance == STANCE_OWN && !ARRAY_PUSH(chosen, unit->object))
            return FAIL_MEMORY(error);
    }
    Ref one;
    return chosen->count > before || text_same_folded(words, "all") ||
           (play_find(play, words, AMONG_SEEN, &one, error) &&
            (ARRAY_PUSH(chosen, one) || FAIL_MEMORY(error)));
}

static bool choose_units(TextPlay *play, char *list, Refs *chosen, Error *error) {
    int32_t page = play_viewpoint(play).page_def;
    Units units = {0};
    bool ok = page == NONE || world_units(play_world(play), play->local->player, page, &units) ||
              FAIL_MEMORY(error);
    while (ok && *(list += strspn(list, ", "))) {
        char *words = list, *end = list += strcspn(list, ",");
        if (*list) list++;
        while (end[-1] == ' ') end--;
        *end = 0;
        ok = add_units(play, &units, words, chosen, error);
    }
    ARRAY_FREE(&units);
    return ok;
}

static bool give(TextPlay *play, char *who, const char *order, const char *where, Error *error) {
    Command command = {
        .type = COMMAND_ORDER, .name = order, .target = world_root(), .other = play_viewpoint(play).player};
    Vec point = {0, 0};
    Refs chosen = {0};
    Applied applied = {0};
    bool moves = strcmp(order, "move") == 0;
    bool ok =
        choose_units(play, who, &chosen, error) &&
        (!*where || (moves && play_read_point(where, &point)) ||
         play_find(play, where, moves ? AMONG_SEEN | AMONG_SPOTS : AMONG_SEEN, &command.target, error)) &&
        order_value(point, chosen.items, chosen.count, &command.value, error);
    if (ok) {
        ok = local_session_apply(play->local, &command, &applied, error);
        value_release(&command.value);
    }
    if (ok) play_settle_after(play, applied.number, 0);
    ARRAY_FREE(&chosen);
    return ok;
}

/* It is the order to attack, given to the player's own character. */
bool play_fight(TextPlay *play, const char *words, Error *error) {
    char who[] = "me";
    return *words ? give(play, who, "attack", words, error) : REFUSE(error, "write fight OBJECT");
}

bool play_order(TextPlay *play, char *words, Error *error) {
    for (char *gap = strchr(words, ' '); gap; gap = strchr(gap + 1, ' ')) {
        char *to = play_after(gap + 1, "to"), *rest = to ? to : gap + 1, *foe = play_after(rest, "attack");
        bool stops = text_same_folded(rest, "stop");
        if (!stops && !(foe && *foe) && !(to && *to)) continue;
        *gap = 0;
        return give(play, words,
                    stops ? "stop"
                    : foe ? "attack"
                          : "move",
                    stops ? ""
                    : foe ? foe
                          : to,
                    error);
    }
    return REFUSE(error, "write order UNITS to TARGET, order UNITS to attack OBJECT, or order UNITS to stop");
}
