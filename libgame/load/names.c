/* Defining names and looking them up. Pages, spots, objects and prototypes share one set, in which a name is
 * used either once in the game or once on each of several pages. */
#include "load/attributes.h"

/* Each search for a near name reads a whole table, so many faults among many names must go without. */
enum { MOST_COMPARED = 2000000 };

void excuse_name(Loader *loader, const char *name) {
    (void)loader_got(loader, table_set(&loader->excused, name, 0));
}

bool check_name(Loader *loader, const Element *element) {
    const Attribute *attribute = element_attribute(element, "name");
    if (!attribute || text_is_name(attribute->value)) return attribute != NULL;
    excuse_name(loader, attribute->value);
    return fault_value(loader, attribute, "is not a name; use only letters, digits and _");
}

const char *read_name(Loader *loader, const Element *element) {
    const char *name = NULL;
    if (check_name(loader, element)) (void)read_text(loader, element_attribute(element, "name"), &name);
    return name;
}

void fault_duplicate(Loader *loader, const Element *again, Place first, const char *first_tag) {
    const Attribute *name = element_attribute(again, "name");
    Place place = again->place;
    if (place.file == first.file && place.line == first.line && place.column == first.column)
        (void)fault_value(loader, name,
                          "is defined twice, because this file is included twice; include it once");
    else
        (void)fault_value(loader, name, "is already the name of the <%s> at %.300s:%d; rename one", first_tag,
                          first.file, first.line);
}

bool claim_name(Loader *loader, const Element *element, int32_t page, int32_t object) {
    const char *name = element_attribute(element, "name")->value;
    int32_t last = table_get(&loader->last_names, name);
    /* Pages are read one after another, so only the last use can be on this one. */
    Name rival = last == NONE ? (Name){0} : loader->names.items[last];
    if (last != NONE && (page == NONE || rival.page == NONE || rival.page == page)) {
        fault_duplicate(loader, element, rival.element->place, rival.element->tag);
        excuse_name(loader, name);
        return false;
    }
    return loader_got(loader, ARRAY_PUSH(&loader->names, (Name){element, page, object, last}) &&
                                  table_set(&loader->last_names, name, loader->names.count - 1));
}

static bool is_excused(const Loader *loader, const char *name) {
    return loader->incomplete || table_get(&loader->excused, name) != NONE;
}

int32_t find_named(Loader *loader, const Table *names, const char *what, const Attribute *attribute) {
    if (!attribute) return NONE;
    int32_t index = table_get(names, attribute->value);
    if (index != NONE || is_excused(loader, attribute->value)) return index;
    NearName near = {.wanted = attribute->value};
    loader->compared += names->count;
    if (loader->compared <= MOST_COMPARED) table_offer_keys(names, &near);
    if (near.best)
        loader_fault(loader, attribute->place, "there is no %s \"%s\"%s", what, near.wanted,
                     near_name_hint(&near));
    else
        loader_fault(loader, attribute->place,
                     "there is no %s \"%.100s\"; define it with <%s name=\"...\" .../>%s", what, near.wanted,
                     what, strchr(near.wanted, '.') ? ", and use that name here, not a file's" : "");
    return NONE;
}

int32_t find_built(Loader *loader, const Definitions *definitions, const Table *names, const char *what,
                   const Attribute *attribute) {
    int32_t index = find_named(loader, names, what, attribute);
    /* What a map or a host has defined has no element. */
    if (index == NONE || index >= definitions->count) return index;
    if (definitions->items[index].progress == STARTED)
        (void)fault_value(loader, attribute,
                          "makes a cycle: that %s is itself made from this one; remove one link", what);
    return definitions->items[index].progress == BUILT ? index : NONE;
}

int32_t find_image(Loader *loader, const Attribute *attribute) {
    return find_built(loader, &loader->images, &loader->game->image_names, "image", attribute);
}

/* Takes `NAME` or `NAME of PAGE` apart, in place. */
static bool split_reference(char *text, const char **name, const char **page) {
    const char *words[4] = {"", NULL, NULL, NULL};
    int32_t count = 0;
    while (count < COUNT_OF(words) && *(text += strspn(text, BLANKS))) {
        words[count++] = text;
        text += strcspn(text, BLANKS);
        if (*text) *text++ = 0;
    }
    *name = words[0];
    *page = words[2];
    return count == 1 || (count == 3 && text_same_folded(words[1], "of"));
}

static int32_t find_page(Loader *loader, const Attribute *attribute, const char *name) {
    NearName near = {.wanted = name};
    for (int32_t i = 0; i < loader->game->pages.count; i++) {
        const char *candidate = loader->game->pages.items[i].name;
        if (candidate && strcmp(candidate, name) == 0) return i;
        near_name_offer(&near, candidate);
    }
    if (!is_excused(loader, name))
        loader_fault(loader, attribute->place, "there is no page \"%.100s\"%s", name,
                     near.best ? near_name_hint(&near) : "; name the page that the player starts on");
    return NONE;
}

static bool can_play(const ObjectDef *object) {
    return object->kind->traits & KIND_CARRIES;
}

static void report_no_player(Loader *loader, const Attribute *attribute, const char *name, int32_t page) {
    const GameDef *game = loader->game;
    NearName near = {.wanted = name};
    for (int32_t i = 0; i < game->objects.count; i++) {
        const ObjectDef *object = &game->objects.items[i];
        if (can_play(object) && (page == NONE || object->page == page)) near_name_offer(&near, object->name);
    }
    loader_fault(loader, attribute->place, "there is no character \"%.100s\"%s to be the player%s", name,
                 page == NONE ? "" : " on that page",
                 near.best ? near_name_hint(&near) : "; name a <character> that stands on a page");
}

void find_player(Loader *loader, const Attribute *attribute) {
    if (!attribute) return;
    const char *name, *page_name;
    char *words = arena_text(&loader->scratch, attribute->value);
    if (!loader_got(loader, words != NULL) || is_excused(loader, attribute->value)) return;
    if (!split_reference(words, &name, &page_name)) {
        (void)fault_value(loader, attribute,
                          "must be a character's name, such as \"mira\" or \"mira of yard\"");
        return;
    }
    int32_t page = page_name ? find_page(loader, attribute, page_name) : NONE;
    if ((page_name && page == NONE) || is_excused(loader, name)) return;

    const GameDef *game = loader->game;
    int32_t index = table_get(&loader->last_names, name);
    while (page != NONE && index != NONE && loader->names.items[index].page != page)
        index = loader->names.items[index].previous;
    const Name *found = index == NONE ? NULL : &loader->names.items[index];
    if (!found) {
        report_no_player(loader, attribute, name, page);
    } else if (page == NONE && found->previous != NONE) {
        const char *example = game->pages.items[found->page].name;
        (void)fault_value(loader, attribute,
                          "is a name on several pages; say which, as in \"%.100s of %.100s\"", name,
                          example ? example : "PAGE");
    } else if (found->object == NONE || !can_play(&game->objects.items[found->object])) {
        (void)fault_value(loader, attribute, "names a <%s>; the player must be a <character> on a page",
                          found->element->tag);
    } else {
        loader->game->player = found->object;
    }
}
