/* The uses in Tiled's files. In XML, classes and properties are sure; all else that spells the name is only
 * doubtful. */
#include <string.h>

#include "base/buffer.h"
#include "tools/edit/knowledge/survey.h"

/* Where a name stands in a file. Each is "" if it is not the whole value of an attribute. */
typedef struct Hit {
    const char *opening; /* Its tag's `<`. */
    const char *tag, *attribute;
} Hit;

static bool is_name_byte(char byte) {
    return byte & 0x80 || text_is_name_character(byte);
}

static const char *next_hit(const char *text, const char *at, const char *name) {
    for (size_t length = strlen(name); (at = strstr(at, name)) != NULL; at += length)
        if ((at == text || !is_name_byte(at[-1])) && !is_name_byte(at[length])) break;
    return at;
}

static Hit hit_at(Survey *survey, const char *text, const char *at) {
    const char *after = at + strlen(survey->name), *key = at - 2, *opening = at;
    if (at - text < 3 || at[-2] != '=' || !strchr("\"'", at[-1]) || *after != at[-1])
        return (Hit){at, "", ""};
    while (key > text && is_name_byte(key[-1])) key--;
    while (opening > text && *opening != '<') opening--;
    return (Hit){opening, survey_copy(survey, opening + 1, strcspn(opening + 1, " \t\n>")),
                 survey_copy(survey, key, (size_t)(at - 2 - key))};
}

static bool hit_is(Hit hit, const char *tag, const char *attribute) {
    return strcmp(hit.tag, tag) == 0 && strcmp(hit.attribute, attribute) == 0;
}

/* JSON does not tell whose name it is without being parsed, so it may be a layer's. */
static bool is_json_name(const char *text, const char *at) {
    const size_t length = strlen("\"name");
    while (at > text && strchr("\": \t", at[-1])) at--;
    return (size_t)(at - text) >= length && strncmp(at - length, "\"name", length) == 0;
}

void survey_map_objects(Survey *survey, Node page) {
    const char *text =
        survey->name ? file_text(survey->project, node_file(survey->project, page, "map")) : NULL;
    for (const char *at = text; at && (at = next_hit(text, at, survey->name)) != NULL; at++)
        if (hit_is(hit_at(survey, text, at), "object", "name") || is_json_name(text, at)) {
            survey_note_namesake(survey, survey->name, (Namesake){.page = page});
            return;
        }
}

/* What an object's property of that name holds, if it is an attribute of some kind. */
static gmt_sort sort_of_property(const char *name) {
    gmt_attribute attribute;
    return gmt_attribute_named("prototype", NULL, name, &attribute) ? attribute.sort : GMT_VALUE;
}

static const char *property_name(Survey *survey, Hit hit) {
    const char *key = "<property name=\"";
    bool is_usual = strncmp(hit.opening, key, strlen(key)) == 0;
    return is_usual ? survey_copy(survey, hit.opening + strlen(key), strcspn(hit.opening + strlen(key), "\""))
                    : "";
}

/* False if it is surely no use. */
static bool explain(Survey *survey, Hit hit, Use *use) {
    gmt_sort sort = GMT_VALUE;
    if (hit_is(hit, "object", "name")) {
        use->role = GMT_DEFINES;
        use->doubtful = survey_is_used_once(survey, survey->name);
        return survey->sort == GMT_OBJECT;
    }
    if (hit_is(hit, "property", "name")) {
        use->role = GMT_SETS;
        use->doubtful = sort_of_property(survey->name) != GMT_VALUE;
        return survey->sort == GMT_PARAMETER;
    }
    if (hit_is(hit, "property", "value")) sort = sort_of_property(property_name(survey, hit));
    if (hit_is(hit, "object", "type") || hit_is(hit, "object", "class") || hit_is(hit, "tile", "type") ||
        hit_is(hit, "tile", "class"))
        sort = GMT_PROTOTYPE;
    if (sort == GMT_VALUE) return use->doubtful = !*hit.tag || hit_is(hit, "property", "value");
    if (sort_set(sort) != survey->sort) return false;
    survey_resolve(survey, use, sort, NULL);
    return sort != GMT_PROTOTYPE || use->doubtful || node_is(survey->project, use->target, "prototype");
}

static bool is_in_a_path(const char *text, const char *at, size_t length) {
    return (at > text && strchr("/.<-", at[-1])) || (at[length] && strchr("/=", at[length])) ||
           strncmp(at + length, ".png", 4) == 0 || strncmp(at + length, ".ts", 3) == 0;
}

static void survey_file(Survey *survey, Node page, File *file);

/* Tilesets and templates have classes and properties too. */
static void follow(Survey *survey, Node page, File *file, const char *text, const char *key) {
    const char *own = file_name(file), *slash = strrchr(own, '/');
    for (const char *at = text; (at = strstr(at, key)) != NULL;) {
        size_t length = strcspn(at += strlen(key), "\"");
        Buffer path = {0};
        buffer_format(&path, "%.*s%.*s", slash ? (int)(slash + 1 - own) : 0, own, (int)length, at);
        const char *ending = strrchr(buffer_text(&path), '.');
        if (ending && (text_same_folded(ending, ".tsx") || text_same_folded(ending, ".tx")))
            survey_file(survey, page, project_file(survey->project, buffer_text(&path), false));
        buffer_free(&path);
    }
}

static void survey_file(Survey *survey, Node page, File *file) {
    if (!file || table_get(&survey->read_files, file_name(file)) != NONE) return;
    survey->failed |= !table_set(&survey->read_files, file_name(file), 0);
    const char *text = file_text(survey->project, file);
    size_t length = strlen(survey->name);
    if (!text || survey->failed) return;
    for (const char *at = text; (at = next_hit(text, at, survey->name)) != NULL; at += length) {
        Use use = {.name = survey->name, .node = page, .file = file, .start = (int32_t)(at - text)};
        use.end = use.start + (int32_t)length;
        bool is_member = at > text && at[-1] == '.' && survey->sort == GMT_PARAMETER;
        if ((is_member || !is_in_a_path(text, at, length)) && explain(survey, hit_at(survey, text, at), &use))
            survey_add(survey, use, text);
    }
    follow(survey, page, file, text, " source=\"");
    follow(survey, page, file, text, " template=\"");
}

void survey_map(Survey *survey, Node page) {
    if (survey->name && *survey->name) survey_file(survey, page, node_file(survey->project, page, "map"));
}
