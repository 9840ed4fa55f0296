/* <view> and <theme>. What they say is checked by the view, which knows widgets. */
#include "load/attributes.h"
#include "model/screen_def.h"

const char *screen_keep_text(Loader *loader, const char *text) {
    const char *copy = *text ? arena_text(&loader->game->arena, text) : "";
    return loader_got(loader, copy != NULL) ? copy : "";
}

/* A copy in the game of an element alone. `name`, unless it is NULL, is added as an attribute. */
static Element *keep_element(Loader *loader, const Element *element, const char *name) {
    Arena *arena = &loader->game->arena;
    int32_t count = element->attribute_count;
    Element *copy = arena_alloc(arena, 1, sizeof *copy);
    Attribute *attributes = arena_alloc(arena, (size_t)count + 1, sizeof *attributes);
    if (!copy || !attributes) return fault_memory(loader->loading->faults), NULL;
    for (int32_t i = 0; i < count; i++) {
        const Attribute *from = &element->attributes[i];
        attributes[i] = (Attribute){screen_keep_text(loader, from->name),
                                    screen_keep_text(loader, from->value), from->place};
    }
    if (name) attributes[count++] = (Attribute){"name", name, element->place};
    *copy = (Element){.tag = screen_keep_text(loader, element->tag),
                      .place = element->place,
                      .attributes = attributes,
                      .attribute_count = count,
                      .text = screen_keep_text(loader, element->text),
                      .text_place = element->text_place};
    return copy;
}

static void read_view(Loader *loader, const Element *element, ScreenDef *screen) {
    if (screen->view)
        loader_fault(loader, element->place, "a game has one <view>; add to the one at %s:%d",
                     screen->view->place.file, screen->view->place.line);
    else
        screen->view = keep_element(loader, element, NULL);
}

static void read_theme(Loader *loader, const Element *element, ScreenDef *screen) {
    const Attribute *name = element_attribute(element, "name");
    int32_t count = 0;
    if (name && !check_name(loader, element)) return;
    for (const Element *rival = screen->themes; rival; rival = rival->next, count++) {
        if (strcmp(element_attribute(rival, "name")->value, name ? name->value : GAME_THEME) != 0) continue;
        loader_fault(loader, element->place, "the <theme> at %s:%d has this name too; give each its own",
                     rival->place.file, rival->place.line);
        return;
    }
    if (count == MAX_GAME_THEMES) {
        loader_fault(loader, element->place, "a game has at most %d themes", MAX_GAME_THEMES);
        return;
    }
    Element *theme = keep_element(loader, element, name ? NULL : GAME_THEME);
    if (!theme) return;
    Element **link = &theme->first_child;
    EACH_CHILD(child, element, loader) {
        check_no_text(loader, child);
        if ((*link = keep_element(loader, child, NULL)) != NULL) link = &(*link)->next;
    }
    theme->next = (Element *)screen->themes;
    screen->themes = theme;
}

/* NULL when memory runs out. */
static ScreenDef *screen_of(Loader *loader) {
    GameDef *game = loader->game;
    if (!game->screen) game->screen = arena_alloc(&game->arena, 1, sizeof *game->screen);
    return loader_got(loader, game->screen != NULL) ? game->screen : NULL;
}

static void read_interface_in(Loader *loader, const Element *element, int32_t page) {
    if (element_is(element, "interface") && screen_of(loader))
        read_interface(loader, element, loader->game->screen, page);
}

void read_screen(Loader *loader, const Element *root) {
    int32_t page = 0;
    EACH_CHILD(child, root, loader) {
        if (element_is(child, "view") && screen_of(loader)) read_view(loader, child, loader->game->screen);
        if (element_is(child, "theme") && screen_of(loader)) read_theme(loader, child, loader->game->screen);
        read_interface_in(loader, child, NONE);
        if (!element_is(child, "page")) continue;
        EACH_CHILD(inner, child, loader) read_interface_in(loader, inner, page);
        page++;
    }
}
