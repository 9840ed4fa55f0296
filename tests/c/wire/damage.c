/* Packets and updates that have been damaged are refused, or leave a replica that a view can still trust. */
#include <string.h>

#include "model/interface_def.h"
#include "party.h"
#include "tests.h"

enum { UPDATES = 60 };

static void damage(const Buffer *whole, Buffer *damaged, Random *random) {
    buffer_cut(damaged, 0);
    wire_append(damaged, whole);
    for (int32_t times = random_between(random, 1, 3); times && damaged->bytes.count; times--) {
        int32_t place = random_between(random, 0, damaged->bytes.count - 1),
                rest = damaged->bytes.count - place;
        char *at = damaged->bytes.items + place;
        switch (random_between(random, 0, 7)) {
        case 0: buffer_cut(damaged, place); break;
        case 1: memset(at, 0xff, (size_t)min32(rest, random_between(random, 1, 11))); break;
        case 2:
            memmove(at, at + 1, (size_t)rest);
            damaged->bytes.count--;
            break;
        case 3: *at = (char)random_bits(random); break;
        case 4: *at = (char)(*at + (random_one_in(random, 2) ? 1 : -1)); break;
        default: *at = (char)(*at ^ 1 << random_between(random, 0, 7));
        }
    }
}

static bool is_frame(const GameDef *game, int32_t image, int32_t frame) {
    return image >= 0 && image < game->images.count && frame >= 0 &&
           frame < image_def_frame_count(&game->images.items[image]);
}

static bool page_is_sound(const Session *session, int32_t page_def, Sight *sight) {
    if (page_def == NONE) return true;
    const GameDef *game = session->game;
    Rect all = rect_of_size(game->pages.items[page_def].size);
    Refs areas = {0};
    Units units = {0};
    bool ok = page_def < game->pages.count && session->kind->perceive(session, page_def, all, sight) &&
              session->kind->areas(session, page_def, all, &areas) &&
              session->kind->units(session, page_def, &units);
    for (int32_t i = 0; ok && i < sight->figures.count; i++) {
        const Figure *figure = &sight->figures.items[i];
        Aspect aspect = session->kind->aspect(session, figure->object);
        ok = is_frame(game, figure->image, figure->frame) && (!i || figure[-1].order < figure->order) &&
             text_is_utf8(aspect.title) &&
             (aspect.icon == NONE || is_frame(game, aspect.icon, aspect.icon_frame));
    }
    ARRAY_FREE(&areas);
    ARRAY_FREE(&units);
    return ok;
}

static bool interfaces_are_sound(const Session *session) {
    int32_t showing[MAX_INTERFACES], count = session->kind->interfaces(session, showing);
    bool ok = true;
    for (int32_t i = 0; ok && i < count; i++) {
        Shown shown = {0};
        ok = showing[i] < interface_count(session->game) &&
             session->kind->interface(session, showing[i], &shown);
        for (int32_t place = 0; ok && place < shown.widgets.count; place++) {
            const ShownWidget *widget = &shown.widgets.items[place];
            ok = widget->def < shown.def->widgets->size && place + widget->size <= shown.widgets.count &&
                 widget->first_value + shown.def->widgets[widget->def].trait_count <= shown.values.count;
        }
        shown_free(&shown);
    }
    return ok;
}

static bool is_sound(const Session *session, Sight *sight) {
    Viewpoint now = session->kind->viewpoint(session);
    HeardTracks tracks = {0};
    bool ok = session->kind->listen(session, &tracks);
    for (int32_t i = 0; i < tracks.count; i++) ok &= tracks.items[i].sound < session->game->sounds.count;
    ARRAY_FREE(&tracks);
    (void)session->kind->faced(session, UINT32_MAX);
    (void)session->kind->wants_key(session, "space");
    return ok && page_is_sound(session, now.page_def, sight) &&
           page_is_sound(session, now.closeup_def, sight) &&
           (now.page_def == NONE || now.camera.aim.page_def != NONE) && interfaces_are_sound(session);
}

