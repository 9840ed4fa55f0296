/* The engine's own screens. Each is markup such as an author could write, and looks as the theme says. */
#include <stdio.h>
#include <string.h>

#include "view/interfaces/interfaces.h"
#include "view/menus/parts.h"

/* clang-format off */
#define ITEM(name, words) "<button name='" name "' action='" name "' class='menu_item' text='" words "'/>"
#define ENTRY(name, words) "<button name='" name "' action='" name "' class='title_item' text_align='start' text='" words "'/>"
#define CHOICE(name, words) "<button name='" name "' action='" name "' class='menu_choice' text='" words "'/>"
#define SHEET(heading, body) \
    "<column class='menu_sheet' place='center'><label class='menu_heading' text='" heading "'/>" body \
    "<row justify='end'>" CHOICE("back", "Back") "</row></column>"
#define LINE(name, words) "<label name='" name "_label' class='setting_name' text='" words "'/><setting for='" name "' name='" name "' grow='1'/>"

static const char *const markups[MENU_SCREENS] = {
    [SCREEN_TITLE] =
        "<stack><picture name='picture' fit='cover' place='fill'/>"
        "<stack name='front' class='title_front'><column class='title_column' place='left' align='fill' justify='center'>"
          "<label name='game_title' class='game_title'/>"
          "<scroll class='title_scroll'><column class='title_items'>"
            ENTRY("continue", "Continue") ENTRY("new", "New game") ENTRY("load", "Load") ENTRY("settings", "Settings")
            ENTRY("quit", "Quit")
        "</column></scroll></column></stack></stack>",
    [SCREEN_PAUSE] =
        "<column class='menu_sheet pause_sheet' place='center'><label name='heading' class='menu_heading' text='Paused' text_align='center'/>"
        "<scroll><column class='menu_items'>"
          ITEM("resume", "Resume") ITEM("save", "Save") ITEM("load", "Load") ITEM("settings", "Settings")
          ITEM("title", "Title screen") ITEM("quit", "Quit")
        "</column></scroll></column>",
    [SCREEN_SAVE] = SHEET("Save", "<scroll><slots name='slots' for='save'/></scroll>"),
    [SCREEN_LOAD] = SHEET("Load", "<scroll><slots name='slots' for='load'/></scroll>"),
    [SCREEN_SETTINGS] = SHEET("Settings",
        "<column class='settings_body'><tabs name='tabs' grow='1'>"
          "<scroll title='General'><grid class='settings_grid'>"
            LINE("language", "Language") LINE("text_size", "Text size") LINE("text_speed", "Text speed")
            LINE("fullscreen", "Full screen")
          "</grid></scroll>"
          "<scroll title='Sound'><grid class='settings_grid'>"
            LINE("volume", "Volume") LINE("music_volume", "Music") LINE("effects_volume", "Effects")
            LINE("voice_volume", "Voices")
          "</grid></scroll>"
          "<column title='Controls'><bindings name='bindings' grow='1'/></column>"
        "</tabs></column>"),
    [SCREEN_ENDING] =
        "<row class='ending_bar' place='bottom'>"
          CHOICE("new", "Play again") CHOICE("load", "Load") CHOICE("title", "Title screen") CHOICE("quit", "Quit")
        "</row>",
    [SCREEN_CONFIRM] =
        "<column class='menu_sheet confirm_sheet' place='center'><label name='question'/>"
        "<row justify='end'>" CHOICE("back", "Cancel") "<button name='yes' action='yes' class='menu_choice danger'/></row></column>",
};
/* clang-format on */

/* Up and down go round, and keys that mean nothing here stay away from the game. */
static bool input(Widget *widget, const Input *input) {
    GameView *view = view_of(widget);
    Intent intent = input_intent(input);
    if (intent == INTENT_UP || intent == INTENT_DOWN)
        return desk_navigate(widget->desk, widget, intent) || input->repeat ||
               desk_navigate(widget->desk, widget, intent == INTENT_UP ? INTENT_PREVIOUS : INTENT_NEXT);
    bool leaves = intent == INTENT_CANCEL || (!intent && input->type == INPUT_KEY_DOWN &&
                                              settings_means(view->settings, input, DEED_PAUSE));
    if (leaves && !input->repeat) menus_ask(view, (MenuAction){.verb = MENU_BACK});
    return leaves;
}

