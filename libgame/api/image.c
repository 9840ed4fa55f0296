/* Images and their actions, made in code. */
#include <string.h>

#include "api/arguments.h"
#include "api/values.h"
#include "base/limits.h"
#include "files/files.h"
#include "picture/codecs/codecs.h"

static const gm_image_desc image_defaults = {.key = -1, .anchor_x = GM_DEFAULT, .anchor_y = GM_DEFAULT};
static const gm_action_desc action_defaults = {.fps = DEFAULT_FPS};

void gm_image_desc_init(gm_image_desc *desc, size_t size) {
    desc_init(desc, size, &image_defaults, sizeof image_defaults);
}

static bool take_file(GameDef *game, const char *written, ImageDef *image, Error *error) {
    image->file = path_resolve(&game->arena, NULL, written, error);
    if (!image->file || !bitmap_measure_file(image->file, &image->size, error)) return false;
    return path_anchor(&game->arena, &image->file) || FAIL_MEMORY(error);
}

static bool take_cutout(Game *game, gm_image_desc *desc, ImageDef *image, Error *error) {
    if (desc->key != NO_KEY || desc->grid_width > 0 || desc->grid_height > 0)
        return FAIL(error, ERROR_ARGUMENT, "a cut-out has no key or grid of its own");
    image->source = IMAGE_CUTOUT;
    if (!game_image_of(game, desc->from, &image->from) ||
        !need_pointer(desc->mask, "the cut-out's mask", error) ||
        !take_whole(&desc->x, 0, 0, MAX_PICTURE_SIDE, "x", error) ||
        !take_whole(&desc->y, 0, 0, MAX_PICTURE_SIDE, "y", error) ||
        !take_file(game->def, desc->mask, image, error))
        return false;
    image->cut_at = (Point){desc->x, desc->y};
    if (game_def_cutout_depth(game->def, image) > MAX_CUTOUT_DEPTH)
        return FAIL(error, ERROR_LIMIT, "a chain of cut-outs is at most %d long", MAX_CUTOUT_DEPTH);
    Size source = game->def->images.items[image->from].size;
    return rect_covers(rect_of_size(source), rect_at(image->cut_at, image->size)) ||
           FAIL(error, ERROR_ARGUMENT,
                "a mask of %d by %d at %d, %d goes over the edge of an image of %d by %d", image->size.w,
                image->size.h, desc->x, desc->y, source.w, source.h);
}

/* `picture` gets the host's, if the pixels come from one. */
static bool take_source(Game *game, gm_image_desc *desc, ImageDef *image, Picture **picture, Error *error) {
    if ((desc->file != NULL) + (desc->picture != 0) + (desc->from != 0) != 1)
        return FAIL(error, ERROR_ARGUMENT,
                    "an image needs one of a file, a picture, and an image to cut it from");
    if (desc->from) return take_cutout(game, desc, image, error);
    if (desc->mask) return FAIL(error, ERROR_ARGUMENT, "a mask needs an image to cut from");
    if (desc->file) return take_file(game->def, desc->file, image, error);
    *picture = engine_need(game->engine, desc->picture, GM_HANDLE_PICTURE);
    if (!*picture) return false;
    image->source = IMAGE_HOST;
    image->size = (*picture)->size;
    return true;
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
    Size grid;
    if (!take_size(desc->grid_width, desc->grid_height, MAX_PICTURE_SIDE, &grid, error) ||
        !image_def_set_grid(image, grid, error) ||
        !take_whole(&desc->anchor_x, image->anchor.x, -MAX_PICTURE_SIDE, MAX_PICTURE_SIDE, "the anchor",
                    error) ||
        !take_whole(&desc->anchor_y, image->anchor.y, -MAX_PICTURE_SIDE, MAX_PICTURE_SIDE, "the anchor",
                    error))
        return false;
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
    game->added_to = true;
    return true;
}

static bool create(gm_engine *engine, gm_handle handle, const gm_image_desc *given, gm_handle *result) {
    Error *error = &engine->error;
    Game *game = need_result(result, error) ? engine_need(engine, handle, GM_HANDLE_GAME) : NULL;
    gm_image_desc desc = image_defaults;
    if (!game || !DESC_READ(&desc, given, error) || !take_color(&desc.key, "the key", error)) return false;

    ImageDef image = {.from = NONE, .keyed = desc.key != NO_KEY, .key = (uint32_t)desc.key};
    Picture *picture = NULL;
    if (take_name(game->def, desc.name, &image, error) && take_source(game, &desc, &image, &picture, error) &&
        take_layout(&game->def->arena, &desc, &image, error) &&
        params_from_host(game, desc.params, desc.param_count, true, &image.params) &&
        add(game, &image, picture, desc.key, error))
        return game_image_handle(game, game->def->images.count - 1, result);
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
        !keep_text(arena, &action.name, error) || !append_action(image, arena, action, error))
        return false;
    target.game->added_to = true;
    world_actions_changed(game_world(target.game), target.ref.slot);
    return true;
}

gm_status gm_image_add_action(gm_engine *engine, gm_handle image, const gm_action_desc *desc) {
    return API_CALL(engine, add_action(engine, image, desc));
}
