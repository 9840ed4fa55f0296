/* What tags are, and which names there are to choose from. */
#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "tools/edit/knowledge/survey.h"
#include "tools/edit/project/preview.h"

static const struct {
    gmt_sort sort;
    const char *tag;
} definers[] = {{GMT_IMAGE, "image"},   {GMT_SOUND, "sound"},         {GMT_FONT, "font"},
                {GMT_GROUND, "ground"}, {GMT_INTERFACE, "interface"}, {GMT_THEME, "theme"},
                {GMT_ACTION, "action"}, {GMT_MESSAGE, "message"},     {GMT_PARAMETER, "param"},
                {GMT_PAGE, "page"},     {GMT_PROTOTYPE, "prototype"}, {GMT_TARGET, "spot"}};

gmt_sort sort_set(gmt_sort sort) {
    return sort >= GMT_OBJECT && sort <= GMT_KIND ? GMT_OBJECT : sort;
}

const char *sort_tag(gmt_sort sort) {
    for (int32_t i = 0; i < COUNT_OF(definers); i++)
        if (definers[i].sort == sort) return definers[i].tag;
    return NULL;
}

gmt_sort sort_defined_by(const Project *project, Node node) {
    if (node_within(project, node_parent(project, node), "interface")) return GMT_VALUE;
    if (node_is_object(project, node)) return GMT_OBJECT;
    for (int32_t i = 0; i < COUNT_OF(definers); i++)
        if (node_is(project, node, definers[i].tag)) return sort_set(definers[i].sort);
    return GMT_VALUE;
}

Node node_after(const Project *project, Node node) {
    Node next = node_first(project, node);
    for (; node && !next; node = node_parent(project, node)) next = node_next(project, node);
    return next;
}

Node node_home(const Project *project, Node node) {
    bool is_the_games = node_within(project, node, "prototype") || node_within(project, node, "image");
    return is_the_games ? 0 : node_within(project, node, "page");
}

Node node_owner(const Project *project, Node node) {
    while (node_parent(project, node) && sort_defined_by(project, node) != GMT_OBJECT &&
           !node_is(project, node, "image"))
        node = node_parent(project, node);
    return node;
}

static Node child_named(const Project *project, Node node, const char *tag, const char *name) {
    for (Node child = node_first(project, node); child; child = node_next(project, child)) {
        const char *own = node_is(project, child, tag) ? node_get(project, child, "name") : NULL;
        if (own && strcmp(own, name) == 0) return child;
    }
    return 0;
}

static Node image_of(const Project *project, Node node) {
    const char *name = node_inherited(project, node, "image", NULL);
    return node_is(project, node, "image") ? node : name ? project_find(project, "image", name, 0) : 0;
}

Node node_action(const Project *project, Node node, const char *name) {
    return child_named(project, image_of(project, node), "action", name);
}

Node know_prototype(const Project *project, Node node) {
    const char *like = node_get(project, node, "like");
    Node found = like ? project_find(project, NULL, like, 0) : 0;
    return node_is(project, found, "prototype") ? found : 0;
}

Node know_own_param(const Project *project, Node node, const char *name) {
    return child_named(project, node, "param", name);
}

Node know_param(const Project *project, Node node, const char *name) {
    Node found = 0;
    for (int32_t i = 0; node && !found && i < MOST_LIKENESSES; i++, node = know_prototype(project, node))
        found = know_own_param(project, node, name);
    return found;
}

const char *know_kind(const Project *project, Node node) {
    if (!node_is(project, node, "prototype")) return node_tag(project, node);
    const char *kind = node_inherited(project, node, "kind", NULL);
    for (int32_t i = 0; kind && gmt_kind(i); i++)
        if (text_same_folded(gmt_kind(i), kind)) return gmt_kind(i);
    return kind ? kind : gmt_kind(0);
}

