/* From a file's text back to its bytes. Each line that the original has keeps its very bytes and its end; a
 * changed line ends as the one that it replaces did, and a new one as its neighbour does. */
#include <errno.h>
#include <iconv.h>

#include "base/hash.h"
#include "tools/edit/project/matching.h"
#include "tools/edit/project/parts.h"

static bool is_open(iconv_t converter) {
    return (intptr_t)converter != -1;
}

static bool is_wide(const gmt_encoding *encoding) {
    return strncmp(encoding->name, "UTF-16", 6) == 0 || strncmp(encoding->name, "UTF-32", 6) == 0;
}

/* As the engine will read it: a mark wins over a declaration, and that over the markup that names it. */
static gmt_encoding encoding_of(const File *file, const char *start) {
    const Original *original = file->original;
    if (is_wide(&original->encoding) ||
        (original->size >= 3 && memcmp(original->bytes, "\xef\xbb\xbf", 3) == 0))
        return original->encoding;
    gmt_encoding declared = gmt_text_declared(start);
    if (!*declared.name)
        return *original->encoding.name && *gmt_text_declared(original->text).name ? declared
                                                                                   : original->encoding;
    if (strcmp(declared.name, original->encoding.name) == 0) return declared;
    iconv_t converter = iconv_open(declared.name, "UTF-8");
    if (!is_open(converter)) return original->encoding;
    (void)iconv_close(converter);
    return declared;
}

static bool convert(iconv_t converter, const char *text, size_t length, Buffer *out) {
    char piece[1024], *in = (char *)text;
    for (bool flushed = false; !flushed;) {
        char *end = piece;
        size_t room = sizeof piece;
        flushed = !length;
        if (iconv(converter, flushed ? NULL : &in, &length, &end, &room) == (size_t)-1 && errno != E2BIG)
            return false;
        buffer_add_bytes(out, piece, (size_t)(end - piece));
    }
    return true;
}

static bool convert_once(const char *to, const char *from, const char *text, size_t length, Buffer *out) {
    iconv_t converter = iconv_open(to, from);
    if (!is_open(converter)) return false;
    bool ok = convert(converter, text, length, out);
    (void)iconv_close(converter);
    return ok;
}

/* There and back, since some encodings put a like character in place of one that they lack. */
bool encoding_holds(const File *file, const char *start, const char *text) {
    const char *at = text;
    while (*at && (unsigned char)*at < 0x80) at++;
    if (!*at) return true;
    gmt_encoding encoding = encoding_of(file, start);
    if (!*encoding.name) return true;
    Buffer there = {0}, back = {0};
    bool ok = convert_once(encoding.name, "UTF-8", at, strlen(at), &there) &&
              convert_once("UTF-8", encoding.name, buffer_text(&there), (size_t)there.bytes.count, &back) &&
              strcmp(buffer_text(&back), at) == 0;
    buffer_free(&there);
    buffer_free(&back);
    return ok;
}

bool encoding_check(File *file, const char *start, const char *text) {
    if (!text_is_utf8(text)) return project_fail(file->project, "this text is not UTF-8");
    if (encoding_holds(file, start, text)) return true;
    char one[8] = "";
    while (*text && encoding_holds(file, start, one)) {
        const char *from = text;
        (void)text_next(&text);
        memcpy(one, from, (size_t)(text - from));
        one[text - from] = 0;
    }
    return project_fail(file->project, "%s is in %s, which has no \"%s\"; save it as UTF-8 first", file->name,
                        encoding_of(file, start).name, one);
}

void encoding_add_plain(Buffer *out, const char *text) {
    for (const char *end; (end = strchr(text, '\r')) != NULL; text = end + 1 + (end[1] == '\n')) {
        buffer_add_bytes(out, text, (size_t)(end - text));
        buffer_add(out, "\n");
    }
    buffer_add(out, text);
}

typedef struct Line {
    const char *text;
    size_t length;
    const char *end;   /* NULL for the last. */
    const char *bytes; /* An old line's. */
    size_t size;
} Line;

typedef ARRAY(Line) Lines;

typedef struct Writer {
    const Original *original;
    bool converts, keeps_bytes;
    iconv_t converter;
    size_t width, low; /* Of a code unit, and where its lowest byte is. */
    size_t start, end; /* Without marks. */
    Lines olds, news;
} Writer;

