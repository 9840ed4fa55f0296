/* Which sentence a line is. */
#include "tools/edit/event/sentence.h"

#include <libgame-tools/lines.h>
#include <string.h>

bool line_is_option(const Outline *outline, int32_t line) {
    const Line *own = &outline->lines.items[line];
    return own->parent != NONE && !line_is_comment(own) &&
           strcmp(outline->lines.items[own->parent].code, "choose") == 0;
}

static int32_t end_of(const Sentence *sentence) {
    return (int32_t)strlen(sentence->code);
}

static Span rest_after(const Sentence *sentence, Span token) {
    return span_trimmed(sentence->code, token.end, end_of(sentence));
}

static Span expression_at(const char *code, Span within) {
    return (Span){within.start, within.start + gmt_line_expression(code + within.start)};
}

int32_t word_match(const gmt_word *word, const char *code, Span *parts, Span *rest) {
    for (int32_t i = 0; i < word->part_count; i++) {
        const gmt_part *part = &word->parts[i];
        *rest = span_trimmed(code, rest->start, rest->end);
        parts[i] = !part->is_argument         ? token_at(code, rest->start, rest->end)
                   : part->sort == GMT_PARAMS ? *rest
                                              : expression_at(code, *rest);
        if (part->is_argument ? parts[i].start == parts[i].end : !span_is(code, parts[i], part->text))
            return i;
        rest->start = parts[i].end;
    }
    *rest = span_trimmed(code, rest->start, rest->end);
    return word->part_count;
}

static const char *capital(Sentence *sentence, const char *word) {
    return sentence_format(sentence, "%c%s", *word - 'a' + 'A', word + 1);
}

static void add_variants(Sentence *sentence, Span span) {
    const gmt_word *word = sentence->word;
    bool any = false;
    for (int32_t i = 0; sentence->editing && i < sentence->grammar->words.count; i++) {
        const gmt_word *other = &sentence->grammar->words.items[i];
        if (other == word || other->draws != word->draws ||
            strcmp(other->parts[0].text, word->parts[0].text) != 0)
            continue;
        const char *lack, *code = usual_statement(sentence, other, &lack);
        if (!code) continue;
        if (!any) {
            add_slot(sentence, (Slot){.kind = SLOT_WAYS, .role = "form", .span = span, .shown = ""});
            add_way(sentence, "…", NULL);
        }
        add_way(sentence, word_title(sentence, other), code);
        any = true;
    }
}

static void add_word(Sentence *sentence, const gmt_word *word, const Span *parts, Span span) {
    bool says = strcmp(word->parts[0].text, "say") == 0,
         has_speaker = says && word->parts[1].sort != GMT_PHRASE;
    sentence->word = word;
    sentence->help = word->help;
    sentence->speaks = says || strcmp(word->parts[0].text, "ask") == 0;
    sentence->icon = sentence->speaks                    ? "talk"
                     : strstr(word->usage, "SOUND")      ? "sound"
                     : strstr(word->usage, "ITEM")       ? "item"
                     : strstr(word->usage, "NAME")       ? "message"
                     : strstr(word->usage, "PAGE")       ? "page"
                     : strstr(word->usage, " to TARGET") ? "route"
                                                         : "play";
    if (!has_speaker)
        add_label(sentence, says         ? "Narrate"
                            : span.start ? word->parts[0].text
                                         : capital(sentence, word->parts[0].text));
    for (int32_t i = 1; i < word->part_count; i++) {
        const gmt_part *part = &word->parts[i];
        if (!part->is_argument) {
            add_label(sentence, part->text);
            continue;
        }
        char role[sizeof part->text];
        memcpy(role, part->text, sizeof role);
        text_make_lower(role);
        add_argument(sentence, sentence_format(sentence, "%s", role), parts[i], part->sort, part->choices);
        if (has_speaker && i == 1) add_label(sentence, "says");
        bool has_unit = i + 1 < word->part_count && strncmp(part[1].text, "second", 6) == 0;
        if (!has_unit && (strcmp(role, "seconds") == 0 || strcmp(role, "pixels") == 0))
            add_label(sentence, sentence_format(sentence, "%s", role));
    }
    add_variants(sentence, span);
}

