/* A node is its level, and then pairs of a value and the set below, in order. Results are gathered on a
 * stack. */
#include "diagram.h"

#include <string.h>

enum { WHOLE = 1 }; /* The set below the last level. */
enum { UNION = 1, MEET, MINUS, IMAGE, CLOSURE, OUTSIDE, MERGE };
enum { FEWEST_MEMOS = 1 << 12, MOST_MEMOS = 1 << 22 };

static void forget(Diagrams *all, uint32_t count) {
    free(all->memos);
    all->guard->bytes += ((int64_t)count - all->memo_count) * (int64_t)sizeof(Memo);
    all->memos = count ? calloc(count, sizeof(Memo)) : NULL;
    all->memo_count = count;
    guard_need(all->guard, all->memos || !count);
}

void diagrams_free(Diagrams *all) {
    forget(all, 0);
    pool_free(all->guard, &all->nodes);
    pool_free(all->guard, &all->chains);
    pool_free(all->guard, &all->relations);
    pool_free(all->guard, &all->edges);
    ARRAY_FREE(&all->forks);
    ARRAY_FREE(&all->counts);
    ARRAY_FREE(&all->stack);
}

void diagrams_begin(Diagrams *all) {
    const int32_t past_all[] = {INT32_MAX};
    diagrams_free(all);
    forget(all, FEWEST_MEMOS);
    (void)pool_add(all->guard, &all->nodes, NULL, 0);
    (void)pool_add(all->guard, &all->nodes, past_all, 1);
    (void)pool_add(all->guard, &all->chains, past_all, 1);
    (void)pool_add(all->guard, &all->relations, NULL, 0);
}

static Memo *memo_for(const Diagrams *all, int32_t operation, int32_t a, int32_t b, int32_t c) {
    uint64_t hash = ((uint64_t)(uint32_t)a << 32 | (uint32_t)b) * UINT64_C(0x9e3779b97f4a7c15) +
                    ((uint64_t)(uint32_t)c << 3 | (uint32_t)operation) * UINT64_C(0xbf58476d1ce4e5b9);
    return &all->memos[(hash ^ hash >> 29) * UINT64_C(0x94d049bb133111eb) >> 40 & (all->memo_count - 1)];
}

/* NONE if it is not known. */
static int32_t recall(const Diagrams *all, int32_t operation, int32_t a, int32_t b, int32_t c) {
    const Memo *memo = memo_for(all, operation, a, b, c);
    return memo->operation == operation && memo->a == a && memo->b == b && memo->c == c ? memo->result : NONE;
}

static int32_t remember(Diagrams *all, Memo memo) {
    guard_beat(all->guard);
    if ((uint32_t)all->nodes.lists.count > all->memo_count / 2 && all->memo_count < MOST_MEMOS)
        forget(all, 4 * all->memo_count);
    *memo_for(all, memo.operation, memo.a, memo.b, memo.c) = memo;
    return memo.result;
}

static void push(Diagrams *all, int32_t number) {
    PUSH(all->guard, &all->stack, number);
}

static int32_t open_node(Diagrams *all, int32_t level) {
    push(all, level);
    return all->stack.count - 1;
}

static void add_edge(Diagrams *all, int32_t value, Set below) {
    if (below) push(all, value), push(all, below);
}

static Set close_node(Diagrams *all, int32_t base) {
    int32_t length = all->stack.count - base;
    all->stack.count = base;
    return length > 1 ? pool_add(all->guard, &all->nodes, all->stack.items + base, length) : 0;
}

/* Adds to what the open node has for a value. True if that grew. */
static bool widen_edge(Diagrams *all, int32_t base, int32_t value, Set below) {
    if (!below) return false;
    int32_t at = all->stack.count;
    while (at > base + 1 && all->stack.items[at - 2] >= value) at -= 2;
    if (at < all->stack.count && all->stack.items[at] == value) {
        Set before = all->stack.items[at + 1], after = set_union(all, before, below);
        all->stack.items[at + 1] = after;
        return after != before;
    }
    add_edge(all, value, below);
    int32_t *items = all->stack.items;
    memmove(items + at + 2, items + at, (size_t)(all->stack.count - 2 - at) * sizeof *items);
    items[at] = value, items[at + 1] = below;
    return true;
}

