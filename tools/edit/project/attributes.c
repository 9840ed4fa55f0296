/* Changes to a start tag. All that is not the value keeps its spelling, its quotes and its spacing. */
#include "tools/edit/project/parts.h"

/* Where an attribute is written: the blanks before it, its name, its value within the quotes, and its end. */
typedef struct Span {
    const char *gap, *name, *value, *end;
} Span;

static const char *after_tag(const Head *head) {
    return head->text + 1 + strlen(head->tag);
}

static Span span_after(const char *at) {
    Span span = {at, at + strspn(at, BLANKS), at + strcspn(at, "\"'") + 1, NULL};
    span.end = strchr(span.value, span.value[-1]) + 1;
    return span;
}

static Span span_of(const Head *head, int32_t index) {
    Span span = {.end = after_tag(head)};
    for (int32_t i = 0; i <= index; i++) span = span_after(span.end);
    return span;
}

bool head_check_name(Project *project, const char *name) {
    static const char allowed[] = "abcdefghijklmnopqrstuvwxyz_0123456789-.";
    if (name && *name && !name[strspn(name, allowed)] && (*name == '_' || *name >= 'a')) return true;
    return project_fail(project, "\"%.100s\" cannot be the name of a tag or an attribute", name ? name : "");
}

/* What the file's encoding lacks goes in as a number. */
static bool add_escaped(File *file, Buffer *out, const char *value, char quote) {
    const char *start = buffer_text(&file->top->first->lead);
    bool holds = encoding_holds(file, start, value);
    for (const char *from = value; *from; from = value) {
        int32_t code = text_next(&value);
        char one[8] = "";
        if (code < 0 || code == 0xfffe || code == 0xffff || (code < ' ' && !strchr("\t\n\r", code)))
            return project_fail(file->project, "this text holds a character that markup cannot");
        memcpy(one, from, (size_t)(value - from));
        if (code == '&' || code == '<' || code == quote)
            buffer_add(out, code == '&' ? "&amp;" : code == '<' ? "&lt;" : code == '"' ? "&quot;" : "&apos;");
        else if (code < ' ' || (!holds && !encoding_holds(file, start, one)))
            buffer_format(out, "&#%d;", code);
        else
            buffer_add(out, one);
    }
    return true;
}

static bool add_attribute(File *file, Buffer *out, const char *name, const char *value, char quote) {
    if (!head_check_name(file->project, name)) return false;
    buffer_format(out, " %s=%c", name, quote);
    bool ok = add_escaped(file, out, value, quote);
    buffer_add_bytes(out, &quote, 1);
    return ok;
}

bool head_add_attribute(File *file, Buffer *out, const char *name, const char *value) {
    return add_attribute(file, out, name, value, '"');
}

/* `index` is past the last for one that is new. */
static bool write_with(File *file, Buffer *out, const Head *head, int32_t index, const char *name,
                       const char *value) {
    bool is_new = index == head->count, ok = true;
    Span span = span_of(head, index - is_new);
    const char *kept = is_new ? span.end : value ? span.value : span.gap, *rest = span.end;
    /* One that begins a line leaves that place to the next. */
    if (!value && memchr(span.gap, '\n', (size_t)(span.name - span.gap)) && index + 1 < head->count &&
        rest[strspn(rest, " \t")] != '\n')
        kept = span.name, rest += strspn(rest, " \t");
    buffer_add_bytes(out, head->text, (size_t)(kept - head->text));
    if (is_new)
        ok = add_attribute(file, out, name, value, (char)(index ? span.end[-1] : '"'));
    else if (value)
        ok = add_escaped(file, out, value, *--rest);
    buffer_add(out, rest);
    return ok;
}

static bool replace_head(File *file, Element *element, Buffer *text, const char *tag,
                         const char *const *pairs, int32_t count) {
    Head *head =
        text->failed ? NULL : head_make(buffer_text(text), (size_t)text->bytes.count, tag, pairs, count);
    buffer_free(text);
    return history_set_head(file, element, head);
}

static bool set(File *file, Element *element, const char *name, const char *value) {
    const Head *head = element->head;
    const char *old = head_get(head, name);
    if (old && value ? strcmp(old, value) == 0 : old == value) return true;
    const char **pairs = (const char **)calloc(2 * (size_t)head->count + 2, sizeof *pairs), **pair = pairs;
    if (!pairs) return project_fail_memory(file->project);
    int32_t index = head->count;
    for (int32_t i = 0; i <= head->count; i++) {
        const char *const *had = head->pairs + 2 * (size_t)i;
        if (i < head->count && had[1] == old) index = i;
        if (i == index && value) *pair++ = name, *pair++ = value;
        if (i != index && i < head->count) *pair++ = had[0], *pair++ = had[1];
    }
    Buffer text = {0};
    bool ok = write_with(file, &text, head, index, name, value) &&
              replace_head(file, element, &text, head->tag, pairs, (int32_t)(pair - pairs) / 2);
    buffer_free(&text);
    free((void *)pairs);
    return ok;
}

bool node_set(Project *project, Node node, const char *name, const char *value) {
    Element *element = history_open(project, "Change") ? node_to_change(project, node) : NULL;
    bool ok = element && head_check_name(project, name) && set(element_file(element), element, name, value);
    if (ok && (strcmp(name, "name") == 0 || strcmp(name, "script") == 0)) index_note(project, element, false);
    return history_close(project, ok);
}

