/* The menus that add rules and their steps. A command is named "event_add_" and its step. */
#include <string.h>

#include "tools/edit/event/events.h"

/* What is not one of the engine's words. In `lines`, ? stands for a condition and @ for the usual speaker. */
static const struct {
    const char *name, *group, *title, *lines;
} own_steps[] = {
    {"conversation", "Talk", "A conversation",
     "while true:\n    choose:\n        \"Hello.\":\n            say @ \"Hello.\"\n        \"Goodbye.\":\n   "
     "         break"},
    {"choose", "Talk", "A choice for the player", "choose:\n    \"Yes.\":\n        pass"},
    {"option", "Talk", "An option of the choice", "\"\":\n    pass"},
    {"reply", "Talk", "The player says a text", "say player \"\""},
    {"if", "Logic", "If…", "if ?:\n    pass"},
    {"elif", "Logic", "Otherwise, if…", "elif ?:\n    pass"},
    {"else", "Logic", "Otherwise, or if a step fails", "else:\n    pass"},
    {"set", "Logic", "Set a value", "self.done = true"},
    {"count", "Logic", "Add to a number", "game.score += 1"},
    {"let", "Logic", "Keep a value for this rule", "let number = random(1, 6)"},
    {"while", "Logic", "Repeat while…", "while ?:\n    wait 1"},
    {"for", "Logic", "For each of…", "for each in contents(player):\n    pass"},
    {"break", "Logic", "Stop repeating", "break"},
    {"stop", "Logic", "End this rule", "stop"},
    {"cutscene", "Logic", "As a cut-scene", "cutscene:\n    pass"},
    {"together", "Logic", "Several steps at once", "together:\n    pass"},
    {"call", "Logic", "Do a function", NULL},
    {"note", "Logic", "A note", "# Note"},
};

static Sentence draft_for(const Events *events) {
    return (Sentence){
        .grammar = &events->grammar, .outline = &events->outline, .line = events->line, .code = ""};
}

/* Its fixed words up to the first argument, as in "go_to". Of those that share a name, the menu has the
 * first. */
static const char *name_of(Sentence *draft, const gmt_word *word) {
    if (strcmp(word->usage, "say TEXT") == 0) return "narrate";
    const char *name = word->parts[0].text;
    for (int32_t i = 1; i < word->part_count && !word->parts[i].is_argument; i++)
        name = sentence_format(draft, "%s_%s", name, word->parts[i].text);
    return name;
}

static const gmt_word *word_named(Sentence *draft, const char *name) {
    for (int32_t i = 0; i < draft->grammar->words.count; i++)
        if (strcmp(name_of(draft, &draft->grammar->words.items[i]), name) == 0)
            return &draft->grammar->words.items[i];
    return NULL;
}

static void add_command(Editor *editor, gm_handle menu, const char *name, const char *title) {
    ui_set_text(editor, ui_add(editor, menu, "<command name='event_add_%s'/>", name), "text", title);
}

static gm_handle add_menu(Editor *editor, gm_handle parent, const char *name, const char *title) {
    return ui_add(editor, parent,
                  "<menu name='event_%s' text='%s  ▾' fill='raised' border='1' border_color='line' "
                  "radius='6' padding='4 10' min_height='28'/>",
                  name, title);
}

static gm_handle group_in(Events *events, Sentence *draft, gm_handle menu, const char *group) {
    const char *name = sentence_format(draft, "event_group_%s", group);
    gm_handle found = ui_find_in(events->editor, menu, name);
    return found ? found : ui_add(events->editor, menu, "<menu name='%s' text='%s'/>", name, group);
}

static const char *header_name(Sentence *draft, const Ways *headers, int32_t index) {
    if (index >= headers->count - 2) return index == headers->count - 1 ? "when_every" : "when_message";
    const char *message = headers->items[index].code + 3;
    return sentence_format(draft, "when_%.*s", (int)strcspn(message, " "), message);
}

static void add_when_menu(Events *events, Sentence *draft, gm_handle row) {
    gm_handle menu = add_menu(events->editor, row, "when", "When");
    Ways headers = {0};
    offer_headers(draft, &headers);
    for (int32_t i = 0; i < headers.count; i++) {
        if (i == headers.count - 2) (void)ui_add(events->editor, menu, "<separator/>");
        add_command(events->editor, menu, header_name(draft, &headers, i), headers.items[i].label);
    }
    add_command(events->editor, menu, "when_function", "another rule asks for it: a function");
    ARRAY_FREE(&headers);
}

