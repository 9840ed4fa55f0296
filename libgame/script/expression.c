/* Expressions, by recursive descent. Operators bind as in Python. */
#include <string.h>

#include "script/parser.h"

/* A long sum is a deep tree too, and the stack must hold it when it is worked out. */
enum { MAX_TREE_DEPTH = 2 * MAX_NESTING };

static const char *const roles[] = {
    [ROLE_SELF] = "self", [ROLE_PLAYER] = "player", [ROLE_SENDER] = "sender", [ROLE_GAME] = "game"};

static int32_t find_spelling(const Token *token, const char *const *spellings, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        if (token_is(token, spellings[i])) return i;
    return NONE;
}

bool token_is_reserved(const Token *token) {
    static const char *const words[] = {"and", "or", "not", "has", "true", "false", "none", "message"};
    return find_spelling(token, words, COUNT_OF(words)) != NONE ||
           find_spelling(token, roles, COUNT_OF(roles)) != NONE;
}

int32_t parser_find_local(const Parser *parser, const Token *token) {
    return find_spelling(token, parser->locals.items, parser->locals.count);
}

Expr *expr_create(Parser *parser, ExprType type, const Token *token) {
    Expr *expr = parser_alloc(parser, sizeof *expr);
    if (expr) *expr = (Expr){.type = type, .line = token->line, .column = token->column, .index = NONE};
    return expr;
}

static Expr *fail(Parser *parser, const char *wanted) {
    (void)parser_unexpected(parser, wanted);
    return NULL;
}

static bool too_deep(Parser *parser) {
    return parser_fail(parser, parser->token,
                       "this expression is too long or too deep; split it up with let");
}

/* Adds a child after `*last`, or as the first if that is NULL. */
static bool adopt(Parser *parser, Expr *parent, Expr **last, Expr *child) {
    if (!parent || !child) return false;
    *(*last ? &(*last)->next : &parent->first) = child;
    *last = child;
    if (child->depth >= parent->depth) parent->depth = child->depth + 1;
    return parent->depth <= MAX_TREE_DEPTH || too_deep(parser);
}

static Expr *join(Parser *parser, ExprType type, const Token *token, Expr *left, Expr *right) {
    Expr *parent = expr_create(parser, type, token), *last = NULL;
    return adopt(parser, parent, &last, left) && (!right || adopt(parser, parent, &last, right)) ? parent
                                                                                                 : NULL;
}

static const char *take_name(Parser *parser, const char *wanted) {
    const Token *token = parser->token;
    if (token->type != TOKEN_NAME && (token->type != TOKEN_NUMBER || *token->start == '.')) {
        (void)parser_unexpected(parser, wanted);
        return NULL;
    }
    parser->token++;
    return parser_copy(parser, token->start, token->end);
}

Expr *parse_label(Parser *parser, const char *wanted) {
    Expr *label = expr_create(parser, EXPR_CONSTANT, parser->token);
    if (label) label->value = value_text(take_name(parser, wanted));
    return label && label->value.type ? label : NULL;
}

/* Steps past a bracket that is joined to what stands before it. With a space, it begins something else. */
static bool accept_joined(Parser *parser, const char *bracket) {
    return parser->token[-1].end == parser->token->start && parser_accept(parser, bracket);
}

static Expr *parse_items(Parser *parser, Expr *parent, const char *closing) {
    for (Expr *last = NULL; parent && !parser_accept(parser, closing);) {
        if (!adopt(parser, parent, &last, parse_expression(parser))) return NULL;
        if (!parser_accept(parser, ",")) return parser_expect(parser, closing) ? parent : NULL;
    }
    return parent;
}

static Expr *parse_call(Parser *parser, Expr *call) {
    call->type = EXPR_CALL;
    call->index = parser->vocabulary->function(call->name);
    if (!parse_items(parser, call, ")")) return NULL;
    int32_t count = 0;
    for (const Expr *argument = call->first; argument; argument = argument->next) count++;
    if (count == 2 && strcmp(call->name, "count") == 0) call->first->next->purpose = FOR_ITEM;
    if (count <= MAX_ARGUMENTS) return call;
    (void)parser_fail(parser, parser->token - 1, "a call has at most %d arguments; pass a list",
                      MAX_ARGUMENTS);
    return NULL;
}

