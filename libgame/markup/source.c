/* From a file's bytes to its text. The encoding is what the first bytes or a declaration say, and
 * otherwise UTF-8: it is never guessed, since a wrong guess between GBK and Big5 reads without complaint. */
#include "markup/source.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>

#include "base/text.h"

#define UTF8_MARK "\xef\xbb\xbf"

Place place_after(Place place, const char *from, const char *to) {
    for (const char *end; (end = memchr(from, '\n', (size_t)(to - from))) != NULL; from = end + 1) {
        place.line++;
        place.column = 1;
    }
    for (; from < to; from++) place.column += (*from & 0xc0) != 0x80;
    return place;
}

Place source_place(Source *source, size_t offset) {
    if (!source->mark || offset < source->mark) {
        source->mark = 0;
        source->mark_place = (Place){source->path, 1, 1};
    }
    source->mark_place = place_after(source->mark_place, source->text + source->mark, source->text + offset);
    source->mark = offset;
    return source->mark_place;
}

/* Markup and scripts begin with an ASCII character, so even with no mark its zero bytes show the form. */
static const char *wide_encoding(const Source *source) {
    const char *text = source->text;
    if (source->size >= 4 && memcmp(text, "\xff\xfe\0\0", 4) == 0) return "UTF-32LE";
    if (source->size >= 4 && memcmp(text, "\0\0\xfe\xff", 4) == 0) return "UTF-32BE";
    if (source->size < 2) return NULL;
    if (memcmp(text, "\xff\xfe", 2) == 0 || (text[0] && !text[1])) return "UTF-16LE";
    if (memcmp(text, "\xfe\xff", 2) == 0 || (!text[0] && text[1])) return "UTF-16BE";
    return NULL;
}

/* A declaration that could be read a byte a character is not in UTF-16, whatever it says. */
static bool take_encoding(const char *text, char name[ENCODING_BYTES]) {
    text += strspn(text, BLANKS "=\"'");
    size_t length = strcspn(text, BLANKS "\"'?>/,;");
    if (length >= ENCODING_BYTES) length = ENCODING_BYTES - 1;
    memcpy(name, text, length);
    name[length] = 0;
    return length && !begins_with(name, "utf-8") && !begins_with(name, "utf8") &&
           !begins_with(name, "utf-16");
}

/* Copies the encoding that the XML declaration names. Behind a byte order mark none is seen, so the mark
 * wins: an editor that converts a file leaves the old declaration in it. */
bool xml_encoding(const char *text, char name[ENCODING_BYTES]) {
    text = skip_blanks(text);
    if (!begins_with(text, "<?xml")) return false;
    while (*text && *text != '>' && !begins_with(text, "encoding")) text++;
    return begins_with(text, "encoding") && take_encoding(text + strlen("encoding"), name);
}

/* A script names its encoding as Python does, in a comment on its first or second line: "# encoding: GBK". */
bool comment_encoding(const char *text, char name[ENCODING_BYTES]) {
    for (int line = 0; line < 2 && *(text = skip_blanks(text)) == '#'; line++) {
        for (; *text && *text != '\n' && *text != '\r'; text++)
            if (begins_with(text, "coding:") || begins_with(text, "coding="))
                return take_encoding(text + strlen("coding:"), name);
    }
    return false;
}

/* A file that is not UTF-8 and declares nothing is in the encoding of the markup that names it. */
static bool inherited_encoding(Files *files, Place cited, char name[ENCODING_BYTES]) {
    char start[256] = "";
    Error unread;
    Stream *stream = files_open(files, cited.file, &unread);
    bool declared =
        stream && stream_read(stream, 0, start, sizeof start - 1, &unread) > 0 && xml_encoding(start, name);
    stream_release(stream);
    return declared;
}

/* Editors that write these names mean the larger sets that grew out of them, as browsers assume too. */
const char *encoding_as_meant(const char *encoding) {
    static const char *const supersets[][2] = {
        {"gb2312", "GB18030"}, {"gbk", "GB18030"},  {"shift_jis", "CP932"},   {"shift-jis", "CP932"},
        {"sjis", "CP932"},     {"euc-kr", "CP949"}, {"iso-8859-1", "CP1252"},
    };
    for (int32_t i = 0; i < COUNT_OF(supersets); i++)
        if (text_same_folded(encoding, supersets[i][0])) return supersets[i][1];
    return encoding;
}

/* Replaces the text by as much of it as converts; `whole` tells whether that is all. */
static bool run_converter(Source *source, iconv_t converter, bool *whole) {
    ARRAY(char) out = {0};
    char *in = source->text;
    size_t in_left = source->size;
    do {
        if (!ARRAY_RESERVE(&out, (int64_t)out.capacity + (int64_t)in_left + 16)) {
            ARRAY_FREE(&out);
            fault_memory(source->faults);
            return false;
        }
        char *end = out.items + out.count;
        size_t room = (size_t)(out.capacity - out.count - 1);
        *whole = iconv(converter, &in, &in_left, &end, &room) != (size_t)-1 &&
                 iconv(converter, NULL, NULL, &end, &room) != (size_t)-1;
        out.count = (int32_t)(end - out.items);
        *end = 0;
    } while (!*whole && errno == E2BIG);
    free(source->text);
    source->text = out.items;
    source->size = (size_t)out.count;
    return true;
}

