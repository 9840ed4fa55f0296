#include "play/guest.h"

#include "play/moves.h"
#include "world/aspects.h"

Guest *guest_of(const World *world, Ref player) {
    return world_player_host(world, player);
}

bool guest_join(Guest *guest, LocalSession *through, const char *name, Error *error) {
    World *world = through->world;
    if (guest_of(world, world_player_named(world, name)))
        return FAIL(error, ERROR_REFUSED, "\"%s\" is playing already", name);
    Applied applied = {0};
    if (!local_session_apply(through, &(Command){.type = COMMAND_JOIN, .target = world_root(), .name = name},
                             &applied, error))
        return false;
    guest->local = local_session_of(through->session.game, world);
    guest->local.player = applied.made;
    guest->local.through = through;
    guest->play = (TextPlay){.local = &guest->local, .transcript = &guest->transcript, .opened = true};
    world_set_player_host(world, applied.made, guest);
    world_recap(world, applied.made, true, true);
    play_settle_after(&guest->play, applied.number, 0);
    guest->asked_at = world_ticks(world);
    return true;
}

void guest_free(Guest *guest) {
    LocalSession *local = &guest->local;
    if (local->through && guest_of(local->world, local->player) == guest) {
        world_set_player_host(local->world, local->player, NULL);
        (void)local_session_apply(local->through, &(Command){.type = COMMAND_QUIT, .target = local->player},
                                  NULL, &(Error){0});
    }
    local->through = NULL;
    tidings_forget(&local->session.tidings);
    text_play_free(&guest->play);
    buffer_free(&guest->transcript.lines);
}

static bool has_ended(const World *world, Ref player) {
    Value ending = {0};
    bool ended = play_field(world, player, "ending", &ending).type != VALUE_NONE;
    value_release(&ending);
    return ended;
}

bool guests_report(const World *world, const Report *report) {
    Guest *guest = guest_of(world, report->player);
    bool perceived = report->type <= REPORT_SOUND, ok = true;
    if (!guest || (perceived && report->type != REPORT_END && report->type != REPORT_PAGE &&
                   has_ended(world, report->player)))
        return true;
    if (perceived && guest->reads_text) transcript_report(&guest->transcript, world, report);
    if (perceived) ok = world_note_tiding(world, report, &guest->local.session.tidings);
    if (guest->told) guest->told(guest, report);
    return ok;
}

bool guest_command(Guest *guest, const char *line, Error *error) {
    TextPlay *play = &guest->play;
    if (world_presence(play_world(play), guest->local.player) != PRESENCE_PLAYING)
        return FAIL(error, ERROR_REFUSED, "you have no character any more; join again for a new one");
    char *copy = text_copy(line);
    if (!copy) return FAIL_MEMORY(error);
    play->settling = false;
    if (!*line) world_recap(play_world(play), guest->local.player, true, true);
    bool ok = (!play->steering || play_let_go(play, error)) && play_line(play, copy, error);
    free(copy);

    guest->asked_at = world_ticks(play_world(play));
    return ok;
}

bool guest_has_settled(Guest *guest) {
    TextPlay *play = &guest->play;
    const World *world = play_world(play);
    int64_t now = world_ticks(world);
    Error ignored;
    if (!play->settling || world_presence(world, guest->local.player) != PRESENCE_PLAYING) return true;
    if (now < play->until || (now == guest->asked_at && world_has_messages(world))) return false;
    if (play->steering) (void)play_let_go(play, &ignored);
    play->settling = now < play->deadline && world_is_busy(world, guest->local.player, play->cause);
    if (!play->settling && guest->reads_text) (void)play_tell_interfaces(play, true, &ignored);
    return !play->settling;
}
