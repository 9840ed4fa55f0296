/* Images and their actions, made in code. */
#include <string.h>

#include "api/arguments.h"
#include "api/upkeep.h"
#include "api/values.h"
#include "base/limits.h"
#include "files/files.h"
#include "model/image_sources.h"
#include "picture/reels/animated.h"
#include "resource/walk_picture.h"

static const gm_image_desc image_defaults = {
    .key = -1, .anchor_x = GM_DEFAULT, .anchor_y = GM_DEFAULT, .frame = -1, .loop = GM_DEFAULT};
static const gm_action_desc action_defaults = {.fps = DEFAULT_FPS};

void gm_image_desc_init(gm_image_desc *desc, size_t size) {
    desc_init(desc, size, &image_defaults, sizeof image_defaults);
}

static bool take_path(GameDef *game, const char *written, ImageDef *image, Error *error) {
    image->file = path_resolve(&game->arena, NULL, written, error);
    return image->file != NULL;
}

/* `damage` is as in PictureReader. */
static bool take_file(GameDef *game, const char *written, ImageDef *image, Error *damage, Error *error) {
    return take_path(game, written, image, error) &&
           picture_reader.inspect(NULL, image->file, image, damage, error);
}

static bool take_cut(Game *game, gm_image_desc *desc, Size size, ImageDef *image, Error *error) {
    int32_t from;
    if ((desc->mask != NULL) + (size.w > 0) + (desc->frame >= 0) != 1)
        return FAIL(error, ERROR_ARGUMENT,
                    "an image that is cut from another needs one of a mask, a rectangle and a frame");
    if (!game_image_of(game, desc->from, &from) ||
        !take_whole(&desc->x, 0, 0, MAX_PICTURE_SIDE, "x", error) ||
        !take_whole(&desc->y, 0, 0, MAX_PICTURE_SIDE, "y", error))
        return false;
    Point at = {desc->x, desc->y};
    if (desc->frame >= 0) return image_def_set_frame_of(image, game->def, from, desc->frame, error);
    if (!desc->mask) return image_def_set_part(image, game->def, from, rect_at(at, size), error);
    return take_path(game->def, desc->mask, image, error) &&
           picture_reader.measure(NULL, image->file, &size, error) &&
           image_def_set_cutout(image, game->def, from, rect_at(at, size), error);
}

static bool take_layers(Game *game, const gm_image_desc *desc, Size size, ImageDef *image, Error *error) {
    LayerDef layers[MAX_NESTED_LAYERS + 1]; /* With one more, they are refused. */
    int32_t count = min32(desc->layer_count, COUNT_OF(layers));
    for (int32_t i = 0; i < count; i++) {
        LayerDef *layer = &layers[i];
        layer->at = (Point){desc->layers[i].x, desc->layers[i].y};
        if (!desc->layers[i].image) return FAIL(error, ERROR_ARGUMENT, "layer %d has no image", i);
        if (!game_image_of(game, desc->layers[i].image, &layer->image) ||
            !take_whole(&layer->at.x, 0, -MAX_PICTURE_SIDE, MAX_PICTURE_SIDE, "a layer's x", error) ||
            !take_whole(&layer->at.y, 0, -MAX_PICTURE_SIDE, MAX_PICTURE_SIDE, "a layer's y", error))
            return false;
    }
    return image_def_set_layers(image, game->def, layers, count, size, error);
}

static bool take_script(Game *game, const char *text, Size size, ImageDef *image, Error *error) {
    Scripts scripts = {0};
    bool ok = image_def_set_script(image, NULL, size, error) &&
              game_add_script(game->engine, game->def, text, image->name ? image->name : "image", &scripts);
    if (ok) image->script = scripts.items[0].program;
    ARRAY_FREE(&scripts);
    return ok;
}

