#include "api/window.h"

#include <string.h>

#include "api/arguments.h"
#include "api/picture.h"
#include "api/upkeep.h"
#include "base/limits.h"

_Static_assert((int)GM_PRESENT_SURFACE == PRESENT_SURFACE && (int)GM_PRESENT_RENDERER == PRESENT_RENDERER &&
                   (int)GM_PRESENT_OFFSCREEN == PRESENT_OFFSCREEN &&
                   (int)GM_INPUT_POINTER_DOWN == INPUT_POINTER_DOWN &&
                   (int)GM_INPUT_POINTER_LEAVE == INPUT_POINTER_LEAVE && (int)GM_BUTTON_RIGHT == BUTTON_RIGHT,
               "as the header says");

static const gm_window_desc window_defaults = {.resizable = 1, .vsync = 1};
static const gm_view_desc view_defaults = {0};
static const gm_input input_defaults = {0};

void host_view_destroy(HostView *view) {
    HostWindow *window = view->window;
    window_remove(&window->window, &view->view.control);
    ARRAY_REMOVE(&window->views, view);
    handles_drop(&window->engine->handles, view->handle);
    if (!--view->game->views) view->game->clock = NEVER;
    game_view_forget(&view->view);
    free(view);
}

void host_views_destroy_of(Game *game) {
    for (int32_t i = 0; i < game->engine->windows.count; i++) {
        HostWindow *window = game->engine->windows.items[i];
        for (int32_t view = window->views.count - 1; view >= 0; view--)
            if (window->views.items[view]->game == game) host_view_destroy(window->views.items[view]);
    }
}

void host_views_forget(Game *game) {
    for (int32_t i = 0; i < game->engine->windows.count; i++) {
        HostWindow *window = game->engine->windows.items[i];
        for (int32_t view = 0; view < window->views.count; view++) {
            if (window->views.items[view]->game != game) continue;
            game_view_forget(&window->views.items[view]->view);
            window->window.painted = false;
        }
    }
}

static HostView *add_view(HostWindow *window, Game *game, Rect place) {
    gm_engine *engine = window->engine;
    HostView *view = ARRAY_RESERVE(&window->views, window->views.count + 1) ? malloc(sizeof *view) : NULL;
    if (!view) {
        (void)FAIL_MEMORY(&engine->error);
        return NULL;
    }
    *view = (HostView){game_view_of(&game->local.session, &game->library, &engine->painter, place), 0, game,
                       window};
    window->views.items[window->views.count++] = view;
    game->views++;
    if (handles_add(&engine->handles, GM_HANDLE_VIEW, view, (Ref){0}, &view->handle, &engine->error) &&
        window_add(&window->window, &view->view.control, &engine->error))
        return view;
    host_view_destroy(view);
    return NULL;
}

void gm_view_desc_init(gm_view_desc *desc, size_t size) {
    desc_init(desc, size, &view_defaults, sizeof view_defaults);
}

static bool create_view(gm_engine *engine, gm_handle handle, const gm_view_desc *given, gm_handle *result) {
    Error *error = &engine->error;
    HostWindow *window = need_result(result, error) ? engine_need(engine, handle, GM_HANDLE_WINDOW) : NULL;
    gm_view_desc desc = view_defaults;
    if (!window || !DESC_READ(&desc, given, error)) return false;
    Rect place = {desc.x, desc.y, desc.width, desc.height};
    Game *game = engine_need(engine, desc.game, GM_HANDLE_GAME);
    const HostView *view =
        game && take_rect(&place, (Rect){0}, MAX_VIEW_SIDE, error) ? add_view(window, game, place) : NULL;
    if (view) *result = view->handle;
    return view != NULL;
}

gm_status gm_view_create(gm_engine *engine, gm_handle window, const gm_view_desc *desc, gm_handle *view) {
    return API_CALL(engine, create_view(engine, window, desc, view));
}

void host_window_destroy(HostWindow *window) {
    while (window->views.count) host_view_destroy(window->views.items[window->views.count - 1]);
    ARRAY_REMOVE(&window->engine->windows, window);
    handles_drop(&window->engine->handles, window->handle);
    window_close(&window->window);
    ARRAY_FREE(&window->views);
    free(window);
}

static bool take_present(int32_t given, Present *present, Error *error) {
    static const char *const names[] = {"auto", "surface", "renderer", "offscreen"};
    if (!take_whole(&given, GM_PRESENT_AUTO, GM_PRESENT_AUTO, GM_PRESENT_OFFSCREEN, "present", error))
        return false;
    *present = (Present)given;
    const char *name = given == GM_PRESENT_AUTO ? getenv("LIBGAME_PRESENT") : NULL;
    if (!name || !*name) return true;
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        *present = (Present)i;
        if (text_same_folded(names[i], name)) return true;
    }
    return FAIL(error, ERROR_ARGUMENT,
                "LIBGAME_PRESENT is \"%s\"; it can be auto, surface, renderer or offscreen", name);
}

