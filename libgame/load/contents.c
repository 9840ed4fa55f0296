/* What the game, a page, an object or an image holds of its own, and what it used to be called. */
#include "base/buffer.h"
#include "load/attributes.h"
#include "script/program.h"

typedef struct Entry {
    const Attribute *name, *value;
    const Element *element;
    int32_t order;
} Entry;

static int compare_entries(const void *left, const void *right) {
    const Entry *a = left, *b = right;
    int by_name = strcmp(a->name->value, b->name->value);
    return by_name ? by_name : a->order - b->order;
}

/* Enters each of the names in `was` among the game's renames, and in `renamed` if that is given. */
static bool note_renames(Loader *loader, const Element *element, Params *renamed) {
    const Attribute *was = element_attribute(element, "was"), *name = element_attribute(element, "name");
    if (!was) return false;
    if (!name) return fault_value(loader, was, "needs a name to stand beside; give the present one");
    Buffer key = {0};
    bool sound = true;
    const char *names = was->value;
    for (size_t length; sound && (length = word_next_part(&names)) != 0; names += length) {
        if (*names == ',') continue;
        buffer_cut(&key, 0);
        buffer_add_bytes(&key, names, length);
        sound = text_is_name(buffer_text(&key)) ||
                fault_value(loader, was, "must be one earlier name or more, with spaces between");
        bool ok = !sound || !renamed || params_set(renamed, buffer_text(&key), value_text(name->value));
        buffer_cut(&key, 0);
        buffer_format(&key, "%s%.*s %s", renamed ? "." : "", (int)length, names, name->value);
        (void)loader_got(loader,
                         ok && !key.failed &&
                             params_set(&loader->game->renames, buffer_text(&key), value_truth(true)));
    }
    buffer_free(&key);
    return sound;
}

const char *read_was(Loader *loader, const Element *element) {
    const char *was = NULL;
    if (note_renames(loader, element, NULL)) (void)read_text(loader, element_attribute(element, "was"), &was);
    return was;
}

static void set_param(Loader *loader, const Entry *entry, Params *params, Params *renamed) {
    if (renamed) (void)note_renames(loader, entry->element, renamed);
    Value value = value_parse(entry->value->value);
    bool like_truth = value.type == VALUE_TEXT &&
                      (text_same_folded(value.text, "true") || text_same_folded(value.text, "false"));
    if (like_truth && loader_blame(loader, entry->value->place))
        fault_warning(loader->loading->faults, entry->value->place,
                      "\"%s\" is read as text; write it in lower case to mean true or false", value.text);
    (void)loader_got(loader, params_set(params, entry->name->value, value));
}

/* In the order of their names, in which duplicates meet and each one goes on the end of `params`. */
void read_params(Loader *loader, const Element *owner, Params *params, Params *renamed) {
    ARRAY(Entry) entries = {0};
    EACH_CHILD(child, owner, loader) {
        if (!element_is(child, "param") || !check_name(loader, child)) continue;
        Entry entry = {element_attribute(child, "name"), element_attribute(child, "value"), child,
                       entries.count};
        if (entry.value) (void)loader_got(loader, ARRAY_PUSH(&entries, entry));
    }
    if (entries.count) qsort(entries.items, (size_t)entries.count, sizeof *entries.items, compare_entries);
    for (int32_t i = 0; i < entries.count && !loader_is_done(loader); i++) {
        const Entry *entry = &entries.items[i];
        if (i > 0 && strcmp(entry[-1].name->value, entry->name->value) == 0)
            fault_duplicate(loader, entry->element, entry[-1].element->place, "param");
        else
            set_param(loader, entry, params, renamed);
    }
    ARRAY_FREE(&entries);
}

void read_contents(Loader *loader, const Element *owner, const Kind *kind, Contents *own) {
    read_params(loader, owner, &own->params, &own->renamed);
    read_properties(loader, owner, kind, own);
    read_scripts(loader, owner, &own->scripts);
}
