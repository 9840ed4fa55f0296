#include "world/acts.h"

#include <string.h>

#include "world/behaviour.h"
#include "world/combat.h"
#include "world/entity.h"
#include "world/errands.h"
#include "world/fields.h"
#include "world/handlers.h"
#include "world/interfaces/interfaces.h"
#include "world/messages.h"
#include "world/motion.h"
#include "world/player.h"
#include "world/pose.h"
#include "world/seats.h"
#include "world/staging/skipping.h"
#include "world/staging/turning.h"
#include "world/talk.h"
#include "world/tracks/words.h"
#include "world/units/sides.h"
#include "world/walking.h"

#define REFUSE(error, ...) FAIL(error, ERROR_REFUSED, __VA_ARGS__)

typedef enum Reach { REACH_NOTHING, REACH_SEEN, REACH_LYING, REACH_CARRIED } Reach;

typedef struct Act {
    const char *name;
    Reach reach;
    bool breaks_off;    /* The player's walk. */
    const char *effect; /* If nobody handles it: statements, run by its target. */
} Act;

static const Act acts[] = {
    {"click", REACH_SEEN, true, "walk player to self"},
    {"look", REACH_SEEN, false, NULL},
    {"talk", REACH_SEEN, true, NULL},
    {"use", REACH_SEEN, true, NULL},
    {"attack", REACH_LYING, true, "attack self by player"},
    {"swing", REACH_NOTHING, false, NULL},
    {"drop", REACH_CARRIED, false, "drop message.count or count(player, self) self"},
    {"equip", REACH_CARRIED, false, "equip self"},
    {"unequip", REACH_CARRIED, false, "unequip self"},
    {"close", REACH_NOTHING, false, "close"},
    {"key", REACH_NOTHING, false, NULL},
    {"next", REACH_NOTHING, false, NULL},
    {"previous", REACH_NOTHING, false, NULL},
};

static const Act *act_named(const char *name) {
    for (int32_t i = 0; i < COUNT_OF(acts); i++)
        if (strcmp(acts[i].name, name) == 0) return &acts[i];
    return NULL;
}

static bool is(const Message *act, const char *name) {
    return strcmp(act->name, name) == 0;
}

bool act_is_allowed(const World *world, Ref player, Error *error) {
    const Run *prompt = talk_prompt(world, player);
    if (trait(world, player_actor(world, player), FIELD_ENDING).type)
        return REFUSE(error, "the game has ended");
    if (prompt && !talk_is_shelved(prompt))
        return REFUSE(error, prompt->wait == WAIT_CHOICE ? "a choice is open; choose first"
                                                         : "a question is open; answer first");
    if (interfaces_modal(world, player) != NONE) return REFUSE(error, "an interface is open; close it first");
    return !runs_in_cutscene(world, player) || REFUSE(error, "a cut-scene is playing");
}

static bool check_reach(const World *world, Ref player, const Entity *target, Reach reach, Error *error) {
    if (reach == REACH_NOTHING) return true;
    const char *title = world_title(world, ref_of(world, target));
    if (entity_carrier(world, target) == player_actor(world, player))
        return reach != REACH_LYING || REFUSE(error, "\"%s\" is being carried", title);
    if (reach == REACH_CARRIED) return REFUSE(error, "\"%s\" is not being carried", title);
    bool here = target->page && target->page == player_scene(world, player) &&
                (target->kind == &kind_page || world_is_seen(world, player, ref_of(world, target)));
    return here || REFUSE(error, "\"%s\" is not here", title);
}

static bool answer(World *world, const Command *command, Wait wait, Error *error) {
    Run *run = talk_prompt(world, command->other);
    Value value = command->value;
    if (!run || run->wait != wait)
        return REFUSE(error, wait == WAIT_CHOICE ? "no choice is open" : "no question is open");
    if (wait == WAIT_CHOICE) {
        Number number = value_as_number(value);
        if (number < NUMBER_ONE || number > number_of(value_count(run->value)) || number % NUMBER_ONE)
            return REFUSE(error, "the options are numbered from 1 to %d", value_count(run->value));
        value = value_number(
            value_as_number(value_item(value_item(run->value, (int32_t)number_floor(number) - 1), 0)));
    } else if (value.type != VALUE_TEXT || strlen(value.text) > MAX_TEXT_BYTES) {
        return FAIL(error, ERROR_ARGUMENT, "an answer is text, of at most %d bytes", MAX_TEXT_BYTES);
    }
    if (!value_copy(value, &value, error)) return false;
    value_release(&run->value);
    run->value = value;
    run_wake(run, OUTCOME_DONE);
    /* What follows is this act's doing, up to the handler that the choice was a part of. */
    for (; run; run = run_of(world, run->parent)) run->cause = world->cause, run_attend(run);
    return true;
}

