/* A line of a script as a sentence with blanks to fill in. Each blank stands for a stretch of the line's
 * code, so filling one in leaves the rest as it was written. It knows no widgets. */
#ifndef EDIT_EVENT_SENTENCE_H
#define EDIT_EVENT_SENTENCE_H

#include "tools/edit/event/outline.h"
#include "tools/edit/knowledge/knowledge.h"

/* What a script's words and names are read against. */
typedef struct Grammar {
    Project *project;
    Node owner;
    ARRAY(gmt_word) words;
} Grammar;

/* A longer line is only text. */
enum { LONGEST_SENTENCE = 2000 };

/* Some bytes of a line's code. */
typedef struct Span {
    int32_t start, end;
} Span;

typedef enum SlotKind {
    SLOT_LABEL,
    SLOT_WAYS,   /* One of its own ways. */
    SLOT_TOGGLE, /* The same, with one way, which turns it on or off. */
    SLOT_NAME,   /* One of the names of its sort. */
    SLOT_PHRASE, /* Text, which is shown without its quotes. */
    SLOT_VALUE,  /* An expression. */
    SLOT_CODE,   /* Whatever is typed. */
} SlotKind;

/* What a slot's code can become. With no `code` it stays as it is. */
typedef struct Way {
    const char *label, *code;
} Way;

typedef ARRAY(Way) Ways;

typedef struct Slot {
    SlotKind kind;
    const char *role;  /* Such as "who". */
    const char *shown; /* In a sentence that is only read, "" is left out. */
    Span span;
    gmt_sort sort;
    const char *choices; /* With spaces between, or NULL. */
    const char
        *absent; /* What it is called when it is left out, if it can be. Its span then has its space. */
    Ways ways;   /* The first is as it is now. */
    bool new_row;
} Slot;

/* Set the first three. `editing` has the ways worked out too. */
typedef struct Sentence {
    const Grammar *grammar;
    const Outline *outline;
    bool editing;

    const char *code, *icon, *help;
    const gmt_word *word;
    bool speaks; /* It is a part of a dialogue. */
    int32_t line;
    ARRAY(Slot) slots;
    Arena arena;
    bool failed;
} Sentence;

/* sentence.c */

/* It copies the line's code. */
void sentence_read(Sentence *sentence, int32_t line);
void sentence_free(Sentence *sentence);
bool line_is_option(const Outline *outline, int32_t line);

/* Matches the start of some code against a word, and gives how many parts fit. `rest` gets what is left. */
int32_t word_match(const gmt_word *word, const char *code, Span *parts, Span *rest);

/* slots.c: what a sentence is built with. Its texts last as long as it does. */

const char *sentence_format(Sentence *sentence, const char *format, ...) PRINTF_LIKE(2, 3);
const char *sentence_piece(Sentence *sentence, Span span);

/* The token at or after `at`, which is empty at `end`. */
Span token_at(const char *code, int32_t at, int32_t end);
bool span_is(const char *code, Span span, const char *text);
Span span_trimmed(const char *code, int32_t start, int32_t end);

/* The first token outside brackets that is one of those, which have spaces between; or an empty span. */
Span find_outermost(const char *code, Span within, const char *tokens);

void add_label(Sentence *sentence, const char *text);
void add_slot(Sentence *sentence, Slot slot);

/* Adds a way to the last slot. */
void add_way(Sentence *sentence, const char *label, const char *code);

/* Each adds the slots that suit what is written there. */
void add_argument(Sentence *sentence, const char *role, Span span, gmt_sort sort, const char *choices);
void add_variable(Sentence *sentence, Span span);
void add_value(Sentence *sentence, Span span);

/* Adds text as a script writes it, in quotes. */
void add_quoted(Buffer *code, const char *text);

/* condition.c */

void add_condition(Sentence *sentence, Span span);
const char *usual_condition(Sentence *sentence);

/* offers.c: what there is to choose from. */

const char *name_shown(const Grammar *grammar, const char *name);

/* Adds the names that could stand in such a slot. */
void offer_names(Sentence *sentence, gmt_sort sort, const char *choices, Ways *ways);

/* What such an argument is at first; or NULL if the game has nothing of that sort. */
const char *usual_argument(Sentence *sentence, gmt_sort sort, const char *choices);

/* A statement with that word, which keeps what it can of the sentence's own arguments. NULL if the game lacks
 * something, and then `lack` names it. */
const char *usual_statement(Sentence *sentence, const gmt_word *word, const char **lack);

/* Such as "Walk someone to a place". */
const char *word_title(Sentence *sentence, const gmt_word *word);

/* Adds the headers that the owner could have, labelled as in "it is clicked". */
void offer_headers(Sentence *sentence, Ways *ways);

#endif
