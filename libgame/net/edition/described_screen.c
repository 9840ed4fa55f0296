/* The view's properties, themes, and the layout of interfaces. Of a binding or a script a client learns only
 * that it is there, and of a widget's words nothing until its player is shown them. */
#include <string.h>

#include "net/edition/description.h"
#include "script/program.h"

enum { MAX_ATTRIBUTES = 1024 };

static const Routine on_the_server = {0};
static const Place nowhere = {.file = "the server's game"};

static Element *code_element(Coder *coder, const Element *given) {
    Element *element = code_items(coder, given, 1, sizeof *element);
    if (!element) return NULL;
    int32_t count = element->attribute_count;
    const char *tag = code_text(coder, element->tag);
    Attribute *attributes = CODE_LIST(coder, element->attributes, &count, MAX_ATTRIBUTES);
    for (int32_t i = 0; i < count; i++) {
        attributes[i].name = code_text(coder, attributes[i].name);
        attributes[i].value = code_text(coder, attributes[i].value);
        attributes[i].place = nowhere;
    }
    *element = (Element){
        .tag = tag, .place = nowhere, .attributes = attributes, .attribute_count = count, .text = ""};
    return element;
}

/* An element and those after it; with `themes`, their children too. */
static Element *code_elements(Coder *coder, const Element *given, bool themes) {
    Element *first = NULL, **link = &first;
    for (int32_t count = 1; code_flag(coder, given != NULL); count++, given = given ? given->next : NULL) {
        Element *element = *link = code_element(coder, given);
        if (!element) break;
        if (themes && coder_need(coder, count <= MAX_GAME_THEMES && element_attribute(element, "name")))
            element->first_child = code_elements(coder, given ? given->first_child : NULL, false);
        link = &element->next;
    }
    return first;
}

static bool is_withheld(const Trait *trait) {
    return trait->spoken && !trait->binding;
}

static void code_trait(Coder *coder, Trait *trait) {
    trait->attribute.name = code_text(coder, trait->attribute.name);
    trait->attribute.place = nowhere;
    trait->binding = code_flag(coder, trait->binding != NULL) ? &on_the_server : NULL;
    trait->is_phrase = code_flag(coder, trait->is_phrase);
    trait->spoken = code_flag(coder, trait->spoken);
    trait->listed = code_flag(coder, trait->listed);
    trait->tagged = code_flag(coder, trait->tagged);
    trait->attribute.value = trait->binding || trait->spoken ? "" : code_text(coder, trait->attribute.value);
    trait->may = UINT32_MAX;
}

/* A program that has nothing but the names of the events that it handles. */
static Program *code_events(Coder *coder, const Program *given) {
    ARRAY(Namesakes) events = {0};
    for (int32_t i = 0; given && i < given->names.count; i++)
        if (given->names.items[i].first->type == ROUTINE_ON)
            (void)coder_got(coder, ARRAY_PUSH(&events, given->names.items[i]));
    Program program = {.owners = 1, .names.count = events.count};
    program.names.items = CODE_LIST(coder, events.items, &program.names.count, MAX_ATTRIBUTES);
    ARRAY_FREE(&events);
    for (int32_t i = 0; i < program.names.count; i++) {
        Namesakes *event = &program.names.items[i];
        *event = (Namesakes){symbol_of(code_text(coder, event->name.text), KEEP_BY_COPYING),
                             (Routine *)&on_the_server};
    }
    Program *kept = program.names.count ? arena_copy(coder->arena, &program, 1, sizeof program) : NULL;
    (void)coder_got(coder, kept || !program.names.count);
    return kept;
}

static void code_widget(Coder *coder, WidgetDef *widget, int32_t room) {
    widget->tag = code_text(coder, widget->tag);
    widget->place = nowhere;
    widget->size = code_whole(coder, widget->size, 1, room);
    widget->each = code_flag(coder, widget->each != NULL) ? &on_the_server : NULL;
    widget->item = NULL;
    widget->script = code_events(coder, widget->script);
    widget->traits = CODE_LIST(coder, widget->traits, &widget->trait_count, MAX_ATTRIBUTES);
    for (int32_t i = 0; i < widget->trait_count; i++) code_trait(coder, &widget->traits[i]);
}

