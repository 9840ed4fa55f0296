/* Playing a recording. A line is read only when all before it has been done, since it names things as they
 * then are. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "world/replay/replay.h"
#include "world/save/keys.h"
#include "world/save/save.h"
#include "world/state.h"

#define BLANK " \t\r"

static bool line_is(const char *line, const char *word) {
    line += strspn(line, BLANK);
    size_t length = strcspn(line, BLANK "\n");
    return length == strlen(word) && strncmp(line, word, length) == 0;
}

/* Cuts the text after its last whole line that is not within a save. False if it had no proper end. */
static bool trim(char *text) {
    char *good = text;
    bool in_save = false;
    for (char *line = text, *end; line; line = end ? end + 1 : NULL) {
        end = strchr(line, '\n');
        const char *quote = !in_save && line_is(line, "stop") ? strchr(line, '"') : NULL;
        if (quote && strchr(quote + 1, '"')) return true;
        in_save = in_save ? !line_is(line, "end") : line_is(line, "save") || line_is(line, "load");
        if (end && !in_save) good = end;
    }
    *good = 0;
    return false;
}

static bool refuse(Replayer *replayer, const char *why) {
    if (!replayer->reader.failed) fault_error(replayer->reader.faults, replayer->reader.place, "%s", why);
    replayer->reader.failed = true;
    return false;
}

static bool differs(Replayer *replayer, const char *how) {
    char text[1400];
    (void)snprintf(text, sizeof text, "the replay differs from the recording at tick %" PRId64 "%s%s",
                   replayer->reader.world->tick, how,
                   replayer->edited ? "; the game has been changed since it was recorded" : "");
    return refuse(replayer, text);
}

/* The reader is at the end of the line before a save, and is left at the end of its last. */
static bool pass_save(Replayer *replayer, World **world) {
    Reader *reader = &replayer->reader;
    if (world) *world = world_restore(replayer->game, reader->at, reader->place, true, reader->faults);
    for (bool last = false; !last && *reader->at; reader->place.line++) {
        last = line_is(++reader->at, "end");
        reader->at += strcspn(reader->at, "\n");
    }
    reader->failed |= world && !*world;
    return !reader->failed;
}

static bool read_header(Replayer *replayer) {
    Reader *reader = &replayer->reader;
    (void)read_line(reader);
    (void)take_text(reader);
    if (take_whole_number(reader, 1, INT32_MAX) > REPLAY_FORMAT)
        return refuse(replayer,
                      "this was recorded by a later libgame, in a format that this one cannot read; "
                      "install a newer libgame");
    if (!read_line(reader) || !reader_is(reader, "simulation"))
        return reader_fail(reader, "a line \"simulation\" is expected here");
    replayer->exact = take_whole_number(reader, 1, INT32_MAX) == SIMULATION;
    replayer->edited = take_bits(reader) != game_def_hash(replayer->game);
    if (!replayer->exact)
        fault_warning(
            reader->faults, reader->place,
            "this was recorded by a libgame that plays a little differently, so the replay follows its "
            "saves, and is not compared");
    else if (replayer->edited)
        fault_warning(reader->faults, reader->place, "the game has been changed since this was recorded");
    return (read_line(reader) && reader_is(reader, "load")) ||
           reader_fail(reader, "its first save is missing");
}

World *replayer_open(Replayer *replayer, const GameDef *game, char *text, const char *file, Faults *faults) {
    *replayer =
        (Replayer){.reader = {.at = text, .place = {file, *text == '\n', 1}, .faults = faults}, .game = game};
    if (strncmp(text + strspn(text, BLANK "\n"), REPLAY_MARK, strlen(REPLAY_MARK)) != 0) {
        fault_error(faults, (Place){file, 1, 1}, "this is not a recording: one begins with " REPLAY_MARK);
        return NULL;
    }
    bool whole = trim(text);
    World *world = NULL;
    if (read_header(replayer) && pass_save(replayer, &world) && !whole)
        fault_warning(
            faults, (Place){file, 1, 1},
            "the recording was cut off, as by Ctrl-C or a crash, so its last second may be missing");
    return world;
}

void replayer_enter(Replayer *replayer, World *world, const World *old) {
    uint64_t revision = 0;
    for (int32_t i = 0; i < old->pages.count; i++) revision += old->pages.items[i]->changes.revision + 1;
    for (int32_t i = 0; i < world->pages.count; i++)
        change_log_leap(&world->pages.items[i]->changes, revision);
    world->host = old->host;
    replayer->reader.world = world;
    replayer->quiet_until = world->tick;
}

