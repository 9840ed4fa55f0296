/* libgame join --text. What others do and say is shown as it comes, even while no command is typed. */
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <termios.h>

#include "join.h"
#include "report.h"
#include "typist.h"

typedef struct Visit {
    gm_engine *engine;
    gm_handle client;
    int32_t state;
    bool failed; /* The last command has. */
    bool barred; /* It was a login, and the transcript has said why it was refused. */
    bool over;   /* The connection has ended for good, and the user has been told. */
    bool leaving;
    bool hiding; /* The terminal shows nothing that is typed, and `shown` is how it was. */
    struct termios shown;
    Typist typist;
} Visit;

static void change_state(Visit *visit, int32_t state, const char *cause) {
    if (state == GM_CLIENT_RESUMING) (void)report_fault("%s; trying to resume", cause);
    if (visit->state == GM_CLIENT_RESUMING && state == GM_CLIENT_PLAYING) (void)report_fault("resumed");
    if (visit->state == GM_CLIENT_RESUMING && state == GM_CLIENT_CONNECTED)
        (void)report_fault("cannot resume: %s; log in again", cause);
    if ((state == GM_CLIENT_CLOSED || state == GM_CLIENT_UNTRUSTED) && !visit->leaving) {
        (void)report_fault("%s", *cause ? cause : "the server has closed the connection");
        visit->over = true;
    }
    visit->barred = visit->state == GM_CLIENT_LOGGING_IN && state == GM_CLIENT_CONNECTED;
    visit->state = state;
}

/* False once there is no point in going on. */
static bool step(Visit *visit, double max_wait) {
    gm_engine *engine = visit->engine;
    const char *lines = "";
    if (report_status(engine, gm_engine_step(engine, max_wait)) != EXIT_DONE) visit->over = true;
    (void)gm_client_transcript(engine, visit->client, &lines);
    (void)fputs(lines, stdout);
    (void)fflush(stdout);
    for (gm_event event; gm_poll(engine, &event, sizeof event) == GM_OK && event.type != GM_EVENT_NONE;) {
        if (event.type == GM_EVENT_CONNECTION) change_state(visit, (int32_t)event.number, event.text);
        if (event.type == GM_EVENT_DONE && strcmp(event.name, "done") != 0) {
            if (visit->typist.path || !visit->barred) typist_blame(&visit->typist, event.text);
            visit->barred = false;
            visit->failed = true;
        }
    }
    return !visit->over && !ferror(stdout);
}

static bool wait_for_typing(void *context) {
    Visit *visit = context;
    while (!visit->over) {
        double rest = -1;
        (void)gm_engine_get_rest(visit->engine, &rest);
        struct pollfd files[] = {
            {.fd = fileno(visit->typist.lines.file), .events = POLLIN},
            {.fd = join_info(visit->engine, visit->client).descriptor, .events = POLLIN}};
        if (poll(files, 2, rest < 0 ? -1 : (int)(rest * 1000) + (rest > 0)) < 0 && errno != EINTR)
            return true;
        if (files[0].revents) return true;
        if (!step(visit, 0)) break;
    }
    return false;
}

/* What a MUD client does for `hide`. */
static void set_hiding(Visit *visit, bool hiding) {
    int terminal = fileno(visit->typist.lines.file);
    if (hiding == visit->hiding || (hiding && tcgetattr(terminal, &visit->shown) != 0)) return;
    struct termios mode = visit->shown;
    if (hiding) mode.c_lflag = (mode.c_lflag & ~(tcflag_t)ECHO) | ECHONL;
    (void)tcsetattr(terminal, TCSANOW, &mode);
    visit->hiding = hiding;
}

static bool command(void *context, const char *line) {
    Visit *visit = context;
    set_hiding(visit, visit->state == GM_CLIENT_CONNECTED && strcasecmp(line, "hide") == 0);
    bool going = !visit->over && step(visit, 0);
    while (going && visit->state == GM_CLIENT_RESUMING) going = step(visit, -1);
    if (!going) return false;
    visit->failed = gm_client_command(visit->engine, visit->client, line, NULL) != GM_OK;
    if (visit->failed) typist_blame(&visit->typist, gm_engine_error(visit->engine));
    while (going && join_info(visit->engine, visit->client).commands) going = step(visit, -1);
    return going && !visit->failed;
}

static Exit play(Visit *visit) {
    Lines *lines = &visit->typist.lines;
    (void)setvbuf(lines->file, NULL, _IONBF, 0);
    lines->wait = wait_for_typing;
    lines->context = visit;
    Exit result = typist_play(&visit->typist, command, visit);
    set_hiding(visit, false);
    if (visit->over) return EXIT_FAULT;
    visit->leaving = true;
    (void)gm_client_quit(visit->engine, visit->client);
    while (join_info(visit->engine, visit->client).state != GM_CLIENT_CLOSED && step(visit, -1)) continue;
    return result;
}

Exit join_as_text(gm_engine *engine, gm_handle client, const Arguments *arguments) {
    Visit *visit = calloc(1, sizeof *visit);
    if (!visit) return report_fault("out of memory");
    visit->engine = engine;
    visit->client = client;
    visit->state = GM_CLIENT_CONNECTED;
    Exit result = typist_open(&visit->typist, arguments->operands[1]);
    if (result == EXIT_DONE) result = join_connect(engine, client, arguments, false);
    if (result == EXIT_DONE) result = play(visit);
    typist_close(&visit->typist);
    free(visit);
    return result;
}
