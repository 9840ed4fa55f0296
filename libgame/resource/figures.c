#include "resource/figures.h"

#include "picture/looks/look.h"
#include "resource/cels.h"

/* It has no padding, so its bytes are a key. */
typedef struct SpriteKey {
    char tag[8];
    Picture *picture;
    Rect source;
    Point anchor;
    Number scale;
    int32_t opacity, brightness;
    uint32_t tint, flips;
} SpriteKey;

static bool has_look(const Detail *detail) {
    return detail && (detail->opacity != 255 || detail->brightness || detail->tint != 0xffffff ||
                      detail->flip_x || detail->flip_y || detail->scale != NUMBER_ONE);
}

static Look look_of(const Detail *detail) {
    Look look = look_plain();
    look.tint = detail->tint;
    look.brightness = detail->brightness;
    look.opacity = detail->opacity;
    look.flip_x = detail->flip_x;
    look.flip_y = detail->flip_y;
    look.scale_x = look.scale_y = number_to_double(detail->scale);
    look.smooth = detail->scale % NUMBER_ONE != 0;
    return look;
}

/* The picture that a figure brings. It is wrapped, so that it cannot be resized while a view shows it. */
static bool own_cel(Request *request, Picture *picture, Size frame, Cel *cel, Error *error) {
    Rect part = rect_intersect(rect_of_size(frame), rect_of_size(picture->size));
    request->traits |= HAS_HOSTS | VARIES;
    Derived *derived =
        cel_of_layers(request, (Size){part.w, part.h}, &(Layer){picture, part, {0, 0}}, 1, error);
    if (!derived) return false;
    *cel = (Cel){derived->picture, part};
    return derived->watcher.changed ||
           library_watch(request->lease->library, derived->picture, &derived->watcher, error);
}

/* Lays what is worn over a cel, anchor on anchor, and moves the anchor to where it then lies. */
static bool put_on(Request *request, const Detail *detail, int32_t frame, Cel *cel, Point *anchor,
                   Error *error) {
    Layer layers[1 + MAX_WORN] = {{cel->picture, cel->source, {-anchor->x, -anchor->y}}};
    Rect all = {-anchor->x, -anchor->y, cel->source.w, cel->source.h};
    request->detail = NULL;
    for (int32_t i = 0; i < detail->worn_count; i++) {
        const ImageDef *def = &request->lease->library->game->images.items[detail->worn[i]];
        Cel worn;
        if (!cel_of_frame(request, detail->worn[i], frame % image_def_frame_count(def), &worn, error))
            return false;
        layers[i + 1] = (Layer){worn.picture, worn.source, {-def->anchor.x, -def->anchor.y}};
        all = rect_union(all, rect_at(layers[i + 1].at, def->frame));
    }
    for (int32_t i = 0; i <= detail->worn_count; i++) layers[i].at.x -= all.x, layers[i].at.y -= all.y;
    const Derived *derived =
        cel_of_layers(request, (Size){all.w, all.h}, layers, detail->worn_count + 1, error);
    if (!derived) return false;
    *cel = (Cel){derived->picture, rect_of_size(derived->picture->size)};
    *anchor = (Point){-all.x, -all.y};
    return true;
}

static bool make_sprite(Derived *derived, Cel cel, Point anchor, const Detail *detail, Error *error) {
    Rect bounds = {-anchor.x, -anchor.y, cel.source.w, cel.source.h};
    if (detail) {
        Look look = look_of(detail);
        cel.picture = picture_with_look(cel.picture, cel.source, &look, anchor, &bounds, error);
        if (!cel.picture) return false;
        cel.source = rect_of_size(cel.picture->size);
    } else {
        (void)picture_retain(cel.picture);
    }
    derived->sprite = sprite_create(cel.picture, cel.source);
    if (derived->sprite) derived->picture = picture_retain(cel.picture);
    picture_release(cel.picture);
    derived->corner = (Point){bounds.x, bounds.y};
    return derived->sprite || FAIL_MEMORY(error);
}

/* `detail` is NULL unless it has a look. */
static bool derive(Request *request, Cel cel, Point anchor, const Detail *detail, Likeness *likeness,
                   Error *error) {
    Detail look = detail ? *detail : detail_plain();
    SpriteKey key = {"sprite",        cel.picture, cel.source,
                     anchor,          look.scale,  look.opacity,
                     look.brightness, look.tint,   (uint32_t)(look.flip_x | look.flip_y << 1)};
    Derived *derived = lease_derived(request->lease, (Key){&key, sizeof key}, error);
    if (!derived) return false;
    bool seen = derived->picture && derived->revision == derived->picture->revision;
    if (!derived->picture && !make_sprite(derived, cel, anchor, detail, error)) return false;
    derived->fleeting = request->traits & VARIES;

    /* A look gives the same pixels with runs as without, so it gets them once it is seen to stand still.
     * Layers round otherwise when they are put together first, so they always do. */
    bool with_runs = detail ? seen : cel.picture->layers > 1;
    if (!sprite_prepare(derived->sprite, with_runs, library_kernels(request->lease->library), error))
        return false;
    derived->revision = derived->picture->revision;
    Rect source = derived->sprite->source;
    *likeness =
        (Likeness){derived->sprite, derived->corner, rect_at(derived->corner, (Size){source.w, source.h}),
                   !(request->traits & RESTLESS) && (with_runs || !detail), derived};
    return true;
}

static bool find_likeness(Lease *lease, const Figure *figure, const Detail *detail, int32_t image,
                          Likeness *likeness, Error *error) {
    Library *library = lease->library;
    const ImageDef *def = &library->game->images.items[image];
    bool own = image == figure->image, dressed = detail && detail->worn_count;
    Request request = {lease, figure->object, own ? detail : NULL, 0};
    int32_t frame = figure->frame % image_def_frame_count(def);
    Point anchor = def->anchor;
    Cel cel;
    if (own && detail && detail->picture ? !own_cel(&request, detail->picture, def->frame, &cel, error)
                                         : !cel_of_frame(&request, image, frame, &cel, error))
        return false;
    if (dressed && !put_on(&request, detail, figure->frame, &cel, &anchor, error)) return false;
    if (dressed || has_look(detail) || request.traits & VARIES)
        return derive(&request, cel, anchor, has_look(detail) ? detail : NULL, likeness, error);
    Sprite *sprite = library->images.items[image].frames[frame];
    if (!sprite_prepare(sprite, !(request.traits & HAS_CUTOUT), library_kernels(library), error))
        return false;
    *likeness = (Likeness){sprite,
                           {-anchor.x, -anchor.y},
                           rect_moved(sprite->extent, -anchor.x, -anchor.y),
                           !(request.traits & RESTLESS),
                           NULL};
    return true;
}

bool figure_likeness(Lease *lease, const Figure *figure, const Detail *detail, int32_t image,
                     Likeness *likeness, Error *error) {
    static const Sprite nothing = {0};
    *likeness = (Likeness){.sprite = &nothing, .lasts = true};
    if (lease->library->game->images.items[image].source == IMAGE_SHAPE || (detail && !detail->opacity) ||
        find_likeness(lease, figure, detail, image, likeness, error))
        return true;
    /* A script that enlarges an object past all pictures must not end the game. */
    if (error->kind != ERROR_LIMIT || !has_look(detail)) return false;
    error_set(error, error->kind, "an object is not drawn at a scale of %s: %s",
              number_digits(detail->scale).text, error->message);
    library_warn(lease->library, image, error);
    return true;
}
