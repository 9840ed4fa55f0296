#include "world/talk.h"

#include <string.h>

#include "model/phrase.h"
#include "world/entity.h"
#include "world/fields.h"
#include "world/journal.h"
#include "world/player.h"
#include "world/seats.h"
#include "world/separate/separate.h"
#include "world/staging/skipping.h"
#include "world/tracks/words.h"

enum { TICKS_A_CHARACTER = 3 };

static Run *oldest(const World *world, Ref player, Wait first, Wait last) {
    Run *found = NULL;
    EACH_RUN_OF(run, world, player) {
        if (run->wait < first || run->wait > last || (found && found->ref.id < run->ref.id)) continue;
        if (run->wait != WAIT_SPEECH || player_hears(run, run->subject)) found = run;
    }
    return found;
}

Run *talk_prompt(const World *world, Ref player) {
    return oldest(world, player, WAIT_CHOICE, WAIT_ANSWER);
}

Run *talk_speech(const World *world, Ref player) {
    return oldest(world, player, WAIT_SPEECH, WAIT_SPEECH);
}

/* A shared world has no opening, so that cause is free to mark it with. */
void talk_shelve(World *world, Ref player) {
    Run *run = talk_prompt(world, player);
    if (!run) return;
    run->cause = OPENING_CAUSE;
    journal_note_run(world, run->ref);
}

bool talk_is_shelved(const Run *run) {
    return run->seat && run->cause == OPENING_CAUSE;
}

void talk_walk_away(World *world, Ref player) {
    Run *run = world->seats ? talk_prompt(world, player) : NULL;
    if (run && talk_is_shelved(run)) run_wake(run, OUTCOME_STOPPED);
}

/* All try again, since the first may turn out to have nothing to offer. */
void talk_next_turn(World *world, Ref player) {
    EACH_RUN_OF(run, world, player)
    if (run->wait == WAIT_TURN) run_wake(run, OUTCOME_AGAIN);
}

/* Speech is heard where it is spoken, and so is narration that is for no one player. */
static Page *page_in_earshot(const Run *run, Ref speaker) {
    const Entity *source = entity_of(run->world, speaker.generation || run_party(run) ? speaker : run->self);
    return source ? entity_whereabouts(run->world, source) : NULL;
}

Run **talk_earshot(const Run *run, Ref speaker) {
    const Seat *party = run_party(run);
    Page *page = page_in_earshot(run, speaker);
    if (party && party->presence == PRESENCE_AWAY) return NULL;
    return page ? &page->first_speech : party ? NULL : &run->world->seats->first_speech;
}

static void tell_hearer(const World *world, const Seat *hearer, Report report) {
    if (ref_equal(hearer->character, report.player) || hearer->presence != PRESENCE_PLAYING ||
        !talk_carries(world, hearer->character, report.subject))
        return;
    if (report.type == REPORT_SPEECH && !ref_equal(report.subject, report.player))
        report.addressee = report.player;
    report.player = hearer->character;
    world_report(world, report);
}

static void tell_others(const Run *run, Report report) {
    const World *world = run->world;
    if (!talk_earshot(run, report.subject)) return;
    const Page *page = page_in_earshot(run, report.subject);
    for (const Seat *seat = page ? page->first_seat : NULL; seat; seat = seat->next)
        tell_hearer(world, seat, report);
    for (int32_t i = 0; !page && i < world->seats->all.count; i++)
        tell_hearer(world, world->seats->all.items[i], report);
}

bool talk_carries(const World *world, Ref hearer, Ref speaker) {
    const Entity *source = entity_of(world, speaker);
    return !source || entity_meets(world, entity_of(world, hearer), source);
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
    Report report = {.type = spoken ? REPORT_SPEECH : REPORT_NARRATION,
                     .player = run_player(run),
                     .subject = speaker,
                     .text = phrase};
    const Seat *party = call->world->seats ? run_party(run) : NULL;
    if ((party || !call->world->seats) && player_hears(run, speaker) && !skipping_is_on(call->world))
        world_report(call->world, report);
    if (call->world->seats) tell_others(run, report);
    int64_t reading = TICKS_A_SECOND + TICKS_A_CHARACTER * text_length(phrase_plain(phrase));
    Number speed = value_as_number(trait(call->world, entity_at(call->world, 0), FIELD_TEXT_SPEED));
    int64_t ticks = max64(voice, number_of(reading) / (speed > 0 ? speed : NUMBER_ONE));
    if (party && (party->presence != PRESENCE_PLAYING || skipping_hurries(run))) ticks = 1;
    return run_wait(run, WAIT_SPEECH, call->world->tick + ticks, speaker, phrase, OUTCOME_DONE);
}