static bool take_extent(gm_window_desc *desc, const Game *game, ScreenOptions *options, Error *error) {
    if (!take_size(desc->width, desc->height, MAX_VIEW_SIDE, &options->size, error)) return false;
    Size view = game ? game_def_view(game->def) : (Size){640, 400};
    if (!take_whole(&desc->scale, 0, 0, MAX_VIEW_SIDE / max32(view.w, view.h), "the scale", error))
        return false;
    if (options->size.w) return true;
    options->size = (Size){view.w * max32(desc->scale, 1), view.h * max32(desc->scale, 1)};
    options->enlarge = game && !desc->scale;
    return true;
}

static bool take_options(gm_window_desc *desc, const Game *game, ScreenOptions *options, Error *error) {
    if (!allow_text(desc->title, "the title", error) ||
        !take_whole(&desc->fullscreen, 0, 0, 1, "fullscreen", error) ||
        !take_whole(&desc->resizable, 1, 0, 1, "resizable", error) ||
        !take_whole(&desc->vsync, 1, 0, 1, "vsync", error))
        return false;
    const char *title = desc->title;
    if (game && !title)
        title = transcript_translate(&game->transcript, world_title(game_world(game), world_root()));
    *options = (ScreenOptions){.title = title ? title : "libgame",
                               .fullscreen = desc->fullscreen,
                               .resizable = desc->resizable,
                               .vsync = desc->vsync};
    return take_extent(desc, game, options, error) && take_present(desc->present, &options->present, error);
}

void gm_window_desc_init(gm_window_desc *desc, size_t size) {
    desc_init(desc, size, &window_defaults, sizeof window_defaults);
}

HostWindow *host_window_create(gm_engine *engine, const gm_window_desc *given, gm_handle game) {
    Error *error = &engine->error;
    gm_window_desc desc = window_defaults;
    if (given && !DESC_READ(&desc, given, error)) return NULL;
    if (game) desc.game = game;
    Game *shown = desc.game ? engine_need(engine, desc.game, GM_HANDLE_GAME) : NULL;
    ScreenOptions options;
    if ((desc.game && !shown) || !take_options(&desc, shown, &options, error)) return NULL;

    HostWindow *window =
        ARRAY_RESERVE(&engine->windows, engine->windows.count + 1) ? calloc(1, sizeof *window) : NULL;
    if (!window) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    window->engine = engine;
    engine->windows.items[engine->windows.count++] = window;
    if (window_open(&window->window, &options, error) &&
        handles_add(&engine->handles, GM_HANDLE_WINDOW, window, (Ref){0}, &window->handle, error) &&
        (!shown || add_view(window, shown, (Rect){0})))
        return window;
    host_window_destroy(window);
    return NULL;
}

static bool create_window(gm_engine *engine, const gm_window_desc *desc, gm_handle *result) {
    const HostWindow *window =
        need_result(result, &engine->error) ? host_window_create(engine, desc, 0) : NULL;
    if (window) *result = window->handle;
    return window != NULL;
}

gm_status gm_window_create(gm_engine *engine, const gm_window_desc *desc, gm_handle *window) {
    return API_CALL(engine, create_window(engine, desc, window));
}

static Window *window_of(gm_engine *engine, gm_handle handle) {
    HostWindow *window = engine_need(engine, handle, GM_HANDLE_WINDOW);
    return window ? &window->window : NULL;
}

static bool get_info(gm_engine *engine, gm_handle handle, gm_window_info *result, size_t size) {
    const Window *window = window_of(engine, handle);
    if (!window || !need_struct(result, size, "the info", &engine->error)) return false;
    ScreenState state = window->state;
    gm_window_info info = {state.size.w, state.size.h,    state.fullscreen, (int32_t)state.present,
                           state.vsync,  window->closing, window->frames,   window->painted_pixels};
    struct_write(result, size, &info, sizeof info);
    return true;
}

gm_status gm_window_get_info(gm_engine *engine, gm_handle window, gm_window_info *info, size_t size) {
    return API_CALL(engine, get_info(engine, window, info, size));
}

static bool set_fullscreen(gm_engine *engine, gm_handle handle, bool fullscreen) {
    Window *window = window_of(engine, handle);
    return window && window_set_fullscreen(window, fullscreen, &engine->error);
}

gm_status gm_window_set_fullscreen(gm_engine *engine, gm_handle window, int32_t fullscreen) {
    return API_CALL(engine, set_fullscreen(engine, window, fullscreen != 0));
}

bool host_window_input(HostWindow *window, const Input *input) {
    gm_engine *engine = window->engine;
    bool used;
    if (!window_input(&window->window, input, &used, &engine->error)) return false;
    if (input->type == INPUT_CLOSE)
        events_add(&engine->events,
                   &(gm_event){.type = GM_EVENT_CLOSE, .name = "", .target = window->handle});
    if (input->type == INPUT_KEY_DOWN && !used && !input->repeat)
        events_add(&engine->events,
                   &(gm_event){.type = GM_EVENT_KEY, .name = input->key, .target = window->handle});
    return true;
}

