/* One player of a shared world, as a host holds them: a session, a transcript and text commands. Nothing here
 * ticks the world. A guest must stay where it is in memory. */
#ifndef PLAY_GUEST_H
#define PLAY_GUEST_H

#include "play/text_play.h"
#include "world/sharing.h"

typedef struct Guest {
    LocalSession local;    /* `local.player` is the character. All that is submitted is checked as remote. */
    Transcript transcript; /* Take lines from `transcript.lines`. guest_free() leaves its catalog alone. */
    TextPlay play;
    int64_t asked_at; /* The tick of the last command. */
    bool reads_text;  /* If not, the transcript stays empty, and only the session's tidings are kept. */
    void *owner;      /* The host's. */

    /* If it is set, this gets each report for the player once that has been noted, REPORT_MENU, and
     * REPORT_LEFT if their character is removed. It is called within a tick or a command, so it may not
     * change the world. */
    void (*told)(struct Guest *guest, const Report *report);
} Guest;

/* Joins as the player of that name, and tells them their page and any open choice. The guest is zeroed, but
 * for `reads_text`, `owner`, `told` and the transcript's language. Its commands go through `through`, which
 * is the world's own session. One who is playing already is refused. */
bool guest_join(Guest *guest, LocalSession *through, const char *name, Error *error);

/* Quits, unless the character has gone, and frees what the guest holds. */
void guest_free(Guest *guest);

/* NULL for what has no guest. */
Guest *guest_of(const World *world, Ref player);

/* The world's host passes every report here. False when memory runs out. */
bool guests_report(const World *world, const Report *report);

/* Begins a player's text command, and gives up waiting for the last. Authors' commands are refused. */
bool guest_command(Guest *guest, const char *line, Error *error);

/* Whether all that the last command, or joining, set off has ended or waits for the player. Until it has,
 * ask after each tick. */
bool guest_has_settled(Guest *guest);

#endif
