/* A PO file names its encoding in its header. It is converted whole before it is read, since in Shift JIS,
 * GBK and Big5 the second byte of a character can look like a backslash. */
#include <string.h>

#include "files/files.h"
#include "markup/source.h"
#include "play/language/po.h"

/* Copies the encoding that the header names. A byte order mark wins: an editor that
 * converts a file leaves the old header in it. UTF-16 with none ends at its first zero byte, and names none.
 */
static bool declared_charset(const char *text, char name[ENCODING_BYTES]) {
    if (begins_with(text, "\xef\xbb\xbf") || (unsigned char)*text >= 0xfe) return false;
    const char *at = text;
    int32_t entries = 0;
    for (; *at && !begins_with(at, "charset="); at++) {
        if (at > text && at[-1] != '\n' && at[-1] != '\r') continue;
        while (*at == '#') at += strcspn(at, "\r\n"), at += strspn(at, "\r\n");
        if (!*at || (begins_with(at, "msgid") && ++entries > 1)) return false;
    }
    if (!*at) return false;
    at += strlen("charset=");
    size_t length = strcspn(at, BLANKS "\\\";/,");
    if (length >= ENCODING_BYTES) length = ENCODING_BYTES - 1;
    memcpy(name, at, length);
    name[length] = 0;
    static const char *const plain[] = {"utf-8", "utf8", "utf-16", "charset", "ascii", "us-ascii"};
    for (int32_t i = 0; i < COUNT_OF(plain); i++)
        if (begins_with(name, plain[i])) return false;
    return length > 0;
}

const char *po_decode(Files *files, Arena *arena, const char *path, Faults *faults) {
    if (!path_has_suffix(path, ".mo"))
        return source_read_text(files, arena, path, declared_charset, (Place){0}, faults);
    fault_error(faults, (Place){path, 1, 1},
                "this is a compiled catalogue; give the .po file that it was made from");
    return NULL;
}
