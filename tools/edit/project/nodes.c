/* Reading tags, with each <include> standing for its file's children. */
#include <stdio.h>

#include "tools/edit/project/parts.h"

enum { MOST_INCLUDE_DEPTH = 32, MOST_ALIASES = 1 << 18, MOST_PROTOTYPES_DEEP = 1024 };

static Seat seat_of(const Project *project, Node node) {
    return project->seats.items[node < (Node)project->seats.count ? node : 0];
}

static Node node_of(const Project *given, Seat seat) {
    if (!seat.element || !seat.via) return seat.element ? seat.element->node : 0;
    Project *project = (Project *)given;
    char key[32];
    (void)snprintf(key, sizeof key, "%x %x", seat.element->node, seat.via);
    int32_t index = table_get(&project->aliases, key);
    if (index != NONE) return (Node)index;
    index = project->seats.count;
    return project->aliases.count < MOST_ALIASES && ARRAY_PUSH(&project->seats, seat) &&
                   table_set(&project->aliases, key, index)
               ? (Node)index
               : 0;
}

/* The <include> that brought in a tag's file. It has no element for the game's own file. */
static Seat includer_of(const Project *project, Seat seat, const File *file) {
    return seat.via ? seat_of(project, seat.via) : (Seat){(Element *)file->includer, 0};
}

Element *node_element(const Project *project, Node node) {
    index_refresh(project);
    Element *element = seat_of(project, node).element;
    if (!element || !element->head || element_has_tag(element, "include")) return NULL;
    const File *below = NULL;
    for (Seat seat = seat_of(project, node); seat.element;) {
        const File *file = element_file(seat.element);
        if (!file || (below && seat.element->file != below)) return NULL;
        if (file == project->files.items[0]) return seat.via ? NULL : element;
        if (!file->original || !seat.element->parent->head) return NULL;
        seat = includer_of(project, seat, below = file);
    }
    return NULL;
}

Element *node_to_change(Project *project, Node node) {
    Element *element = node_element(project, node);
    File *file = element ? element_file(element) : project->files.items[0];
    if (element && file->tree) return element;
    const char *text = file_text(project, file);
    if (file->tree)
        (void)project_fail(project, "that is no longer there");
    else if (text && !gmt_markup_read(project->engine, file->name, text, NULL, NULL))
        (void)project_fail(project, "mend this fault first: %s", gm_engine_error(project->engine));
    else
        (void)project_fail(project, "%s cannot be read as markup; mend it first", file->name);
    return NULL;
}

/* The root of the file that an <include> stands for, if it can. */
static Seat enter(const Project *project, Seat include) {
    const File *file = include.element->file;
    if (!file || !file->original || !file->top) return (Seat){0};
    int32_t depth = 0;
    for (Seat seat = include; seat.element;) {
        const File *holder = element_file(seat.element);
        if (!holder || holder == file || depth++ > MOST_INCLUDE_DEPTH) return (Seat){0};
        seat = includer_of(project, seat, holder);
    }
    if (!include.via && file->includer == include.element) return (Seat){file->top->first, 0};
    Node via = node_of(project, include);
    return via ? (Seat){file->top->first, via} : (Seat){0};
}

/* The <include> that a tag stands in the place of, if it is a child of such a root. */
static Seat leave(const Project *project, Seat seat) {
    const Element *holder = seat.element->parent;
    return holder->head && !holder->parent->head ? includer_of(project, seat, holder->parent->file)
                                                 : (Seat){0};
}

static Seat step(const Project *project, Seat seat, bool forward) {
    for (; seat.element; seat = leave(project, seat)) {
        Element *beside = forward ? seat.element->next : seat.element->previous;
        if (beside) return (Seat){beside, seat.via};
    }
    return seat;
}

static Node settle(const Project *project, Seat seat, bool forward) {
    while (seat.element && element_has_tag(seat.element, "include")) {
        Seat root = enter(project, seat);
        Element *end = !root.element ? NULL : forward ? root.element->first : root.element->last;
        seat = end ? (Seat){end, root.via} : step(project, seat, forward);
    }
    return node_of(project, seat);
}

static Node child_at_end(const Project *project, Node node, bool first) {
    const Element *element = node_element(project, node);
    if (!element) return 0;
    return settle(project, (Seat){first ? element->first : element->last, seat_of(project, node).via}, first);
}

static Node sibling(const Project *project, Node node, bool forward) {
    if (!node_element(project, node)) return 0;
    return settle(project, step(project, seat_of(project, node), forward), forward);
}

Node node_first(const Project *project, Node node) {
    return child_at_end(project, node, true);
}

Node node_last(const Project *project, Node node) {
    return child_at_end(project, node, false);
}

Node node_next(const Project *project, Node node) {
    return sibling(project, node, true);
}

Node node_previous(const Project *project, Node node) {
    return sibling(project, node, false);
}

static Node parent_of(const Project *project, Seat seat) {
    for (Seat include; (include = leave(project, seat)).element;) seat = include;
    return seat.element->parent->head ? node_of(project, (Seat){seat.element->parent, seat.via}) : 0;
}

Node node_parent(const Project *project, Node node) {
    return node_element(project, node) ? parent_of(project, seat_of(project, node)) : 0;
}

