/* Images and tiles. Painting trusts their sizes and indices, so all of those are checked. */
#include <string.h>

#include "model/action_time.h"
#include "model/image_sources.h"
#include "model/label_def.h"
#include "net/edition/description.h"

enum { FAR = 1 << 24, LARGEST_TEXT = 1024 };

#define LONGEST_ROUND (INT64_C(1) << 50)

static Size code_picture_size(Coder *coder, Size size) {
    size = code_size(coder, size, 1, MAX_PICTURE_SIDE);
    return coder_need(coder, (int64_t)size.w * size.h <= MAX_PICTURE_PIXELS) ? size : (Size){1, 1};
}

static TileWarp code_warp(Coder *coder, TileWarp warp) {
    if (!code_flag(coder, warp.box.w)) return (TileWarp){0};
    warp.box = code_size(coder, warp.box, 1, MAX_PICTURE_SIDE);
    warp.center = code_vec(coder, warp.center, FAR);
    warp.size = code_vec(coder, warp.size, FAR);
    warp.turn = code_long(coder, warp.turn, -number_of(360), number_of(360));
    warp.repeats = code_flag(coder, warp.repeats);
    (void)coder_need(coder, warp.size.x > 0 && warp.size.y > 0);
    return warp;
}

/* All but its image and its frames. */
static TileDef code_still(Coder *coder, const TileDef *given, Size sheet) {
    TileDef tile = {.image = NONE, .source = code_part(coder, given->source, sheet)};
    tile.offset = code_point(coder, given->offset, FAR);
    tile.flips = (uint8_t)code_whole(coder, given->flips, 0, FLIP_X | FLIP_Y | FLIP_DIAGONAL);
    tile.opacity = (uint8_t)code_whole(coder, given->opacity, 0, UINT8_MAX);
    tile.shade = code_color(coder, given->shade);
    tile.warp = code_warp(coder, given->warp);
    return tile;
}

/* Its frames are among the tiles before it. */
static void code_tile(Coder *coder, GameDef *game, int32_t index) {
    TileDef *tile = &game->tiles.items[index], given = *tile;
    int32_t image = code_index(coder, given.image, game->images.count);
    if (coder->failed || !coder_need(coder, game->images.items[image].source == IMAGE_FILE)) return;
    *tile = code_still(coder, &given, game->images.items[image].size);
    TileFrame *frames = CODE_LIST(coder, given.frames, &given.frame_count, MAX_DESCRIBED);
    for (int32_t i = 0; i < given.frame_count; i++) {
        frames[i].tile = code_index(coder, frames[i].tile, index);
        frames[i].end = code_long(coder, frames[i].end, i ? frames[i - 1].end : 0, ENDLESS_FRAME);
        bool last = i == given.frame_count - 1;
        (void)coder_need(coder,
                         !game->tiles.items[frames[i].tile].frames && (frames[i].end || !last) &&
                             (frames[i].end <= LONGEST_ROUND || (last && frames[i].end == ENDLESS_FRAME)));
    }
    tile->image = image;
    tile->frames = frames;
    tile->frame_count = given.frame_count;
}

static const LabelDef *code_label(Coder *coder, const LabelDef *given) {
    LabelDef *label = code_items(coder, given, 1, sizeof *label);
    if (!label) return NULL;
    label->text = code_text(coder, label->text);
    label->font = code_optional_text(coder, label->font);
    label->size = code_whole(coder, label->size, 1, LARGEST_TEXT);
    label->color = code_color(coder, label->color);
    label->bold = code_flag(coder, label->bold);
    label->italic = code_flag(coder, label->italic);
    label->underline = code_flag(coder, label->underline);
    label->strikeout = code_flag(coder, label->strikeout);
    label->wraps = code_flag(coder, label->wraps);
    label->across = code_whole(coder, label->across, 0, 2);
    label->down = code_whole(coder, label->down, 0, 2);
    label->box = code_still(coder, &label->box, (Size){MAX_PICTURE_SIDE, MAX_PICTURE_SIDE});
    return label;
}

static Shape code_shape(Coder *coder, Shape shape, int32_t fewest) {
    Vec *points = CODE_LIST(coder, shape.points, &shape.count, MAX_SHAPE_POINTS);
    for (int32_t i = 0; i < shape.count; i++) points[i] = code_vec(coder, points[i], MAX_PICTURE_SIDE);
    (void)coder_need(coder, !shape.count || shape.count >= fewest);
    return (Shape){points, shape.count};
}