static bool skip(const World *world, Ref player, Error *error) {
    Run *run = talk_speech(world, player);
    if (run) run_wake(run, OUTCOME_DONE);
    return run || REFUSE(error, "nobody is speaking");
}

static bool walk(World *world, const Command *command, const Entity *target, Error *error) {
    Entity *walker = entity_present(world, command->other);
    bool to_point = command->value.type != VALUE_NONE;
    if (!walker || !walker->page) return REFUSE(error, "there is no player to walk");
    if (player_scene(world, command->other) != walker->page)
        return REFUSE(error, "a close-up is open; close it first");
    if (to_point ? !field_check(world->game, &fields[FIELD_APPROACH], command->value, error)
                 : target->kind == &kind_page || target->page != walker->page ||
                       !world_is_seen(world, command->other, command->target))
        return to_point ? false : REFUSE(error, "\"%s\" is not here", world_title(world, command->target));
    if (to_point)
        return walking_start(world, walker, value_as_point(command->value), (Errand){.tells = true}) ||
               FAIL_MEMORY(error);
    errand_start(world, walker, target, (Errand){.tells = true});
    return true;
}

static bool takes(World *world, const Entity *entity, const Message *act) {
    return handlers_take(world, ref_of(world, entity), act, false) || messages_is_heard(entity, act->name);
}

/* Offers a key to all that is on the page or carried, and gives how many take it; with `post`, it is sent to
 * them. */
static int32_t offer_key(World *world, const Message *key, bool post) {
    const Entity *actor = player_actor(world, key->player),
                 *holders[] = {entity_of(world, key->target), actor->is_player ? actor : NULL};
    ARRAY(Ranked) takers = {0};
    for (int32_t i = 0; i < COUNT_OF(holders); i++) {
        for (int32_t slot = holders[i] ? holders[i]->first_held : 0; slot;
             slot = entity_at(world, slot)->next_held) {
            const Entity *object = entity_at(world, slot);
            /* A key is no business of another player's script. */
            if (world_is_seen(world, key->player, ref_of(world, object)) &&
                (!object->seat || object == actor) && takes(world, object, key))
                (void)world_got(world, ARRAY_PUSH(&takers, (Ranked){object->order, slot}));
        }
    }
    ranked_sort(takers.items, takers.count);
    for (int32_t i = 0; post && i < takers.count; i++) {
        Message message = {.name = "key",
                           .target = ref_of(world, entity_at(world, takers.items[i].slot)),
                           .sender = key->sender,
                           .player = key->player,
                           .act = true};
        (void)world_got(world, messages_send(world, message, &key->params));
    }
    int32_t count = takers.count;
    ARRAY_FREE(&takers);
    return count;
}

bool world_wants_key(const World *world, Ref player, const char *key) {
    const Page *page = player_scene(world, player);
    if (!page) return false;
    World *unchanged = (World *)world;
    Message message = {.name = "key",
                       .target = ref_of(world, entity_at(world, page->slot)),
                       .player = player_character(world, player)};
    bool wanted =
        params_set(&message.params, "key", value_text(key)) && offer_key(unchanged, &message, false);
    for (int32_t i = 0; i < 2; i++) {
        Ref ref = i ? world_root() : message.target;
        wanted |=
            handlers_take(unchanged, ref, &message, false) || messages_is_heard(entity_of(world, ref), "key");
    }
    params_free(&message.params);
    return wanted;
}

static bool turns_page(const Message *act) {
    return is(act, "next") || is(act, "previous");
}

static bool check_turn(World *world, const Message *act, Error *error) {
    if (world->player.generation || world->seats)
        return REFUSE(error, "pages are turned only in a game with no player");
    return turning_neighbour(world, is(act, "previous")) ||
           takes(world, entity_of(world, act->target), act) || takes(world, entity_at(world, 0), act) ||
           REFUSE(error, "there is no %s page", act->name);
}

