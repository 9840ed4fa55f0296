/* What each token of a script means, from the program that the reader has made of it. */
#include <string.h>

#include "api/tools/reading.h"

typedef struct Walk {
    Reading *reading;
    int32_t start, end;       /* Of the routine. */
    bool spawned[MAX_LOCALS]; /* Those locals hold objects, so they cannot stand for another name. */
} Walk;

/* The first token of the piece that is not before that place. */
static int32_t token_at(const Reading *reading, int32_t line, int32_t column) {
    int32_t low = reading->first, high = reading->tokens.count;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        const PlacedToken *token = &reading->tokens.items[middle];
        if (token->line < line || (token->line == line && token->column < column))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static gmt_token token_of(const Reading *reading, int32_t index) {
    bool there = index >= reading->first && index < reading->tokens.count;
    return there ? reading->tokens.items[index].token : (gmt_token){GMT_TOKEN_SIGN, 0, 0};
}

static bool spells(const Reading *reading, int32_t index, const char *word) {
    gmt_token token = token_of(reading, index);
    size_t length = (size_t)(token.end - token.start);
    return strncmp(reading->text + token.start, word, length) == 0 && !word[length];
}

static void mark(Reading *reading, int32_t index, gmt_token_type type) {
    if (index >= reading->tokens.count) return;
    reading->tokens.items[index].token.type = type;
    reading->tokens.items[index].understood = true;
}

/* Gives its index. Of text in quotes, it takes what stands before any brace. */
static int32_t mention(Walk *walk, int32_t index, gmt_mention made) {
    Reading *reading = walk->reading;
    gmt_token token = token_of(reading, index);
    made.quoted = token.type == GMT_TOKEN_TEXT;
    made.start = token.start + made.quoted;
    made.end = token.end - made.quoted;
    made.routine = walk->start;
    if (made.end <= made.start) return GMT_UNKNOWN;
    if (!made.quoted)
        mark(reading, index,
             made.sort == GMT_MESSAGE     ? GMT_TOKEN_MESSAGE
             : made.sort == GMT_FUNCTION  ? GMT_TOKEN_FUNCTION
             : made.sort == GMT_PARAMETER ? GMT_TOKEN_MEMBER
                                          : GMT_TOKEN_NAME);
    if (ARRAY_PUSH(&reading->mentions, made)) return reading->mentions.count - 1;
    reading->failed = true;
    return GMT_UNKNOWN;
}

static void add_local(Walk *walk, int32_t index) {
    gmt_token token = token_of(walk->reading, index);
    mark(walk->reading, index, GMT_TOKEN_LOCAL);
    walk->reading->failed |=
        !ARRAY_PUSH(&walk->reading->locals, (gmt_local){token.start, token.end, walk->end});
}

/* The sort of name that text means where it is put in this, or compared with it. */
static gmt_sort sort_held_by(const Expr *expr) {
    static const struct {
        ExprType type;
        const char *name;
        gmt_sort sort;
    } known[] = {{EXPR_MEMBER, "action", GMT_ACTION},
                 {EXPR_MESSAGE, "action", GMT_ACTION},
                 {EXPR_MEMBER, "name", GMT_OBJECT},
                 {EXPR_MESSAGE, "sound", GMT_SOUND},
                 {EXPR_CALL, "ground", GMT_GROUND}};
    for (int32_t i = 0; i < COUNT_OF(known); i++)
        if (known[i].type == expr->type && strcmp(known[i].name, expr->name) == 0) return known[i].sort;
    return expr->type == EXPR_MEMBER && expr->index != NONE ? sort_of_field(&fields[expr->index]) : GMT_VALUE;
}

static gmt_sort sort_taken_by(const Expr *call, gmt_sort wanted) {
    if (call->index == NONE) return GMT_VALUE;
    if (strcmp(call->name, "random") == 0) return wanted;
    if (strcmp(call->name, "showing") == 0) return GMT_INTERFACE;
    return strcmp(call->name, "playing") == 0 || strcmp(call->name, "position") == 0 ? GMT_SOUND : GMT_VALUE;
}

static int32_t visit(Walk *walk, const Expr *expr, gmt_sort wanted, int32_t owner);

static int32_t visit_constant(Walk *walk, const Expr *expr, int32_t at, gmt_sort wanted, int32_t owner) {
    gmt_token_type type = token_of(walk->reading, at).type;
    if (expr->value.type != VALUE_TEXT) {
        if (type == GMT_TOKEN_NAME) mark(walk->reading, at, GMT_TOKEN_CONSTANT);
    } else if (wanted > GMT_NAME) {
        return mention(walk, at, (gmt_mention){.sort = wanted, .owner = owner});
    } else if (type == GMT_TOKEN_NAME) {
        mark(walk->reading, at, wanted == GMT_PARAMS ? GMT_TOKEN_MEMBER : GMT_TOKEN_CONSTANT);
    } else if (wanted == GMT_VALUE && expr->is_name) {
        (void)mention(walk, at, (gmt_mention){.sort = GMT_VALUE, .owner = GMT_UNKNOWN, .doubtful = true});
    }
    return GMT_UNKNOWN;
}

static void visit_local(Walk *walk, const Expr *expr, int32_t at, gmt_sort wanted, int32_t owner) {
    if (!spells(walk->reading, at, expr->name)) return; /* One of the reader's own. */
    if (expr_may_be_label(expr) && wanted > GMT_NAME)
        (void)mention(walk, at,
                      (gmt_mention){.sort = wanted, .owner = owner, .doubtful = !walk->spawned[expr->index]});
    if (spells(walk->reading, at - 1, "let") || spells(walk->reading, at - 1, "for")) add_local(walk, at);
    mark(walk->reading, at, GMT_TOKEN_LOCAL);
}

static int32_t visit_member(Walk *walk, const Expr *expr, int32_t at) {
    int32_t owner = visit(walk, expr->first, GMT_VALUE, GMT_UNKNOWN);
    mark(walk->reading, at, GMT_TOKEN_MEMBER);
    if (expr->index == NONE || !(fields[expr->index].flags & FIELD_CORE))
        (void)mention(
            walk, at,
            (gmt_mention){.sort = GMT_PARAMETER, .owner = owner, .is_property = expr->index != NONE});
    return GMT_UNKNOWN;
}

static void visit_children(Walk *walk, const Expr *expr, gmt_sort wanted, int32_t owner) {
    bool is_key = wanted == GMT_PARAMS;
    for (const Expr *child = expr->first, *before = NULL; child; before = child, child = child->next) {
        gmt_sort sort = GMT_VALUE;
        if (expr->type == EXPR_TEXT && !child->source) continue;
        if (expr->type == EXPR_CALL) sort = sort_taken_by(expr, wanted);
        if (expr->type == EXPR_LIST || expr->type == EXPR_AND || expr->type == EXPR_OR) sort = wanted;
        if (expr->type == EXPR_INDEX && !before) sort = wanted;
        if (expr->type == EXPR_COMPARE && (before || child->next))
            sort = sort_held_by(before ? before : child->next);
        if (wanted == GMT_PARAMS) sort = is_key ? GMT_PARAMS : GMT_VALUE, is_key = !is_key;
        (void)visit(walk, child, sort, owner);
    }
}

/* Gives what it is as an owner: its mention, or one of the constants. */
static int32_t visit(Walk *walk, const Expr *expr, gmt_sort wanted, int32_t owner) {
    static const int32_t roles[] = {[ROLE_SELF] = GMT_SELF,
                                    [ROLE_PLAYER] = GMT_PLAYER,
                                    [ROLE_SENDER] = GMT_UNKNOWN,
                                    [ROLE_GAME] = GMT_GAME};
    Reading *reading = walk->reading;
    int32_t at = token_at(reading, expr->line, expr->column), page = GMT_UNKNOWN;
    if (expr->purpose) wanted = sort_of_purpose(expr->purpose);
    switch (expr->type) {
    case EXPR_CONSTANT: return visit_constant(walk, expr, at, wanted, owner);
    case EXPR_LOCAL: visit_local(walk, expr, at, wanted, owner); return GMT_UNKNOWN;
    case EXPR_ROLE: mark(reading, at, GMT_TOKEN_CONSTANT); return roles[expr->index];
    case EXPR_MEMBER: return visit_member(walk, expr, at);
    case EXPR_NAME:
        if (expr->page) page = mention(walk, at + 2, (gmt_mention){.sort = GMT_PAGE, .owner = GMT_UNKNOWN});
        return mention(walk, at,
                       (gmt_mention){.sort = wanted == GMT_ITEM ? GMT_ITEM : GMT_OBJECT, .owner = page});
    case EXPR_MESSAGE:
        mark(reading, at, GMT_TOKEN_CONSTANT);
        mark(reading, at + 2, GMT_TOKEN_MEMBER);
        return GMT_UNKNOWN;
    case EXPR_CALL: (void)mention(walk, at, (gmt_mention){.sort = GMT_FUNCTION, .owner = GMT_UNKNOWN}); break;
    case EXPR_TEXT:
        if (wanted > GMT_NAME)
            (void)mention(walk, at,
                          (gmt_mention){.sort = wanted, .owner = owner, .doubtful = true, .begins = true});
        break;
    default: break;
    }
    visit_children(walk, expr, wanted, owner);
    return GMT_UNKNOWN;
}

static gmt_mention *last_mention(Walk *walk, gmt_sort sort, int32_t since) {
    Reading *reading = walk->reading;
    gmt_mention *last =
        reading->mentions.count > since ? &reading->mentions.items[reading->mentions.count - 1] : NULL;
    return last && last->sort == sort ? last : NULL;
}

static void visit_assignment(Walk *walk, const Instr *instr, const Instr *before) {
    const Expr *target = instr->first;
    int32_t count = walk->reading->mentions.count;
    (void)visit(walk, target, GMT_VALUE, GMT_UNKNOWN);
    gmt_mention *set = last_mention(walk, GMT_PARAMETER, count);
    if (set && spells(walk->reading, token_at(walk->reading, target->line, target->column), target->name) &&
        (target->index == NONE || !(fields[target->index].flags & FIELD_CORE)))
        set->role = GMT_SETS;
    (void)visit(walk, target->next, sort_held_by(target), GMT_UNKNOWN);
    if (target->type == EXPR_LOCAL)
        walk->spawned[target->index] = before && before->op == OP_WORD && before->line == instr->line &&
                                       before->first && before->first->purpose == FOR_PROTOTYPE;
}

static bool is_part_of(const Reading *reading, int32_t index, const char *usage) {
    gmt_token token = token_of(reading, index);
    for (size_t length; (length = word_next_part(&usage)) != 0; usage += length)
        if ((int32_t)length == token.end - token.start &&
            memcmp(usage, reading->text + token.start, length) == 0)
            return true;
    return false;
}

static void visit_word(Walk *walk, const Instr *instr) {
    Reading *reading = walk->reading;
    const char *usage = instr->word->usage;
    bool hosts = instr->word->traits & WORD_HOSTS;
    int32_t at = token_at(reading, instr->line, instr->column), before = GMT_UNKNOWN;
    gmt_statement statement = {token_of(reading, at).start,
                               hosts ? NONE : (int32_t)(instr->word - reading->vocabulary.words)};
    reading->failed |= !ARRAY_PUSH(&reading->statements, statement);
    for (const Expr *expr = instr->first, *previous = NULL; expr; previous = expr, expr = expr->next) {
        bool is_font = !hosts && !expr->next && strstr(usage, "FONT");
        int32_t found = visit(walk, expr, is_font ? GMT_FONT : GMT_VALUE,
                              expr->purpose == FOR_ACTION ? before : GMT_UNKNOWN);
        if (previous && previous->purpose == FOR_MESSAGE && before >= 0) {
            reading->mentions.items[before].role = GMT_SENDS;
            reading->mentions.items[before].owner = found;
        }
        before = found;
    }
    for (; at < reading->tokens.count && reading->tokens.items[at].line == instr->line; at++)
        if (!reading->tokens.items[at].understood && token_of(reading, at).type == GMT_TOKEN_NAME &&
            is_part_of(reading, at, usage))
            mark(reading, at, GMT_TOKEN_WORD);
}

static void visit_header(Walk *walk, const Routine *routine, int32_t at) {
    Reading *reading = walk->reading;
    bool is_function = routine->type == ROUTINE_FUNCTION;
    if (*routine->name)
        (void)mention(walk, at + 1,
                      (gmt_mention){.sort = is_function ? GMT_FUNCTION : GMT_MESSAGE,
                                    .role = is_function ? GMT_DEFINES : GMT_HANDLES,
                                    .owner = GMT_SELF});
    if (routine->filter) (void)visit(walk, routine->filter, GMT_TEXT, GMT_UNKNOWN);
    for (int32_t i = 0; is_function && i < routine->parameter_count; i++)
        if (spells(reading, at + 3 + 2 * i, routine->local_names[i])) add_local(walk, at + 3 + 2 * i);
    for (int32_t unit = at + 1; routine->amount && unit <= at + 3; unit++)
        if (spells(reading, unit, "second") || spells(reading, unit, "seconds") ||
            spells(reading, unit, "pixels"))
            mark(reading, unit, GMT_TOKEN_KEYWORD);
}

static void visit_routine(Reading *reading, const Routine *routine) {
    int32_t at = token_at(reading, routine->line, routine->column);
    Walk walk = {.reading = reading, .start = token_of(reading, at).start};
    walk.end = routine->next
                   ? token_of(reading, token_at(reading, routine->next->line, routine->next->column)).start
                   : walk.start + (int32_t)strlen(reading->text + walk.start);
    visit_header(&walk, routine, at);
    for (const Instr *instr = routine->code; instr < routine->code + routine->length; instr++) {
        if (instr->op == OP_WORD)
            visit_word(&walk, instr);
        else if (instr->op == OP_ASSIGN)
            visit_assignment(&walk, instr, instr > routine->code ? instr - 1 : NULL);
        else if (instr->first)
            (void)visit(&walk, instr->first, GMT_VALUE, GMT_UNKNOWN);
        for (const Option *option = instr->options; option; option = option->next) {
            (void)visit(&walk, option->text, GMT_PHRASE, GMT_UNKNOWN);
            if (option->condition) (void)visit(&walk, option->condition, GMT_VALUE, GMT_UNKNOWN);
        }
    }
}

static bool begins_word(const Reading *reading, int32_t index) {
    gmt_token token = token_of(reading, index);
    char name[32] = "";
    if (token.end - token.start >= (int32_t)sizeof name) return false;
    memcpy(name, reading->text + token.start, (size_t)(token.end - token.start));
    return (index == reading->first || spells(reading, index - 1, ":") ||
            reading->tokens.items[index - 1].line != reading->tokens.items[index].line) &&
           vocabulary_has_word(&reading->vocabulary, name);
}

/* What is left is of the grammar, or stands in a line that could not be read. */
static void guess(Reading *reading, int32_t index) {
    const char *keyword = NULL;
    for (int32_t i = 0; !keyword && gmt_keyword(i); i++)
        if (spells(reading, index, gmt_keyword(i))) keyword = gmt_keyword(i);
    if (keyword) {
        mark(reading, index, GMT_TOKEN_KEYWORD);
    } else if (begins_word(reading, index)) {
        mark(reading, index, GMT_TOKEN_WORD);
    } else {
        Walk walk = {.reading = reading, .start = NONE};
        (void)mention(&walk, index, (gmt_mention){.sort = GMT_VALUE, .owner = GMT_UNKNOWN, .doubtful = true});
    }
}

void reading_explain(Reading *reading, const Program *program) {
    for (const Routine *routine = program->routines; routine; routine = routine->next)
        visit_routine(reading, routine);
    for (int32_t i = reading->first; i < reading->tokens.count; i++)
        if (!reading->tokens.items[i].understood && token_of(reading, i).type == GMT_TOKEN_NAME)
            guess(reading, i);
}
