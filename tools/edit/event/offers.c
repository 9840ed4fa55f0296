/* What the menus offer: names, headers, and the first draft of each statement. */
#include <string.h>

#include "tools/edit/event/sentence.h"

const char *name_shown(const Grammar *grammar, const char *name) {
    const char *own = node_get(grammar->project, grammar->owner, "name");
    if (strcmp(name, "self") == 0)
        return grammar->owner == project_root(grammar->project)                 ? "the game"
               : own && !node_is(grammar->project, grammar->owner, "prototype") ? own
                                                                                : "this one";
    return strcmp(name, "player") == 0   ? "the player"
           : strcmp(name, "game") == 0   ? "the game"
           : strcmp(name, "sender") == 0 ? "the sender"
                                         : name;
}

/* Nothing is offered twice under one label, so an owner's own name is `self`. */
typedef struct Offering {
    Sentence *sentence;
    Ways *ways;
    Table labels;
    bool plain;
} Offering;

static void offer(Offering *offering, const char *name) {
    Sentence *sentence = offering->sentence;
    const char *label = offering->plain ? name : name_shown(sentence->grammar, name);
    if (table_get(&offering->labels, label) != NONE) return;
    Way way = {sentence_format(sentence, "%s", label), sentence_format(sentence, "%s", name)};
    sentence->failed |= !table_set(&offering->labels, label, 0) || !ARRAY_PUSH(offering->ways, way);
}

static void offer_locals(Offering *offering) {
    Sentence *sentence = offering->sentence;
    const Line *lines = sentence->outline->lines.items;
    for (int32_t i = sentence->line - 1; i >= 0 && lines[i].depth && lines[i + 1].depth; i--) {
        const char *code = lines[i].code;
        if (!code_begins(code, "let") && !code_begins(code, "for")) continue;
        Span name = token_at(code, 3, (int32_t)strlen(code));
        offer(offering, sentence_format(sentence, "%.*s", name.end - name.start, code + name.start));
    }
}

static bool is_engines(const char *name) {
    gmt_message message;
    for (int32_t i = 0; gmt_message_at(i, &message); i++)
        if (strcmp(message.name, name) == 0) return true;
    return false;
}

static void offer_known(Offering *offering, gmt_sort sort) {
    const Grammar *grammar = offering->sentence->grammar;
    Names names = {0};
    offering->sentence->failed |=
        !know_names(grammar->project, sort, sort == GMT_ACTION ? 0 : grammar->owner, &names);
    for (int32_t i = 0; i < names.list.count; i++)
        if (sort != GMT_MESSAGE || !is_engines(names.list.items[i])) offer(offering, names.list.items[i]);
    names_free(&names);
}

static void offer_properties(Offering *offering) {
    gmt_attribute *properties = calloc(GMT_MOST_ATTRIBUTES, sizeof *properties);
    int32_t count = properties ? gmt_properties(NULL, properties, GMT_MOST_ATTRIBUTES) : 0;
    for (int32_t i = 0; i < count && i < GMT_MOST_ATTRIBUTES; i++) offer(offering, properties[i].name);
    free(properties);
}

void offer_names(Sentence *sentence, gmt_sort sort, const char *choices, Ways *ways) {
    const Grammar *grammar = sentence->grammar;
    const char *kind = know_kind(grammar->project, grammar->owner);
    bool anyone = sort == GMT_OBJECT || sort == GMT_TARGET;
    Offering offering = {sentence, ways, .plain = sort < GMT_OBJECT || sort > GMT_KIND};
    if (sort == GMT_CHARACTER) offer(&offering, "player");
    for (const char *at = choices ? choices : ""; *at; at += strcspn(at, " "), at += *at == ' ')
        offer(&offering, sentence_format(sentence, "%.*s", (int)strcspn(at, " "), at));
    if (anyone || (sort == GMT_CHARACTER && kind && gmt_kind_carries(kind)) ||
        (sort == GMT_ITEM && kind && gmt_kind_is_carried(kind) && sentence->line != NONE &&
         sentence->outline->lines.items[sentence->line].depth))
        offer(&offering, "self");
    if (anyone) offer(&offering, "player");
    if (sort >= GMT_OBJECT) offer_known(&offering, sort);
    if (sort == GMT_PARAMETER) offer_properties(&offering);
    if (anyone || sort == GMT_CHARACTER) offer_locals(&offering);
    if (anyone || sort == GMT_CHARACTER) offer(&offering, "sender");
    if (sort == GMT_OBJECT) offer(&offering, "game");
    table_free(&offering.labels);
}

const char *usual_argument(Sentence *sentence, gmt_sort sort, const char *choices) {
    if (sort == GMT_PHRASE || sort == GMT_TEXT) return "\"\"";
    if (sort == GMT_PARAMS) return "volume = 1";
    if (sort == GMT_COLOR) return "\"#ffffff\"";
    if (sort == GMT_POINTS) return "[[0, 0], [8, 0], [4, 6]]";
    if (sort < GMT_OBJECT && sort != GMT_CHOICE) return "1";
    Ways ways = {0};
    offer_names(sentence, sort, choices, &ways);
    const char *first = ways.count ? ways.items[0].code : sort == GMT_MESSAGE ? "signal" : NULL;
    ARRAY_FREE(&ways);
    return first;
}

