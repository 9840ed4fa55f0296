/* What could be typed at the caret. The text area lists those that go on from the word there. */
#include <string.h>

#include "tools/edit/event/events.h"

typedef struct Completion {
    Events *events;
    Sentence draft;
    Items items;
    Table seen;
    int32_t offset;
    const char *word; /* What has been typed of it. */
} Completion;

static void suggest(Completion *completion, const char *text, const char *hint) {
    if (table_get(&completion->seen, text) != NONE || !table_set(&completion->seen, text, 0)) return;
    Items cells = {0};
    items_add_text(&cells, text);
    items_add_text(&cells, hint);
    items_add_row(&completion->items, &cells);
}

static void suggest_each(Completion *completion, const char *words) {
    for (; *words; words += strcspn(words, " "), words += *words == ' ')
        suggest(completion, sentence_format(&completion->draft, "%.*s", (int)strcspn(words, " "), words), "");
}

/* A message or a parameter exists by being written, so half a word would be offered as whole. */
static bool is_only_typed(const Completion *completion, gmt_sort sort, const char *name) {
    if ((sort != GMT_MESSAGE && sort != GMT_PARAMETER) || strcmp(name, completion->word) != 0) return false;
    Uses uses = {0};
    bool only = know_uses(completion->events->project, sort, name, &uses) && uses.list.count == 1;
    uses_free(&uses);
    return only;
}

static void suggest_names(Completion *completion, gmt_sort sort, const char *choices) {
    Ways ways = {0};
    offer_names(&completion->draft, sort, choices, &ways);
    for (int32_t i = 0; i < ways.count; i++)
        if (!is_only_typed(completion, sort, ways.items[i].code)) suggest(completion, ways.items[i].code, "");
    ARRAY_FREE(&ways);
    /* The menus have the owner only as `self`. */
    const char *own = node_get(completion->events->project, completion->events->grammar.owner, "name");
    if (own && sort >= GMT_OBJECT && sort <= GMT_TARGET && table_get(&completion->seen, "self") != NONE)
        suggest(completion, own, "");
}

static void suggest_values(Completion *completion) {
    gmt_reading reading;
    gmt_function function;
    events_read(completion->events, &reading);
    for (int32_t i = 0; i < reading.local_count; i++) {
        const gmt_local *local = &reading.locals[i];
        if (local->end < completion->offset && completion->offset <= local->until + 1)
            suggest(completion,
                    sentence_format(&completion->draft, "%.*s", local->end - local->start,
                                    events_text(completion->events) + local->start),
                    "local");
    }
    gmt_reading_free(&reading);
    suggest_names(completion, GMT_OBJECT, NULL);
    suggest_names(completion, GMT_FUNCTION, NULL);
    for (int32_t i = 0; gmt_function_at(i, &function); i++)
        suggest(completion, function.name, function.usage);
    for (int32_t i = 0; gmt_keyword(i); i++) suggest(completion, gmt_keyword(i), "");
}

static void suggest_messages(Completion *completion) {
    gmt_message message;
    for (int32_t i = 0; gmt_message_at(i, &message); i++) suggest(completion, message.name, message.when);
    suggest_names(completion, GMT_MESSAGE, NULL);
}

static void suggest_members(Completion *completion, bool of_message) {
    gmt_message message;
    for (int32_t i = 0; of_message && gmt_message_at(i, &message); i++)
        suggest_each(completion, message.carries);
    suggest_names(completion, GMT_PARAMETER, NULL);
}

/* What the usages that begin so have next. False if none does. */
static bool suggest_next_parts(Completion *completion, const char *code) {
    const Grammar *grammar = &completion->events->grammar;
    bool draws = node_is(grammar->project, grammar->owner, "image"), any = false;
    uint64_t offered = 0;
    Buffer usages = {0};
    for (int32_t i = 0; i < grammar->words.count; i++) {
        const gmt_word *word = &grammar->words.items[i];
        Span parts[GMT_MOST_PARTS], rest = {0, (int32_t)strlen(code)};
        int32_t count = word_match(word, code, parts, &rest);
        if (word->draws != draws || count == word->part_count || rest.start < rest.end) continue;
        const gmt_part *part = &word->parts[count];
        if (count) buffer_format(&usages, "%s%s", usages.bytes.count ? "   |   " : "", word->usage);
        if (!part->is_argument && *part->text != ',')
            suggest(completion, part->text, count ? word->usage : word->help);
        if (part->is_argument && !(offered >> part->sort & 1))
            suggest_names(completion, part->sort, part->choices);
        if (part->is_argument) offered |= 1ULL << part->sort;
        any |= !part->is_argument || part->sort >= GMT_OBJECT || part->sort == GMT_CHOICE;
    }
    if (usages.bytes.count) editor_say(completion->events->editor, "%s", buffer_text(&usages));
    buffer_free(&usages);
    return any;
}

/* `code` is the line as far as the word at the caret. */
static void suggest_after(Completion *completion, const char *code, bool indented) {
    int32_t end = (int32_t)strlen(code), start = 0;
    Span last = {0}, before = {0};
    for (Span token = token_at(code, 0, end); token.start < token.end;
         token = token_at(code, token.end, end)) {
        before = last;
        last = token;
        if (span_is(code, token, ":") || span_is(code, token, "=")) start = token.end;
    }
    /* What could not be read is a comment, or text that is still open. Only its braces hold names. */
    const char *unread = code + span_trimmed(code, last.end, end).start, *brace = strrchr(unread, '{');
    if (*unread == '"' && brace && !strchr(brace, '}')) {
        if (code[end - 1] == '.')
            suggest_members(completion, strstr(brace, "message.") != NULL);
        else
            suggest_values(completion);
    }
    if (*unread) return;
    if (span_is(code, last, "."))
        suggest_members(completion, span_is(code, before, "message"));
    else if (!last.end && !indented)
        suggest_each(completion, "on every function");
    else if (!before.end && span_is(code, last, "on"))
        suggest_messages(completion);
    else if (span_is(code, last, "has") || (span_is(code, before, "on") && span_is(code, last, "use")))
        suggest_names(completion, GMT_ITEM, NULL);
    else if (span_is(code, last, "of"))
        suggest_names(completion, GMT_PAGE, NULL);
    else if (code_begins(code, "every") && !start)
        suggest_each(completion, "seconds second");
    else if (span_is(code, last, "let") || span_is(code, last, "for") || span_is(code, last, "function")
                 ? before.end > start
                 : true)
        if (!suggest_next_parts(completion, code + start) || last.end == start) suggest_values(completion);
}

void typed_suggest(Events *events, int32_t offset) {
    const char *text = events_text(events);
    int32_t start = offset, word = offset;
    while (start && text[start - 1] != '\n') start--;
    while (word > start && (text[word - 1] & 0x80 || text_is_name_character(text[word - 1]))) word--;
    Completion completion = {
        events,
        {.grammar = &events->grammar, .outline = &events->outline, .line = NONE, .code = ""},
        .offset = offset};
    completion.word = sentence_format(&completion.draft, "%.*s", offset - word, text + word);
    int32_t begin = span_trimmed(text, start, word).start;
    if (events_show_script(events) && word - begin <= LONGEST_SENTENCE)
        suggest_after(&completion, sentence_format(&completion.draft, "%.*s", word - begin, text + begin),
                      begin > start);
    ui_set_items(events->editor, events->area, "suggestions", &completion.items);
    table_free(&completion.seen);
    sentence_free(&completion.draft);
}
