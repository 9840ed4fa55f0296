#include <string.h>

#include "base/text.h"
#include "tools/edit/item/items.h"

enum { LONGEST_LINEAGE = 64 };

bool is_item(const Project *project, Node node) {
    return (node_is_object(project, node) || node_is(project, node, "prototype")) &&
           gmt_kind_is_carried(know_kind(project, node));
}

static void list_within(const Project *project, Node holder, bool prototypes, Nodes *nodes) {
    for (Node node = node_first(project, holder); node; node = node_next(project, node)) {
        bool prototype = node_is(project, node, "prototype");
        if (prototype == prototypes && is_item(project, node)) (void)ARRAY_PUSH(nodes, node);
        if (prototype || node_is(project, node, "page") || node_is_object(project, node))
            list_within(project, node, prototypes, nodes);
    }
}

void items_list(const Project *project, Nodes *nodes) {
    list_within(project, project_root(project), false, nodes);
    list_within(project, project_root(project), true, nodes);
}

Node item_picture(const Project *project, Node node) {
    const char *name = node_inherited(project, node, "icon", NULL);
    if (!name) name = node_inherited(project, node, "image", NULL);
    return name ? project_find(project, "image", name, 0) : 0;
}

Node item_prototype(const Project *project, Node item) {
    const char *like = node_get(project, item, "like");
    return like ? project_find(project, NULL, like, 0) : 0;
}

static Node finish(Editor *editor, Node made) {
    return editor_check(editor, project_end(editor_project(editor))) ? made : 0;
}

Node item_create(Editor *editor, const char *tag) {
    Project *project = editor_project(editor);
    project_begin(project, strcmp(tag, "item") == 0 ? "New item" : "New weapon", NULL);
    const char *attributes[] = {"name", project_fresh_name(project, NULL, tag), NULL};
    return finish(editor, node_add(project, project_root(project), 0, tag, attributes));
}

/* Right after the item, and so in its file, from which its paths lead. */
static Node add_beside(Project *project, Node item, const char *markup) {
    Node holder = node_parent(project, item), copy = node_add_markup(project, holder, item, markup);
    return node_move(project, item, holder, copy) ? copy : 0;
}

Node item_duplicate(Editor *editor, Node item) {
    Project *project = editor_project(editor);
    project_begin(project, "Duplicate an item", NULL);
    Node copy = add_beside(project, item, node_markup(project, item));
    const char *name = node_get(project, item, "name");
    if (name) (void)node_set(project, copy, "name", project_fresh_name(project, NULL, name));
    (void)node_set(project, copy, "was", NULL);
    (void)node_set(project, copy, "equipped", NULL);
    return finish(editor, copy);
}

static bool is_its_alone(const char *attribute) {
    static const char *const own[] = {"name", "at", "was", "equipped", "visible", "approach"};
    for (int32_t i = 0; i < COUNT_OF(own); i++)
        if (text_same_folded(attribute, own[i])) return true;
    return false;
}

static void move_attribute(Project *project, Node from, Node to, const char *name) {
    File *script = text_same_folded(name, "script") ? node_file(project, from, name) : NULL;
    char *value = text_copy(script ? node_path_to(project, to, script) : node_get(project, from, name));
    if (value && node_set(project, to, name, value)) (void)node_set(project, from, name, NULL);
    free(value);
}

Node item_make_prototype(Editor *editor, Node item) {
    Project *project = editor_project(editor);
    Buffer wish = {0};
    const char *name = node_get(project, item, "name");
    buffer_format(&wish, "any_%s", name ? name : node_tag(project, item));
    project_begin(project, "Make a prototype", NULL);
    const char *attributes[] = {"name", project_fresh_name(project, NULL, buffer_text(&wish)), "kind",
                                node_tag(project, item), NULL};
    Node prototype = node_add(project, project_root(project), 0, "prototype", attributes);
    Names moved = {0};
    for (int32_t i = 0; (name = node_attribute(project, item, i)); i++)
        if (!is_its_alone(name)) (void)ARRAY_PUSH(&moved.list, arena_text(&moved.arena, name));
    for (int32_t i = 0; i < moved.list.count; i++)
        if (moved.list.items[i]) move_attribute(project, item, prototype, moved.list.items[i]);
    while (node_first(project, item) && node_move(project, node_first(project, item), prototype, 0)) continue;
    (void)node_set(project, item, "like", node_get(project, prototype, "name"));
    names_free(&moved);
    buffer_free(&wish);
    return finish(editor, prototype);
}

