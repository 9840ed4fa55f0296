/* The index: which file each <include> stands for, and which tags have each name. Single edits add to it, and
 * all else has it made afresh when it is next needed. */
#include <libgame-tools/language.h>

#include "tools/edit/project/parts.h"

enum { MOST_INCLUDE_DEPTH = 32, LONGEST_STEM = 200 };

/* In place of a page. */
#define ANYWHERE UINT32_MAX

static void follow_includes(Project *project, File *file, int32_t depth) {
    for (Element *element = file->top; element; element = element_after(element, file->top)) {
        if (!element_has_tag(element, "include")) continue;
        const char *written = head_get(element->head, "file");
        bool counts = written && element->parent->head && !element_has_tag(element->parent, "include");
        File *included = element->file = counts ? file_reach(project, file, written) : NULL;
        if (!included || depth > MOST_INCLUDE_DEPTH || included->inclusions++) continue;
        included->includer = element;
        if (included->original) follow_includes(project, included, depth + 1);
    }
}

static bool shares_names(const char *tag) {
    return !tag || strcmp(tag, "page") == 0 || strcmp(tag, "prototype") == 0 || strcmp(tag, "spot") == 0 ||
           gmt_tag_is_object(tag);
}

/* Gives the tag whose set of names a node is in, or "" for the shared set; and the page that bounds it. */
static const char *set_of(const Project *project, Node node, Node *page) {
    const char *tag = node_tag(project, node);
    Node parent = node_parent(project, node);
    bool on_top = parent && (parent == project_root(project) || node_is(project, parent, "page"));
    *page = 0;
    if (!shares_names(tag)) return on_top ? tag : NULL;
    if (!on_top && !node_is_object(project, parent)) return NULL;
    if (strcmp(tag, "prototype") != 0) *page = node_within(project, parent, "page");
    return "";
}

static void write_key(Buffer *key, const char *set, Node page, const char *name) {
    buffer_cut(key, 0);
    buffer_format(key, "%s %x %s", set, page, name);
}

static bool enter(Index *index, const Buffer *key, Node node) {
    int32_t first = table_get(&index->names, buffer_text(key)), added = index->namings.count;
    if (first != NONE && index->namings.items[index->namings.items[first].last].node == node) return true;
    if (key->failed || !ARRAY_PUSH(&index->namings, (Naming){node, NONE, added})) return false;
    if (first == NONE) return table_set(&index->names, buffer_text(key), added);
    Naming *namings = index->namings.items;
    namings[namings[first].last].next = added;
    namings[first].last = added;
    return true;
}

static bool note(Project *project, Node node) {
    const char *name = node_get(project, node, "name"), *script = node_get(project, node, "script");
    Node page;
    const char *set = name ? set_of(project, node, &page) : NULL;
    if (script) (void)file_reach(project, element_file(node_element(project, node)), script);
    if (!set) return true;
    Buffer key = {0};
    write_key(&key, set, page, name);
    bool ok = enter(&project->index, &key, node);
    if (ok && page) {
        write_key(&key, set, ANYWHERE, name);
        ok = enter(&project->index, &key, node);
    }
    buffer_free(&key);
    return ok;
}

static void rebuild(Project *project) {
    /* A file that cannot be read is among the problems, and is not this call's failure. */
    Buffer error = project->error;
    project->error = (Buffer){0};
    project->index.fresh = true;
    table_free(&project->index.names);
    project->index.namings.count = 0;
    for (int32_t i = 0; i < project->files.count; i++)
        project->files.items[i]->includer = NULL, project->files.items[i]->inclusions = !i;
    follow_includes(project, project->files.items[0], 0);
    for (Node root = project_root(project), node = root; node; node = node_onward(project, node, root))
        (void)note(project, node);
    buffer_free(&project->error);
    project->error = error;
}

void index_refresh(const Project *project) {
    if (!project->index.fresh) rebuild((Project *)project);
}

bool file_is_repeated(const File *file) {
    while (file->includer && file->inclusions == 1) file = element_file(file->includer);
    return file->inclusions > 1;
}

bool element_has_include(const Element *element) {
    for (const Element *each = element; each; each = element_after(each, element))
        if (element_has_tag(each, "include")) return true;
    return false;
}