/* Each round replays a recording of random play, and damages some of its updates. */
static bool updates_are_checked(const char *path, int32_t rounds) {
    Party *party = party_open(path);
    Sitter *sitter = party_join(party, true);
    Random random = {11};
    Buffer updates[UPDATES] = {0}, damaged = {0};
    for (int32_t count = 0; count < UPDATES; count += sitter_fetch(sitter, &updates[count])) {
        act_by_chance(sitter, &random);
        meddle_by_chance(party, sitter, &random);
        party_tick(party, TICKS_AN_UPDATE);
    }
    Replica *blind = replica_create(NULL, NULL, NULL);
    Sight sight = {0};
    int32_t refused = 0, taken = 0;
    bool ok = blind != NULL;
    for (int32_t i = 0; ok && i < UPDATES; i++)
        ok = replica_apply(blind, blob_of(&updates[i]), 0, &trouble) ||
             tap_fault("with no game: %s", trouble.message);
    for (int32_t step = 0; ok && step < rounds * UPDATES; step++) {
        const Buffer *update = &updates[step % UPDATES];
        bool spoilt = random_one_in(&random, 3);
        if (spoilt) damage(update, &damaged, &random);
        Blob blob = blob_of(spoilt ? &damaged : update);
        int64_t now = step * INT64_C(100000000);
        (void)replica_apply(blind, blob, now, &trouble);
        (void)replica_session(blind)->kind->viewpoint(replica_session(blind));
        bool applied = replica_apply(sitter->replica, blob, now, &trouble);
        *(applied ? &taken : &refused) += spoilt;
        ok = ((applied || trouble.kind == ERROR_DATA) && (!spoilt || is_sound(sitter->remote, &sight))) ||
             tap_fault("at step %d", step);
    }
    ok = ok && ((refused && taken) || tap_fault("%d refused, %d taken", refused, taken));
    for (int32_t i = 0; i < UPDATES; i++) buffer_free(&updates[i]);
    buffer_free(&damaged);
    sight_free(&sight);
    replica_destroy(blind);
    party_close(party);
    return ok;
}

/* One of each type that a side sends. */
static void write_samples(Buffer *stream, bool from_server, Packer *packer) {
    char text[400] = "Grüße, ";
    memset(text + strlen(text), 'a', 300);
    Value list;
    Value items[] = {
        value_number(-25000), value_text("é"), value_truth(true), value_ref((Ref){70000, 3}), {0}};
    Packet packet = {.code = 2,
                     .serial = UINT64_MAX,
                     .number = PROTOCOL_VERSION,
                     .name = "ann",
                     .to = "bo",
                     .text = text,
                     .data = {(const uint8_t *)"\0\1\2", 3},
                     .target = {5, 1}};
    must(value_list(items, COUNT_OF(items), &list, &trouble) && params_set(&packet.params, "all", list),
         "a list");
    packet.command = (Command){COMMAND_ACT, {9, 2}, .name = "use", .value = list};
    int last = from_server ? PACKET_BYE : PACKET_QUIT;
    for (int type = from_server ? PACKET_GREETING : PACKET_HELLO; type <= last; type++) {
        packet.type = (PacketType)type;
        packet_write_packed(packer, stream, &packet);
    }
    packet =
        (Packet){PACKET_COMMAND, .params = packet.params, .command = {COMMAND_CLICK, .point = {-1, 123456}}};
    if (!from_server) packet_write(stream, &packet);
    params_free(&packet.params);
    value_drop(list);
}

/* Reads a stream in pieces of any size, and writes each packet again. False once it is refused. */
static bool echo(const Buffer *stream, bool from_server, Random *random, Buffer *copy) {
    Inbox inbox = {.from_server = from_server, .most = 4096};
    bool ok = true;
    buffer_cut(copy, 0);
    for (int32_t at = 0, size; ok && at < stream->bytes.count; at += size) {
        size = min32(random_between(random, 1, random_one_in(random, 2) ? 3 : 500), stream->bytes.count - at);
        must(inbox_add(&inbox, stream->bytes.items + at, (size_t)size), "adding");
        for (const Packet *packet; (ok = inbox_next(&inbox, &packet, &trouble)) && packet;)
            packet_write(copy, packet);
    }
    inbox_free(&inbox);
    return ok;
}

