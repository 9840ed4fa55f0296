#include "ui/window.h"

#include <string.h>

bool window_open(Window *window, const ScreenOptions *options, Error *error) {
    *window = (Window){.state = {options->size, options->fullscreen, false, PRESENT_OFFSCREEN}};
    if (options->present == PRESENT_OFFSCREEN) return true;
    window->screen = screen_open(options, error);
    if (window->screen) window->state = screen_state(window->screen);
    return window->screen != NULL;
}

void window_close(Window *window) {
    screen_close(window->screen);
    ARRAY_FREE(&window->controls);
    ARRAY_FREE(&window->sheets);
    ARRAY_FREE(&window->damage);
}

static bool tell(Control *control, const Input *input, bool *used, Error *error) {
    return !control || control->kind->input(control, input, used, error);
}

/* The control that loses the keys will not hear them come up. */
static bool move_focus(Window *window, Control *control, Error *error) {
    Control *before = window->focus;
    bool used;
    window->focus = control;
    return before == control || tell(before, &(Input){.type = INPUT_BLUR}, &used, error);
}

bool window_add(Window *window, Control *control, Error *error) {
    if (!ARRAY_RESERVE(&window->controls, window->controls.count + 1)) return FAIL_MEMORY(error);
    Error ignored;
    (void)move_focus(window, control, &ignored);
    window->controls.items[window->controls.count++] = control;
    window->painted = false;
    return true;
}

void window_remove(Window *window, Control *control) {
    ARRAY_REMOVE(&window->controls, control);
    if (window->pointed_at == control) window->pointed_at = NULL;
    int32_t kept = window->controls.count;
    window->painted = false;
    Error ignored;
    if (window->focus == control)
        (void)move_focus(window, kept ? window->controls.items[kept - 1] : NULL, &ignored);
}

static void refresh_state(Window *window) {
    if (window->screen) window->state = screen_state(window->screen);
    window->exposed = true;
}

bool window_set_fullscreen(Window *window, bool fullscreen, Error *error) {
    if (window->screen && !screen_set_fullscreen(window->screen, fullscreen, error)) return false;
    window->state.fullscreen = fullscreen;
    refresh_state(window);
    return true;
}

static Rect place_of(const Window *window, const Control *control) {
    Rect place = control->place;
    return (Rect){place.x, place.y, place.w ? place.w : window->state.size.w - place.x,
                  place.h ? place.h : window->state.size.h - place.y};
}

static Control *control_at(const Window *window, Point point) {
    for (int32_t i = window->controls.count - 1; i >= 0; i--)
        if (rect_contains(place_of(window, window->controls.items[i]), point))
            return window->controls.items[i];
    return NULL;
}

static bool route_pointer(Window *window, const Input *input, bool *used, Error *error) {
    bool inside =
        input->type != INPUT_POINTER_LEAVE && rect_contains(rect_of_size(window->state.size), input->at);
    Control *before = window->pointed_at, *control = inside ? control_at(window, input->at) : NULL;
    window->pointed_at = control;
    if ((before != control && !tell(before, &(Input){.type = INPUT_POINTER_LEAVE}, used, error)) ||
        !tell(control, &(Input){.type = INPUT_POINTER_MOVE, .at = input->at}, used, error))
        return false;
    if (input->type == INPUT_POINTER_UP) return tell(window->focus, input, used, error);
    return input->type != INPUT_POINTER_DOWN || !control ||
           (move_focus(window, control, error) && tell(control, input, used, error));
}

static bool route_key(Window *window, const Input *input, bool *used, Error *error) {
    bool down = input->type == INPUT_KEY_DOWN;
    if (strcmp(input->key, "left alt") == 0 || strcmp(input->key, "right alt") == 0) window->alt_held = down;
    if (down && (strcmp(input->key, "f11") == 0 || (window->alt_held && strcmp(input->key, "return") == 0)))
        return input->repeat || window_set_fullscreen(window, !window->state.fullscreen, error);
    *used = false;
    return tell(window->focus, input, used, error);
}

bool window_input(Window *window, const Input *input, bool *used, Error *error) {
    *used = true;
    switch (input->type) {
    case INPUT_POINTER_DOWN:
    case INPUT_POINTER_UP:
    case INPUT_POINTER_MOVE:
    case INPUT_POINTER_LEAVE: return route_pointer(window, input, used, error);
    case INPUT_KEY_DOWN:
    case INPUT_KEY_UP: return route_key(window, input, used, error);
    case INPUT_BLUR: window->alt_held = false; return tell(window->focus, input, used, error);
    case INPUT_RESIZE:
        window->state.size = (Size){input->at.x, input->at.y};
        if (window->screen) screen_resize(window->screen, window->state.size);
        refresh_state(window);
        return true;
    case INPUT_EXPOSE: refresh_state(window); return true;
    case INPUT_CLOSE: window->closing = true; return true;
    default: return true;
    }
}

static bool add_damage(Window *window, Rect area) {
    area = rect_intersect(area, rect_of_size(window->state.size));
    return rect_is_empty(area) || ARRAY_PUSH(&window->damage, area);
}

static bool damage_from_sheet(Window *window, const Sheet *last, const Sheet *sheet) {
    if (!rect_equal(last->place, sheet->place) || !last->pixels != !sheet->pixels)
        return add_damage(window, sheet->surround);
    if (last->pixels != sheet->pixels || !rect_equal(last->shown, sheet->shown))
        return add_damage(window, sheet->place);
    for (int32_t i = 0; i < sheet->changed_count; i++)
        if (!add_damage(window, sheet_to_window(sheet, sheet->changed[i]))) return false;
    return true;
}

/* Unless the frame is fresh, the sheets are still those of the last. */
static bool paint_controls(Window *window, bool fresh, bool *changed, Error *error) {
    if (!ARRAY_RESERVE(&window->sheets, window->controls.count)) return FAIL_MEMORY(error);
    window->sheets.count = window->controls.count;
    window->damage.count = 0;
    for (int32_t i = 0; i < window->controls.count; i++) {
        Control *control = window->controls.items[i];
        Sheet sheet = {.surround = place_of(window, control)};
        if (!control->kind->paint(control, &sheet, error)) return false;
        if (!fresh && !damage_from_sheet(window, &window->sheets.items[i], &sheet)) return FAIL_MEMORY(error);
        for (int32_t part = 0; part < sheet.changed_count; part++)
            window->painted_pixels += (uint64_t)sheet.changed[part].w * (uint64_t)sheet.changed[part].h;
        *changed |= sheet.changed_count > 0;
        window->sheets.items[i] = sheet;
    }
    return !fresh || add_damage(window, rect_of_size(window->state.size)) || FAIL_MEMORY(error);
}

bool window_paint(Window *window, Error *error) {
    bool fresh = !window->painted || window->exposed, changed = false;
    window->painted = window->exposed = false;
    if (!paint_controls(window, fresh, &changed, error)) return false;
    window->painted = true;
    window->painted_size = window->state.size;
    if (!changed && !window->damage.count) return true;

    window->frames++;
    Frame frame = window_frame(window);
    frame.fresh = fresh;
    window->exposed = window->screen && !screen_present(window->screen, &frame, error);
    return !window->exposed;
}

Frame window_frame(const Window *window) {
    return (Frame){window->painted_size, window->sheets.items, window->sheets.count,
                   window->damage.items, window->damage.count, false};
}
