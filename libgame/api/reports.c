/* What the world tells its host, as events and as the transcript. */
#include <stdarg.h>
#include <stdio.h>

#include "api/debug.h"
#include "api/kinds.h"
#include "api/upkeep.h"
#include "api/values.h"
#include "play/guest.h"
#include "world/aspects.h"

void game_tell(Game *game, gm_event event) {
    event.game = game->handle;
    event.tick = world_ticks(game_world(game));
    events_add(&game->engine->events, &event);
}

void game_warn(Game *game, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *text = length < 0 ? NULL : malloc((size_t)length + 1);
    game->engine->events.lost |= !text;
    if (!text) return;
    va_start(arguments, format);
    (void)vsnprintf(text, (size_t)length + 1, format, arguments);
    va_end(arguments);
    game_tell(game, (gm_event){.type = GM_EVENT_WARNING, .text = text});
    free(text);
}

void game_add_event(Game *game, gm_event *event, const Ref refs[4], const Params *params, Value value) {
    gm_engine *engine = game->engine;
    gm_handle *handles[] = {&event->target, &event->listener, &event->sender, &event->player};
    Arena lists = {0};
    ParamList list = {0};
    Error error = engine->error;
    bool ok = (!params || params_to_host(game, params, &lists, &list)) &&
              value_to_host(game, value, &lists, &event->value);
    for (int32_t i = 0; ok && i < COUNT_OF(handles); i++)
        if (refs[i].generation && !*handles[i]) ok = game_handle_of(game, refs[i], handles[i]);
    event->game = game->handle;
    event->tick = world_ticks(game_world(game));
    event->params = list.items;
    event->param_count = list.count;
    if (ok)
        events_add(&engine->events, event);
    else
        engine->events.lost = true, engine->error = error;
    ARRAY_FREE(&list);
    arena_free(&lists);
}

static void hear(void *context, const Delivery *delivery) {
    Game *game = context;
    if (game->replaying) return;
    gm_event event = {.type = GM_EVENT_MESSAGE, .name = delivery->name, .cause = delivery->cause};
    Ref asked = world_listened_at(game_world(game), delivery->listener, delivery->name);
    if (!ref_equal(asked, delivery->listener) && asked.slot < game->entity_handles.count)
        event.listener = game->entity_handles.items[asked.slot];
    game_add_event(game, &event,
                   (Ref[]){delivery->target, delivery->listener, delivery->sender, delivery->player},
                   delivery->params, (Value){0});
    game->needs_host = game->local.host_is_due = true;
}

/* The world goes on, since it may have other players. */
bool game_is_over(const Game *game) {
    Value ending = {0};
    Error error;
    const World *world = game_world(game);
    Ref who = world_is_shared(world) ? game->local.player : world_root();
    bool over = world_kind(world, who) && world_get(world, who, "ending", &ending, &error) && ending.type;
    value_release(&ending);
    return over;
}

static void output(Game *game, const Report *report) {
    bool shared = world_is_shared(game_world(game));
    if (shared) game->engine->events.lost |= !guests_report(game_world(game), report);
    if (!shared || ref_equal(report->player, game->local.player)) {
        if (report->type != REPORT_END && report->type != REPORT_PAGE && game_is_over(game)) return;
        transcript_report(&game->transcript, game_world(game), report);
        game->engine->events.lost |=
            !world_note_tiding(game_world(game), report, &game->local.session.tidings);
    }
    if (!game->watches_output) return;
    Buffer text = {0};
    if (report->type >= REPORT_END)
        buffer_add(&text, value_as_text(report->text));
    else
        transcript_render(&game->transcript, report->text, &text);
    gm_event event = {.type = GM_EVENT_OUTPUT,
                      .name = transcript_type_name(report->type),
                      .text = buffer_text(&text),
                      .number = report->number,
                      .cause = report->cause};
    game_add_event(game, &event, (Ref[]){report->subject, {0}, {0}, report->player}, NULL, (Value){0});
    game->engine->events.lost |= text.failed;
    buffer_free(&text);
}

/* What a load did is in the recording itself. */
static void ask_menus(Game *game, const Report *report) {
    MenuAction action;
    if (!game->replaying && menu_action_read(value_as_text(report->text), &action, &(Error){0}))
        menus_request(&game->menus, action);
}

static void report(void *context, const Report *report) {
    Game *game = context;
    debug_report(game, report);
    gm_event event = {.number = report->number, .cause = report->cause};
    switch (report->type) {
    case REPORT_FAULT: event.type = GM_EVENT_FAULT; break;
    case REPORT_WORD: event.type = GM_EVENT_WORD; break;
    case REPORT_DONE: event.type = GM_EVENT_DONE; break;
    case REPORT_PRELOAD:
        if (!world_is_shared(game_world(game))) upkeep_ask(game, (int32_t)report->number);
        return;
    case REPORT_MENU:
        if (!world_is_shared(game_world(game))) {
            ask_menus(game, report);
            return;
        }
        /* Fall through. */
    case REPORT_LEFT: (void)guests_report(game_world(game), report); return;
    case REPORT_CHANGED: drawings_ask(game, report->subject); return;
    default: output(game, report); return;
    }
    if (game->replaying && event.type != GM_EVENT_FAULT) return;
    *(event.type == GM_EVENT_FAULT ? &event.text : &event.name) = value_as_text(report->text);
    game_add_event(game, &event, (Ref[]){report->subject, {0}, {0}, report->player}, report->params,
                   report->value);
    game->needs_host = game->local.host_is_due = true;
}

WorldHost game_as_host(Game *game) {
    return (WorldHost){.hear = hear, .report = report, .context = game};
}
