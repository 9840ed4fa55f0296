#include "markup/xsd.h"

#include <string.h>

static void add_escaped(Buffer *out, const char *text) {
    for (; *text; text++)
        if (strchr("&<\"", *text))
            buffer_format(out, "&#%d;", *text);
        else
            buffer_add_bytes(out, text, 1);
}

static void add_any_case(Buffer *out, const char *text) {
    for (; *text; text++)
        if (*text >= 'a' && *text <= 'z')
            buffer_format(out, "[%c%c]", *text, *text - 'a' + 'A');
        else if (strchr("\\|.-^?*+{}()[]", *text))
            buffer_format(out, "\\%c", *text);
        else
            add_escaped(out, (char[]){*text, 0});
}

/* Editors read the enumeration. The pattern lets through the rest that the engine takes. */
static void add_choices(Buffer *out, uint32_t flags, const char *const *choices, const char *others) {
    static const char begin[] = "<xs:simpleType><xs:restriction base=\"xs:string\">",
                      end[] = "</xs:restriction></xs:simpleType>";
    buffer_format(out, "<xs:union>%s", begin);
    for (const char *const *choice = choices; *choice; choice++) {
        buffer_add(out, "<xs:enumeration value=\"");
        add_escaped(out, *choice);
        buffer_add(out, "\"/>");
    }
    buffer_format(out, "%s%s<xs:pattern value=\"%s", end, begin, flags & XSD_OPEN ? ".*" : "");
    for (const char *const *choice = choices; *choice && !(flags & XSD_OPEN); choice++) {
        buffer_add(out, choice == choices ? "" : "|");
        add_any_case(out, *choice);
    }
    buffer_format(out, "%s%s\"/>%s</xs:union>", others, flags & XSD_BOUND ? "|.*\\{.*" : "", end);
}

void xsd_begin(Buffer *out) {
    static const char *const truths[] = {"true", "false", NULL};
    buffer_add(out,
               "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
               "<!-- The markup of libgame. The command `libgame schema` writes this. -->\n"
               "<xs:schema xmlns:xs=\"http://www.w3.org/2001/XMLSchema\" version=\"" PACKAGE_VERSION "\">\n"
               "<xs:simpleType name=\"truth\">");
    add_choices(out, 0, truths, "|[yY][eE][sS]|[nN][oO]|0|1");
    buffer_add(out, "</xs:simpleType>\n<xs:simpleType name=\"bound_truth\">");
    add_choices(out, XSD_BOUND, truths, "");
    buffer_add(out, "</xs:simpleType>\n");
}

void xsd_end(Buffer *out) {
    buffer_add(out, "</xs:schema>\n");
}

void xsd_begin_type(Buffer *out, const char *prefix, const char *name, bool has_text) {
    buffer_format(
        out, "\n<xs:complexType name=\"%s.%s\"%s>\n<xs:choice minOccurs=\"0\" maxOccurs=\"unbounded\">\n",
        prefix, name, has_text ? " mixed=\"true\"" : "");
}

void xsd_end_children(Buffer *out) {
    buffer_add(out, "</xs:choice>\n");
}

void xsd_end_type(Buffer *out) {
    buffer_add(out, "</xs:complexType>\n");
}

void xsd_element(Buffer *out, const char *prefix, const char *name) {
    buffer_format(out, "  <xs:element name=\"%s\" type=\"%s.%s\"/>\n", name, prefix, name);
}

void xsd_attribute(Buffer *out, const char *name, uint32_t flags, const char *const *choices) {
    buffer_format(out, "  <xs:attribute name=\"%s\"%s", name,
                  flags & XSD_REQUIRED ? " use=\"required\"" : "");
    if (flags & XSD_TRUTH) {
        buffer_format(out, " type=\"%struth\"/>\n", flags & XSD_BOUND ? "bound_" : "");
    } else if (choices && *choices) {
        buffer_add(out, "><xs:simpleType>");
        add_choices(out, flags, choices, "");
        buffer_add(out, "</xs:simpleType></xs:attribute>\n");
    } else {
        buffer_add(out, " type=\"xs:string\"/>\n");
    }
}
