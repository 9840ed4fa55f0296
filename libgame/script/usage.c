/* Matches a line against the usages of the words. Several may begin alike: the first that fits it all wins.
 */
#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "script/parser.h"

size_t word_next_part(const char **usage) {
    *usage += strspn(*usage, " ");
    return **usage == ',' ? 1 : strcspn(*usage, " ,");
}

bool word_check_usage(const char *usage, Error *error) {
    static const char *const taken[] = {"if",       "elif",     "else", "while",  "for",    "break",
                                        "continue", "stop",     "pass", "return", "choose", "let",
                                        "together", "cutscene", "on",   "every"};
    if (strlen(usage) > MAX_USAGE_BYTES)
        return FAIL(error, ERROR_LIMIT, "a word's usage has at most %d bytes", MAX_USAGE_BYTES);
    int32_t parts = 0, arguments = 0;
    for (size_t length; (length = word_next_part(&usage)) != 0; usage += length, parts++) {
        char part[MAX_USAGE_BYTES + 1];
        (void)snprintf(part, sizeof part, "%.*s", (int)length, usage);
        if ((*part != ',' || !parts) && !text_check_name(part, error)) return false;
        arguments += word_part_is_argument(part);
        for (int32_t i = 0; !parts && i < COUNT_OF(taken); i++)
            if (strcmp(part, taken[i]) == 0)
                return FAIL(error, ERROR_ARGUMENT, "\"%s\" is a part of the language", part);
        if (arguments && !parts) break;
    }
    if (!parts)
        return FAIL(error, ERROR_ARGUMENT, "a usage begins with the word, as in \"shake WHO for SECONDS\"");
    return arguments <= MAX_ARGUMENTS ||
           FAIL(error, ERROR_LIMIT, "a word has at most %d arguments", MAX_ARGUMENTS);
}

static bool same_part(const char *part, size_t length, const char *start, const char *end) {
    return (size_t)(end - start) == length && memcmp(part, start, length) == 0;
}

Purpose word_part_purpose(const char *part, size_t length) {
    static const struct {
        const char *name;
        Purpose purpose;
    } purposes[] = {
        {"WHO", FOR_OBJECT},       {"OBJECT", FOR_OBJECT},       {"PAGE", FOR_OBJECT},
        {"TARGET", FOR_TARGET},    {"ITEM", FOR_ITEM},           {"TEXT", FOR_PHRASE},
        {"NAME", FOR_MESSAGE},     {"SOUND", FOR_SOUND},         {"ACTION", FOR_ACTION},
        {"GROUND", FOR_GROUND},    {"PROTOTYPE", FOR_PROTOTYPE}, {"DIRECTION", FOR_FACING},
        {"PARAMS", FOR_PARAMS},    {"IMAGE", FOR_IMAGE},         {"COLOR", FOR_VALUE},
        {"POINTS", FOR_VALUE},     {"FONT", FOR_VALUE},          {"INTERFACE", FOR_INTERFACE},
        {"STYLE", FOR_TRANSITION}, {"REQUEST", FOR_VALUE},
    };
    for (int32_t i = 0; i < COUNT_OF(purposes); i++)
        if (same_part(part, length, purposes[i].name, strchr(purposes[i].name, 0)))
            return purposes[i].purpose;
    return FOR_NUMBER;
}

static bool match(Parser *parser, const Word *word, Expr **arguments) {
    const char *usage = word->usage;
    *arguments = NULL;
    for (size_t length; (length = word_next_part(&usage)) != 0; usage += length) {
        if (word_part_is_argument(usage)) {
            *arguments =
                parse_for(parser, word->traits & WORD_HOSTS ? FOR_VALUE : word_part_purpose(usage, length));
            if (!*arguments) return false;
            arguments = &(*arguments)->next;
        } else {
            char part[MAX_USAGE_BYTES + 1];
            size_t kept = length < MAX_USAGE_BYTES ? length : MAX_USAGE_BYTES;
            memcpy(part, usage, kept);
            part[kept] = 0;
            if (!parser_expect(parser, part)) return false;
        }
    }
    return parser->token->type == TOKEN_END || parser_unexpected(parser, "the end of the line");
}

/* A host's come first, so that a word which the engine gains later never takes over one of theirs. */
static const Word *word_at(const Vocabulary *vocabulary, int32_t index) {
    if (index < vocabulary->more_count) return &vocabulary->more_words[index];
    index -= vocabulary->more_count;
    return index < vocabulary->word_count ? &vocabulary->words[index] : NULL;
}

static bool begins_with(const Word *word, const char *start, const char *end) {
    return same_part(word->usage, strcspn(word->usage, " ,"), start, end);
}

bool vocabulary_has_word(const Vocabulary *vocabulary, const char *name) {
    const Word *word;
    for (int32_t i = 0; (word = word_at(vocabulary, i)) != NULL; i++)
        if (begins_with(word, name, strchr(name, 0))) return true;
    return false;
}

static bool is_later(Place a, Place b) {
    return a.line != b.line ? a.line > b.line : a.column > b.column;
}

bool parse_word(Parser *parser, Instr *instr, bool *known) {
    const Token *start = parser->token;
    const Word *word;
    Buffer usages = {0};
    Error best = {0};
    Place farthest = {0};
    bool found = false;
    for (int32_t i = 0; !found && (word = word_at(parser->vocabulary, i)) != NULL; i++) {
        if (!begins_with(word, start->start, start->end)) continue;
        Expr *arguments;
        parser->token = start;
        found = match(parser, word, &arguments);
        instr->word = word;
        instr->first = arguments;
        if (!found && is_later(parser->place, farthest)) best = parser->error, farthest = parser->place;
        buffer_format(&usages, "%s%s", usages.bytes.count ? ", or " : "", word->usage);
    }
    *known = found || farthest.line;
    if (!found && *known)
        (void)parser_fail(parser, &(Token){.line = farthest.line, .column = farthest.column}, "%s; write %s",
                          best.message, buffer_text(&usages));
    buffer_free(&usages);
    return found;
}

void parser_offer_words(const Parser *parser, NearName *near) {
    const Word *word;
    for (int32_t i = 0; (word = word_at(parser->vocabulary, i)) != NULL; i++) {
        char *first = arena_text(&parser->program->arena, word->usage);
        if (first) first[strcspn(first, " ,")] = 0;
        near_name_offer(near, first);
    }
}
