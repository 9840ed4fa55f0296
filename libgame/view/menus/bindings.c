/* <bindings>: the keys and the gamepad's button of each deed. One that is pressed takes the next key. */
#include <stdio.h>
#include <string.h>

#include "view/menus/parts.h"

typedef struct Bindings {
    Widget widget;
    Widget *hint; /* NULL until it is built. */
} Bindings;

typedef struct KeyCell {
    Widget widget;
    int32_t id; /* Its setting. */
    Widget *label, *hint;
    bool listens;
} KeyCell;

static bool is_for_pad(const KeyCell *cell) {
    return (cell->id - FIRST_KEY_SETTING) % KEYS_A_DEED == PAD_KEY;
}

static void set_listening(KeyCell *cell, bool listens) {
    if (cell->listens == listens) return;
    cell->listens = listens;
    widget_set_state(&cell->widget, STATE_SELECTED, listens);
    view_put_text(view_of(&cell->widget), cell->hint, "text",
                  value_text(listens ? "Escape cancels, and Delete clears." : ""));
}

static void bind_to(KeyCell *cell, GameView *view, const char *key) {
    int32_t clash;
    Buffer deed = {0};
    set_listening(cell, false);
    if (!menus_set(view->host.menus, view->settings, cell->id, value_text(key), &clash, &(Error){0}) ||
        clash == NONE)
        return;
    view->host.translate(view->host.context, value_text(deed_names[clash].words), &deed);
    view_put_words(view, cell->hint, "text", "Swapped with “{deed}”.", buffer_text(&deed));
    buffer_free(&deed);
}

static void take_key(KeyCell *cell, GameView *view, const Input *input) {
    bool fits = key_is_on_pad(input->key) == is_for_pad(cell),
         pauses = (cell->id - FIRST_KEY_SETTING) / KEYS_A_DEED == DEED_PAUSE;
    if (strcmp(input->key, "delete") == 0)
        bind_to(cell, view, "");
    else if (fits && (pauses || strcmp(input->key, "escape") != 0))
        bind_to(cell, view, input->key);
    else if (input_intent(input) == INTENT_CANCEL)
        set_listening(cell, false);
}

static bool input_of_cell(Widget *widget, const Input *input) {
    KeyCell *cell = (KeyCell *)widget;
    bool fired;
    if (input->type == INPUT_BLUR) set_listening(cell, false);
    if (cell->listens && input->type == INPUT_KEY_DOWN) {
        if (!input->repeat) take_key(cell, view_of(widget), input);
        return true;
    }
    bool used = widget_takes_press(widget, input, &fired);
    if (fired) widget_focus(widget), set_listening(cell, !cell->listens);
    return used;
}

/* "left shift" as "Left Shift". */
static void put_key(Widget *label, const char *key) {
    static const char *const signs[][2] = {{"", "–"},
                                           {"left", "←"},
                                           {"right", "→"},
                                           {"up", "↑"},
                                           {"down", "↓"},
                                           {"return", "Enter"},
                                           {"escape", "Esc"},
                                           {"left shoulder", "LB"},
                                           {"right shoulder", "RB"},
                                           {"left trigger", "LT"},
                                           {"right trigger", "RT"}};
    char name[KEY_NAME_SIZE];
    if (key_is_on_pad(key)) key += strlen("pad ");
    for (int32_t i = 0; i < COUNT_OF(signs); i++)
        if (strcmp(signs[i][0], key) == 0) key = signs[i][1];
    (void)snprintf(name, sizeof name, "%s", key);
    for (char *at = name; *at; at++)
        if ((at == name || at[-1] == ' ') && *at >= 'a' && *at <= 'z') *at = (char)(*at - 'a' + 'A');
    widget_put_text(label, "text", name);
}

static void update_cell(Widget *widget) {
    const KeyCell *cell = (KeyCell *)widget;
    GameView *view = view_of(widget);
    if (cell->listens)
        view_put_text(view, cell->label, "text",
                      value_text(is_for_pad(cell) ? "Press a button" : "Press a key"));
    else
        put_key(cell->label, value_as_text(setting_get(view->settings, cell->id)));
}

static void add_cell(GameView *view, Widget *grid, Widget *hint, int32_t id) {
    static const WidgetKind kind = {.name = "binding",
                                    .size = sizeof(KeyCell),
                                    .traits = WIDGET_FOCUSES | WIDGET_HOLDS,
                                    .input = input_of_cell,
                                    .update = update_cell};
    char name[SETTING_NAME_SIZE];
    KeyCell *cell = (KeyCell *)widget_add(grid, &kind);
    if (!cell) return;
    cell->id = id;
    cell->hint = hint;
    cell->label = menus_build(view, &cell->widget, "<label place='fill' text_align='center' wrap='false'/>");
    widget_put_text(&cell->widget, "name", setting_name(id, name));
}

static void update(Widget *widget) {
    Bindings *bindings = (Bindings *)widget;
    GameView *view = bindings->hint ? NULL : menus_view_of(widget);
    if (!view) return;
    Widget *column = menus_build(
        view, widget,
        "<column><scroll grow='1'><grid name='grid' class='bindings_grid' columns='4'>"
        "<label grow='1'/><label class='bindings_heading' text='Keyboard' span='2' text_align='center'/>"
        "<label class='bindings_heading' text='Gamepad' text_align='center'/></grid></scroll>"
        "<row class='bindings_foot'><label name='hint' class='muted' grow='1' wrap='false'/>"
        "<button name='reset' action='reset keys' text='Reset the controls'/></row></column>");
    Widget *grid = widget_find(column, "grid");
    bindings->hint = widget_find(column, "hint");
    for (int32_t deed = 0; grid && deed < DEEDS; deed++) {
        view_put_text(view, menus_build(view, grid, "<label wrap='false'/>"), "text",
                      value_text(deed_names[deed].words));
        for (int32_t i = 0; i < KEYS_A_DEED; i++)
            add_cell(view, grid, bindings->hint, FIRST_KEY_SETTING + deed * KEYS_A_DEED + i);
    }
}

static bool hear(Widget *widget, const WidgetEvent *event) {
    if (strcmp(event->name, "action") == 0) widget_put_text(((Bindings *)widget)->hint, "text", "");
    return strcmp(event->name, "click") == 0;
}

const WidgetKind bindings_kind = {
    .name = "bindings", .size = sizeof(Bindings), .traits = WIDGET_STRETCHES, .hear = hear, .update = update};
