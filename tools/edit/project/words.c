/* The text that stands in a tag, such as a script or rows of walk cells. It is changed line by line, so that
 * a line that stays keeps its spacing, its escapes and its comments. */
#include "base/hash.h"
#include "tools/edit/project/matching.h"
#include "tools/edit/project/parts.h"

#define CDATA "<![CDATA["

typedef enum Wrapping { RAW, IN_CDATA, ESCAPED } Wrapping;

typedef struct Piece {
    const char *text;
    size_t length;
} Piece;

typedef ARRAY(Piece) Pieces;

typedef struct Words {
    Wrapping wrapping;
    Piece before, body, after; /* What stands in the tag. The outer two are a CDATA's marks. */
    Buffer meant;              /* The body, unescaped. */
    Pieces written, lines;     /* The lines of those two; `written` has none if they do not tally. */
    int32_t first, end;        /* The lines that count: not blank ones beside the tags. */
    Piece indent;
} Words;

static void add_piece(Buffer *out, Piece piece) {
    if (piece.length) buffer_add_bytes(out, piece.text, piece.length);
}

static size_t blanks_of(Piece line) {
    size_t count = 0;
    while (count < line.length && (line.text[count] == ' ' || line.text[count] == '\t')) count++;
    return count;
}

static bool is_blank(Piece line) {
    return blanks_of(line) == line.length;
}

static size_t comment_length(const char *text) {
    const char *end = strncmp(text, "<!--", 4) == 0 ? strstr(text + 4, "-->") : NULL;
    return end ? (size_t)(end + 3 - text) : 0;
}

static bool split(Piece whole, bool has_comments, Pieces *lines) {
    for (size_t start = 0, at = 0; at <= whole.length; at++) {
        while (has_comments && at < whole.length && comment_length(whole.text + at))
            at += comment_length(whole.text + at);
        if (at < whole.length && whole.text[at] != '\n') continue;
        if (!ARRAY_PUSH(lines, (Piece){whole.text + start, at - start})) return false;
        start = at + 1;
    }
    return true;
}

static bool take_text(void *out, const gmt_tag *tag) {
    if (!tag->depth) buffer_add(out, tag->text);
    return !((Buffer *)out)->failed;
}

/* What the engine makes of it in such a tag. */
static bool read_as(File *file, const char *tag, Piece inside, bool in_cdata, Buffer *meant) {
    Buffer text = {0};
    file_add_prolog(&text, file);
    buffer_format(&text, "<%s>%s", tag, in_cdata ? CDATA : "");
    add_piece(&text, inside);
    buffer_format(&text, "%s</%s>", in_cdata ? "]]>" : "", tag);
    bool ok = !text.failed &&
              gmt_markup_read(file->project->engine, file->name, buffer_text(&text), take_text, meant);
    buffer_free(&text);
    return ok;
}

static void unwrap(Words *words, const Element *element) {
    const char *text = buffer_text(&element->tail), *start = text + strspn(text, BLANKS), *end = NULL;
    size_t length = strlen(text);
    if (strncmp(start, CDATA, strlen(CDATA)) == 0)
        for (const char *at = start += strlen(CDATA); (at = strstr(at, "]]>")) != NULL; at++) end = at;
    words->wrapping = end ? IN_CDATA : element_has_tag(element, "script") ? RAW : ESCAPED;
    if (!end) start = text, end = text + length;
    words->before = (Piece){text, (size_t)(start - text)};
    words->body = (Piece){start, (size_t)(end - start)};
    words->after = (Piece){end, (size_t)(text + length - end)};
}

static void find_indent(Words *words) {
    const Piece *lines = words->lines.items;
    int32_t count = words->lines.count;
    words->first = count > 1 && is_blank(lines[0]);
    words->end = count - is_blank(lines[count - 1]);
    for (int32_t i = words->first; i < words->end; i++) {
        Piece *indent = &words->indent;
        if (is_blank(lines[i])) continue;
        if (!indent->text) *indent = (Piece){lines[i].text, blanks_of(lines[i])};
        size_t shared = 0;
        while (shared < indent->length && lines[i].text[shared] == indent->text[shared]) shared++;
        indent->length = shared;
    }
}

static bool read_words(Words *words, const Element *element) {
    unwrap(words, element);
    if (words->wrapping == RAW || !strpbrk(words->body.text, "<&"))
        add_piece(&words->meant, words->body);
    else if (!read_as(element_file(element), "text", words->body, words->wrapping == IN_CDATA, &words->meant))
        return false;
    Piece meant = {buffer_text(&words->meant), (size_t)words->meant.bytes.count};
    if (words->meant.failed || !split(meant, false, &words->lines) || !words->lines.count ||
        !split(words->body, words->wrapping == ESCAPED, &words->written))
        return false;
    if (words->written.count != words->lines.count) words->written.count = 0;
    find_indent(words);
    return true;
}

