/* Statements of one line: assignments, calls and words. */
#include <stdio.h>
#include <string.h>

#include "script/compiler.h"

Instr instr_at(const Compiler *compiler, Op op, const Token *token) {
    return (Instr){.op = op,
                   .line = token->line,
                   .column = token->column,
                   .jump = NONE,
                   .result = NONE,
                   .in_cutscene = compiler->in_cutscene};
}

int32_t emit(Compiler *compiler, Instr instr) {
    if (ARRAY_PUSH(&compiler->code, instr)) return compiler->code.count - 1;
    fault_memory(compiler->parser.faults);
    return NONE;
}

void land(Compiler *compiler, int32_t jumps) {
    while (jumps != NONE) {
        Instr *instr = &compiler->code.items[jumps];
        jumps = instr->jump;
        instr->jump = compiler->code.count;
    }
}

int32_t declare_local(Compiler *compiler, const Token *name) {
    Parser *parser = &compiler->parser;
    int32_t local = parser_find_local(parser, name);
    if (local != NONE) return local;
    if (name->type != TOKEN_NAME || token_is_reserved(name)) {
        (void)parser_unexpected(parser, "a name of your own");
    } else if (parser->locals.count == MAX_LOCALS) {
        (void)parser_fail(parser, name, "a handler has at most %d locals and loops; split it up", MAX_LOCALS);
    } else {
        const char *copy = parser_copy(parser, name->start, name->end);
        if (copy && (ARRAY_PUSH(&parser->locals, copy) || FAIL_MEMORY(&parser->error)))
            return parser->locals.count - 1;
    }
    return NONE;
}

int32_t declare_hidden(Compiler *compiler, const char *prefix, int32_t number) {
    char name[32];
    int length = snprintf(name, sizeof name, "%s %d", prefix, number);
    const Token *here = compiler->parser.token;
    return declare_local(compiler, &(Token){TOKEN_NAME, name, name + length, here->line, here->column});
}

Expr *local_expr(Compiler *compiler, const Token *token, int32_t local) {
    Expr *expr = local == NONE ? NULL : expr_create(&compiler->parser, EXPR_LOCAL, token);
    if (expr) expr->index = local, expr->name = compiler->parser.locals.items[local];
    return expr;
}

/* A host's word that is just a name, such as `roll`, looks like an object's. */
static bool is_bare_word(const Parser *parser, const Expr *value) {
    const Vocabulary *vocabulary = parser->vocabulary;
    for (int32_t i = 0; value->type == EXPR_NAME && !value->page && i < vocabulary->more_count; i++)
        if (strcmp(vocabulary->more_words[i].usage, value->name) == 0) return true;
    return false;
}

/* What stands after `=` or `return`. A word or a call may wait, so it is an instruction of its own. */
static Expr *read_value(Compiler *compiler, Purpose purpose) {
    Parser *parser = &compiler->parser;
    const Token *start = parser->token;
    Instr instr = instr_at(compiler, OP_CALL, start);
    Expr *value = parse_for(parser, purpose);
    if (value && parser->token->type == TOKEN_END && !is_bare_word(parser, value)) {
        if (value->type != EXPR_CALL) return value;
        instr.first = value;
    } else {
        const Token *stop = parser->token;
        bool known;
        parser->token = start;
        instr.op = OP_WORD;
        if (!parse_word(parser, &instr, &known)) {
            parser->token = stop;
            return known ? NULL : value;
        }
        if (!(instr.word->traits & WORD_GIVES)) {
            (void)parser_fail(parser, start, "\"%s\" gives no value; put it on a line of its own",
                              instr.word->usage);
            return NULL;
        }
    }
    instr.result = declare_hidden(compiler, "result", 0);
    (void)emit(compiler, instr);
    return local_expr(compiler, start, instr.result);
}

static bool read_let(Compiler *compiler, const Token *start) {
    Parser *parser = &compiler->parser;
    const Token *name = parser->token;
    if (name->type != TOKEN_NAME || token_is_reserved(name))
        return parser_unexpected(parser, "a name of your own");
    parser->token++;
    Expr *value = parser_expect(parser, "=") ? read_value(compiler, FOR_VALUE) : NULL;
    /* Even after a fault, so that its uses are not faults too. */
    Expr *local = local_expr(compiler, name, declare_local(compiler, name));
    if (!local || !value) return false;
    Instr instr = instr_at(compiler, OP_ASSIGN, start);
    local->next = value;
    instr.first = local;
    (void)emit(compiler, instr);
    return true;
}

