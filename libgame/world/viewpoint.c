/* Where a player is, and what they may do there. */
#include "world/acts.h"
#include "world/entity.h"
#include "world/fields.h"
#include "world/player.h"
#include "world/seats.h"
#include "world/separate/separate.h"
#include "world/staging/camera.h"
#include "world/talk.h"

static uint64_t revision_of(const World *world, const Page *page) {
    return page->changes.revision + (world->game->has_scripted_images ? world->stirrings : 0);
}

bool world_locate(const World *world, Ref ref, Bearing *bearing) {
    const Entity *entity = entity_present(world, ref);
    if (entity && entity_carrier(world, entity)) entity = entity_carrier(world, entity);
    const Page *page = entity ? entity_whereabouts(world, entity) : NULL;
    if (!page) return false;
    Point point =
        entity->kind == &kind_page ? (Point){page->size.w / 2, page->size.h / 2} : vec_pixel(entity->at);
    *bearing =
        (Bearing){ref_of(world, entity_at(world, page->slot)), page->def, point, revision_of(world, page)};
    return true;
}

bool world_is_seen(const World *world, Ref player, Ref ref) {
    return entity_sees(world, entity_of(world, player_character(world, player)), entity_of(world, ref));
}

Viewpoint world_viewpoint(const World *world, Ref player) {
    const Page *page = player_page(world, player);
    Viewpoint viewpoint = {.player = player_character(world, player),
                           .page_def = page ? page->def : NONE,
                           .tick = world->tick,
                           .closeup_def = NONE};
    if (!page) return viewpoint;
    const Entity *character = entity_of(world, viewpoint.player);
    viewpoint.page = ref_of(world, entity_at(world, page->slot));
    viewpoint.focus = vec_pixel(character ? character->at : world->last_focus);
    viewpoint.revision = revision_of(world, page);
    viewpoint.camera = camera_framing(world, player_actor(world, player));
    viewpoint.transition = character && character->seat ? character->seat->transition : world->transition;
    viewpoint.rushing = world_is_rushing(world);
    viewpoint.in_cutscene = runs_in_cutscene(world, player);

    const Page *scene = player_scene(world, player);
    if (scene && scene != page) {
        viewpoint.closeup = ref_of(world, entity_at(world, scene->slot));
        viewpoint.closeup_def = scene->def;
        viewpoint.closeup_revision = revision_of(world, scene);
    }
    const Run *prompt = talk_prompt(world, player);
    viewpoint.options = prompt && prompt->wait == WAIT_CHOICE ? value_count(prompt->value) : 0;
    viewpoint.asked = prompt && prompt->wait == WAIT_ANSWER;
    viewpoint.hears_speech = !viewpoint.rushing && talk_speech(world, player) != NULL;
    viewpoint.ended = trait(world, player_actor(world, player), FIELD_ENDING).type != VALUE_NONE;
    Error refusal;
    viewpoint.may_act = act_is_allowed(world, player, &refusal);
    return viewpoint;
}
