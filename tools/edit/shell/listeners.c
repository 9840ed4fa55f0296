/* An event finds the nearest listener round its widget. */
#include "tools/edit/shell/shell.h"

void editor_listen(Editor *editor, gm_handle widget, Listener *listener, void *state) {
    int32_t kept = 0;
    for (int32_t i = 0; i < editor->listenings.count; i++) {
        Listening each = editor->listenings.items[i];
        if (each.widget != widget && gm_handle_kind(editor->engine, each.widget))
            editor->listenings.items[kept++] = each;
    }
    editor->listenings.count = kept;
    if (widget && !ARRAY_PUSH(&editor->listenings, (Listening){widget, listener, state}))
        editor_fail(editor, "out of memory");
}

static Listening listening_to(const Editor *editor, gm_handle widget) {
    for (int32_t i = 0; i < editor->listenings.count; i++)
        if (editor->listenings.items[i].widget == widget) return editor->listenings.items[i];
    return (Listening){0};
}

/* True if `outer` holds the widget. */
static bool search(Editor *editor, gm_handle outer, gm_handle widget, Listening *nearest) {
    bool found = outer == widget;
    gm_handle child;
    for (int32_t i = 0; !found && (child = ui_child(editor, outer, i)) != 0; i++)
        found = search(editor, child, widget, nearest);
    if (found && !nearest->listener) *nearest = listening_to(editor, outer);
    return found;
}

static bool is_click(Editor *editor, const gm_event *event) {
    if (!same(event->name, "release") || !same(event->value.items[3].text, "left")) return false;
    gm_rect area = ui_area(editor, event->target);
    double x = event->value.items[0].number, y = event->value.items[1].number;
    return x >= 0 && y >= 0 && x < area.width && y < area.height;
}

void listeners_tell(Editor *editor, const gm_event *event) {
    if (!gm_handle_kind(editor->engine, event->target)) return;
    gm_event told = *event;
    if (same(ui_text(editor, event->target, "kind"), "tool")) {
        if (!is_click(editor, event)) return;
        told.name = "click";
        told.value = (gm_value){0};
    }
    /* A canvas that takes all keys must not keep Ctrl+S from the application. */
    if (same(event->name, "key") && event->value.count == 2 &&
        actions_take_key(editor, event->value.items[0].text, event->value.items[1].text))
        return;
    Listening nearest = listening_to(editor, event->target);
    if (!nearest.listener) (void)search(editor, editor->window, event->target, &nearest);
    char *name = text_copy(ui_text(editor, event->target, "name"));
    if (name && !dialogs_hear(editor, name, &told) && nearest.listener)
        nearest.listener(nearest.state, name, &told);
    free(name);
}
