/* Turning an object, or a prototype, into one of another kind. */
#include "tools/edit/common.h"
#include "tools/edit/knowledge/knowledge.h"

static void check_fit(Project *project, Node node, const char *kind) {
    const char *player = node_get(project, project_root(project), "player");
    if (player && project_find(project, NULL, player, 0) == node)
        (void)project_refuse(project, "The player must be a character. Make another the player first.");
    for (Node child = node_first(project, node); child; child = node_next(project, child))
        if (node_is_object(project, child) && !gmt_kind_carries(kind))
            (void)project_refuse(project, "It holds %s, which that kind cannot. Move that first.",
                                 node_label(project, child));
}

bool know_set_kind(Project *project, Node node, const char *kind) {
    if (same(know_kind(project, node), kind)) return true;
    gmt_attribute old[GMT_MOST_ATTRIBUTES], kept;
    int32_t count = know_attributes(project, node, old, COUNT_OF(old));
    project_begin(project, "Change the kind", NULL);
    check_fit(project, node, kind);
    if (node_is(project, node, "prototype"))
        (void)node_set(project, node, "kind", kind);
    else
        (void)node_set_tag(project, node, kind);
    for (int32_t i = 0; i < count; i++)
        if (!know_attribute(project, node, old[i].name, &kept))
            (void)node_set(project, node, old[i].name, NULL);
    return project_end(project);
}
