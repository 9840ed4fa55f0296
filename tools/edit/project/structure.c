/* Adding, moving, copying and removing tags. */
#include "tools/edit/project/parts.h"

enum { MOST_DEPTH = 100 };

/* Where a tag is to go: after `previous`, or with none, first. */
typedef struct Berth {
    Element *parent, *previous;
} Berth;

/* The order in which authors write them. */
static int32_t rank_of(const char *tag) {
    static const char *const order[] = {"view",  "ending", "theme", "ground",    "font",       "sound",
                                        "layer", "action", "image", "prototype", "background", "foreground",
                                        "walk",  "param",  "spot",  "",          "page",       "script"};
    if (gmt_tag_is_object(tag)) tag = "";
    for (int32_t i = 0; i < COUNT_OF(order); i++)
        if (strcmp(order[i], tag) == 0) return i;
    return NONE;
}

/* What is put in a file that is included twice would be in both places. */
static Element *last_of_sort(const Project *project, Node parent, const char *tag, const Element *moving) {
    const File *own = element_file(node_element(project, parent));
    bool is_object = gmt_tag_is_object(tag);
    for (Node node = node_last(project, parent); node; node = node_previous(project, node)) {
        Element *element = node_element(project, node);
        if (element == moving ||
            !(is_object ? gmt_tag_is_object(element->head->tag) : element_has_tag(element, tag)))
            continue;
        const File *file = element_file(element);
        if (file == own || (file->tree && !file_is_repeated(file))) return element;
    }
    return NULL;
}

static bool find_berth(Project *project, Node parent, Node before, const char *tag, const Element *moving,
                       Berth *berth) {
    Element *holder = node_to_change(project, parent);
    if (!holder) return false;
    if (element_has_tag(holder, "script")) return project_fail(project, "a script holds no tags");
    if (before) {
        const Element *next = node_to_change(project, before);
        if (!next) return false;
        *berth = (Berth){next->parent, next->previous};
        return node_parent(project, before) == parent || project_fail(project, "that place is elsewhere");
    }
    Element *previous = last_of_sort(project, parent, tag, moving);
    if (previous) return *berth = (Berth){previous->parent, previous}, true;
    /* Widgets are laid out in their order. */
    int32_t rank = node_within(project, parent, "interface") ? NONE : rank_of(tag);
    previous = holder->last;
    while (rank != NONE && previous && rank_of(previous->head->tag) > rank) previous = previous->previous;
    *berth = (Berth){holder, previous};
    return true;
}

void file_add_prolog(Buffer *out, const File *file) {
    const char *lead = buffer_text(&file->top->first->lead);
    if (strstr(lead, "<!ENTITY")) buffer_add(out, lead);
}

static int32_t height_of(const Element *element) {
    int32_t most = 0;
    for (const Element *child = element->first; child; child = child->next) {
        int32_t height = height_of(child);
        if (height > most) most = height;
    }
    return most + 1;
}

static bool check_depth(Project *project, const Element *element, const Element *parent) {
    int32_t depth = height_of(element);
    for (; parent->head; parent = parent->parent) depth++;
    return depth <= MOST_DEPTH || project_fail(project, "tags are nested at most %d deep", MOST_DEPTH);
}

/* One tag, as that file would read it. It is nobody's yet. */
static Element *parse_for(File *file, const char *markup, Buffer *indent) {
    Buffer text = {0};
    file_add_prolog(&text, file);
    buffer_add(&text, "\n");
    encoding_add_plain(&text, markup);
    Element *top = text.failed ? NULL : element_parse(file->project, "the markup", buffer_text(&text));
    buffer_free(&text);
    if (!top) return (void)project_fail_engine(file->project), NULL;
    Element *element = top->first;
    element_indent(indent, element);
    element->parent = NULL;
    element_free(top);
    return element;
}

static bool check_encoding(File *file, const char *markup) {
    return encoding_check(file, buffer_text(&file->top->first->lead), markup);
}

/* Paths in it lead from `from`; or if there is nothing there, from `fallback`. */
static Node add(Berth berth, const char *markup, const File *from, const File *fallback) {
    File *file = element_file(berth.parent);
    Project *project = file->project;
    Buffer indent = {0};
    Element *element = check_encoding(file, markup) ? parse_for(file, markup, &indent) : NULL;
    bool ok = element && element_adopt(project, element) && check_depth(project, element, berth.parent) &&
              element_attach(file, element, berth.parent, berth.previous, buffer_text(&indent)) &&
              element_rebase(file, element, from, fallback);
    buffer_free(&indent);
    if (ok) index_note(project, element, true);
    return ok ? element->node : 0;
}

/* In a file that is included twice, it must be the one under that parent. */
static Node as_child_of(const Project *project, Node parent, Node node) {
    if (!node_exists(project, node) || node_parent(project, node) == parent) return node;
    Node child = node_first(project, parent);
    while (child && node_element(project, child) != node_element(project, node))
        child = node_next(project, child);
    return child;
}