static bool check_form(gm_image_desc *desc, Size size, Error *error) {
    if (!need_array(desc->layers, desc->layer_count, "the layers", error) ||
        !need_array(desc->cycles, desc->cycle_count, "the cycles", error) ||
        !take_whole(&desc->frame, -1, -1, MAX_PICTURE_PIXELS, "the frame", error) ||
        !take_whole(&desc->find_frames, 0, 0, 1, "find_frames", error) ||
        !take_whole(&desc->gap, 0, 0, MAX_GAP, "the gap", error) ||
        !take_whole(&desc->compressed, 0, 0, 1, "compressed", error))
        return false;
    bool whole = desc->file || desc->picture, has_grid = desc->grid_width > 0 || desc->grid_height > 0;
    int32_t sources = (desc->file != NULL) + (desc->picture != 0) + (desc->from != 0) +
                      (desc->layer_count > 0) + (desc->script != NULL);
    const struct {
        bool wrong;
        const char *why;
    } rules[] = {
        {sources != 1,
         "an image needs one of a file, a picture, an image to cut it from, layers and a script"},
        {!desc->from && desc->mask, "a mask needs an image to cut from"},
        {!desc->from && desc->frame >= 0, "a frame needs an image to take it from"},
        {desc->mask && (desc->key != NO_KEY || has_grid), "a cut-out has no key or grid of its own"},
        {whole && size.w, "a file or a picture has its own size; to resize it, give its object a scale"},
        {!whole && (desc->key != NO_KEY || desc->cycle_count || desc->find_frames),
         "only a file or a picture can have a key, cycles, or frames to be found"},
        {!desc->file && desc->compressed, "only a file's pixels can be kept compressed"},
        {has_grid && (desc->find_frames || (!whole && !desc->from)),
         "a grid is not for layers, a script, or frames that are to be found"},
    };
    for (int32_t i = 0; i < COUNT_OF(rules); i++)
        if (rules[i].wrong) return FAIL(error, ERROR_ARGUMENT, "%s", rules[i].why);
    return true;
}

/* `picture` gets the host's, if the pixels come from one. */
static bool take_source(Game *game, gm_image_desc *desc, ImageDef *image, Picture **picture, Error *damage) {
    Error *error = &game->engine->error;
    Size size;
    if (!take_size(desc->width, desc->height, MAX_PICTURE_SIDE, &size, error) ||
        !check_form(desc, size, error))
        return false;
    image->compressed = desc->compressed;
    if (desc->from) return take_cut(game, desc, size, image, error);
    if (desc->layer_count) return take_layers(game, desc, size, image, error);
    if (desc->script) return take_script(game, desc->script, size, image, error);
    if (desc->file) return take_file(game->def, desc->file, image, damage, error);
    *picture = engine_need(game->engine, desc->picture, GM_HANDLE_PICTURE);
    if (!*picture) return false;
    const Reel *reel = animated_reel(*picture);
    if (reel) image_take_reel(image, &reel->info);
    image->source = IMAGE_HOST;
    image->size = (*picture)->size;
    return true;
}

static bool take_cycles(Arena *arena, const gm_image_desc *desc, const Picture *picture, ImageDef *image,
                        Error *error) {
    CycleDef cycles[MAX_CYCLES + 1]; /* Each has two colours, so one more must overlap. */
    int32_t count = min32(desc->cycle_count, COUNT_OF(cycles));
    if (!count) return true;
    for (int32_t i = 0; i < count; i++) {
        const gm_image_cycle *given = &desc->cycles[i];
        cycles[i] =
            (CycleDef){given->first, (int32_t)clamp64((int64_t)given->last - given->first + 1, 0, INT32_MAX),
                       number_of(DEFAULT_FPS)};
        if (!take_number(given->fps, -number_of(MAX_FPS), number_of(MAX_FPS), "a cycle's fps", &cycles[i].fps,
                         error) ||
            !cycle_def_check(cycles, i + 1, error))
            return false;
    }
    if (picture && picture->kind->form != PICTURE_PALETTED)
        return FAIL(error, ERROR_ARGUMENT, "only a paletted picture has colours to cycle");
    if (!picture && !picture_reader.check_palette(image, error)) return false;
    image->cycles = arena_copy(arena, cycles, (size_t)count, sizeof *cycles);
    image->cycle_count = count;
    return image->cycles || FAIL_MEMORY(error);
}

static bool take_frames(Arena *arena, const gm_image_desc *desc, Picture *picture, ImageDef *image,
                        Error *error) {
    Size grid;
    if (!desc->find_frames)
        return take_size(desc->grid_width, desc->grid_height, MAX_PICTURE_SIDE, &grid, error) &&
               image_def_set_grid(image, grid, error);
    if (image->length) return FAIL(error, ERROR_ARGUMENT, "frames can be found only in a still picture");
    if (!picture) return picture_reader.find_frames(image, desc->gap, arena, error);
    Bitmap sheet;
    if (!picture_prepare(picture, error) || !picture_to_bitmap(picture, &sheet, error)) return false;
    bool ok = image_find_frames(image, &sheet, desc->gap, arena, error);
    bitmap_free(&sheet);
    return ok;
}

