/* Splices included files into the tree. Each file is read once and weighed, so a few small files that include
 * each other many times over are refused before the tree grows. Repeats share all below their top tags. */
#include "files/files.h"
#include "load/attributes.h"

/* No tag is rightly deeper than this, which bounds the recursion within a file. */
enum { DEEPEST_HOLDER = 6 };

typedef struct File {
    Element *root;  /* NULL if it could not be read. */
    int64_t weight; /* About the bytes of its markup, with all that it includes. */
    bool open;
} File;

typedef struct Includer {
    Loader *loader;
    ARRAY(File) files;
    Table keys; /* From a FileKey into `files`. */
    int32_t depth;
    int64_t repeated;
} Includer;

static int64_t expand(Includer *includer, Element *parent, int32_t level);

static int64_t own_weight(const Element *element) {
    size_t weight = strlen("</>") + strlen(element->tag) + strlen(element->text);
    for (int32_t i = 0; i < element->attribute_count; i++)
        weight += strlen(" =''") + strlen(element->attributes[i].name) + strlen(element->attributes[i].value);
    return (int64_t)weight;
}

static int32_t add_file(Includer *includer, const FileKey *key, Element *root) {
    int32_t index = includer->files.count;
    if (!loader_got(includer->loader, ARRAY_PUSH(&includer->files, (File){.root = root, .open = true}) &&
                                          table_set(&includer->keys, key->text, index)))
        return NONE;
    includer->depth++;
    int64_t weight = root ? expand(includer, root, 0) : 0;
    includer->depth--;
    includer->files.items[index] = (File){.root = root, .weight = weight};
    return index;
}

static int32_t read_new(Includer *includer, const Attribute *attribute, const char *path,
                        const FileKey *key) {
    Loader *loader = includer->loader;
    if (includer->depth > MAX_INCLUDE_DEPTH) {
        (void)fault_value(loader, attribute,
                          "is more than %d includes deep; include it from a file nearer the top",
                          MAX_INCLUDE_DEPTH);
        return NONE;
    }
    path = arena_text(&loader->game->arena, path);
    if (!loader_got(loader, path != NULL)) return NONE;
    Element *root = markup_read(loader->loading->files, &loader->scratch, path, attribute->place,
                                loader->loading->faults);
    if (root) check_no_text(loader, root);
    if (root && element_attribute(root, "name"))
        fault_warning(
            loader->loading->faults, root->place,
            "only the children of an included file's root count; to include this <%.60s> itself, put "
            "<library>...</library> around it",
            root->tag);
    return add_file(includer, key, root);
}

static bool may_repeat(Includer *includer, const Attribute *attribute, const File *file) {
    if (file->open)
        return fault_value(includer->loader, attribute,
                           "makes a cycle: that file is the one that includes this; remove one <include>");
    includer->repeated += file->weight;
    if (includer->repeated <= MAX_REPEATED_BYTES) return true;
    includer->loader->gave_up = true;
    return fault_value(
        includer->loader, attribute,
        "is included too often: repeated includes may add %d MiB in all; use prototypes instead",
        MAX_REPEATED_BYTES >> 20);
}

/* The expanded file that an <include> names. It has no root after a fault. */
static File included_file(Includer *includer, Element *include) {
    Loader *loader = includer->loader;
    check_tree(loader, include);
    const Attribute *attribute = element_attribute(include, "file");
    const char *path;
    FileKey key;
    Error error;
    int32_t index = NONE;
    if (read_path(loader, attribute, &loader->scratch, &path)) {
        if (!files_key(loader->loading->files, path, &key, &error))
            loader_fault_from(loader, attribute->place, &error);
        else if ((index = table_get(&includer->keys, key.text)) == NONE)
            index = read_new(includer, attribute, path, &key);
        else if (!may_repeat(includer, attribute, &includer->files.items[index]))
            return (File){0};
    }
    if (index != NONE && includer->files.items[index].root) return includer->files.items[index];
    loader->incomplete = true;
    return (File){0};
}

/* Puts copies of the root's children at `link`, and gives the link that follows them. */
static Element **splice(Loader *loader, Element **link, const Element *root) {
    EACH_CHILD(child, root, loader) {
        Element *copy = arena_copy(&loader->scratch, child, 1, sizeof *child);
        if (!copy) {
            fault_memory(loader->loading->faults);
            break;
        }
        copy->next = *link;
        *link = copy;
        link = &copy->next;
    }
    return link;
}

/* Gives the weight of the parent's children. */
static int64_t expand(Includer *includer, Element *parent, int32_t level) {
    int64_t weight = 0;
    for (Element **link = &parent->first_child; *link && !loader_is_done(includer->loader);) {
        Element *child = *link;
        weight += own_weight(child);
        if (element_is(child, "include")) {
            File file = included_file(includer, child);
            weight += file.weight;
            *link = child->next;
            if (file.root) link = splice(includer->loader, link, file.root);
        } else {
            if (level < DEEPEST_HOLDER) weight += expand(includer, child, level + 1);
            link = &child->next;
        }
    }
    return weight;
}

void expand_includes(Loader *loader, Element *root) {
    Includer includer = {.loader = loader};
    FileKey key;
    Error error;
    if (files_key(loader->loading->files, root->place.file, &key, &error)) {
        (void)add_file(&includer, &key, root);
    } else {
        loader_fault_from(loader, root->place, &error);
        loader->gave_up = true;
    }
    ARRAY_FREE(&includer.files);
    table_free(&includer.keys);
}
