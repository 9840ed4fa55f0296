/* <image> and <action>. Pictures are measured here, and decoded only when they are drawn. */
#include "load/attributes.h"

void declare_image(Loader *loader, const Element *element) {
    GameDef *game = loader->game;
    ImageDef image = {.name = read_name(loader, element), .place = element->place, .from = NONE};
    int32_t index = game->images.count, rival = image.name ? table_get(&game->image_names, image.name) : NONE;
    if (!loader_got(loader, ARRAY_PUSH(&game->images, image) &&
                                ARRAY_PUSH(&loader->images, (Definition){element, WAITING})))
        return;
    if (rival != NONE)
        fault_duplicate(loader, element, game->images.items[rival].place, "image");
    else if (image.name)
        (void)loader_got(loader, table_set(&game->image_names, image.name, index));
}

static bool measure(Loader *loader, const Attribute *attribute, ImageDef *image) {
    const char *path;
    Error error;
    if (!attribute || !read_path(loader, attribute, &loader->game->arena, &path)) return false;
    if (!loader->loading->pictures->measure(path, &image->size, &error)) {
        loader_fault_from(loader, attribute->place, &error);
        return false;
    }
    image->file = path;
    return true;
}

static void refuse(Loader *loader, const Element *element, const char *name, const char *why) {
    const Attribute *attribute = element_attribute(element, name);
    if (attribute) (void)fault_value(loader, attribute, "%s", why);
}

/* These two are false if the image's size, or its grid, is not known. */

static bool read_whole(Loader *loader, const Element *element, ImageDef *image) {
    refuse(loader, element, "from", "makes a cut-out, which has no file of its own; remove one or the other");
    if (!element_attribute(element, "from")) {
        refuse(loader, element, "mask", "belongs to a cut-out; give from=\"IMAGE\" in place of the file");
        refuse(loader, element, "at",
               "belongs to a cut-out; put it on the object, or did you mean \"anchor\"?");
    }
    image->keyed = read_color(loader, element_attribute(element, "key"), &image->key);
    const Attribute *attribute = element_attribute(element, "grid");
    Size grid = {0, 0};
    Error error;
    bool measured = measure(loader, element_attribute(element, "file"), image);
    if ((attribute && !read_size(loader, attribute, MAX_PICTURE_SIDE, &grid)) || !measured) return false;
    if (image_def_set_grid(image, grid, &error)) return true;
    loader_fault_from(loader, attribute ? attribute->place : element->place, &error);
    return false;
}

static bool check_cut(Loader *loader, const Element *element, const ImageDef *image) {
    const ImageDef *images = loader->game->images.items;
    if (game_def_cutout_depth(loader->game, image) > MAX_CUTOUT_DEPTH)
        return fault_value(loader, element_attribute(element, "from"),
                           "makes a chain of more than %d cut-outs; cut it from the first picture",
                           MAX_CUTOUT_DEPTH);
    Size source = images[image->from].size;
    Rect cut = rect_at(image->cut_at, image->size);
    if (rect_covers(rect_of_size(source), cut)) return true;
    const Attribute *at = element_attribute(element, "at");
    return fault_value(
        loader, at ? at : element_attribute(element, "mask"),
        "puts a mask of %d by %d over the edge of the image \"%.100s\", which is %d by %d; move or crop it",
        cut.w, cut.h, images[image->from].name, source.w, source.h);
}

static bool read_cutout(Loader *loader, const Element *element, ImageDef *image) {
    const Attribute *from = element_attribute(element, "from"), *mask = element_attribute(element, "mask"),
                    *at = element_attribute(element, "at");
    if (!from || !mask)
        loader_fault(loader, element->place,
                     "this <image> needs file=\"...\", or for a cut-out from=\"...\" and mask=\"...\"");
    else {
        refuse(loader, element, "key", "is not for a cut-out; put it on the image that this is cut from");
        refuse(loader, element, "grid", "is not for a cut-out, which is one frame; remove it");
    }
    image->source = IMAGE_CUTOUT;
    image->from = find_image(loader, from);
    bool placed = !at || read_point(loader, at, MAX_PICTURE_SIDE, &image->cut_at);
    Error error;
    return measure(loader, mask, image) && placed && image->from != NONE &&
           check_cut(loader, element, image) && image_def_set_grid(image, (Size){0, 0}, &error);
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
        (void)loader_spend(loader, action.frame_count * (int64_t)sizeof *action.frames, frames->place);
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
        check_unique(loader, child, actions, &actions[image->action_count++]);
    }
}

static bool build_image(Loader *loader, int32_t index) {
    const Element *element = loader->images.items[index].element;
    ImageDef *image = &loader->game->images.items[index];
    bool sound = element_attribute(element, "file") ? read_whole(loader, element, image)
                                                    : read_cutout(loader, element, image);
    sound = sound && !loader_has_blamed(loader, element->place);
    (void)read_point(loader, element_attribute(element, "anchor"), MAX_PICTURE_SIDE, &image->anchor);
    read_outline(loader, element_attribute(element, "foundation"), image, NULL);
    read_outline(loader, element_attribute(element, "body"), image, &image->body);
    read_outline(loader, element_attribute(element, "trigger"), image, &image->trigger);
    read_actions(loader, element, image, sound);
    read_params(loader, element, &image->params, NULL);
    return sound;
}

void build_images(Loader *loader) {
    loader_build_in_order(loader, &loader->images, &loader->game->image_names, "from", build_image);
}