static Expr *parse_name(Parser *parser) {
    const Token *token = parser->token;
    Expr *expr = expr_create(parser, EXPR_CONSTANT, token);
    if (!expr || parser_accept(parser, "none")) return expr;
    if (parser_accept(parser, "true") || parser_accept(parser, "false")) {
        expr->value = value_truth(token_is(token, "true"));
        return expr;
    }
    if (parser_accept(parser, "message")) {
        expr->type = EXPR_MESSAGE;
        expr->name = parser_expect(parser, ".") ? take_name(parser, "a name, as in message.item,") : NULL;
        return expr->name ? expr : NULL;
    }
    expr->index = find_spelling(token, roles, COUNT_OF(roles));
    if (expr->index == NONE && token_is_reserved(token)) return fail(parser, "a value");
    expr->type = expr->index == NONE ? EXPR_NAME : EXPR_ROLE;
    expr->name = take_name(parser, "a name");
    if (!expr->name || expr->type == EXPR_ROLE) return expr->name ? expr : NULL;
    if (accept_joined(parser, "(")) return parse_call(parser, expr);
    if (parser_accept(parser, "of")) {
        expr->page = take_name(parser, "a page's name");
        return expr->page ? expr : NULL;
    }
    expr->index = parser_find_local(parser, token);
    if (expr->index != NONE) expr->type = EXPR_LOCAL;
    return expr;
}

static Expr *parse_atom(Parser *parser) {
    const Token *token = parser->token;
    if (token->type == TOKEN_NAME) return parse_name(parser);
    if (token->type == TOKEN_TEXT) return parse_text(parser);
    if (parser_accept(parser, "[")) return parse_items(parser, expr_create(parser, EXPR_LIST, token), "]");
    if (parser_accept(parser, "(")) {
        Expr *inner = parse_expression(parser);
        return inner && parser_expect(parser, ")") ? inner : NULL;
    }
    if (token->type != TOKEN_NUMBER) return fail(parser, "a value");
    const char *digits = token->start;
    Number number;
    if (!number_read(&digits, &number)) {
        (void)parser_fail(parser, token, "this number is too large; the most is about 900000000000000");
        return NULL;
    }
    Expr *expr = expr_create(parser, EXPR_CONSTANT, parser->token++);
    if (expr) expr->value = value_number(number);
    return expr;
}

static Expr *parse_postfix(Parser *parser) {
    Expr *expr = parse_atom(parser);
    while (expr) {
        const Token *token = parser->token;
        if (parser_accept(parser, ".")) {
            const char *name = take_name(parser, "a parameter's name");
            expr = name ? join(parser, EXPR_MEMBER, token + 1, expr, NULL) : NULL;
            if (expr) expr->name = name, expr->index = parser->vocabulary->field(name);
        } else if (accept_joined(parser, "[")) {
            Expr *index = parse_expression(parser);
            expr = index && parser_expect(parser, "]") ? join(parser, EXPR_INDEX, token, expr, index) : NULL;
        } else {
            break;
        }
    }
    return expr;
}

static Expr *parse_nested(Parser *parser, Expr *(*parse)(Parser *)) {
    Expr *expr = ++parser->depth <= MAX_NESTING || too_deep(parser) ? parse(parser) : NULL;
    parser->depth--;
    return expr;
}

static Expr *parse_signed(Parser *parser) {
    const Token *token = parser->token;
    if (parser_accept(parser, "+")) return parse_nested(parser, parse_signed);
    if (!parser_accept(parser, "-")) return parse_postfix(parser);
    return join(parser, EXPR_NEGATE, token, parse_nested(parser, parse_signed), NULL);
}

/* Operands joined from the left by signs whose types follow each other from `first`. */
static Expr *parse_chain(Parser *parser, Expr *(*operand)(Parser *), const char *const *signs, int32_t count,
                         ExprType first) {
    Expr *left = operand(parser);
    for (int32_t sign; left && (sign = find_spelling(parser->token, signs, count)) != NONE;) {
        const Token *token = parser->token++;
        Expr *right = operand(parser);
        left = right ? join(parser, (ExprType)((int32_t)first + sign), token, left, right) : NULL;
    }
    return left;
}

