/* <interface>: its widgets, their bindings and their scripts. The view checks the rest, since it knows
 * widgets. */
#include "base/hash.h"
#include "load/attributes.h"
#include "model/screen_def.h"
#include "world/world.h"

typedef struct Reading {
    Loader *loader;
    InterfaceDef *interface;
    int32_t count;
    Vocabulary vocabulary; /* Its `given` are the `items`. */
    const char *items[MAX_REPEAT_DEPTH];
} Reading;

static void note(Reading *reading, const char *text) {
    reading->interface->hash = hash_text(reading->interface->hash, text);
}

/* Of a character in an attribute's value, if that is written in the usual way. */
static Place place_in(const Attribute *attribute, const char *at) {
    Place place = attribute->place;
    place.column += text_length(attribute->name) + 2;
    return place_after(place, attribute->value, at);
}

static const Routine *read_binding(Reading *reading, const char *text, Place place, const char *name) {
    const Loading *loading = reading->loader->loading;
    Program *program =
        load_keep_program(loading, program_read_binding(text, place, reading->interface->name, name,
                                                        &reading->vocabulary, loading->faults));
    note(reading, text);
    return program && !program->broken ? program->routines : NULL;
}

/* `start` is where its value begins. */
static void add_trait(Reading *reading, WidgetDef *widget, Attribute attribute, Place start) {
    static const char *const logical[] = {"name", "visible", "enabled",    "min",
                                          "max",  "items",   "max_length", "read_only"};
    Trait *trait = &widget->traits[widget->trait_count];
    *trait = (Trait){.attribute = {screen_keep_text(reading->loader, attribute.name),
                                   screen_keep_text(reading->loader, attribute.value), attribute.place},
                     .may = UINT32_MAX};
    for (int32_t i = 0; i < COUNT_OF(logical); i++)
        if (strcmp(logical[i], attribute.name) == 0)
            note(reading, attribute.name), note(reading, attribute.value);
    if (strchr(attribute.value, '{')) {
        Buffer source = {0};
        start.column += program_spell_binding(attribute.value, &source) ? 1 : -1;
        if (loader_got(reading->loader, !source.failed))
            trait->binding = read_binding(reading, buffer_text(&source), start, attribute.name);
        buffer_free(&source);
        if (!trait->binding) return;
        trait->is_phrase = trait->binding->code->first->purpose == FOR_PHRASE;
    }
    widget->trait_count++;
}

/* <label>Words</label> is <label text="Words"/>, with each run of blanks as one space. */
static void add_text(Reading *reading, WidgetDef *widget, const Element *element) {
    const char *first = element->text + strspn(element->text, BLANKS);
    Place place = place_after(element->text_place, element->text, first);
    Buffer text = {0};
    for (const char *at = first; *at; at += strspn(at, BLANKS)) {
        size_t length = strcspn(at, BLANKS);
        buffer_add(&text, at == first ? "" : " ");
        buffer_add_bytes(&text, at, length);
        at += length;
    }
    if (*first && element_attribute(element, "text"))
        loader_fault(reading->loader, place, "this <%.60s> has text=\"...\" too; keep one", element->tag);
    else if (*first && loader_got(reading->loader, !text.failed))
        add_trait(reading, widget, (Attribute){"text", buffer_text(&text), place}, place);
    buffer_free(&text);
}

static void read_each(Reading *reading, WidgetDef *widget, const Attribute *each) {
    const char *name = each->value + strspn(each->value, BLANKS), *end = name + strcspn(name, BLANKS),
               *in = end + strspn(end, BLANKS);
    char *item = arena_text(&reading->loader->game->arena, name);
    if (!item) {
        fault_memory(reading->loader->loading->faults);
        return;
    }
    item[end - name] = 0;
    if (strncmp(in, "in ", 3) != 0 || strchr(in, '{') == in + 3 || !program_is_local_name(item)) {
        (void)fault_value(reading->loader, each,
                          "must be a name of your own, in, and a list, as in \"item in player\"");
    } else if (reading->vocabulary.given_count == MAX_REPEAT_DEPTH) {
        loader_fault(reading->loader, each->place, "repeats go at most %d deep", MAX_REPEAT_DEPTH);
    } else {
        for (int32_t i = 0; i < reading->vocabulary.given_count; i++)
            if (strcmp(reading->items[i], item) == 0)
                loader_fault(reading->loader, each->place, "an outer repeat has \"%.60s\" too; rename one",
                             item);
        in += 2 + strspn(in + 2, BLANKS);
        widget->each = read_binding(reading, in, place_in(each, in), "each");
        widget->item = reading->items[reading->vocabulary.given_count++] = item;
        return;
    }
    excuse_name(reading->loader, item);
}

