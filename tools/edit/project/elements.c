/* Between the text of markup and its tree. */
#include "tools/edit/project/parts.h"

static const char *put(char **room, const char *text, size_t length) {
    char *copy = memcpy(*room, text, length);
    copy[length] = 0;
    *room += length + 1;
    return copy;
}

Head *head_make(const char *text, size_t length, const char *tag, const char *const *pairs, int32_t count) {
    size_t fixed = sizeof(Head) + 2 * (size_t)count * sizeof *pairs, size = length + strlen(tag) + 2;
    for (int32_t i = 0; i < 2 * count; i++) size += strlen(pairs[i]) + 1;
    Head *head = malloc(fixed + size);
    if (!head) return NULL;
    char *room = (char *)head + fixed;
    head->count = count;
    head->text = put(&room, text, length);
    head->tag = put(&room, tag, strlen(tag));
    for (int32_t i = 0; i < 2 * count; i++) head->pairs[i] = put(&room, pairs[i], strlen(pairs[i]));
    return head;
}

const char *head_get(const Head *head, const char *name) {
    for (int32_t i = 0; i < 2 * head->count; i += 2)
        if (strcmp(head->pairs[i], name) == 0) return head->pairs[i + 1];
    return NULL;
}

typedef struct Builder {
    const char *text;
    int32_t done; /* How much of it is in the tree. */
    Element *open;
    ARRAY(gmt_tag) path; /* To that. */
} Builder;

static bool take(Builder *builder, Buffer *piece, int32_t end) {
    if (end > builder->done)
        buffer_add_bytes(piece, builder->text + builder->done, (size_t)(end - builder->done));
    builder->done = end;
    return !piece->failed;
}

static bool close_down_to(Builder *builder, int32_t depth) {
    for (; builder->path.count > depth; builder->open = builder->open->parent) {
        const gmt_tag *tag = &builder->path.items[--builder->path.count];
        if (!take(builder, &builder->open->tail, tag->inside_end) ||
            !take(builder, &builder->open->stop, tag->end))
            return false;
    }
    return true;
}

static bool add_tag(void *context, const gmt_tag *tag) {
    Builder *builder = context;
    Element *element = close_down_to(builder, tag->depth) ? calloc(1, sizeof *element) : NULL;
    if (!element) return false;
    Element *parent = element->parent = builder->open;
    element->previous = parent->last;
    *(parent->last ? &parent->last->next : &parent->first) = element;
    builder->open = parent->last = element;
    element->head = head_make(builder->text + tag->start, (size_t)(tag->inside - tag->start), tag->name,
                              tag->attributes, tag->attribute_count);
    if (!element->head || !take(builder, &element->lead, tag->start)) return false;
    builder->done = tag->inside;
    return ARRAY_PUSH(&builder->path, *tag);
}

Element *element_parse(Project *project, const char *name, const char *text) {
    Element *top = calloc(1, sizeof *top);
    Builder builder = {.text = text, .open = top};
    bool ok = top && gmt_markup_read(project->engine, name, text, add_tag, &builder) &&
              close_down_to(&builder, 0) && take(&builder, &top->tail, (int32_t)strlen(text));
    ARRAY_FREE(&builder.path);
    if (!ok) element_free_all(top);
    return ok ? top : NULL;
}

void element_free(Element *element) {
    Buffer *buffers[] = {&element->lead, &element->tail, &element->stop, &element->shown[0],
                         &element->shown[1]};
    for (int32_t i = 0; i < COUNT_OF(buffers); i++) buffer_free(buffers[i]);
    free(element->head);
    free(element);
}

void element_free_all(Element *element) {
    if (!element) return;
    for (Element *child = element->first, *next; child; child = next) {
        next = child->next;
        element_free_all(child);
    }
    element_free(element);
}

Element *element_after(const Element *element, const Element *top) {
    if (element->first) return element->first;
    while (element != top && !element->next) element = element->parent;
    return element == top ? NULL : element->next;
}

bool element_adopt(Project *project, Element *element) {
    int64_t needed = project->seats.count;
    for (const Element *each = element; each; each = element_after(each, element)) needed++;
    if (!ARRAY_RESERVE(&project->seats, needed)) {
        element_free_all(element);
        return project_fail_memory(project);
    }
    for (Element *each = element; each; each = element_after(each, element)) {
        each->node = (Node)project->seats.count;
        project->seats.items[project->seats.count++] = (Seat){each, 0};
    }
    return true;
}

File *element_file(const Element *element) {
    while (element->parent) element = element->parent;
    return !element->head && element->file->top == element ? element->file : NULL;
}

void element_write(Buffer *out, const Element *element) {
    if (element->head) buffer_add(out, element->head->text);
    for (const Element *child = element->first; child; child = child->next) {
        buffer_add(out, buffer_text(&child->lead));
        element_write(out, child);
    }
    buffer_add(out, buffer_text(&element->tail));
    buffer_add(out, buffer_text(&element->stop));
}

static Location pass(Location *at, const char *text) {
    for (; *text; text++)
        if (*text == '\n')
            at->line++, at->column = 1;
        else
            at->column += (*text & 0xc0) != 0x80;
    return *at;
}

static bool locate(Element *element, Location *at) {
    element->from = pass(at, buffer_text(&element->lead));
    element->inside = pass(at, element->head->text);
    bool ok = ARRAY_PUSH(&at->file->in_order, element);
    for (Element *child = element->first; ok && child; child = child->next) ok = locate(child, at);
    (void)pass(at, buffer_text(&element->tail));
    element->to = pass(at, buffer_text(&element->stop));
    return ok;
}

bool element_locate_all(File *file) {
    if (file->located_at == file->revision) return true;
    file->in_order.count = 0;
    if (file->top && !locate(file->top->first, &(Location){file, 1, 1})) return false;
    file->located_at = file->revision;
    return true;
}
