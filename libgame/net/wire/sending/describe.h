/* Turns an entity into the forms that are sent. Nothing of it reaches a client but through these. */
#ifndef NET_WIRE_SENDING_DESCRIBE_H
#define NET_WIRE_SENDING_DESCRIBE_H

#include "net/wire/forms/guise.h"
#include "net/wire/forms/label.h"
#include "net/wire/forms/way.h"
#include "world/state.h"

/* Whether the game's controls draw the health of its units. */
bool describe_shows_health(const GameDef *game);

/* Whether a player who sees an object on a page could tell that it is there. A bare trigger is not sent. */
bool describe_is_noticeable(const Session *session, const World *world, const Entity *object);

/* Changes when the entity's label may. It is quick, for it is taken at each step of each walker. */
uint64_t describe_fingerprint(const Entity *entity, const World *world, bool health);

/* Of what is neither `seen` on a page nor carried, it tells only what an interface or a speech can show. */
void describe_label(Buffer *out, const Session *session, const World *world, const Entity *entity, Ref player,
                    bool seen, bool health);

/* `stood` is what the last guise had as its start. */
Guise describe_guise(const World *world, const Entity *object, int64_t stood);

/* What follows a guise that has GUISE_STROKES. */
void describe_strokes(Buffer *out, const World *world, Ref player, const Entity *object);

/* What clients have been told of an object's moving, and what that came from. */
typedef struct Course {
    Way way;
    Vec aim; /* Its goal, its heading or its velocity. */
    Manner manner;
    bool open; /* The object will go on past the way's end. */
    Vec last;  /* Where it was when it was last looked at, */
    int64_t looked;
} Course;

/* Gives it a new way if the old one has gone wrong, or with `afresh`; and tells whether it did. */
bool course_follow(Course *course, const World *world, const Entity *object, bool afresh);

#endif
