#include "picture/kinds/hosted.h"

#include "picture/kinds/kinds.h"

typedef struct Hosted {
    Picture picture;
    Artist *artist;
    Picture *drawn; /* Direct, or NULL until it is needed. */
    Canvas canvas;  /* Over that. */
    Watcher watcher;
    Rect stale;
    bool drawing;
} Hosted;

static void follow(Watcher *watcher, Rect area) {
    Hosted *hosted = watcher->owner;
    hosted->picture.opaque = hosted->drawn->opaque;
    picture_changed(&hosted->picture, area);
}

static bool make_room(Hosted *hosted, Error *error) {
    hosted->drawn = picture_blank(hosted->picture.size, &kernels_scalar, &hosted->canvas, error);
    if (!hosted->drawn) return false;
    hosted->stale = hosted->canvas.area;
    hosted->picture.bytes = hosted->drawn->bytes;
    picture_watch(hosted->drawn, &hosted->watcher);
    follow(&hosted->watcher, hosted->stale);
    return true;
}

static bool ask(Hosted *hosted, Rect area, Error *error) {
    Picture *picture = &hosted->picture;
    if (!hosted->artist->prompt) return hosted->artist->draw(hosted->artist, picture, area, error);
    Rect clip = picture->clip;
    bool clipped = picture->clipped;
    Canvas part = canvas_part(&hosted->canvas, area);
    canvas_fill(&part, 0);
    direct_changed(hosted->drawn, area);
    picture->clip = area, picture->clipped = true;
    bool ok = hosted->artist->draw(hosted->artist, picture, area, error);
    picture->clip = clip, picture->clipped = clipped;
    return ok;
}

static bool prepare(Picture *picture, Error *error) {
    Hosted *hosted = (Hosted *)picture;
    if (!hosted->drawn && !make_room(hosted, error)) return false;
    Rect area = hosted->stale;
    if (rect_is_empty(area) || hosted->drawing || picture->locked) return true;
    hosted->stale = (Rect){0};
    hosted->drawing = true;
    bool ok = ask(hosted, area, error);
    hosted->drawing = false;
    if (!ok) hosted->stale = rect_union(hosted->stale, area);
    return ok;
}

static bool unload(Picture *picture) {
    Hosted *hosted = (Hosted *)picture;
    if (!hosted->drawn || hosted->drawing) return false;
    picture_unwatch(hosted->drawn, &hosted->watcher);
    picture_release(hosted->drawn);
    hosted->drawn = NULL;
    picture->bytes = 0;
    return true;
}

static Picture *inner(const Picture *picture) {
    return ((const Hosted *)picture)->drawn;
}

static void draw(const Picture *picture, const Canvas *canvas) {
    const Picture *drawn = inner(picture);
    if (drawn) drawn->kind->draw(drawn, canvas);
}

static void finish(Picture *picture) {
    Artist *artist = ((Hosted *)picture)->artist;
    (void)unload(picture);
    artist->finish(artist);
}

Picture *picture_hosted(Size size, Artist *artist, Error *error) {
    static const PictureKind kind = {.form = PICTURE_HOSTS,
                                     .draw = draw,
                                     .finish = finish,
                                     .prepare = prepare,
                                     .unload = unload,
                                     .inner = inner};
    if (!bitmap_check_size(size.w, size.h, error)) return NULL;
    Hosted *hosted = malloc(sizeof *hosted);
    if (!hosted) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    *hosted = (Hosted){.picture = {.kind = &kind, .owners = 1, .size = size},
                       .artist = artist,
                       .watcher = {.changed = follow, .owner = hosted}};
    return &hosted->picture;
}

void hosted_invalidate(Picture *picture, Rect area) {
    Hosted *hosted = (Hosted *)picture;
    hosted->stale = rect_union(hosted->stale, rect_intersect(area, rect_of_size(picture->size)));
    picture_changed(picture, area);
}