static Expr *parse_product(Parser *parser) {
    return parse_chain(parser, parse_signed, (const char *[]){"*", "/", "%"}, 3, EXPR_MULTIPLY);
}

static Expr *parse_sum(Parser *parser) {
    return parse_chain(parser, parse_product, (const char *[]){"+", "-"}, 2, EXPR_ADD);
}

static bool accept_joint(Parser *parser, Joint *joint) {
    static const char *const signs[] = {"==", "!=", "<", "<=", ">", ">=", "in", "not", "has", "is"};
    int32_t sign = find_spelling(parser->token, signs, COUNT_OF(signs));
    if (sign == NONE || (sign == JOINT_NOT_IN && !token_is(parser->token + 1, "in"))) return false;
    parser->token += sign == JOINT_NOT_IN ? 2 : 1;
    *joint = sign == JOINT_IS && parser_accept(parser, "not") ? JOINT_IS_NOT : (Joint)sign;
    return true;
}

/* Where names of another set are meant, a bare one is its own text. */
static Expr *give_purpose(Expr *expr, Purpose purpose) {
    if (!expr) return NULL;
    expr->purpose = purpose;
    bool bare =
        (expr->type == EXPR_NAME && !expr->page) || (purpose == FOR_MESSAGE && expr->type == EXPR_LOCAL);
    if (bare && purpose >= FOR_MESSAGE) {
        expr->type = EXPR_CONSTANT;
        expr->value = value_text(expr->name);
        expr->name = NULL;
    }
    return expr;
}

static Expr *parse_comparison(Parser *parser) {
    Expr *left = parse_sum(parser), *chain = NULL, *last = NULL;
    const Token *token = parser->token;
    for (Joint joint; left && accept_joint(parser, &joint);) {
        if (!chain && !adopt(parser, chain = expr_create(parser, EXPR_COMPARE, token), &last, left))
            return NULL;
        Purpose purpose = joint == JOINT_HAS ? FOR_ITEM : joint >= JOINT_IS ? FOR_SORT : FOR_VALUE;
        if (!adopt(parser, chain, &last, give_purpose(parse_sum(parser), purpose))) return NULL;
        last->joint = joint;
        parser->asks_sorts |= purpose == FOR_SORT;
    }
    return chain ? chain : left;
}

static Expr *parse_negation(Parser *parser) {
    const Token *token = parser->token;
    if (!parser_accept(parser, "not")) return parse_comparison(parser);
    return join(parser, EXPR_NOT, token, parse_nested(parser, parse_negation), NULL);
}

static Expr *parse_both(Parser *parser) {
    return parse_chain(parser, parse_negation, (const char *[]){"and"}, 1, EXPR_AND);
}

static Expr *parse_either(Parser *parser) {
    return parse_chain(parser, parse_both, (const char *[]){"or"}, 1, EXPR_OR);
}

Expr *parse_expression(Parser *parser) {
    return parse_nested(parser, parse_either);
}

static Expr *parse_params(Parser *parser) {
    Expr *list = expr_create(parser, EXPR_LIST, parser->token), *last = NULL;
    do {
        if (!adopt(parser, list, &last, parse_label(parser, "a name, as in amount = 5,")) ||
            !parser_expect(parser, "=") || !adopt(parser, list, &last, parse_expression(parser)))
            return NULL;
    } while (parser_accept(parser, ","));
    return list;
}

/* Messages, sounds and images have their own names, so one may be called `message`, `game` or `2`. */
static bool is_odd_label(const Token *token, Purpose purpose) {
    if (purpose < FOR_MESSAGE || purpose >= FOR_SORT || (purpose == FOR_IMAGE && token_is(token, "none")))
        return false;
    return (token->type == TOKEN_NUMBER || token_is_reserved(token)) &&
           (token[1].type == TOKEN_END || token_is(token + 1, "to") || token_is(token + 1, "at"));
}

Expr *parse_for(Parser *parser, Purpose purpose) {
    if (is_odd_label(parser->token, purpose)) return give_purpose(parse_label(parser, "a name"), purpose);
    return give_purpose(purpose == FOR_PARAMS ? parse_params(parser) : parse_expression(parser), purpose);
}
