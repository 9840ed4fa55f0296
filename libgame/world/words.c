#include "world/words.h"

#include <stdio.h>
#include <string.h>

#include "base/limits.h"
#include "world/combat.h"
#include "world/entity.h"
#include "world/fields.h"
#include "world/functions.h"
#include "world/interfaces/interfaces.h"
#include "world/inventory.h"
#include "world/messages.h"
#include "world/player.h"
#include "world/stage.h"
#include "world/staging/camera.h"
#include "world/staging/skipping.h"
#include "world/staging/transitions.h"
#include "world/staging/turning.h"
#include "world/strokes.h"
#include "world/talk.h"
#include "world/tracks/words.h"
#include "world/verbs.h"

enum { GIVES = WORD_GIVES, WAITS = WORD_WAITS, FAILS = WORD_FAILS, CARRIES = WORD_CARRIES };

/* Of those that begin alike, the first to fit a line wins. */
#define WORDS(WORD)                                                                                          \
    WORD("say WHO TEXT", WAITS, word_say)                                                                    \
    WORD("say TEXT", WAITS, word_say)                                                                        \
    WORD("say WHO TEXT voiced SOUND", WAITS, word_say)                                                       \
    WORD("say TEXT voiced SOUND", WAITS, word_say)                                                           \
    WORD("ask TEXT", WAITS | GIVES, word_ask)                                                                \
    WORD("wait SECONDS", WAITS, word_wait)                                                                   \
    WORD("wait SECONDS seconds", WAITS, word_wait)                                                           \
    WORD("wait SECONDS second", WAITS, word_wait)                                                            \
    WORD("wait for SOUND", WAITS, word_wait_for)                                                             \
    WORD("walk WHO to TARGET", WAITS | FAILS, word_walk)                                                     \
    WORD("walk WHO to X, Y", WAITS | FAILS, word_walk)                                                       \
    WORD("halt WHO", 0, word_halt)                                                                           \
    WORD("move WHO to TARGET", 0, word_move)                                                                 \
    WORD("move WHO to X, Y", 0, word_move)                                                                   \
    WORD("push WHO by PIXELS to TARGET", 0, word_push_to)                                                    \
    WORD("push WHO by PIXELS from TARGET", 0, word_push_from)                                                \
    WORD("face WHO to TARGET", 0, word_face_to)                                                              \
    WORD("face WHO DIRECTION", 0, word_face)                                                                 \
    WORD("animate WHO ACTION", WAITS, word_animate)                                                          \
    WORD("animate WHO ACTION forever", 0, word_animate_forever)                                              \
    WORD("animate WHO", WAITS, word_animate_image)                                                           \
    WORD("spawn PROTOTYPE at TARGET", GIVES, word_spawn)                                                     \
    WORD("spawn PROTOTYPE at X, Y", GIVES, word_spawn)                                                       \
    WORD("remove OBJECT", 0, word_remove)                                                                    \
    WORD("show OBJECT", 0, word_show)                                                                        \
    WORD("hide OBJECT", 0, word_hide)                                                                        \
    WORD("give ITEM to WHO", 0, word_give)                                                                   \
    WORD("give COUNT ITEM to WHO", FAILS, word_give_some)                                                    \
    WORD("give COUNT ITEM from WHO to WHO", FAILS, word_give_from)                                           \
    WORD("take ITEM from WHO", FAILS, word_take)                                                             \
    WORD("take COUNT ITEM from WHO", FAILS, word_take)                                                       \
    WORD("drop ITEM", FAILS, word_drop)                                                                      \
    WORD("drop COUNT ITEM", FAILS, word_drop)                                                                \
    WORD("drop ITEM from WHO", FAILS, word_drop)                                                             \
    WORD("drop COUNT ITEM from WHO", FAILS, word_drop)                                                       \
    WORD("equip ITEM", FAILS, word_equip)                                                                    \
    WORD("equip WHO with ITEM", FAILS, word_equip)                                                           \
    WORD("unequip ITEM", 0, word_unequip)                                                                    \
    WORD("attack OBJECT", WAITS | FAILS, word_attack)                                                        \
    WORD("attack OBJECT by WHO", WAITS | FAILS, word_attack)                                                 \
    WORD("play SOUND", GIVES, word_play)                                                                     \
    WORD("play SOUND with PARAMS", GIVES, word_play)                                                         \
    WORD("play SOUND at TARGET", GIVES, word_play)                                                           \
    WORD("play SOUND at TARGET with PARAMS", GIVES, word_play)                                               \
    WORD("play SOUND at X, Y", GIVES, word_play)                                                             \
    WORD("play SOUND at X, Y with PARAMS", GIVES, word_play)                                                 \
    WORD("loop SOUND", GIVES, word_loop)                                                                     \
    WORD("loop SOUND with PARAMS", GIVES, word_loop)                                                         \
    WORD("loop SOUND at TARGET", GIVES, word_loop)                                                           \
    WORD("loop SOUND at TARGET with PARAMS", GIVES, word_loop)                                               \
    WORD("loop SOUND at X, Y", GIVES, word_loop)                                                             \
    WORD("loop SOUND at X, Y with PARAMS", GIVES, word_loop)                                                 \
    WORD("pause SOUND", 0, word_pause)                                                                       \
    WORD("pause all sounds", 0, word_pause)                                                                  \
    WORD("resume SOUND", 0, word_resume)                                                                     \
    WORD("resume all sounds", 0, word_resume)                                                                \
    WORD("silence SOUND", 0, word_silence)                                                                   \
    WORD("silence all sounds", 0, word_silence)                                                              \
    WORD("silence SOUND over SECONDS", 0, word_silence)                                                      \
    WORD("silence all sounds over SECONDS", 0, word_silence)                                                 \
    WORD("fade SOUND to VOLUME", 0, word_fade)                                                               \
    WORD("fade SOUND to VOLUME over SECONDS", 0, word_fade)                                                  \
    WORD("seek SOUND to SECONDS", 0, word_seek)                                                              \
    WORD("send NAME to OBJECT", 0, word_send)                                                                \
    WORD("send NAME to OBJECT with PARAMS", CARRIES, word_send)                                              \
    WORD("open PAGE", 0, word_open)                                                                          \
    WORD("open interface INTERFACE", 0, word_open_interface)                                                 \
    WORD("close interface INTERFACE", 0, word_close_interface)                                               \
    WORD("preload PAGE", 0, word_preload)                                                                    \
    WORD("menu REQUEST", 0, word_menu)                                                                       \
    WORD("close", 0, word_close)                                                                             \
    WORD("go to PAGE", 0, word_go)                                                                           \
    WORD("pan to TARGET", WAITS, word_pan)                                                                   \
    WORD("pan to TARGET over SECONDS", WAITS, word_pan)                                                      \
    WORD("pan to TARGET over SECONDS without waiting", 0, word_pan)                                          \
    WORD("pan to X, Y", WAITS, word_pan)                                                                     \
    WORD("pan to X, Y over SECONDS", WAITS, word_pan)                                                        \
    WORD("pan to X, Y over SECONDS without waiting", 0, word_pan)                                            \
    WORD("pan back", WAITS, word_pan)                                                                        \
    WORD("pan back over SECONDS", WAITS, word_pan)                                                           \
    WORD("pan back over SECONDS without waiting", 0, word_pan)                                               \
    WORD("shake for SECONDS", 0, word_shake)                                                                 \
    WORD("shake for SECONDS by PIXELS", 0, word_shake)                                                       \
    WORD("transition STYLE", 0, word_transition)                                                             \
    WORD("transition STYLE over SECONDS", 0, word_transition)                                                \
    WORD("lay GROUND at X, Y, WIDTH, HEIGHT", 0, word_lay)                                                   \
    WORD("lay GROUND at X, Y, WIDTH, HEIGHT on PAGE", 0, word_lay)                                           \
    WORD("fill rectangle X, Y, WIDTH, HEIGHT with COLOR", 0, word_draw)                                      \
    WORD("fill ellipse X, Y, WIDTH, HEIGHT with COLOR", 0, word_draw)                                        \
    WORD("fill polygon POINTS with COLOR", 0, word_draw)                                                     \
    WORD("fill COLOR", 0, word_draw)                                                                         \
    WORD("draw rectangle X, Y, WIDTH, HEIGHT with COLOR", 0, word_draw)                                      \
    WORD("draw rectangle X, Y, WIDTH, HEIGHT with COLOR, THICKNESS", 0, word_draw)                           \
    WORD("draw ellipse X, Y, WIDTH, HEIGHT with COLOR", 0, word_draw)                                        \
    WORD("draw ellipse X, Y, WIDTH, HEIGHT with COLOR, THICKNESS", 0, word_draw)                             \
    WORD("draw polygon POINTS with COLOR", 0, word_draw)                                                     \
    WORD("draw polygon POINTS with COLOR, THICKNESS", 0, word_draw)                                          \
    WORD("draw line POINTS with COLOR", 0, word_draw)                                                        \
    WORD("draw line POINTS with COLOR, THICKNESS", 0, word_draw)                                             \
    WORD("draw image IMAGE at X, Y", 0, word_draw)                                                           \
    WORD("draw image IMAGE frame FRAME at X, Y", 0, word_draw)                                               \
    WORD("draw text TEXT at X, Y with COLOR", 0, word_draw)                                                  \
    WORD("draw text TEXT at X, Y with COLOR, SIZE", 0, word_draw)                                            \
    WORD("draw text TEXT at X, Y with COLOR, SIZE, FONT", 0, word_draw)                                      \
    WORD("draw text TEXT around X, Y with COLOR", 0, word_draw)                                              \
    WORD("draw text TEXT around X, Y with COLOR, SIZE", 0, word_draw)                                        \
    WORD("draw text TEXT around X, Y with COLOR, SIZE, FONT", 0, word_draw)                                  \
    WORD("end TEXT", 0, word_end)

