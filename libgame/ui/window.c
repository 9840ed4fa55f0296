#include "ui/window.h"

#include <math.h>
#include <string.h>

#include "base/limits.h"

static void refresh_state(Window *window) {
    if (window->screen) window->state = screen_state(window->screen);
    if (window->own_scale > 0 || !window->screen)
        window->state.scale = window->own_scale > 0 ? window->own_scale : 1;
    desk_resize(&window->desk, window->state.size, window->state.scale);
    window->exposed = true;
}

static int32_t pixels_of(int32_t length, const ScreenOptions *options) {
    if (!options->in_points || options->scale == 0) return length;
    return clamp32((int32_t)lround(length * options->scale), 1, MAX_VIEW_SIDE);
}

bool window_open(Window *window, Toolkit *toolkit, const ScreenOptions *options, Error *error) {
    Size size = {pixels_of(options->size.w, options), pixels_of(options->size.h, options)};
    *window = (Window){.state = {size, options->fullscreen, false, PRESENT_OFFSCREEN, 1, 1},
                       .own_scale = options->scale};
    if (!desk_open(&window->desk, toolkit, error) ||
        (options->present != PRESENT_OFFSCREEN && !(window->screen = screen_open(options, error))))
        return false;
    window->desk.on_screen = window->screen != NULL;
    refresh_state(window);
    return true;
}

void window_close(Window *window) {
    desk_close(&window->desk);
    pointer_look_free(&window->pointer_look);
    screen_close(window->screen);
    ARRAY_FREE(&window->sheets);
    ARRAY_FREE(&window->damage);
}

bool window_set_fullscreen(Window *window, bool fullscreen, Error *error) {
    if (window->screen && !screen_set_fullscreen(window->screen, fullscreen, error)) return false;
    window->state.fullscreen = fullscreen;
    refresh_state(window);
    return true;
}

void window_set_scale(Window *window, double scale) {
    window->own_scale = scale;
    refresh_state(window);
}

int64_t window_rest(const Window *window) {
    int64_t rest = desk_rest(&window->desk);
    return window->pad_keys.held ? min64(rest, max64(window->pad_keys.due - window->desk.now, 0)) : rest;
}

static bool switches_fullscreen(const Window *window, const Input *input) {
    bool alt = (window->desk.modifiers | input->modifiers) & HELD_ALT;
    return input->type == INPUT_KEY_DOWN &&
           (strcmp(input->key, "f11") == 0 || (alt && strcmp(input->key, "return") == 0));
}

bool window_input(Window *window, const Input *input, bool *used, Error *error) {
    *used = true;
    if (switches_fullscreen(window, input))
        return input->repeat || window_set_fullscreen(window, !window->state.fullscreen, error);
    switch (input->type) {
    case INPUT_RESIZE:
        window->state.size = (Size){input->at.x, input->at.y};
        if (window->screen) screen_resize(window->screen, window->state.size);
        refresh_state(window);
        return true;
    case INPUT_EXPOSE: refresh_state(window); return true;
    case INPUT_CLOSE: window->closing = true; return true;
    default: return pad_keys_input(&window->pad_keys, &window->desk, input, used, error);
    }
}

char *window_get_clipboard(Window *window, Error *error) {
    const char *own = window->desk.toolkit->clipboard;
    char *text = window->screen ? screen_get_clipboard() : text_copy(own ? own : "");
    if (!text) (void)FAIL_MEMORY(error);
    return text;
}

bool window_set_clipboard(Window *window, const char *text, Error *error) {
    if (window->screen) return screen_set_clipboard(text, error);
    char *copy = text_copy(text);
    if (!copy) return FAIL_MEMORY(error);
    free(window->desk.toolkit->clipboard);
    window->desk.toolkit->clipboard = copy;
    return true;
}

