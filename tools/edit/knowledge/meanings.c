/* Which tag a name means where it is written. What could be either of two is doubtful. */
#include <string.h>

#include "tools/edit/knowledge/survey.h"

void survey_note_namesake(Survey *survey, const char *name, Namesake namesake) {
    namesake.previous = table_get(&survey->last_namesakes, name);
    survey->failed |= !ARRAY_PUSH(&survey->namesakes, namesake) ||
                      !table_set(&survey->last_namesakes, name, survey->namesakes.count - 1);
}

static bool is_kind(const char *name) {
    for (int32_t i = 0; gmt_kind(i); i++)
        if (strcmp(gmt_kind(i), name) == 0) return true;
    return false;
}

/* A map's object gives way to these, and has its ID added to its name. */
bool survey_is_used_once(const Survey *survey, const char *name) {
    for (int32_t i = table_get(&survey->last_namesakes, name); i != NONE;
         i = survey->namesakes.items[i].previous) {
        const Namesake *each = &survey->namesakes.items[i];
        if (each->node && !each->is_copied && (!each->page || each->page == each->node)) return true;
    }
    return false;
}

void survey_resolve(Survey *survey, Use *use, gmt_sort sort, const char *page_name) {
    Project *project = survey->project;
    if (sort_set(sort) != GMT_OBJECT) {
        bool is_indexed = sort >= GMT_IMAGE && sort <= GMT_GROUND;
        use->target = is_indexed ? project_find(project, sort_tag(sort), use->name, 0)
                      : sort == GMT_INTERFACE || sort == GMT_THEME ? know_meaning(project, sort, use->name, 0)
                                                                   : 0;
        return;
    }
    /* After `has` or `is`, a bare name is also any of that name. */
    bool is_any = !page_name && (sort == GMT_ITEM || sort == GMT_KIND);
    Node page = page_name ? project_find(project, NULL, page_name, 0) : node_home(project, use->node);
    const Namesake *here = NULL, *last = NULL;
    int32_t count = 0;
    for (int32_t i = table_get(&survey->last_namesakes, use->name); i != NONE;
         i = survey->namesakes.items[i].previous) {
        const Namesake *each = &survey->namesakes.items[i];
        if ((each->is_copied && !is_any) || (!each->node && survey_is_used_once(survey, use->name))) continue;
        count++;
        last = each;
        if (page && each->page == page) here = each;
    }
    use->is_sure_of_page = here && !is_any;
    use->target = count == 1 ? last->node : use->is_sure_of_page ? here->node : 0;
    use->doubtful |= (count > 1 && !use->is_sure_of_page) || (sort == GMT_KIND && is_kind(use->name));
}

void survey_resolve_action(Survey *survey, Use *use, Node who) {
    Project *project = survey->project;
    Node first = 0;
    bool several = false;
    for (int32_t i = 0; i < survey->actions.count; i++) {
        Node action = survey->actions.items[i];
        if (strcmp(node_get(project, action, "name"), use->name) != 0) continue;
        if (!first) first = action;
        several |= node_parent(project, action) != node_parent(project, first);
    }
    /* What is like a prototype may show another image. */
    use->target = !several                             ? first
                  : node_is(project, who, "prototype") ? 0
                                                       : node_action(project, who, use->name);
}
