/* A plain SDL program that shows the engine in a part of its own window. It keeps the window, the renderer
 * and the loop; the engine gets input and gives pixels.
 *
 *     cc embed.c -o embed $(pkg-config --cflags --libs libgame sdl2) && ./embed harbour
 */
#include <SDL.h>
#include <libgame/libgame.h>
#include <stdio.h>
#include <stdlib.h>

enum { MARGIN = 24 }; /* The host's own frame, in pixels. */

static SDL_Window *host;
static SDL_Renderer *renderer;
static SDL_Texture *texture;
static SDL_Surface *copy; /* Of the engine's window. */
static SDL_Cursor *cursor;

static gm_engine *engine;
static gm_handle game, window, field, answer_box;
static gm_window_info shown;

static void end(int code) {
    gm_engine_destroy(engine);
    SDL_FreeSurface(copy);
    if (renderer) SDL_DestroyRenderer(renderer);
    /* Lets a busy X server finish with SDL's messages to the window, or Xlib would end us with an error. */
    if (host) SDL_HideWindow(host), SDL_Delay(20);
    SDL_Quit();
    exit(code);
}

static void fail(const char *cause) {
    fprintf(stderr, "embed: %s\n", cause);
    end(EXIT_FAILURE);
}

static void check(gm_status status) {
    if (status != GM_OK) fail(engine ? gm_engine_error(engine) : "out of memory");
}

/* On a dense display, SDL counts a window in units that are larger than pixels. */
static double density(void) {
    int units, pixels;
    SDL_GetWindowSize(host, &units, NULL);
    SDL_GetRendererOutputSize(renderer, &pixels, NULL);
    return (double)pixels / units;
}

/* Input */

static gm_input input_of(int32_t type) {
    gm_input input;
    gm_input_init(&input, sizeof input);
    input.type = type;
    return input;
}

static gm_input input_at(int32_t type, int x, int y) {
    gm_input input = input_of(type);
    input.x = (int32_t)(x * density()) - MARGIN;
    input.y = (int32_t)(y * density()) - MARGIN;
    return input;
}

static gm_input new_size(void) {
    gm_input input = input_of(GM_INPUT_RESIZE);
    SDL_GetRendererOutputSize(renderer, &input.x, &input.y);
    input.x = SDL_max(input.x - 2 * MARGIN, 1);
    input.y = SDL_max(input.y - 2 * MARGIN, 1);
    return input;
}

static gm_input from_window(const SDL_WindowEvent *event) {
    switch (event->event) {
    case SDL_WINDOWEVENT_EXPOSED: /* The same size again makes a whole new frame. */
    case SDL_WINDOWEVENT_SIZE_CHANGED: return new_size();
    case SDL_WINDOWEVENT_FOCUS_GAINED: return input_of(GM_INPUT_FOCUS);
    case SDL_WINDOWEVENT_FOCUS_LOST: return input_of(GM_INPUT_BLUR);
    case SDL_WINDOWEVENT_LEAVE: return input_of(GM_INPUT_POINTER_LEAVE);
    default: return input_of(0);
    }
}

/* Its type is 0 for what the engine has no use for. */
static gm_input from_sdl(const SDL_Event *event) {
    gm_input input = input_of(0);
    int x, y;
    SDL_GetMouseState(&x, &y);
    switch (event->type) {
    case SDL_QUIT: return input_of(GM_INPUT_CLOSE);
    case SDL_WINDOWEVENT: return from_window(&event->window);
    case SDL_MOUSEMOTION: return input_at(GM_INPUT_POINTER_MOVE, event->motion.x, event->motion.y);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button > SDL_BUTTON_RIGHT) break;
        input = input_at(event->button.state ? GM_INPUT_POINTER_DOWN : GM_INPUT_POINTER_UP, event->button.x,
                         event->button.y);
        if (event->button.button == SDL_BUTTON_RIGHT) input.button = GM_BUTTON_RIGHT;
        if (event->button.button == SDL_BUTTON_MIDDLE) input.button = GM_BUTTON_MIDDLE;
        break;
    case SDL_MOUSEWHEEL:
        input = input_at(GM_INPUT_WHEEL, x, y);
        input.dx = event->wheel.preciseX;
        input.dy = -event->wheel.preciseY;
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        input.key = SDL_GetKeyName(event->key.keysym.sym);
        input.repeat = event->key.repeat;
        if (*input.key) input.type = event->key.state ? GM_INPUT_KEY_DOWN : GM_INPUT_KEY_UP;
        break;
    case SDL_TEXTINPUT:
        input.type = GM_INPUT_TEXT;
        input.text = event->text.text;
        break;
    case SDL_TEXTEDITING:
        input.type = GM_INPUT_COMPOSE;
        input.text = event->edit.text;
        break;
    case SDL_DROPFILE:
        input = input_at(GM_INPUT_DROP, x, y);
        input.text = event->drop.file;
        break;
    default: break;
    }
    return input;
}

