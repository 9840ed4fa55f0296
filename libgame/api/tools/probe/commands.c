/* An act as the line that a player would type. */
#include <string.h>

#include "api/tools/probe/probe.h"
#include "base/limits.h"
#include "model/phrase.h"
#include "play/interfaces/reading.h"

#include "world/talk.h"

enum { MOST_ALIKE = 200 };

static const Entity *thing_of(const Probe *probe, uint64_t id) {
    EACH_ENTITY(entity, probe->world)
    if (entity->kind && !entity->removed && identity_of(probe, entity) == id) return entity;
    return NULL;
}

static bool means(Probe *probe, const char *words, uint32_t among, const Entity *entity) {
    Ref found;
    Error error;
    /* A click prefers what lies on the page. */
    bool ok =
        (among == AMONG_SEEN && play_find(probe->play, words, among, &found, &error)) ||
        play_find(probe->play, words, among == AMONG_SEEN ? among | AMONG_CARRIED : among, &found, &error);
    return ok && found.slot == slot_of(probe->world, entity);
}

static bool add_name(Probe *probe, const Entity *entity, uint32_t among, Buffer *line) {
    const char *label = entity_label(probe->world, entity);
    Buffer name = {0};
    bool found = false;
    for (int32_t i = 0; i < MOST_ALIKE && !found; i++) {
        buffer_cut(&name, 0);
        buffer_format(&name, i ? "%s %d" : "%s", label, i);
        found = means(probe, buffer_text(&name), among, entity);
    }
    buffer_add(line, buffer_text(&name));
    buffer_free(&name);
    if (!found) probe_doubt(probe, NULL, 0, "no text command could name a \"%s\"", label);
    return found;
}

static bool spell_on_thing(Probe *probe, const gmt_act *act, Buffer *line) {
    static const char *const verbs[] = {"click", "talk",   "look", "use",   "walk",
                                        "walk",  "attack", "drop", "equip", "unequip"};
    const Entity *target = thing_of(probe, act->target),
                 *item = act->item ? thing_of(probe, act->item) : NULL;
    if (!target || (act->item && !item)) return false;
    read_part(probe, target, PART_STATE, NULL);
    read_part(probe, item, PART_STATE, NULL);
    if (target->page || table_get(&probe->page_handlers, verbs[act->verb]) != NONE)
        read_variable(probe, GMT_SCENE);
    bool walks = act->verb == GMT_WALK || act->verb == GMT_SKIRT;
    if (walks) read_place(probe, probe_player(probe));
    const Page *scene = player_scene(probe->world, probe->world->player);
    if (target->page ? target->page != scene || !(target->visible || walks)
                     : entity_carrier(probe->world, target) != probe_player(probe))
        return false;
    if (act->verb == GMT_SKIRT) {
        Point point;
        read_place(probe, target);
        if (!target->page || !places_find(probe, target, act->number, &point)) return false;
        buffer_format(line, "walk %d %d", point.x, point.y);
        return true;
    }
    uint32_t among = walks                                               ? AMONG_SEEN | AMONG_SPOTS
                     : act->verb == GMT_CLICK || act->verb == GMT_ATTACK ? AMONG_SEEN
                     : act->verb >= GMT_DROP                             ? AMONG_CARRIED
                                                                         : AMONG_SEEN | AMONG_CARRIED;
    buffer_format(line, "%s ", verbs[act->verb]);
    if (item && !add_name(probe, item, AMONG_CARRIED, line)) return false;
    if (item) buffer_add(line, " on ");
    return add_name(probe, target, among, line);
}

static bool is_plain(const char *text) {
    return *text && !strpbrk(text, "#\"\n\r\t") && value_parse(text).type == VALUE_TEXT;
}

static bool spell_choice(Probe *probe, int32_t number, Buffer *line) {
    const Run *run = talk_prompt(probe->world, probe->world->player);
    if (!run || run->wait != WAIT_CHOICE || number >= value_count(run->value)) return false;
    const Option *option = thread_instr(&run->thread)->options;
    for (int64_t i = number_floor(value_as_number(value_item(value_item(run->value, number), 0))); i > 0; i--)
        option = option->next;
    Value options = world_prompt(probe->world, probe->world->player, true);
    const char *text = phrase_plain(value_item(options, number));
    if (is_plain(text) && play_find_option(probe->play, options, text) == number + 1)
        buffer_format(line, "choose %s", text);
    else
        buffer_format(line, "choose %d", number + 1);
    value_release(&options);

    const Entity *self = entity_of(probe->world, run->self);
    const Routine *routine = thread_frame(&run->thread)->routine;
    gmt_outcome *outcome = &probe->account->outcome;
    if (option->once) read_part(probe, self, PART_CHOSEN, NULL), spy_deed(probe, "uses up that option");
    outcome->own.id = hash_text(routine->hash + (uint64_t)option->target, entity_label(probe->world, self));
    if (!routine->program->outdated)
        outcome->own.place = (gmt_spot){routine->program->file, option->text->line, option->text->column};
    return true;
}

