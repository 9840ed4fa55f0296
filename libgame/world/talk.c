#include "world/talk.h"

#include <string.h>

#include "model/phrase.h"
#include "world/fields.h"
#include "world/player.h"
#include "world/staging/skipping.h"
#include "world/tracks/words.h"

enum { TICKS_A_CHARACTER = 3 };

static Run *oldest(const World *world, Ref player, Wait first, Wait last) {
    Run *found = NULL;
    for (int32_t i = 0; i < world->attended.count; i++) {
        Run *run = world->attended.items[i];
        if (run->wait < first || run->wait > last || (found && found->ref.id < run->ref.id)) continue;
        if (player_same(world, run->player, player) &&
            (run->wait != WAIT_SPEECH || player_hears(run, run->subject)))
            found = run;
    }
    return found;
}

Run *talk_prompt(const World *world, Ref player) {
    return oldest(world, player, WAIT_CHOICE, WAIT_ANSWER);
}

Run *talk_speech(const World *world, Ref player) {
    return oldest(world, player, WAIT_SPEECH, WAIT_SPEECH);
}

/* All try again, since the first may turn out to have nothing to offer. */
void talk_next_turn(World *world, Ref player) {
    for (int32_t i = 0; i < world->attended.count; i++) {
        Run *run = world->attended.items[i];
        if (run->wait == WAIT_TURN && player_same(world, run->player, player)) run_wake(run, OUTCOME_AGAIN);
    }
}

Step word_say(const Call *call) {
    Run *run = call->run;
    bool voiced = strstr(call->instr->word->usage, "SOUND") != NULL, spoken = call->count - voiced == 2;
    Value phrase = call->arguments[spoken];
    Ref speaker = value_as_ref(call->arguments[0]);
    int64_t voice = 0;
    if ((spoken && !speaker.generation && !call_entity(call, 0, 0, "somebody to speak")) ||
        (voiced && !tracks_speak(run, call->arguments[call->count - 1], speaker, &voice)))
        return STEP_FAULT;
    if (player_hears(run, speaker) && !skipping_is_on(call->world))
        world_report(call->world, (Report){.type = spoken ? REPORT_SPEECH : REPORT_NARRATION,
                                           .player = run->player,
                                           .subject = speaker,
                                           .text = phrase});
    int64_t reading = TICKS_A_SECOND + TICKS_A_CHARACTER * text_length(phrase_plain(phrase));
    Number speed = value_as_number(trait(call->world, entity_at(call->world, 0), FIELD_TEXT_SPEED));
    int64_t ticks = max64(voice, number_of(reading) / (speed > 0 ? speed : NUMBER_ONE));
    return run_wait(run, WAIT_SPEECH, call->world->tick + ticks, speaker, phrase, OUTCOME_DONE);
}

static void show_prompt(const Run *run) {
    Report report = {
        .type = REPORT_QUESTION, .player = run->player, .subject = run->self, .text = run->value};
    if (run->wait == WAIT_ANSWER) world_report(run->world, report);
    report.type = REPORT_OPTION;
    while (run->wait == WAIT_CHOICE && report.number < value_count(run->value)) {
        report.text = value_item(value_item(run->value, (int32_t)report.number++), 1);
        world_report(run->world, report);
    }
}

static Step prompt(Run *run, Wait wait, Value value) {
    if (!thread_spend(&run->thread, run->world->attended.count / 4)) return STEP_FAULT;
    if (talk_prompt(run->world, run->player))
        return run_wait(run, WAIT_TURN, NEVER, (Ref){0}, (Value){0}, OUTCOME_AGAIN);
    Step step = run_wait(run, wait, NEVER, (Ref){0}, value, OUTCOME_AGAIN);
    player_halt(run->world, run->player);
    if (step == STEP_WAIT) show_prompt(run);
    return step;
}

Step word_ask(const Call *call) {
    return prompt(call->run, WAIT_ANSWER, call->arguments[0]);
}

