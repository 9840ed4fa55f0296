/* Playing one act, from a snapshot to an outcome. */
#include "api/tools/probe/probe.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "api/tools/probe/open.h"
#include "world/save/save.h"
#include "world/talk.h"

/* After a command, text play goes on for a minute at most. A longer scene is waited out in so many more. */
enum { MOST_WAITS = 30 };

static void add_line(Buffer *lines, const char *line) {
    size_t length = strlen(line);
    for (const char *at = buffer_text(lines); *at; at += strcspn(at, "\n") + 1)
        if (strncmp(at, line, length) == 0 && at[length] == '\n') return;
    buffer_format(lines, "%s\n", line);
}

void probe_doubt(Probe *probe, const Routine *routine, int32_t line, const char *format, ...) {
    Error text;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text.message, sizeof text.message, format, arguments);
    va_end(arguments);
    if (routine && *routine->program->file)
        error_set(&text, ERROR_DATA, "%s:%d: %s", routine->program->file, line, text.message);
    text_make_printable(text.message);
    add_line(&probe->account->doubts, text.message);
}

void probe_want_exact(Probe *probe, const Page *page) {
    if (page && !probe->exact[page->def]) probe_got(probe, ARRAY_PUSH(&probe->account->rough, page->def));
}

static void add_goal(Probe *probe, gmt_goal_kind kind, const char *name, Place place, const void *def) {
    probe_got(probe, ARRAY_PUSH(&probe->goals,
                                (gmt_goal){kind, name, {place.file, place.line, place.column}, false}) &&
                         ARRAY_PUSH(&probe->goal_defs, def));
}

static gmt_goal *ending_named(const Probe *probe, const char *name) {
    for (int32_t i = 0; i < probe->goals.count; i++)
        if (probe->goals.items[i].kind == GMT_GOAL_ENDING && strcmp(probe->goals.items[i].name, name) == 0)
            return &probe->goals.items[i];
    return NULL;
}

static void list_items(Probe *probe, const ObjectDef *def) {
    if (def->kind->traits & KIND_PORTABLE && def->name)
        add_goal(probe, GMT_GOAL_ITEM, def->name, def->place, def);
    for (int32_t i = 0; i < def->carried.count; i++) list_items(probe, &def->carried.items[i]);
}

static void list_goals(Probe *probe) {
    const GameDef *game = probe->game;
    for (int32_t i = 0; i < game->programs.count; i++) {
        for (const Routine *routine = game->programs.items[i]->routines; routine; routine = routine->next) {
            for (const Instr *instr = routine->code; instr < routine->code + routine->length; instr++) {
                const char *name = instr_is(instr, "end") && instr->first->type == EXPR_CONSTANT
                                       ? value_as_text(instr->first->value)
                                       : NULL;
                if (name && !ending_named(probe, name))
                    add_goal(probe, GMT_GOAL_ENDING, name, routine_place(routine, instr->line, instr->column),
                             NULL);
            }
        }
    }
    for (const PageDef *page = game->pages.items; page && page < game->pages.items + game->pages.count;
         page++)
        add_goal(probe, GMT_GOAL_PAGE, page->name ? page->name : "", page->place, page);
    for (int32_t i = 0; i < game->objects.count; i++) list_items(probe, &game->objects.items[i]);
}

static void reach(Probe *probe, const Entity *entity) {
    const void *def = entity->kind == &kind_page ? (const void *)&probe->game->pages.items[entity->page->def]
                                                 : origin_def(probe->game, entity->origin);
    for (int32_t i = 0; def && i < probe->goal_defs.count; i++)
        probe->goals.items[i].reached |= probe->goal_defs.items[i] == def;
}

static void hear(void *context, const Report *report) {
    Probe *probe = context;
    Account *account = probe->account;
    const char *text = value_as_text(report->text);
    const Entity *subject = entity_of(probe->world, report->subject);
    if (report->type == REPORT_FAULT) add_line(&account->faults, text);
    if (subject && (report->type == REPORT_PAGE || report->type == REPORT_GOT)) reach(probe, subject);
    if (report->type == REPORT_PAGE) spy_deed(probe, "leads to \"%s\"", text);
    if (report->type == REPORT_GOT)
        buffer_format(&account->gains, "%s%s", account->gains.bytes.count ? ", " : "", text);
    if (report->type == REPORT_END && ending_named(probe, text)) ending_named(probe, text)->reached = true;
}

static bool is_needed(void *context) {
    (void)context;
    return false;
}