static const char *const assignments[] = {"=", "+=", "-=", "*=", "/="};

static int32_t assignment_of(const Token *token) {
    for (int32_t i = 0; i < COUNT_OF(assignments); i++)
        if (token_is(token, assignments[i])) return i;
    return NONE;
}

static bool read_assignment(Compiler *compiler, const Token *start, Expr *target, int32_t sign) {
    Parser *parser = &compiler->parser;
    if (target->type == EXPR_NAME && !target->page) {
        (void)declare_local(compiler, start);
        return parser_fail(parser, start, "\"%s\" is not a local; begin with let %s = ..., or write self.%s",
                           target->name, target->name, target->name);
    }
    if (target->type != EXPR_LOCAL && target->type != EXPR_MEMBER)
        return parser_fail(parser, start, "only a local or a parameter, such as self.count, can be set");
    if (target->type == EXPR_LOCAL && target->index < compiler->outer_locals)
        return parser_fail(parser, start,
                           "each part of a together has its own copy of \"%s\", so this would be lost; "
                           "set a parameter, such as self.%s",
                           target->name, target->name);
    bool member = target->type == EXPR_MEMBER;
    if (member && target->index != NONE) field_set_add(&parser->program->assigned_fields, target->index);
    parser->token++;
    target->next = read_value(compiler, !member                               ? FOR_VALUE
                                        : strcmp(target->name, "image") == 0  ? FOR_IMAGE
                                        : strcmp(target->name, "facing") == 0 ? FOR_FACING
                                                                              : FOR_VALUE);
    if (!target->next) return false;
    Instr instr = instr_at(compiler, OP_ASSIGN, start);
    instr.first = target;
    instr.combines = sign > 0;
    instr.combine = (ExprType)(EXPR_ADD + (sign > 0 ? sign - 1 : 0));
    (void)emit(compiler, instr);
    return true;
}

/* Words of other languages. */
static const char *const foreign[][2] = {
    {"set", "write self.NAME = VALUE"},  {"var", "write let NAME = VALUE"},
    {"local", "write let NAME = VALUE"}, {"print", "write say TEXT"},
    {"goto", "write go to PAGE"},        {"sleep", "write wait SECONDS"},
    {"destroy", "write remove OBJECT"},  {"delete", "write remove OBJECT"},
};

static bool fail_unknown(Compiler *compiler, const Token *token) {
    static const char *const flow[] = {"if",   "elif", "else",   "while",  "for", "break",    "continue",
                                       "stop", "pass", "return", "choose", "let", "together", "cutscene"};
    Parser *parser = &compiler->parser;
    if (token_is(token, "else") || token_is(token, "elif"))
        return parser_fail(parser, token, "this belongs after an if%s, at the same indentation",
                           token_is(token, "else") ? ", or a word that can fail, such as walk" : "");
    if (token_is(token, "on") || token_is(token, "every") || token_is(token, "function"))
        return parser_fail(parser, token,
                           "this cannot begin inside another block; indent it as the first line is");
    NearName near = {.wanted = parser_copy(parser, token->start, token->end)};
    if (!near.wanted) return false;
    for (int32_t i = 0; i < COUNT_OF(foreign); i++)
        if (token_is(token, foreign[i][0]))
            return parser_fail(parser, token, "there is no word \"%s\"; %s", near.wanted, foreign[i][1]);
    parser_offer_words(parser, &near);
    for (int32_t i = 0; i < COUNT_OF(flow); i++) near_name_offer(&near, flow[i]);
    return parser_fail(parser, token, "there is no word \"%.100s\"%s", near.wanted,
                       near.best ? near_name_hint(&near)
                                 : "; a line is a word, a call, or an assignment with =");
}