static bool read_word(Sentence *sentence, Span span) {
    Span parts[GMT_MOST_PARTS] = {{0}}, first = token_at(sentence->code, span.start, span.end);
    for (int32_t i = 0; i < sentence->grammar->words.count; i++) {
        const gmt_word *word = &sentence->grammar->words.items[i];
        Span rest = span;
        if (!span_is(sentence->code, first, word->parts[0].text) ||
            word_match(word, sentence->code, parts, &rest) < word->part_count || rest.start < rest.end)
            continue;
        add_word(sentence, word, parts, span);
        return true;
    }
    return false;
}

static void add_filter(Sentence *sentence, const gmt_message *message, Span name) {
    Span rest = rest_after(sentence, name);
    bool item = strcmp(message->filter, "ITEM") == 0;
    if (strcmp(message->filter, "PIXELS") == 0) {
        add_label(sentence, "within");
        add_argument(sentence, "pixels", rest, GMT_NUMBER, NULL);
        add_label(sentence, "pixels");
    } else if (*message->filter) {
        const char *absent = item ? "any item" : "any key";
        add_label(sentence, ":");
        add_slot(
            sentence,
            (Slot){.kind = SLOT_NAME,
                   .role = item ? "item" : "key",
                   .span = {name.end, rest.end},
                   .shown = rest.start < rest.end ? sentence_piece(sentence, rest) : absent,
                   .sort = item ? GMT_ITEM : GMT_CHOICE,
                   .absent = absent,
                   .choices =
                       item ? NULL : "space return tab a b c d e f g h i j k l m n o p q r s t u v w x y z"});
    }
}

static bool read_header(Sentence *sentence, Span first) {
    const char *code = sentence->code;
    Span name = token_at(code, first.end, end_of(sentence));
    if (span_is(code, first, "function")) {
        sentence->icon = "code";
        add_label(sentence, "How to");
        add_slot(sentence,
                 (Slot){.kind = SLOT_CODE, .role = "function", .span = rest_after(sentence, first)});
        return true;
    }
    if (span_is(code, first, "every")) {
        bool each_second = span_is(code, name, "second");
        sentence->icon = "timer";
        add_label(sentence, "Every");
        add_slot(sentence,
                 (Slot){.kind = each_second ? SLOT_CODE : SLOT_VALUE, .role = "seconds", .span = name});
        if (!each_second) add_label(sentence, "seconds");
        return true;
    }
    gmt_message message;
    bool known = false;
    for (int32_t i = 0; !known && gmt_message_at(i, &message); i++) known = span_is(code, name, message.name);
    const char *when = known ? message.when : "it gets a message";
    sentence->icon = known ? "flag" : "message";
    add_label(sentence, "When");
    add_slot(sentence,
             (Slot){.kind = SLOT_WAYS, .role = "when", .span = {0, end_of(sentence)}, .shown = when});
    add_way(sentence, when, NULL);
    Ways headers = {0};
    if (sentence->editing) offer_headers(sentence, &headers);
    for (int32_t i = 0; i < headers.count; i++)
        if (strcmp(headers.items[i].label, when) != 0)
            add_way(sentence, headers.items[i].label, headers.items[i].code);
    ARRAY_FREE(&headers);
    if (known) {
        add_filter(sentence, &message, name);
    } else {
        add_label(sentence, ":");
        add_argument(sentence, "name", name, GMT_MESSAGE, NULL);
    }
    return true;
}

