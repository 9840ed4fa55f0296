/* The uses in a script or a binding, which the engine's reader finds. */
#include <string.h>

#include "tools/edit/knowledge/survey.h"

typedef struct Script {
    Survey *survey;
    Use where;
    const char *text;
    gmt_reading reading;
} Script;

static const char *spelling(Script *script, const gmt_mention *mention) {
    return survey_copy(script->survey, script->text + mention->start,
                       (size_t)(mention->end - mention->start));
}

static const char *page_of(Script *script, const gmt_mention *mention) {
    bool has_page = sort_set(mention->sort) == GMT_OBJECT && mention->owner >= 0;
    return has_page ? spelling(script, &script->reading.mentions[mention->owner]) : NULL;
}

static Node owner_of(Script *script, const gmt_mention *mention) {
    Project *project = script->survey->project;
    const char *player = node_get(project, project_root(project), "player");
    /* In a function, `self` is the caller's. */
    bool in_function = mention->routine >= 0 && strncmp(script->text + mention->routine, "function", 8) == 0;
    if (mention->owner == GMT_SELF) return in_function ? 0 : node_owner(project, script->where.node);
    if (mention->owner == GMT_GAME) return project_root(project);
    if (mention->owner == GMT_PLAYER) return player ? know_meaning(project, GMT_CHARACTER, player, 0) : 0;
    if (mention->owner < 0) return 0;
    const gmt_mention *named = &script->reading.mentions[mention->owner];
    Use use = {.name = spelling(script, named), .node = script->where.node};
    survey_resolve(script->survey, &use, named->sort, page_of(script, named));
    return use.doubtful ? 0 : use.target;
}

bool know_has_property(const char *kind, const char *name) {
    gmt_attribute properties[GMT_MOST_ATTRIBUTES];
    int32_t count = gmt_properties(kind, properties, COUNT_OF(properties));
    for (int32_t i = 0; i < count && i < COUNT_OF(properties); i++)
        if (strcmp(properties[i].name, name) == 0) return true;
    return false;
}

/* Whether a name that some kinds have as a property may be a parameter here. */
static bool may_be_parameter(Script *script, const gmt_mention *mention, Use *use) {
    Project *project = script->survey->project;
    Node owner = owner_of(script, mention);
    if (know_param(project, owner, use->name)) return true;
    use->doubtful |= !owner || node_is(project, owner, "prototype") || node_is(project, owner, "image");
    return use->doubtful || !know_has_property(know_kind(project, owner), use->name);
}

static bool is_hidden_by(const Script *script, const gmt_mention *mention, const char *name) {
    const Survey *survey = script->survey;
    if (mention->quoted || mention->sort == GMT_PAGE || mention->sort >= GMT_MESSAGE ||
        (sort_set(mention->sort) == GMT_OBJECT && mention->owner >= 0))
        return false;
    for (int32_t i = 0; i < survey->locals.count; i++)
        if (strcmp(survey->locals.items[i], name) == 0) return true;
    for (int32_t i = 0; i < script->reading.local_count; i++) {
        const gmt_local *local = &script->reading.locals[i];
        size_t length = (size_t)(local->end - local->start);
        if (local->start < mention->start && mention->start < local->until &&
            strncmp(script->text + local->start, name, length) == 0 && !name[length])
            return true;
    }
    return false;
}

static bool is_wanted(const Script *script, const gmt_mention *mention) {
    const Survey *survey = script->survey;
    const char *start = script->text + mention->start;
    size_t length = (size_t)(mention->end - mention->start);
    /* A widget's handlers are for its events. */
    if (mention->role == GMT_HANDLES && node_within(survey->project, script->where.node, "interface"))
        return false;
    if (mention->begins)
        return survey->name && sort_set(mention->sort) == survey->sort &&
               strncmp(start, survey->name, length) == 0;
    /* Text that is kept in a parameter may come to be used as a name of any set but these. */
    if (mention->sort == GMT_VALUE && mention->quoted &&
        (survey->sort == GMT_PARAMETER || survey->sort == GMT_FUNCTION))
        return false;
    return survey_wants(survey, mention->sort == GMT_VALUE && survey->name ? survey->sort : mention->sort,
                        start, length);
}

static void add_mention(Script *script, const gmt_mention *mention, gmt_form form) {
    Survey *survey = script->survey;
    Use use = script->where;
    use.name = spelling(script, mention);
    use.role = mention->role;
    use.start = mention->start;
    use.end = mention->end;
    use.doubtful = mention->doubtful;
    if (form == GMT_SCRIPT && mention->routine >= 0)
        use.handler = survey_copy(survey, script->text + mention->routine,
                                  strcspn(script->text + mention->routine, ":\n"));
    if (mention->is_property && !may_be_parameter(script, mention, &use)) return;
    if (mention->role == GMT_SENDS) use.receiver = owner_of(script, mention);
    if (mention->sort == GMT_ACTION)
        survey_resolve_action(survey, &use, owner_of(script, mention));
    else if (mention->sort != GMT_VALUE && !mention->begins)
        survey_resolve(survey, &use, mention->sort, page_of(script, mention));
    use.may_be_hidden = survey->wish && is_hidden_by(script, mention, survey->wish);
    survey_add(survey, use, script->text);
}

void survey_script(Survey *survey, Use where, const char *text, gmt_form form) {
    if (!text || (survey->name && !strstr(text, survey->name) && !strchr(text, '{'))) return;
    Script script = {survey, where, survey_copy(survey, text, strlen(text)), {0}};
    gmt_setting setting = {form, survey->usages.items, survey->usages.count, survey->locals.items,
                           survey->locals.count};
    survey->failed |= !gmt_read_script(script.text, &setting, &script.reading);
    for (int32_t i = 0; i < script.reading.mention_count && !survey->failed; i++)
        if (is_wanted(&script, &script.reading.mentions[i]))
            add_mention(&script, &script.reading.mentions[i], form);
    gmt_reading_free(&script.reading);
}
