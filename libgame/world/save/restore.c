/* Reading a save: its header, and the order of the work. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "world/entity.h"
#include "world/player.h"
#include "world/save/keys.h"
#include "world/save/restoring.h"
#include "world/save/save.h"
#include "world/seats.h"
#include "world/separate/clones.h"
#include "world/staging/skipping.h"
#include "world/tracks/tracks.h"

void restoring_report(Restoring *restoring, const char *format, ...) {
    char text[1200] = "";
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    fault_warning(restoring->reader.faults, restoring->reader.place, "%s", text);
}

void restoring_report_missing(Restoring *restoring, const char *what, const Entity *owner) {
    if (restoring->reader.missing.bytes.count)
        restoring_report(restoring, "the %s of \"%s\" held %s, which is no longer in the game", what,
                         entity_label(restoring->world, owner), buffer_text(&restoring->reader.missing));
}

static bool refuse(Reader *reader, const char *why) {
    if (!reader->failed) fault_error(reader->faults, reader->place, "%s", why);
    reader->failed = true;
    return false;
}

static bool read_format(Reader *reader) {
    const char *start = reader->at + strspn(reader->at, " \t\r\n");
    while (*start == '#') {
        start += strcspn(start, "\n");
        start += strspn(start, " \t\r\n");
    }
    if (strncmp(start, "libgame \"save\"", strlen("libgame \"save\"")) != 0) {
        reader->place.line++;
        return refuse(reader, "this is not a saved game: one begins with libgame \"save\"");
    }
    /* A later format may go on in any way, even on this line. */
    const char *at = start + strlen("libgame \"save\"");
    Number format;
    at += strspn(at, " \t");
    if (number_read(&at, &format) && format > number_of(SAVE_FORMAT)) {
        reader->place.line++;
        Digits digits = number_digits(format);
        fault_error(reader->faults, reader->place,
                    "this game was saved in format %s, and this libgame reads formats up to %d; install a "
                    "newer libgame",
                    digits.text, SAVE_FORMAT);
        return false;
    }
    if (!read_line(reader)) return false;
    (void)take_text(reader);
    (void)take_whole_number(reader, 1, SAVE_FORMAT);
    return !reader->failed;
}

bool restore_expect(Reader *reader, const char *word) {
    return reader_is(reader, word) || reader_fail(reader, "a line \"%s\" is expected here", word);
}

bool restore_renames(Restoring *restoring) {
    Reader *reader = &restoring->reader;
    World *world = restoring->world;
    if (!read_format(reader)) return false;
    while (read_line(reader) && reader_is(reader, "renamed"))
        (void)world_got(world, params_set(&reader->known, take_text(reader), value_truth(true)));
    return restore_expect(reader, "game");
}

bool restore_identity(Restoring *restoring) {
    Reader *reader = &restoring->reader;
    const GameDef *game = restoring->world->game;
    bool same_title = strcmp(value_as_text(take_value(reader)), game->title ? game->title : "") == 0;
    if (!take_ref(reader).generation && !same_title)
        return refuse(reader, "this was saved from another game: neither its title nor the page that was in "
                              "play is this one's");
    restoring->edited = take_bits(reader) != game_def_hash(game);
    return !reader->failed;
}

bool restore_clock(Restoring *restoring) {
    Reader *reader = &restoring->reader;
    World *world = restoring->world;
    (void)read_line(reader);
    if (!restore_expect(reader, "clock")) return false;
    world->tick = take_whole_number(reader, 0, MAX_TICKS);
    restoring->made = take_whole_number(reader, 0, MAX_TICKS);
    world->runs_begun = take_whole_number(reader, 0, MAX_TICKS);
    world->causes = take_whole_number(reader, 0, MAX_TICKS);
    world->begun = take_truth(reader) || restoring->made || world->runs_begun;
    world->random = take_bits(reader);
    return !reader->failed;
}

static void read_player(Restoring *restoring) {
    Reader *reader = &restoring->reader;
    World *world = restoring->world;
    Value player = value_ref(take_ref(reader));
    Error error;
    if (reader->missing.bytes.count)
        restoring_report(restoring, "the player was %s, who is no longer in the game",
                         buffer_text(&reader->missing));
    else if (!player.type)
        player_set(world, NULL);
    else if (!field_put(world, entity_at(world, 0), FIELD_PLAYER, player, &error))
        restoring_report(restoring, "the player could not be kept: %s", error.message);
}

static void read_camera(Restoring *restoring) {
    World *world = restoring->world;
    const Entity *page = entity_of(world, take_ref(&restoring->reader));
    world->last_focus = take_position(&restoring->reader);
    restoring_report_missing(restoring, "camera", entity_at(world, 0));
    if (page && page->kind == &kind_page && !world->player.generation) world->page_in_play = page->page->def;
}