Node node_onward(const Project *project, Node node, Node top) {
    Node found = node_first(project, node);
    while (!found && node && node != top && !(found = node_next(project, node)))
        node = node_parent(project, node);
    return found;
}

Node project_root(const Project *project) {
    const Element *top = project->files.items[0]->top;
    return top ? top->first->node : 0;
}

bool node_exists(const Project *project, Node node) {
    return node_element(project, node) != NULL;
}

const char *node_tag(const Project *project, Node node) {
    const Element *element = node_element(project, node);
    return element ? element->head->tag : "";
}

bool node_is(const Project *project, Node node, const char *tag) {
    return *tag && strcmp(node_tag(project, node), tag) == 0;
}

/* Some widgets have the tags of objects. */
bool node_is_object(const Project *project, Node node) {
    return gmt_tag_is_object(node_tag(project, node)) && !node_within(project, node, "interface") &&
           !node_within(project, node, "theme");
}

Node node_child(const Project *project, Node node, const char *tag) {
    Node child = node_first(project, node);
    while (child && !node_is(project, child, tag)) child = node_next(project, child);
    return child;
}

Node node_within(const Project *project, Node node, const char *tag) {
    if (!node_element(project, node)) return 0;
    while (node && !element_has_tag(seat_of(project, node).element, tag))
        node = parent_of(project, seat_of(project, node));
    return node;
}

bool project_list(const Project *project, const char *tag, Nodes *nodes) {
    bool is_object = gmt_tag_is_object(tag), is_image = strcmp(tag, "image") == 0;
    bool is_page = strcmp(tag, "page") == 0; /* Those are only in the root, so its objects cost nothing. */
    for (Node root = project_root(project), node = root; node;
         node = is_page && node != root ? node_next(project, node) : node_onward(project, node, root)) {
        if (!element_has_tag(seat_of(project, node).element, tag)) continue;
        if ((is_object && !node_is_object(project, node)) ||
            (is_image && node_within(project, node, "interface")))
            continue;
        if (!ARRAY_PUSH(nodes, node)) return project_fail_memory((Project *)project);
    }
    return true;
}

const char *node_get(const Project *project, Node node, const char *name) {
    const Element *element = node_element(project, node);
    return element ? head_get(element->head, name) : NULL;
}

const char *node_inherited(const Project *project, Node node, const char *name, Node *from) {
    bool inherits = strcmp(name, "name") != 0 && strcmp(name, "was") != 0;
    const char *value = node_get(project, node, name);
    for (int32_t depth = 0; !value && node && inherits && depth < MOST_PROTOTYPES_DEEP; depth++) {
        node = project_find(project, "prototype", node_get(project, node, "like"), 0);
        value = node_get(project, node, name);
    }
    if (from) *from = value ? node : 0;
    return value;
}

int32_t node_numbers(const Project *project, Node node, const char *name, double *numbers, int32_t most) {
    const char *text = node_inherited(project, node, name, NULL);
    int32_t count = 0;
    while (text && count < most) {
        Number number;
        text += strspn(text, BLANKS ",");
        if (!number_read(&text, &number)) break;
        numbers[count++] = number_to_double(number);
    }
    return count;
}

const char *node_attribute(const Project *project, Node node, int32_t index) {
    const Element *element = node_element(project, node);
    return element && index >= 0 && index < element->head->count ? element->head->pairs[2 * (size_t)index]
                                                                 : NULL;
}

const char *node_label(const Project *project, Node node) {
    const char *label = node_get(project, node, "name");
    if (!label || !*label) label = node_inherited(project, node, "title", NULL);
    return label && *label ? label : node_tag(project, node);
}

Location node_location(const Project *project, Node node) {
    const Element *element = node_element(project, node);
    return element && element_locate_all(element_file(element)) ? element->from : (Location){0};
}

static bool comes_before(Location a, Location b) {
    return a.line < b.line || (a.line == b.line && a.column < b.column);
}

static Node find_namer(const Project *project, File *file) {
    static const char *const attributes[] = {"script", "map", "file", "mask"};
    for (Node root = project_root(project), node = root; node; node = node_onward(project, node, root))
        for (int32_t i = 0; i < COUNT_OF(attributes); i++)
            if (node_get(project, node, attributes[i]) &&
                node_file((Project *)project, node, attributes[i]) == file)
                return node;
    return 0;
}

Node project_node_at(const Project *project, Location location) {
    File *file = location.file;
    index_refresh(project);
    if (!file || !element_locate_all(file)) return 0;
    if (!file->top) {
        if (file->namer_at != project->revision) file->namer = find_namer(project, file);
        file->namer_at = project->revision;
        return file->namer;
    }
    int32_t low = 0;
    for (int32_t high = file->in_order.count; high - low > 1;) {
        int32_t middle = low + (high - low) / 2;
        *(comes_before(location, file->in_order.items[middle]->from) ? &high : &low) = middle;
    }
    const Element *element = file->in_order.items[low];
    while (element->parent->head &&
           (!comes_before(location, element->to) || element_has_tag(element, "include")))
        element = element->parent;
    if (node_exists(project, element->node)) return element->node;
    return file->includer ? parent_of(project, (Seat){(Element *)file->includer, 0}) : 0;
}