void gm_input_init(gm_input *input, size_t size) {
    desc_init(input, size, &input_defaults, sizeof input_defaults);
}

static bool take_key(const char *key, Input *input, Error *error) {
    if (!need_text(key, "the key", error)) return false;
    size_t length = strlen(key);
    if (!length || length >= sizeof input->key)
        return FAIL(error, ERROR_ARGUMENT, "\"%s\" is not the name of a key", key);
    memcpy(input->key, key, length + 1);
    input_fold_key(input);
    return true;
}

static bool give_input(gm_engine *engine, gm_handle handle, const gm_input *given) {
    Error *error = &engine->error;
    HostWindow *window = engine_need(engine, handle, GM_HANDLE_WINDOW);
    gm_input desc = input_defaults;
    if (!window || !DESC_READ(&desc, given, error)) return false;
    if (desc.type < GM_INPUT_POINTER_DOWN || desc.type > GM_INPUT_POINTER_LEAVE)
        return FAIL(error, ERROR_ARGUMENT, "%d is not a type of input", desc.type);
    if (desc.button != GM_BUTTON_LEFT && desc.button != GM_BUTTON_RIGHT)
        return FAIL(error, ERROR_ARGUMENT, "%d is not a button of the pointer", desc.button);

    Input input = {
        .type = (InputType)desc.type, .at = {desc.x, desc.y}, .button = (PointerButton)desc.button};
    int32_t least = input.type == INPUT_RESIZE ? 1 : -MAX_COORDINATE;
    int32_t most = input.type == INPUT_RESIZE ? MAX_VIEW_SIDE : MAX_COORDINATE;
    bool has_key = input.type == INPUT_KEY_DOWN || input.type == INPUT_KEY_UP;
    return take_whole(&input.at.x, 1, least, most, "x", error) &&
           take_whole(&input.at.y, 1, least, most, "y", error) &&
           (!has_key || take_key(desc.key, &input, error)) && host_window_input(window, &input);
}

gm_status gm_window_input(gm_engine *engine, gm_handle window, const gm_input *input) {
    return API_CALL(engine, give_input(engine, window, input));
}

static bool paint_window(gm_engine *engine, Window *window) {
    upkeep_before_painting(engine);
    bool ok = window_paint(window, &engine->error);
    upkeep_after_painting(engine);
    return ok;
}

static bool paint(gm_engine *engine, gm_handle handle) {
    Window *window = window_of(engine, handle);
    return window && paint_window(engine, window);
}

gm_status gm_window_paint(gm_engine *engine, gm_handle window) {
    return API_CALL(engine, paint(engine, window));
}

/* A window whose views have changed has no last frame, so it paints one. */
static bool last_frame(gm_engine *engine, gm_handle handle, Frame *frame) {
    Window *window = window_of(engine, handle);
    if (!window || (!window->painted && !paint_window(engine, window))) return false;
    *frame = window_frame(window);
    return true;
}

static bool read_pixels(gm_engine *engine, gm_handle handle, uint32_t *pixels, size_t stride, size_t size,
                        bool changes_only) {
    Error *error = &engine->error;
    Frame frame;
    if (!need_pointer(pixels, "the place for the pixels", error) || !last_frame(engine, handle, &frame))
        return false;
    size_t row = (size_t)frame.size.w * sizeof *pixels;
    if (stride < row || stride % sizeof *pixels)
        return FAIL(error, ERROR_ARGUMENT, "the stride must be a multiple of 4 that is at least %zu, not %zu",
                    row, stride);
    if (size < row || (size - row) / stride < (size_t)frame.size.h - 1)
        return FAIL(error, ERROR_ARGUMENT, "%zu bytes are too few for %d rows", size, frame.size.h);

    ptrdiff_t pitch = (ptrdiff_t)(stride / sizeof *pixels);
    if (!changes_only) frame_flatten(&frame, rect_of_size(frame.size), pixels, pitch);
    for (int32_t i = 0; changes_only && i < frame.damage_count; i++)
        frame_flatten(&frame, frame.damage[i], pixels, pitch);
    return true;
}

gm_status gm_window_read(gm_engine *engine, gm_handle window, uint32_t *pixels, size_t stride, size_t size,
                         int32_t changes_only) {
    return API_CALL(engine, read_pixels(engine, window, pixels, stride, size, changes_only != 0));
}

static bool capture(gm_engine *engine, gm_handle handle, gm_handle *result) {
    Frame frame;
    Canvas canvas;
    if (!need_result(result, &engine->error) || !last_frame(engine, handle, &frame)) return false;
    Picture *picture = picture_blank(frame.size, engine->painter.kernels, &canvas, &engine->error);
    if (!picture) return false;
    frame_flatten(&frame, canvas.area, canvas.pixels, canvas.stride);
    picture_blank_done(picture);
    return picture_hand_over(engine, picture, result);
}

gm_status gm_window_capture(gm_engine *engine, gm_handle window, gm_handle *picture) {
    return API_CALL(engine, capture(engine, window, picture));
}
