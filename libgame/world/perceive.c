/* What a player can see of the world. */
#include "model/props.h"
#include "world/acts.h"
#include "world/entity.h"
#include "world/fields.h"
#include "world/looks.h"
#include "world/page.h"
#include "world/playback.h"
#include "world/player.h"
#include "world/pose.h"
#include "world/staging/camera.h"
#include "world/strokes.h"
#include "world/talk.h"

static uint64_t revision_of(const World *world, const Page *page) {
    return page->revision + (world->game->has_scripted_images ? world->stirrings : 0);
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

Viewpoint world_viewpoint(const World *world) {
    Viewpoint viewpoint = {
        .player = world->player, .page_def = world->page_in_play, .tick = world->tick, .closeup_def = NONE};
    if (world->page_in_play == NONE) return viewpoint;
    const Page *page = world->pages.items[world->page_in_play];
    const Entity *player = entity_of(world, world->player);
    viewpoint.page = ref_of(world, entity_at(world, page->slot));
    viewpoint.focus = vec_pixel(player ? player->at : world->last_focus);
    viewpoint.revision = revision_of(world, page);
    viewpoint.camera = camera_framing(world, player_actor(world, world->player));
    viewpoint.transition = world->transition;
    viewpoint.rushing = world_is_rushing(world);
    viewpoint.in_cutscene = runs_in_cutscene(world, world->player);

    const Page *scene = player_scene(world, world->player);
    if (scene && scene != page) {
        viewpoint.closeup = ref_of(world, entity_at(world, scene->slot));
        viewpoint.closeup_def = scene->def;
        viewpoint.closeup_revision = revision_of(world, scene);
    }
    const Run *prompt = talk_prompt(world, world->player);
    viewpoint.options = prompt && prompt->wait == WAIT_CHOICE ? value_count(prompt->value) : 0;
    viewpoint.asked = prompt && prompt->wait == WAIT_ANSWER;
    viewpoint.hears_speech = !viewpoint.rushing && talk_speech(world, world->player) != NULL;
    viewpoint.ended = trait(world, player_actor(world, world->player), FIELD_ENDING).type != VALUE_NONE;
    Error refusal;
    viewpoint.may_act = act_is_allowed(world, world->player, &refusal);
    return viewpoint;
}

/* A button's video is not interrupted. */
static int32_t button_image(const World *world, const Entity *button, FieldId field) {
    Value name = trait(world, button, field);
    if (!name.type || trait(world, button, FIELD_RESTING_IMAGE).type) return NONE;
    return table_get(&world->game->image_names, value_as_text(name));
}

static bool perceive_button(const World *world, const Entity *object, Sight *sight) {
    Button button = {ref_of(world, object), button_image(world, object, FIELD_HOVER),
                     button_image(world, object, FIELD_PRESSED)};
    return ARRAY_PUSH(&sight->buttons, button);
}

static bool is_in_area(const World *world, const Entity *object, Point at, Rect area) {
    const ImageDef *image = image_of(world, object);
    if (!object->detailed)
        return rect_overlaps(rect_at((Point){at.x - image->anchor.x, at.y - image->anchor.y}, image->frame),
                             area);
    Detail detail = looks_detail(object);
    return detail.scale && rect_overlaps(rect_moved(looks_bounds(world, object, &detail), at.x, at.y), area);
}

static bool perceive_detail(const World *world, const Entity *object, Sight *sight) {
    if (!ARRAY_PUSH(&sight->details, looks_detail(object))) return false;
    Detail *detail = &sight->details.items[sight->details.count - 1];
    sight->figures.items[sight->figures.count - 1].detail = sight->details.count;
    if (playback_length(world, object)) {
        detail->time = playback_time(world, object);
        detail->running = playback_is_running(world, object);
        detail->loops = playback_loops(world, object);
    }
    if (image_of(world, object)->source == IMAGE_SCRIPT)
        detail->strokes = strokes_of(world, object, &sight->next_change);
    return true;
}

static bool perceive_block(const World *world, int32_t first, Rect area, int32_t props, Sight *sight) {
    for (int32_t slot = first; slot; slot = entity_at(world, slot)->links[ROLL_ALL].next) {
        const Entity *object = entity_at(world, slot);
        if (object->image == NONE || !object->visible) continue;
        Point at = vec_pixel(object->at);
        if (!is_in_area(world, object, at, area)) continue;
        int32_t frame = object->action == NONE && object->fixed_frame == NONE
                            ? 0
                            : pose_frame(world, object, &sight->next_change);
        Figure figure = {.object = {slot, object->generation},
                         .order = (uint32_t)(object->order + props),
                         .image = object->image,
                         .frame = frame,
                         .at = at,
                         .layer = (int8_t)object->layer};
        if (!ARRAY_PUSH(&sight->figures, figure)) return false;
        if (object->detailed && !perceive_detail(world, object, sight)) return false;
        if (object->kind->traits & KIND_PRESSED && !perceive_button(world, object, sight)) return false;
    }
    return true;
}

/* Each is given a slot past those of the entities, by which a view knows it again. */
static bool perceive_props(const World *world, const Props *props, Rect area, Sight *sight) {
    Rect blocks = props_blocks(props, area);
    for (int32_t row = blocks.y; row < blocks.y + blocks.h; row++) {
        const int32_t *firsts = &props->firsts[row * props->blocks.w + blocks.x];
        for (int32_t i = firsts[0]; i < firsts[blocks.w]; i++) {
            const Prop *prop = &props->items[i];
            Figure figure = {.object = {world->entities.count + i, 0},
                             .order = (uint32_t)prop->order,
                             .image = prop->image,
                             .at = prop->at};
            if (rect_overlaps(prop_bounds(world->game, prop), area) && !ARRAY_PUSH(&sight->figures, figure))
                return false;
        }
    }
    return true;
}

bool world_perceive(const World *world, int32_t page_def, Rect area, Sight *sight) {
    const Page *page = world->pages.items[page_def];
    const Props *props = world->game->pages.items[page_def].props;
    Rect reach = page->reach;
    Rect anchors = {area.x - reach.x - reach.w, area.y - reach.y - reach.h, area.w + reach.w,
                    area.h + reach.h};
    Rect blocks = page_blocks(page, anchors);
    sight_clear(sight);
    sight->tick = world->tick;
    sight->player = world->player;
    sight->next_change = NEVER;
    for (int32_t row = blocks.y; row < blocks.y + blocks.h; row++)
        for (int32_t column = blocks.x; column < blocks.x + blocks.w; column++)
            if (!perceive_block(world, page->block_first[row * page->blocks.w + column], area,
                                props ? props->count : 0, sight))
                return false;
    return !props || perceive_props(world, props, area, sight);
}

void world_touch(World *world, Ref ref) {
    Page *page = entity_of(world, ref)->page;
    if (page) page->revision++;
}
