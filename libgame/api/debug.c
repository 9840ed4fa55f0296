#include "api/debug.h"

#include <string.h>

#include "base/clock.h"
#include "world/survey.h"

typedef struct Debugging {
    DebugRecord record;
    int32_t overlays;
} Debugging;

static DebugRecord *open_record(const Game *game) {
    return game->debugging && game->debugging->overlays ? &game->debugging->record : NULL;
}

static const char *label(void *context, Ref ref) {
    const World *world = game_world(context);
    return ref.generation && world_kind(world, ref) ? world_label(world, ref) : NULL;
}

static void add_value(Game *game, Buffer *text, Value value) {
    const char *name = label(game, value_as_ref(value));
    switch (value.type) {
    case VALUE_NUMBER: buffer_add_number(text, value.number); break;
    case VALUE_TEXT: buffer_add_quoted(text, value.text); break;
    case VALUE_TRUTH: buffer_add(text, value.truth ? "true" : "false"); break;
    case VALUE_LIST: buffer_format(text, "[%d]", value_count(value)); break;
    default: buffer_add(text, name ? name : "none");
    }
}

static void trace(void *context, const Delivery *delivery) {
    Game *game = context;
    const char *target = label(game, delivery->target), *sender = label(game, delivery->sender);
    Buffer text = {0};
    buffer_format(&text, "%s to %s", delivery->name, target ? target : "none");
    if (sender) buffer_format(&text, " from %s", sender);
    for (int32_t i = 0; i < delivery->params->count && text.bytes.count < TRACE_BYTES; i++) {
        buffer_format(&text, " %s=", delivery->params->items[i].name);
        add_value(game, &text, delivery->params->items[i].value);
    }
    record_trace(&game->debugging->record, world_ticks(game_world(game)), buffer_text(&text));
    buffer_free(&text);
}

static void count_overlays(Game *game, int32_t more) {
    WorldHost host = game_as_host(game);
    game->debugging->overlays += more;
    if (game->debugging->overlays) host.trace = trace;
    world_set_host(game_world(game), host);
}

static DebugRecord *open_overlay(void *context) {
    Game *game = context;
    if (!game->debugging) game->debugging = calloc(1, sizeof *game->debugging);
    if (game->debugging) count_overlays(game, 1);
    return open_record(game);
}

static void close_overlay(void *context) {
    count_overlays(context, -1);
}

static bool is_released(void *context) {
    const Files *files = ((Game *)context)->def->root;
    if (((Game *)context)->online) return true;
    return files && files_are_packed(files);
}

static void survey(void *context, int32_t page_def, Rect area, PageSurvey *result) {
    world_survey(game_world(context), page_def, area, result);
}

/* In the game's language, and with lines of its own, so that the host's transcript is left alone. */
static Transcript aside(const Game *game) {
    Transcript transcript = game->transcript;
    transcript.lines = (Buffer){0};
    return transcript;
}

static void print_aside(Game *game, Transcript *transcript) {
    record_print(&game->debugging->record, "", buffer_text(&transcript->lines));
    buffer_free(&transcript->lines);
}

void debug_report(Game *game, const Report *report) {
    DebugRecord *record = open_record(game);
    if (!record) return;
    if (report->type == REPORT_FAULT) record_print(record, "! ", value_as_text(report->text));
    Transcript transcript = aside(game);
    transcript_report(&transcript, game_world(game), report);
    print_aside(game, &transcript);
}

static bool run_statement(Game *game, const char *statement, Error *error) {
    Command command = {
        .type = COMMAND_RUN, .target = world_root(), .name = statement, .params = &(Params){0}};
    Applied applied = {0};
    bool ok = local_session_apply(&game->local, &command, &applied, error) &&
              (!applied.faulted || FAIL(error, ERROR_DATA, "%s", value_as_text(applied.value)));
    value_release(&applied.value);
    return ok;
}

/* What a command sets off is then played out in the window, at its own pace. Only `wait` leaps ahead. */
static bool run_command(Game *game, char *line, Error *error) {
    Transcript transcript = aside(game);
    TextPlay play = {
        .local = &game->local, .transcript = &transcript, .host = &game_text_host, .context = game};
    bool helps = text_same_folded(line, "help"), ok = play_line(&play, line, error);
    if (helps) buffer_add(&transcript.lines, "do STATEMENT\nclear\n");
    print_aside(game, &transcript);
    int64_t ticks = play.until - world_ticks(game_world(game));
    return ok && (ticks <= 0 || local_session_tick(&game->local, ticks, error));
}

/* What was typed is just above its fault, and is in no file. */
static const char *without_host_place(const char *message) {
    const char *cause = strncmp(message, "<host>:", 7) == 0 ? strstr(message, ": ") : NULL;
    return cause ? cause + 2 : message;
}

/* A mistake is the console's to tell, and no failure of the host's call. */
static void perform(void *context, const char *given) {
    Game *game = context;
    Error *error = &game->engine->error, before = *error;
    char *line = text_copy(given);
    const char *statement = line ? play_after(line, "do") : NULL;
    bool ok = !line       ? FAIL_MEMORY(error)
              : statement ? run_statement(game, statement, error)
                          : run_command(game, line, error);
    if (!ok) record_print(&game->debugging->record, "! ", without_host_place(error->message));
    free(line);
    *error = before;
}

static const char *reload_faults(void *context) {
    const char *faults = ((const Game *)context)->reload_faults;
    return faults ? faults : "";
}

const DebugHost game_debug_host = {open_overlay, close_overlay, is_released,  survey,
                                   label,        perform,       reload_faults};

bool debug_advance(Game *game, int64_t nanoseconds) {
    DebugRecord *record = open_record(game);
    int64_t start = record ? clock_now() : 0, work = record ? world_next_work(game_world(game)) : NEVER;
    bool ok = local_session_advance(&game->local, nanoseconds, &game->engine->error);
    if (record && world_ticks(game_world(game)) >= work) record->ticking += clock_now() - start;
    return ok;
}

void debug_free(Game *game) {
    if (game->debugging) record_free(&game->debugging->record);
    free(game->debugging);
}
