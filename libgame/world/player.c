#include "world/player.h"

#include "model/menus.h"
#include "model/phrase.h"
#include <string.h>

#include "world/behaviour.h"
#include "world/entity.h"
#include "world/fields.h"
#include "world/interfaces/interfaces.h"
#include "world/messages.h"
#include "world/page.h"
#include "world/seats.h"
#include "world/staging/camera.h"
#include "world/staging/transitions.h"
#include "world/staging/turning.h"
#include "world/walking.h"

const char *const world_remarks[REMARKS] = {
    [REMARK_NO_WAY] = "There is no way there.",         [REMARK_NOTHING_SPECIAL] = "You see nothing special.",
    [REMARK_NO_ANSWER] = "There is no answer.",         [REMARK_NOTHING_HAPPENS] = "Nothing happens.",
    [REMARK_NO_LONGER] = "That is no longer possible.",
};

/* Only a played character has a part of its own. What any other sets off concerns whoever plays. */
Entity *player_actor(const World *world, Ref player) {
    Entity *character = entity_of(world, player);
    if (!character || !character->is_player) character = entity_of(world, world->player);
    return character ? character : entity_at(world, 0);
}

static Page *closeup_of(const World *world, const Entity *actor) {
    const Entity *page = entity_of(world, value_as_ref(trait(world, actor, FIELD_CLOSEUP)));
    return page && page->kind == &kind_page ? page->page : NULL;
}

Ref player_character(const World *world, Ref player) {
    return seat_of(world, player) ? player : world->player;
}

bool player_may_command(const World *world, Ref player) {
    if (world->seats) return world_presence(world, player) == PRESENCE_PLAYING;
    return !player.generation || ref_equal(player, world->player);
}

Page *player_page(const World *world, Ref player) {
    Page *page = seat_of(world, player) ? entity_whereabouts(world, entity_of(world, player)) : NULL;
    return page || world->page_in_play == NONE ? page : world->pages.items[world->page_in_play];
}

Page *player_scene(const World *world, Ref player) {
    const Entity *actor = player_actor(world, player);
    Page *page = closeup_of(world, actor);
    if (!page) page = actor->page;
    return page ? page : player_page(world, player);
}

static Ref page_ref(const World *world, const Page *page) {
    return ref_of(world, entity_at(world, page->slot));
}

void player_tell_page(World *world, const Page *page, const char *name, const Entity *who) {
    if (!page || !world->begun || world->restoring) return;
    bool plays = who->is_player || who->kind == &kind_game;
    if (!plays &&
        strcmp(value_as_text(trait(world, entity_at(world, page->slot), FIELD_NOTICES)), "all") != 0)
        return;
    Ref ref = who->kind == &kind_game ? (Ref){0} : ref_of(world, who);
    Message message = {.name = name,
                       .target = page_ref(world, page),
                       .sender = ref,
                       .player = who->kind->traits & KIND_CARRIES ? ref : world->player};
    (void)world_got(world, messages_post(world, message, true));
}

static void show_scene(const World *world, const Entity *actor) {
    Ref player = actor->is_player ? ref_of(world, actor) : (Ref){0};
    const Page *page = player_scene(world, player);
    if (!page || !world->begun) return;
    Ref ref = page_ref(world, page);
    world_report(world, (Report){.type = REPORT_PAGE,
                                 .player = player,
                                 .subject = ref,
                                 .text = value_text(world_title(world, ref))});
}

void player_arrive(World *world) {
    if (world->seats) return;
    turning_wind(world);
    player_tell_page(world, player_scene(world, world->player), "enter", player_actor(world, world->player));
}

static void set_closeup(World *world, Entity *actor, const Page *page) {
    player_tell_page(world, closeup_of(world, actor), "leave", actor);
    trait_store(world, actor, FIELD_CLOSEUP, page ? value_ref(page_ref(world, page)) : (Value){0});
    player_tell_page(world, page, "enter", actor);
}

void player_look_closer(World *world, Ref player, const Page *page) {
    Entity *actor = player_actor(world, player);
    if (world->seats && !actor->seat) return;
    if (page == player_page(world, player)) page = NULL;
    if (page == closeup_of(world, actor)) return;
    transition_of_closeup(world, player, page ? page : closeup_of(world, actor), !page);
    set_closeup(world, actor, page);
    turning_wind(world);
    player_halt(world, player);
    show_scene(world, actor);
}

