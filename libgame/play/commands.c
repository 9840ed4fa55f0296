/* The text commands. Each is a row of one table. */
#include <inttypes.h>
#include <string.h>

#include "base/limits.h"
#include "model/interface_def.h"
#include "play/moves.h"
#include "world/save/save.h"

#define REFUSE(error, ...) FAIL(error, ERROR_REFUSED, __VA_ARGS__)

typedef struct Typed {
    TextPlay *play;
    const char *verb;
    char *rest;        /* Without its comment. */
    const char *whole; /* With it, for text that may hold a `#`. */
    Error *error;
} Typed;

static bool act(const Typed *typed, const char *name, Ref target, Value value) {
    TextPlay *play = typed->play;
    Command command = {.type = COMMAND_ACT,
                       .name = name,
                       .target = target.generation ? target : world_root(),
                       .other = play_viewpoint(play).player,
                       .value = value};
    Applied applied = {0};
    if (!local_session_apply(play->local, &command, &applied, typed->error)) return false;
    play_settle_after(play, applied.number, 0);
    return true;
}

static bool say(const Typed *typed, Buffer *line) {
    transcript_add(typed->play->transcript, line);
    return true;
}

/* Of the text in quotes that begins here; 0 if none does. A quote that is never closed is a mere character.
 */
static size_t quote_length(const char *text) {
    if (*text != '"') return 0;
    size_t end = 1;
    while (text[end] && text[end] != '"') end += text[end] == '\\' && text[end + 1] ? 2 : 1;
    return text[end] ? end + 1 : 1;
}

static char *unquoted(char *text) {
    size_t length = strlen(text);
    if (length < 2 || text[0] != '"' || text[length - 1] != '"') return text;
    text[length - 1] = 0;
    return text + 1;
}

/* A little word, as in "look at the well", may be left in unless it is a part of the title. */
static bool find(const Typed *typed, char *words, uint32_t among, Ref *found) {
    static const char *const little[] = {"at", "to", "with", "the"};
    words = unquoted(words);
    bool ok = play_find(typed->play, words, among, found, typed->error);
    for (int32_t i = 0; !ok && i < COUNT_OF(little); i++) {
        char *shorter = play_after(words, little[i]);
        if (shorter) ok = play_find(typed->play, words = shorter, among, found, typed->error);
    }
    return ok;
}

static bool act_on(const Typed *typed, const char *name, uint32_t among) {
    Ref target;
    return find(typed, typed->rest, among, &target) && act(typed, name, target, (Value){0});
}

static bool do_plain(const Typed *typed) {
    return act_on(typed, typed->verb, AMONG_SEEN | AMONG_CARRIED);
}

static bool do_lying(const Typed *typed) {
    return act_on(typed, typed->verb, AMONG_SEEN);
}

static bool do_carried(const Typed *typed) {
    return act_on(typed, typed->verb, AMONG_CARRIED);
}

static bool use_widget(const Typed *typed, Value used) {
    bool ok = act(typed, WIDGET_ACT, (Ref){0}, used);
    value_release(&used);
    return ok;
}

/* Where a stack of that sort is in hand too, the one that lies there is meant. An object comes before a
 * widget. */
static bool do_click(const Typed *typed) {
    Ref target;
    Value used;
    Error lack;
    bool modal;
    typed = &(Typed){typed->play, typed->verb, unquoted(typed->rest), typed->whole, typed->error};
    bool widget = play_find_widget(typed->play, typed->rest, NULL, &used, &modal, &lack);
    if (!modal && (play_find(typed->play, typed->rest, AMONG_SEEN, &target, typed->error) ||
                   find(typed, typed->rest, AMONG_SEEN | AMONG_CARRIED, &target))) {
        value_release(&used);
        return act(typed, "click", target, (Value){0});
    }
    if (!widget && (modal || lack.kind != ERROR_REFUSED)) *typed->error = lack;
    return widget && use_widget(typed, used);
}

/* A widget's words may themselves hold a "to", so each is tried. */
static bool do_set(const Typed *typed) {
    (void)REFUSE(typed->error, "write set WIDGET to VALUE");
    bool found = false, modal;
    Value used;
    for (char *gap = strchr(typed->rest, ' '); gap && !found; gap = strchr(gap + 1, ' ')) {
        char *line = play_after(gap + 1, "to") ? text_copy(typed->rest) : NULL;
        if (!line) continue;
        line[gap - typed->rest] = 0;
        found = play_find_widget(typed->play, unquoted(line),
                                 unquoted(play_after(line + (gap - typed->rest) + 1, "to")), &used, &modal,
                                 typed->error);
        free(line);
    }
    return found && use_widget(typed, used);
}