/* The engine has a clipboard of its own, which follows the system's as keys are pressed. */
static void give_key(const gm_input *input) {
    char *before = SDL_GetClipboardText();
    const char *after;
    (void)gm_window_set_clipboard(engine, window, before);
    gm_status status = gm_window_input(engine, window, input);
    if (status == GM_OK) status = gm_window_get_clipboard(engine, window, &after);
    if (status == GM_OK && *after && SDL_strcmp(before, after) != 0) SDL_SetClipboardText(after);
    SDL_free(before);
    check(status);
}

static void give(SDL_Event *event) {
    gm_input input = from_sdl(event);
    if (input.type == GM_INPUT_KEY_DOWN && event->key.keysym.mod & (KMOD_CTRL | KMOD_GUI))
        give_key(&input);
    else if (input.type)
        check(gm_window_input(engine, window, &input));
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) SDL_free(event->drop.file);
}

/* Output */

static void present(const gm_window_info *info) {
    int whole = !copy || copy->w != info->width || copy->h != info->height;
    if (whole) {
        SDL_FreeSurface(copy);
        if (texture) SDL_DestroyTexture(texture);
        copy = SDL_CreateRGBSurfaceWithFormat(0, info->width, info->height, 32, SDL_PIXELFORMAT_RGB888);
        texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STATIC, info->width,
                                    info->height);
        if (!copy || !texture) fail(SDL_GetError());
    }
    const gm_rect *damage;
    int32_t count;
    check(gm_window_read(engine, window, copy->pixels, (size_t)copy->pitch,
                         (size_t)copy->pitch * (size_t)copy->h, !whole));
    check(gm_window_get_damage(engine, window, &damage, &count));
    if (whole) SDL_UpdateTexture(texture, NULL, copy->pixels, copy->pitch);
    for (const gm_rect *area = damage; !whole && count--; area++)
        SDL_UpdateTexture(texture, &(SDL_Rect){area->x, area->y, area->width, area->height},
                          (char *)copy->pixels + (ptrdiff_t)area->y * copy->pitch + (ptrdiff_t)area->x * 4,
                          copy->pitch);

    SDL_SetRenderDrawColor(renderer, 40, 70, 110, 255);
    SDL_RenderClear(renderer);
    SDL_RenderCopy(renderer, texture, NULL, &(SDL_Rect){MARGIN, MARGIN, info->width, info->height});
    SDL_RenderPresent(renderer);
}

static SDL_Cursor *cursor_of_picture(gm_handle picture, int x, int y) {
    gm_picture_info info;
    check(gm_picture_get_info(engine, picture, &info, sizeof info));
    SDL_Surface *pixels =
        SDL_CreateRGBSurfaceWithFormat(0, info.width, info.height, 32, SDL_PIXELFORMAT_RGBA32);
    if (!pixels) fail(SDL_GetError());
    check(gm_picture_read(engine, picture, pixels->pixels, (size_t)pixels->pitch * (size_t)pixels->h));
    check(gm_destroy(engine, picture));
    SDL_Cursor *made = SDL_CreateColorCursor(pixels, x, y);
    SDL_FreeSurface(pixels);
    return made;
}

static void show_cursor(const gm_window_info *info) {
    SDL_SystemCursor shape = SDL_SYSTEM_CURSOR_ARROW;
    if (SDL_strcmp(info->cursor, "text") == 0) shape = SDL_SYSTEM_CURSOR_IBEAM;
    if (SDL_strcmp(info->cursor, "hand") == 0) shape = SDL_SYSTEM_CURSOR_HAND;
    SDL_ShowCursor(SDL_strcmp(info->cursor, "none") != 0);
    gm_handle picture;
    check(gm_window_copy_cursor(engine, window, &picture));
    SDL_Cursor *before = cursor;
    cursor =
        picture ? cursor_of_picture(picture, info->cursor_x, info->cursor_y) : SDL_CreateSystemCursor(shape);
    SDL_SetCursor(cursor);
    SDL_FreeCursor(before);
}

