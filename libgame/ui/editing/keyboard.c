#include "ui/editing/keyboard.h"

#include <stdio.h>
#include <string.h>

/* Spaces stand between a page's rows. */
static const char *const letter_pages[] = {
    "abcdefghij klmnopqrst uvwxyz'-,.",  "ABCDEFGHIJ KLMNOPQRST UVWXYZ\"_!?",
    "1234567890 @#$%&*+=/\\ :;()[]<>^~", "àáâäãåæçèé êëìíîïñòóô öõøœßùúûüý",
    "ÀÁÂÄÃÅÆÇÈÉ ÊËÌÍÎÏÑÒÓÔ ÖÕØŒ¿ÙÚÛÜÝ",
};
static const char number_page[] = "789- 456. 1230";

static Editor *editor_of(const Keyboard *keyboard) {
    return (Editor *)keyboard->widget.opener;
}

static int32_t page_count(const Editor *editor) {
    return editor->allowed                 ? 1
           : value_count(editor->keyboard) ? value_count(editor->keyboard)
                                           : COUNT_OF(letter_pages);
}

static const char *page_text(const Editor *editor, int32_t page) {
    page %= page_count(editor);
    return editor->allowed                 ? number_page
           : value_count(editor->keyboard) ? value_as_text(value_item(editor->keyboard, page))
                                           : letter_pages[page];
}

/* In keys across, and rows. */
static Size page_size(const char *text) {
    Size size = {0};
    for (size_t length; *(text += strspn(text, " ")); text += length, size.h++) {
        length = strcspn(text, " ");
        size.w = max32(size.w, characters_in(text, (int32_t)length));
    }
    return size;
}

bool keyboard_check(Value pages, Error *error) {
    for (int32_t i = 0; i < value_count(pages); i++) {
        const char *text = value_as_text(value_item(pages, i));
        Size size = page_size(text);
        if (!size.h || size.h > MAX_KEY_ROWS || size.w > MAX_KEYS_IN_ROW || !text_is_utf8(text))
            return FAIL(error, ERROR_ARGUMENT,
                        "a page of a keyboard must be 1 to %d rows of at most %d characters, with spaces "
                        "between the rows",
                        MAX_KEY_ROWS, MAX_KEYS_IN_ROW);
    }
    return true;
}

static void add_bottom_row(Keyboard *keyboard) {
    static const struct {
        KeyRole role;
        int32_t width, width_for_numbers;
    } row[] = {{KEY_PAGE, 4, 0},  {KEY_LEFT, 2, 1},  {KEY_SPACE, 6, 0},
               {KEY_RIGHT, 2, 1}, {KEY_ERASE, 3, 1}, {KEY_ENTER, 3, 1}};
    const Editor *editor = editor_of(keyboard);
    const char *next = page_text(editor, keyboard->page + 1);
    int32_t first = keyboard->count, whole = 0;
    for (int32_t i = 0; i < COUNT_OF(row); i++) {
        int32_t width = editor->allowed ? row[i].width_for_numbers : row[i].width;
        if (!width || (row[i].role == KEY_PAGE && page_count(editor) == 1)) continue;
        Key *key = &keyboard->keys[keyboard->count++];
        *key = (Key){row[i].role, " ", keyboard->rows, whole, whole + width};
        if (key->role == KEY_PAGE)
            (void)snprintf(key->text, sizeof key->text, "%.*s", bytes_of_characters(next, 3), next);
        whole += width;
    }
    for (int32_t i = first; i < keyboard->count; i++)
        keyboard->keys[i].left /= whole, keyboard->keys[i].right /= whole;
}

/* The key of a row that is nearest to the goal, or NONE if the row is empty. */
static int32_t key_in_row(const Keyboard *keyboard, int32_t row) {
    int32_t found = NONE;
    for (int32_t i = 0; i < keyboard->count; i++)
        if (keyboard->keys[i].row == row && (found == NONE || keyboard->keys[i].left < keyboard->goal))
            found = i;
    return found;
}

static void show_page(Keyboard *keyboard, int32_t page) {
    int32_t row = keyboard->keys[keyboard->current].row;
    keyboard->page = page % page_count(editor_of(keyboard));
    keyboard->count = 0;
    const char *at = page_text(editor_of(keyboard), page);
    for (int32_t own_row = 0; *(at += strspn(at, " ")); own_row++) {
        for (int32_t column = 0; *at && *at != ' '; column++) {
            Key *key = &keyboard->keys[keyboard->count++];
            int32_t bytes = bytes_of_characters(at, 1);
            *key = (Key){KEY_TYPE, "", own_row, (double)column / keyboard->columns,
                         (column + 1.0) / keyboard->columns};
            memcpy(key->text, at, (size_t)bytes);
            at += bytes;
        }
    }
    add_bottom_row(keyboard);
    keyboard->current = max32(key_in_row(keyboard, row), 0);
}

static void go_to(Keyboard *keyboard, int32_t index) {
    keyboard->current = index;
    keyboard->goal = (keyboard->keys[index].left + keyboard->keys[index].right) / 2;
}

/* Round the edges, as on a console. */
static void move(Keyboard *keyboard, Intent intent) {
    int32_t way = intent == INTENT_RIGHT || intent == INTENT_DOWN ? 1 : -1;
    int32_t row = keyboard->keys[keyboard->current].row, index = keyboard->current;
    if (intent == INTENT_LEFT || intent == INTENT_RIGHT) {
        do index = (index + way + keyboard->count) % keyboard->count;
        while (keyboard->keys[index].row != row);
        go_to(keyboard, index);
        return;
    }
    do row = (row + way + keyboard->rows + 1) % (keyboard->rows + 1);
    while (key_in_row(keyboard, row) == NONE);
    keyboard->current = key_in_row(keyboard, row);
}

