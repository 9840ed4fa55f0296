/* Prepares a program's names and texts once it is read, so that running it neither copies nor hashes them. */
#include "script/compiler.h"

static bool share(Program *program, const char **text) {
    if (!ARRAY_RESERVE(&program->texts, program->texts.count + 1)) return false;
    const char *shared = shared_text_create(*text);
    if (shared) *text = program->texts.items[program->texts.count++] = shared;
    return shared != NULL;
}

static bool share_constant(Program *program, Expr *expr) {
    if (!share(program, &expr->value.text)) return false;
    expr->value.keeping = KEEP_BY_COUNTING;
    expr->symbol = symbol_of(expr->value.text, KEEP_BY_COUNTING);
    expr->is_name = text_is_name(expr->value.text);
    return true;
}

/* It is the program's own, and is not in use yet. */
static bool prepare(Program *program, const Expr *first, int32_t height) {
    for (Expr *expr = (Expr *)first; expr; expr = expr->next) {
        expr->height = height;
        if (expr->name && (expr->type == EXPR_MEMBER || expr->type == EXPR_MESSAGE))
            expr->symbol = symbol_of(expr->name, KEEP_BY_COPYING);
        if ((expr->value.type == VALUE_TEXT && !share_constant(program, expr)) ||
            !prepare(program, expr->first, height + 1))
            return false;
    }
    return true;
}

static bool prepare_instr(Program *program, const Instr *instr) {
    Expr *target = (Expr *)instr->first;
    if (!prepare(program, target, 1)) return false;
    for (const Option *option = instr->options; option; option = option->next)
        if (!prepare(program, option->text, 1) || !prepare(program, option->condition, 1)) return false;
    if (instr->op != OP_ASSIGN || !target || target->type != EXPR_MEMBER) return true;
    if (!share(program, &target->symbol.text)) return false;
    target->symbol.keeping = KEEP_BY_COUNTING;
    return true;
}

bool program_make_symbols(Program *program) {
    for (const Routine *routine = program->routines; routine; routine = routine->next)
        for (int32_t i = 0; i < routine->length; i++)
            if (!prepare_instr(program, &routine->code[i])) return false;
    return true;
}

static int compare_namesakes(const void *a, const void *b) {
    const Namesakes *left = a, *right = b;
    int order = symbol_order(&left->name, &right->name);
    return order ? order : left->first->line - right->first->line;
}

bool program_list_names(Program *program) {
    for (Routine *routine = program->routines; routine; routine = routine->next)
        if (!ARRAY_PUSH(&program->names, (Namesakes){symbol_of(routine->name, KEEP_BY_COPYING), routine}))
            return false;
    Namesakes *names = program->names.items;
    int32_t count = program->names.count, kept = 1;
    if (count < 2) return true;
    qsort(names, (size_t)count, sizeof *names, compare_namesakes);
    for (int32_t i = 1; i < count; i++) {
        if (symbol_order(&names[i - 1].name, &names[i].name) == 0)
            names[i - 1].first->next_namesake = names[i].first;
        else
            names[kept++] = names[i];
    }
    program->names.count = kept;
    return true;
}

const Routine *program_find(const Program *program, const char *name) {
    const Symbol wanted = symbol_of(name, KEEP_BY_COPYING);
    for (int32_t low = 0, high = program->names.count; low < high;) {
        int32_t middle = low + (high - low) / 2;
        int order = symbol_order(&program->names.items[middle].name, &wanted);
        if (!order) return program->names.items[middle].first;
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}
