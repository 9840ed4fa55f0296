#include "view/menus/parts.h"

#include <string.h>

void menus_request(Menus *menus, MenuAction action) {
    if (menus->started && menus->request_count < MAX_MENU_REQUESTS)
        menus->requests[menus->request_count++] = action;
}

bool menus_set(Menus *menus, Settings *settings, int32_t id, Value value, int32_t *clash, Error *error) {
    if (!setting_set(settings, id, value, clash, error)) return false;
    menus->settings_changed = true;
    menus->language_due |= id == SETTING_LANGUAGE;
    menus->fullscreen_due |= id == SETTING_FULLSCREEN;
    menus->revision++;
    return true;
}

static bool suits_a_server(const MenuAction *action) {
    if (action->verb == MENU_OPEN)
        return action->screen == SCREEN_TITLE || action->screen == SCREEN_PAUSE ||
               action->screen == SCREEN_SETTINGS || action->screen == SCREEN_ENDING;
    return action->verb == MENU_BACK || action->verb == MENU_RESUME || action->verb == MENU_QUIT ||
           action->verb == MENU_RESET_KEYS;
}

bool menus_allow(const Menus *menus, const MenuAction *action) {
    if (menus->online) return suits_a_server(action);
    const Slots *slots = &menus->slots;
    const Slot *slot = slots_find(slots, action->slot);
    switch (action->verb) {
    case MENU_OPEN:
        return action->screen == SCREEN_SAVE ? menus->may_save
                                             : action->screen != SCREEN_LOAD || slots->all.count;
    case MENU_CONTINUE:
        return slots->all.count && slots->all.items[0].state == SLOT_SOUND && !menus->replaying;
    case MENU_NEW: return !menus->replaying;
    case MENU_SAVE:
    case MENU_AUTOSAVE: return menus->may_save;
    case MENU_LOAD: return slot && slot->state == SLOT_SOUND && !menus->replaying;
    case MENU_DELETE: return slot != NULL;
    default: return true;
    }
}

void menus_ask(GameView *view, MenuAction action) {
    action.careful = true;
    view->host.menus->stage = view;
    menus_request(view->host.menus, action);
}

bool menus_hear(GameView *view, const WidgetEvent *event) {
    MenuAction action;
    if (!view->host.menus->started || strcmp(event->name, "action") != 0 ||
        !menu_action_read(value_as_text(event->value), &action, &(Error){0}))
        return false;
    menus_ask(view, action);
    return true;
}

GameView *menus_view_of(const Widget *widget) {
    GameView *view = view_of(widget);
    return view && view->host.menus->started ? view : NULL;
}

bool menus_add_kinds(Toolkit *toolkit) {
    static const WidgetKind *const kinds[] = {&slots_kind, &setting_kind, &bindings_kind};
    for (int32_t i = 0; i < toolkit->kinds.count; i++)
        if (toolkit->kinds.items[i] == kinds[0]) return true;
    if (!ARRAY_RESERVE(&toolkit->kinds, toolkit->kinds.count + COUNT_OF(kinds))) return false;
    for (int32_t i = 0; i < COUNT_OF(kinds); i++) toolkit->kinds.items[toolkit->kinds.count++] = kinds[i];
    return true;
}

static void translate(GameView *view, Widget *widget) {
    static const char *const names[] = {"text", "title", "tooltip"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        Value text;
        if (widget_get(widget, names[i], &text, &(Error){0}) && *value_as_text(text))
            view_put_text(view, widget, names[i], text);
        value_release(&text);
    }
    EACH_WIDGET(child, widget) translate(view, child);
}

Widget *menus_build(GameView *view, Widget *parent, const char *markup) {
    if (parent && !(parent->kind->traits & WIDGET_HOLDS) &&
        (parent = widget_add(parent, &stack_kind)) != NULL)
        parent->part = true;
    Widget *widget = build_from_text(parent, markup);
    if (!widget) return NULL;
    widget->part = true;
    translate(view, widget);
    return widget;
}

void menus_put_picture(Widget *widget, Picture *picture) {
    Error error;
    if (widget && picture && !widget_set_picture(widget, "image", picture, &error))
        desk_fail(widget->desk, &error);
    picture_release(picture);
}

bool menus_keep_events(void *listener, const WidgetEvent *event) {
    (void)listener;
    return strcmp(event->name, "action") != 0;
}