int32_t know_attributes(const Project *project, Node node, gmt_attribute *attributes, int32_t room) {
    if (node_within(project, node, "interface")) return 0;
    return gmt_attributes(node_tag(project, node), know_kind(project, node), attributes, room);
}

bool know_attribute(const Project *project, Node node, const char *name, gmt_attribute *attribute) {
    return !node_within(project, node, "interface") &&
           gmt_attribute_named(node_tag(project, node), know_kind(project, node), name, attribute);
}

Subject know_subject(const Project *project, Node node) {
    gmt_sort sort = sort_defined_by(project, node);
    const char *name = sort == GMT_VALUE ? NULL : node_get(project, node, "name");
    return (Subject){name && (sort == GMT_PARAMETER || sort == GMT_MESSAGE) ? 0 : node, sort, name};
}

Node know_meaning(Project *project, gmt_sort sort, const char *name, Node from) {
    if (sort == GMT_ACTION) return node_action(project, node_owner(project, from), name);
    if (sort_set(sort) != GMT_OBJECT) {
        for (Node node = project_root(project); sort_tag(sort) && node; node = node_after(project, node)) {
            const char *own = node_is(project, node, sort_tag(sort)) ? node_get(project, node, "name") : NULL;
            if (own && strcmp(own, name) == 0) return node;
        }
        return 0;
    }
    const char *of = strstr(name, " of ");
    if (!of) return project_find(project, NULL, name, node_home(project, from));
    Buffer own = {0};
    buffer_add_bytes(&own, name, (size_t)(of - name));
    Node page = project_find(project, NULL, of + strlen(" of "), 0),
         found = project_find(project, NULL, buffer_text(&own), page);
    buffer_free(&own);
    return page && node_home(project, found) == page ? found : 0;
}

typedef struct Gathering {
    Project *project;
    Names *names;
    Table seen;
    bool failed;
} Gathering;

static void gather(Gathering *gathering, const char *name) {
    if (!name || !*name || table_get(&gathering->seen, name) != NONE) return;
    const char *copy = arena_text(&gathering->names->arena, name);
    gathering->failed |=
        !copy || !table_set(&gathering->seen, copy, 0) || !ARRAY_PUSH(&gathering->names->list, copy);
}

static bool kind_suits(gmt_sort sort, const char *kind, bool is_prototype) {
    bool is_page = strcmp(kind, "page") == 0, is_spot = strcmp(kind, "spot") == 0;
    switch (sort) {
    case GMT_PAGE: return is_page;
    case GMT_PROTOTYPE: return is_prototype;
    case GMT_ITEM: return gmt_kind_is_carried(kind);
    case GMT_CHARACTER: return !is_prototype && gmt_kind_carries(kind);
    case GMT_KIND: return !is_page && !is_spot;
    case GMT_OBJECT: return !is_prototype && !is_page && !is_spot;
    case GMT_OBJECTS: return !is_prototype && !is_page;
    default: return !is_prototype;
    }
}

typedef struct Candidate {
    const char *name;
    Node page;
    bool suits;
} Candidate;

typedef ARRAY(Candidate) Candidates;

static const char *text_of(Gathering *gathering, gm_handle object, const char *property) {
    gm_value value = {0};
    (void)gm_get(project_engine(gathering->project), object, property, &value);
    return value.type == GM_VALUE_TEXT ? arena_text(&gathering->names->arena, value.text) : NULL;
}

/* Only the engine can tell what a map's objects are called. */
static void list_map_objects(Gathering *gathering, gmt_sort sort, Node page, Candidates *candidates) {
    Project *project = gathering->project;
    const gm_handle *lent = NULL;
    int32_t count = 0;
    gm_handle handle = preview_handle(project, page);
    if (!handle || gm_contents(project_engine(project), handle, &lent, &count) != GM_OK || !count) return;
    const gm_handle *objects = arena_copy(&gathering->names->arena, lent, (size_t)count, sizeof *lent);
    for (int32_t i = 0; objects && i < count; i++) {
        const char *name = preview_node(project, objects[i]) ? NULL : text_of(gathering, objects[i], "name"),
                   *kind = name ? text_of(gathering, objects[i], "kind") : NULL;
        if (kind)
            gathering->failed |=
                !ARRAY_PUSH(candidates, (Candidate){name, page, kind_suits(sort, kind, false)});
    }
}

