#include "api/window.h"

#include <math.h>
#include <string.h>

#include "api/arguments.h"
#include "api/camera.h"
#include "api/controls.h"
#include "api/debug.h"
#include "api/menus/runner.h"
#include "api/online/online.h"
#include "api/picture.h"
#include "api/text.h"
#include "api/upkeep.h"
#include "api/widget.h"
#include "base/limits.h"
#include "view/controls/controls.h"

_Static_assert((int)GM_PRESENT_SURFACE == PRESENT_SURFACE && (int)GM_PRESENT_RENDERER == PRESENT_RENDERER &&
                   (int)GM_PRESENT_OFFSCREEN == PRESENT_OFFSCREEN &&
                   (int)GM_INPUT_POINTER_DOWN == INPUT_POINTER_DOWN && (int)GM_INPUT_FOCUS == INPUT_FOCUS &&
                   (int)GM_BUTTON_RIGHT == BUTTON_RIGHT,
               "as the header says");

static const gm_window_desc window_defaults = {.resizable = 1, .vsync = 1};
static const gm_view_desc view_defaults = {0};
static const gm_input input_defaults = {0};

void host_view_forget(HostWindow *window, const Widget *widget) {
    for (int32_t i = 0; i < window->views.count; i++) {
        HostView *view = window->views.items[i];
        if (&view->view->widget != widget) continue;
        ARRAY_REMOVE(&window->views, view);
        if (!--view->game->views) view->game->clock = NEVER;
        free(view);
        return;
    }
}

void host_views_destroy_of(Game *game) {
    for (int32_t i = 0; i < game->engine->windows.count; i++) {
        HostWindow *window = game->engine->windows.items[i];
        /* One may take others with it. */
        for (int32_t view = window->views.count - 1; view >= 0; view = min32(view, window->views.count) - 1)
            if (window->views.items[view]->game == game)
                widget_destroy(&window->views.items[view]->view->widget);
    }
}

void host_views_forget(Game *game) {
    for (int32_t i = 0; i < game->engine->windows.count; i++) {
        HostWindow *window = game->engine->windows.items[i];
        for (int32_t view = 0; view < window->views.count; view++) {
            if (window->views.items[view]->game != game) continue;
            game_view_forget(window->views.items[view]->view);
            window->window.desk.painted = false;
        }
    }
}

static void translate(void *context, Value phrase, Buffer *text) {
    transcript_render(&((const Game *)context)->transcript, phrase, text);
}

static const char *answer_of(void *context, const char *typed) {
    return play_find_answer(&(TextPlay){.transcript = &((Game *)context)->transcript}, typed);
}

static const char *language_of(void *context) {
    return transcript_language(&((const Game *)context)->transcript);
}

static ViewHost host_of_view(Game *game) {
    return (ViewHost){.context = game,
                      .debug = &game_debug_host,
                      .find = host_camera_find,
                      .hand_over = host_controls_hand_over,
                      .resolve = host_camera_resolve,
                      .translate = translate,
                      .answer = answer_of,
                      .language = language_of,
                      .menus = &game->menus,
                      .chat = game->online ? &game->online->chat : NULL};
}

/* With no `place`, its parent lays it out. */
static HostView *add_view(Widget *parent, Game *game, Rect place) {
    HostWindow *window = host_window_of(parent);
    gm_engine *engine = window->engine;
    HostView *view = ARRAY_RESERVE(&window->views, window->views.count + 1) ? malloc(sizeof *view) : NULL;
    desk_enter(parent->desk);
    if (!view) desk_fail_memory(parent->desk);
    GameView *added = view ? game_view_add(parent, game_session(game), &game->library, &engine->painter,
                                           &game->settings, host_of_view(game))
                           : NULL;
    Widget *widget = added ? &added->widget : NULL;
    if (added && game->controls) host_controls_choose(game, added);
    if (!rect_equal(place, (Rect){0})) widget_pin(widget, PIN_AT, place);
    if (!desk_leave(parent->desk, &engine->error) || !widget ||
        !host_widget_handle(widget, &widget->handle)) {
        widget_destroy(widget);
        free(view);
        return NULL;
    }
    *view = (HostView){added, game, window};
    window->views.items[window->views.count++] = view;
    game->views++;
    return view;
}