/* The old value lends its commas and spaces, and the spelling of the numbers that stay. */
static bool write_like(Buffer *out, const char *old, const double *numbers, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        const char *start = old + strspn(old, BLANKS ","), *end = start;
        Number had, number = 0;
        if (!number_read(&end, &had) || (i && start == old)) return false;
        (void)number_from_double(numbers[i], &number);
        buffer_add_bytes(out, old, (size_t)((had == number ? end : start) - old));
        if (had != number) buffer_add_number(out, number);
        old = end;
    }
    buffer_add(out, old);
    return !old[strspn(old, BLANKS ",")];
}

bool node_set_numbers(Project *project, Node node, const char *name, const double *numbers, int32_t count) {
    const char *old = node_get(project, node, name);
    bool ok = history_open(project, "Change"), in_pairs = count % 2 == 0 && count > 2;
    in_pairs &= count > 4 || (strcmp(name, "rect") != 0 && strcmp(name, "area") != 0);
    Buffer plain = {0}, like = {0};
    for (int32_t i = 0; ok && i < count; i++) {
        Number number = 0;
        ok = number_from_double(numbers[i], &number) || project_fail(project, "that number is too large");
        buffer_add(&plain, !i ? "" : in_pairs && i % 2 == 0 ? ", " : " ");
        buffer_add_number(&plain, number);
    }
    const Buffer *value = ok && old && write_like(&like, old, numbers, count) ? &like : &plain;
    ok = ok && (!value->failed || project_fail_memory(project)) &&
         node_set(project, node, name, count > 0 ? buffer_text(value) : NULL);
    buffer_free(&plain);
    buffer_free(&like);
    return history_close(project, ok);
}

static bool set_stop(File *file, Element *element) {
    Buffer stop = {0};
    buffer_format(&stop, "</%.*s>", (int)strlen(element->head->tag), element->head->text + 1);
    bool ok = stop.failed ? project_fail_memory(file->project)
                          : history_set_text(file, &element->stop, buffer_text(&stop));
    buffer_free(&stop);
    return ok;
}

static bool set_tag(File *file, Element *element, const char *tag) {
    const Head *head = element->head;
    if (element_has_tag(element, tag)) return true;
    if (element_has_tag(element, "script") || strcmp(tag, "script") == 0 || strcmp(tag, "include") == 0)
        return project_fail(file->project, "a <%s> cannot be made into a <%s>", head->tag, tag);
    Buffer text = {0};
    buffer_format(&text, "<%s%s", tag, after_tag(head));
    return replace_head(file, element, &text, tag, head->pairs, head->count) &&
           (!element->stop.bytes.count || set_stop(file, element));
}

bool node_set_tag(Project *project, Node node, const char *tag) {
    Element *element = history_open(project, "Change kind") ? node_to_change(project, node) : NULL;
    bool ok = element && head_check_name(project, tag) && set_tag(element_file(element), element, tag);
    if (ok) index_note(project, element, true);
    return history_close(project, ok);
}

static bool set_ending(File *file, Element *element, size_t cut, const char *ending) {
    const Head *head = element->head;
    Buffer text = {0};
    buffer_add_bytes(&text, head->text, strlen(head->text) - cut);
    buffer_add(&text, ending);
    return replace_head(file, element, &text, head->tag, head->pairs, head->count);
}

bool element_widen(File *file, Element *element) {
    if (element->stop.bytes.count) return true;
    element->widened = true;
    return set_ending(file, element, strlen("/>"), ">") && set_stop(file, element);
}

bool element_narrow(File *file, Element *element) {
    return set_ending(file, element, strlen(">"), "/>") && history_set_text(file, &element->tail, "") &&
           history_set_text(file, &element->stop, "");
}

static bool in_one_folder(const File *a, const File *b) {
    const char *end = strrchr(a->name, '/'), *other = strrchr(b->name, '/');
    if (!end || !other) return end == other;
    return end - a->name == other - b->name && strncmp(a->name, b->name, (size_t)(end - a->name)) == 0;
}

static bool rebase(File *file, Element *element, const char *name, const File *from, const File *fallback) {
    const char *written = head_get(element->head, name), *found, *real;
    const File *there = written && fallback ? file_reach(file->project, from, written) : NULL;
    if (fallback && !(there && there->original)) from = fallback;
    if (!written || in_one_folder(file, from) ||
        !gmt_folder_find(file->project->folder, from->name, written, &found, &real))
        return true;
    Buffer path = {0};
    file_add_path(&path, file, found);
    bool ok = path.failed ? project_fail_memory(file->project) : set(file, element, name, buffer_text(&path));
    buffer_free(&path);
    return ok;
}

bool element_rebase(File *file, Element *element, const File *from, const File *fallback) {
    static const char *const paths[] = {"file", "mask", "map", "script"};
    if (fallback && in_one_folder(from, fallback)) fallback = NULL;
    for (Element *each = element; each; each = element_after(each, element))
        for (int32_t i = 0; i < COUNT_OF(paths); i++)
            if (!rebase(file, each, paths[i], from, fallback)) return false;
    return true;
}