/* Another of that name where the two could not be told apart, or 0. */
static Node rival_of(const Project *project, Node item, Node page) {
    const char *name = node_get(project, item, "name");
    Nodes pages = {0};
    Node rival = 0;
    if (page)
        (void)ARRAY_PUSH(&pages, page);
    else
        (void)project_list(project, "page", &pages);
    for (int32_t i = 0; name && !rival && i < pages.count; i++) {
        Node found = project_find(project, NULL, name, pages.items[i]);
        if (found != item && node_within(project, found, "page") == pages.items[i]) rival = found;
    }
    ARRAY_FREE(&pages);
    return rival;
}

static double page_side(Editor *editor, Node page, const char *side) {
    gm_handle handle = preview_handle(editor_project(editor), page);
    gm_value value;
    return handle && gm_get(editor_engine(editor), handle, side, &value) == GM_OK ? value.number : 0;
}

void item_move(Editor *editor, Node item, Node holder) {
    Project *project = editor_project(editor);
    Node page = node_within(project, holder, "page"), rival = rival_of(project, item, page);
    if (holder == node_parent(project, item)) return;
    if (rival) {
        editor_say(editor, "The page \"%s\" has a \"%s\" already. Rename one of them first.",
                   node_label(project, node_within(project, rival, "page")), node_label(project, item));
        return;
    }
    const double middle[] = {(int32_t)page_side(editor, page, "width") >> 1,
                             (int32_t)page_side(editor, page, "height") >> 1};
    File *script = node_get(project, item, "script") ? node_file(project, item, "script") : NULL;
    project_begin(project, "Move an item", NULL);
    (void)node_move(project, item, holder, 0);
    if (script) (void)node_set(project, item, "script", node_path_to(project, item, script));
    (void)(holder == page ? node_set_numbers(project, item, "at", middle, 2)
                          : node_set(project, item, "at", NULL));
    if (finish(editor, item) && holder == page)
        editor_say(editor, "It lies in the middle of the page. Drag it in the scene editor.");
}

static bool accepts(Editor *editor, const gmt_attribute *attribute, const char *text) {
    Number number;
    if (attribute->sort != GMT_NUMBER && attribute->sort != GMT_WHOLE) return true;
    bool whole = attribute->sort == GMT_WHOLE, ranged = attribute->least != attribute->most;
    if (number_read(&text, &number) && !*text && (!whole || number % NUMBER_ONE == 0) &&
        (!ranged ||
         (number_to_double(number) >= attribute->least && number_to_double(number) <= attribute->most)))
        return true;
    editor_say(editor, ranged ? "%s must be a %snumber from %.15g to %.15g." : "%s must be a %snumber.",
               attribute->title, whole ? "whole " : "", attribute->least, attribute->most);
    return false;
}

void item_set(Editor *editor, Node item, const char *attribute, const char *text) {
    Project *project = editor_project(editor);
    gmt_attribute known;
    Buffer label = {0};
    if (!know_attribute(project, item, attribute, &known) || (*text && !accepts(editor, &known, text)))
        return;
    if (*text && !strcmp(attribute, "slot") && !text_is_name(text)) {
        editor_say(editor, "A slot is one word of letters, digits and _, such as \"head\".");
        return;
    }
    buffer_format(&label, "Set %s", attribute);
    project_begin(project, buffer_text(&label), NULL);
    (void)node_set(project, item, attribute, *text ? text : NULL);
    (void)finish(editor, item);
    buffer_free(&label);
}

Node item_param(const Project *project, Node item, const char *name) {
    for (int32_t depth = 0; item && depth < LONGEST_LINEAGE; depth++, item = item_prototype(project, item))
        for (Node child = node_first(project, item); child; child = node_next(project, child)) {
            const char *own = node_is(project, child, "param") ? node_get(project, child, "name") : NULL;
            if (own && !strcmp(own, name)) return child;
        }
    return 0;
}

void item_set_param(Editor *editor, Node item, const char *name, const char *text) {
    Project *project = editor_project(editor);
    Node param = item_param(project, item, name);
    if (node_parent(project, param) != item) param = 0;
    project_begin(project, "Set a parameter", NULL);
    if (param)
        (void)(*text ? node_set(project, param, "value", text) : node_remove(project, param));
    else if (*text)
        (void)node_add(project, item, 0, "param", (const char *[]){"name", name, "value", text, NULL});
    (void)finish(editor, item);
}