static bool pass_on(const Keyboard *keyboard, const Input *input) {
    Widget *editor = keyboard->widget.opener;
    return !editor->dead && editor->kind->input(editor, input);
}

static void strike(Keyboard *keyboard, KeyRole role, const char *text) {
    static const char *const names[] = {
        [KEY_LEFT] = "left", [KEY_RIGHT] = "right", [KEY_ERASE] = "backspace", [KEY_ENTER] = "return"};
    Input input = {.type = names[role] ? INPUT_KEY_DOWN : INPUT_TEXT};
    (void)snprintf(input.key, sizeof input.key, "%s", names[role] ? names[role] : "");
    (void)snprintf(input.text, sizeof input.text, "%s", text);
    if (role == KEY_ENTER && editor_of(keyboard)->one_line) widget_destroy(&keyboard->widget);
    if (role == KEY_PAGE)
        show_page(keyboard, keyboard->page + 1);
    else
        (void)pass_on(keyboard, &input);
}

static void take_button(Keyboard *keyboard, const Input *input) {
    static const char *const buttons[] = {[KEY_TYPE] = "pad a",
                                          [KEY_PAGE] = "pad left trigger",
                                          [KEY_LEFT] = "pad left shoulder",
                                          [KEY_RIGHT] = "pad right shoulder",
                                          [KEY_SPACE] = "pad y",
                                          [KEY_ERASE] = "pad x",
                                          [KEY_ENTER] = "pad start"};
    const Key *key = &keyboard->keys[keyboard->current];
    Intent intent = input_intent(input);
    if (intent >= INTENT_LEFT && intent <= INTENT_DOWN) move(keyboard, intent);
    for (KeyRole role = KEY_TYPE; role <= KEY_ENTER; role++)
        if (strcmp(input->key, buttons[role]) == 0)
            strike(keyboard, role ? role : key->role, role ? " " : key->text);
}

static bool point(Keyboard *keyboard, const Input *input) {
    keyboard->hovered = NONE;
    for (int32_t i = 0; i < keyboard->count && input->type != INPUT_POINTER_LEAVE; i++)
        if (rect_contains(keyboard_key_area(keyboard, &keyboard->keys[i]), input->at)) keyboard->hovered = i;
    if (input->type != INPUT_POINTER_DOWN || input->button != BUTTON_LEFT || keyboard->hovered == NONE)
        return true;
    go_to(keyboard, keyboard->hovered);
    strike(keyboard, keyboard->keys[keyboard->current].role, keyboard->keys[keyboard->current].text);
    return true;
}

/* Whoever turns to a real keyboard has no more need of it. */
static bool input(Widget *widget, const Input *input) {
    Keyboard *keyboard = (Keyboard *)widget;
    widget_redraw(widget);
    switch (input->type) {
    case INPUT_POINTER_DOWN:
    case INPUT_POINTER_MOVE:
    case INPUT_POINTER_LEAVE: return point(keyboard, input);
    case INPUT_KEY_DOWN:
    case INPUT_TEXT:
    case INPUT_COMPOSE:
        if (strncmp(input->key, "pad ", 4) == 0 && input_intent(input) != INTENT_CANCEL)
            return take_button(keyboard, input), true;
        widget_destroy(widget);
        return input_intent(input) == INTENT_CANCEL || pass_on(keyboard, input);
    default: return false;
    }
}

/* Under the whole of the editor, or under the caret of a tall one. */
static void update(Widget *widget) {
    const Desk *desk = widget->desk;
    Rect area = widget->opener->area, caret = desk->caret;
    int32_t gap = widget_pixels(widget, 6);
    if (area.h > desk->size.h / 3 && rect_overlaps(caret, area)) area.y = caret.y, area.h = caret.h;
    widget_pin(widget, PIN_BELOW, (Rect){area.x, area.y - gap, 0, area.h + 2 * gap});
}

/* That it closes is nobody else's business. */
static bool keep_quiet(void *listener, const WidgetEvent *event) {
    return event->widget == listener;
}

static void finish(Widget *widget) {
    Editor *editor = editor_of((Keyboard *)widget);
    if (editor->open_keyboard != widget) return;
    editor->open_keyboard = NULL;
    widget_set_state(&editor->widget, STATE_SELECTED, false);
}

static const WidgetKind keyboard_kind = {.name = "keyboard",
                                         .size = sizeof(Keyboard),
                                         .traits = WIDGET_FOCUSES | WIDGET_TYPES,
                                         .finish = finish,
                                         .measure = keyboard_measure,
                                         .paint = keyboard_paint,
                                         .input = input,
                                         .update = update};

void keyboard_open(Editor *editor) {
    Widget *widget = widget_add_popup(&editor->widget, &keyboard_kind, PIN_BELOW, editor->widget.area);
    Keyboard *keyboard = (Keyboard *)widget;
    if (!widget) return;
    editor->open_keyboard = widget;
    widget->listen = keep_quiet;
    widget->listener = widget;
    keyboard->hovered = NONE;
    for (int32_t page = 0; page < page_count(editor); page++) {
        Size size = page_size(page_text(editor, page));
        keyboard->rows = max32(keyboard->rows, size.h);
        keyboard->columns = max32(keyboard->columns, size.w);
    }
    show_page(keyboard, 0);
    go_to(keyboard, 0);
    update(widget);
    widget_put_text(widget, "name", "keyboard");
    widget_set_state(&editor->widget, STATE_SELECTED, true);
}
