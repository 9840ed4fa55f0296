/* Renaming. It refuses a name that would change what any script means. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "tools/edit/knowledge/survey.h"

typedef struct Job {
    Project *project;
    Subject subject;
    const char *name;
    Renaming *result;
    Uses uses; /* Of the old name, with those that mean something else. */
} Job;

static bool refuse(Job *job, const char *format, ...) PRINTF_LIKE(2, 3);

static bool refuse(Job *job, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(job->result->why, sizeof job->result->why, format, arguments);
    va_end(arguments);
    return false;
}

bool know_is_built_in(gmt_sort sort, const char *name) {
    gmt_message message;
    gmt_function function;
    for (int32_t i = 0; sort == GMT_MESSAGE && gmt_message_at(i, &message); i++)
        if (strcmp(message.name, name) == 0) return true;
    for (int32_t i = 0; sort == GMT_FUNCTION && gmt_function_at(i, &function); i++)
        if (strcmp(function.name, name) == 0) return true;
    for (int32_t i = 0; sort == GMT_GROUND && gmt_ground(i); i++)
        if (strcmp(gmt_ground(i), name) == 0) return true;
    return sort == GMT_PARAMETER && know_has_property(NULL, name);
}

static bool check_spelling(Job *job) {
    gmt_sort sort = job->subject.sort;
    const char *old = job->subject.name;
    if (sort <= GMT_NAME) return refuse(job, "This cannot have a name.");
    if (!text_is_name(job->name)) return refuse(job, "A name has only letters, digits and _, and no spaces.");
    if (!gmt_is_free_name(job->name))
        return refuse(job, "Scripts could not use “%.100s” as a name.", job->name);
    if (know_is_built_in(sort, job->name))
        return refuse(job, "“%.100s” has a meaning of its own to the engine.", job->name);
    if (old && sort != GMT_PARAMETER && sort != GMT_FUNCTION && know_is_built_in(sort, old))
        return refuse(job, "“%.100s” is the engine's own name, and cannot be changed.", old);
    return true;
}

static bool is_on_a_page(const Project *project, Node node) {
    return node_home(project, node) && !node_is(project, node, "page");
}

/* Whether the new name's use could be taken for the subject, or stands in its way. */
static bool is_rival(const Job *job, const Use *use) {
    const Project *project = job->project;
    Node node = job->subject.node;
    if (job->subject.sort == GMT_ACTION)
        return use->role == GMT_DEFINES &&
               (!node || node_parent(project, use->node) == node_parent(project, node));
    if (use->role != GMT_DEFINES)
        return job->subject.sort >= GMT_MESSAGE && !use->doubtful && use->role != GMT_USES;
    bool on_a_page = use->file || is_on_a_page(project, use->node);
    return job->subject.sort != GMT_OBJECT || !on_a_page || !is_on_a_page(project, node) ||
           node_home(project, use->node) == node_home(project, node);
}

static const Use *first_unsure_of_page(const Uses *uses) {
    for (const Use *use = uses->list.items; use < uses->list.items + uses->list.count; use++)
        if (use->role != GMT_DEFINES && !use->doubtful && !use->is_sure_of_page) return use;
    return NULL;
}

/* Two pages may each have a `door`, so long as no script would have to guess. */
static bool check_rivals(Job *job) {
    Project *project = job->project;
    Uses rivals = {0};
    bool ok = know_uses(project, job->subject.sort, job->name, &rivals) || refuse(job, "Memory ran out.");
    bool is_defined = false;
    for (int32_t i = 0; ok && i < rivals.list.count; i++) {
        is_defined |= rivals.list.items[i].role == GMT_DEFINES;
        if (is_rival(job, &rivals.list.items[i])) ok = refuse(job, "The name “%.100s” is taken.", job->name);
    }
    const Use *unsure = first_unsure_of_page(&job->uses);
    if (!unsure) unsure = first_unsure_of_page(&rivals);
    if (ok && is_defined && unsure && job->subject.sort == GMT_OBJECT)
        ok = refuse(job, "Another page has a “%.60s”, and %.60s could not tell which is meant.", job->name,
                    node_label(project, unsure->owner));
    uses_free(&rivals);
    return ok;
}

static bool check_locals(Job *job) {
    for (const Use *use = job->uses.list.items; use < job->uses.list.items + job->uses.list.count; use++)
        if (use->may_be_hidden && !use->doubtful)
            return refuse(job, "A script of %.60s has a local “%.60s”, which would hide it.",
                          node_label(job->project, use->owner), job->name);
    return true;
}

static int compare_texts(const Use *a, const Use *b) {
    if (a->file || b->file)
        return a->file && b->file ? strcmp(file_name(a->file), file_name(b->file)) : a->file ? 1 : -1;
    if (a->node != b->node) return a->node < b->node ? -1 : 1;
    return strcmp(a->attribute ? a->attribute : "", b->attribute ? b->attribute : "");
}

static int compare_places(const void *left, const void *right) {
    const Use *a = left, *b = right;
    int order = compare_texts(a, b);
    return order ? order : a->start - b->start;
}

void uses_merge(Uses *uses) {
    Use *items = uses->list.items;
    int32_t kept = 0;
    if (uses->list.count > 1) qsort(items, (size_t)uses->list.count, sizeof *items, compare_places);
    for (int32_t i = 0; i < uses->list.count; i++) {
        Use *last = kept ? &items[kept - 1] : NULL;
        if (!last || compare_places(last, &items[i]) != 0) {
            items[kept++] = items[i];
        } else if (last->target != items[i].target || items[i].doubtful) {
            last->doubtful |= items[i].doubtful || last->sort != GMT_ACTION;
            last->target = 0;
        } else {
            last->is_sure_of_page &= items[i].is_sure_of_page;
        }
    }
    uses->list.count = kept;
}