static void code_shapes(Coder *coder, const ImageDef *given, ImageDef *image) {
    Shape line = image->foundation = code_shape(coder, given->foundation, 1);
    for (int32_t i = 1; i < line.count; i++)
        (void)coder_need(coder, line.points[i].x >= line.points[i - 1].x);
    image->body = code_shape(coder, given->body, 3);
    image->outline = code_shape(coder, given->outline, 3);
}

static void code_grid(Coder *coder, const ImageDef *given, ImageDef *image) {
    image->frame.w = code_whole(coder, given->frame.w, 1, image->size.w);
    image->frame.h = code_whole(coder, given->frame.h, 1, image->size.h);
    image->found_count = given->found_count;
    Rect *found = CODE_LIST(coder, given->found, &image->found_count, MAX_DESCRIBED);
    for (int32_t i = 0; i < image->found_count; i++) {
        found[i] = code_part(coder, found[i], image->size);
        (void)coder_need(coder, found[i].w <= image->frame.w && found[i].h <= image->frame.h);
    }
    image->found = found;
}

static void code_pixels(Coder *coder, const ImageDef *given, ImageDef *image) {
    Error ignored;
    image->keyed = code_flag(coder, given->keyed);
    image->key = code_color(coder, given->key) & 0xffffff;
    image->compressed = code_flag(coder, given->compressed);
    image->cycle_count = given->cycle_count;
    CycleDef *cycles = CODE_LIST(coder, given->cycles, &image->cycle_count, MAX_CYCLES);
    for (int32_t i = 0; i < image->cycle_count; i++) {
        cycles[i].first = code_whole(coder, cycles[i].first, 0, UINT8_MAX);
        cycles[i].count = code_whole(coder, cycles[i].count, 2, UINT8_MAX + 1);
        cycles[i].fps = code_long(coder, cycles[i].fps, -number_of(MAX_FPS), number_of(MAX_FPS));
        (void)coder_need(coder, cycle_def_check(cycles, i + 1, &ignored));
    }
    image->cycles = cycles;
}

static void code_layers(Coder *coder, const ImageDef *given, ImageDef *image, int32_t images) {
    image->layered_frames = code_whole(coder, given->layered_frames, 0, MAX_PICTURE_PIXELS);
    image->layer_count = given->layer_count;
    LayerDef *layers = CODE_LIST(coder, given->layers, &image->layer_count, MAX_NESTED_LAYERS);
    for (int32_t i = 0; i < image->layer_count; i++) {
        layers[i].image = code_index(coder, layers[i].image, images);
        layers[i].at = code_point(coder, layers[i].at, FAR);
    }
    image->layers = layers;
}

static void code_ends(Coder *coder, ActionDef *action) {
    if (!code_flag(coder, action->ends != NULL)) return;
    const int64_t longest = action_frame_span(number_of(MAX_FRAME_SECONDS), 0);
    int64_t *ends = code_items(coder, action->ends, action->frame_count, sizeof *ends), end = 0;
    for (int32_t i = 0; ends && i < action->frame_count; i++)
        end = ends[i] = end + code_long(coder, ends[i] - end, 1, longest);
    action->ends = ends;
}

/* Cues stay with the server, which sends what they set off. */
static void code_actions(Coder *coder, const ImageDef *given, ImageDef *image) {
    image->action_count = given->action_count;
    ActionDef *actions = CODE_LIST(coder, given->actions, &image->action_count, MAX_ACTIONS);
    for (int32_t i = 0; i < image->action_count; i++) {
        ActionDef *action = &actions[i];
        action->name = code_text(coder, action->name);
        action->facing = (Facing)code_whole(coder, (int32_t)action->facing, 0, FACING_ANY);
        action->fps = code_long(coder, action->fps, 1, number_of(MAX_FPS));
        int32_t *frames = CODE_LIST(coder, action->frames, &action->frame_count, MAX_ACTION_FRAMES);
        for (int32_t j = 0; j < action->frame_count; j++)
            frames[j] = code_index(coder, frames[j], image_def_frame_count(image));
        action->frames = frames;
        action->cues = NULL, action->cue_count = 0;
        code_ends(coder, action);
        (void)coder_need(coder, frames != NULL);
    }
    image->actions = actions;
}

