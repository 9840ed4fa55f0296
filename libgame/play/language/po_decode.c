/* A PO file names its encoding in its header. It is converted whole before it is read, since in Shift JIS,
 * GBK and Big5 the second byte of a character can look like a backslash. */
#include <iconv.h>
#include <string.h>

#include "files/files.h"
#include "markup/source.h"
#include "play/language/po.h"

enum { CHARSET_BYTES = 41, MOST_BYTES_A_BYTE = 4 };

/* Gives where the header names an encoding other than UTF-8, or NULL. A byte order mark wins: an editor that
 * converts a file leaves the old header in it. UTF-16 with none ends at its first zero byte, and names none.
 */
static const char *declared_charset(const char *text, char name[CHARSET_BYTES]) {
    if (begins_with(text, "\xef\xbb\xbf") || (unsigned char)*text >= 0xfe) return NULL;
    const char *at = text;
    int32_t entries = 0;
    for (; *at && !begins_with(at, "charset="); at++) {
        if (at > text && at[-1] != '\n' && at[-1] != '\r') continue;
        while (*at == '#') at += strcspn(at, "\r\n"), at += strspn(at, "\r\n");
        if (!*at || (begins_with(at, "msgid") && ++entries > 1)) return NULL;
    }
    if (!*at) return NULL;
    at += strlen("charset=");
    size_t length = strcspn(at, BLANKS "\\\";/,");
    if (length >= CHARSET_BYTES) length = CHARSET_BYTES - 1;
    memcpy(name, at, length);
    name[length] = 0;
    static const char *const plain[] = {"utf-8", "utf8", "utf-16", "charset", "ascii", "us-ascii"};
    for (int32_t i = 0; i < COUNT_OF(plain); i++)
        if (begins_with(name, plain[i])) return NULL;
    return length ? at : NULL;
}

/* Editors mean the larger sets that grew out of these, and strict Shift JIS has a yen sign for the backslash.
 */
static const char *as_meant(const char *charset) {
    static const char *const supersets[][2] = {
        {"gb2312", "GB18030"}, {"gbk", "GB18030"},  {"shift_jis", "CP932"},   {"shift-jis", "CP932"},
        {"sjis", "CP932"},     {"euc-kr", "CP949"}, {"iso-8859-1", "CP1252"},
    };
    for (int32_t i = 0; i < COUNT_OF(supersets); i++)
        if (text_same_folded(charset, supersets[i][0])) return supersets[i][1];
    return charset;
}

static void unify_line_ends(char *text) {
    char *out = text;
    for (const char *in = text; *in; in++) {
        if (*in == '\x1a' && !in[1]) break;
        if (*in != '\r' || in[1] != '\n') *out++ = (char)(*in == '\r' ? '\n' : *in);
    }
    *out = 0;
}

static const char *convert(Arena *arena, Bytes bytes, iconv_t converter, const char *charset, Place start,
                           Faults *faults) {
    size_t left = bytes.size, room = left * MOST_BYTES_A_BYTE;
    char *in = (char *)bytes.data, *text = arena_alloc(arena, room + 1, 1), *end = text;
    if (!text) {
        fault_memory(faults);
        return NULL;
    }
    bool whole = iconv(converter, &in, &left, &end, &room) != (size_t)-1 &&
                 iconv(converter, NULL, NULL, &end, &room) != (size_t)-1 && strchr(text, 0) == end;
    unify_line_ends(text);
    if (whole) return text;
    fault_error(faults, place_after(start, text, strchr(text, 0)),
                "the bytes here are not %s, as the header says; save the file as UTF-8, with charset=UTF-8",
                charset);
    return NULL;
}

const char *po_decode(Arena *arena, const char *path, Faults *faults) {
    Place start = {path, 1, 1};
    Bytes bytes;
    Error error;
    if (path_has_suffix(path, ".mo")) {
        fault_error(faults, start, "this is a compiled catalogue; give the .po file that it was made from");
        return NULL;
    }
    if (!file_read(path, MAX_TEXT_FILE_BYTES, &bytes, &error)) {
        fault_from(faults, (Place){0}, &error);
        return NULL;
    }
    char charset[CHARSET_BYTES];
    const char *named = declared_charset((char *)bytes.data, charset), *text = NULL;
    if (!named) {
        free(bytes.data);
        return markup_read_text(arena, path, (Place){0}, faults);
    }
    iconv_t converter = iconv_open("UTF-8", as_meant(charset));
    if ((intptr_t)converter == -1) {
        fault_error(faults, place_after(start, (char *)bytes.data, named),
                    "the charset \"%s\" is not known; save the file as UTF-8, with charset=UTF-8", charset);
    } else {
        text = convert(arena, bytes, converter, charset, start, faults);
        (void)iconv_close(converter);
    }
    free(bytes.data);
    return text;
}
