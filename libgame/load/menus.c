/* Reads <menus>. */
#include <stdio.h>

#include "base/text.h"
#include "load/attributes.h"
#include "model/screen_def.h"

static void read_start(Loader *loader, const Attribute *attribute, MenuStart *start) {
    static const char *const names[] = {
        [START_AUTO] = "auto", [START_TITLE] = "title", [START_PLAY] = "play"};
    for (int32_t i = 0; attribute && i < COUNT_OF(names); i++) {
        if (!text_same_folded(attribute->value, names[i])) continue;
        *start = (MenuStart)i;
        return;
    }
    if (attribute) (void)fault_value(loader, attribute, "must be auto, title or play");
}

static void read_slots(Loader *loader, const Attribute *attribute, int32_t *slots) {
    Number count;
    if (!read_number(loader, attribute, 0, number_of(MAX_NUMBERED_SLOTS), &count)) return;
    *slots = (int32_t)number_floor(count);
    if (count % NUMBER_ONE) (void)fault_value(loader, attribute, "must be a whole number");
}

static void read_id(Loader *loader, const Attribute *attribute, const char **id) {
    Error error;
    if (read_text(loader, attribute, id) && !slot_check_name(*id, &error))
        (void)fault_value(loader, attribute, "must be letters, digits and _, in at most %d bytes",
                          SLOT_NAME_SIZE - 1);
}

/* The menus show it, so the world does not. */
static void read_replacement(Loader *loader, const Element *element, MenuScreen screen, MenusDef *menus) {
    char name[32];
    Error error;
    (void)snprintf(name, sizeof name, "%s_screen", menu_screen_names[screen]);
    const Attribute *attribute = element_attribute(element, name);
    int32_t index = attribute ? interface_needed(loader->game, attribute->value, &error) : NONE;
    if (attribute && index == NONE) loader_fault_from(loader, attribute->place, &error);
    if (index == NONE) return;
    InterfaceDef *interface = &loader->game->screen->interfaces[index];
    menus->interfaces[screen] = interface->name;
    interface->open = false;
    if (interface->page != NONE)
        (void)fault_value(loader, attribute, "names a page's interface; move it to <game>");
    for (int32_t i = 0; interface->widgets && i < interface->widgets->size; i++)
        if (interface->widgets[i].script)
            fault_warning(loader->loading->faults, interface->widgets[i].place,
                          "scripts do not run in a screen of the menus; give a <button> an action");
}

void read_menus(Loader *loader, const Element *element) {
    GameDef *game = loader->game;
    if (!game->screen) game->screen = arena_alloc(&game->arena, 1, sizeof *game->screen);
    MenusDef *menus = arena_copy(&game->arena, game_def_menus(game), 1, sizeof *menus);
    if (!menus || !game->screen) {
        fault_memory(loader->loading->faults);
        return;
    }
    if (game->screen->menus) loader_fault(loader, element->place, "a game has one <menus>; add to the first");
    game->screen->menus = menus;
    const Attribute *image = element_attribute(element, "image"),
                    *music = element_attribute(element, "music");
    if (image) menus->image = find_image(loader, image);
    if (music) menus->music = find_named(loader, &game->sound_names, "sound", music);
    for (MenuScreen screen = 0; screen < MENU_SCREENS; screen++)
        read_replacement(loader, element, screen, menus);
    read_id(loader, element_attribute(element, "id"), &menus->id);
    read_start(loader, element_attribute(element, "start"), &menus->start);
    read_slots(loader, element_attribute(element, "slots"), &menus->slots);
    (void)read_truth(loader, element_attribute(element, "autosave"), &menus->autosave);
    (void)read_truth(loader, element_attribute(element, "button"), &menus->button);
}
