/* Goes through the markup for the uses of names. */
#include <stdio.h>
#include <string.h>

#include "tools/edit/knowledge/survey.h"

#define BLANKS " \t\n"

enum { LONGEST_SHOWN = 200 };

static char *copy_into(Survey *survey, Arena *arena, const char *start, size_t length) {
    static char nothing[1];
    char *copy = arena_alloc(arena, length + 1, 1);
    survey->failed |= !copy;
    return copy ? memcpy(copy, start, length) : nothing;
}

const char *survey_copy(Survey *survey, const char *start, size_t length) {
    return copy_into(survey, &survey->arena, start, length);
}

static const char *keep(Survey *survey, const char *text) {
    return text ? copy_into(survey, &survey->uses->arena, text, strlen(text)) : NULL;
}

bool survey_wants(const Survey *survey, gmt_sort sort, const char *start, size_t length) {
    return length && sort_set(sort) == survey->sort &&
           (!survey->name || (strncmp(start, survey->name, length) == 0 && !survey->name[length]));
}

/* The line round a use, or as much of a long one as is worth showing. */
static const char *keep_line(Survey *survey, const Use *use, const char *text) {
    const char *start = text + use->start, *end = text + use->end;
    while (start > text && start[-1] != '\n' && (end - start < LONGEST_SHOWN / 2 || (*start & 0xc0) == 0x80))
        start--;
    while (*end && *end != '\n' && (end - start < LONGEST_SHOWN || (*end & 0xc0) == 0x80)) end++;
    start += strspn(start, " \t");
    if (!use->attribute) return copy_into(survey, &survey->uses->arena, start, (size_t)(end - start));
    gmt_attribute known;
    const char *title =
        know_attribute(survey->project, use->node, use->attribute, &known) ? known.title : use->attribute;
    size_t room = strlen(title) + (size_t)(end - start) + sizeof ": ";
    char *line = arena_alloc(&survey->uses->arena, room, 1);
    if (line) (void)snprintf(line, room, "%s: %.*s", title, (int)(end - start), start);
    return line ? line : "";
}

void survey_add(Survey *survey, Use use, const char *text) {
    use.sort = survey->sort;
    use.owner = node_owner(survey->project, use.node);
    use.line = keep_line(survey, &use, text);
    use.name = keep(survey, use.name);
    use.attribute = keep(survey, use.attribute);
    use.handler = keep(survey, use.handler ? use.handler : "");
    survey->failed |= !ARRAY_PUSH(&survey->uses->list, use);
}

/* Adds the word at `at` of an attribute's value, if it is wanted. */
static void add_word(Survey *survey, Use use, gmt_sort sort, const char *value, const char *at,
                     const char *page) {
    size_t length = strcspn(at, BLANKS ",");
    if (!survey_wants(survey, sort, at, length)) return;
    use.name = survey_copy(survey, at, length);
    use.start = (int32_t)(at - value);
    use.end = use.start + (int32_t)length;
    if (use.role == GMT_DEFINES && sort != GMT_PARAMETER && sort != GMT_MESSAGE)
        use.target = sort == GMT_ACTION
                         ? node_action(survey->project, node_parent(survey->project, use.node), use.name)
                         : use.node;
    else
        survey_resolve(survey, &use, sort, page);
    survey_add(survey, use, value);
}

static const char *next_word(const char *at) {
    at += strcspn(at, BLANKS ",");
    return at + strspn(at, BLANKS ",");
}

static void survey_names(Survey *survey, Use use, gmt_sort sort, const char *value) {
    const char *first = value + strspn(value, BLANKS ","), *second = next_word(first),
               *third = next_word(second);
    bool has_page = sort == GMT_CHARACTER && *third && strncmp(second, "of", 2) == 0;
    if (has_page) add_word(survey, use, GMT_PAGE, value, third, NULL);
    add_word(survey, use, sort, value, first,
             has_page ? survey_copy(survey, third, strcspn(third, BLANKS)) : NULL);
    for (; (sort == GMT_OBJECTS || sort == GMT_PARAMETER) && *second; second = next_word(second))
        add_word(survey, use, sort, value, second, NULL);
}

static bool is_for_the_view(const Project *project, Node node) {
    return node_within(project, node, "interface") || node_within(project, node, "theme") ||
           node_is(project, node, "view");
}

static void survey_attribute(Survey *survey, Node node, const char *name, const char *value) {
    Project *project = survey->project;
    Use use = {.node = node, .attribute = name};
    gmt_attribute attribute;
    if (strcmp(name, "name") == 0) {
        use.role = GMT_DEFINES;
        add_word(survey, use, sort_defined_by(project, node), value, value, NULL);
    } else if (strcmp(name, "separate") == 0) {
        if (strcmp(value, "all") != 0 && strcmp(value, "none") != 0)
            survey_names(survey, use, GMT_PARAMETER, value);
    } else if (node_is(project, node, "param")) {
        /* A script may use its text as a name. */
        use.doubtful = true;
        if (survey->name && strcmp(name, "value") == 0 && strcmp(value, survey->name) == 0 &&
            survey->sort != GMT_PARAMETER && survey->sort != GMT_FUNCTION)
            add_word(survey, use, survey->sort, value, value, NULL);
    } else if (know_attribute(project, node, name, &attribute) ||
               (is_for_the_view(project, node) && gmt_attribute_named("widget", NULL, name, &attribute))) {
        if (attribute.sort == GMT_MESSAGE) use.role = GMT_SENDS;
        if (attribute.sort > GMT_NAME) survey_names(survey, use, attribute.sort, value);
    }
}