static void show_prompt(const Run *run) {
    Report report = {
        .type = REPORT_QUESTION, .player = run_player(run), .subject = run->self, .text = run->value};
    if (run->wait == WAIT_ANSWER) world_report(run->world, report);
    report.type = REPORT_OPTION;
    while (run->wait == WAIT_CHOICE && report.number < value_count(run->value)) {
        report.text = value_item(value_item(run->value, (int32_t)report.number++), 1);
        world_report(run->world, report);
    }
}

static Step prompt(Run *run, Wait wait, Value value) {
    int32_t rivals = run->world->seats ? 0 : run->world->attended.count;
    if (run->world->seats && !run_party(run))
        return RUN_FAULT(run, "in a shared world this is for one player, and no player set it off");
    if (run->world->seats) EACH_RUN_OF(other, run->world, run_player(run)) rivals++;
    if (!thread_spend(&run->thread, rivals / 4)) return STEP_FAULT;
    skipping_calm(run);
    if (talk_prompt(run->world, run_player(run)))
        return run_wait(run, WAIT_TURN, NEVER, (Ref){0}, (Value){0}, OUTCOME_AGAIN);
    Step step = run_wait(run, wait, NEVER, (Ref){0}, value, OUTCOME_AGAIN);
    player_halt(run->world, run_player(run));
    if (step == STEP_WAIT) show_prompt(run);
    return step;
}

Step word_ask(const Call *call) {
    return prompt(call->run, WAIT_ANSWER, call->arguments[0]);
}

/* An object remembers each `once` that a player has taken as that player and the text as written. In a shared
 * world it is the player who remembers the object, so that no list grows with their number. */
static Entity *rememberer(const Run *run, Ref *other) {
    Entity *actor = player_actor(run->world, run_player(run));
    *other = actor->seat ? run->self : ref_of(run->world, actor);
    return actor->seat ? actor : entity_of(run->world, run->self);
}

static bool was_chosen(const Run *run, const Option *option) {
    Ref other;
    Value chosen = trait(run->world, rememberer(run, &other), FIELD_CHOSEN);
    for (int32_t i = 0; option->once && i < value_count(chosen); i += 2)
        if (ref_equal(value_as_ref(value_item(chosen, i)), other) &&
            strcmp(value_as_text(value_item(chosen, i + 1)), option->text->name) == 0)
            return true;
    return false;
}

static bool remember(Run *run, const Option *option) {
    World *world = run->world;
    Ref other;
    Entity *self = rememberer(run, &other);
    Value pair[] = {value_ref(other), value_text(option->text->name)}, more, all = {0};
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
        player_remark(run->world, run_player(run), REMARK_NO_LONGER);
    return STEP_ON;
}

void world_recap(const World *world, Ref player, bool page, bool open) {
    const Page *scene = page ? player_scene(world, player) : NULL;
    Ref ref = scene ? ref_of(world, entity_at(world, scene->slot)) : (Ref){0};
    if (scene)
        world_report(world, (Report){.type = REPORT_PAGE,
                                     .player = player_character(world, player),
                                     .subject = ref,
                                     .text = value_text(world_title(world, ref))});
    const Run *run = open ? talk_prompt(world, player) : NULL;
    if (run) show_prompt(run);
}

Value world_prompt(const World *world, Ref player, bool choice) {
    const Run *run = talk_prompt(world, player);
    Value phrases[MAX_OPTIONS], result = {0};
    Error ignored;
    if (!run || choice != (run->wait == WAIT_CHOICE)) return result;
    int32_t count = min32(value_count(run->value), MAX_OPTIONS);
    for (int32_t i = 0; i < count; i++) phrases[i] = value_item(value_item(run->value, i), 1);
    (void)(choice ? value_list(phrases, count, &result, &ignored)
                  : value_copy(run->value, &result, &ignored));
    return result;
}