/* `once` may stand before the text, after it, or after the condition. */
static bool read_option(Sentence *sentence) {
    const char *code = sentence->code;
    int32_t end = end_of(sentence);
    Span text = {0}, condition = {0}, clause = {end, end}, once = {end, end};
    for (Span token = token_at(code, 0, end), last = {0}; token.start < token.end;
         last = token, token = token_at(code, token.end, end)) {
        if (span_is(code, token, "once")) {
            once = (Span){last.end, last.end ? token.end : rest_after(sentence, token).start};
        } else if (code[token.start] == '"' && !text.end) {
            text = token;
        } else if (span_is(code, token, "if") && !condition.end) {
            token = condition = expression_at(code, rest_after(sentence, token));
            clause = (Span){last.end, condition.end};
        } else {
            return false;
        }
    }
    if (!text.end || (condition.end && condition.start == condition.end)) return false;
    sentence->icon = "right";
    sentence->speaks = true;
    sentence->help = "The player can choose this. What follows from it stands under it.";
    add_argument(sentence, "text", text, GMT_PHRASE, NULL);
    add_slot(sentence, (Slot){.kind = SLOT_TOGGLE,
                              .role = "once",
                              .span = once,
                              .shown = once.start < once.end ? "only once" : ""});
    add_way(sentence, "only once", once.start < once.end ? "" : " once");
    add_slot(sentence, (Slot){.kind = SLOT_WAYS,
                              .role = "offered",
                              .span = clause,
                              .shown = condition.end ? "if" : "",
                              .new_row = condition.end});
    add_way(sentence, condition.end ? "if" : "always", NULL);
    if (sentence->editing)
        add_way(sentence, condition.end ? "always" : "if",
                condition.end ? "" : sentence_format(sentence, " if %s", usual_condition(sentence)));
    if (condition.end) add_condition(sentence, condition);
    return true;
}

static bool read_assignment(Sentence *sentence, bool local) {
    static const Way signs[] = {
        {"to", "="}, {"up by", "+="}, {"down by", "-="}, {"to itself times", "*="}, {"to itself over", "/="}};
    const char *code = sentence->code;
    Span all = {local ? 3 : 0, end_of(sentence)}, sign = find_outermost(code, all, "= += -= *= /=");
    Span target = span_trimmed(code, all.start, sign.start), value = rest_after(sentence, sign);
    if (value.start == value.end || expression_at(code, target).end != target.end ||
        target.start == target.end)
        return false;
    sentence->icon = "pencil";
    sentence->help =
        local ? "Keeps a value until this rule has ended." : "Keeps a value, which conditions can test.";
    add_label(sentence, local ? "Let" : "Set");
    add_variable(sentence, target);
    if (local) add_label(sentence, "be");
    for (int32_t i = 0; !local && i < COUNT_OF(signs); i++) {
        if (!span_is(code, sign, signs[i].code)) continue;
        add_slot(sentence, (Slot){.kind = SLOT_WAYS, .role = "sign", .span = sign, .shown = signs[i].label});
        add_way(sentence, signs[i].label, NULL);
        for (int32_t j = 0; j < COUNT_OF(signs); j++)
            if (j != i) add_way(sentence, signs[j].label, signs[j].code);
    }
    if (expression_at(code, value).end == value.end)
        add_value(sentence, value);
    else if (!read_word(sentence, value))
        add_slot(sentence, (Slot){.kind = SLOT_CODE, .role = "value", .span = value});
    return true;
}