static bool run(Replayer *replayer, int64_t ticks) {
    Error error;
    if (world_tick(replayer->reader.world, ticks, &error)) return true;
    fault_from(replayer->reader.faults, replayer->reader.place, &error);
    return false;
}

/* The recording did nothing in these ticks. A timer that is out of date may come due here and not there, so
 * having work is no difference, but changing anything is. */
static bool pass_quiet(Replayer *replayer, int64_t *ticks) {
    World *world = replayer->reader.world;
    int64_t now = world->tick, end = now + min64(*ticks, replayer->quiet_until - now),
            next = replayer->exact ? world_next_work(world) : NEVER;
    *ticks -= min64(next, end) - now;
    if (next > end) return run(replayer, end - now);
    world->tick = next;
    uint64_t unchanged = world_hash_state(world);
    world->tick = now;
    return run(replayer, next - now) && (world_hash_state(world) == unchanged || differs(replayer, ""));
}

static bool check_hash(Replayer *replayer, const char *digits) {
    char own[HASH_DIGITS + 1];
    if (!replayer->exact) return true;
    (void)snprintf(own, sizeof own, "%08" PRIx32,
                   replay_short_hash(world_hash_state(replayer->reader.world)));
    return strncmp(own, digits, HASH_DIGITS) == 0 || differs(replayer, "");
}

static const char *take_hashes(Reader *reader) {
    const char *digits = take_text(reader);
    size_t length = strlen(digits);
    if (!length || length % HASH_DIGITS || strspn(digits, "0123456789abcdef") != length)
        (void)reader_fail(reader, "a hash is %d hexadecimal digits", HASH_DIGITS);
    return digits;
}

static bool apply(World *world, const Command *command, Error *error) {
    Applied applied = {0};
    bool ok = world_apply(world, command, &applied, error);
    value_release(&applied.value);
    const Entity *made = entity_of(world, applied.made);
    if (made) keys_note_made(world, made);
    for (int32_t slot = made ? made->first_held : 0; slot; slot = entity_at(world, slot)->next_held)
        keys_note_made(world, entity_at(world, slot));
    return ok;
}

static void do_command(Replayer *replayer) {
    Reader *reader = &replayer->reader;
    ReadCommand read;
    Error error;
    take_command(reader, &read);
    char how[1200] = "";
    if (read.lacking || reader->missing.bytes.count)
        (void)snprintf(how, sizeof how, ": it needs %.200s, which is not in the game",
                       read.lacking ? read.lacking : buffer_text(&reader->missing));
    else if (!reader->failed && !apply(reader->world, &read.command, &error))
        (void)snprintf(how, sizeof how, ": %s", error.message);
    if (*how && replayer->exact) (void)differs(replayer, how);
    read_command_free(&read);
}

static bool do_line(Replayer *replayer, World **next) {
    Reader *reader = &replayer->reader;
    replayer->hashes = NULL;
    replayer->ended = !read_line(reader) || reader_is(reader, "stop");
    int64_t now = reader->world->tick;
    if (reader_is(reader, "do")) {
        do_command(replayer);
    } else if (reader_is(reader, "ticks")) {
        replayer->quiet_until = take_whole_number(reader, now + 1, MAX_TICKS) - 1;
        replayer->hashes = take_hashes(reader);
    } else if (reader_is(reader, "at")) {
        replayer->quiet_until = take_whole_number(reader, now, MAX_TICKS);
    } else if (reader_is(reader, "settle")) {
        return run(replayer, 0);
    } else if (reader_is(reader, "load") || reader_is(reader, "save")) {
        return pass_save(replayer, reader_is(reader, "load") || !replayer->exact ? next : NULL);
    } else if (reader_is(reader, "stop")) {
        (void)check_hash(replayer, take_hashes(reader));
    } else if (!replayer->ended) {
        (void)reader_fail(reader, "no line begins with \"%s\"", reader->word);
    }
    return !reader->failed;
}

bool replayer_pass(Replayer *replayer, int64_t *ticks, World **next) {
    *next = NULL;
    bool ok = true;
    while (ok && !replayer->ended && !*next) {
        bool quiet = replayer->reader.world->tick < replayer->quiet_until;
        if (!quiet && !(replayer->hashes && *replayer->hashes)) {
            ok = do_line(replayer, next);
        } else if (!*ticks) {
            break;
        } else if (quiet) {
            ok = pass_quiet(replayer, ticks);
        } else {
            ok = run(replayer, 1) && check_hash(replayer, replayer->hashes);
            replayer->hashes += HASH_DIGITS;
            --*ticks;
        }
    }
    return ok;
}