/* Rewrites one attribute, script or file, which holds all those uses. The doubtful ones move with the text.
 */
static bool rewrite(Job *job, Use *uses, int32_t count) {
    Project *project = job->project;
    const char *text = uses->file        ? file_text(project, uses->file)
                       : uses->attribute ? node_get(project, uses->node, uses->attribute)
                                         : node_text(project, uses->node);
    Buffer made = {0};
    int32_t done = 0, before = job->result->changed, length = text ? (int32_t)strlen(text) : 0;
    for (Use *use = uses; text && use < uses + count && use->end <= length; use++) {
        int32_t shift = made.bytes.count - done;
        if (use->doubtful) {
            use->start += shift, use->end += shift;
            made.failed |= !ARRAY_PUSH(&job->result->left.list, *use);
        } else if (strncmp(text + use->start, use->name, strlen(use->name)) == 0 &&
                   !text_is_name_character(text[use->end])) {
            buffer_add_bytes(&made, text + done, (size_t)(use->start - done));
            buffer_add(&made, job->name);
            done = use->end;
            job->result->changed++;
        }
    }
    buffer_add(&made, text ? text + done : "");
    bool ok = !made.failed &&
              (job->result->changed == before ||
               (uses->file        ? file_set_text(project, uses->file, buffer_text(&made))
                : uses->attribute ? node_set(project, uses->node, uses->attribute, buffer_text(&made))
                                  : node_set_text(project, uses->node, buffer_text(&made))));
    buffer_free(&made);
    return ok;
}

/* The new name is no longer an earlier one. */
static bool note_earlier_name(Job *job, Node node, bool keep_saves) {
    const char *was = node_get(job->project, node, "was");
    Buffer names = {0};
    bool changes = keep_saves;
    if (!know_attribute(job->project, node, "was", &(gmt_attribute){0})) return true;
    for (const char *at = was ? was : ""; *(at += strspn(at, " \t\n")); at += strcspn(at, " \t\n")) {
        size_t length = strcspn(at, " \t\n");
        if (length == strlen(job->name) && strncmp(at, job->name, length) == 0)
            changes = true;
        else
            buffer_format(&names, "%s%.*s", names.bytes.count ? " " : "", (int)length, at);
    }
    if (keep_saves) buffer_format(&names, "%s%s", names.bytes.count ? " " : "", job->subject.name);
    bool ok = !changes || (!names.failed && node_set(job->project, node, "was",
                                                     names.bytes.count ? buffer_text(&names) : NULL));
    buffer_free(&names);
    return ok;
}

static bool apply(Job *job, bool keep_saves) {
    Use *uses = job->uses.list.items;
    char label[160];
    bool ok = true;
    (void)snprintf(label, sizeof label, "Rename %.*s", text_length(job->name) > 30 ? 0 : 120, job->name);
    project_begin(job->project, label, NULL);
    if (!job->subject.name) ok = node_set(job->project, job->subject.node, "name", job->name);
    for (int32_t first = 0, end = 0; ok && first < job->uses.list.count; first = end) {
        while (end < job->uses.list.count && compare_texts(&uses[first], &uses[end]) == 0) end++;
        ok = rewrite(job, uses + first, end - first);
        if (ok && uses[first].role == GMT_DEFINES && uses[first].attribute)
            ok = note_earlier_name(job, uses[first].node, keep_saves);
    }
    bool ended = project_end(job->project);
    return (ended && ok) || refuse(job, "%s", ended ? "Memory ran out." : project_error(job->project));
}

bool know_rename(Project *project, Subject subject, const char *name, bool keep_saves, Renaming *renaming) {
    *renaming = (Renaming){0};
    if (subject.name && strcmp(subject.name, name) == 0) return true;
    /* Both may be the project's text, which lasts only until the first change. */
    Job job = {.project = project, .subject = subject, .result = renaming};
    job.name = arena_text(&job.uses.arena, name);
    job.subject.name = subject.name ? arena_text(&job.uses.arena, subject.name) : NULL;
    job.subject.sort = sort_set(subject.sort);
    Survey survey = {.project = project,
                     .sort = subject.sort,
                     .name = job.subject.name,
                     .uses = &job.uses,
                     .wish = job.name};
    bool ok = (job.name && (!subject.name || (job.subject.name && survey_run(&survey)))) ||
              refuse(&job, "Memory ran out.");
    uses_merge(&job.uses);
    if (ok && subject.name) uses_narrow(project, job.subject, &job.uses, 0);
    ok = ok && check_spelling(&job) && check_rivals(&job) && check_locals(&job) && apply(&job, keep_saves);
    if (!ok) renaming->changed = renaming->left.list.count = 0;
    renaming->left.arena = job.uses.arena;
    ARRAY_FREE(&job.uses.list);
    return ok;
}

bool know_rename_left(Project *project, Uses *left, int32_t index, const char *name) {
    Use *uses = left->list.items, use = uses[index];
    Renaming result = {0};
    use.doubtful = false;
    project_begin(project, "Rename one more use", NULL);
    bool ok = rewrite(&(Job){.project = project, .name = name, .result = &result}, &use, 1);
    if (!project_end(project) || !ok) return false;
    int32_t shift = result.changed ? (int32_t)strlen(name) - (use.end - use.start) : 0;
    for (int32_t i = index; i + 1 < left->list.count; i++) {
        uses[i] = uses[i + 1];
        if (compare_texts(&uses[i], &use) == 0) uses[i].start += shift, uses[i].end += shift;
    }
    left->list.count--;
    return true;
}