static int32_t count_parts(const gmt_word *word, const char *text) {
    int32_t count = 0;
    for (int32_t i = 0; i < word->part_count; i++) count += strcmp(word->parts[i].text, text) == 0;
    return count;
}

/* Where a word has two of a sort, they are told apart by what stands before them. */
static const char *kept_argument(Sentence *sentence, const gmt_word *word, int32_t index) {
    const gmt_word *was = sentence->word;
    const char *text = word->parts[index].text;
    int32_t slot = sentence->slots.count;
    for (int32_t i = was ? was->part_count - 1 : 0; i > 0; i--) {
        if (!was->parts[i].is_argument) continue;
        do slot--;
        while (slot > 0 && (sentence->slots.items[slot].kind == SLOT_LABEL ||
                            sentence->slots.items[slot].kind == SLOT_WAYS));
        if (slot >= 0 && strcmp(was->parts[i].text, text) == 0 &&
            (count_parts(was, text) + count_parts(word, text) == 2 ||
             strcmp(was->parts[i - 1].text, word->parts[index - 1].text) == 0))
            return sentence_piece(sentence, sentence->slots.items[slot].span);
    }
    return NULL;
}

static const char *part_title(const gmt_part *part) {
    static const char *const titles[][2] = {
        {"WHO", "someone"},
        {"TEXT", "a text"},
        {"TARGET", "a place"},
        {"OBJECT", "something"},
        {"ITEM", "an item"},
        {"COUNT", "so many of"},
        {"SECONDS", "some time"},
        {"PIXELS", "so far"},
        {"NAME", "a message"},
        {"ACTION", "an action"},
        {"PARAMS", "values"},
        {"SOUND", "a sound"},
        {"PAGE", "a page"},
        {"PROTOTYPE", "a new object"},
        {"DIRECTION", "a direction"},
        {"GROUND", "a ground"},
        {"INTERFACE", "…"},
        {"VOLUME", "a volume"},
        {"IMAGE", "…"},
    };
    for (int32_t i = 0; part->is_argument && i < COUNT_OF(titles); i++)
        if (strcmp(part->text, titles[i][0]) == 0) return titles[i][1];
    return part->text;
}

const char *usual_statement(Sentence *sentence, const gmt_word *word, const char **lack) {
    const char *code = word->parts[0].text;
    const Grammar *grammar = sentence->grammar;
    for (int32_t i = 1; i < word->part_count; i++) {
        const gmt_part *part = &word->parts[i];
        const char *text = part->is_argument ? kept_argument(sentence, word, i) : part->text;
        /* Who acts or gets is most often the player, and who speaks the owner. */
        if (!text && strcmp(part->text, "WHO") == 0)
            text = strcmp(word->parts[0].text, "say") == 0 &&
                           gmt_kind_carries(know_kind(grammar->project, grammar->owner))
                       ? "self"
                       : "player";
        if (!text && part->sort == GMT_PARAMS && strcmp(word->parts[0].text, "send") == 0)
            text = "amount = 1";
        if (!text && strcmp(part->text, "REQUEST") == 0) text = "\"pause\"";
        if (!text) text = usual_argument(sentence, part->sort, part->choices);
        *lack = part_title(part);
        if (!text) return NULL;
        code = sentence_format(sentence, "%s%s%s", code, *text == ',' ? "" : " ", text);
    }
    return code;
}

const char *word_title(Sentence *sentence, const gmt_word *word) {
    const char *first = word->parts[0].text,
               *title = sentence_format(sentence, "%c%s", *first - 'a' + 'A', first + 1);
    int32_t i = 1;
    if (strcmp(first, "say") == 0) {
        bool narrated = word->parts[1].sort == GMT_PHRASE;
        title = narrated ? "Narrate" : "Someone says";
        i += !narrated;
    }
    for (; i < word->part_count; i++) {
        char *text = arena_text(&sentence->arena, part_title(&word->parts[i]));
        if (!text) break;
        text_make_lower(text);
        title = sentence_format(sentence, "%s%s%s", title, *text == ',' ? "" : " ", text);
    }
    return title;
}

void offer_headers(Sentence *sentence, Ways *ways) {
    const Grammar *grammar = sentence->grammar;
    bool game = grammar->owner == project_root(grammar->project),
         page = node_is(grammar->project, grammar->owner, "page");
    gmt_message message;
    for (int32_t i = 0; gmt_message_at(i, &message); i++) {
        if (!(game ? message.for_game : page ? message.for_pages : message.for_objects)) continue;
        const char *filter = strcmp(message.filter, "PIXELS") == 0 ? " 40" : "";
        sentence->failed |= !ARRAY_PUSH(
            ways, (Way){message.when, sentence_format(sentence, "on %s%s", message.name, filter)});
    }
    Way own = {"it gets a message",
               sentence_format(sentence, "on %s", usual_argument(sentence, GMT_MESSAGE, NULL))};
    sentence->failed |= !ARRAY_PUSH(ways, own) ||
                        !ARRAY_PUSH(ways, (Way){"some time has passed, again and again", "every 5 seconds"});
}