/* Each lies within the one that holds it. */
static WidgetDef *code_widgets(Coder *coder, const WidgetDef *given) {
    int32_t count = given ? given->size : 0, ends[MAX_INTERFACE_DEPTH + 2], depth = 0;
    WidgetDef *widgets = CODE_LIST(coder, given, &count, MAX_SHOWN_WIDGETS);
    ends[0] = count;
    for (int32_t i = 0; i < count && !coder->failed; i++) {
        while (ends[depth] == i) depth--;
        code_widget(coder, &widgets[i], ends[depth] - i);
        if (coder_need(coder, depth <= MAX_INTERFACE_DEPTH)) ends[++depth] = i + widgets[i].size;
    }
    (void)coder_need(coder, count && widgets->size == count);
    return widgets;
}

static void code_interfaces(Coder *coder, const Description *from, Description *to, ScreenDef *screen) {
    coder->part = "interfaces";
    screen->interfaces = CODE_LIST(coder, screen->interfaces, &screen->interface_count, MAX_INTERFACES);
    for (int32_t i = 0; i < screen->interface_count && !coder->failed; i++) {
        InterfaceDef *interface = &screen->interfaces[i];
        interface->name = code_text(coder, interface->name);
        interface->page = NONE;
        interface->modal = code_flag(coder, interface->modal);
        interface->closable = code_flag(coder, interface->closable);
        interface->widgets = code_widgets(coder, interface->widgets);
        (void)code_file(coder, to, &from->interfaces, &to->interfaces, FILE_OF_WORDS);
    }
}

/* Of the game's own screens, only that of the pause has a use on a server. */
static void code_menus(Coder *coder, const GameDef *from, ScreenDef *screen) {
    MenusDef menus = {.start = START_PLAY, .image = NONE, .music = NONE};
    menus.button = code_flag(coder, game_def_menus(from)->button);
    int32_t pause = code_option(coder, interface_of_pause(from), screen->interface_count);
    if (pause != NONE) menus.interfaces[SCREEN_PAUSE] = screen->interfaces[pause].name;
    screen->menus = arena_copy(coder->arena, &menus, 1, sizeof menus);
    (void)coder_got(coder, screen->menus != NULL);
}

void code_screen(Coder *coder, const Description *from, Description *to) {
    coder->part = "themes";
    const ScreenDef given = from->game->screen ? *from->game->screen : (ScreenDef){0};
    ScreenDef *screen = to->game->screen = arena_copy(coder->arena, &given, 1, sizeof given);
    if (!coder_got(coder, screen != NULL)) return;
    screen->view = code_flag(coder, given.view != NULL) ? code_element(coder, given.view) : NULL;
    screen->themes = code_elements(coder, given.themes, true);
    code_interfaces(coder, from, to, screen);
    code_menus(coder, from->game, screen);
}

#define EACH_WITHHELD(trait, interface)                                                                      \
    for (const WidgetDef *widget = (interface)->widgets;                                                     \
         widget < (interface)->widgets + (interface)->widgets->size; widget++)                               \
        for (int32_t i = 0; i < widget->trait_count; i++)                                                    \
            if (is_withheld((trait) = &widget->traits[i]))

bool interface_has_words(const InterfaceDef *interface) {
    const Trait *trait;
    EACH_WITHHELD(trait, interface) return true;
    return false;
}

bool interface_write_words(const InterfaceDef *interface, Buffer *out, Error *error) {
    Arena arena = {0};
    Coder coder = {.out = out, .arena = &arena, .part = "interfaces", .error = error};
    const Trait *trait;
    EACH_WITHHELD(trait, interface)(void) code_text(&coder, trait->attribute.value);
    arena_free(&arena);
    return !coder.failed;
}

bool interface_read_words(GameDef *game, int32_t index, const uint8_t *bytes, size_t size, Error *error) {
    Coder coder = {
        .at = bytes, .end = bytes + size, .arena = &game->arena, .part = "interfaces", .error = error};
    Trait *trait;
    EACH_WITHHELD(trait, interface_at(game, index)) trait->attribute.value = code_text(&coder, NULL);
    return coder_need(&coder, coder.at == coder.end);
}