static bool type(Probe *probe, const char *line) {
    Error error;
    bool done, ok = text_play(probe->play, line, &done, &error);
    probe_got(probe, ok || error.kind != ERROR_MEMORY);
    if (ok && *line) buffer_format(&probe->account->commands, "%s\n", line);
    return ok;
}

/* A handler that matters is in the middle of something whose end no timer tells. */
static const Run *run_in_between(const Probe *probe) {
    for (int32_t i = 0; i < probe->world->runs.count; i++) {
        const Run *run = probe->world->runs.items[i];
        if (run_matters(probe, run) &&
            (run->wait == WAIT_WALK || run->wait == WAIT_SOUND || run->wait == WAIT_PLAYBACK))
            return run;
    }
    return NULL;
}

/* `line` is the step, or "" for the opening. */
static void settle(Probe *probe, const char *line) {
    const World *world = probe->world;
    for (int32_t i = 0; i < MOST_WAITS && world_is_busy(world, world->player, 0); i++)
        (void)type(probe, "wait 1");
    const Run *run = has_ended(world) ? NULL : run_in_between(probe);
    if (run)
        probe_doubt(probe, thread_frame(&run->thread)->routine, thread_instr(&run->thread)->line,
                    "this goes on while the player acts, and the search does not follow it");
    if (world_is_busy(world, world->player, 0))
        probe_doubt(
            probe, NULL, 0,
            "after \"%s\" a cut-scene or a walk goes on for over half an hour, so the player may be stuck",
            *line ? line : "the opening");
}

static void open_game(Probe *probe) {
    buffer_add(&probe->account->doubts, buffer_text(&probe->doubts));
    const Entity *player = probe_player(probe);
    for (int32_t slot = player ? player->first_held : 0; slot;
         slot = entity_at(probe->world, slot)->next_held)
        reach(probe, entity_at(probe->world, slot));
    probe->play->opened = false;
    (void)type(probe, "");
    settle(probe, "");
}

static bool take_act(Probe *probe, const gmt_act *act) {
    World *world = probe->world;
    const Page *scene = player_scene(world, world->player);
    if (scene)
        buffer_add(&probe->account->page, world_title(world, ref_of(world, entity_at(world, scene->slot))));
    Before before;
    reads_begin(probe, &before);
    Timing timing = time_survey(probe);
    int64_t start = world->tick, ticks = act->verb == GMT_WAIT && timing.count ? timing.next : 0;
    Buffer line = {0};
    bool ok = command_spell(probe, act, &line);
    if (ok && probe->dice) time_hold(probe, ticks, act->verb == GMT_IDLE);
    ok = ok && type(probe, buffer_text(&line));
    if (ok) settle(probe, buffer_text(&line));
    if (ok && probe->dice) time_release(probe, start, ticks);
    reads_finish(probe, &before);
    if (ok && !ticks && timing.count && !has_ended(world) && time_survey(probe).count > timing.count)
        probe_doubt(probe, NULL, 0,
                    "\"%s\" starts a timer while another is running, and not every way in which they can "
                    "fall was tried",
                    buffer_text(&line));
    probe_got(probe, !line.failed);
    buffer_free(&line);
    return ok;
}

static void publish(Probe *probe, Account *account) {
    gmt_outcome *outcome = &account->outcome;
    Buffer *buffers[] = {&account->snapshot, &account->commands, &account->faults, &account->doubts,
                         &account->ending,   &account->deeds,    &account->gains,  &account->page};
    const char **texts[] = {&outcome->snapshot, &outcome->commands, &outcome->faults, &outcome->doubts,
                            &outcome->ending,   &outcome->deeds,    &outcome->gains,  &outcome->page};
    for (int32_t i = 0; i < COUNT_OF(buffers); i++) {
        *texts[i] = buffer_text(buffers[i]);
        probe_got(probe, !buffers[i]->failed);
    }
    if (!has_ended(probe->world)) outcome->ending = NULL;
    outcome->facts = account->facts.items, outcome->fact_count = account->facts.count;
    outcome->reads = account->reads.items, outcome->read_count = account->reads.count;
    outcome->things = account->things.items, outcome->thing_count = account->things.count;
    outcome->acts = account->acts.items, outcome->act_count = account->acts.count;
    outcome->rough = account->rough.items, outcome->rough_count = account->rough.count;
}