static void code_source(Coder *coder, const ImageDef *given, ImageDef *image, int32_t images) {
    ImageSource source = image->source;
    if (source == IMAGE_FILE || source == IMAGE_STAND_IN) code_pixels(coder, given, image);
    if (source == IMAGE_FILE || source == IMAGE_STAND_IN || source == IMAGE_PART)
        code_grid(coder, given, image);
    if (source == IMAGE_CUTOUT || source == IMAGE_PART) image->from = code_index(coder, given->from, images);
    if (source == IMAGE_COMPOSED) code_layers(coder, given, image, images);
    if (source == IMAGE_TILE) image->tile = code_index(coder, given->tile, MAX_DESCRIBED);
    if (source == IMAGE_LABEL) image->label = code_label(coder, given->label);
    (void)coder_need(coder, source != IMAGE_HOST &&
                                (image->file != NULL) == (source == IMAGE_FILE || source == IMAGE_CUTOUT));
}

/* A host's picture is sent as a file. Only themes and interfaces go by an image's name. */
static void code_image(Coder *coder, const Description *from, Description *to, int32_t index) {
    const ImageDef given = coder->out ? from->game->images.items[index] : (ImageDef){0};
    ImageDef *image = &to->game->images.items[index];
    image->name = code_optional_text(coder, from->game->screen ? given.name : NULL);
    image->source = (ImageSource)code_whole(
        coder, given.source == IMAGE_HOST ? IMAGE_FILE : (int32_t)given.source, 0, IMAGE_SHAPE);
    image->file = code_file(coder, to, &from->images, &to->images, FILE_FOR_PAINTING);
    image->frame = image->size = code_picture_size(coder, given.size);
    image->anchor = code_point(coder, given.anchor, FAR);
    image->cut_at = code_point(coder, given.cut_at, FAR);
    image->depth = code_whole(coder, given.depth, 0, MAX_IMAGE_DEPTH);
    image->nested_layers = code_whole(coder, given.nested_layers, 0, MAX_NESTED_LAYERS);
    image->length = code_long(coder, given.length, 0, MAX_IMAGE_LENGTH);
    image->loops = code_flag(coder, given.loops);
    image->has_sound = code_flag(coder, given.has_sound);
    code_source(coder, &given, image, to->game->images.count);
    code_shapes(coder, &given, image);
    code_actions(coder, &given, image);
    game_def_note_image(to->game, image);
    if (image->name) (void)coder_got(coder, table_set(&to->game->image_names, image->name, index));
}

static bool can_be_made_from(const ImageDef *image, const ImageDef *source) {
    return source->source != IMAGE_SCRIPT && source->depth < image->depth && source->length <= image->length;
}

/* Depths that fall make every chain end, and the count of layers bounds the work of composing. */
static bool has_sound_sources(const GameDef *game, const ImageDef *image) {
    int32_t nested = image->layer_count;
    for (int32_t i = 0; i < image->layer_count; i++) {
        const ImageDef *source = &game->images.items[image->layers[i].image];
        if (!can_be_made_from(image, source)) return false;
        nested += source->nested_layers;
    }
    if (image->from != NONE) {
        const ImageDef *source = &game->images.items[image->from];
        if (!can_be_made_from(image, source) ||
            !rect_covers(rect_of_size(source->size), rect_at(image->cut_at, image->size)))
            return false;
        nested += source->nested_layers;
    }
    if (image->label) {
        Rect box = image->label->box.source, bounds = tile_bounds(&image->label->box);
        if (box.x || box.y || !size_equal((Size){bounds.w, bounds.h}, image->size)) return false;
    }
    return nested <= image->nested_layers && (image->source != IMAGE_TILE || image->tile < game->tiles.count);
}

void code_images(Coder *coder, const Description *from, Description *to) {
    GameDef *game = to->game;
    coder->part = "images";
    CODE_ARRAY(coder, &game->images, &from->game->images, MAX_DESCRIBED);
    for (int32_t i = 0; i < game->images.count; i++) game->images.items[i] = (ImageDef){.from = NONE};
    for (int32_t i = 0; i < game->images.count && !coder->failed; i++) code_image(coder, from, to, i);
    coder->part = "tiles";
    CODE_ARRAY(coder, &game->tiles, &from->game->tiles, MAX_DESCRIBED);
    for (int32_t i = 0; i < game->tiles.count && !coder->failed; i++) code_tile(coder, game, i);
    coder->part = "images";
    for (int32_t i = 0; i < game->images.count && !coder->failed; i++)
        (void)coder_need(coder, has_sound_sources(game, &game->images.items[i]));
}
