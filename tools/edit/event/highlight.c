/* The colours of the typed text: a script's by the engine's tokens, and markup's by its brackets and quotes.
 */
#include <libgame-tools/lines.h>
#include <string.h>

#include "tools/edit/event/events.h"

/* A longer text is left plain. */
enum { MOST_COLORED_BYTES = 400000, LOOK_FAULT = GMT_TOKEN_COMMENT + 1, LOOK_WARNING };

static const char *const looks[] = {
    [GMT_TOKEN_KEYWORD] = "#c792ea",   [GMT_TOKEN_WORD] = "accent",
    [GMT_TOKEN_CONSTANT] = "#f5a97f",  [GMT_TOKEN_LOCAL] = "italic",
    [GMT_TOKEN_MEMBER] = "#7fdbca",    [GMT_TOKEN_FUNCTION] = "warning",
    [GMT_TOKEN_MESSAGE] = "warning",   [GMT_TOKEN_NUMBER] = "#f5a97f",
    [GMT_TOKEN_TEXT] = "success",      [GMT_TOKEN_COMMENT] = "italic muted",
    [LOOK_FAULT] = "underline danger", [LOOK_WARNING] = "underline warning",
};

void events_read(const Events *events, gmt_reading *reading) {
    ARRAY(const char *) usages = {0};
    Nodes words = {0};
    (void)project_list(events->project, "word", &words);
    for (int32_t i = 0; i < words.count; i++) {
        const char *usage = node_get(events->project, words.items[i], "usage");
        if (usage && !ARRAY_PUSH(&usages, usage)) break;
    }
    (void)gmt_read_script(events_text(events),
                          &(gmt_setting){.usages = usages.items, .usage_count = usages.count}, reading);
    ARRAY_FREE(&usages);
    ARRAY_FREE(&words);
}

static void color_tokens(const gmt_reading *reading, uint8_t *colors) {
    for (int32_t i = 0; i < reading->token_count; i++) {
        const gmt_token *token = &reading->tokens[i];
        memset(colors + token->start, (int)token->type, (size_t)(token->end - token->start));
    }
}

static size_t span_to(const char *text, const char *ending) {
    const char *end = strstr(text, ending);
    return end ? (size_t)(end - text) + strlen(ending) : strlen(text);
}

static void color_markup(const char *text, uint8_t *colors) {
    bool in_tag = false, in_script = false;
    for (size_t at = 0, length; text[at]; at += length) {
        const char *here = text + at;
        int look = in_tag ? GMT_TOKEN_MEMBER : GMT_TOKEN_NAME;
        length = 1;
        if (!in_tag && in_script && strncmp(here, "</", 2) != 0) continue;
        if (!in_tag && strncmp(here, "<!--", 4) == 0) {
            length = span_to(here, "-->");
            look = GMT_TOKEN_COMMENT;
        } else if (*here == '<') {
            length += strcspn(here + 1, " \t\n<>");
            look = GMT_TOKEN_WORD;
            in_script = strncmp(here, "<script>", 8) == 0;
            in_tag = true;
        } else if (in_tag && (*here == '"' || *here == '\'')) {
            length += strcspn(here + 1, *here == '"' ? "\"<" : "'<");
            length += here[length] == *here;
            look = GMT_TOKEN_TEXT;
        } else if (in_tag && (*here == '>' || *here == '/')) {
            look = GMT_TOKEN_WORD;
            in_tag = *here != '>';
        }
        memset(colors + at, look, length);
    }
}

/* A fault at the end of a line, where there is nothing to underline, is shown on the last word. */
static void underline(const char *text, const Mark *mark, uint8_t *colors) {
    int32_t start = mark->offset, end = start + gmt_line_token(text + start);
    if (end == start) end += (int32_t)strcspn(text + start, "\n");
    if (end == start)
        while (start && !strchr(" \n", text[start - 1])) start--;
    memset(colors + start, mark->warning ? LOOK_WARNING : LOOK_FAULT, (size_t)(end - start));
}

void typed_highlight(Events *events) {
    const char *text = events_text(events);
    int32_t length = events->outline.text.bytes.count;
    uint8_t *colors = length <= MOST_COLORED_BYTES ? calloc((size_t)length + 1, 1) : NULL;
    Items ranges = {0};
    if (colors && events_show_script(events)) {
        gmt_reading reading;
        events_read(events, &reading);
        color_tokens(&reading, colors);
        gmt_reading_free(&reading);
    } else if (colors && text[strspn(text, " \t\n")] == '<') {
        color_markup(text, colors);
    }
    for (int32_t i = 0; colors && i < events->marks.count; i++)
        if (events->marks.items[i].offset <= length) underline(text, &events->marks.items[i], colors);
    for (int32_t at = 0, characters = 0; colors && at < length;) {
        int32_t look = colors[at], start = characters;
        for (; at < length && (colors[at] == look || (text[at] & 0xc0) == 0x80); at++)
            characters += (text[at] & 0xc0) != 0x80;
        if (!looks[look]) continue;
        Items range = {0};
        items_add_number(&range, start);
        items_add_number(&range, characters);
        items_add_text(&range, looks[look]);
        items_add_row(&ranges, &range);
    }
    free(colors);
    ui_set_items(events->editor, events->area, "highlights", &ranges);
}