static void play_in(Probe *probe, World *world, const gmt_act *act) {
    static const TextHost host = {.is_needed = is_needed};
    Account *account = probe->account;
    LocalSession local = local_session_of(probe->game, world);
    Transcript transcript = {0};
    TextPlay play = {.local = &local, .transcript = &transcript, .host = &host, .opened = true};
    probe->world = world, probe->play = &play;
    world_set_host(world, (WorldHost){.report = hear, .context = probe});
    world->stage = &probe->stage;
    for (int32_t i = 0; i < world->runs.count; i++)
        if (world->runs.items[i]) world->runs.items[i]->thread.stage = world->stage;
    if (act)
        account->outcome.refused = !take_act(probe, act);
    else
        open_game(probe);
    if (!account->outcome.refused) {
        facts_list(probe);
        offers_list(probe);
        buffer_add(&account->ending, value_as_text(ending_reached(world)));
        if (!probe->dice) account->outcome.hash = world_hash(world);
        probe_got(probe, world_save(world, false, &account->snapshot));
    }
    publish(probe, account);
    text_play_free(&play);
    transcript_free(&transcript);
    tidings_forget(&local.session.tidings);
    probe->world = NULL, probe->play = NULL;
}

gmt_outcome *gmt_probe_play(gmt_probe *probe, const char *snapshot, const gmt_act *act,
                            const gmt_dice *dice) {
    Faults faults = {0};
    Account *account = calloc(1, sizeof *account);
    World *world = snapshot ? world_restore(probe->game, snapshot, (Place){"", 1, 1}, false, &faults)
                            : world_create(probe->game, &(Error){0});
    probe->account = account, probe->dice = snapshot ? dice : NULL;
    probe->draws = probe->pauses.count = probe->placed.count = 0;
    probe->read_kinds = 0;
    probe->binding = false;
    probe->failed = !account || !world;
    if (account && world) play_in(probe, world, snapshot ? act : NULL);
    world_destroy(world);
    faults_free(&faults);
    if (probe->failed) gmt_outcome_free((gmt_outcome *)account);
    return probe->failed ? NULL : (gmt_outcome *)account;
}

void gmt_outcome_free(gmt_outcome *outcome) {
    Account *account = (Account *)outcome;
    if (!account) return;
    Buffer *buffers[] = {&account->snapshot, &account->commands, &account->faults, &account->doubts,
                         &account->ending,   &account->deeds,    &account->gains,  &account->page};
    for (int32_t i = 0; i < COUNT_OF(buffers); i++) buffer_free(buffers[i]);
    ARRAY_FREE(&account->facts);
    ARRAY_FREE(&account->reads);
    ARRAY_FREE(&account->things);
    ARRAY_FREE(&account->acts);
    ARRAY_FREE(&account->rough);
    free(account);
}

gmt_probe *probe_create(GameDef *game) {
    Probe *probe = calloc(1, sizeof *probe);
    if (!probe) return NULL;
    probe->stage = spy_stage();
    probe->game = game;
    game->known_hash = game_def_hash(game);
    probe->exact = arena_alloc(&probe->arena, (size_t)game->pages.count + 1, sizeof *probe->exact);
    probe->failed = !probe->exact || !slice_make(&probe->slice, game);
    if (!probe->failed) {
        facts_prepare(probe);
        study_game(probe);
        list_goals(probe);
    }
    if (!probe->failed && !probe->doubts.failed) return probe;
    gmt_probe_close(probe);
    return NULL;
}

void gmt_probe_close(gmt_probe *probe) {
    if (!probe) return;
    probe->game->known_hash = 0;
    slice_free(&probe->slice);
    arena_free(&probe->arena);
    table_free(&probe->regions);
    table_free(&probe->filters);
    table_free(&probe->page_handlers);
    table_free(&probe->page_functions);
    buffer_free(&probe->doubts);
    ARRAY_FREE(&probe->points);
    ARRAY_FREE(&probe->goals);
    ARRAY_FREE(&probe->goal_defs);
    ARRAY_FREE(&probe->kept_fields);
    ARRAY_FREE(&probe->bare_acts);
    ARRAY_FREE(&probe->keys);
    ARRAY_FREE(&probe->answers);
    ARRAY_FREE(&probe->pauses);
    ARRAY_FREE(&probe->placed);
    free(probe);
}

void gmt_probe_refine(gmt_probe *probe, int32_t page) {
    if (page >= 0 && page < probe->game->pages.count) probe->exact[page] = true;
}

const gmt_goal *gmt_probe_goals(const gmt_probe *probe, int32_t *count) {
    *count = probe->goals.count;
    return probe->goals.items;
}