static void free_words(Words *words) {
    buffer_free(&words->meant);
    ARRAY_FREE(&words->written);
    ARRAY_FREE(&words->lines);
}

static Piece shown_line(const Words *words, int32_t index) {
    Piece line = words->lines.items[index];
    size_t cut = line.length < words->indent.length ? line.length : words->indent.length;
    return (Piece){line.text + cut, line.length - cut};
}

const char *node_text(Project *project, Node node) {
    Element *element = node_element(project, node);
    if (!element || element->first) return "";
    Buffer *shown = &element->shown[0];
    if (element->shown_at[0] == project->revision) return buffer_text(shown);
    Words words = {0};
    buffer_free(shown);
    bool ok = read_words(&words, element);
    for (int32_t i = words.first; ok && i < words.end; i++) {
        add_piece(shown, shown_line(&words, i));
        if (i + 1 < words.lines.count) buffer_add(shown, "\n");
    }
    free_words(&words);
    element->shown_at[0] = ok && !shown->failed ? project->revision : 0;
    return element->shown_at[0] ? buffer_text(shown) : "";
}

Location node_text_location(const Project *project, Node node) {
    const Element *element = node_element(project, node);
    Words words = {0};
    Location at = {0};
    if (element && element_locate_all(element_file(element)) && read_words(&words, element)) {
        at = element->inside;
        for (size_t i = 0; i < words.before.length; i++)
            at = words.before.text[i] == '\n' ? (Location){at.file, at.line + 1, 1}
                                              : (Location){at.file, at.line, at.column + 1};
        if (words.first) at.line++, at.column = 1;
        at.column += (int32_t)words.indent.length;
    }
    free_words(&words);
    return at;
}

static void add_escaped(Buffer *out, Piece line, Wrapping wrapping) {
    for (size_t i = 0; i < line.length; i++) {
        char c = line.text[i];
        if (wrapping != RAW && c == '>' && i >= 2 && strncmp(line.text + i - 2, "]]", 2) == 0)
            buffer_add(out, wrapping == ESCAPED ? "&gt;" : "]]>" CDATA ">");
        else if (wrapping == ESCAPED && (c == '<' || c == '&'))
            buffer_add(out, c == '<' ? "&lt;" : "&amp;");
        else
            buffer_add_bytes(out, &c, 1);
    }
}

static bool add_comments(Buffer *out, const Words *words, int32_t index) {
    Piece line =
        words->written.count && words->wrapping == ESCAPED ? words->written.items[index] : (Piece){0};
    bool found = false;
    for (size_t at = 0, length; at < line.length; at += length ? length : 1) {
        length = comment_length(line.text + at);
        if (length && out) add_piece(out, (Piece){line.text + at, length});
        found |= length != 0;
    }
    return found;
}

typedef struct Rewrite {
    const Words *words;
    Pieces lines;
    Matching matching;
    Buffer indent, body;
    int32_t passed; /* The old lines before this have been dealt with. */
    bool same;
} Rewrite;

static bool match_lines(Rewrite *rewrite) {
    const Words *words = rewrite->words;
    Matching *matching = &rewrite->matching;
    if (!matching_start(matching, words->end - words->first, rewrite->lines.count)) return false;
    for (int32_t i = 0; i < matching->old_count; i++) {
        Piece line = shown_line(words, words->first + i);
        matching->old_keys[i] = hash_bytes(0, line.text, line.length);
    }
    for (int32_t i = 0; i < matching->new_count; i++)
        matching->new_keys[i] = hash_bytes(0, rewrite->lines.items[i].text, rewrite->lines.items[i].length);
    rewrite->same = matching->old_count == matching->new_count &&
                    memcmp(matching->old_keys, matching->new_keys,
                           (size_t)matching->old_count * sizeof *matching->old_keys) == 0;
    if (!matching_pair_equal(matching)) return false;
    for (int32_t i = 0; i < matching->old_count; i++)
        if (matching->heirs[i] == NONE && is_blank(words->lines.items[words->first + i]))
            matching->heirs[i] = SET_ASIDE;
    matching_pair_rest(matching);
    return true;
}

static void keep_comments_before(Rewrite *rewrite, int32_t old) {
    const Words *words = rewrite->words;
    for (; rewrite->passed < old; rewrite->passed++) {
        int32_t index = words->first + rewrite->passed;
        if (rewrite->matching.heirs[rewrite->passed] >= 0 || !add_comments(NULL, words, index)) continue;
        buffer_add(&rewrite->body, buffer_text(&rewrite->indent));
        (void)add_comments(&rewrite->body, words, index);
        buffer_add(&rewrite->body, "\n");
    }
}