static void gather_objects(Gathering *gathering, gmt_sort sort, Node home) {
    Project *project = gathering->project;
    Candidates all = {0};
    Table counts = {0};
    for (Node node = project_root(project); node; node = node_after(project, node)) {
        const char *name = node_get(project, node, "name");
        bool is_copied = node_is(project, node_parent(project, node), "prototype");
        if (!name || is_copied || sort_defined_by(project, node) != GMT_OBJECT) continue;
        bool suits = kind_suits(sort, know_kind(project, node), node_is(project, node, "prototype"));
        gathering->failed |= !ARRAY_PUSH(&all, (Candidate){name, node_home(project, node), suits});
        if (sort != GMT_PAGE && sort != GMT_PROTOTYPE && node_get(project, node, "map"))
            list_map_objects(gathering, sort, node, &all);
    }
    for (int32_t i = 0; i < all.count; i++)
        gathering->failed |=
            !table_set(&counts, all.items[i].name, table_get(&counts, all.items[i].name) + 1);
    for (int32_t i = 0; home && i < all.count; i++)
        if (all.items[i].suits && all.items[i].page == home) gather(gathering, all.items[i].name);
    for (int32_t i = 0; i < all.count; i++) {
        const Candidate *each = &all.items[i];
        const char *page = table_get(&counts, each->name) > 0 ? node_get(project, each->page, "name") : NULL;
        if (!each->suits || (home && each->page == home)) continue;
        Buffer name = {0};
        buffer_format(&name, "%s%s%s", each->name, page ? " of " : "", page ? page : "");
        gather(gathering, buffer_text(&name));
        buffer_free(&name);
    }
    for (int32_t i = 0; sort == GMT_KIND && gmt_kind(i); i++) gather(gathering, gmt_kind(i));
    table_free(&counts);
    ARRAY_FREE(&all);
}

static void gather_tags(Gathering *gathering, const char *tag, Node parent) {
    Project *project = gathering->project;
    for (Node node = project_root(project); node; node = node_after(project, node))
        if (node_is(project, node, tag) && (!parent || node_parent(project, node) == parent))
            gather(gathering, node_get(project, node, "name"));
}

/* Messages, parameters and functions need no tag. */
static void gather_written(Gathering *gathering, gmt_sort sort) {
    Uses uses = {0};
    gathering->failed |= !know_uses(gathering->project, sort, NULL, &uses);
    for (int32_t i = 0; i < uses.list.count; i++) {
        const Use *use = &uses.list.items[i];
        if (!use->doubtful && use->role != GMT_USES) gather(gathering, use->name);
    }
    uses_free(&uses);
}

bool know_names(Project *project, gmt_sort sort, Node from, Names *names) {
    Gathering gathering = {.project = project, .names = names};
    for (int32_t i = 0; sort == GMT_GROUND && gmt_ground(i); i++) gather(&gathering, gmt_ground(i));
    if (sort_set(sort) == GMT_OBJECT)
        gather_objects(&gathering, sort, node_home(project, from));
    else if (sort == GMT_MESSAGE || sort == GMT_PARAMETER || sort == GMT_FUNCTION)
        gather_written(&gathering, sort);
    else if (sort_tag(sort))
        gather_tags(&gathering, sort_tag(sort),
                    sort == GMT_ACTION ? image_of(project, node_owner(project, from)) : 0);
    table_free(&gathering.seen);
    return !gathering.failed;
}

void names_free(Names *names) {
    ARRAY_FREE(&names->list);
    arena_free(&names->arena);
}
