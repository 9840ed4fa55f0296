/* What the game, a page, an object or an image holds of its own: parameters and scripts. */
#include "files/files.h"
#include "load/attributes.h"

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

static void set_param(Loader *loader, const Entry *entry, Params *params) {
    Value value = value_parse(entry->value->value);
    bool like_truth = value.type == VALUE_TEXT &&
                      (text_same_folded(value.text, "true") || text_same_folded(value.text, "false"));
    if (like_truth && loader_blame(loader, entry->value->place))
        fault_warning(loader->loading->faults, entry->value->place,
                      "\"%s\" is read as text; write it in lower case to mean true or false", value.text);
    (void)loader_got(loader, params_set(params, entry->name->value, value));
}

/* In the order of their names, in which duplicates meet and each one goes on the end of `params`. */
void read_params(Loader *loader, const Element *owner, Params *params) {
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
            set_param(loader, entry, params);
    }
    ARRAY_FREE(&entries);
}

/* A file is read once, however many objects name it. The text is NULL after a fault. */
static ScriptDef script_file(Loader *loader, const Attribute *attribute) {
    const char *path;
    FileKey key;
    Error error;
    if (!read_path(loader, attribute, &loader->scratch, &path)) return (ScriptDef){0};
    if (!file_key(path, &key, &error)) {
        loader_fault_from(loader, attribute->place, &error);
        return (ScriptDef){0};
    }
    int32_t index = table_get(&loader->script_keys, key.text);
    if (index != NONE) return loader->script_files.items[index];

    Arena *arena = &loader->game->arena;
    ScriptDef script = {.place = {arena_text(arena, path), 1, 1}};
    if (!loader_got(loader, script.place.file != NULL)) return script;
    script.text = markup_read_text(arena, script.place.file, attribute->place, loader->loading->faults);
    (void)loader_got(loader, ARRAY_PUSH(&loader->script_files, script) &&
                                 table_set(&loader->script_keys, key.text, loader->script_files.count - 1));
    return script;
}

void read_scripts(Loader *loader, const Element *owner, Scripts *scripts) {
    ScriptDef script = script_file(loader, element_attribute(owner, "script"));
    if (script.text) (void)loader_got(loader, ARRAY_PUSH(scripts, script));
    EACH_CHILD(child, owner, loader) {
        if (!element_is(child, "script")) continue;
        script = (ScriptDef){arena_text(&loader->game->arena, child->text), child->text_place};
        (void)loader_got(loader, script.text && ARRAY_PUSH(scripts, script));
    }
}