static void read_word(Compiler *compiler) {
    Parser *parser = &compiler->parser;
    const Token *start = parser->token;
    Indent indent = compiler->indent;
    Instr instr = instr_at(compiler, OP_WORD, start);
    bool known, ok = parse_word(parser, &instr, &known) || (!known && fail_unknown(compiler, start));
    int32_t word = ok ? emit(compiler, instr) : NONE;
    end_line(compiler, ok);
    if (!ok || !(instr.word->traits & WORD_FAILS) || !accept_sibling(compiler, indent, "else")) return;
    int32_t past = emit(compiler, instr_at(compiler, OP_JUMP, parser->token));
    land(compiler, word);
    read_block(compiler, true, read_statement, NULL);
    land(compiler, past);
}

static bool read_jump(Compiler *compiler, const Token *start) {
    Instr instr = instr_at(compiler, OP_JUMP, start);
    Loop *loop = compiler->loop;
    if (!loop)
        return parser_fail(&compiler->parser, start,
                           "this belongs in a while or a for; to end the handler, write stop");
    bool breaks = token_is(start, "break");
    instr.jump = breaks ? loop->breaks : loop->start;
    int32_t index = emit(compiler, instr);
    if (breaks) loop->breaks = index;
    return true;
}

static bool read_return(Compiler *compiler, const Token *start) {
    Parser *parser = &compiler->parser;
    Instr instr = instr_at(compiler, OP_RETURN, start);
    if (compiler->in_part) return parser_fail(parser, start, "return cannot stand within together");
    if (parser->token->type != TOKEN_END && (instr.first = read_value(compiler, FOR_VALUE)) == NULL)
        return false;
    (void)emit(compiler, instr);
    return true;
}

/* No word is reserved: `count += 1` and `stop.visible = true` are about things of those names. */
static bool read_about_a_name(Compiler *compiler) {
    Parser *parser = &compiler->parser;
    const Token *start = parser->token, *second = start + 1;
    bool joined = second->start == start->end && (token_is(second, "(") || token_is(second, "["));
    bool certain = start->type != TOKEN_NAME || token_is(second, ".") || token_is(second, "of") ||
                   assignment_of(second) != NONE;
    if (!certain && !joined) return false;
    if (token_is(start, "/")) {
        end_line(compiler, parser_fail(parser, start, "a line cannot begin with /; a comment begins with #"));
        return true;
    }
    Expr *expr = parse_expression(parser);
    int32_t sign = expr ? assignment_of(parser->token) : NONE;
    if (sign != NONE) {
        end_line(compiler, read_assignment(compiler, start, expr, sign));
    } else if (expr && expr->type == EXPR_CALL && parser->token->type == TOKEN_END &&
               !token_is(start, "return")) {
        Instr instr = instr_at(compiler, OP_CALL, start);
        instr.first = expr;
        (void)emit(compiler, instr);
        end_line(compiler, true);
    } else if (certain) {
        end_line(
            compiler,
            expr &&
                parser_fail(parser, start, "this line does nothing; %s",
                            start->type == TOKEN_TEXT ? "to tell it, begin with say"
                            : expr->type == EXPR_MEMBER && token_is(parser->token, "(")
                                ? "objects have no methods, so begin with a word, as in say player \"Hello.\""
                                : "to set something, write = and a value"));
    } else {
        parser->token = start;
        return false;
    }
    return true;
}

static void read_any(Compiler *compiler) {
    Parser *parser = &compiler->parser;
    const Token *start = parser->token;
    if (compiler->faulty) {
        end_line(compiler, false);
    } else if (read_about_a_name(compiler) || read_flow(compiler)) {
        return;
    } else if (parser_accept(parser, "let")) {
        end_line(compiler, read_let(compiler, start));
    } else if (parser_accept(parser, "break") || parser_accept(parser, "continue")) {
        end_line(compiler, read_jump(compiler, start));
    } else if (parser_accept(parser, "return")) {
        end_line(compiler, read_return(compiler, start));
    } else if (parser_accept(parser, "stop") || parser_accept(parser, "pass")) {
        if (token_is(start, "stop")) (void)emit(compiler, instr_at(compiler, OP_STOP, start));
        end_line(compiler, true);
    } else {
        read_word(compiler);
    }
}

void read_statement(Compiler *compiler, void *context) {
    (void)context;
    int32_t first = compiler->code.count;
    read_any(compiler);
    if (first < compiler->code.count && compiler->code.items[first].op != OP_PART)
        compiler->code.items[first].begins = true;
}
