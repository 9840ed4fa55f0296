/* Sets of states as decision diagrams. A state has one value at each level, and so has every path. */
#ifndef SOLVE_SEARCH_DIAGRAM_H
#define SOLVE_SEARCH_DIAGRAM_H

#include "pool.h"

typedef int32_t Set; /* 0 is empty. */
typedef int32_t
    Chain; /* One rule: what it needs at some levels, and what it leaves there. 0 needs nothing. */
typedef int32_t Relation; /* Several. 0 has none. */

enum { EVERYWHERE = -1 };

/* A relation, taken apart at the first level that any of its chains has. */
typedef struct Fork {
    bool known, ends; /* Some chain has no more levels. */
    int32_t level;
    Relation rest;        /* The chains that begin lower. */
    const int32_t *edges; /* Rows of from, to, and the relation below; in order. */
    int32_t edge_count;
} Fork;

typedef struct Memo {
    int32_t operation, a, b, c, result;
} Memo;

/* It starts as `{.guard}`. */
typedef struct Diagrams {
    Guard *guard;
    Pool nodes, chains, relations, edges;
    ARRAY(Fork) forks;
    ARRAY(double) counts;
    Memo *memos; /* They may be forgotten. */
    uint32_t memo_count;
    Ints stack;
} Diagrams;

void diagrams_begin(Diagrams *all);
void diagrams_free(Diagrams *all);

/* States are given as their values by level. */
Set set_of(Diagrams *all, const int32_t *state, int32_t levels);
bool set_has(const Diagrams *all, Set set, const int32_t *state);

/* Takes the least value at each level, of a set that is not empty. */
void set_pick(const Diagrams *all, Set set, int32_t *state);
double set_count(Diagrams *all, Set set);

Set set_union(Diagrams *all, Set a, Set b);
Set set_meet(Diagrams *all, Set a, Set b);
Set set_minus(Diagrams *all, Set a, Set b);

/* Where one step leads; and where any number do, without leaving `within`, which may be EVERYWHERE. */
Set set_image(Diagrams *all, Set set, Relation relation);
Set set_closure(Diagrams *all, Set set, Relation relation, Set within);

/* Those that have what `needed` needs, and not what any of `others` does. */
Set set_outside(Diagrams *all, Set set, Chain needed, Relation others);

/* Each sorts what it is given: rows of level, from and to; or chains. */
Chain chain_of(Diagrams *all, int32_t *rows, int32_t count);
Relation relation_of(Diagrams *all, Chain *chains, int32_t count);
Relation relation_union(Diagrams *all, Relation a, Relation b);

/* Whether some chain of it, which changes nothing, needs no more than `needed` does. */
bool relation_covers(Diagrams *all, Relation relation, Chain needed);

#endif