static bool do_look(const Typed *typed) {
    return *typed->rest ? do_plain(typed) : play_look(typed->play, typed->error);
}

/* A title may itself hold an "on", so each is tried. */
static bool do_use(const Typed *typed) {
    Ref item, target;
    Error first = {0};
    for (char *gap = strchr(typed->rest, ' '); gap; gap = strchr(gap + 1, ' ')) {
        char *second = play_after(gap + 1, "on") ? play_after(gap + 1, "on") : play_after(gap + 1, "with");
        if (!second) continue;
        *gap = 0;
        bool found = find(typed, typed->rest, AMONG_CARRIED, &item) &&
                     find(typed, second, AMONG_SEEN | AMONG_CARRIED, &target);
        *gap = ' ';
        if (found) return act(typed, "use", target, value_ref(item));
        if (!first.kind) first = *typed->error;
    }
    if (find(typed, typed->rest, AMONG_SEEN | AMONG_CARRIED, &target))
        return act(typed, "use", target, (Value){0});
    if (first.kind) *typed->error = first;
    return false;
}

static bool do_walk(const Typed *typed) {
    const char *at = play_after(typed->rest, "to") ? play_after(typed->rest, "to") : typed->rest;
    Vec goal;
    if (!play_read_point(at, &goal)) return act_on(typed, "walk", AMONG_SEEN | AMONG_SPOTS);
    Value pair[2] = {value_number(goal.x), value_number(goal.y)}, point;
    bool ok = value_list(pair, 2, &point, typed->error) && act(typed, "walk", (Ref){0}, point);
    value_release(&point);
    return ok;
}

static bool do_drop(const Typed *typed) {
    const char *at = typed->rest;
    Number count;
    Ref item;
    if (!number_read(&at, &count) || *at != ' ' ||
        play_find(typed->play, typed->rest, AMONG_CARRIED, &item, typed->error))
        return do_carried(typed);
    return find(typed, typed->rest + (at - typed->rest) + strspn(at, " "), AMONG_CARRIED, &item) &&
           act(typed, "drop", item, value_number(count));
}

static bool do_choose(const Typed *typed) {
    Value options = world_prompt(play_world(typed->play), typed->play->local->player, true),
          number = value_parse(typed->rest);
    bool counts = number.type == VALUE_NUMBER && number.number >= NUMBER_ONE &&
                  number.number <= number_of(value_count(options));
    int32_t found = counts ? 0 : play_find_option(typed->play, options, typed->whole);
    if (!counts && !found) found = play_find_option(typed->play, options, typed->rest);
    if (!counts && !found) found = play_find_option(typed->play, options, unquoted(typed->rest));
    bool open = options.type != VALUE_NONE;
    value_release(&options);
    if (open && !found && number.type != VALUE_NUMBER)
        return REFUSE(typed->error, "no option reads \"%.200s\"", typed->rest);
    return act(typed, "choose", (Ref){0}, found ? value_whole(found) : number);
}

static bool do_answer(const Typed *typed) {
    return act(typed, "answer", (Ref){0}, value_text(play_find_answer(typed->play, unquoted(typed->rest))));
}

static bool do_press(const Typed *typed) {
    text_make_lower(typed->rest);
    return act(typed, "key", (Ref){0}, value_text(unquoted(typed->rest)));
}

static bool do_bare(const Typed *typed) {
    return act(typed, typed->verb, (Ref){0}, (Value){0});
}

static bool do_skip(const Typed *typed) {
    if (!act(typed, "skip_cutscene", (Ref){0}, (Value){0})) return false;
    typed->play->deadline = typed->play->until + LONGEST_SKIP;
    return true;
}

static bool do_face(const Typed *typed) {
    return play_face(typed->play, typed->rest, typed->error);
}

static bool do_steer(const Typed *typed) {
    return play_steer(typed->play, typed->rest, typed->error);
}

static bool do_fight(const Typed *typed) {
    return play_fight(typed->play, typed->rest, typed->error);
}

static bool do_order(const Typed *typed) {
    return play_order(typed->play, typed->rest, typed->error);
}

static bool do_wait(const Typed *typed) {
    const char *at = typed->rest;
    Number seconds;
    bool sound = number_read(&at, &seconds) && seconds >= 0 && seconds <= number_of(MAX_WAIT_SECONDS);
    at += strspn(at, " ");
    if (!sound || (*at && !text_same_folded(at, "seconds") && !text_same_folded(at, "second")))
        return REFUSE(typed->error, "wait takes seconds, from 0 to %d, such as 2.5", MAX_WAIT_SECONDS);
    play_settle_after(typed->play, 0, (seconds * TICKS_A_SECOND + NUMBER_ONE / 2) / NUMBER_ONE);
    return true;
}