/* The first of some rows that begins with no less than the value. */
static int32_t seek(const int32_t *rows, int32_t count, int32_t width, int32_t value) {
    int32_t low = 0;
    while (low < count) {
        int32_t middle = (low + count) / 2;
        if (rows[middle * width] < value)
            low = middle + 1;
        else
            count = middle;
    }
    return low * width;
}

static Set below_value(const Diagrams *all, Set set, int32_t value) {
    if (set == EVERYWHERE) return set;
    const int32_t *pairs = pool_items(&all->nodes, set) + 1;
    int32_t length = pool_length(&all->nodes, set) - 1, at = seek(pairs, length / 2, 2, value);
    return at < length && pairs[at] == value ? pairs[at + 1] : 0;
}

Set set_of(Diagrams *all, const int32_t *state, int32_t levels) {
    Set set = WHOLE;
    while (levels--) set = pool_add(all->guard, &all->nodes, (int32_t[]){levels, state[levels], set}, 3);
    return set;
}

bool set_has(const Diagrams *all, Set set, const int32_t *state) {
    while (set > WHOLE) set = below_value(all, set, *state++);
    return set;
}

void set_pick(const Diagrams *all, Set set, int32_t *state) {
    for (; set > WHOLE; set = pool_items(&all->nodes, set)[2]) *state++ = pool_items(&all->nodes, set)[1];
}

static double count_from(Diagrams *all, Set set) {
    if (set <= WHOLE) return set;
    double *count = &all->counts.items[set];
    const int32_t *node = pool_items(&all->nodes, set);
    for (int32_t i = *count > 0 ? INT32_MAX : 2; i < node[-1]; i += 2) *count += count_from(all, node[i]);
    return *count;
}

double set_count(Diagrams *all, Set set) {
    guard_need(all->guard, ARRAY_RESERVE(&all->counts, (int64_t)set + 1));
    memset(all->counts.items, 0, ((size_t)set + 1) * sizeof(double));
    double count = count_from(all, set);
    ARRAY_FREE(&all->counts);
    return count;
}

static Set combine(Diagrams *all, int32_t operation, Set a, Set b) {
    if (a == b) return operation == MINUS ? 0 : a;
    if (!a || !b) return operation == MEET ? 0 : operation == MINUS ? a : a + b;
    if (operation != MINUS && a > b) return combine(all, operation, b, a);
    Set known = recall(all, operation, a, b, 0);
    if (known != NONE) return known;
    const int32_t *left = pool_items(&all->nodes, a), *right = pool_items(&all->nodes, b);
    int32_t base = open_node(all, *left);
    for (int32_t i = 1, j = 1; i < left[-1] || j < right[-1];) {
        int32_t value = j == right[-1] || (i < left[-1] && left[i] < right[j]) ? left[i] : right[j];
        Set from_left = 0, from_right = 0;
        if (i < left[-1] && left[i] == value) from_left = left[i + 1], i += 2;
        if (j < right[-1] && right[j] == value) from_right = right[j + 1], j += 2;
        add_edge(all, value, combine(all, operation, from_left, from_right));
    }
    return remember(all, (Memo){operation, a, b, 0, close_node(all, base)});
}

Set set_union(Diagrams *all, Set a, Set b) {
    return combine(all, UNION, a, b);
}

Set set_meet(Diagrams *all, Set a, Set b) {
    return b == EVERYWHERE ? a : combine(all, MEET, a, b);
}

Set set_minus(Diagrams *all, Set a, Set b) {
    return combine(all, MINUS, a, b);
}

Chain chain_of(Diagrams *all, int32_t *rows, int32_t count) {
    Chain chain = 0;
    ints_sort(rows, count, 3);
    for (int32_t i = 3 * count - 3; i >= 0; i -= 3)
        chain = pool_add(all->guard, &all->chains, (int32_t[]){rows[i], rows[i + 1], rows[i + 2], chain}, 4);
    return chain;
}