#define AS_WORD(usage, traits, function) {usage, traits},
#define AS_FUNCTION(usage, traits, function) function,

static const Word words[] = {WORDS(AS_WORD)};
static WordFunction *const word_functions[] = {WORDS(AS_FUNCTION)};

Vocabulary world_vocabulary(const GameDef *game) {
    return (Vocabulary){
        words, game->words, COUNT_OF(words), game->word_count, field_named, function_named, NULL, 0};
}

bool words_is(const Word *word, WordFunction *function) {
    return !(word->traits & WORD_HOSTS) && word_functions[word - words] == function;
}

/* A word that no host carries out gives none. */
static Step ask_host(const Call *call) {
    const char *usage = call->instr->word->usage;
    Thread *thread = &call->run->thread;
    Value named;
    /* After `=`, a word that is just a name gives way to whatever the author has named so. */
    if (call->instr->result != NONE && (table_get(&call->world->names, usage) != NONE ||
                                        table_get(&call->world->game->prototype_names, usage) != NONE))
        return thread->stage->find(thread, &(Expr){.name = usage}, &named) ? run_give(call->run, named)
                                                                           : STEP_FAULT;

    char key[MAX_USAGE_BYTES + 2];
    (void)snprintf(key, sizeof key, "%s" WORD_MARK, usage);
    if (!messages_is_heard(entity_at(call->world, 0), key)) return run_done(call->run);

    Params params = {0};
    const char *part = usage;
    bool ok = true;
    for (int32_t i = 0; ok && i < call->count; part += word_next_part(&part)) {
        int length = (int)word_next_part(&part);
        if (!word_part_is_argument(part)) continue;
        (void)snprintf(key, sizeof key, "%.*s", length, part);
        text_make_lower(key);
        ok = params_set(&params, key, call->arguments[i++]) || FAIL_MEMORY(thread->error);
    }
    if (ok)
        world_report(call->world, (Report){.type = REPORT_WORD,
                                           .player = call->run->player,
                                           .subject = call->run->self,
                                           .text = value_text(usage),
                                           .number = call->run->ref.id,
                                           .params = &params});
    params_free(&params);
    return ok ? run_wait(call->run, WAIT_HOST, NEVER, (Ref){0}, (Value){0}, OUTCOME_AGAIN) : STEP_FAULT;
}

