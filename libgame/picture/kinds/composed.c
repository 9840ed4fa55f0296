#include "picture/kinds/composed.h"

#include <stdlib.h>

typedef struct Composed Composed;

typedef struct Laid {
    Layer layer;
    Composed *whole;
    Watcher watcher;
    bool hides; /* It is opaque, and covers all. */
} Laid;

struct Composed {
    Picture picture;
    int32_t count, hiding;
    Laid layers[];
};

static Rect area_of(const Layer *layer) {
    return (Rect){layer->at.x, layer->at.y, layer->source.w, layer->source.h};
}

static void draw(const Picture *picture, const Canvas *canvas) {
    const Composed *composed = (const Composed *)picture;
    int32_t first = composed->hiding ? composed->count - 1 : 0;
    while (first && !composed->layers[first].hides) first--;
    for (const Laid *laid = composed->layers + first; laid < composed->layers + composed->count; laid++)
        picture_draw(laid->layer.picture, laid->layer.source, canvas, laid->layer.at);
}

static bool prepare(Picture *picture, Error *error) {
    const Composed *composed = (const Composed *)picture;
    for (int32_t i = 0; i < composed->count; i++)
        if (!picture_prepare(composed->layers[i].layer.picture, error)) return false;
    return true;
}

static void find_opaque(Laid *laid) {
    Composed *composed = laid->whole;
    composed->hiding -= laid->hides;
    laid->hides = laid->layer.picture->opaque &&
                  rect_covers(area_of(&laid->layer), rect_of_size(composed->picture.size));
    composed->hiding += laid->hides;
    composed->picture.opaque = composed->hiding > 0;
}

static void follow(Watcher *watcher, Rect area) {
    Laid *laid = watcher->owner;
    const Layer *layer = &laid->layer;
    find_opaque(laid);
    picture_changed(&laid->whole->picture,
                    rect_moved(rect_intersect(area, layer->source), layer->at.x - layer->source.x,
                               layer->at.y - layer->source.y));
}

static void finish(Picture *picture) {
    Composed *composed = (Composed *)picture;
    for (Laid *laid = composed->layers; laid < composed->layers + composed->count; laid++) {
        picture_unwatch(laid->layer.picture, &laid->watcher);
        picture_release(laid->layer.picture);
    }
}

/* Layers are counted at every depth, or a few pictures that each show the last twice would never be drawn. */
static bool measure(Picture *picture, const Layer *layers, int32_t count, Error *error) {
    for (int32_t i = 0; i < count; i++) {
        picture->nesting = max32(picture->nesting, layers[i].picture->nesting + 1);
        picture->layers += max32(1, layers[i].picture->layers);
        if (picture->nesting > MAX_PICTURE_NESTING)
            return FAIL(error, ERROR_LIMIT, "pictures that show others go at most %d deep",
                        MAX_PICTURE_NESTING);
        if (picture->layers > MAX_PICTURE_LAYERS)
            return FAIL(error, ERROR_LIMIT, "a picture has at most %d layers, with those of its layers",
                        MAX_PICTURE_LAYERS);
    }
    return true;
}

Picture *picture_compose(Size size, const Layer *layers, int32_t count, Error *error) {
    static const PictureKind kind = {
        .form = PICTURE_COMPOSED, .draw = draw, .finish = finish, .prepare = prepare};
    Picture picture = {.kind = &kind, .owners = 1, .nesting = 1, .size = size};
    if (!bitmap_check_size(size.w, size.h, error) || !measure(&picture, layers, count, error)) return NULL;
    Composed *composed = malloc(sizeof *composed + (size_t)count * sizeof(Laid));
    if (!composed) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    *composed = (Composed){.picture = picture, .count = count};
    for (int32_t i = 0; i < count; i++) {
        Laid *laid = &composed->layers[i];
        *laid = (Laid){.layer = layers[i], .whole = composed, .watcher = {.changed = follow, .owner = laid}};
        picture_watch(picture_retain(layers[i].picture), &laid->watcher);
        find_opaque(laid);
    }
    return &composed->picture;
}