static void read_script(Reading *reading, WidgetDef *widget, const Element *element) {
    Loader *loader = reading->loader;
    if (widget->script || element->attribute_count || element->first_child) {
        loader_fault(loader, element->place, "a widget has one <script>, which holds only its text");
        return;
    }
    widget->script = load_keep_program(
        loader->loading, program_read(element->text, element->text_place, reading->interface->name,
                                      &reading->vocabulary, loader->loading->faults));
    for (const Routine *routine = widget->script ? widget->script->routines : NULL; routine;
         routine = routine->next) {
        Place place = routine_place(routine, routine->line, routine->column);
        note(reading, routine->source);
        if (routine->type == ROUTINE_EVERY)
            loader_fault(loader, place,
                         "an interface has no \"every\"; put it in the page's script or the game's");
        if (routine->type == ROUTINE_FUNCTION && widget != reading->interface->widgets)
            loader_fault(loader, place, "put this function in a <script> directly in the <interface>");
    }
}

static bool is_taken(const Reading *reading, const WidgetDef *widget, const char *name) {
    static const char *const own[] = {"modal", "open", "closable"};
    if (widget != reading->interface->widgets) return strcmp(name, "each") == 0;
    for (int32_t i = 0; i < COUNT_OF(own); i++)
        if (strcmp(own[i], name) == 0) return true;
    return false;
}

static void read_widget(Reading *reading, const Element *element, int32_t depth) {
    Loader *loader = reading->loader;
    int32_t index = reading->count, given = reading->vocabulary.given_count;
    const Attribute *each = index ? element_attribute(element, "each") : NULL;
    WidgetDef *widget = &reading->interface->widgets[reading->count++];
    *widget = (WidgetDef){
        .tag = screen_keep_text(loader, element->tag),
        .place = element->place,
        .size = 1,
        .traits = arena_alloc(&loader->game->arena, (size_t)element->attribute_count + 1, sizeof(Trait))};
    if (!widget->traits) {
        fault_memory(loader->loading->faults);
        return;
    }
    note(reading, element->tag);
    if (each) read_each(reading, widget, each);
    for (int32_t i = 0; i < element->attribute_count; i++) {
        const Attribute *attribute = &element->attributes[i];
        if (!is_taken(reading, widget, attribute->name))
            add_trait(reading, widget, *attribute, place_in(attribute, attribute->value));
    }
    if (index)
        add_text(reading, widget, element);
    else
        check_no_text(loader, element);
    EACH_CHILD(child, element, loader) {
        if (element_is(child, "script"))
            read_script(reading, widget, child);
        else if (element_is(child, "theme") || element_is(child, "interface"))
            loader_fault(loader, child->place, "<%s> cannot stand in an <interface>; put it in <game>",
                         child->tag);
        else if (depth == MAX_INTERFACE_DEPTH)
            loader_fault(loader, child->place, "widgets go at most %d deep in an interface",
                         MAX_INTERFACE_DEPTH);
        else
            read_widget(reading, child, depth + 1);
    }
    widget->size = reading->count - index;
    reading->interface->hash = hash_word(reading->interface->hash, (uint64_t)widget->size);
    reading->vocabulary.given_count = given;
}

static size_t count_elements(const Element *element) {
    size_t count = 1;
    for (const Element *child = element->first_child; child; child = child->next)
        count += count_elements(child);
    return count;
}

void read_interface(Loader *loader, const Element *element, ScreenDef *screen, int32_t page) {
    Arena *arena = &loader->game->arena;
    const char *name = read_name(loader, element);
    int32_t rival = name ? interface_named(loader->game, name) : NONE;
    size_t count = count_elements(element);
    if (!element_attribute(element, "name"))
        loader_fault(loader, element->place, "this <interface> needs name=\"...\"");
    if (rival != NONE)
        fault_duplicate(loader, element, screen->interfaces[rival].widgets->place, "interface");
    if (!name || rival != NONE) return;
    if (screen->interface_count == MAX_INTERFACES || count > MAX_SHOWN_WIDGETS) {
        loader_fault(loader, element->place, "a game has at most %d interfaces, each of at most %d tags",
                     MAX_INTERFACES, MAX_SHOWN_WIDGETS);
        return;
    }
    if (!screen->interfaces) screen->interfaces = arena_alloc(arena, MAX_INTERFACES, sizeof(InterfaceDef));
    WidgetDef *widgets = arena_alloc(arena, count, sizeof *widgets);
    if (!screen->interfaces || !widgets) {
        fault_memory(loader->loading->faults);
        return;
    }

    InterfaceDef *def = &screen->interfaces[screen->interface_count++];
    *def = (InterfaceDef){.name = name, .page = page, .closable = true, .widgets = widgets};
    (void)read_truth(loader, element_attribute(element, "modal"), &def->modal);
    def->open = !def->modal;
    (void)read_truth(loader, element_attribute(element, "open"), &def->open);
    (void)read_truth(loader, element_attribute(element, "closable"), &def->closable);
    for (const char *const *state = (const char *[]){"visible", "enabled", NULL}; def->modal && *state;
         state++)
        if (element_attribute(element, *state))
            (void)fault_value(
                loader, element_attribute(element, *state),
                "could leave the player stuck behind a modal interface; open and close it instead");
    def->hash = hash_word((uint64_t)page, def->modal + 2U * def->open + 4U * def->closable);
    Reading reading = {.loader = loader, .interface = def, .vocabulary = world_vocabulary(loader->game)};
    reading.vocabulary.given = reading.items;
    read_widget(&reading, element, 0);
}
