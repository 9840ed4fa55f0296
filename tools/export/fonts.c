/* The fonts, and a configuration for Fontconfig that has it choose on any machine what it chose on this. */
#include <string.h>

#include "export.h"

static bool is_font(const Need *need) {
    return strcmp(need->kind, "font") == 0;
}

/* Whether an earlier font has the same of all that is asked about. */
static bool repeats(const Need *needs, const Need *need, bool path, bool name, bool asked) {
    for (; needs < need; needs++)
        if (is_font(needs) && (!path || !strcmp(needs->path, need->path)) &&
            (!name || !strcmp(needs->name, need->name)) && (!asked || !strcmp(needs->asked, need->asked)))
            return true;
    return false;
}

static void write_family(FILE *file, const char *family) {
    (void)fputs("<family>", file);
    for (; *family; family++) (void)fprintf(file, strchr("&<>", *family) ? "&#%d;" : "%c", *family);
    (void)fputs("</family>", file);
}

static void write_alias(FILE *file, const Need *needs, int32_t count, const Need *first) {
    (void)fputs("  <alias binding=\"same\">", file);
    write_family(file, first->asked);
    (void)fputs("<accept>", file);
    for (const Need *need = first; need < needs + count; need++)
        if (is_font(need) && !strcmp(need->asked, first->asked) && !repeats(needs, need, false, true, true))
            write_family(file, need->name);
    (void)fputs("</accept></alias>\n", file);
}

static bool copy_font(Folder *folder, const Need *need) {
    char name[PATH_BYTES];
    (void)snprintf(name, sizeof name, "runtime/fonts/%s", base_name(need->path));
    for (int i = 2; folder_has(folder, name); i++)
        (void)snprintf(name, sizeof name, "runtime/fonts/%d-%s", i, base_name(need->path));
    return folder_bundle(folder, need->path, name);
}

bool export_fonts(Folder *folder, const Need *needs, int32_t count) {
    extern const unsigned char export_font_rules[];
    for (const Need *need = needs; need < needs + count; need++)
        if (is_font(need) && !repeats(needs, need, true, false, false) && !copy_font(folder, need))
            return false;
    FILE *file = folder_create(folder, "runtime/fonts/fonts.conf", false);
    if (!file) return false;
    const char *rules = (const char *)export_font_rules, *end = strstr(rules, "</fontconfig>");
    (void)fwrite(rules, 1, (size_t)(end - rules), file);
    for (const Need *need = needs; need < needs + count; need++)
        if (is_font(need) && !repeats(needs, need, false, false, true)) write_alias(file, needs, count, need);
    (void)fputs(end, file);
    return folder_close(folder, file);
}