Widget *host_view_add(HostWindow *window, Game *game) {
    HostView *view = add_view(window->window.desk.root, game, (Rect){0});
    return view ? &view->view->widget : NULL;
}

void gm_view_desc_init(gm_view_desc *desc, size_t size) {
    desc_init(desc, size, &view_defaults, sizeof view_defaults);
}

static bool create_view(gm_engine *engine, gm_handle handle, const gm_view_desc *given, gm_handle *result) {
    Error *error = &engine->error;
    Widget *parent = need_result(result, error) ? host_widget_need_holder(engine, handle) : NULL;
    gm_view_desc desc = view_defaults;
    if (!parent || !DESC_READ(&desc, given, error)) return false;
    Rect place = {desc.x, desc.y, desc.width, desc.height};
    Game *game = engine_need(engine, desc.game, GM_HANDLE_GAME);
    const HostView *view =
        game && take_rect(&place, (Rect){0}, MAX_VIEW_SIDE, error) ? add_view(parent, game, place) : NULL;
    if (view) *result = view->view->widget.handle;
    return view != NULL;
}

gm_status gm_view_create(gm_engine *engine, gm_handle parent, const gm_view_desc *desc, gm_handle *view) {
    return API_CALL(engine, create_view(engine, parent, desc, view));
}

void host_window_destroy(HostWindow *window) {
    online_forget_window(window);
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
    options->in_points = options->size.w || !game;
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
                               .fullscreen = desc->fullscreen || (game && game->settings.fullscreen),
                               .resizable = desc->resizable,
                               .vsync = desc->vsync};
    return take_display_scale(desc->display_scale, &options->scale, error) &&
           take_extent(desc, game, options, error) && take_present(desc->present, &options->present, error);
}