static bool split(const char *text, Lines *lines) {
    for (;; text += lines->items[lines->count - 1].length + 1) {
        Line line = {.text = text, .length = strcspn(text, "\n")};
        if (!ARRAY_PUSH(lines, line)) return false;
        if (!text[line.length]) return true;
    }
}

static bool has_at(const Writer *writer, size_t at, uint8_t code) {
    for (size_t i = 0; i < writer->width; i++)
        if (at + i >= writer->end || writer->original->bytes[at + i] != (i == writer->low ? code : 0))
            return false;
    return true;
}

static void find_marks(Writer *writer) {
    const Original *original = writer->original;
    const char *name = original->encoding.name, *mark = *name ? "" : "\xef\xbb\xbf";
    size_t length = strlen(mark);
    writer->width = 1;
    if (is_wide(&original->encoding)) {
        bool big = name[6] == 'B';
        length = writer->width = name[4] == '3' ? 4 : 2;
        writer->low = big ? length - 1 : 0;
        mark = big ? &"\0\0\xfe\xff"[4 - length] : "\xff\xfe\0";
    }
    writer->end = original->size;
    while (length && writer->start + length <= writer->end &&
           memcmp(original->bytes + writer->start, mark, length) == 0)
        writer->start += length;
    if (writer->end > writer->start && has_at(writer, writer->end - writer->width, 0x1a))
        writer->end -= writer->width;
}

/* False for an odd encoding, whose bytes do not show its lines. */
static bool find_bytes(Writer *writer) {
    const uint8_t *bytes = writer->original->bytes;
    size_t at = writer->start, width = writer->width;
    for (int32_t i = 0; i < writer->olds.count; i++) {
        Line *line = &writer->olds.items[i];
        size_t from = at;
        while (at < writer->end &&
               (bytes[at + writer->low] > '\r' || !(has_at(writer, at, '\n') || has_at(writer, at, '\r'))))
            at += width;
        line->bytes = (const char *)bytes + from, line->size = at - from;
        if (at >= writer->end) return i == writer->olds.count - 1;
        line->end = has_at(writer, at, '\n') ? "\n" : has_at(writer, at + width, '\n') ? "\r\n" : "\r";
        at += strlen(line->end) * width;
    }
    return false;
}

static bool add(const Writer *writer, const char *text, size_t length, Buffer *out) {
    if (writer->converts) return convert(writer->converter, text, length, out);
    buffer_add_bytes(out, text, length);
    return true;
}

static bool write_lines(const Writer *writer, const int32_t *sources, Buffer *out) {
    for (int32_t i = 0; i < writer->news.count; i++) {
        const Line *line = &writer->news.items[i];
        const Line *old = sources[i] == NONE ? NULL : &writer->olds.items[sources[i]];
        if (old && writer->keeps_bytes && old->length == line->length &&
            memcmp(old->text, line->text, line->length) == 0)
            buffer_add_bytes(out, old->bytes, old->size);
        else if (!add(writer, line->text, line->length, out))
            return false;
        if (line->end && !add(writer, line->end, strlen(line->end), out)) return false;
    }
    return true;
}

static void fill_keys(uint64_t *keys, const Lines *lines) {
    for (int32_t i = 0; i < lines->count; i++)
        keys[i] = hash_bytes(0, lines->items[i].text, lines->items[i].length);
}

static bool match_lines(Matching *matching, const Lines *olds, Lines *news) {
    if (!matching_start(matching, olds->count, news->count)) return false;
    fill_keys(matching->old_keys, olds);
    fill_keys(matching->new_keys, news);
    if (!matching_pair_equal(matching)) return false;
    matching_pair_rest(matching);
    const char *end = olds->count > 1 && olds->items[0].end ? olds->items[0].end : "\n";
    for (int32_t i = 0; i + 1 < news->count; i++) {
        const char *own = matching->sources[i] == NONE ? NULL : olds->items[matching->sources[i]].end;
        /* A lone CR and then an LF would be read as one end. */
        bool would_join = i && !news->items[i].length && strcmp(end, "\r") == 0;
        if (own && !(would_join && *own == '\n')) end = own;
        news->items[i].end = end;
    }
    return true;
}

