/* When markup is typed or changes outside, its tags stay the same nodes, and undo keeps only what differs. */
#include "base/hash.h"
#include "tools/edit/project/matching.h"
#include "tools/edit/project/parts.h"

typedef enum Likeness { SAME_START, SAME_NAME, SAME_TAG } Likeness;

static void fill_keys(uint64_t *keys, const Elements *elements, Likeness likeness) {
    for (int32_t i = 0; i < elements->count; i++) {
        const Head *head = elements->items[i]->head;
        keys[i] = hash_text(0, likeness == SAME_START ? head->text : head->tag);
        if (likeness == SAME_NAME) keys[i] = hash_text(keys[i], head_get(head, "name"));
    }
}

static bool match(Matching *matching, const Elements *olds, const Elements *news) {
    if (!matching_start(matching, olds->count, news->count)) return false;
    for (Likeness likeness = SAME_START; likeness <= SAME_TAG; likeness++) {
        fill_keys(matching->old_keys, olds, likeness);
        fill_keys(matching->new_keys, news, likeness);
        if (likeness == SAME_TAG)
            matching_pair_in_place(matching);
        else if (!matching_pair_equal(matching))
            return false;
    }
    return true;
}

static bool list_children(const Element *parent, Elements *children) {
    for (Element *child = parent->first; child; child = child->next)
        if (!ARRAY_PUSH(children, child)) return false;
    return true;
}

static bool relink(File *file, Element *parent, const Elements *children) {
    Element *previous = NULL;
    for (int32_t i = 0; i < children->count; previous = children->items[i++]) {
        Element *child = children->items[i];
        if (!history_link(file, &child->parent, parent) || !history_link(file, &child->previous, previous) ||
            !history_link(file, previous ? &previous->next : &parent->first, child))
            return false;
    }
    return history_link(file, previous ? &previous->next : &parent->first, NULL) &&
           history_link(file, &parent->last, previous);
}

static bool graft(File *file, Element *old, Element *new);

static bool graft_children(File *file, Element *old, Element *new) {
    Elements olds = {0}, news = {0};
    Matching matching = {0};
    bool matched = list_children(old, &olds) && list_children(new, &news) && match(&matching, &olds, &news);
    bool ok = matched || project_fail_memory(file->project);
    if (matched) new->first = NULL;
    for (int32_t i = 0; matched && i < news.count; i++) {
        Element *child = news.items[i];
        child->parent = child->next = child->previous = NULL;
        if (!ok)
            element_free_all(child);
        else if (!olds.count || matching.sources[i] == NONE)
            ok = element_adopt(file->project, child);
        else
            ok = graft(file, news.items[i] = olds.items[matching.sources[i]], child);
    }
    for (int32_t i = 0; matched && ok && i < olds.count; i++)
        if (matching.heirs[i] == NONE) ok = history_link(file, &olds.items[i]->parent, NULL);
    ok = ok && relink(file, old, &news);
    matching_free(&matching);
    ARRAY_FREE(&olds);
    ARRAY_FREE(&news);
    return ok;
}

static bool graft(File *file, Element *old, Element *new) {
    bool ok = true;
    /* The same text may have other values, if an entity has changed. */
    if (new->head &&
        (strcmp(old->head->text, new->head->text) != 0 ||
         (strchr(new->head->text, '&') && strstr(buffer_text(&file->top->first->lead), "<!E")))) {
        ok = history_set_head(file, old, new->head);
        new->head = NULL;
    }
    ok = ok && ((!old->first && !new->first) || graft_children(file, old, new)) &&
         history_set_text(file, &old->lead, buffer_text(&new->lead)) &&
         history_set_text(file, &old->tail, buffer_text(&new->tail)) &&
         history_set_text(file, &old->stop, buffer_text(&new->stop));
    element_free_all(new);
    return ok;
}

bool element_graft(File *file, Element *top) {
    if (file->top) return graft(file, file->top, top);
    top->file = file;
    return element_adopt(file->project, top) && history_link(file, &file->top, top);
}