void steps_build_menus(Events *events) {
    static const char *const shortcuts[][3] = {{"say", "Line", "Someone says something"},
                                               {"reply", "Reply", "The player says something"},
                                               {"choose", "Choice", "The player chooses what to say"},
                                               {"option", "Option", "One more thing to choose"}};
    Editor *editor = events->editor;
    gm_handle row = ui_find_in(editor, events->column, "event_menus");
    Sentence draft = draft_for(events);
    bool draws = node_is(events->project, events->grammar.owner, "image");
    draft.line = NONE;
    ui_clear(editor, row);
    if (!draws) add_when_menu(events, &draft, row);
    gm_handle menu = add_menu(editor, row, "do", "Do"), logic = add_menu(editor, row, "logic", "Logic");
    Table seen = {0};
    for (int32_t i = 0; i < events->grammar.words.count; i++) {
        const gmt_word *word = &events->grammar.words.items[i];
        const char *name = name_of(&draft, word);
        if (word->draws != draws || table_get(&seen, name) != NONE || !table_set(&seen, name, i)) continue;
        add_command(editor, group_in(events, &draft, menu, word->group), name, word_title(&draft, word));
    }
    for (int32_t i = 0; i < COUNT_OF(own_steps); i++) {
        bool talk = strcmp(own_steps[i].group, "Talk") == 0;
        if (!talk || !draws)
            add_command(editor, talk ? group_in(events, &draft, menu, "Talk") : logic, own_steps[i].name,
                        own_steps[i].title);
    }
    for (int32_t i = 0; events->view == VIEW_DIALOGUE && i < COUNT_OF(shortcuts); i++)
        (void)ui_add(editor, row,
                     "<button name='event_add_a_%s' class='flat' padding='4 7' min_height='28' text='+ %s' "
                     "tooltip='%s'/>",
                     shortcuts[i][0], shortcuts[i][1], shortcuts[i][2]);
    table_free(&seen);
    sentence_free(&draft);
}

static bool select_routine(Events *events, const char *header) {
    for (int32_t i = 0; i < events->outline.lines.count; i = events->outline.lines.items[i].next)
        if (strcmp(events->outline.lines.items[i].code, header) == 0) return events->line = i, true;
    return false;
}

/* A second rule for the same thing would never run, so the first is shown instead. */
static void add_rule(Events *events, Sentence *draft, const char *name) {
    Ways headers = {0};
    const char *header = NULL;
    offer_headers(draft, &headers);
    for (int32_t i = 0; !header && i < headers.count; i++)
        if (strcmp(name, "when") == 0 || strcmp(header_name(draft, &headers, i), name) == 0)
            header = headers.items[i].code;
    ARRAY_FREE(&headers);
    for (int32_t i = 1; !header; i++) {
        header = sentence_format(draft, "function task_%d()", i);
        if (select_routine(events, header) && !draft->failed) header = NULL;
    }
    bool many =
        strstr("when_use when_key when_near when_message when_every", name) && strcmp(name, "when") != 0;
    if (many || !select_routine(events, header)) {
        arrange_insert(events, sentence_format(draft, "%s:\n    pass", header), "Add a rule");
        return;
    }
    sheet_build(events);
    sheet_focus(events, false);
    editor_say(events->editor, "It has that rule already. Add steps to it.");
}

static const char *own_lines(Sentence *draft, const char *lines, const char **lack) {
    if (!lines) {
        const char *function = usual_argument(draft, GMT_FUNCTION, NULL);
        *lack = "a function";
        return function ? sentence_format(draft, "%s()", function) : NULL;
    }
    int before = (int)strcspn(lines, "?@");
    if (!lines[before]) return lines;
    bool speaks = gmt_kind_carries(know_kind(draft->grammar->project, draft->grammar->owner));
    return sentence_format(draft, "%.*s%s%s", before, lines,
                           lines[before] == '?' ? usual_condition(draft)
                           : speaks             ? "self"
                                                : "player",
                           lines + before + 1);
}

static void add_step(Events *events, Sentence *draft, const char *name) {
    const gmt_word *word = word_named(draft, name);
    const char *lack = "it", *lines = word ? usual_statement(draft, word, &lack) : NULL;
    for (int32_t i = 0; i < COUNT_OF(own_steps); i++)
        if (strcmp(own_steps[i].name, name) == 0) lines = own_lines(draft, own_steps[i].lines, &lack);
    if (!lines) {
        editor_say(events->editor, "That needs %s, and the game has none yet.", lack);
        return;
    }
    if (strcmp(name, "ask") == 0) lines = sentence_format(draft, "let answer = %s", lines);
    /* With nothing selected it goes into the likeliest rule, which is made if need be. */
    const char *header = events->view == VIEW_DIALOGUE ? "on talk" : "on click";
    Outline *outline = &events->outline;
    if (events->line == NONE && (events->view == VIEW_DIALOGUE || !outline->lines.count)) {
        if (!select_routine(events, header))
            events->line = outline_insert(outline, NONE, outline->lines.count,
                                          sentence_format(draft, "%s:\n    pass", header));
    } else if (events->line == NONE) {
        for (int32_t i = 0; i < outline->lines.count; i = outline->lines.items[i].next) events->line = i;
    }
    arrange_insert(events, lines, "Add a step");
    /* If that was refused, the rule that was made for it goes too. */
    if (strcmp(events_text(events), script_text(events->project, events->script)) == 0) return;
    outline_parse(outline, script_text(events->project, events->script));
    events->line = NONE;
}

void steps_add(Events *events, const char *name) {
    Sentence draft = draft_for(events);
    if (strncmp(name, "when", 4) == 0)
        add_rule(events, &draft, name);
    else
        add_step(events, &draft, strncmp(name, "a_", 2) == 0 ? name + 2 : name);
    sentence_free(&draft);
}
