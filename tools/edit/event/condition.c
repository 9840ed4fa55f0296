/* A condition as tests that are joined by "and" and "or". Any other test is shown as it is written. */
#include <string.h>

#include "tools/edit/event/sentence.h"

typedef enum Shape { CARRYING, TRUTH, COMPARISON } Shape;

typedef struct Relation {
    const char *label, *sign;
    Shape shape;
    bool negated;
} Relation;

static const Relation relations[] = {
    {"has", "has", CARRYING, false},
    {"does not have", "has", CARRYING, true},
    {"is true", "", TRUTH, false},
    {"is not true", "", TRUTH, true},
    {"is", "==", COMPARISON, false},
    {"is not", "!=", COMPARISON, false},
    {"is less than", "<", COMPARISON, false},
    {"is at most", "<=", COMPARISON, false},
    {"is more than", ">", COMPARISON, false},
    {"is at least", ">=", COMPARISON, false},
};

static const char signs[] = "has == != < <= > >= is in not and or", usual_variable[] = "self.done";

typedef struct Test {
    const Relation *relation;
    Span left, right;
} Test;

static Test read_test(const char *code, Span span) {
    Span first = token_at(code, span.start, span.end);
    bool negated = span_is(code, first, "not");
    if (negated) span = span_trimmed(code, first.end, span.end);
    if (code[span.start] == '(' && find_outermost(code, span, ")").end == span.end &&
        code[span.end - 1] == ')')
        span = span_trimmed(code, span.start + 1, span.end - 1);
    Span sign = find_outermost(code, span, signs);
    Test test = {NULL, span_trimmed(code, span.start, sign.start), span_trimmed(code, sign.end, span.end)};
    if (test.left.start == test.left.end || find_outermost(code, test.right, signs).start < test.right.end ||
        (sign.start < sign.end && test.right.start == test.right.end))
        return test;
    for (int32_t i = 0; i < COUNT_OF(relations); i++)
        if (relations[i].negated == negated && span_is(code, sign, relations[i].sign))
            test.relation = &relations[i];
    return test;
}

/* NULL if it needs an item, and the game has none. */
static const char *write_test(Sentence *sentence, const Relation *relation, const Test *was) {
    bool carrying = relation->shape == CARRYING;
    bool alike = was->relation && carrying == (was->relation->shape == CARRYING);
    const char *left = alike ? sentence_piece(sentence, was->left) : carrying ? "player" : usual_variable;
    const char *negation = relation->negated ? "not " : "";
    if (relation->shape == TRUTH) return sentence_format(sentence, "%s%s", negation, left);
    const char *right = alike && was->relation->shape != TRUTH ? sentence_piece(sentence, was->right)
                        : carrying                             ? usual_argument(sentence, GMT_ITEM, NULL)
                                                               : "1";
    return right ? sentence_format(sentence, "%s%s %s %s", negation, left, relation->sign, right) : NULL;
}

const char *usual_condition(Sentence *sentence) {
    const char *test = write_test(sentence, relations, &(Test){0});
    return test ? test : usual_variable;
}

static void add_test(Sentence *sentence, Span span) {
    Test test = read_test(sentence->code, span);
    const Relation *now = test.relation;
    if (!now)
        add_argument(sentence, "test", span, GMT_VALUE, NULL);
    else if (now->shape == CARRYING)
        add_argument(sentence, "who", test.left, GMT_CHARACTER, NULL);
    else
        add_variable(sentence, test.left);
    add_slot(sentence,
             (Slot){.kind = SLOT_WAYS, .role = "relation", .span = span, .shown = now ? now->label : ""});
    add_way(sentence, now ? now->label : "holds", NULL);
    for (int32_t i = 0; sentence->editing && i < COUNT_OF(relations); i++) {
        const char *code = &relations[i] == now ? NULL : write_test(sentence, &relations[i], &test);
        if (code) add_way(sentence, relations[i].label, code);
    }
    if (now && now->shape == CARRYING) add_argument(sentence, "item", test.right, GMT_ITEM, NULL);
    if (now && now->shape == COMPARISON) add_value(sentence, test.right);
}

void add_condition(Sentence *sentence, Span span) {
    const char *code = sentence->code;
    Span joint = find_outermost(code, span, "and or"), test = span_trimmed(code, span.start, joint.start);
    int32_t first_end = test.end;
    add_test(sentence, test);
    while (joint.start < joint.end) {
        bool both = span_is(code, joint, "and");
        Span next = find_outermost(code, (Span){joint.end, span.end}, "and or");
        Span whole = {test.end, span_trimmed(code, joint.end, next.start).end};
        test = span_trimmed(code, joint.end, next.start);
        add_slot(sentence, (Slot){.kind = SLOT_WAYS,
                                  .role = "joint",
                                  .span = whole,
                                  .shown = both ? "and" : "or",
                                  .new_row = true});
        add_way(sentence, both ? "and" : "or", NULL);
        add_way(sentence, both ? "or" : "and",
                sentence_format(sentence, " %s %s", both ? "or" : "and", sentence_piece(sentence, test)));
        add_way(sentence, "Remove this test", "");
        add_test(sentence, test);
        joint = next;
    }
    if (!sentence->editing) return;
    const char *all = sentence_piece(sentence, span), *more = usual_condition(sentence);
    add_slot(sentence, (Slot){.kind = SLOT_WAYS, .role = "tests", .span = span, .shown = ""});
    add_way(sentence, "+", NULL);
    add_way(sentence, "and also…", sentence_format(sentence, "%s and %s", all, more));
    add_way(sentence, "or else…", sentence_format(sentence, "%s or %s", all, more));
    if (first_end < span.end)
        add_way(
            sentence, "Remove the first test",
            sentence_piece(sentence, span_trimmed(code, token_at(code, first_end, span.end).end, span.end)));
}