Node node_add(Project *project, Node parent, Node before, const char *tag, const char *const *attributes) {
    Berth berth = {0};
    Buffer markup = {0};
    bool ok = history_open(project, "Add") && head_check_name(project, tag) &&
              find_berth(project, parent, before, tag, NULL, &berth);
    if (ok) buffer_format(&markup, "<%s", tag);
    for (; ok && attributes && *attributes; attributes += 2)
        ok = !attributes[1] ||
             head_add_attribute(element_file(berth.parent), &markup, attributes[0], attributes[1]);
    buffer_add(&markup, "/>");
    Node node = ok && (!markup.failed || project_fail_memory(project))
                    ? add(berth, buffer_text(&markup), element_file(node_element(project, parent)), NULL)
                    : 0;
    buffer_free(&markup);
    return history_close(project, node != 0) ? as_child_of(project, parent, node) : 0;
}

Node node_add_markup(Project *project, Node parent, Node before, const char *markup) {
    const Element *holder = history_open(project, "Add") ? node_to_change(project, parent) : NULL;
    Buffer indent = {0};
    Element *trial = holder ? parse_for(element_file(holder), markup ? markup : "", &indent) : NULL;
    Berth berth = {0};
    Node node = trial && find_berth(project, parent, before, trial->head->tag, NULL, &berth)
                    ? add(berth, markup, project->files.items[0], element_file(holder))
                    : 0;
    element_free_all(trial);
    buffer_free(&indent);
    return history_close(project, node != 0) ? as_child_of(project, parent, node) : 0;
}

/* It is worked on as a copy, which undo does not hear of. */
const char *node_markup(Project *project, Node node) {
    Element *element = node_element(project, node);
    if (!element) return "";
    Buffer *shown = &element->shown[1], text = {0}, indent = {0};
    if (element->shown_at[1] == project->revision) return buffer_text(shown);
    File *file = element_file(element), *first = project->files.items[0];
    element_write(&text, element);
    Element *copy = parse_for(file, buffer_text(&text), &indent);
    element_indent(&indent, element);
    project->history.quiet = true;
    bool ok = copy && element_shift(first, copy, buffer_text(&indent), "") &&
              (!first->tree || element_rebase(first, copy, file, NULL));
    project->history.quiet = false;
    buffer_free(shown);
    if (ok) element_write(shown, copy);
    element->shown_at[1] = ok && !shown->failed ? project->revision : 0;
    element_free_all(copy);
    buffer_free(&text);
    buffer_free(&indent);
    return element->shown_at[1] ? buffer_text(shown) : "";
}

static Element *need_child(Project *project, Node node) {
    Element *element = node_to_change(project, node);
    if (!element || element->parent->head) return element;
    return (void)project_fail(project, "the game itself cannot be moved or deleted"), NULL;
}

static bool detach(Project *project, Element *element) {
    if (element_has_include(element)) project->index.fresh = false;
    return element_detach(element_file(element), element);
}

bool node_remove(Project *project, Node node) {
    Element *element = history_open(project, "Delete") ? need_child(project, node) : NULL;
    return history_close(project, element && detach(project, element));
}

/* Another file may lack its characters or its entities. */
static bool check_fits(const Element *element, File *to) {
    Buffer text = {0}, indent = {0};
    element_write(&text, element);
    Element *copy =
        check_encoding(to, buffer_text(&text)) ? parse_for(to, buffer_text(&text), &indent) : NULL;
    bool fits = copy != NULL;
    element_free_all(copy);
    buffer_free(&text);
    buffer_free(&indent);
    return fits;
}

static bool move(Project *project, Element *element, Berth berth) {
    if (berth.parent == element->parent && (berth.previous == element || berth.previous == element->previous))
        return true;
    File *from = element_file(element), *to = element_file(berth.parent);
    Buffer indent = {0};
    element_indent(&indent, element);
    bool ok = check_depth(project, element, berth.parent) && (from == to || check_fits(element, to)) &&
              detach(project, element) &&
              element_attach(to, element, berth.parent, berth.previous, buffer_text(&indent)) &&
              (from == to || element_rebase(to, element, from, NULL));
    buffer_free(&indent);
    if (ok) index_note(project, element, true);
    return ok;
}

static bool check_outside(Project *project, const Element *element, Node parent) {
    while (parent && node_element(project, parent) != element) parent = node_parent(project, parent);
    return !parent || project_fail(project, "nothing can be moved into itself");
}

bool node_move(Project *project, Node node, Node parent, Node before) {
    Element *element = history_open(project, "Move") ? need_child(project, node) : NULL;
    Berth berth = {0};
    return history_close(project,
                         element && check_outside(project, element, parent) &&
                             find_berth(project, parent, before, element->head->tag, element, &berth) &&
                             move(project, element, berth));
}