static bool fill_in(World *world, const Command *command, Message *act, Error *error) {
    Value value = command->value;
    if (command->type == COMMAND_CLICK)
        return field_check_vec(command->point, "a position", error) &&
               ((params_set(&act->params, "x", value_number(command->point.x)) &&
                 params_set(&act->params, "y", value_number(command->point.y))) ||
                FAIL_MEMORY(error));
    if (turns_page(act)) return check_turn(world, act, error);
    if (is(act, "attack") && seat_of(world, act->target) &&
        sides_stance(world, act->player, entity_of(world, act->target)) == STANCE_OWN)
        return REFUSE(error, "\"%s\" is on your side", world_title(world, act->target));
    const Entity *item = entity_present(world, value_as_ref(value));
    const char *key = is(act, "use") ? "item" : is(act, "key") ? "key" : is(act, "drop") ? "count" : NULL;
    if (is(act, "use") && value.type &&
        !(item ? check_reach(world, act->player, item, REACH_CARRIED, error)
               : FAIL(error, ERROR_ARGUMENT, "use takes an item")))
        return false;
    if (is(act, "key") && value.type != VALUE_TEXT)
        return FAIL(error, ERROR_ARGUMENT, "key takes a key's name");
    if (is(act, "drop") && value.type) {
        Number most = trait(world, entity_of(world, act->target), FIELD_QUANTITY).number,
               number = value_as_number(value);
        if (number < NUMBER_ONE || number > most || number % NUMBER_ONE)
            return REFUSE(error, "from 1 to %lld can be dropped", (long long)number_floor(most));
    }
    if (is(act, "close") && !trait(world, player_actor(world, act->player), FIELD_CLOSEUP).type)
        return REFUSE(error, "no close-up is open");
    return !key || params_set(&act->params, key, value) || FAIL_MEMORY(error);
}

static bool post(World *world, const Command *command, const Act *kind, const Entity *target, Error *error) {
    const Page *scene = player_scene(world, command->other);
    if (!scene) return REFUSE(error, "the game has no page");
    if (kind->reach == REACH_NOTHING) target = entity_at(world, scene->slot);
    Message act = {.name = kind->name,
                   .target = ref_of(world, target),
                   .sender = command->other,
                   .player = command->other,
                   .act = true};
    bool ok = check_reach(world, command->other, target, kind->reach, error) &&
              fill_in(world, command, &act, error);
    if (!ok || (is(&act, "key") && offer_key(world, &act, true))) {
        params_free(&act.params);
        return ok;
    }
    return messages_post(world, act, true) || FAIL_MEMORY(error);
}

static bool accept(World *world, const Command *command, Error *error) {
    const char *name = command->type == COMMAND_CLICK ? "click" : command->name;
    if (strcmp(name, "choose") == 0) return answer(world, command, WAIT_CHOICE, error);
    if (strcmp(name, "answer") == 0) return answer(world, command, WAIT_ANSWER, error);
    if (strcmp(name, "skip") == 0) return skip(world, command->other, error);
    if (interfaces_want(world, command)) return interfaces_accept(world, command, error);
    const Act *kind = act_named(name);
    if (!kind && strcmp(name, "walk") != 0)
        return FAIL(
            error, ERROR_NOT_FOUND,
            "no act is named \"%s\"; there are click, look, talk, use, walk, attack, swing, drop, equip, "
            "unequip, close, key, widget, next, previous, choose, answer, skip and skip_cutscene",
            name);
    const Entity *target = entity_of(world, command->target);
    return act_is_allowed(world, command->other, error) &&
           (kind ? post(world, command, kind, target, error) : walk(world, command, target, error));
}

bool act_accept(World *world, const Command *command, int64_t *cause, Error *error) {
    if (!player_may_command(world, command->other))
        return REFUSE(error,
                      world->seats ? "only a player who has joined can act" : "only the player can act");
    world_begin(world);
    /* It takes no number, so that the world comes out the same in all as if the player had watched. */
    if (command->type == COMMAND_ACT && strcmp(command->name, "skip_cutscene") == 0)
        return skipping_begin(world, command->other, error);
    *cause = world->cause = world->causes + 1;
    bool ok = accept(world, command, error);
    if (ok) talk_walk_away(world, command->other);
    world->causes += ok;
    world->cause = 0;
    return ok;
}

bool act_is_forestalled(const World *world, const Message *act) {
    const Act *kind = world->seats ? act_named(act->name) : NULL;
    if (!kind) return false;
    Ref used = value_as_ref(params_get(&act->params, "item"));
    const Entity *target = entity_present(world, act->target), *item = entity_present(world, used);
    Error ignored;
    if (target && check_reach(world, act->player, target, kind->reach, &ignored) &&
        (!used.generation || (item && check_reach(world, act->player, item, REACH_CARRIED, &ignored))))
        return false;
    player_remark(world, act->player, REMARK_NO_LONGER);
    return true;
}