static bool do_inventory(const Typed *typed) {
    return play_inventory(typed->play, typed->error);
}

/* A copy to free(), or NULL. */
static char *lowered_outside_quotes(const char *text) {
    char *copy = text_copy(text);
    for (char *at = copy; at && *at;) {
        char *quote = at + strcspn(at, "\""), kept = *quote;
        *quote = 0;
        text_make_lower(at);
        *quote = kept;
        at = quote + quote_length(quote);
    }
    return copy;
}

/* Scripts tell letter cases apart, but a command may be in any. So what makes no sense as it was typed is
 * tried in small letters. */
static bool evaluate(const Typed *typed, const char *expression, bool *truth, Buffer *text) {
    Value value;
    bool ok = world_evaluate(play_world(typed->play), typed->play->local->player, expression, &value, truth,
                             text, typed->error);
    value_release(&value);
    char *lowered = ok ? NULL : lowered_outside_quotes(expression);
    if (lowered) {
        Error ignored;
        buffer_cut(text, 0);
        ok = world_evaluate(play_world(typed->play), typed->play->local->player, lowered, &value, truth, text,
                            &ignored);
        value_release(&value);
        free(lowered);
    }
    if (!ok) buffer_free(text);
    return ok;
}

static bool do_print(const Typed *typed) {
    Buffer line = {0};
    bool truth;
    return evaluate(typed, typed->whole, &truth, &line) && say(typed, &line);
}

/* After a comparison that fails, it says what the left side was. */
static bool do_expect(const Typed *typed) {
    Buffer seen = {0};
    bool truth;
    if (!evaluate(typed, typed->whole, &truth, &seen)) return false;
    int left = (int)strcspn(typed->rest, "=!<>\"");
    char *side = truth || !typed->rest[left] || typed->rest[left] == '"' ? NULL : text_copy(typed->rest);
    while (side && left && side[left - 1] == ' ') left--;
    if (side) side[left] = 0, buffer_cut(&seen, 0);
    bool ignored, known = side && evaluate(typed, side, &ignored, &seen);
    if (!truth)
        (void)REFUSE(typed->error, "expected %.300s, but %.300s is %.300s", typed->rest, known ? side : "it",
                     side && !known ? "false" : buffer_text(&seen));
    free(side);
    buffer_free(&seen);
    return truth;
}

static bool do_save(const Typed *typed) {
    return typed->play->host->save(typed->play->context, unquoted(typed->rest), typed->error);
}

static bool do_load(const Typed *typed) {
    if (!typed->play->host->load(typed->play->context, unquoted(typed->rest), typed->error)) return false;
    world_recap(play_world(typed->play), typed->play->local->player, true, true);
    return true;
}

static bool do_shot(const Typed *typed) {
    return typed->play->host->shot(typed->play->context, unquoted(typed->rest), typed->error);
}

static bool do_hash(const Typed *typed) {
    Buffer line = {0};
    buffer_format(&line, "%016" PRIx64, world_hash(play_world(typed->play)));
    return say(typed, &line);
}

/* Whoever reads the lines stops at this one. */
static bool do_quit(const Typed *typed) {
    (void)typed;
    return true;
}

static bool do_help(const Typed *typed);

typedef struct TextCommand {
    const char *verb;
    const char *takes; /* In brackets if it may be left out. */
    bool (*perform)(const Typed *typed);
    bool for_authors;
} TextCommand;

static const TextCommand commands[] = {
    {"look", "[OBJECT]", do_look, false},
    {"click", "OBJECT or WIDGET", do_click, false},
    {"set", "WIDGET to VALUE", do_set, false},
    {"talk", "OBJECT", do_plain, false},
    {"use", "ITEM [on OBJECT]", do_use, false},
    {"walk", "TARGET or X Y", do_walk, false},
    {"choose", "NUMBER or TEXT", do_choose, false},
    {"answer", "TEXT", do_answer, false},
    {"wait", "SECONDS", do_wait, false},
    {"inventory", "", do_inventory, false},
    {"drop", "ITEM or COUNT ITEM", do_drop, false},
    {"equip", "ITEM", do_carried, false},
    {"unequip", "ITEM", do_carried, false},
    {"attack", "OBJECT", do_lying, false},
    {"steer", "DIRECTION SECONDS", do_steer, false},
    {"face", "DIRECTION", do_face, false},
    {"fight", "OBJECT", do_fight, false},
    {"swing", "", do_bare, false},
    {"order", "UNITS to TARGET, to X Y, to attack OBJECT or to stop", do_order, false},
    {"press", "KEY", do_press, false},
    {"close", "", do_bare, false},
    {"next", "", do_bare, false},
    {"previous", "", do_bare, false},
    {"skip", "", do_skip, false},
    {"print", "EXPRESSION", do_print, true},
    {"expect", "EXPRESSION", do_expect, true},
    {"save", "FILE", do_save, true},
    {"load", "FILE", do_load, true},
    {"shot", "FILE", do_shot, true},
    {"hash", "", do_hash, true},
    {"help", "", do_help, false},
    {"quit", "", do_quit, false},
};