static bool packets_are_checked(bool from_server) {
    Random random = {13};
    Packer packer = {0};
    Buffer plain = {0}, stream = {0}, damaged = {0}, copy = {0};
    write_samples(&plain, from_server, NULL);
    write_samples(&stream, from_server, from_server ? &packer : NULL);
    bool ok = from_server == (stream.bytes.count < plain.bytes.count) &&
              !echo(&plain, !from_server, &random, &copy);
    for (int32_t i = 0; ok && i < 50; i++)
        ok = echo(&stream, from_server, &random, &copy) && copy.bytes.count == plain.bytes.count &&
             memcmp(copy.bytes.items, plain.bytes.items, (size_t)plain.bytes.count) == 0;
    int32_t refused = 0;
    for (int32_t i = 0; ok && i < 5000; i++) {
        damage(&stream, &damaged, &random);
        bool taken = echo(&damaged, from_server, &random, &copy);
        refused += !taken;
        ok = !copy.failed && (taken || trouble.kind == ERROR_DATA || trouble.kind == ERROR_LIMIT);
    }
    packer_free(&packer);
    Buffer *all[] = {&plain, &stream, &damaged, &copy};
    for (int32_t i = 0; i < COUNT_OF(all); i++) buffer_free(all[i]);
    return ok && refused > 1000;
}

static bool is_refused(const Buffer *bytes, bool from_server, ErrorKind kind, const char *cause) {
    Buffer copy = {0};
    bool refused = !echo(bytes, from_server, &(Random){1}, &copy);
    buffer_free(&copy);
    return (refused && trouble.kind == kind && strstr(trouble.message, cause)) ||
           tap_fault("not refused for \"%s\": %s", cause, refused ? trouble.message : "taken");
}

static bool limits_are_kept(void) {
    static uint8_t zeros[1 << 20];
    Buffer announced = {0}, packed = {0}, deep = {0}, body = {0};
    Packer packer = {0};
    wire_put(&announced, 4097);
    packet_write_packed(&packer, &packed, &(Packet){PACKET_PIECE, .data = {zeros, sizeof zeros}});
    buffer_add_bytes(&body, "\5\1\1\0use", 8);
    for (int32_t i = 0; i < 1000; i++) buffer_add(&body, "\7\1");
    wire_put_blob(&deep, blob_of(&body));
    bool ok = is_refused(&announced, false, ERROR_LIMIT, "at most 4096 bytes") && packed.bytes.count < 4096 &&
              is_refused(&packed, true, ERROR_LIMIT, "at most 4096 bytes") &&
              is_refused(&packed, false, ERROR_DATA, "sends no message") &&
              is_refused(&deep, false, ERROR_DATA, "too deep");
    packer_free(&packer);
    Buffer *all[] = {&announced, &packed, &deep, &body};
    for (int32_t i = 0; i < COUNT_OF(all); i++) buffer_free(all[i]);
    return ok;
}

void test_damage(void) {
    static const char *const games[] = {"tests/data/fair", "examples/harbour/market.xml",
                                        "examples/harbour/direct.xml"};
    const char *asked = getenv("SEEDS");
    int32_t rounds = 100 * (asked ? (int32_t)strtol(asked, NULL, 10) : 1);
    tap_result(packets_are_checked(false),
               "a client's packets come back as they were, or damaged are refused");
    tap_result(packets_are_checked(true), "so do a server's, packed");
    tap_result(limits_are_kept(), "too much is refused before it has come or been unpacked");
    for (int32_t i = 0; i < COUNT_OF(games); i++)
        tap_result(updates_are_checked(games[i], rounds), "damaged updates of %s leave a sound replica",
                   games[i]);
}
