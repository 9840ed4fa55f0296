#include "party.h"

#include <stdarg.h>
#include <stdio.h>

#include "load/load.h"
#include "resource/walk_picture.h"

Error trouble;

void must(bool ok, const char *what) {
    if (!ok) tap_bail_out(what, trouble.message);
}

static void report(void *context, const Report *report) {
    must(guests_report(((Party *)context)->world, report), "a report");
}

Party *party_open(const char *path) {
    char whole[4096];
    (void)snprintf(whole, sizeof whole, "%s/%s", getenv("srcdir") ? getenv("srcdir") : ".", path);
    Party *party = calloc(1, sizeof *party);
    if (!party || !(party->game = game_def_create())) tap_bail_out(path, "out of memory");
    Faults faults = {0};
    load_game(&(Loading){.game = party->game, .faults = &faults, .pictures = &picture_reader},
              &(FileOrigin){.path = whole});
    if (faults.errors) tap_bail_out(path, faults_text(&faults));
    faults_free(&faults);
    party->world = world_create(party->game, &trouble);
    must(party->world && world_share(party->world, &trouble), path);
    world_set_host(party->world, (WorldHost){.report = report, .context = party});
    party->own = local_session_of(party->game, party->world);
    party->broadcast = broadcast_create(party->world);
    must(party->broadcast, "a broadcast");
    return party;
}

void party_close(Party *party) {
    for (int32_t i = 0; i < party->count; i++) {
        feed_destroy(party->sitters[i]->feed);
        replica_destroy(party->sitters[i]->replica);
        guest_free(&party->sitters[i]->guest);
        free(party->sitters[i]);
    }
    broadcast_destroy(party->broadcast);
    tidings_forget(&party->own.session.tidings);
    world_destroy(party->world);
    game_def_destroy(party->game);
    free(party);
}

Sitter *party_join(Party *party, bool watches) {
    char name[16];
    (void)snprintf(name, sizeof name, "guest%d", party->count);
    Sitter *sitter = party->sitters[party->count++] = calloc(1, sizeof *sitter);
    if (!sitter) tap_bail_out(name, "out of memory");
    must(guest_join(&sitter->guest, &party->own, name, &trouble), name);
    sitter->local = &sitter->guest.local.session;
    sitter->player = sitter->guest.local.player;
    if (!watches) return sitter;
    sitter->replica = replica_create(party->game, NULL, NULL);
    must(sitter->replica, "a replica");
    sitter->remote = replica_session(sitter->replica);
    sitter_connect(party, sitter);
    return sitter;
}

void party_tick(Party *party, int32_t ticks) {
    must(local_session_tick(&party->own, ticks, &trouble), "a tick");
}

int64_t party_now(const Party *party) {
    return (world_ticks(party->world) * 1000000000 + TICKS_A_SECOND - 1) / TICKS_A_SECOND;
}

bool party_run(Party *party, Ref self, Ref player, const char *format, ...) {
    char statements[512];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(statements, sizeof statements, format, arguments);
    va_end(arguments);
    Applied applied = {0};
    Command command = {COMMAND_RUN, self, player, statements, .params = &(Params){0}};
    bool ok = local_session_apply(&party->own, &command, &applied, &trouble);
    if (applied.faulted) error_set(&trouble, ERROR_DATA, "%s", value_as_text(applied.value));
    value_drop(applied.value);
    return ok && !applied.faulted;
}

void sitter_connect(Party *party, Sitter *sitter) {
    feed_destroy(sitter->feed);
    sitter->feed =
        feed_create(party->broadcast, sitter->local, sitter->feed ? sitter->local->tidings.end : 0);
    must(sitter->feed, "a feed");
}

bool sitter_fetch(Sitter *sitter, Buffer *update) {
    Buffer framed = {0};
    Inbox inbox = {.from_server = true};
    const Packet *packet;
    must(feed_write(sitter->feed, sitter->done, &framed, &sitter->lasting), "writing an update");
    must(inbox_add(&inbox, framed.bytes.items, (size_t)framed.bytes.count) &&
             inbox_next(&inbox, &packet, &trouble),
         "reading a packet");
    bool news = framed.bytes.count > 0;
    must(!news || (packet && packet->type == PACKET_UPDATE), "an update");
    buffer_cut(update, 0);
    if (news && packet) buffer_add_bytes(update, (const char *)packet->data.bytes, packet->data.size);
    sitter->bytes += framed.bytes.count;
    sitter->updates += news;
    inbox_free(&inbox);
    buffer_free(&framed);
    return news;
}

void sitter_update(Party *party, Sitter *sitter) {
    Buffer update = {0};
    if (sitter_fetch(sitter, &update))
        must(replica_apply(sitter->replica, blob_of(&update), party_now(party), &trouble),
             "applying an update");
    replica_advance(sitter->replica, party_now(party));
    buffer_free(&update);
}

bool sitter_submit(Sitter *sitter, Command command) {
    command.other = sitter->player;
    return sitter->local->kind->submit(sitter->local, &command, &trouble);
}

void sitter_walk(Sitter *sitter, Point to) {
    Value point;
    must(value_list((Value[]){value_whole(to.x), value_whole(to.y)}, 2, &point, &trouble), "a point");
    (void)sitter_submit(sitter, (Command){COMMAND_ACT, sitter->player, .name = "walk", .value = point});
    value_drop(point);
}
