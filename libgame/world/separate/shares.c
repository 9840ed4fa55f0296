#include "world/separate/shares.h"

#include <string.h>

#include "world/fields.h"
#include "world/journal.h"

static int32_t place_of(const Shares *shares, int64_t order) {
    int32_t low = 0, high = shares->all.count;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (shares->all.items[middle].order < order)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Share *share_at(const Entity *keeper, int64_t order) {
    const Shares *shares = keeper ? keeper->shares : NULL;
    int32_t place = shares ? place_of(shares, order) : 0;
    return shares && place < shares->all.count && shares->all.items[place].order == order
               ? &shares->all.items[place]
               : NULL;
}

static Shares *shares_of(World *world, Entity *keeper) {
    if (!keeper->shares) keeper->shares = calloc(1, sizeof *keeper->shares);
    (void)world_got(world, keeper->shares != NULL);
    return keeper->shares;
}

/* False once a subject that was made in play has gone. */
static bool share_matters(const World *world, const Share *share) {
    return share->replaced || entity_living(world, share->subject);
}

static void weed(const World *world, Shares *shares) {
    int32_t kept = 0;
    for (int32_t i = 0; i < shares->all.count; i++) {
        if (share_matters(world, &shares->all.items[i]))
            shares->all.items[kept++] = shares->all.items[i];
        else
            params_free(&shares->all.items[i].values);
    }
    shares->all.count = kept;
}

Share *share_open(World *world, Entity *keeper, const Entity *subject) {
    Shares *shares = shares_of(world, keeper);
    field_set_add(&keeper->written, FIELD_SEPARATE);
    journal_note(world, keeper);
    Share *share = share_at(keeper, subject->order);
    if (share || !shares) return share;
    if (shares->all.count == shares->all.capacity) weed(world, shares);
    int32_t place = place_of(shares, subject->order);
    if (!world_got(world, ARRAY_PUSH(&shares->all, (Share){0}))) return NULL;
    share = &shares->all.items[place];
    memmove(share + 1, share, (size_t)(shares->all.count - 1 - place) * sizeof *share);
    *share = (Share){.order = subject->order, .subject = ref_of(world, subject)};
    return share;
}

bool share_get(const Share *share, const char *name, Value *value) {
    Value list = share ? params_get(&share->values, name) : (Value){0};
    *value = value_item(list, 0);
    return list.type != VALUE_NONE;
}

bool share_put(Share *share, const char *name, Value value, Error *error) {
    Value list;
    if (!value_list(&value, 1, &list, error)) return false;
    bool ok = params_set(&share->values, name, list) || FAIL_MEMORY(error);
    value_release(&list);
    return ok;
}

Entity *belongings_next(const World *world, const Entity *player, int32_t *index) {
    while (player->shares && *index < player->shares->belongings.count) {
        Entity *thing = entity_present(world, player->shares->belongings.items[(*index)++]);
        if (thing && ref_equal(thing->whose, ref_of(world, player))) return thing;
    }
    return NULL;
}

void belongings_add(World *world, Entity *player, const Entity *thing) {
    Shares *shares = shares_of(world, player);
    if (!shares) return;
    if (shares->belongings.count == shares->belongings.capacity) {
        int32_t kept = 0, index = 0;
        for (const Entity *other; (other = belongings_next(world, player, &index)) != NULL;)
            if (other != thing) shares->belongings.items[kept++] = ref_of(world, other);
        shares->belongings.count = kept;
        (void)world_got(world, ARRAY_RESERVE(&shares->belongings, 2 * (int64_t)kept));
    }
    (void)world_got(world, ARRAY_PUSH(&shares->belongings, ref_of(world, thing)));
}

void shares_free(Shares *shares) {
    if (!shares) return;
    for (int32_t i = 0; i < shares->all.count; i++) params_free(&shares->all.items[i].values);
    ARRAY_FREE(&shares->all);
    ARRAY_FREE(&shares->belongings);
    ARRAY_FREE(&shares->bodies);
    free(shares);
}