/* An object remembers each `once` that a player has taken as that player and the text as written. */
static bool was_chosen(const Run *run, const Option *option) {
    const World *world = run->world;
    Value chosen = trait(world, entity_of(world, run->self), FIELD_CHOSEN);
    Ref actor = ref_of(world, player_actor(world, run->player));
    for (int32_t i = 0; option->once && i < value_count(chosen); i += 2)
        if (ref_equal(value_as_ref(value_item(chosen, i)), actor) &&
            strcmp(value_as_text(value_item(chosen, i + 1)), option->text->name) == 0)
            return true;
    return false;
}

static bool remember(Run *run, const Option *option) {
    World *world = run->world;
    Entity *self = entity_of(world, run->self);
    Value pair[] = {value_ref(ref_of(world, player_actor(world, run->player))),
                    value_text(option->text->name)},
          more, all = {0};
    bool ok = value_list(pair, COUNT_OF(pair), &more, run->thread.error) &&
              thread_combine(&run->thread, EXPR_ADD, trait(world, self, FIELD_CHOSEN), more, &all);
    if (ok) trait_store(world, self, FIELD_CHOSEN, all);
    value_release(&more);
    value_release(&all);
    return ok;
}

static bool is_open(Run *run, const Option *option, bool *open) {
    *open = !was_chosen(run, option);
    return !*open || !option->condition || thread_test(&run->thread, option->condition, open);
}

Step talk_offer(Run *run) {
    Thread *thread = &run->thread;
    const Instr *instr = thread_instr(thread);
    Value shown[MAX_OPTIONS] = {{0}}, list = {0};
    int32_t count = 0, place = 0;
    bool ok = true, open;
    for (const Option *option = instr->options; ok && option; option = option->next, place++) {
        Value pair[2] = {value_whole(place)};
        ok = is_open(run, option, &open) && (!open || (thread_evaluate(thread, option->text, &pair[1]) &&
                                                       value_list(pair, 2, &shown[count++], thread->error)));
        value_release(&pair[1]);
    }
    ok = ok && value_list(shown, count, &list, thread->error);
    values_release(shown, count);
    if (ok && !count) thread_frame(thread)->at = instr->jump;
    Step step = !ok ? STEP_FAULT : count ? prompt(run, WAIT_CHOICE, list) : STEP_ON;
    value_release(&list);
    return step;
}

Step talk_pick(Run *run, Value place) {
    const Option *option = thread_instr(&run->thread)->options;
    for (int64_t left = number_floor(value_as_number(place)); option && left > 0; left--)
        option = option->next;
    bool open = false;
    if (option && (!is_open(run, option, &open) || (open && option->once && !remember(run, option))))
        return STEP_FAULT;
    if (open)
        thread_frame(&run->thread)->at = option->target;
    else
        player_remark(run->world, run->player, REMARK_NO_LONGER);
    return STEP_ON;
}

void world_recap(const World *world, bool page, bool open) {
    const Page *scene = page ? player_scene(world, world->player) : NULL;
    Ref ref = scene ? ref_of(world, entity_at(world, scene->slot)) : (Ref){0};
    if (scene)
        world_report(world, (Report){.type = REPORT_PAGE,
                                     .player = world->player,
                                     .subject = ref,
                                     .text = value_text(world_title(world, ref))});
    const Run *run = open ? talk_prompt(world, world->player) : NULL;
    if (run) show_prompt(run);
}

Value world_prompt(const World *world, bool choice) {
    const Run *run = talk_prompt(world, world->player);
    Value phrases[MAX_OPTIONS], result = {0};
    Error ignored;
    if (!run || choice != (run->wait == WAIT_CHOICE)) return result;
    int32_t count = min32(value_count(run->value), MAX_OPTIONS);
    for (int32_t i = 0; i < count; i++) phrases[i] = value_item(value_item(run->value, i), 1);
    (void)(choice ? value_list(phrases, count, &result, &ignored)
                  : value_copy(run->value, &result, &ignored));
    return result;
}
