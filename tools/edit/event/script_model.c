#include "tools/edit/event/script_model.h"

#include <libgame-tools/lines.h>
#include <string.h>

#include "tools/edit/event/outline.h"

enum { MAX_LIKENESSES = 64 };

bool node_takes_scripts(const Project *project, Node node) {
    return node && (node == project_root(project) || node_is_object(project, node) ||
                    node_is(project, node, "page") || node_is(project, node, "prototype"));
}

bool scripts_of(Project *project, Node owner, Scripts *scripts) {
    Node seen[MAX_LIKENESSES];
    for (int32_t count = 0; owner && count < MAX_LIKENESSES; count++) {
        for (int32_t i = 0; i < count; i++)
            if (seen[i] == owner) return true;
        seen[count] = owner;
        File *file = node_get(project, owner, "script") ? node_file(project, owner, "script") : NULL;
        if (file && !ARRAY_PUSH(scripts, (Script){owner, 0, file})) return false;
        for (Node tag = node_first(project, owner); tag; tag = node_next(project, tag))
            if (node_is(project, tag, "script") && !ARRAY_PUSH(scripts, (Script){owner, tag, NULL}))
                return false;
        const char *like = node_get(project, owner, "like");
        owner = like ? project_find(project, NULL, like, 0) : 0;
    }
    return true;
}

Script script_to_add_to(Project *project, Node owner) {
    Scripts scripts = {0};
    Script script = scripts_of(project, owner, &scripts) && scripts.count ? scripts.items[0] : (Script){0};
    ARRAY_FREE(&scripts);
    if (script.owner == owner) return script;
    Node tag = node_add(project, owner, 0, "script", (const char *const[]){NULL});
    return (Script){tag ? owner : 0, tag, NULL};
}

const char *script_text(Project *project, Script script) {
    const char *text = script.file ? file_text(project, script.file) : node_text(project, script.tag);
    return text ? text : "";
}

bool script_set_text(Project *project, Script script, const char *text) {
    return script.file ? file_set_text(project, script.file, text) : node_set_text(project, script.tag, text);
}

/* Blanks between tokens become one space. */
static const char *tidy(const char *code, Arena *arena) {
    Buffer text = {0};
    for (int32_t length; (length = gmt_line_token(code)) != 0; code += length) {
        int32_t blanks = gmt_line_read(code).begin;
        if (blanks && text.bytes.count) buffer_add(&text, " ");
        buffer_add_bytes(&text, code + blanks, (size_t)(length - blanks));
    }
    const char *copy = text.failed ? NULL : arena_text(arena, buffer_text(&text));
    buffer_free(&text);
    return copy;
}

static bool add_handlers(Project *project, Script script, Handlers *handlers) {
    Outline outline = {0};
    Buffer body = {0};
    outline_parse(&outline, script_text(project, script));
    bool ok = !outline.text.failed;
    for (int32_t i = 0; ok && i < outline.lines.count; i = outline.lines.items[i].next) {
        const Line *line = &outline.lines.items[i];
        if (!line_is_routine(line)) continue;
        buffer_cut(&body, 0);
        outline_copy(&outline, i + 1, line->next, &body);
        Handler handler = {script, line->number, tidy(line->code, &handlers->arena),
                           arena_text(&handlers->arena, buffer_text(&body))};
        ok = handler.header && handler.body && !body.failed && ARRAY_PUSH(&handlers->all, handler);
    }
    buffer_free(&body);
    outline_free(&outline);
    return ok;
}

bool handlers_of(Project *project, Node owner, Handlers *handlers) {
    Scripts scripts = {0};
    bool ok = scripts_of(project, owner, &scripts);
    for (int32_t i = 0; ok && i < scripts.count; i++) ok = add_handlers(project, scripts.items[i], handlers);
    ARRAY_FREE(&scripts);
    return ok;
}

const Handler *handlers_find(const Handlers *handlers, const char *header) {
    for (int32_t i = 0; i < handlers->all.count; i++)
        if (strcmp(handlers->all.items[i].header, header) == 0) return &handlers->all.items[i];
    return NULL;
}

void handlers_free(Handlers *handlers) {
    ARRAY_FREE(&handlers->all);
    arena_free(&handlers->arena);
}

