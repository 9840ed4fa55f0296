#include "view/interfaces/dress.h"

#include <stdio.h>
#include <string.h>

#include "model/screen_def.h"
#include "view/game_view.h"

bool game_find_frame(const GameDef *game, const char *text, int32_t *image, int32_t *frame, Error *error) {
    char name[256];
    size_t length = strcspn(text += strspn(text, BLANKS), BLANKS);
    (void)snprintf(name, sizeof name, "%.*s", (int)min64((int64_t)length, sizeof name), text);
    *image = table_get(&game->image_names, name);
    if (*image == NONE) {
        NearName near = {.wanted = name};
        for (int32_t i = 0; i < game->images.count; i++)
            if (game->images.items[i].name) near_name_offer(&near, game->images.items[i].name);
        return FAIL(error, ERROR_NOT_FOUND, "there is no image \"%.60s\"%s", name,
                    strchr(name, '.') ? "; give the name of an <image>, not of its file"
                                      : near_name_hint(&near));
    }
    text += length + strspn(text + length, BLANKS);
    Value number = *text ? value_parse(text) : value_whole(0);
    int32_t count = max32(image_def_frame_count(&game->images.items[*image]), 1);
    *frame = (int32_t)clamp64(value_as_number(number) / NUMBER_ONE, 0, count - 1);
    return (number.type == VALUE_NUMBER && number.number == number_of(*frame)) ||
           FAIL(error, ERROR_ARGUMENT, "after \"%.60s\" may come a frame, from 0 to %d", name, count - 1);
}

static Picture *picture_named(Blueprint *blueprint, const Attribute *attribute) {
    const GameBlueprint *plan = (GameBlueprint *)blueprint;
    int32_t image, frame;
    Error error;
    if (game_find_frame(plan->game, attribute->value, &image, &frame, &error))
        return plan->view ? view_picture(plan->view, image, frame, NULL) : NULL;
    fault_from(blueprint->faults, attribute->place, &error);
    return NULL;
}

GameBlueprint game_blueprint(Toolkit *toolkit, Themes *themes, Faults *faults, const GameDef *game,
                             GameView *view) {
    return (GameBlueprint){
        {.toolkit = toolkit, .themes = themes, .faults = faults, .picture = picture_named}, game, view};
}

static int32_t theme_named(const Element *const *themes, int32_t count, const Attribute *name) {
    for (int32_t i = 0; name && i < count; i++)
        if (themes[i] && strcmp(element_attribute(themes[i], "name")->value, name->value) == 0) return i;
    return NONE;
}

/* After the one that it is like. In a cycle, one of them finds that there is none such. */
static void build_in_order(Blueprint *blueprint, const Element **waiting, int32_t count, int32_t index) {
    const Element *theme = index == NONE ? NULL : waiting[index];
    if (!theme) return;
    waiting[index] = NULL;
    build_in_order(blueprint, waiting, count, theme_named(waiting, count, element_attribute(theme, "like")));
    (void)build_theme(blueprint, theme);
}

void game_blueprint_build_themes(GameBlueprint *plan) {
    const Element *waiting[MAX_GAME_THEMES];
    int32_t count = 0;
    for (const Element *at = plan->game->screen ? plan->game->screen->themes : NULL; at; at = at->next)
        waiting[count++] = at;
    for (int32_t i = count - 1; i >= 0; i--) build_in_order(&plan->blueprint, waiting, count, i);
}

/* A host's widgets in the view may have the game's themes too. */
static void find_themes_again(Widget *widget, const Themes *old, const Themes *themes) {
    Error error;
    for (int32_t i = 0; i < old->all.count; i++)
        if (widget->own_theme == old->all.items[i])
            widget->own_theme = themes_find(themes, old->all.items[i]->name, &error);
    EACH_WIDGET(child, widget) find_themes_again(child, old, themes);
}

static void set_property(GameBlueprint *plan, const Attribute *attribute, Params *given) {
    Widget *widget = &plan->view->widget;
    Dress *dress = &plan->view->dress;
    Value before = params_get(&dress->given, attribute->name), first = {0};
    Error error;
    bool ok = params_set(given, attribute->name, value_text(attribute->value));
    if (!before.type && widget_get(widget, attribute->name, &first, &error))
        ok = ok && params_set(&dress->defaults, attribute->name, first);
    value_release(&first);
    if (!ok) desk_fail_memory(widget->desk);
    if (!before.type || strcmp(before.text, attribute->value) != 0)
        build_into(&plan->blueprint, widget,
                   &(Element){.attributes = attribute, .attribute_count = 1, .text = ""});
}

static void set_properties(GameBlueprint *plan) {
    Dress *dress = &plan->view->dress;
    const Element *element = plan->game->screen ? plan->game->screen->view : NULL;
    Params given = {0};
    Error error;
    if (!(element && element_attribute(element, "theme")) &&
        themes_find(&(Themes){.all = {dress->themes.all.items, dress->themes.all.count, 0}}, GAME_THEME,
                    &error))
        set_property(plan, &(Attribute){.name = "theme", .value = GAME_THEME}, &given);
    for (int32_t i = 0; element && i < element->attribute_count; i++)
        set_property(plan, &element->attributes[i], &given);
    for (int32_t i = 0; i < dress->given.count; i++) {
        const char *name = dress->given.items[i].name;
        if (params_get(&given, name).type) continue;
        if (!widget_set(&plan->view->widget, name, params_get(&dress->defaults, name), &error))
            (void)widget_set(&plan->view->widget, name, (Value){0}, &error);
    }
    params_free(&dress->given);
    dress->given = given;
}

void dress_put_on(GameView *view) {
    Dress *dress = &view->dress;
    Desk *desk = view->widget.desk;
    if (dress->worn) return;
    dress->worn = true;
    Faults faults = {0};
    Themes old = dress->themes;
    dress->themes = (Themes){.outer = &desk->toolkit->themes};
    view->lettering.themes = &dress->themes;
    view->widget.own_lettering = &view->lettering;
    GameBlueprint plan = game_blueprint(desk->toolkit, &dress->themes, &faults, view->session->game, view);
    game_blueprint_build_themes(&plan);
    find_themes_again(desk->root, &old, &dress->themes);
    set_properties(&plan);
    /* All else was found when the game was loaded. */
    if (faults.out_of_memory) desk_fail_memory(desk);
    faults_free(&faults);
    widget_changed(&view->widget);
    /* Styles borrow from their themes. */
    if (old.all.count) desk_settle(desk);
    themes_free(&old);
}

void dress_free(Dress *dress) {
    themes_free(&dress->themes);
    params_free(&dress->given);
    params_free(&dress->defaults);
}