static bool spell_widget(Probe *probe, const gmt_act *act, Buffer *line) {
    int32_t showing[MAX_INTERFACES], index = act->number / WIDGETS_APART;
    bool modal, shows = false, found = false;
    for (int32_t i = reading_within_reach(probe->play, showing, &modal); i--;) shows |= showing[i] == index;
    read_variable(probe, GMT_SCENE);
    Shown shown = {0};
    probe->binding = true;
    if (shows) probe_got(probe, reading_work_out(probe->play, index, &shown, &(Error){0}));
    uint64_t copies = 0;
    for (int32_t i = 0; i < shown.widgets.count; i++) {
        const ShownWidget *widget = &shown.widgets.items[i];
        if (widget->def != act->number % WIDGETS_APART || widget->hidden || widget->disabled ||
            copies++ != act->item)
            continue;
        Reading reading = reading_of(probe->play, &shown, false);
        Buffer label = reading_label(&reading, widget, false);
        Ref rival;
        if (!modal &&
            play_find(probe->play, buffer_text(&label), AMONG_SEEN | AMONG_CARRIED, &rival, &(Error){0})) {
            buffer_free(&label);
            label = reading_label(&reading, widget, true);
        }
        buffer_format(line, strchr(buffer_text(&label), '#') ? "click \"%s\"" : "click %s",
                      buffer_text(&label));
        buffer_free(&label);
        found = true;
    }
    if (copies > COPIES_TRIED)
        probe_doubt(probe, NULL, 0, "only the first %d copies of a repeated widget were tried", COPIES_TRIED);
    shown_free(&shown);
    return found;
}

static void read_key_takers(Probe *probe) {
    const GameDef *game = probe->game;
    EACH_ENTITY(entity, probe->world) {
        const ObjectDef *def = entity->defined ? origin_def(game, entity->origin) : NULL;
        Handlers keys = handlers_among(def ? def->own.scripts.items : NULL, def ? def->own.scripts.count : 0,
                                       ROUTINE_ON, "key");
        if (handlers_next(&keys)) read_part(probe, entity, PART_STATE, NULL);
    }
    for (int32_t i = 0; i < game->prototypes.count; i++) {
        const Scripts *scripts = &game->prototypes.items[i].own.scripts;
        Handlers keys = handlers_among(scripts->items, scripts->count, ROUTINE_ON, "key");
        if (handlers_next(&keys)) read_variable(probe, variable_of_sort(i));
    }
}

static bool spell_wait(int64_t ticks, Buffer *line) {
    if (ticks == NEVER) return false;
    buffer_add(line, "wait ");
    buffer_add_number(
        line, min64((ticks * NUMBER_ONE + TICKS_A_SECOND / 2) / TICKS_A_SECOND, number_of(MAX_WAIT_SECONDS)));
    return true;
}

bool command_spell(Probe *probe, const gmt_act *act, Buffer *line) {
    const char *text;
    switch (act->verb) {
    case GMT_CHOOSE: return spell_choice(probe, act->number, line);
    case GMT_WIDGET: return spell_widget(probe, act, line);
    case GMT_IDLE: return spell_wait(probe->idle_ticks, line);
    case GMT_WAIT: read_variable(probe, GMT_CLOCK); return spell_wait(time_survey(probe).next, line);
    case GMT_ANSWER:
        text = probe->answers.items[act->number];
        buffer_format(line,
                      strchr(text, '#') || *text == ' ' || text[strlen(text) - 1] == ' ' ? "answer \"%s\""
                                                                                         : "answer %s",
                      text);
        return true;
    case GMT_PRESS:
        read_variable(probe, GMT_SCENE);
        read_key_takers(probe);
        text = probe->keys.items[act->number];
        buffer_format(line, strchr(text, '#') ? "press \"%s\"" : "press %s", text);
        return true;
    case GMT_WORD:
        read_variable(probe, GMT_SCENE);
        buffer_add(line, bare_words[act->number]);
        return true;
    default: return spell_on_thing(probe, act, line);
    }
}
