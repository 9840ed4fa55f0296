/* Pictures that are made of others. */
#include "api/arguments.h"
#include "api/picture.h"
#include "base/limits.h"
#include "picture/copies.h"
#include "picture/edit.h"
#include "picture/kinds/composed.h"

_Static_assert((int)GM_RESIZE_KEEP == STRETCH_NONE && (int)GM_RESIZE_NEAREST == STRETCH_NEAREST &&
                   (int)GM_RESIZE_SMOOTH == STRETCH_SMOOTH,
               "as the header says");

static bool is_copy_kind(int32_t kind) {
    return kind == GM_PICTURE_DIRECT || kind == GM_PICTURE_PALETTED || kind == GM_PICTURE_COMPRESSED;
}

static bool copy(gm_engine *engine, gm_handle handle, const gm_rect *area, int32_t kind, gm_handle *result) {
    Error *error = &engine->error;
    Picture *from = need_result(result, error) ? picture_need_ready(engine, handle) : NULL;
    Rect part;
    if (!from || !take_part(area, from, &part, error)) return false;
    if (kind != GM_DEFAULT && !is_copy_kind(kind))
        return FAIL(error, ERROR_ARGUMENT,
                    "a copy can be made direct, paletted or compressed, and no other kind");
    PictureForm form = kind == GM_DEFAULT ? from->kind->form : (PictureForm)kind;
    if (!is_copy_kind((int32_t)form) && (form != PICTURE_CUTOUT || area)) form = PICTURE_DIRECT;
    return picture_hand_over(engine, picture_copy(from, part, form, engine->painter.kernels, error), result);
}

gm_status gm_picture_copy(gm_engine *engine, gm_handle from, const gm_rect *area, int32_t kind,
                          gm_handle *picture) {
    return API_CALL(engine, copy(engine, from, area, kind, picture));
}

static bool make_part(gm_engine *engine, gm_handle handle, const gm_rect *area, gm_handle *result) {
    Error *error = &engine->error;
    Layer layer = {.picture =
                       need_result(result, error) ? engine_need(engine, handle, GM_HANDLE_PICTURE) : NULL};
    return layer.picture && take_part(area, layer.picture, &layer.source, error) &&
           picture_hand_over(
               engine, picture_compose((Size){layer.source.w, layer.source.h}, &layer, 1, error), result);
}

gm_status gm_picture_part(gm_engine *engine, gm_handle from, const gm_rect *area, gm_handle *picture) {
    return API_CALL(engine, make_part(engine, from, area, picture));
}

/* `reach` gets how far right and down they go. */
static bool take_layers(gm_engine *engine, const gm_layer *given, int32_t count, Layer *layers, Size *reach) {
    for (int32_t i = 0; i < count; i++) {
        Picture *picture = engine_need(engine, given[i].picture, GM_HANDLE_PICTURE);
        if (!picture || !need_place(given[i].x, given[i].y, &engine->error)) return false;
        layers[i] = (Layer){picture, rect_of_size(picture->size), {given[i].x, given[i].y}};
        *reach = (Size){max32(reach->w, given[i].x + picture->size.w),
                        max32(reach->h, given[i].y + picture->size.h)};
    }
    return true;
}

static bool compose(gm_engine *engine, Size size, const gm_layer *given, int32_t count, gm_handle *result) {
    Error *error = &engine->error;
    if (!need_result(result, error) || !need_array(given, count, "the layers", error) ||
        !take_size(size.w, size.h, MAX_PICTURE_SIDE, &size, error))
        return false;
    if (count > MAX_PICTURE_LAYERS)
        return FAIL(error, ERROR_LIMIT, "a picture has at most %d layers", MAX_PICTURE_LAYERS);
    Layer *layers = calloc((size_t)count + 1, sizeof *layers);
    Size reach = {0};
    bool ok = (layers || FAIL_MEMORY(error)) && take_layers(engine, given, count, layers, &reach) &&
              (size.w || (reach.w && reach.h) ||
               FAIL(error, ERROR_ARGUMENT, "those layers cover nothing; give a size")) &&
              picture_hand_over(engine, picture_compose(size.w ? size : reach, layers, count, error), result);
    free(layers);
    return ok;
}

gm_status gm_picture_compose(gm_engine *engine, int32_t width, int32_t height, const gm_layer *layers,
                             int32_t count, gm_handle *picture) {
    return API_CALL(engine, compose(engine, (Size){width, height}, layers, count, picture));
}

/* The handle is the picture's only owner, so it can be given another. */
static bool resize(gm_engine *engine, gm_handle handle, Size size, int32_t how) {
    Error *error = &engine->error;
    Picture *old = engine_need(engine, handle, GM_HANDLE_PICTURE);
    if (!old || !need_whole(how, GM_RESIZE_KEEP, GM_RESIZE_SMOOTH, "the way to resize", error)) return false;
    if (size.w < 1 || size.h < 1)
        return FAIL(error, ERROR_ARGUMENT, "a picture cannot be %d by %d pixels", size.w, size.h);
    if (old->kind->form == PICTURE_HOSTS)
        return FAIL(error, ERROR_ARGUMENT, "a hosted picture cannot be resized; make another");
    if (!picture_check_writable(old, error)) return false;
    if (old->owners > 1)
        return FAIL(error, ERROR_REFUSED,
                    "the picture cannot be resized while a game or another picture shows it");
    Picture *resized = picture_resized(old, size, (Stretch)how, engine->painter.kernels, error);
    if (!resized) return false;
    resized->revision = old->revision;
    picture_changed(resized, rect_of_size(size));
    for (int32_t i = 0; i < CHANGES_KEPT; i++) resized->changes[i] = rect_of_size(size);
    HandleEntry *entries = engine->handles.entries.items;
    entries[handles_find(&engine->handles, handle) - entries].owner = resized;
    picture_release(old);
    return true;
}

gm_status gm_picture_resize(gm_engine *engine, gm_handle picture, int32_t width, int32_t height,
                            int32_t how) {
    return API_CALL(engine, resize(engine, picture, (Size){width, height}, how));
}