static bool read_flow(Sentence *sentence, Span first) {
    static const struct {
        const char *word, *label, *icon;
        bool tests;
    } flows[] = {
        {"if", "If", "link", true},
        {"elif", "Otherwise, if", "link", true},
        {"while", "Repeat while", "loop", true},
        {"while true", "Repeat", "loop", false},
        {"else", "Otherwise", "link", false},
        {"choose", "The player chooses", "list", false},
        {"cutscene", "As a cut-scene", "animation", false},
        {"together", "All at once", "layers", false},
        {"break", "Stop repeating", "stop", false},
        {"continue", "Repeat from the top", "loop", false},
        {"stop", "End this rule", "stop", false},
        {"return", "Go back", "stop", false},
        {"pass", "Nothing yet", "minus", false},
    };
    Span rest = rest_after(sentence, first);
    for (int32_t i = COUNT_OF(flows) - 1; i >= 0; i--) {
        if (flows[i].tests ? !span_is(sentence->code, first, flows[i].word) || rest.start == rest.end
                           : strcmp(sentence->code, flows[i].word) != 0)
            continue;
        sentence->icon = flows[i].icon;
        sentence->speaks = span_is(sentence->code, first, "choose");
        add_label(sentence, flows[i].label);
        if (flows[i].tests) add_condition(sentence, rest);
        return true;
    }
    Span name = token_at(sentence->code, first.end, rest.end),
         within = token_at(sentence->code, name.end, rest.end);
    if (!span_is(sentence->code, first, "for") || !span_is(sentence->code, within, "in")) return false;
    sentence->icon = "loop";
    add_label(sentence, "For");
    add_argument(sentence, "variable", name, GMT_VALUE, NULL);
    add_label(sentence, "in");
    add_argument(sentence, "value", rest_after(sentence, within), GMT_VALUE, NULL);
    return true;
}

static bool read_call(Sentence *sentence, Span first) {
    const char *code = sentence->code;
    int32_t end = end_of(sentence);
    if (code[first.end] != '(' || code[end - 1] != ')' ||
        find_outermost(code, (Span){0, end}, ")").end != end)
        return false;
    add_label(sentence, "Do");
    add_argument(sentence, "function", first, GMT_FUNCTION, NULL);
    if (first.end + 2 == end && !sentence->editing) return true;
    add_label(sentence, "with");
    add_slot(sentence, (Slot){.kind = SLOT_CODE, .role = "arguments", .span = {first.end + 1, end - 1}});
    return true;
}

static bool read_any(Sentence *sentence, const Line *line) {
    Span all = {0, end_of(sentence)}, first = token_at(sentence->code, 0, all.end);
    if (line_is_comment(line)) {
        sentence->icon = "info";
        sentence->help = "A note for you. It does nothing.";
        add_slot(
            sentence,
            (Slot){.kind = SLOT_CODE, .role = "note", .span = {sentence->code[1] == ' ' ? 2 : 1, all.end}});
        return true;
    }
    if (line_is_routine(line)) return read_header(sentence, first);
    if (line_is_option(sentence->outline, sentence->line)) return read_option(sentence);
    return read_assignment(sentence, span_is(sentence->code, first, "let")) || read_flow(sentence, first) ||
           read_word(sentence, all) || read_call(sentence, first);
}

void sentence_read(Sentence *sentence, int32_t line) {
    const Line *own = &sentence->outline->lines.items[line];
    sentence_free(sentence);
    sentence->line = line;
    sentence->code = sentence_format(sentence, "%s", own->code);
    sentence->icon = "code";
    sentence->help = "";
    if (strchr(sentence->code, '\n')) {
        sentence->help = "This takes several lines: change it in the text.";
        add_label(sentence, sentence->code);
    } else if (end_of(sentence) > LONGEST_SENTENCE || !read_any(sentence, own)) {
        add_slot(sentence, (Slot){.kind = SLOT_CODE, .role = "code", .span = {0, end_of(sentence)}});
    }
}

void sentence_free(Sentence *sentence) {
    for (int32_t i = 0; i < sentence->slots.count; i++) ARRAY_FREE(&sentence->slots.items[i].ways);
    ARRAY_FREE(&sentence->slots);
    arena_free(&sentence->arena);
    *sentence = (Sentence){.grammar = sentence->grammar,
                           .outline = sentence->outline,
                           .editing = sentence->editing,
                           .line = NONE};
}