Toolkit *engine_toolkit(gm_engine *engine) {
    engine->toolkit.kernels = engine->painter.kernels;
    engine->toolkit.typesetter = engine_typesetter(engine);
    Toolkit *toolkit = &engine->toolkit;
    bool known = toolkit->kinds.count > 0;
    if (!toolkit->typesetter) return NULL;
    if (known || (menus_add_kinds(toolkit) && ARRAY_PUSH(&toolkit->kinds, &minimap_kind))) return toolkit;
    toolkit->kinds.count = 0;
    return (void)FAIL_MEMORY(&engine->error), NULL;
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
    window->clock = NEVER;
    bool opened = engine_toolkit(engine) && window_open(&window->window, &engine->toolkit, &options, error);
    window->window.desk.host = host_of_desk(window);
    if (opened && handles_add(&engine->handles, GM_HANDLE_WINDOW, window, (Ref){0}, &window->handle, error) &&
        (!shown || add_view(window->window.desk.root, shown, (Rect){0})))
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
    const PointerLook *look = &window->pointer_look;
    const char *cursor = look->source ? "picture" : cursor_names[look->shape ? look->shape : CURSOR_ARROW];
    Rect caret = window_caret(window);
    gm_window_info info = {state.size.w,
                           state.size.h,
                           state.fullscreen,
                           (int32_t)state.present,
                           state.vsync,
                           window->closing,
                           window->frames,
                           window->painted_pixels,
                           state.scale,
                           cursor,
                           look->hot.x,
                           look->hot.y,
                           window->pointer_look.changes,
                           {caret.x, caret.y, caret.w, caret.h}};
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

void host_window_closes(HostWindow *window) {
    host_menus_leave(window);
    events_add(&window->engine->events,
               &(gm_event){.type = GM_EVENT_CLOSE, .name = "", .target = window->handle});
}

bool host_window_input(HostWindow *window, const Input *input) {
    gm_engine *engine = window->engine;
    bool used;
    if (!window_input(&window->window, input, &used, &engine->error)) return false;
    /* The next key may be meant for a screen that this one has opened or closed. */
    bool asked = host_menus_are_waiting(engine);
    host_menus_settle(engine, !window->window.desk.captor && !input->repeat);
    if (asked && !desk_update(&window->window.desk, &engine->error)) return false;
    if (input->type == INPUT_CLOSE) host_window_closes(window);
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

/* Long text is typed in pieces. */
static bool give_text(HostWindow *window, Input *input, const char *text) {
    if (!need_text(text, "the text", &window->engine->error)) return false;
    do {
        size_t length = strnlen(text, sizeof input->text - 1);
        while ((text[length] & 0xc0) == 0x80) length--;
        memcpy(input->text, text, length);
        input->text[length] = 0;
        input->cursor = (int32_t)length;
        text += length;
        if (!host_window_input(window, input)) return false;
    } while (*text && input->type == INPUT_TEXT);
    return true;
}

static bool give_input(gm_engine *engine, gm_handle handle, const gm_input *given) {
    Error *error = &engine->error;
    HostWindow *window = engine_need(engine, handle, GM_HANDLE_WINDOW);
    gm_input desc = input_defaults;
    if (!window || !DESC_READ(&desc, given, error)) return false;
    if (desc.type < GM_INPUT_POINTER_DOWN || desc.type > GM_INPUT_DROP)
        return FAIL(error, ERROR_ARGUMENT, "%d is not a type of input", desc.type);
    if (desc.button < GM_BUTTON_LEFT || desc.button > GM_BUTTON_MIDDLE)
        return FAIL(error, ERROR_ARGUMENT, "%d is not a button of the pointer", desc.button);

    Input input = {.type = (InputType)desc.type,
                   .at = {desc.x, desc.y},
                   .button = (PointerButton)desc.button,
                   .dx = desc.dx,
                   .dy = desc.dy,
                   .repeat = desc.repeat != 0};
    int32_t least = input.type == INPUT_RESIZE ? 1 : -MAX_COORDINATE;
    int32_t most = input.type == INPUT_RESIZE ? MAX_VIEW_SIDE : MAX_COORDINATE;
    bool has_key = input.type == INPUT_KEY_DOWN || input.type == INPUT_KEY_UP || input.type == INPUT_STICK;
    double reach = input.type == INPUT_STICK ? 1 : 1000;
    return take_whole(&input.at.x, 1, least, most, "x", error) &&
           take_whole(&input.at.y, 1, least, most, "y", error) &&
           need_real(desc.dx, -reach, reach, "dx", error) && need_real(desc.dy, -reach, reach, "dy", error) &&
           (!has_key || take_key(desc.key, &input, error)) &&
           (desc.type == GM_INPUT_DROP ? host_window_drop(window, desc.text, input.at)
            : input.type == INPUT_TEXT || input.type == INPUT_COMPOSE ? give_text(window, &input, desc.text)
                                                                      : host_window_input(window, &input));
}

gm_status gm_window_input(gm_engine *engine, gm_handle window, const gm_input *input) {
    gm_status status = API_CALL(engine, give_input(engine, window, input));
    if (status == GM_OK) host_controls_call(engine);
    return status;
}

static bool paint_window(gm_engine *engine, Window *window) {
    host_menus_settle(engine, false);
    upkeep_before_painting(engine);
    bool ok = window_paint(window, &engine->error);
    upkeep_after_painting(engine);
    return ok;
}

static bool advance(gm_engine *engine, gm_handle handle, double seconds) {
    Window *window = window_of(engine, handle);
    if (!window || !need_real(seconds, 0, MAX_SECONDS, "the time", &engine->error)) return false;
    window->desk.now += min64(llround(seconds * 1e9), NEVER / 2 - window->desk.now);
    return true;
}

gm_status gm_window_advance(gm_engine *engine, gm_handle window, double seconds) {
    return API_CALL(engine, advance(engine, window, seconds));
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
    if (!window || (!window->desk.painted && !paint_window(engine, window))) return false;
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

static bool get_damage(gm_engine *engine, gm_handle handle, const gm_rect **areas, int32_t *count) {
    Frame frame;
    if (!need_list_result((const void *)areas, count, &engine->error) || !last_frame(engine, handle, &frame))
        return false;
    _Static_assert(sizeof(gm_rect) == sizeof(Rect), "they are laid out alike");
    *areas = (const gm_rect *)frame.damage;
    *count = frame.damage_count;
    return true;
}

gm_status gm_window_get_damage(gm_engine *engine, gm_handle window, const gm_rect **areas, int32_t *count) {
    return API_CALL(engine, get_damage(engine, window, areas, count));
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