/* `polygon` is NULL for the foundation. */
static bool take_shape(const double *pairs, int32_t count, Arena *arena, ImageDef *image, Shape *polygon,
                       Error *error) {
    Vec points[MAX_SHAPE_POINTS];
    if (!need_array(pairs, count, "a shape's points", error)) return false;
    if (!count) return true;
    if (count > MAX_SHAPE_POINTS)
        return FAIL(error, ERROR_LIMIT, "a shape has at most %d points", MAX_SHAPE_POINTS);
    for (int32_t i = 0; i < count; i++, pairs += 2)
        if (!need_vec(pairs[0], pairs[1], "a shape's point", &points[i], error)) return false;
    Shape shape = {points, count};
    return polygon ? image_def_set_polygon(polygon, arena, shape, error)
                   : image_def_set_foundation(image, arena, shape, error);
}

static bool take_layout(Arena *arena, gm_image_desc *desc, ImageDef *image, Error *error) {
    if (!take_whole(&desc->loop, image->loops, 0, 1, "loop", error) ||
        !take_whole(&desc->anchor_x, image->anchor.x, -MAX_PICTURE_SIDE, MAX_PICTURE_SIDE, "the anchor",
                    error) ||
        !take_whole(&desc->anchor_y, image->anchor.y, -MAX_PICTURE_SIDE, MAX_PICTURE_SIDE, "the anchor",
                    error))
        return false;
    image->loops = desc->loop;
    image->anchor = (Point){desc->anchor_x, desc->anchor_y};
    return take_shape(desc->foundation, desc->foundation_count, arena, image, NULL, error) &&
           take_shape(desc->body, desc->body_count, arena, image, &image->body, error) &&
           take_shape(desc->trigger, desc->trigger_count, arena, image, &image->trigger, error);
}

static bool take_name(GameDef *game, const char *name, ImageDef *image, Error *error) {
    image->name = name;
    if (name && table_get(&game->image_names, name) != NONE)
        return FAIL(error, ERROR_ARGUMENT, "an image is already named \"%s\"; choose another name", name);
    return (!name || text_check_name(name, error)) && keep_text(&game->arena, &image->name, error);
}

static bool add(Game *game, const ImageDef *image, Picture *picture, int32_t key, Error *error) {
    GameDef *def = game->def;
    int32_t index = def->images.count;
    if (!ARRAY_RESERVE(&def->images, index + 1) ||
        (image->name && !table_set(&def->image_names, image->name, index)))
        return FAIL_MEMORY(error);
    if (picture && !library_adopt(&game->library, index, picture, key, error)) {
        if (image->name) table_remove(&def->image_names, image->name);
        return false;
    }
    def->images.items[def->images.count++] = *image;
    game_def_note_image(def, image);
    game->added_to = true;
    if (picture) upkeep_after_adding(game, picture->bytes);
    return true;
}

static bool create(gm_engine *engine, gm_handle handle, const gm_image_desc *given, gm_handle *result) {
    Error *error = &engine->error;
    Game *game = need_result(result, error) ? engine_need(engine, handle, GM_HANDLE_GAME) : NULL;
    gm_image_desc desc = image_defaults;
    if (!game || !DESC_READ(&desc, given, error) || !take_color(&desc.key, "the key", error)) return false;

    ImageDef image = {.from = NONE, .keyed = desc.key != NO_KEY, .key = (uint32_t)desc.key};
    Picture *picture = NULL;
    Arena *arena = &game->def->arena;
    Error damage = {0};
    if (take_name(game->def, desc.name, &image, error) &&
        take_source(game, &desc, &image, &picture, &damage) &&
        take_frames(arena, &desc, picture, &image, error) &&
        take_cycles(arena, &desc, picture, &image, error) && take_layout(arena, &desc, &image, error) &&
        (!image.file || path_anchor(arena, &image.file) || FAIL_MEMORY(error)) &&
        params_from_host(game, desc.params, desc.param_count, true, &image.params) &&
        add(game, &image, picture, desc.key, error)) {
        if (damage.kind) fault_warning(&game->warnings, (Place){0}, "%s", damage.message);
        return game_image_handle(game, game->def->images.count - 1, result);
    }
    params_free(&image.params);
    return false;
}

gm_status gm_image_create(gm_engine *engine, gm_handle game, const gm_image_desc *desc, gm_handle *image) {
    return API_CALL(engine, create(engine, game, desc, image));
}