Rect window_caret(const Window *window) {
    const Widget *focus = window->desk.focus;
    if (!focus || !(focus->kind->traits & WIDGET_TYPES)) return (Rect){0};
    return rect_overlaps(window->desk.caret, focus->area) ? window->desk.caret : focus->area;
}

static bool add_damage(Window *window, Rect area) {
    area = rect_intersect(area, rect_of_size(window->state.size));
    return rect_is_empty(area) || ARRAY_PUSH(&window->damage, area);
}

static bool damage_from_sheet(Window *window, const Sheet *last, const Sheet *sheet) {
    if (!rect_equal(last->surround, sheet->surround))
        return add_damage(window, last->surround) && add_damage(window, sheet->surround);
    if (!rect_equal(last->place, sheet->place) || !last->pixels != !sheet->pixels ||
        last->grain != sheet->grain)
        return add_damage(window, sheet->surround);
    if (last->pixels != sheet->pixels || !rect_equal(last->shown, sheet->shown))
        return add_damage(window, sheet->place);
    for (int32_t i = 0; i < sheet->changed_count; i++)
        if (!add_damage(window, sheet_reach(sheet, sheet->changed[i]))) return false;
    return true;
}

static void count_painted(Window *window, const Rect *areas, int32_t count) {
    for (int32_t i = 0; i < count; i++) window->painted_pixels += (uint64_t)areas[i].w * (uint64_t)areas[i].h;
}

/* Unless the frame is fresh, the sheets are still those of the last. */
static bool paint_games(Window *window, bool fresh, Error *error) {
    const Desk *desk = &window->desk;
    if (!ARRAY_RESERVE(&window->sheets, desk->games.count)) return FAIL_MEMORY(error);
    window->sheets.count = desk->games.count;
    for (int32_t i = 0; i < desk->games.count; i++) {
        Widget *game = desk->games.items[i];
        Sheet sheet = {.surround = game->area};
        if (!game->kind->sheet(game, &sheet, error)) return false;
        if (!fresh && !damage_from_sheet(window, &window->sheets.items[i], &sheet)) return FAIL_MEMORY(error);
        count_painted(window, sheet.changed, sheet.changed_count);
        window->sheets.items[i] = sheet;
    }
    return true;
}

static bool add_glass(Window *window, bool fresh) {
    const GlassRects *changed = &window->desk.glass.changed;
    count_painted(window, changed->items, changed->count);
    for (int32_t i = 0; !fresh && i < changed->count; i++)
        if (!add_damage(window, changed->items[i])) return false;
    return !fresh || add_damage(window, rect_of_size(window->state.size));
}

bool window_paint(Window *window, Error *error) {
    Desk *desk = &window->desk;
    uint64_t painted_before = window->painted_pixels;
    if (!pad_keys_repeat(&window->pad_keys, desk, error)) return false;
    bool ok = desk_paint(desk, error) &&
              pointer_look_update(&window->pointer_look, desk, window->screen, window->state.density, error);
    bool fresh = !desk->painted || window->exposed;
    window->exposed = false;
    window->damage.count = 0;
    desk->painted =
        ok && paint_games(window, fresh, error) && (add_glass(window, fresh) || FAIL_MEMORY(error));
    if (!desk->painted) return false;
    window->painted_size = window->state.size;
    if (window->screen && desk->root->title) screen_set_title(window->screen, desk->root->title);
    if (window->screen) screen_set_caret(window->screen, window_caret(window));
    if (painted_before == window->painted_pixels && !window->damage.count) return true;

    window->frames++;
    Frame frame = window_frame(window);
    frame.fresh = fresh;
    window->exposed = window->screen && !screen_present(window->screen, &frame, error);
    return !window->exposed;
}

Frame window_frame(const Window *window) {
    return (Frame){window->painted_size,
                   glass_veil(&window->desk.glass, window->desk.toolkit->kernels),
                   window->sheets.items,
                   window->sheets.count,
                   window->damage.items,
                   window->damage.count,
                   false};
}