static bool do_help(const Typed *typed) {
    Buffer lines = {0};
    for (int32_t i = 0; i < COUNT_OF(commands); i++)
        if (typed->play->host || !commands[i].for_authors)
            buffer_format(&lines, "%s%s%s%s", i ? "\n" : "", commands[i].verb, *commands[i].takes ? " " : "",
                          commands[i].takes);
    return say(typed, &lines);
}

/* Outside quotes, blanks of every kind become spaces. The ends are trimmed. */
static char *tidy(char *line) {
    char *out = line;
    bool quoted = false;
    for (const char *in = line; *in;) {
        const char *start = in;
        int32_t code = text_next(&in);
        quoted ^= code == '"';
        if (!quoted && (text_is_blank(code) || code == '\r' || code == '\n')) {
            *out++ = ' ';
        } else {
            memmove(out, start, (size_t)(in - start));
            out += in - start;
        }
    }
    while (out > line && out[-1] == ' ') out--;
    *out = 0;
    return line + strspn(line, " ");
}

static void cut_comment(char *text) {
    char *end = text;
    while (*end && *end != '#') end += *end == '"' ? quote_length(end) : 1;
    while (end > text && end[-1] == ' ') end--;
    *end = 0;
}

/* What players bring from other text games: first the verbs that mean the same as one of ours, and then
 * those that only come near. */
static const char *const synonyms[][2] = {
    {"l", "look"},     {"x", "look"},    {"examine", "look"}, {"i", "inventory"},
    {"take", "click"}, {"get", "click"}, {"speak", "talk"},
};
static const char *const advice[][2] = {
    {"go", "; write click or walk, and one of the ways out that look lists"},
    {"enter", "; write click or walk, and one of the ways out that look lists"},
    {"open", "; write click OBJECT"},
    {"pick", "; write take OBJECT"},
    {"read", "; write look OBJECT"},
    {"give", "; write use ITEM on OBJECT"},
    {"combine", "; write use ITEM on OBJECT"},
    {"exit", "; to stop, write quit"},
};

static const char *paired_with(const char *verb, const char *const pairs[][2], int32_t count) {
    for (int32_t i = 0; i < count; i++)
        if (text_same_folded(pairs[i][0], verb)) return pairs[i][1];
    return NULL;
}

static bool perform(Typed *typed) {
    const char *meant = paired_with(typed->verb, synonyms, COUNT_OF(synonyms));
    if (meant) typed->verb = meant;
    NearName near = {.wanted = typed->verb};
    for (const TextCommand *command = commands; command < commands + COUNT_OF(commands); command++) {
        if (command->for_authors && !typed->play->host) continue;
        near_name_offer(&near, command->verb);
        if (!text_same_folded(command->verb, typed->verb)) continue;
        bool fits = *typed->rest ? *command->takes : !*command->takes || *command->takes == '[';
        typed->verb = command->verb;
        return fits ? command->perform(typed)
                    : REFUSE(typed->error, "write %s%s%s", command->verb, *command->takes ? " " : " alone",
                             command->takes);
    }
    const char *hint = paired_with(typed->verb, advice, COUNT_OF(advice));
    if (!hint) hint = near.best ? near_name_hint(&near) : "; help lists them";
    return REFUSE(typed->error, "there is no command \"%.100s\"%s", typed->verb, hint);
}

bool play_line(TextPlay *play, char *line, Error *error) {
    line = tidy(line);
    size_t verb = strcspn(line, " #");
    char *whole = text_copy(line + verb + strspn(line + verb, " "));
    if (!whole) return FAIL_MEMORY(error);
    cut_comment(line);
    Typed typed = {play, line, line + verb + strspn(line + verb, " "), whole, error};
    line[verb] = 0;
    bool bare_number = !*typed.rest && verb && strspn(line, "0123456789") == verb;
    if (bare_number)
        typed = (Typed){play, play_viewpoint(play).asked ? "answer" : "choose", line, line, error};
    bool ok = !verb || perform(&typed);
    if (ok && verb && !play->settling) play_settle_after(play, 0, 0);
    free(whole);
    if (!ok && error->kind != ERROR_DATA) text_make_printable(error->message);
    return ok;
}
