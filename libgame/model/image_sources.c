#include "model/image_sources.h"

bool image_def_check_source(const ImageDef *source, Error *error) {
    if (source->source == IMAGE_SCRIPT)
        return FAIL(error, ERROR_ARGUMENT,
                    "that image is drawn by a script, for each object that shows it, so no other can be made "
                    "from it; give it an object of its own");
    return source->depth < MAX_IMAGE_DEPTH ||
           FAIL(error, ERROR_LIMIT,
                "that makes a chain of more than %d cut-outs, parts and layers; start from the first picture",
                MAX_IMAGE_DEPTH);
}

/* The longest of its sources decides how long it is, and whether it loops. */
static void inherit(ImageDef *image, const ImageDef *source) {
    image->depth = max32(image->depth, source->depth + 1);
    image->nested_layers += source->nested_layers;
    image->has_sound |= source->has_sound;
    if (source->length > image->length) image->length = source->length, image->loops = source->loops;
}

static bool take_area(ImageDef *image, const GameDef *game, int32_t from, Rect area, const char *what,
                      Error *error) {
    const ImageDef *source = &game->images.items[from];
    if (!image_def_check_source(source, error)) return false;
    if (!rect_covers(rect_of_size(source->size), area))
        return FAIL(
            error, ERROR_ARGUMENT,
            "a %s of %d by %d at %d, %d goes over the edge of the image%s%.100s%s, which is %d by %d; "
            "move or crop it",
            what, area.w, area.h, area.x, area.y, source->name ? " \"" : "", source->name ? source->name : "",
            source->name ? "\"" : "", source->size.w, source->size.h);
    image->from = from;
    image->cut_at = (Point){area.x, area.y};
    image->size = (Size){area.w, area.h};
    inherit(image, source);
    return image_def_set_grid(image, (Size){0, 0}, error);
}

bool image_def_set_cutout(ImageDef *image, const GameDef *game, int32_t from, Rect area, Error *error) {
    image->source = IMAGE_CUTOUT;
    return take_area(image, game, from, area, "mask", error);
}

bool image_def_set_part(ImageDef *image, const GameDef *game, int32_t from, Rect area, Error *error) {
    image->source = IMAGE_PART;
    return take_area(image, game, from, area, "rectangle", error);
}

bool image_def_set_frame_of(ImageDef *image, const GameDef *game, int32_t from, int32_t frame, Error *error) {
    const ImageDef *source = &game->images.items[from];
    int32_t count = image_def_frame_count(source);
    if (frame < 0 || frame >= count)
        return FAIL(error, ERROR_ARGUMENT, "there is no frame %d: that image's frames are 0 to %d", frame,
                    count - 1);
    if (frame && source->source == IMAGE_COMPOSED)
        return FAIL(error, ERROR_ARGUMENT,
                    "only frame 0 can be taken from an image of layers; take the frame from each layer's "
                    "image, and lay those over each other");
    return image_def_set_part(image, game, from, image_def_frame_rect(source, frame), error);
}

static bool set_size(ImageDef *image, Size size, Error *error) {
    if (min32(size.w, size.h) < 1 || max32(size.w, size.h) > MAX_PICTURE_SIDE ||
        (int64_t)size.w * size.h > MAX_PICTURE_PIXELS)
        return FAIL(
            error, ERROR_ARGUMENT,
            "this image would be %d by %d; give it a size with sides from 1 to %d, and at most %d pixels",
            size.w, size.h, MAX_PICTURE_SIDE, MAX_PICTURE_PIXELS);
    image->size = size;
    return image_def_set_grid(image, (Size){0, 0}, error);
}

bool image_def_set_layers(ImageDef *image, GameDef *game, const LayerDef *layers, int32_t count, Size size,
                          Error *error) {
    Size extent = {0, 0};
    image->source = IMAGE_COMPOSED;
    for (const LayerDef *layer = layers; layer < layers + count; layer++) {
        const ImageDef *source = &game->images.items[layer->image];
        if (!image_def_check_source(source, error)) return false;
        inherit(image, source);
        if (++image->nested_layers > MAX_NESTED_LAYERS)
            return FAIL(error, ERROR_LIMIT,
                        "an image has at most %d layers, counting those within its layers; join some in one "
                        "picture",
                        MAX_NESTED_LAYERS);
        image->layered_frames = max32(image->layered_frames, image_def_frame_count(source));
        extent.w = max32(extent.w, layer->at.x + source->frame.w);
        extent.h = max32(extent.h, layer->at.y + source->frame.h);
    }
    image->layers = arena_copy(&game->arena, layers, (size_t)count, sizeof *layers);
    if (!image->layers) return FAIL_MEMORY(error);
    image->layer_count = count;
    return set_size(image, size.w ? size : extent, error);
}

bool image_def_set_script(ImageDef *image, struct Program *script, Size size, Error *error) {
    image->source = IMAGE_SCRIPT;
    image->script = script;
    return set_size(image, size, error);
}

bool image_def_set_found(ImageDef *image, Arena *arena, const Rect *found, int32_t count, Error *error) {
    if (!count)
        return FAIL(error, ERROR_DATA,
                    "no figure was found in this picture: all of it is clear, or one colour");
    image->found = arena_copy(arena, found, (size_t)count, sizeof *found);
    if (!image->found) return FAIL_MEMORY(error);
    image->found_count = count;
    Size frame = {0, 0};
    for (int32_t i = 0; i < count; i++)
        frame = (Size){max32(frame.w, found[i].w), max32(frame.h, found[i].h)};
    return image_def_set_grid(image, frame, error);
}

bool cycle_def_check(const CycleDef *cycles, int32_t count, Error *error) {
    const CycleDef *last = &cycles[count - 1];
    if (last->first < 0 || last->count < 2 || last->count > 256 - last->first)
        return FAIL(error, ERROR_ARGUMENT,
                    "a cycle's colours go from one place in the palette to a later one, within 0 to 255");
    if (!last->fps || llabs(last->fps) > number_of(MAX_FPS))
        return FAIL(error, ERROR_ARGUMENT, "a cycle's fps is from -%d to %d, and not 0", MAX_FPS, MAX_FPS);
    for (const CycleDef *other = cycles; other < last; other++)
        if (other->first < last->first + last->count && last->first < other->first + other->count)
            return FAIL(error, ERROR_ARGUMENT, "these colours overlap the cycle of %d-%d; keep the two apart",
                        other->first, other->first + other->count - 1);
    return true;
}

void game_def_note_image(GameDef *game, const ImageDef *image) {
    game->has_animations |= image->length > 0;
    game->has_scripted_images |= image->source == IMAGE_SCRIPT;
}