/* A word about items may search what any of its characters carries, or else `self` or the player. */
static bool spend_on_items(const Call *call) {
    Thread *thread = &call->run->thread;
    const Expr *item = call->instr->first;
    while (item && item->purpose != FOR_ITEM) item = item->next;
    if (!item) return true;
    if (!item->next && item == call->instr->first)
        return stage_spend_on_items(thread, call->run->self) &&
               stage_spend_on_items(thread, call->run->player);
    for (int32_t i = 0; i < call->count; i++)
        if (!stage_spend_on_items(thread, value_as_ref(call->arguments[i]))) return false;
    return true;
}

Step words_perform(Thread *thread, const Instr *instr, const Value *arguments, int32_t count) {
    Run *run = (Run *)thread;
    const Call call = {run, run->world, instr, arguments, count};
    switch (instr->op) {
    case OP_CHOOSE: return talk_offer(run);
    case OP_PART: return run_part(run, instr);
    case OP_JOIN: return run_join(run);
    case OP_PART_END: return STEP_END;
    case OP_CUTSCENE:
        run_attend(run);
        skipping_calm(run);
        player_halt(run->world, run_player(run));
        return run_done(run);
    default:
        if (!spend_on_items(&call)) return STEP_FAULT;
        return instr->word->traits & WORD_HOSTS ? ask_host(&call)
                                                : word_functions[instr->word - words](&call);
    }
}