/* A change to one handler. `index` is NONE if there is none, and none was to be made. */
typedef struct Revision {
    Script script;
    Outline outline;
    int32_t index;
} Revision;

static Revision begin_revision(Project *project, Node owner, const char *header, bool make) {
    Revision revision = {.index = NONE};
    Handlers handlers = {0};
    bool ok = handlers_of(project, owner, &handlers);
    const Handler *handler = handlers_find(&handlers, header);
    project_begin(project, "Change a script", NULL);
    if (handler && handler->script.owner == owner) {
        revision.script = handler->script;
        outline_parse(&revision.outline, script_text(project, revision.script));
        revision.index = outline_at(&revision.outline, handler->line);
    } else if (ok && make) {
        Buffer lines = {0};
        buffer_format(&lines, "%s:\n    pass", header);
        revision.script = script_to_add_to(project, owner);
        outline_parse(&revision.outline, script_text(project, revision.script));
        revision.index =
            outline_insert(&revision.outline, NONE, revision.outline.lines.count, buffer_text(&lines));
        ok = !lines.failed;
        buffer_free(&lines);
    }
    if (!ok) revision.index = NONE;
    revision.outline.text.failed |= !ok;
    handlers_free(&handlers);
    return revision;
}

static bool end_revision(Project *project, Revision *revision) {
    const char *text = buffer_text(&revision->outline.text);
    bool ok = !revision->outline.text.failed;
    if (ok && revision->index != NONE)
        ok = revision->script.tag && !text[strspn(text, " \t\n")]
                 ? node_remove(project, revision->script.tag)
                 : script_set_text(project, revision->script, text);
    outline_free(&revision->outline);
    return project_end(project) && ok;
}

bool handler_set(Project *project, Node owner, const char *header, const char *body) {
    Revision revision = begin_revision(project, owner, header, body != NULL);
    if (revision.index != NONE && body) outline_set_body(&revision.outline, revision.index, body);
    if (revision.index != NONE && !body) outline_remove(&revision.outline, revision.index);
    return end_revision(project, &revision);
}

static int32_t find_statement(const Outline *outline, int32_t parent, const char *beginning) {
    for (int32_t i = parent + 1; beginning && i < outline_end(outline, parent); i++)
        if (strncmp(outline->lines.items[i].code, beginning, strlen(beginning)) == 0) return i;
    return NONE;
}

bool handler_set_statement(Project *project, Node owner, const char *header, const char *beginning,
                           const char *statement) {
    Revision revision = begin_revision(project, owner, header, statement != NULL);
    Outline *outline = &revision.outline;
    int32_t handler = revision.index,
            found = handler == NONE ? NONE : find_statement(outline, handler, beginning);
    if (found != NONE && statement)
        outline_set_code(outline, found, statement);
    else if (found != NONE)
        outline_remove(outline, outline_end(outline, handler) == handler + 2 ? handler : found);
    else if (handler != NONE && statement)
        (void)outline_insert(outline, handler, outline_end(outline, handler), statement);
    return end_revision(project, &revision);
}

/* Whether another page has something of that name. */
static bool has_namesake(const Project *project, Node named, const char *name) {
    Nodes pages = {0};
    bool found = !project_list(project, "page", &pages);
    for (int32_t i = 0; !found && i < pages.count; i++) {
        Node other = project_find(project, NULL, name, pages.items[i]);
        found = other && other != named;
    }
    ARRAY_FREE(&pages);
    return found;
}

const char *script_name_of(Project *project, Node owner, Node named, Arena *arena) {
    const char *name = node_get(project, named, "name");
    if (!name) return NULL;
    Node page =
        node_is(project, named, "prototype") ? 0 : node_within(project, node_parent(project, named), "page");
    const char *page_name = node_get(project, page, "name");
    if (!page_name || page == node_within(project, owner, "page") || !has_namesake(project, named, name))
        return arena_text(arena, name);
    Buffer text = {0};
    buffer_format(&text, "%s of %s", name, page_name);
    const char *copy = text.failed ? NULL : arena_text(arena, buffer_text(&text));
    buffer_free(&text);
    return copy;
}