static void write_line(Rewrite *rewrite, int32_t index, bool may_keep) {
    const Words *words = rewrite->words;
    int32_t source = rewrite->matching.sources[index];
    Piece line = rewrite->lines.items[index];
    Piece old = source == NONE ? (Piece){0} : shown_line(words, words->first + source);
    keep_comments_before(rewrite, source);
    if (may_keep && old.text && words->written.count && old.length == line.length &&
        memcmp(old.text, line.text, line.length) == 0) {
        add_piece(&rewrite->body, words->written.items[words->first + source]);
        return;
    }
    if (line.length) buffer_add(&rewrite->body, buffer_text(&rewrite->indent));
    add_escaped(&rewrite->body, line, words->wrapping);
    if (old.text) (void)add_comments(&rewrite->body, words, words->first + source);
}

static void write_body(Rewrite *rewrite, const Element *element) {
    const Words *words = rewrite->words;
    Buffer *body = &rewrite->body;
    int32_t count = rewrite->lines.count, last = words->lines.count - 1;
    bool has_lines = element_has_tag(element, "script") || element_has_tag(element, "walk");
    /* What was on its tag's line moves to lines of its own once it needs them. */
    bool unfolds = !last && (count > 1 || (count && has_lines && !words->indent.text));
    if (unfolds || (last && !words->indent.text))
        element_inner_indent(&rewrite->indent, element);
    else
        add_piece(&rewrite->indent, words->indent);
    const Piece *beside = words->written.count ? words->written.items : words->lines.items;
    if (words->first) add_piece(body, beside[0]);
    if (words->first || unfolds) buffer_add(body, "\n");
    for (int32_t i = 0; i < count; i++) {
        write_line(rewrite, i, !unfolds && words->indent.text);
        if (i + 1 < count || unfolds || (last && words->end == last)) buffer_add(body, "\n");
    }
    keep_comments_before(rewrite, rewrite->matching.old_count);
    if (unfolds) element_indent(body, element);
    if (words->end == last && (last || add_comments(NULL, words, last))) add_piece(body, beside[last]);
}

/* A script that would end its own tag is wrapped in CDATA. */
static bool wrap(File *file, const Words *words, const Buffer *written, Buffer *tail) {
    Piece body = {buffer_text(written), (size_t)written->bytes.count};
    Buffer meant = {0};
    bool ok =
        read_as(file, words->wrapping == RAW ? "script" : "text", body, words->wrapping == IN_CDATA, &meant);
    if (words->wrapping == RAW && (!ok || strcmp(buffer_text(&meant), body.text) != 0)) {
        buffer_add(tail, CDATA);
        add_escaped(tail, body, IN_CDATA);
        buffer_add(tail, "]]>");
        ok = read_as(file, "script", (Piece){buffer_text(tail), (size_t)tail->bytes.count}, false, &meant);
    } else {
        add_piece(tail, words->before);
        add_piece(tail, body);
        add_piece(tail, words->after);
    }
    buffer_free(&meant);
    return (ok || project_fail(file->project, "this text holds a character that markup cannot")) &&
           (!(written->failed || tail->failed) || project_fail_memory(file->project));
}

static bool set_text(File *file, Element *element, const char *text) {
    if (element->first) return project_fail(file->project, "this <%s> holds tags", element->head->tag);
    if (!encoding_check(file, buffer_text(&file->top->first->lead), text)) return false;
    Words words = {0};
    Rewrite rewrite = {.words = &words};
    Buffer plain = {0}, tail = {0};
    encoding_add_plain(&plain, text);
    bool ok = !plain.failed && read_words(&words, element) &&
              split((Piece){buffer_text(&plain), (size_t)plain.bytes.count}, false, &rewrite.lines);
    if (ok && rewrite.lines.count && !rewrite.lines.items[rewrite.lines.count - 1].length)
        rewrite.lines.count--;
    ok = (ok && match_lines(&rewrite)) || project_fail_memory(file->project);
    if (ok && !rewrite.same) {
        write_body(&rewrite, element);
        ok = wrap(file, &words, &rewrite.body, &tail) && element_widen(file, element) &&
             history_set_text(file, &element->tail, buffer_text(&tail));
    }
    Buffer *buffers[] = {&plain, &tail, &rewrite.indent, &rewrite.body};
    for (int32_t i = 0; i < COUNT_OF(buffers); i++) buffer_free(buffers[i]);
    matching_free(&rewrite.matching);
    ARRAY_FREE(&rewrite.lines);
    free_words(&words);
    return ok;
}

bool node_set_text(Project *project, Node node, const char *text) {
    Element *element = history_open(project, "Type") ? node_to_change(project, node) : NULL;
    return history_close(project, element && set_text(element_file(element), element, text ? text : ""));
}
