/* Puts tags into a file and takes them out, on lines of their own and indented as their neighbours are.
 * Comments stay where they were written. */
#include "tools/edit/project/parts.h"

/* Where the line ends that `text` begins in, past any comments that start on it. */
static size_t line_end(const char *text) {
    const char *at = text;
    while (*(at += strcspn(at, "<\n")) == '<') {
        const char *stop = strncmp(at, "<!--", 4) == 0 ? "-->" : at[1] == '?' ? "?>" : "]]>";
        const char *end = strstr(at + (at[1] == '?' ? 2 : 4), stop);
        at = end ? end + strlen(stop) : at + 1;
    }
    return (size_t)(at - text);
}

static const char *last_line(const Element *element) {
    const char *end = strrchr(buffer_text(&element->lead), '\n');
    return end ? end + 1 : NULL;
}

static bool begins_line(const Element *element) {
    const char *line = last_line(element);
    return line && !line[strspn(line, " \t")];
}

void element_indent(Buffer *out, const Element *element) {
    while (element && !last_line(element)) element = element->parent;
    if (element) buffer_add_bytes(out, last_line(element), strspn(last_line(element), " \t"));
}

void element_inner_indent(Buffer *out, const Element *element) {
    const Element *model = element;
    while (model->parent->head) model = model->parent;
    Buffer outer = {0}, inner = {0};
    element_indent(&outer, model);
    element_indent(&inner, model->first);
    element_indent(out, element);
    buffer_add(out, inner.bytes.count > outer.bytes.count ? inner.bytes.items + outer.bytes.count : "  ");
    buffer_free(&outer);
    buffer_free(&inner);
}

static bool set_built(File *file, Buffer *slot, Buffer *built) {
    bool ok =
        built->failed ? project_fail_memory(file->project) : history_set_text(file, slot, buffer_text(built));
    buffer_free(built);
    return ok;
}

static bool is_empty_line(const char *line) {
    return line[strspn(line, " \t")] == '\n';
}

/* In a script the lines must move together, or not at all. */
static bool can_shift_words(const char *text, const char *from) {
    if (!is_empty_line(text)) return false;
    while ((text = strchr(text, '\n')) != NULL)
        if (text++,
            text[strspn(text, " \t")] && !is_empty_line(text) && strncmp(text, from, strlen(from)) != 0)
            return false;
    return true;
}

static bool shift_piece(File *file, Buffer *piece, const char *from, const char *to) {
    const char *text = buffer_text(piece);
    Buffer built = {0};
    for (const char *end; (end = strchr(text, '\n')) != NULL;) {
        buffer_add_bytes(&built, text, (size_t)(end + 1 - text));
        text = end + 1;
        if (*text == '\n' || strncmp(text, from, strlen(from)) != 0) continue;
        buffer_add(&built, to);
        text += strlen(from);
    }
    buffer_add(&built, text);
    return set_built(file, piece, &built);
}

bool element_shift(File *file, Element *element, const char *from, const char *to) {
    if (strcmp(from, to) == 0) return true;
    for (Element *each = element; each; each = element_after(each, element))
        if ((each != element && !shift_piece(file, &each->lead, from, to)) ||
            ((each->first || can_shift_words(buffer_text(&each->tail), from)) &&
             !shift_piece(file, &each->tail, from, to)))
            return false;
    return true;
}

static Buffer *gap_after(Element *parent, const Element *previous) {
    Element *next = previous ? previous->next : parent->first;
    return next ? &next->lead : &parent->tail;
}

static bool link_in(File *file, Element *element, Element *parent, Element *previous) {
    Element *next = previous ? previous->next : parent->first;
    return history_link(file, &element->parent, parent) && history_link(file, &element->next, next) &&
           history_link(file, &element->previous, previous) &&
           history_link(file, previous ? &previous->next : &parent->first, element) &&
           history_link(file, next ? &next->previous : &parent->last, element);
}

/* Whether tags of its sort stand apart there, as pages often do. */
static bool stands_apart(const Element *element, const Element *previous) {
    return previous && previous->first && element_has_tag(previous, element->head->tag) &&
           strstr(buffer_text(&previous->lead), "\n\n");
}

bool element_attach(File *file, Element *element, Element *parent, Element *previous, const char *indented) {
    if (!element_widen(file, parent)) return false;
    Buffer *slot = gap_after(parent, previous), lead = {0}, rest = {0}, indent = {0};
    const char *gap = buffer_text(slot);
    size_t split = line_end(gap);
    const Element *model = previous && last_line(previous) ? previous : parent->first;
    if (model && last_line(model))
        element_indent(&indent, model);
    else
        element_inner_indent(&indent, parent);
    buffer_add_bytes(&lead, gap, split);
    buffer_add(&rest, gap + split);
    if (gap[split] || !parent->first)
        buffer_format(&lead, "%s\n%s", stands_apart(element, previous) ? "\n" : "", buffer_text(&indent));
    if (!gap[split] && !parent->first) {
        buffer_add(&rest, "\n");
        element_indent(&rest, parent);
    }
    bool ok = set_built(file, slot, &rest) && set_built(file, &element->lead, &lead) &&
              link_in(file, element, parent, previous) &&
              element_shift(file, element, indented, buffer_text(&indent));
    buffer_free(&lead);
    buffer_free(&indent);
    return ok;
}

/* What stands on both sides of a tag, once it has gone with its line. */
static void join_gaps(Buffer *out, const Element *element, const char *gap) {
    const char *lead = buffer_text(&element->lead);
    size_t kept = strlen(lead);
    if (begins_line(element)) gap += strspn(gap, " \t");
    if (begins_line(element) && *gap == '\n') {
        kept = (size_t)(last_line(element) - 1 - lead);
        bool parted = kept && lead[kept - 1] == '\n';
        if (parted && (gap[1] == '\n' || (!element->next && !gap[strspn(gap, BLANKS)]))) kept--;
    } else if (!strchr(lead, '\n')) {
        while (kept && (lead[kept - 1] == ' ' || lead[kept - 1] == '\t')) kept--;
    }
    buffer_add_bytes(out, lead, kept);
    buffer_add(out, gap);
}

bool element_detach(File *file, Element *element) {
    Element *parent = element->parent, *previous = element->previous, *next = element->next;
    Buffer *slot = gap_after(parent, element), joined = {0};
    join_gaps(&joined, element, buffer_text(slot));
    /* Comments gather as their tags go, and undo need not keep them all again for each. */
    bool ok = element->lead.bytes.count <= slot->bytes.count || history_trade(file, &element->lead, slot);
    ok = ok && set_built(file, slot, &joined) && history_link(file, &element->parent, NULL) &&
         history_link(file, previous ? &previous->next : &parent->first, next) &&
         history_link(file, next ? &next->previous : &parent->last, previous);
    buffer_free(&joined);
    const char *tail = buffer_text(&parent->tail);
    return ok &&
           (parent->first || !parent->widened || tail[strspn(tail, BLANKS)] || element_narrow(file, parent));
}
