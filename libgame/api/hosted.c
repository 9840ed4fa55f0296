/* Pictures that the host draws, in a function of its own or after an event. */
#include "picture/kinds/hosted.h"

#include "api/arguments.h"
#include "api/picture.h"

typedef struct HostArtist {
    Artist artist;
    gm_engine *engine;
    gm_handle handle; /* The host may have destroyed it, while something else still shows the picture. */
    gm_picture_kind kind;
    void *user;
} HostArtist;

static const gm_picture_kind defaults = {0};

void gm_picture_kind_init(gm_picture_kind *kind, size_t size) {
    desc_init(kind, size, &defaults, sizeof defaults);
}

static gm_param number_param(const char *name, int32_t number) {
    return (gm_param){name, {.type = GM_VALUE_NUMBER, .number = number}};
}

static bool send_event(Artist *artist, Picture *picture, Rect area, Error *error) {
    (void)picture, (void)error;
    const HostArtist *host = (HostArtist *)artist;
    gm_param params[] = {number_param("height", area.h), number_param("width", area.w),
                         number_param("x", area.x), number_param("y", area.y)};
    gm_event event = {
        .type = GM_EVENT_PAINT, .target = host->handle, .params = params, .param_count = COUNT_OF(params)};
    if (handles_find(&host->engine->handles, host->handle)) events_add(&host->engine->events, &event);
    return true;
}

static bool call(Artist *artist, Picture *picture, Rect area, Error *error) {
    const HostArtist *host = (HostArtist *)artist;
    gm_engine *engine = host->engine;
    gm_handle handle = host->handle;
    bool borrowed = !handles_find(&engine->handles, handle);
    if (borrowed && !handles_add(&engine->handles, GM_HANDLE_PICTURE, picture, (Ref){0}, &handle, error))
        return false;
    if (borrowed) (void)picture_retain(picture);
    gm_rect wanted = rect_for_host(area);
    gm_status status = host->kind.draw(host->user, handle, &wanted);
    if (borrowed && handles_find(&engine->handles, handle)) (void)gm_destroy(engine, handle);
    return status == GM_OK ||
           FAIL(error, ERROR_REFUSED, "the host failed to draw a picture, with the status %d", status);
}

static void finish(Artist *artist) {
    HostArtist *host = (HostArtist *)artist;
    if (host->handle && host->kind.release) host->kind.release(host->user);
    free(host);
}

static bool create(gm_engine *engine, const gm_picture_kind *given, void *user, Size size,
                   gm_handle *result) {
    Error *error = &engine->error;
    gm_picture_kind kind = defaults;
    if (!need_result(result, error) || (given && !DESC_READ(&kind, given, error))) return false;
    if (size.w < 1 || size.h < 1)
        return FAIL(error, ERROR_ARGUMENT, "a picture cannot be %d by %d pixels", size.w, size.h);
    HostArtist *host = malloc(sizeof *host);
    if (!host) return FAIL_MEMORY(error);
    *host = (HostArtist){{kind.draw ? call : send_event, finish, kind.draw != NULL}, engine, 0, kind, user};
    Picture *picture = picture_hosted(size, &host->artist, error);
    if (!picture) {
        free(host);
        return false;
    }
    if (!picture_hand_over(engine, picture, result)) return false;
    host->handle = *result;
    return true;
}

gm_status gm_picture_host(gm_engine *engine, const gm_picture_kind *kind, void *user, int32_t width,
                          int32_t height, gm_handle *picture) {
    return API_CALL(engine, create(engine, kind, user, (Size){width, height}, picture));
}

static bool invalidate(gm_engine *engine, gm_handle handle, const gm_rect *given) {
    Picture *picture = engine_need(engine, handle, GM_HANDLE_PICTURE);
    Rect area;
    if (!picture || !take_area(given, picture, &area, &engine->error)) return false;
    if (picture->kind->form != PICTURE_HOSTS)
        return FAIL(&engine->error, ERROR_ARGUMENT, "the picture is not drawn by the host");
    hosted_invalidate(picture, area);
    return true;
}

gm_status gm_picture_invalidate(gm_engine *engine, gm_handle picture, const gm_rect *area) {
    return API_CALL(engine, invalidate(engine, picture, area));
}
