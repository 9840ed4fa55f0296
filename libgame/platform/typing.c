/* Typed text, input methods and the clipboard. SDL has one of each for all windows, so the window that has
 * the keyboard decides. */
#include "base/text.h"
#include "platform/screen_state.h"

/* Without these SDL hides the list of candidates, and cuts a composition at 32 bytes. */
void typing_set_hints(void) {
    SDL_SetHintWithPriority(SDL_HINT_IME_SHOW_UI, "1", SDL_HINT_DEFAULT);
    SDL_SetHintWithPriority(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1", SDL_HINT_DEFAULT);
}

void typing_let_go(Screen *screen) {
    if (screen->stopped_typing) SDL_StartTextInput();
    screen->stopped_typing = false;
    screen->caret = (Rect){0};
}

static void place_candidates(Screen *screen, Rect caret) {
    Size points, pixels = screen_state(screen).size;
    SDL_GetWindowSize(screen->window, &points.w, &points.h);
    SDL_SetTextInputRect(&(SDL_Rect){caret.x * points.w / pixels.w, caret.y * points.h / pixels.h,
                                     max32(caret.w * points.w / pixels.w, 1), caret.h * points.h / pixels.h});
}

void screen_set_caret(Screen *screen, Rect caret) {
    const SDL_Window *typed_in = SDL_GetKeyboardFocus();
    if (typed_in != screen->window) {
        if (!typed_in || !SDL_GetWindowData(SDL_GetKeyboardFocus(), SCREEN_KEY)) typing_let_go(screen);
        screen->caret = (Rect){0};
        return;
    }
    screen->stopped_typing = rect_is_empty(caret);
    if (!rect_is_empty(caret) && !rect_equal(caret, screen->caret)) place_candidates(screen, caret);
    screen->caret = caret;
    if (screen->stopped_typing && SDL_IsTextInputActive()) SDL_StopTextInput();
    if (!screen->stopped_typing && !SDL_IsTextInputActive()) SDL_StartTextInput();
}

void screen_end_composition(void) {
    SDL_ClearComposition();
}

/* SDL counts its cursor in characters. */
static Input composition(const char *text, int32_t cursor) {
    Input input = {.type = INPUT_COMPOSE};
    const char *at = input.text;
    SDL_utf8strlcpy(input.text, text ? text : "", sizeof input.text);
    while (cursor-- && text_next(&at)) continue;
    input.cursor = (int32_t)(at - input.text);
    return input;
}

Input typing_input(const SDL_Event *event) {
    Input input = {.type = INPUT_TEXT};
    if (event->type == SDL_TEXTINPUT) SDL_utf8strlcpy(input.text, event->text.text, sizeof input.text);
    if (event->type == SDL_TEXTEDITING) input = composition(event->edit.text, event->edit.start);
    if (event->type != SDL_TEXTEDITING_EXT) return input;
    input = composition(event->editExt.text, event->editExt.start);
    SDL_free(event->editExt.text);
    return input;
}

char *screen_get_clipboard(void) {
    char *given = SDL_GetClipboardText(), *text = text_copy(given ? given : "");
    SDL_free(given);
    return text;
}

bool screen_set_clipboard(const char *text, Error *error) {
    return SDL_SetClipboardText(text) == 0 || FAIL_SDL(error, "write to the clipboard");
}