/* Reads each="NAME in LIST", after which NAME is a local. */
static void survey_repeat(Survey *survey, Node node, const char *each) {
    const char *name = each + strspn(each, BLANKS), *list = next_word(next_word(name));
    int32_t first = survey->uses->list.count;
    survey_script(survey, (Use){.node = node, .attribute = "each"}, list, GMT_EXPRESSION);
    for (int32_t i = first; i < survey->uses->list.count; i++) {
        survey->uses->list.items[i].start += (int32_t)(list - each);
        survey->uses->list.items[i].end += (int32_t)(list - each);
    }
    survey->failed |= !ARRAY_PUSH(&survey->locals, survey_copy(survey, name, strcspn(name, BLANKS)));
}

/* A file that many tags name is read once for each page and image that could change its meaning. */
static void survey_script_file(Survey *survey, Node node) {
    Project *project = survey->project;
    File *file = node_file(project, node, "script");
    const char *image = node_inherited(project, node, "image", NULL);
    char key[160];
    (void)snprintf(key, sizeof key, "%p %u %s", (void *)file, (unsigned)node_home(project, node),
                   image ? image : "");
    if (!file || table_get(&survey->read_files, key) != NONE) return;
    survey->failed |= !table_set(&survey->read_files, key, 0);
    survey_script(survey, (Use){.node = node, .file = file}, file_text(project, file), GMT_SCRIPT);
}

static void survey_node(Survey *survey, Node node, bool in_interface) {
    Project *project = survey->project;
    int32_t locals = survey->locals.count;
    const char *name, *each = in_interface ? node_get(project, node, "each") : NULL;
    in_interface |= node_is(project, node, "interface");
    if (each) survey_repeat(survey, node, each);
    for (int32_t i = 0; (name = node_attribute(project, node, i)) != NULL; i++) {
        const char *value = node_get(project, node, name);
        if (!value || value == each) continue;
        if (!survey->name || strstr(value, survey->name)) survey_attribute(survey, node, name, value);
        if (in_interface && strchr(value, '{'))
            survey_script(survey, (Use){.node = node, .attribute = name}, value, GMT_BINDING);
    }
    if (node_is(project, node, "script"))
        survey_script(survey, (Use){.node = node}, node_text(project, node), GMT_SCRIPT);
    else if (in_interface && !node_first(project, node))
        survey_script(survey, (Use){.node = node}, node_text(project, node), GMT_BINDING);
    if (!in_interface && node_get(project, node, "script")) survey_script_file(survey, node);
    if (node_is(project, node, "page") && node_get(project, node, "map")) survey_map(survey, node);
    for (Node child = node_first(project, node); child && !survey->failed; child = node_next(project, child))
        survey_node(survey, child, in_interface);
    survey->locals.count = locals;
}

static void note_definition(Survey *survey, Node node) {
    Project *project = survey->project;
    const char *name = node_get(project, node, "name"), *usage = node_get(project, node, "usage");
    gmt_sort sort = name ? sort_defined_by(project, node) : GMT_VALUE;
    if (usage && node_is(project, node, "word")) survey->failed |= !ARRAY_PUSH(&survey->usages, usage);
    if (sort == GMT_ACTION) survey->failed |= !ARRAY_PUSH(&survey->actions, node);
    if (sort == GMT_OBJECT)
        survey_note_namesake(
            survey, name,
            (Namesake){.node = node,
                       .page = node_home(project, node),
                       .is_copied = node_is(project, node_parent(project, node), "prototype")});
    if (survey->sort == GMT_OBJECT && node_is(project, node, "page") && node_get(project, node, "map"))
        survey_map_objects(survey, node);
}

bool survey_run(Survey *survey) {
    Project *project = survey->project;
    survey->sort = sort_set(survey->sort);
    for (Node node = project_root(project); node; node = node_after(project, node))
        note_definition(survey, node);
    survey_node(survey, project_root(project), false);
    ARRAY_FREE(&survey->namesakes);
    ARRAY_FREE(&survey->actions);
    ARRAY_FREE(&survey->usages);
    ARRAY_FREE(&survey->locals);
    table_free(&survey->last_namesakes);
    table_free(&survey->read_files);
    arena_free(&survey->arena);
    return !survey->failed;
}

bool know_uses(Project *project, gmt_sort sort, const char *name, Uses *uses) {
    return survey_run(&(Survey){.project = project, .sort = sort, .name = name, .uses = uses});
}

void uses_narrow(const Project *project, Subject subject, Uses *uses, int32_t first) {
    Node target = subject.sort == GMT_ACTION
                      ? node_action(project, node_parent(project, subject.node), subject.name)
                      : subject.node;
    int32_t kept = first;
    if (!subject.node) return;
    for (int32_t i = first; i < uses->list.count; i++) {
        Use use = uses->list.items[i];
        use.doubtful |= subject.sort == GMT_ACTION && !use.target;
        if (use.target == target || (!use.target && use.doubtful)) uses->list.items[kept++] = use;
    }
    uses->list.count = kept;
}

bool know_uses_of_subject(Project *project, Subject subject, Uses *uses) {
    int32_t first = uses->list.count;
    if (!subject.name) return true;
    bool ok = know_uses(project, subject.sort, subject.name, uses);
    uses_narrow(project, subject, uses, first);
    return ok;
}

bool know_uses_of(Project *project, Node node, Uses *uses) {
    int32_t kept = uses->list.count;
    bool ok = know_uses_of_subject(project, know_subject(project, node), uses);
    for (int32_t i = kept; i < uses->list.count; i++)
        if (uses->list.items[i].role != GMT_DEFINES) uses->list.items[kept++] = uses->list.items[i];
    uses->list.count = kept;
    return ok;
}

void uses_free(Uses *uses) {
    ARRAY_FREE(&uses->list);
    arena_free(&uses->arena);
}