static void read_ends(Lines *lines, const Buffer *ends) {
    for (int32_t i = 0; ends->bytes.count == lines->count && i + 1 < lines->count; i++)
        lines->items[i].end = ends->bytes.items[i] == 'n'   ? "\n"
                              : ends->bytes.items[i] == 'r' ? "\r"
                                                            : "\r\n";
}

static bool set_ends(File *file, const Lines *lines) {
    Buffer ends = {0};
    for (int32_t i = 0; i < lines->count; i++) {
        const char *end = lines->items[i].end;
        buffer_add(&ends, !end ? "." : end[1] ? "b" : *end == '\n' ? "n" : "r");
    }
    bool ok = ends.failed ? project_fail_memory(file->project)
                          : history_set_text(file, &file->ends, buffer_text(&ends));
    buffer_free(&ends);
    return ok;
}

bool encoding_take_ends(File *file) {
    const Original *original = file->original;
    Writer writer = {.original = original};
    bool ok = true, mixed = false;
    if (original && original->text && memchr(original->bytes, '\r', original->size)) {
        find_marks(&writer);
        ok = split(original->text, &writer.olds) || project_fail_memory(file->project);
        for (int32_t i = ok && find_bytes(&writer) ? writer.olds.count - 2 : 0; i > 0; i--)
            mixed |= strcmp(writer.olds.items[i].end, writer.olds.items[0].end) != 0;
    }
    if (!mixed) writer.olds.count = 0;
    ok = ok && set_ends(file, &writer.olds);
    file->has_before = false;
    ARRAY_FREE(&writer.olds);
    return ok;
}

void encoding_expect_change(File *file) {
    if (!file->ends.bytes.count || file->has_before) return;
    const char *text = file_text(file->project, file);
    buffer_free(&file->before);
    if (text) buffer_add(&file->before, text);
    file->has_before = true;
}

bool encoding_follow_ends(File *file) {
    const char *text = file->has_before && file->ends.bytes.count ? file_text(file->project, file) : NULL;
    if (!text) return true;
    file->bytes_at = 0;
    if (strcmp(text, file->original->text) == 0) return encoding_take_ends(file);
    Lines olds = {0}, news = {0};
    Matching matching = {0};
    bool ok = !file->before.failed && split(buffer_text(&file->before), &olds) && split(text, &news);
    read_ends(&olds, &file->ends);
    ok = ok && match_lines(&matching, &olds, &news) ? set_ends(file, &news)
                                                    : project_fail_memory(file->project);
    matching_free(&matching);
    ARRAY_FREE(&olds);
    ARRAY_FREE(&news);
    return ok;
}

static bool write_all(const File *file, Writer *writer, const char *text, Buffer *out) {
    const Original *original = writer->original = file->original;
    Matching matching = {0};
    bool ok = split(original->text, &writer->olds) && split(text, &writer->news);
    find_marks(writer);
    writer->keeps_bytes &= ok && find_bytes(writer);
    ok = ok && match_lines(&matching, &writer->olds, &writer->news);
    if (ok) {
        if (!file->has_before) read_ends(&writer->news, &file->ends);
        buffer_add_bytes(out, (const char *)original->bytes, writer->start);
        ok = write_lines(writer, matching.sources, out);
        buffer_add_bytes(out, (const char *)original->bytes + writer->end, original->size - writer->end);
    }
    matching_free(&matching);
    ARRAY_FREE(&writer->olds);
    ARRAY_FREE(&writer->news);
    return ok && !out->failed;
}

bool encoding_write(const File *file, const char *text, Buffer *out) {
    gmt_encoding encoding = encoding_of(file, text);
    Writer writer = {.converts = *encoding.name != 0,
                     .keeps_bytes = strcmp(encoding.name, file->original->encoding.name) == 0};
    if (writer.converts && !is_open(writer.converter = iconv_open(encoding.name, "UTF-8"))) return false;
    bool ok = write_all(file, &writer, text, out);
    if (writer.converts) (void)iconv_close(writer.converter);
    /* What declares nothing is taken for UTF-8 if it can be, so then it had better be that. */
    if (ok && writer.converts && !is_wide(&encoding) && !*gmt_text_declared(text).name &&
        text_is_utf8(buffer_text(out))) {
        buffer_cut(out, 0);
        ok = write_all(file, &(Writer){0}, text, out);
    }
    return ok;
}