void act_begin(World *world, const Message *act) {
    const Act *kind = act_named(act->name);
    Entity *target = entity_of(world, act->target), *player = entity_present(world, act->player);
    if (!kind || !kind->breaks_off || act_is_on_ground(world, act)) return;
    if (player && !(target->kind->traits & KIND_PRESSED)) {
        walking_stop(world, player);
        combat_break_off(world, player);
    }
    behaviour_pause(world, target);
    if (!(target->kind->traits & KIND_PRESSED) || !is(act, "click")) return;
    int32_t video = table_get(&world->game->image_names, value_as_text(trait(world, target, FIELD_VIDEO)));
    tracks_sound_off(world, target, NULL, act->player);
    if (video != NONE) pose_interlude(world, target, video);
}

bool act_is_on_ground(const World *world, const Message *act) {
    const Entity *player = entity_present(world, act->player);
    return player && player->page && player->page->slot == act->target.slot && is(act, "click") &&
           params_get(&act->params, "x").type;
}

bool act_is_pick_up(const World *world, const Message *act) {
    const Entity *target = entity_present(world, act->target);
    return target && target->kind->traits & KIND_PORTABLE && target->page &&
           entity_present(world, act->player) && is(act, "click");
}

bool act_turn_round(World *world, const Message *act) {
    Ref item = value_as_ref(params_get(&act->params, "item"));
    if (!is(act, "use") || !entity_carrier(world, entity_of(world, act->target))) return false;
    const Page *page = entity_whereabouts(world, entity_of(world, act->target));
    if ((page && takes(world, entity_at(world, page->slot), act)) || takes(world, entity_at(world, 0), act))
        return false;
    Message turned = {
        .name = act->name, .target = item, .sender = act->sender, .player = act->player, .cause = act->cause};
    bool taken = world_got(world, params_set(&turned.params, "item", value_ref(act->target))) &&
                 handlers_take(world, item, &turned, false) > FIT_ANY &&
                 handlers_take(world, item, &turned, true);
    params_free(&turned.params);
    return taken;
}

static void describe(const World *world, const Message *act, const Entity *target) {
    Value description = trait(world, target, FIELD_DESCRIPTION);
    if (description.type)
        world_report(
            world,
            (Report){.type = REPORT_NARRATION, .player = act->player, .text = description, .passing = true});
    else
        player_remark(world, act->player, REMARK_NOTHING_SPECIAL);
}

void act_by_default(World *world, const Message *act) {
    const Act *kind = act_named(act->name);
    const Entity *target = entity_of(world, act->target);
    Entity *player = entity_present(world, act->player);
    const char *effect = kind && (player || is(act, "close")) ? kind->effect : NULL;
    Value x = params_get(&act->params, "x"), y = params_get(&act->params, "y");
    if (act_is_pick_up(world, act)) {
        Message picking = *act;
        picking.name = "pick_up";
        if (handlers_take(world, act->target, &picking, true) != FIT_NONE) return;
        effect = "walk player to self\nif self.visible:\n  give self to player";
    } else if (is(act, "look") || (is(act, "click") && entity_carrier(world, target))) {
        describe(world, act, target);
        return;
    } else if (turns_page(act)) {
        turning_step(world, is(act, "previous"));
    } else if (is(act, "swing") && player) {
        combat_swing(world, player);
    } else if (is(act, "talk") || is(act, "use")) {
        player_remark(world, act->player, is(act, "talk") ? REMARK_NO_ANSWER : REMARK_NOTHING_HAPPENS);
    } else if (is(act, "click") && (x.type || target->kind->traits & (KIND_PRESSED | KIND_PAGE))) {
        if (x.type && player && player->page == target->page && !(target->kind->traits & KIND_PRESSED))
            (void)world_got(world,
                            walking_start(world, player,
                                          position_clamp((Vec){value_as_number(x), value_as_number(y)}),
                                          (Errand){0}));
        return;
    }
    Error error;
    if (effect && !run_statements(world, effect, act, NULL, NULL, &error))
        (void)world_got(world, error.kind != ERROR_MEMORY);
}

bool world_handles(const World *world, Ref ref, const char *name) {
    const Entity *entity = entity_of(world, ref);
    Handlers handlers = handlers_of(entity, ROUTINE_ON, name);
    return handlers_next(&handlers) || messages_is_heard(entity, name);
}
