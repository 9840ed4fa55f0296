/* <ground>: the author's own kinds of ground, and changes to the three built in. */
#include "load/attributes.h"

static void read_symbol(Loader *loader, const Attribute *attribute, int32_t *symbol) {
    if (!attribute) return;
    const char *end = attribute->value;
    int32_t code = text_next(&end);
    if (code > ' ' && !*end)
        *symbol = code;
    else
        (void)fault_value(loader, attribute, "must be one character, and not a space");
}

static void read_traits(Loader *loader, const Element *element, GroundDef *ground) {
    uint32_t color;
    bool blocks;
    read_symbol(loader, element_attribute(element, "symbol"), &ground->symbol);
    if (read_color(loader, element_attribute(element, "color"), &color)) ground->color = (int32_t)color;
    (void)read_number(loader, element_attribute(element, "cost"), NUMBER_ONE / 10, number_of(MAX_GROUND_COST),
                      &ground->cost);
    (void)read_number(loader, element_attribute(element, "speed"), NUMBER_ONE / 100, number_of(100),
                      &ground->speed);
    if (read_truth(loader, element_attribute(element, "blocks"), &blocks))
        ground->cost = blocks ? 0 : ground->cost ? ground->cost : NUMBER_ONE;
}

/* A new ground that no <walk> can use was probably meant to change a built-in one. */
static void warn_if_misspelt(Loader *loader, const Element *element, const GroundDef *ground) {
    NearName near = {.wanted = ground->name};
    for (int32_t i = 0; i <= GROUND_OBSTACLE; i++)
        near_name_offer(&near, loader->game->grounds.items[i].name);
    if (near.best && ground->symbol == NONE && ground->color == NONE)
        fault_warning(loader->loading->faults, element->place,
                      "the new ground \"%s\" has no symbol or color%s", ground->name, near_name_hint(&near));
}

/* `defined` has the element that set each of the game's grounds. */
static void read_ground(Loader *loader, const Element *element, const Element *defined[MAX_GROUNDS]) {
    GameDef *game = loader->game;
    const char *name = read_name(loader, element);
    int32_t index = name ? game_def_find_ground(game, name) : NONE;
    GroundDef ground = {name, NONE, NONE, NUMBER_ONE, NUMBER_ONE};
    if (index != NONE) ground = game->grounds.items[index];
    read_traits(loader, element, &ground);
    if (!name) return;

    Error error;
    if (index != NONE && defined[index]) {
        fault_duplicate(loader, element, defined[index]->place, "ground");
    } else if (!game_def_set_ground(game, ground, &error)) {
        loader_fault_from(loader, element->place, &error);
    } else {
        defined[index == NONE ? game->grounds.count - 1 : index] = element;
        if (index == NONE) warn_if_misspelt(loader, element, &ground);
    }
}

static bool is_built_in(const GameDef *game, const Element *element) {
    const Attribute *name = element_attribute(element, "name");
    int32_t index = name ? game_def_find_ground(game, name->value) : NONE;
    return index != NONE && index <= GROUND_OBSTACLE;
}

/* The built-in ones go first, so that a new ground can take a symbol or colour that one of them gives up. */
void read_grounds(Loader *loader, const Element *root) {
    const Element *defined[MAX_GROUNDS] = {0};
    int32_t errors = loader->loading->faults->errors;
    for (int round = 0; round < 2; round++) {
        EACH_CHILD(child, root, loader) {
            if (!element_is(child, "ground") || is_built_in(loader->game, child) != (round == 0)) continue;
            if (loader_has_blamed(loader, child->place)) loader->unsure_of_grounds = true;
            read_ground(loader, child, defined);
        }
    }
    if (loader->loading->faults->errors > errors) loader->unsure_of_grounds = true;
}
