/* After Paul Heckel: an item that each list has just once is the same, and so are equal neighbours of it. */
#include "tools/edit/project/matching.h"

#include "base/table.h"

bool matching_start(Matching *matching, int32_t old_count, int32_t new_count) {
    size_t count = (size_t)old_count + (size_t)new_count + 1;
    uint64_t *keys = calloc(count, sizeof *keys);
    int32_t *links = malloc(count * sizeof *links);
    *matching = (Matching){.old_keys = keys, .heirs = links};
    if (!keys || !links) return false;
    for (size_t i = 0; i < count; i++) links[i] = NONE;
    *matching = (Matching){old_count, new_count, keys, keys + old_count, links + old_count, links};
    return true;
}

void matching_free(Matching *matching) {
    free(matching->old_keys);
    free(matching->heirs);
    *matching = (Matching){0};
}

static bool pair(Matching *matching, int32_t old, int32_t new) {
    if (old < 0 || old >= matching->old_count || matching->heirs[old] != NONE ||
        matching->sources[new] != NONE || matching->old_keys[old] != matching->new_keys[new])
        return false;
    matching->heirs[old] = new, matching->sources[new] = old;
    return true;
}

/* From the ends and from each pair, for as long as the lists agree. */
static void spread(Matching *matching) {
    const int32_t *sources = matching->sources, last = matching->new_count - 1;
    for (int32_t i = 0; i <= last; i++)
        if (!i || sources[i - 1] != NONE) (void)pair(matching, i ? sources[i - 1] + 1 : 0, i);
    for (int32_t i = last; i >= 0; i--)
        if (i == last || sources[i + 1] != NONE)
            (void)pair(matching, (i == last ? matching->old_count : sources[i + 1]) - 1, i);
}

void matching_pair_in_place(Matching *matching) {
    for (int32_t i = 0, old = 0; i < matching->new_count; i++) {
        while (old < matching->old_count && matching->heirs[old] == SET_ASIDE) old++;
        if (matching->sources[i] != NONE || pair(matching, old, i)) old = matching->sources[i] + 1;
    }
}

void matching_pair_rest(Matching *matching) {
    for (int32_t i = 0; i < matching->old_count; i++) matching->old_keys[i] = 0;
    for (int32_t i = 0; i < matching->new_count; i++) matching->new_keys[i] = 0;
    matching_pair_in_place(matching);
}

/* The items that are left with one key. */
typedef struct Group {
    uint64_t key;
    int32_t olds, news, first_old;
} Group;

static Group *group_of(Group *groups, size_t mask, uint64_t key) {
    size_t i = key & mask;
    while (groups[i].olds && groups[i].key != key) i = (i + 1) & mask;
    return &groups[i];
}

bool matching_pair_equal(Matching *matching) {
    size_t mask = 1;
    while (mask < 2 * (size_t)matching->old_count) mask = 2 * mask + 1;
    Group *groups = calloc(mask + 1, sizeof *groups);
    int32_t *later = calloc((size_t)matching->old_count + 1, sizeof *later);
    bool ok = groups && later;
    for (int32_t i = matching->old_count - 1; ok && i >= 0; i--) {
        if (matching->heirs[i] != NONE) continue;
        Group *group = group_of(groups, mask, matching->old_keys[i]);
        later[i] = group->olds ? group->first_old : NONE;
        *group = (Group){matching->old_keys[i], group->olds + 1, 0, i};
    }
    for (int32_t i = 0; ok && i < matching->new_count; i++)
        if (matching->sources[i] == NONE) group_of(groups, mask, matching->new_keys[i])->news++;
    for (int32_t i = 0; ok && i < matching->new_count; i++) {
        const Group *group = group_of(groups, mask, matching->new_keys[i]);
        if (group->olds == 1 && group->news == 1) (void)pair(matching, group->first_old, i);
    }
    if (ok) spread(matching);
    for (int32_t i = 0; ok && i < matching->new_count; i++) {
        Group *group = group_of(groups, mask, matching->new_keys[i]);
        if (!group->olds || matching->sources[i] != NONE) continue;
        while (group->first_old != NONE && !pair(matching, group->first_old, i))
            group->first_old = later[group->first_old];
    }
    free(groups);
    free(later);
    return ok;
}