static bool convert(Source *source, const char *encoding, bool *whole) {
    iconv_t converter = iconv_open("UTF-8", encoding_as_meant(encoding));
    if ((intptr_t)converter == -1) {
        if (errno == ENOMEM)
            fault_memory(source->faults);
        else
            fault_error(source->faults, source_place(source, 0),
                        "the encoding \"%s\" is not known; save the file as UTF-8 and declare that",
                        encoding);
        return false;
    }
    bool ok = run_converter(source, converter, whole);
    (void)iconv_close(converter);
    return ok;
}

/* Drops byte order marks at the start and DOS's end-of-file mark, and makes every line end \n. */
static void tidy(Source *source) {
    const char *in = source->text, *end = in + source->size;
    char *out = source->text;
    while (begins_with(in, UTF8_MARK)) in += strlen(UTF8_MARK);
    if (in < end && end[-1] == '\x1a') end--;
    while (in < end) {
        const char *found = memchr(in, '\r', (size_t)(end - in));
        size_t length = (size_t)((found ? found : end) - in);
        memmove(out, in, length);
        out += length;
        in += length;
        if (!found) break;
        in += in[1] == '\n' ? 2 : 1;
        *out++ = '\n';
    }
    *out = 0;
    source->size = (size_t)(out - source->text);
}

/* The offset of the first zero byte or the first that is not UTF-8. */
static size_t valid_length(const char *text) {
    for (const char *at = text;;) {
        while ((unsigned char)(*at - 1) < 0x7f) at++;
        const char *start = at;
        if (text_next(&at) <= 0) return (size_t)(start - text);
    }
}

static bool decode(Source *source, FindEncoding *find, Files *files, Place cited) {
    char declared[ENCODING_BYTES], inherited[ENCODING_BYTES];
    const char *encoding = wide_encoding(source);
    if (!encoding && find && find(source->text, declared)) encoding = declared;
    bool marked = encoding || begins_with(source->text, UTF8_MARK), whole = true;
    memcpy(inherited, source->encoding, sizeof inherited);
    if (!marked && (cited.file || *inherited) && source->text[valid_length(source->text)] &&
        (*inherited || inherited_encoding(files, cited, inherited)))
        encoding = inherited;
    (void)snprintf(source->encoding, sizeof source->encoding, "%s",
                   encoding ? encoding_as_meant(encoding) : "");
    if (encoding && !convert(source, encoding, &whole)) return false;
    tidy(source);
    size_t valid = valid_length(source->text);
    if (whole && valid == source->size) return true;

    Place place = source_place(source, valid);
    if (valid < source->size && memchr(source->text, 0, source->size))
        fault_error(source->faults, place,
                    "this is not a text file: it holds zero bytes; save it as UTF-8 text");
    else if (encoding)
        fault_error(source->faults, place, "the bytes here are not %s, as %s says; save it as UTF-8",
                    encoding,
                    marked       ? "the file's start"
                    : cited.file ? cited.file
                                 : "the markup that names it");
    else
        fault_error(source->faults, place, "the byte 0x%02X is not UTF-8; save the file as UTF-8%s",
                    (unsigned char)source->text[valid],
                    find == xml_encoding
                        ? ", or name its encoding (such as GBK, Big5 or windows-1252) in a first line like "
                          "<?xml version=\"1.0\" encoding=\"GBK\"?>"
                    : find == comment_encoding && cited.file
                        ? ", or name its encoding in a first line like # encoding: GBK"
                        : "");
    return false;
}

bool source_decode(Source *source, FindEncoding *find) {
    return decode(source, find, NULL, (Place){0});
}

bool source_read(Source *source, Files *files, const char *path, FindEncoding *find, Place cited,
                 Faults *faults) {
    Bytes bytes;
    Error error;
    if (!files_read(files, path, MAX_TEXT_FILE_BYTES, &bytes, &error)) {
        fault_from(faults, cited, &error);
        return false;
    }
    *source = (Source){.text = (char *)bytes.data, .size = bytes.size, .path = path, .faults = faults};
    if (decode(source, find, files, cited)) return true;
    free(source->text);
    return false;
}

bool source_of_text(Source *source, const char *text, const char *name, Faults *faults) {
    *source = (Source){.text = text_copy(text), .size = strlen(text), .path = name, .faults = faults};
    if (!source->text) fault_memory(faults);
    if (source->text && decode(source, NULL, NULL, (Place){0})) return true;
    free(source->text);
    return false;
}

const char *source_read_text(Files *files, Arena *arena, const char *path, FindEncoding *find, Place cited,
                             Faults *faults) {
    Source source;
    if (!source_read(&source, files, path, find, cited, faults)) return NULL;
    const char *text = arena_text(arena, source.text);
    if (!text) fault_memory(faults);
    free(source.text);
    return text;
}

const char *markup_read_text(Files *files, Arena *arena, const char *path, Place cited, Faults *faults) {
    return source_read_text(files, arena, path, comment_encoding, cited, faults);
}