Relation relation_of(Diagrams *all, Chain *chains, int32_t count) {
    int32_t kept = 0;
    ints_sort(chains, count, 1);
    for (int32_t i = 0; i < count; i++)
        if (!kept || chains[kept - 1] != chains[i]) chains[kept++] = chains[i];
    return pool_add(all->guard, &all->relations, chains, kept);
}

static Relation close_relation(Diagrams *all, int32_t base) {
    int32_t count = all->stack.count - base;
    all->stack.count = base;
    return count ? relation_of(all, all->stack.items + base, count) : 0;
}

Relation relation_union(Diagrams *all, Relation a, Relation b) {
    if (!a || !b) return a + b;
    Relation known = recall(all, MERGE, a, b, 0);
    if (known != NONE) return known;
    int32_t base = all->stack.count;
    for (int32_t i = 0; i < pool_length(&all->relations, a); i++)
        push(all, pool_items(&all->relations, a)[i]);
    for (int32_t i = 0; i < pool_length(&all->relations, b); i++)
        push(all, pool_items(&all->relations, b)[i]);
    return remember(all, (Memo){MERGE, a, b, 0, close_relation(all, base)});
}

/* Rows of from, to and chain are on the stack from `base` on. Those that begin alike become one. */
static void gather_edges(Diagrams *all, int32_t base, Fork *fork) {
    int32_t end = all->stack.count, kept = base;
    ints_sort(all->stack.items + base, (end - base) / 3, 3);
    for (int32_t at = base; at < end; kept += 3) {
        int32_t from = all->stack.items[at], to = all->stack.items[at + 1];
        for (; at < end && all->stack.items[at] == from && all->stack.items[at + 1] == to; at += 3) {
            Chain chain = all->stack.items[at + 2];
            push(all, chain);
        }
        Relation below = close_relation(all, end);
        memcpy(all->stack.items + kept, (int32_t[]){from, to, below}, 3 * sizeof from);
    }
    fork->edges =
        pool_items(&all->edges, pool_add(all->guard, &all->edges, all->stack.items + base, kept - base));
    fork->edge_count = (kept - base) / 3;
    all->stack.count = base;
}

static Fork fork_of(Diagrams *all, Relation relation) {
    while (all->forks.count <= relation) PUSH(all->guard, &all->forks, (Fork){0});
    if (all->forks.items[relation].known) return all->forks.items[relation];
    const int32_t *chains = pool_items(&all->relations, relation);
    Fork fork = {.known = true, .ends = chains[-1] && !chains[0], .level = INT32_MAX};
    for (int32_t i = 0; i < chains[-1]; i++)
        if (*pool_items(&all->chains, chains[i]) < fork.level)
            fork.level = *pool_items(&all->chains, chains[i]);
    int32_t base = all->stack.count;
    for (int32_t i = fork.ends; i < chains[-1]; i++)
        if (*pool_items(&all->chains, chains[i]) != fork.level) push(all, chains[i]);
    fork.rest = close_relation(all, base);
    for (int32_t i = fork.ends; i < chains[-1]; i++) {
        const int32_t *link = pool_items(&all->chains, chains[i]);
        for (int32_t j = 1; *link == fork.level && j < 4; j++) push(all, link[j]);
    }
    if (all->stack.count > base) gather_edges(all, base, &fork);
    return all->forks.items[relation] = fork;
}

/* The same as seen from a level, which may lie above its first. */
static Fork fork_at(Diagrams *all, Relation relation, int32_t level) {
    Fork fork = fork_of(all, relation);
    if (fork.level > level) fork.rest = relation, fork.edge_count = 0;
    return fork;
}

#define EACH_EDGE(at, fork, value)                                                                           \
    for (int32_t(at) = seek((fork).edges, (fork).edge_count, 3, value);                                      \
         (fork).edges && (at) < 3 * (fork).edge_count && (fork).edges[at] == (value); (at) += 3)

/* What goes on below a value without changing it. */
static Relation staying(Diagrams *all, const Fork *fork, int32_t value) {
    EACH_EDGE(at, *fork, value)
    if (fork->edges[at + 1] == value) return relation_union(all, fork->rest, fork->edges[at + 2]);
    return fork->rest;
}

