#include "play/text_play.h"

#include "play/moves.h"

/* A host's handlers can answer each other for ever, so after this many rounds time passes all the same. */
enum { LONGEST_SETTLING = 60 * TICKS_A_SECOND, MOST_ROUNDS = 100 };

void text_play_free(TextPlay *play) {
    free(play->line);
    play->line = NULL;
    play->settling = false;
}

void play_settle_after(TextPlay *play, int64_t cause, int64_t ticks) {
    play->settling = true;
    play->cause = cause;
    play->until = world_ticks(play_world(play)) + ticks;
    play->deadline = play->until + LONGEST_SETTLING;
    play->rounds = 0;
}

/* Stops early if the host is needed. */
static bool settle(TextPlay *play, Error *error) {
    while (play->settling && !play->host->is_needed(play->context)) {
        const World *world = play_world(play);
        int64_t now = world_ticks(world), limit = now < play->until ? play->until : play->deadline, ticks = 0;
        if (play->steering && now >= play->until && !play_let_go(play, error)) return false;
        if (!world_has_messages(world) || ++play->rounds > MOST_ROUNDS) {
            play->settling = now < play->until ||
                             (now < play->deadline && world_is_busy(world, play->local->player, play->cause));
            ticks = min64(world_next_work(world), limit) - now;
        }
        if (play->local->driven && play->settling && ticks) {
            ticks = min64(ticks, play->local->driven_until - now);
            if (ticks <= 0) break;
        }
        if (ticks) play->rounds = play->rounds > MOST_ROUNDS ? MOST_ROUNDS : 0;
        if (play->settling && !local_session_tick(play->local, ticks, error)) return false;
    }
    return true;
}

static bool go_on(TextPlay *play, Error *error) {
    if (!settle(play, error)) return false;
    if (play->settling || !play->line) return true;
    char *line = play->line;
    play->line = NULL;
    bool ok = play_line(play, line, error) && settle(play, error);
    free(line);
    return ok;
}

bool text_play(TextPlay *play, const char *line, bool *done, Error *error) {
    if (line) {
        text_play_free(play);
        play->line = text_copy(line);
        if (!play->line) return FAIL_MEMORY(error);
        const World *world = play_world(play);
        if (!*line) world_recap(world, play->local->player, true, true);
        if (!play->opened && !world_ticks(world)) play_settle_after(play, OPENING_CAUSE, 0);
        play->opened = true;
    }
    bool ok = go_on(play, error) && (play->settling || play->line || play_tell_interfaces(play, true, error));
    if (!ok) text_play_free(play);
    *done = !play->settling && !play->line;
    return ok;
}
