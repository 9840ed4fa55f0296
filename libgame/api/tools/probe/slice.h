/* Which statements and values of a game's scripts can bear on what happens. The rest only tell or show.
 * It goes by names, so a parameter that matters on one object is taken to matter on all. */
#ifndef API_TOOLS_PROBE_SLICE_H
#define API_TOOLS_PROBE_SLICE_H

#include "model/game_def.h"
#include "script/program.h"

/* The engine itself acts on these. */
#define STRUCTURE                                                                                            \
    "x y vx vy visible speed radius quantity ground follows wanders patrols guards path player reach "       \
    "damage side"

typedef struct Sliced {
    const Routine *routine;
    bool *live; /* By instruction: it changes something that matters, may fault, or leads to one that does. */
    bool *locals; /* Those that a live one reads. */
    bool any_live;
    bool effective; /* It may change something that matters. */
} Sliced;

typedef struct Slice {
    const GameDef *game;
    Arena arena;
    ARRAY(Sliced) routines; /* By the hash of their text. */
    Table members, keys;    /* The parameters and properties, and what messages carry, that matter. */
    Table results;          /* The functions whose values do. */
    Table live_functions, effective_functions, effective_messages;
    Table burdens;                /* Items that may be in the way while they are carried. */
    ARRAY(const char *) assigned; /* Those of `members` that a script sets. */
    bool lists_holdings;          /* What lies on a page, or all that is carried, matters. */
    bool shaped_images;           /* Some image has a body or a trigger. */
    bool tells_targets; /* A script may treat the target of an act otherwise than its like, without naming it.
                         */
    Table mentioned;    /* Names, and texts that may be names. */
    bool changed, failed;
} Slice;

/* False when memory runs out. Free it either way. */
bool slice_make(Slice *slice, const GameDef *game);
void slice_free(Slice *slice);

/* NULL for one that is not the author's, all of which matters. */
const Sliced *slice_of(const Slice *slice, const Routine *routine);

static inline bool slice_wants(const Slice *slice, const char *member) {
    return table_get(&slice->members, member) != NONE;
}

static inline bool slice_is_effective(const Slice *slice, const Routine *routine) {
    const Sliced *sliced = slice_of(slice, routine);
    return !sliced || sliced->effective;
}

/* Whether a word is among words with spaces between. It may be the first of a usage. */
bool word_is_among(const char *word, const char *words);

static inline bool instr_is(const Instr *instr, const char *words) {
    return instr->op == OP_WORD && !(instr->word->traits & WORD_HOSTS) &&
           word_is_among(instr->word->usage, words);
}

#endif