static bool hear(Widget *widget, const WidgetEvent *event) {
    if (event->widget->kind == &tabs_kind && strcmp(event->name, "change") == 0)
        view_of(widget)->host.menus->tab = (int32_t)number_floor(value_as_number(event->value));
    return false;
}

static const WidgetKind screen_kind = {.name = "screen",
                                       .size = sizeof(Widget),
                                       .traits = WIDGET_HOLDS | WIDGET_STRETCHES,
                                       .input = input,
                                       .hear = hear};

static void fill_title(GameView *view, Widget *screen) {
    const GameDef *game = view->session->game;
    int32_t image = game_def_menus(game)->image;
    Widget *picture = widget_find(screen, "picture");
    view_put_text(view, widget_find(screen, "game_title"), "text",
                  value_text(game->title ? game->title : ""));
    widget_put(picture, "visible", value_truth(image != NONE));
    if (image == NONE) return;
    menus_put_picture(picture, view_picture(view, image, 0, NULL));
    widget_put_text(widget_find(screen, "front"), "class", "");
}

static void fill(GameView *view, Widget *screen, MenuScreen which) {
    const Menus *menus = view->host.menus;
    if (which == SCREEN_TITLE) fill_title(view, screen);
    if (which == SCREEN_PAUSE)
        widget_put(widget_find(screen, "save"), "visible",
                   value_truth(game_def_menus(view->session->game)->slots));
    if (which == SCREEN_PAUSE && menus->online)
        view_put_text(view, widget_find(screen, "heading"), "text", value_text("Menu"));
    if ((which == SCREEN_PAUSE || which == SCREEN_ENDING) && menus->online)
        view_put_text(view, widget_find(screen, "title"), "text", value_text("Log out"));
    if (which == SCREEN_SETTINGS) {
        widget_put(widget_find(screen, "text_speed"), "visible", value_truth(!menus->online));
        widget_put(widget_find(screen, "text_speed_label"), "visible", value_truth(!menus->online));
        widget_put(widget_find(screen, "tabs"), "value", value_whole(menus->tab));
        widget_put(widget_find(screen, "language"), "visible", value_truth(menus->languages.count));
        widget_put(widget_find(screen, "language_label"), "visible", value_truth(menus->languages.count));
    }
}

Widget *screen_add(GameView *view, Widget *parent, MenuScreen which) {
    char name[32];
    Widget *screen = widget_add(parent, &screen_kind);
    if (!screen) return NULL;
    (void)snprintf(name, sizeof name, "%s_screen", menu_screen_names[which]);
    widget_put_text(screen, "name", name);
    widget_put_text(screen, "class", name);
    screen->modal = true;
    const char *own = game_def_menus(view->session->game)->interfaces[which];
    if (own) return (void)interface_add(screen, interface_named(view->session->game, own)), screen;
    screen->listen = menus_keep_events;
    if (menus_build(view, screen, markups[which])) fill(view, screen, which);
    return screen;
}

static void refresh_buttons(const Menus *menus, Widget *widget) {
    Value text = {0};
    MenuAction action;
    if (widget->kind == &button_kind && widget_get(widget, "action", &text, &(Error){0}) &&
        menu_action_read(value_as_text(text), &action, &(Error){0}))
        widget_put(widget, action.verb == MENU_CONTINUE || menus->online ? "visible" : "enabled",
                   value_truth(menus_allow(menus, &action)));
    value_release(&text);
    if (widget->kind != &slots_kind) EACH_WIDGET(child, widget) refresh_buttons(menus, child);
}

void screen_refresh(GameView *view, Widget *widget, MenuScreen which) {
    const Menus *menus = view->host.menus;
    refresh_buttons(menus, widget);
    if (which != SCREEN_CONFIRM) return;
    view_put_text(view, widget_find(widget, "question"), "text", value_text(menus->doubt.question));
    view_put_text(view, widget_find(widget, "yes"), "text", value_text(menus->doubt.yes));
}