void player_travelled(World *world, Entity *object, const Page *before) {
    if (closeup_of(world, object)) set_closeup(world, object, NULL);
    player_tell_page(world, before, "leave", object);
    player_tell_page(world, object->page, "enter", object);
    if (!object->is_player || entity_is_away(object)) return;
    camera_release(world, object);
    transition_to_page(world, ref_of(world, object), object->page, false);
    show_scene(world, object);
    behaviour_lead(world, object, before);
}

void player_turn_to(World *world, const Page *page) {
    Entity *game = entity_at(world, 0);
    const Page *before = world->pages.items[world->page_in_play];
    if (page == before) {
        player_look_closer(world, (Ref){0}, NULL);
        return;
    }
    if (closeup_of(world, game)) set_closeup(world, game, NULL);
    world->page_in_play = page->def;
    player_tell_page(world, before, "leave", game);
    player_tell_page(world, page, "enter", game);
    camera_release(world, game);
    transition_to_page(world, (Ref){0}, page, false);
    turning_wind(world);
    show_scene(world, game);
}

void player_set(World *world, Entity *character) {
    Entity *before = entity_of(world, world->player);
    if (before == character) return;
    const Page *scene = player_scene(world, world->player);
    camera_release(world, player_actor(world, world->player));
    if (before) {
        world->last_focus = before->at;
        /* The keys that steer it will be let go of for somebody else. */
        if (before->walk && !vec_is_zero(before->walk->heading)) walking_stop(world, before);
        before->is_player = false;
    }
    world->player = ref_of(world, character);
    if (!character) return;
    character->is_player = true;
    page_refresh(world, character);
    if (player_scene(world, world->player) == scene) return;
    player_tell_page(world, scene, "leave", character);
    player_tell_page(world, character->page, "enter", character);
    transition_to_page(world, world->player, player_scene(world, world->player), false);
    show_scene(world, character);
}

bool player_hears(const Run *run, Ref source) {
    const World *world = run->world;
    const Entity *entity = entity_of(world, source);
    const Page *page = entity ? entity_whereabouts(world, entity) : NULL;
    Ref player = run_player(run);
    return !page || page == player_page(world, player) || page == player_scene(world, player) || run->cause ||
           page == camera_page(world, player_actor(world, player));
}

void player_remark(const World *world, Ref player, Remark remark) {
    world_report(world, (Report){.type = REPORT_NARRATION,
                                 .player = player,
                                 .text = value_text(world_remarks[remark]),
                                 .passing = true});
}

void player_halt(World *world, Ref player) {
    Entity *actor = player_actor(world, player);
    if (actor->walk && !run_of(world, actor->walk->errand.run)) walking_stop(world, actor);
}

Step word_open(const Call *call) {
    const Entity *page = call_entity(call, 0, KIND_PAGE, "a page");
    if (!page) return STEP_FAULT;
    player_look_closer(call->world, run_player(call->run), page->page);
    return run_done(call->run);
}

Step word_preload(const Call *call) {
    const Entity *page = call_entity(call, 0, KIND_PAGE, "a page");
    if (!page) return STEP_FAULT;
    world_report(
        call->world,
        (Report){.type = REPORT_PRELOAD, .player = run_player(call->run), .number = page->page->def});
    return run_done(call->run);
}

Step word_menu(const Call *call) {
    const char *text = value_as_text(call->arguments[0]);
    if (!menu_action_read(text, &(MenuAction){0}, call->run->thread.error)) return STEP_FAULT;
    world_report(call->world,
                 (Report){.type = REPORT_MENU, .player = run_player(call->run), .text = value_text(text)});
    return run_done(call->run);
}

Step word_close(const Call *call) {
    int32_t interface = interface_of_run(call->run);
    if (interface == NONE)
        player_look_closer(call->world, run_player(call->run), NULL);
    else
        interface_set_open(call->world, run_player(call->run), interface, false, (Ref){0});
    return run_done(call->run);
}

Step word_end(const Call *call) {
    World *world = call->world;
    Entity *actor = player_actor(world, run_player(call->run));
    Value name = value_text(phrase_plain(call->arguments[0]));
    if (world->seats && !actor->seat)
        return RUN_FAULT(call->run,
                         "in a shared world an ending is one player's, and no player set this off");
    if (trait(world, actor, FIELD_ENDING).type) return STEP_STOP;
    trait_store(world, actor, FIELD_ENDING, name);
    player_halt(world, run_player(call->run));
    world_report(world, (Report){.type = REPORT_END, .player = run_player(call->run), .text = name});
    return STEP_STOP;
}