void index_note(Project *project, Element *element, bool deep) {
    bool ok = project->index.fresh && !(deep && element_has_include(element)) &&
              !file_is_repeated(element_file(element));
    for (const Element *each = element; ok && each; each = deep ? element_after(each, element) : NULL)
        ok = note(project, each->node);
    if (!ok) project->index.fresh = false;
}

void index_free(Index *index) {
    table_free(&index->names);
    table_free(&index->counts);
    ARRAY_FREE(&index->namings);
}

static Node look_up(const Project *project, const char *tag, const char *name, Node page) {
    const char *wanted = shares_names(tag) ? "" : tag;
    Buffer key = {0};
    write_key(&key, wanted, page, name);
    int32_t at = table_get(&project->index.names, buffer_text(&key));
    buffer_free(&key);
    for (; at != NONE; at = project->index.namings.items[at].next) {
        Node node = project->index.namings.items[at].node, own;
        const char *now = node_get(project, node, "name");
        const char *set = now && strcmp(now, name) == 0 ? set_of(project, node, &own) : NULL;
        if (set && strcmp(set, wanted) == 0 && (page == ANYWHERE || own == page) &&
            (!tag || node_is(project, node, tag)))
            return node;
    }
    return 0;
}

Node project_find(const Project *project, const char *tag, const char *name, Node page) {
    if (!name) return 0;
    index_refresh(project);
    Node found = page ? look_up(project, tag, name, page) : 0;
    if (!found) found = look_up(project, tag, name, 0);
    return found ? found : look_up(project, tag, name, ANYWHERE);
}

static void add_valid_name(Buffer *name, const char *wish) {
    bool gap = false;
    for (const char *from = wish; *from && name->bytes.count < LONGEST_STEM; from = wish) {
        int32_t code = text_next(&wish);
        bool fits = code > 0 && text_is_name_character(code);
        if (fits && gap && name->bytes.count) buffer_add(name, "_");
        if (fits) buffer_add_bytes(name, from, (size_t)(wish - from));
        gap = !fits;
    }
}

/* Cuts "door_2" to "door", and gives the 2. */
static int32_t cut_number(Buffer *name) {
    const char *text = buffer_text(name), *last = strrchr(text, '_');
    size_t digits = last ? strspn(last + 1, "0123456789") : 0;
    if (!digits || digits > 8 || last[digits + 1] || last == text) return 1;
    int32_t number = (int32_t)strtol(last + 1, NULL, 10);
    buffer_cut(name, (int32_t)(last - text));
    return number;
}

static void number_name(Project *project, const char *tag, Buffer *name) {
    int32_t number = cut_number(name) + 1, length = name->bytes.count;
    Buffer key = {0};
    write_key(&key, tag ? tag : "", 0, buffer_text(name));
    /* So that many copies in one step do not each count up from the start. */
    int32_t last = table_get(&project->index.counts, buffer_text(&key));
    for (number = last > number ? last : number; !name->failed; number++) {
        buffer_cut(name, length);
        buffer_format(name, "_%d", number);
        if (!project_find(project, tag, buffer_text(name), 0)) break;
    }
    if (project->history.depth) (void)table_set(&project->index.counts, buffer_text(&key), number);
    buffer_free(&key);
}

const char *project_fresh_name(Project *project, const char *tag, const char *wish) {
    Buffer name = {0};
    add_valid_name(&name, wish ? wish : "");
    if (!name.bytes.count) add_valid_name(&name, tag ? tag : "thing");
    if (shares_names(tag)) tag = NULL;
    /* Scripts could not say such a name. */
    if (!tag && strchr("0123456789", *buffer_text(&name))) {
        Buffer longer = {0};
        buffer_format(&longer, "thing_%s", buffer_text(&name));
        buffer_free(&name);
        name = longer;
    }
    if (project_find(project, tag, buffer_text(&name), 0) || (!tag && !gmt_is_free_name(buffer_text(&name))))
        number_name(project, tag, &name);
    const char *kept = name.failed ? NULL : project_keep(project, buffer_text(&name));
    buffer_free(&name);
    return kept ? kept : "";
}
