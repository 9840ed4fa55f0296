/* A finding's walkthrough, played in the dock at a pace that can be watched. Its ticks are those of `libgame
 * play`, so the game stands still between commands. */
#include <libgame-tools/driving.h>
#include <math.h>

#include "tools/edit/shell/shell.h"

enum { FAST = 4, WAITING = 10, RUSHED_CALLS = 20 };

static const double beat = 0.6;

static const char layout[] =
    "<column name='replay' visible='false'>"
    "  <row gap='3'>"
    "    <label name='replay_title' class='section' grow='1' wrap='false' align='center'/>"
    "    <tool name='replay_pause' icon='pause' tooltip='Pause'/>"
    "    <tool name='replay_fast' icon='timer' tooltip='Four times as fast'/>"
    "    <tool name='replay_rush' icon='last' tooltip='Go to the end'/>"
    "    <tool name='replay_leave' icon='hand' tooltip='Take over from here'/>"
    "  </row>"
    "  <list name='replay_steps' lines='4' focusable='false'/>"
    "</column>";

void replaying_end(Editor *editor) {
    Replaying *replaying = &editor->work.replaying;
    if (!replaying->commands.count) return;
    arena_free(&replaying->arena);
    ARRAY_FREE(&replaying->commands);
    *replaying = (Replaying){0};
    ui_show(editor, ui_find(editor, "replay"), false);
    (void)ui_did(editor, gmt_game_drive(editor->engine, editor->work.playing.game, -1));
}

static void hand_over(Editor *editor) {
    replaying_end(editor);
    ui_focus(editor, editor->work.playing.view);
}

static void show_step(Editor *editor) {
    const Replaying *replaying = &editor->work.replaying;
    ui_set_format(editor, ui_find(editor, "replay_title"), "text", "Step %d of %d", replaying->at,
                  replaying->commands.count - 1);
    ui_set_number(editor, ui_find(editor, "replay_steps"), "value", replaying->at - 1);
}

void replaying_start(Editor *editor, const Finding *finding) {
    Replaying *replaying = &editor->work.replaying;
    Items steps = {0};
    editor_play(editor, 0, 0, 0);
    if (!editor->work.playing.game || !ARRAY_PUSH(&replaying->commands, "")) return;
    Buffer moral = {0};
    buffer_format(&moral, "%s: %s", finding->kind, finding->text);
    replaying->moral = arena_text(&replaying->arena, buffer_text(&moral));
    buffer_free(&moral);
    bool ok = replaying->moral != NULL;
    for (int32_t i = 0; ok && i < finding->walk->count; i++) {
        const char *command = arena_text(&replaying->arena, finding->walk->commands[i]);
        ok = command && ARRAY_PUSH(&replaying->commands, command);
        items_add_text(&steps, finding->walk->commands[i]);
    }
    ui_set_items(editor, ui_find(editor, "replay_steps"), "items", &steps);
    ui_set_flag(editor, ui_find(editor, "replay_pause"), "value", false);
    ui_show(editor, ui_find(editor, "replay"), true);
    show_step(editor);
    editor_say(editor, "Replaying. At the end you can play on.");
    if (ok && ui_did(editor, gmt_game_drive(editor->engine, editor->work.playing.game, 0))) return;
    playing_stop(editor);
    editor_warn(editor, "out of memory");
}

/* The project may have changed since it was solved. */
static void refuse(Editor *editor) {
    Buffer text = {0};
    buffer_format(&text, "Step %d cannot be played: %s", editor->work.replaying.at,
                  gm_engine_error(editor->engine));
    playing_note(editor, "", buffer_text(&text));
    editor_warn(editor, buffer_text(&text));
    buffer_free(&text);
    hand_over(editor);
}

static void conclude(Editor *editor) {
    const char *moral = editor->work.replaying.moral;
    playing_note(editor, "\n", moral);
    editor_say(editor, "The replay is over. %s", moral);
    hand_over(editor);
}

static void go_on(Editor *editor, int32_t ticks) {
    Replaying *replaying = &editor->work.replaying;
    gm_handle game = editor->work.playing.game;
    const char *line = replaying->begun ? NULL : replaying->commands.items[replaying->at];
    int32_t done;
    if (line && *line) playing_note(editor, "> ", line);
    replaying->begun = true;
    if (gmt_game_drive(editor->engine, game, ticks) != GM_OK ||
        gm_game_command(editor->engine, game, line, &done) != GM_OK) {
        refuse(editor);
    } else if (done && replaying->at + 1 == replaying->commands.count) {
        conclude(editor);
    } else if (done) {
        replaying->at++;
        replaying->begun = false;
        replaying->beat = beat;
        show_step(editor);
    }
}

double replaying_turn(Editor *editor, double seconds) {
    Replaying *replaying = &editor->work.replaying;
    for (int32_t i = 0; i < RUSHED_CALLS && replaying->rushes; i++) go_on(editor, INT32_MAX);
    if (replaying->rushes) return 0;
    if (!replaying->commands.count || ui_flag(editor, ui_find(editor, "replay_pause"), "value")) return -1;
    seconds = fmin(seconds, 0.25) * (ui_flag(editor, ui_find(editor, "replay_fast"), "value") ? FAST : 1);
    if (replaying->beat > 0) {
        replaying->beat -= seconds;
    } else {
        bool waits = strncmp(replaying->commands.items[replaying->at], "wait ", strlen("wait ")) == 0;
        replaying->ticks += seconds * GM_TICKS_A_SECOND * (waits ? WAITING : 1);
        int32_t ticks = (int32_t)replaying->ticks;
        replaying->ticks -= ticks;
        go_on(editor, ticks);
    }
    return 1.0 / GM_TICKS_A_SECOND;
}

static void hear(void *state, const char *widget, const gm_event *event) {
    Editor *editor = state;
    if (!same(event->name, "click") || !editor->work.replaying.commands.count) return;
    if (same(widget, "replay_pause") || same(widget, "replay_fast"))
        ui_set_flag(editor, event->target, "value", !ui_flag(editor, event->target, "value"));
    if (same(widget, "replay_steps")) show_step(editor);
    if (same(widget, "replay_rush")) editor->work.replaying.rushes = true;
    if (!same(widget, "replay_leave")) return;
    hand_over(editor);
    editor_say(editor, "The game is yours.");
}

void replaying_open(Editor *editor, gm_handle parent) {
    editor_listen(editor, ui_add(editor, parent, "%s", layout), hear, editor);
}