static bool find(gm_engine *engine, gm_handle handle, const char *name, gm_handle *result) {
    Error *error = &engine->error;
    Game *game = need_result(result, error) ? engine_need(engine, handle, GM_HANDLE_GAME) : NULL;
    int32_t image;
    return game && need_text(name, "the name", error) &&
           table_need(&game->def->image_names, "image", name, &image, error) &&
           game_image_handle(game, image, result);
}

gm_status gm_image_find(gm_engine *engine, gm_handle game, const char *name, gm_handle *image) {
    return API_CALL(engine, find(engine, game, name, image));
}

void gm_action_desc_init(gm_action_desc *desc, size_t size) {
    desc_init(desc, size, &action_defaults, sizeof action_defaults);
}

static bool append_action(ImageDef *image, Arena *arena, ActionDef action, Error *error) {
    for (int32_t i = 0; i < image->action_count; i++)
        if (image->actions[i].facing == action.facing && strcmp(image->actions[i].name, action.name) == 0)
            return FAIL(error, ERROR_ARGUMENT, "this image already has an action \"%s\" for that facing",
                        action.name);
    if (image->action_count == MAX_ACTIONS)
        return FAIL(error, ERROR_LIMIT, "an image has at most %d actions", MAX_ACTIONS);
    ActionDef *actions = arena_alloc(arena, (size_t)image->action_count + 1, sizeof *actions);
    if (!actions) return FAIL_MEMORY(error);
    for (int32_t i = 0; i < image->action_count; i++) actions[i] = image->actions[i];
    actions[image->action_count++] = action;
    image->actions = actions;
    return true;
}

static bool take_cues(GameDef *game, const gm_action_desc *desc, ActionDef *action, Error *error) {
    if (desc->cue_count < 0 || desc->cue_count > MAX_ACTION_CUES)
        return FAIL(error, desc->cue_count < 0 ? ERROR_ARGUMENT : ERROR_LIMIT,
                    "an action has from 0 to %d cues", MAX_ACTION_CUES);
    if (!desc->cue_count) return true;
    if (!desc->cues) return FAIL(error, ERROR_ARGUMENT, "cue_count is not 0, but cues is NULL");
    CueDef *cues = arena_alloc(&game->arena, (size_t)desc->cue_count, sizeof *cues);
    if (!cues) return FAIL_MEMORY(error);
    for (int32_t i = 0; i < desc->cue_count; i++) {
        const gm_action_cue *given = &desc->cues[i];
        cues[i] = (CueDef){given->step, NONE, .message = given->message};
        if (given->sound && (!need_text(given->sound, "a cue's sound", error) ||
                             !table_need(&game->sound_names, "sound", given->sound, &cues[i].sound, error)))
            return false;
        if (given->message && (!need_name(given->message, "a cue's message", error) ||
                               !keep_text(&game->arena, &cues[i].message, error)))
            return false;
        if (!cue_def_check(&cues[i], action, error)) return false;
    }
    action->cues = cues;
    action->cue_count = desc->cue_count;
    return true;
}

static bool add_action(gm_engine *engine, gm_handle handle, const gm_action_desc *given) {
    Error *error = &engine->error;
    gm_action_desc desc = action_defaults;
    Target target;
    if (!target_of(engine, handle, KIND_BIT(GM_HANDLE_IMAGE), &target) || !DESC_READ(&desc, given, error))
        return false;
    Arena *arena = &target.game->def->arena;
    ImageDef *image = &target.game->def->images.items[target.ref.slot];
    ActionDef action = {.name = desc.name, .facing = FACING_ANY, .fps = number_of(DEFAULT_FPS)};
    if (!need_name(desc.name, "the action's name", error) ||
        !need_text(desc.frames, "the action's frames", error) ||
        (desc.facing && !facing_parse(desc.facing, &action.facing, error)) ||
        !take_number(desc.fps, NUMBER_ONE / 1000, number_of(MAX_FPS), "fps", &action.fps, error) ||
        !action_def_set_frames(&action, image, arena, desc.frames, error) ||
        !take_cues(target.game->def, &desc, &action, error) || !keep_text(arena, &action.name, error) ||
        !append_action(image, arena, action, error))
        return false;
    target.game->added_to = true;
    world_actions_changed(game_world(target.game), target.ref.slot);
    return true;
}

gm_status gm_image_add_action(gm_engine *engine, gm_handle image, const gm_action_desc *desc) {
    return API_CALL(engine, add_action(engine, image, desc));
}