/* An input method is on only while there is a caret, and puts its list there. */
static void follow_caret(gm_rect caret) {
    double unit = density();
    if (caret.height)
        SDL_SetTextInputRect(&(SDL_Rect){(int)((caret.x + MARGIN) / unit), (int)((caret.y + MARGIN) / unit),
                                         (int)(caret.width / unit), (int)(caret.height / unit)});
    if (caret.height && !SDL_IsTextInputActive()) SDL_StartTextInput();
    if (!caret.height && SDL_IsTextInputActive()) SDL_StopTextInput();
}

/* Lets the time pass, and shows what has changed. */
static void step(void) {
    gm_window_info info;
    check(gm_engine_step(engine, 0));
    check(gm_window_get_info(engine, window, &info, sizeof info));
    if (info.cursor_changes != shown.cursor_changes) show_cursor(&info);
    if (info.frames != shown.frames) present(&info);
    if (info.fullscreen != shown.fullscreen)
        SDL_SetWindowFullscreen(host, info.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    follow_caret(info.caret);
    shown = info;
}

/* The host's own business: what is typed in the field is a text command. */

static void set_text(gm_handle widget, const char *text) {
    check(gm_set(engine, widget, "text", &(gm_value){.type = GM_VALUE_TEXT, .text = text}));
}

static void obey(const char *line) {
    const char *answer = NULL;
    if (gm_game_command(engine, game, line, NULL) == GM_OK) check(gm_game_transcript(engine, game, &answer));
    char *kept = SDL_strdup(answer ? answer : gm_engine_error(engine));
    if (!kept) fail("out of memory");
    printf("%s%s", kept, answer ? "" : "\n");
    fflush(stdout);
    set_text(answer_box, kept);
    set_text(field, "");
    SDL_free(kept);
}

static void open_engine(const char *path) {
    static const char markup[] = "<column gap='0'>"
                                 "  <stack name='stage' grow='1' height='1'/>"
                                 "  <column padding='12'>"
                                 "    <textarea name='answer' rows='2' read_only='true'/>"
                                 "    <field name='command' placeholder='Type a command, such as look'/>"
                                 "  </column>"
                                 "</column>";
    check(gm_engine_create(NULL, &engine));
    check(gm_game_load(engine, path, &game));

    gm_window_desc desc;
    gm_window_desc_init(&desc, sizeof desc);
    desc.present = GM_PRESENT_OFFSCREEN;
    desc.display_scale = density();
    check(gm_window_create(engine, &desc, &window));
    gm_input size = new_size();
    check(gm_window_input(engine, window, &size));

    gm_handle column, stage, view;
    gm_view_desc shows;
    gm_view_desc_init(&shows, sizeof shows);
    shows.game = game;
    check(gm_widget_parse(engine, window, markup, &column));
    check(gm_find(engine, column, "stage", &stage));
    check(gm_find(engine, column, "answer", &answer_box));
    check(gm_find(engine, column, "command", &field));
    check(gm_view_create(engine, stage, &shows, &view));
}

int main(int count, char **words) {
    if (count != 2) fail("give the path of a game");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) fail(SDL_GetError());
    host = SDL_CreateWindow("A host's window", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1008, 710,
                            SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    renderer = host ? SDL_CreateRenderer(host, -1, SDL_RENDERER_PRESENTVSYNC) : NULL;
    if (!renderer) fail(SDL_GetError());
    open_engine(words[1]);

    while (!shown.closing) {
        double rest;
        check(gm_engine_get_rest(engine, &rest));
        SDL_Event first;
        if (SDL_WaitEventTimeout(&first, rest < 0 ? -1 : (int)SDL_ceil(SDL_min(rest, 3600) * 1000))) {
            /* The time that was slept passes first, or what the input starts would begin with a leap. */
            step();
            give(&first);
            for (SDL_Event event; SDL_PollEvent(&event);) give(&event);
        }
        step();
        for (gm_event event; gm_poll(engine, &event, sizeof event) == GM_OK && event.type != GM_EVENT_NONE;)
            if (event.type == GM_EVENT_WIDGET && event.target == field &&
                SDL_strcmp(event.name, "submit") == 0)
                obey(event.value.text);
    }
    end(EXIT_SUCCESS);
}
