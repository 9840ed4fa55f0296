/* <image>, <action> and <cue>. */
#include "load/attributes.h"

void declare_image(Loader *loader, const Element *element) {
    GameDef *game = loader->game;
    ImageDef image = {.name = read_name(loader, element), .place = element->place, .from = NONE};
    int32_t index = game->images.count, rival = image.name ? table_get(&game->image_names, image.name) : NONE;
    /* A host's kinds bring images of their own, which come first. */
    while (loader->images.count < index)
        if (!loader_got(loader, ARRAY_PUSH(&loader->images, (Definition){NULL, BUILT}))) return;
    if (!loader_got(loader, ARRAY_PUSH(&game->images, image) &&
                                ARRAY_PUSH(&loader->images, (Definition){element, WAITING})))
        return;
    if (rival != NONE)
        fault_duplicate(loader, element, game->images.items[rival].place, "image");
    else if (image.name)
        (void)loader_got(loader, table_set(&game->image_names, image.name, index));
}

/* `polygon` is NULL for the foundation. */
static void read_outline(Loader *loader, const Attribute *attribute, ImageDef *image, Shape *polygon) {
    Arena *arena = &loader->game->arena;
    Shape shape;
    Error error;
    if (!read_shape(loader, attribute, &shape)) return;
    if (polygon ? !image_def_set_polygon(polygon, arena, shape, &error)
                : !image_def_set_foundation(image, arena, shape, &error))
        loader_fault_from(loader, attribute->place, &error);
}

/* False after a fault. */
static bool read_cue(Loader *loader, const Element *element, const ActionDef *action, CueDef *cue) {
    const Attribute *step = element_attribute(element, "step"), *sound = element_attribute(element, "sound"),
                    *message = element_attribute(element, "message");
    Number number;
    Error error;
    *cue = (CueDef){.sound = NONE, .place = message ? message->place : element->place};
    if (sound) cue->sound = find_named(loader, &loader->game->sound_names, "sound", sound);
    if (message && read_text(loader, message, &cue->message) && !text_check_name(cue->message, &error)) {
        loader_fault_from(loader, message->place, &error);
        return false;
    }
    if (!read_number(loader, step, 0, number_of(MAX_ACTION_FRAMES), &number)) return false;
    if (number % NUMBER_ONE) return fault_value(loader, step, "must be a whole number");
    cue->step = (int32_t)number_floor(number);
    if ((sound && cue->sound == NONE) || !action->frame_count) return false;
    if (cue_def_check(cue, action, &error)) return true;
    loader_fault_from(loader, sound || message ? step->place : element->place, &error);
    return false;
}

static void read_cues(Loader *loader, const Element *element, ActionDef *action) {
    int32_t count = 0;
    EACH_CHILD(child, element, loader) {
        if (!element_is(child, "cue") || ++count <= MAX_ACTION_CUES) continue;
        loader_fault(loader, child->place, "an action has at most %d cues", MAX_ACTION_CUES);
        return;
    }
    CueDef *cues = count ? arena_alloc(&loader->game->arena, (size_t)count, sizeof *cues) : NULL;
    if (!count || !loader_got(loader, cues != NULL)) return;
    action->cues = cues;
    EACH_CHILD(child, element, loader) {
        if (element_is(child, "cue") && read_cue(loader, child, action, &cues[action->cue_count]))
            action->cue_count++;
    }
}

/* `image` is NULL if its frames are not known. */
static ActionDef read_action(Loader *loader, const Element *element, const ImageDef *image) {
    ActionDef action = {
        .name = read_name(loader, element), .facing = FACING_ANY, .fps = number_of(DEFAULT_FPS)};
    const Attribute *facing = element_attribute(element, "facing"),
                    *frames = element_attribute(element, "frames");
    if (facing && !read_facing(loader, facing, &action.facing)) action.name = NULL;
    (void)read_number(loader, element_attribute(element, "fps"), NUMBER_ONE / 1000, number_of(MAX_FPS),
                      &action.fps);
    Error error;
    if (!frames || !image) return action;
    if (action_def_set_frames(&action, image, &loader->game->arena, frames->value, &error))
        (void)loader_spend(loader,
                           action.frame_count *
                               (int64_t)(sizeof *action.frames + (action.ends ? sizeof *action.ends : 0)),
                           frames->place);
    else
        loader_fault_from(loader, frames->place, &error);
    return action;
}

static void check_unique(Loader *loader, const Element *element, const ActionDef *first,
                         const ActionDef *action) {
    for (const ActionDef *other = first; action->name && other < action; other++) {
        if (other->facing != action->facing || !other->name || strcmp(other->name, action->name) != 0)
            continue;
        loader_fault(loader, element->place,
                     "this image already has an action \"%.100s\" for that facing; rename one, or give it "
                     "another facing",
                     action->name);
        return;
    }
}

static void read_actions(Loader *loader, const Element *element, ImageDef *image, bool frames_known) {
    int32_t count = 0;
    EACH_CHILD(child, element, loader) {
        if (!element_is(child, "action") || ++count <= MAX_ACTIONS) continue;
        loader_fault(loader, child->place, "an image has at most %d actions; split it in two", MAX_ACTIONS);
        return;
    }
    ActionDef *actions = arena_alloc(&loader->game->arena, (size_t)count, sizeof *actions);
    if (!loader_got(loader, actions != NULL)) return;
    image->actions = actions;
    EACH_CHILD(child, element, loader) {
        if (!element_is(child, "action")) continue;
        actions[image->action_count] = read_action(loader, child, frames_known ? image : NULL);
        read_cues(loader, child, &actions[image->action_count]);
        check_unique(loader, child, actions, &actions[image->action_count++]);
    }
}

static bool build_image(Loader *loader, int32_t index) {
    const Element *element = loader->images.items[index].element;
    ImageDef *image = &loader->game->images.items[index];
    bool sound = read_image_source(loader, element, image) && !loader_has_blamed(loader, element->place);
    (void)read_point(loader, element_attribute(element, "anchor"), MAX_PICTURE_SIDE, &image->anchor);
    read_outline(loader, element_attribute(element, "foundation"), image, NULL);
    read_outline(loader, element_attribute(element, "body"), image, &image->body);
    read_outline(loader, element_attribute(element, "trigger"), image, &image->trigger);
    read_actions(loader, element, image, sound);
    read_params(loader, element, &image->params, NULL);
    return sound;
}

void build_images(Loader *loader) {
    loader_build_in_order(loader, &loader->images, &loader->game->image_names, "from", "image", build_image);
}