void restore_line(Restoring *restoring) {
    Reader *reader = &restoring->reader;
    restoring->past_made |= !reader_is(reader, "made");
    if (reader_is(reader, "player"))
        read_player(restoring);
    else if (reader_is(reader, "camera"))
        read_camera(restoring);
    else if (!restore_run_line(restoring) && !restore_entity_line(restoring) &&
             !restore_track_line(restoring))
        (void)reader_fail(reader, "no line begins with \"%s\"", reader->word);
}

static bool read_body(Restoring *restoring) {
    Reader *reader = &restoring->reader;
    while (!restoring->world->starved && read_line(reader) && !reader_is(reader, "end"))
        restore_line(restoring);
    restore_run_end(restoring);
    return !restoring->world->starved &&
           (reader_is(reader, "end") || reader_fail(reader, "it is cut short")) && !reader->failed;
}

bool restoring_reach(Restoring *restoring) {
    while (restoring->noted.count < restoring->world->entities.count)
        if (!ARRAY_PUSH(&restoring->noted, (Noted){0})) return false;
    return true;
}

void restoring_begin(Restoring *restoring, World *world, Place place, Faults *faults) {
    *restoring = (Restoring){.reader = {.world = world, .place = place, .faults = faults}, .world = world};
    (void)world_got(world, keys_prepare(world) && restoring_reach(restoring));
}

void restoring_finish(Restoring *restoring) {
    World *world = restoring->world;
    world->made = world->defined_count + restoring->made;
    restore_runs_pin(restoring);
    seats_restore(world);
    restore_entities_finish(restoring);
    restore_runs_finish(restoring);
    /* More may be separate now than when they came to their pages. */
    for (int32_t i = 0; restoring->edited && world_player_at(world, i).generation; i++)
        if (world_presence(world, world_player_at(world, i)) == PRESENCE_PLAYING)
            clones_furnish(world, world_player_at(world, i));
    skipping_review(world);
    tracks_follow_page(world);
}

void restoring_free(Restoring *restoring) {
    for (int32_t i = 0; i < restoring->sources.count; i++) {
        program_release(restoring->sources.items[i].program);
        free(restoring->sources.items[i].cause);
    }
    ARRAY_FREE(&restoring->sources);
    ARRAY_FREE(&restoring->noted);
    ARRAY_FREE(&restoring->slots);
    table_free(&restoring->run_slots);
    ARRAY_FREE(&restoring->functions);
    table_free(&restoring->function_places);
    reader_free(&restoring->reader);
}

World *world_restore(const GameDef *game, const char *text, Place place, bool with_host, Faults *faults) {
    Error error;
    World *world = world_build(game, true, &error);
    if (!world) {
        fault_from(faults, place, &error);
        return NULL;
    }
    place.line -= *text != '\n';
    Restoring restoring;
    restoring_begin(&restoring, world, place, faults);
    restoring.reader.at = text;
    restoring.with_host = with_host;
    bool ok = !world->starved && restore_renames(&restoring) && restore_identity(&restoring) &&
              restore_clock(&restoring) && read_body(&restoring);
    if (ok) restoring_finish(&restoring);
    if (world->starved) fault_memory(faults);
    restoring_free(&restoring);
    if (ok && !faults->out_of_memory) return world;
    world_destroy(world);
    return NULL;
}

Ref world_counterpart(World *world, World *old, Ref ref) {
    const Entity *before = entity_at(old, ref.slot);
    if (before->generation != ref.generation || (!before->kind && !before->defined) || !keys_prepare(world) ||
        !keys_prepare(old))
        return (Ref){0};
    if (before->defined) return ref_of(world, key_find(world, key_of(old, before), &old->game->renames));
    const Entity *now = key_find_made(world, made_number(old, before));
    return now && strcmp(entity_label(world, now), entity_label(old, before)) == 0 ? ref_of(world, now)
                                                                                   : (Ref){0};
}

bool world_take_over(World *world, World *old) {
    uint64_t revision = 0;
    for (int32_t i = 0; i < old->pages.count; i++)
        if (old->pages.items[i]->changes.revision >= revision)
            revision = old->pages.items[i]->changes.revision + 1;
    /* Past any that a view has seen. */
    for (int32_t i = 0; i < world->pages.count; i++)
        change_log_leap(&world->pages.items[i]->changes, revision);
    world->host = old->host;
    bool ok = keys_prepare(world) && keys_prepare(old);
    for (int32_t i = 0; ok && i < old->entities.count; i++) {
        const Entity *before = entity_at(old, i);
        Ref now = before->listens.count ? world_counterpart(world, old, ref_of(old, before)) : (Ref){0};
        if (now.generation) ok = params_set_all(&entity_at(world, now.slot)->listens, &before->listens);
    }
    for (int32_t i = 0; world->lineage && i < world->entities.count; i++)
        if (entity_at(world, i)->kind) clones_inherit(world, entity_at(world, i));
    return ok;
}