Set set_image(Diagrams *all, Set set, Relation relation) {
    if (!set || !relation) return 0;
    const int32_t *node = pool_items(&all->nodes, set);
    Fork fork = fork_at(all, relation, *node);
    if (fork.level == INT32_MAX) return set;
    Set result = recall(all, IMAGE, set, relation, 0);
    if (result != NONE) return result;
    int32_t base = open_node(all, *node);
    for (int32_t i = 1; i < node[-1]; i += 2) {
        (void)widen_edge(all, base, node[i], set_image(all, node[i + 1], staying(all, &fork, node[i])));
        EACH_EDGE(at, fork, node[i])
        if (fork.edges[at + 1] != node[i])
            (void)widen_edge(all, base, fork.edges[at + 1], set_image(all, node[i + 1], fork.edges[at + 2]));
    }
    result = close_node(all, base);
    return remember(all, (Memo){IMAGE, set, relation, 0, fork.ends ? set_union(all, set, result) : result});
}

/* Saturation: what lies below each value is closed first, and only then passed on to other values. So the
 * sets on the way stay about as small as the result. A sweep that finds all as it was costs only look-ups. */
Set set_closure(Diagrams *all, Set set, Relation relation, Set within) {
    if (set <= WHOLE || set == within) return set;
    const int32_t *node = pool_items(&all->nodes, set);
    Fork fork = fork_at(all, relation, *node);
    if (fork.level == INT32_MAX) return set;
    Set result = recall(all, CLOSURE, set, relation, within);
    if (result != NONE) return result;
    int32_t base = open_node(all, *node);
    for (int32_t i = 1; i < node[-1]; i += 2) add_edge(all, node[i], node[i + 1]);
    for (int32_t sweep = 0, grew = true; grew; sweep++) {
        int32_t step = sweep % 2 ? -2 : 2;
        grew = false;
        for (int32_t at = step > 0 ? base + 1 : all->stack.count - 2; at > base && at < all->stack.count;
             at += step) {
            int32_t value = all->stack.items[at];
            Set below = set_closure(all, all->stack.items[at + 1], staying(all, &fork, value),
                                    below_value(all, within, value));
            all->stack.items[at + 1] = below;
            EACH_EDGE(edge, fork, value) {
                int32_t to = fork.edges[edge + 1];
                Set room = to == value ? 0 : below_value(all, within, to);
                if (room)
                    grew |= widen_edge(all, base, to,
                                       set_meet(all, set_image(all, below, fork.edges[edge + 2]), room));
            }
            while (all->stack.items[at] != value) at += 2;
            guard_beat(all->guard);
        }
    }
    result = close_node(all, base);
    (void)remember(all, (Memo){CLOSURE, result, relation, within, result});
    return remember(all, (Memo){CLOSURE, set, relation, within, result});
}

Set set_outside(Diagrams *all, Set set, Chain needed, Relation others) {
    if (!set || (!needed && !others)) return set;
    const int32_t *node = pool_items(&all->nodes, set), *link = pool_items(&all->chains, needed);
    Fork fork = fork_at(all, others, *node);
    if (fork.ends) return 0;
    Set known = recall(all, OUTSIDE, set, needed, others);
    if (known != NONE) return known;
    int32_t base = open_node(all, *node);
    for (int32_t i = 1; i < node[-1]; i += 2)
        if (*link != *node || link[1] == node[i])
            add_edge(all, node[i],
                     set_outside(all, node[i + 1], *link == *node ? link[3] : needed,
                                 staying(all, &fork, node[i])));
    return remember(all, (Memo){OUTSIDE, set, needed, others, close_node(all, base)});
}

bool relation_covers(Diagrams *all, Relation relation, Chain needed) {
    const int32_t *link = pool_items(&all->chains, needed);
    Fork fork = fork_of(all, relation);
    if (fork.ends || !relation || !needed) return fork.ends;
    if (fork.level < *link) return relation_covers(all, fork.rest, needed);
    return relation_covers(all, fork.level == *link ? staying(all, &fork, link[1]) : relation, link[3]);
}
