/* Exits, which are objects whose scripts take the player elsewhere. */
#include <stdio.h>

#include "tools/edit/event/script_model.h"
#include "tools/edit/knowledge/knowledge.h"
#include "tools/edit/scene/scene.h"

static const char *const moves[] = {"move player to ", "move sender to ", "go to "};

/* Whether a name is where the player is moved to, or is given to one of the author's own functions. */
static bool may_lead(const char *text, int32_t start, bool *moves_player) {
    const char *line = text + start;
    while (line > text && line[-1] != '\n' && line[-1] != ':') line--;
    line += strspn(line, " \t");
    *moves_player = false;
    for (int32_t i = 0; i < COUNT_OF(moves); i++)
        *moves_player |=
            line + strlen(moves[i]) == text + start && strncmp(line, moves[i], strlen(moves[i])) == 0;
    return *moves_player || line[strcspn(line, " (\n")] == '(';
}

static Node mention_leads(Project *project, Node owner, const char *text, const gmt_reading *reading,
                          const gmt_mention *mention) {
    bool moves_player;
    if (mention->sort < GMT_OBJECT || mention->sort > GMT_KIND ||
        !may_lead(text, mention->start, &moves_player))
        return 0;
    char name[512];
    const gmt_mention *of = mention->owner >= 0 ? &reading->mentions[mention->owner] : NULL;
    snprintf(name, sizeof name, "%.*s%s%.*s", mention->end - mention->start, text + mention->start,
             of ? " of " : "", of ? of->end - of->start : 0, of ? text + of->start : "");
    Node target = know_meaning(project, GMT_OBJECT, name, owner), page = node_within(project, target, "page");
    bool elsewhere = page != node_within(project, owner, "page") && node_is(project, target, "spot");
    return page && (moves_player || elsewhere) ? target : 0;
}

Node exit_destination(Project *project, Node owner) {
    if (!node_child(project, owner, "script") && !node_get(project, owner, "script")) return 0;
    Scripts scripts = {0};
    Node found = 0;
    scripts_of(project, owner, &scripts);
    for (int32_t i = 0; !found && i < scripts.count && scripts.items[i].owner == owner; i++) {
        const char *text = script_text(project, scripts.items[i]);
        gmt_reading reading = {0};
        if ((strstr(text, " to ") || strchr(text, '(')) && gmt_read_script(text, NULL, &reading))
            for (int32_t j = 0; !found && j < reading.mention_count; j++)
                found = mention_leads(project, owner, text, &reading, &reading.mentions[j]);
        gmt_reading_free(&reading);
    }
    ARRAY_FREE(&scripts);
    return found;
}

/* Only the name changes, so that its locks and its words stay. */
static bool turn_script(Project *project, Script script, Node old, const char *name) {
    const char *text = script_text(project, script);
    gmt_reading reading = {0};
    Buffer turned = {0};
    int32_t done = 0;
    bool ok = gmt_read_script(text, NULL, &reading);
    for (int32_t i = 0; ok && i < reading.mention_count; i++) {
        const gmt_mention *mention = &reading.mentions[i];
        if (mention->start < done || mention_leads(project, script.owner, text, &reading, mention) != old)
            continue;
        buffer_add_bytes(&turned, text + done, (size_t)(mention->start - done));
        buffer_add(&turned, name);
        done = max32(mention->end, mention->owner >= 0 ? reading.mentions[mention->owner].end : 0);
    }
    buffer_add(&turned, text + done);
    ok = ok && !turned.failed && script_set_text(project, script, buffer_text(&turned));
    gmt_reading_free(&reading);
    buffer_free(&turned);
    return ok;
}

static bool add_move(Project *project, Node door, const char *name) {
    Handlers handlers = {0};
    Buffer statement = {0};
    bool ok = handlers_of(project, door, &handlers);
    const Handler *clicked = handlers_find(&handlers, "on click");
    const char *header = node_is(project, door, "trigger") && !clicked ? "on enter" : "on click";
    buffer_format(&statement, "%s%s", moves[0], name);
    if (same(header, "on click") && !(clicked && clicked->script.owner == door) &&
        !node_is(project, door, "button"))
        ok = ok && handler_set_statement(project, door, header, NULL, "walk player to self");
    ok = ok && !statement.failed &&
         handler_set_statement(project, door, header, NULL, buffer_text(&statement));
    buffer_free(&statement);
    handlers_free(&handlers);
    return ok;
}

bool exit_lead_to(Project *project, Node door, Node spot) {
    Arena arena = {0};
    Scripts scripts = {0};
    Node old = exit_destination(project, door);
    const char *name = script_name_of(project, door, spot, &arena);
    if (name) name = arena_text(&arena, name);
    bool ok = name && (old ? scripts_of(project, door, &scripts) : add_move(project, door, name));
    for (int32_t i = 0; ok && i < scripts.count && scripts.items[i].owner == door; i++)
        ok = turn_script(project, scripts.items[i], old, name);
    ARRAY_FREE(&scripts);
    arena_free(&arena);
    return ok;
}