/* Blames the argument, and gives its name if it was written as one. */
static const char *blame(const Call *call, int32_t index) {
    const Expr *expr = call->instr->first;
    while (index--) expr = expr->next;
    call->run->thread.culprit = expr;
    return expr->name && expr->type >= EXPR_LOCAL ? expr->name : "this";
}

Entity *call_entity(const Call *call, int32_t index, uint32_t traits, const char *what) {
    Value value = call->arguments[index];
    Entity *entity = entity_of(call->world, value_as_ref(value));
    if (entity && !entity->removed && entity->kind->traits & traits) return entity;
    const char *name = blame(call, index), *usage = call->instr->word->usage;
    bool named = call->run->thread.culprit->type == EXPR_NAME && table_get(&call->world->names, name) != NONE;
    if (entity ? entity->removed : named)
        (void)RUN_FAULT(call->run, "\"%s\" has been removed",
                        entity ? entity_label(call->world, entity) : name);
    else
        (void)RUN_FAULT(call->run, "\"%s\" needs %s, and %s is %s%s", usage, what, name, entity ? "a " : "",
                        entity ? entity->kind->name : value_type_name(value.type));
    return NULL;
}

Entity *call_object(const Call *call, int32_t index) {
    return call_entity(call, index, KIND_OBJECT, "an object");
}

Entity *call_character(const Call *call, int32_t index) {
    return call_entity(call, index, KIND_CARRIES, "a character");
}

bool call_number(const Call *call, int32_t index, Number least, Number most, const char *what,
                 Number *number) {
    Thread *thread = &call->run->thread;
    if (thread_number(thread, call->arguments[index], what, number) && *number >= least && *number <= most)
        return true;
    (void)blame(call, index);
    if (call->arguments[index].type != VALUE_NUMBER && call->arguments[index].type) return false;
    Digits from = number_digits(least), to = number_digits(most), given = number_digits(*number);
    return THREAD_FAIL(thread, "%s must be from %s to %s, not %s", what, from.text, to.text, given.text);
}

const Entity *entrance_of(const World *world, const Entity *page) {
    const Entity *first = page;
    for (int32_t slot = page->first_held; slot; slot = entity_at(world, slot)->next_held) {
        const Entity *spot = entity_at(world, slot);
        if (spot->kind == &kind_spot && (first == page || spot->order < first->order)) first = spot;
    }
    return first;
}

bool call_destination(const Call *call, int32_t index, Destination *destination) {
    const Number far = number_of(MAX_COORDINATE);
    Value value = call->arguments[index];
    *destination = (Destination){.at = value_as_point(value)};
    if (call->count > index + 1)
        return call_number(call, index, -far, far, "x", &destination->at.x) &&
               call_number(call, index + 1, -far, far, "y", &destination->at.y);
    if (value_is_point(value)) return true;
    /* What has just been removed still marks a place, so that something can be left where it died. */
    const Entity *entity = entity_of(call->world, value_as_ref(value));
    if (!entity || entity->kind == &kind_game)
        entity = call_entity(call, index, 0, "an object, a spot or a point");
    if (!entity) return false;
    if (entity_carrier(call->world, entity)) entity = entity_carrier(call->world, entity);
    if (entity->kind == &kind_page) entity = entrance_of(call->world, entity);
    *destination = (Destination){entity, entity_whereabouts(call->world, entity), entity->at};
    return true;
}
