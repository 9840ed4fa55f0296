/* <setting>: whatever control suits one of the player's settings, kept in step with it. */
#include <stdio.h>
#include <string.h>

#include "base/language.h"
#include "ui/window.h"
#include "view/menus/parts.h"

typedef struct SettingControl {
    Widget widget;
    int32_t id;
    Widget *control, *figure; /* NULL until they are next needed. */
} SettingControl;

/* A slider would slip from under the pointer as the size changed. */
static const int32_t text_sizes[] = {75, 90, 100, 125, 150, 175, 200};

static const char *markup_for(int32_t id) {
    switch (id) {
    case SETTING_LANGUAGE: return "<row><dropdown name='control' grow='1'/></row>";
    case SETTING_TEXT_SIZE:
        return "<row><dropdown name='control' grow='1' items='75%|90%|100%|125%|150%|175%|200%'/></row>";
    case SETTING_FULLSCREEN: return "<row><switch name='control'/></row>";
    case SETTING_TEXT_SPEED:
        return "<row><slider name='control' grow='1' min='0.25' max='4' step='0.25'/>"
               "<label name='figure' class='setting_figure' text_align='end' wrap='false'/></row>";
    default:
        return "<row><slider name='control' grow='1' min='0' max='1' step='0.05'/>"
               "<label name='figure' class='setting_figure' text_align='end' wrap='false'/></row>";
    }
}

/* The author's own comes first, and has no code. */
static const char *language_at(const Menus *menus, int32_t index) {
    return index > 0 && index <= menus->languages.count ? menus->languages.items[index - 1].code : "";
}

static void list_languages(GameView *view, Widget *dropdown) {
    const Menus *menus = view->host.menus;
    const char *own = view->session->game->language;
    Value names[MAX_LANGUAGES + 1], list;
    Buffer original = {0};
    Error error;
    view->host.translate(view->host.context, value_text("Original"), &original);
    names[0] = value_text(own && *own ? language_name(own) : buffer_text(&original));
    for (int32_t i = 1; i <= menus->languages.count; i++)
        names[i] = value_text(language_name(language_at(menus, i)));
    if (value_list(names, menus->languages.count + 1, &list, &error))
        widget_put(dropdown, "items", list), value_release(&list);
    else
        desk_fail(dropdown->desk, &error);
    buffer_free(&original);
}

/* A host may have chosen another than the player's. */
static int32_t language_in_use(const GameView *view) {
    const Menus *menus = view->host.menus;
    const char *tag = view->host.language(view->host.context);
    /* The second is the tag's first part, since zh.po may call itself zh_CN. */
    const char *const codes[] = {tag, tag, view->settings->language};
    const size_t lengths[] = {strlen(tag), strcspn(tag, "-"), strlen(view->settings->language)};
    for (int32_t pass = 0; pass < COUNT_OF(codes); pass++)
        for (int32_t i = 1; i <= menus->languages.count; i++)
            if (language_is(language_at(menus, i), codes[pass], lengths[pass])) return i;
    return 0;
}

static int32_t percent_of(Value value) {
    return (int32_t)number_floor(value_as_number(value) * 100 + NUMBER_ONE / 2);
}

static Value shown_value(const SettingControl *setting, const GameView *view) {
    Value value = setting_get(view->settings, setting->id);
    if (setting->id == SETTING_LANGUAGE) return value_whole(language_in_use(view));
    if (setting->id == SETTING_FULLSCREEN)
        return value_truth(window_of_widget(&setting->widget)->state.fullscreen);
    if (setting->id != SETTING_TEXT_SIZE) return value;
    int32_t index = 0;
    while (index < COUNT_OF(text_sizes) - 1 &&
           2 * percent_of(value) > text_sizes[index] + text_sizes[index + 1])
        index++;
    return value_whole(index);
}

static void build(SettingControl *setting, GameView *view) {
    Menus *menus = view->host.menus;
    widget_clear(&setting->widget);
    Widget *row = menus_build(view, &setting->widget, markup_for(setting->id));
    setting->control = widget_find(row, "control");
    setting->figure = widget_find(row, "figure");
    if (!setting->control || setting->id != SETTING_LANGUAGE) return;
    list_languages(view, setting->control);
    if (menus->chose_language) widget_focus(setting->control);
    menus->chose_language = false;
}

static void update(Widget *widget) {
    SettingControl *setting = (SettingControl *)widget;
    GameView *view = menus_view_of(widget);
    char figure[16];
    if (!view) return;
    if (!setting->control) build(setting, view);
    Value value = shown_value(setting, view);
    widget_put(setting->control, "value", value);
    (void)snprintf(figure, sizeof figure, "%d%%", percent_of(value));
    widget_put_text(setting->figure, "text", figure);
}

static bool hear(Widget *widget, const WidgetEvent *event) {
    const SettingControl *setting = (SettingControl *)widget;
    GameView *view = menus_view_of(widget);
    if (!view || strcmp(event->name, "change") != 0) return true;
    Menus *menus = view->host.menus;
    Value value = event->value;
    int32_t index = (int32_t)number_floor(value_as_number(value));
    Error error;
    if (setting->id == SETTING_LANGUAGE)
        value = value_text(language_at(menus, index)), menus->chose_language = true;
    if (setting->id == SETTING_TEXT_SIZE)
        value = value_number(number_of(text_sizes[clamp32(index, 0, COUNT_OF(text_sizes) - 1)]) / 100);
    if (!menus_set(menus, view->settings, setting->id, value, NULL, &error)) desk_fail(widget->desk, &error);
    return true;
}

static void changed(Widget *widget, const Property *property) {
    (void)property;
    ((SettingControl *)widget)->control = NULL;
}

static const Property properties[] = {
    {"for", PROPERTY_CHOICE, offsetof(SettingControl, id), .choices = setting_names}, {0}};

const WidgetKind setting_kind = {.name = "setting",
                                 .size = sizeof(SettingControl),
                                 .properties = properties,
                                 .changed = changed,
                                 .hear = hear,
                                 .update = update};
