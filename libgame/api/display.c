/* What a host that shows a window's pixels itself has to know and to tell: the display's scale, the
 * cursor and the clipboard. */
#include "api/arguments.h"
#include "api/picture.h"
#include "api/window.h"

bool take_display_scale(double given, double *scale, Error *error) {
    *scale = given;
    if (given != 0)
        return need_real(given, MIN_DISPLAY_SCALE, MAX_DISPLAY_SCALE, "the display's scale", error);
    const char *text = getenv("LIBGAME_SCALE");
    Number number;
    if (!text || !*text) return true;
    const char *end = text;
    if (number_read(&end, &number) && !*end) *scale = number_to_double(number);
    return (*scale >= MIN_DISPLAY_SCALE && *scale <= MAX_DISPLAY_SCALE) ||
           FAIL(error, ERROR_ARGUMENT,
                "LIBGAME_SCALE is \"%.40s\"; it can be a number from 0.5 to 8, such as 1.5", text);
}

static bool set_display_scale(gm_engine *engine, gm_handle handle, double given) {
    HostWindow *window = engine_need(engine, handle, GM_HANDLE_WINDOW);
    double scale;
    if (!window || !take_display_scale(given, &scale, &engine->error)) return false;
    window_set_scale(&window->window, scale);
    return true;
}

gm_status gm_window_set_display_scale(gm_engine *engine, gm_handle window, double scale) {
    return API_CALL(engine, set_display_scale(engine, window, scale));
}

static bool copy_cursor(gm_engine *engine, gm_handle handle, gm_handle *result) {
    const HostWindow *window =
        need_result(result, &engine->error) ? engine_need(engine, handle, GM_HANDLE_WINDOW) : NULL;
    Canvas canvas;
    if (!window) return false;
    const PointerLook *look = &window->window.pointer_look;
    return !look->source ||
           picture_hand_over(
               engine, pointer_look_draw(look, engine->painter.kernels, &canvas, &engine->error), result);
}

gm_status gm_window_copy_cursor(gm_engine *engine, gm_handle window, gm_handle *picture) {
    return API_CALL(engine, copy_cursor(engine, window, picture));
}

/* Another program may have put any bytes there. */
static bool get_clipboard(gm_engine *engine, gm_handle handle, const char **result) {
    if (!need_pointer((const void *)result, "the place for the text", &engine->error)) return false;
    *result = "";
    HostWindow *window = engine_need(engine, handle, GM_HANDLE_WINDOW);
    char *text = window ? window_get_clipboard(&window->window, &engine->error) : NULL;
    if (!text) return false;
    buffer_free(&engine->text);
    for (const char *at = text, *start = at; *at; start = at) {
        if (text_next(&at) < 0)
            buffer_add(&engine->text, "\xef\xbf\xbd");
        else
            buffer_add_bytes(&engine->text, start, (size_t)(at - start));
    }
    free(text);
    *result = buffer_text(&engine->text);
    return !engine->text.failed || FAIL_MEMORY(&engine->error);
}

gm_status gm_window_get_clipboard(gm_engine *engine, gm_handle window, const char **text) {
    return API_CALL(engine, get_clipboard(engine, window, text));
}

static bool set_clipboard(gm_engine *engine, gm_handle handle, const char *text) {
    HostWindow *window = engine_need(engine, handle, GM_HANDLE_WINDOW);
    return window && need_text(text, "the text", &engine->error) &&
           window_set_clipboard(&window->window, text, &engine->error);
}

gm_status gm_window_set_clipboard(gm_engine *engine, gm_handle window, const char *text) {
    return API_CALL(engine, set_clipboard(engine, window, text));
}
