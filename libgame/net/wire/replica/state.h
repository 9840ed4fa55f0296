/* All that a replica holds. Only this folder sees it. */
#ifndef NET_WIRE_REPLICA_STATE_H
#define NET_WIRE_REPLICA_STATE_H

#include "net/wire/forms/guise.h"
#include "net/wire/forms/label.h"
#include "net/wire/forms/scenes.h"
#include "net/wire/forms/way.h"
#include "net/wire/replica.h"
#include "net/wire/replica/pacing.h"
#include "net/wire/slot_map.h"
#include "world/fields.h"

enum { MAX_COMING_WAYS = 6 };

/* How an object is shown to move. A new way waits until the shown time reaches it, and what is then left
 * between the old and the new is made up little by little. */
typedef struct Motion {
    bool placed;
    Way way;
    ARRAY(Way) coming;
    Vec slip;
    int64_t slip_from, slip_until;
    Footing footing;      /* As it is shown. */
    int64_t strides_from; /* The tick at which it was first shown walking. */
} Motion;

typedef struct Likeness {
    Label label; /* Its `ref` is nothing if the handle is free. */
    Guise guise;
    Motion motion;
} Likeness;

typedef struct KnownPage {
    Ref ref;
    int32_t def; /* NONE if there is none. */
    Distance perspective[MAX_DISTANCES];
    int32_t distances;
} KnownPage;

typedef struct KnownInterface {
    int32_t index;
    Buffer widgets; /* As they were sent, and checked. Empty until then. */
    uint64_t revision;
} KnownInterface;

struct Replica {
    Session session;
    ReplicaSubmit *submit;
    void *context;
    Pacing pacing;
    int64_t tick; /* Of the last update. */
    uint64_t revision, ground_revision;
    uint64_t labels; /* How many have come. */

    ARRAY(Likeness) objects; /* By handle. */
    SlotMap handles;
    bool moving;      /* Some of them may be. */
    int64_t advanced; /* The moment at which they were last put in their places. */

    Ref player;
    uint32_t state;
    OwnState own; /* Its `page_def` is not kept. */
    bool own_placed, guessing;
    Guess guess;

    KnownPage pages[PAGE_ROLES];
    uint8_t *cells; /* Of the player's page, if play has changed them. */
    CameraPlan camera;
    Transition transition;
    Refs contents;
    Spoken spoken[MAX_SPOKEN];
    int32_t spoken_count;
    Value prompt;
    HeardTracks tracks;
    int64_t tracks_tick;
    ARRAY(KnownInterface) interfaces;
};

static inline int64_t replica_tick(const Replica *replica) {
    return replica->pacing.present / MOMENTS_A_TICK;
}

static inline const ImageDef *likeness_image(const Replica *replica, const Likeness *object) {
    return object->guise.image == NONE ? NULL : &replica->session.game->images.items[object->guise.image];
}

static inline bool likeness_is_on(const Likeness *object, int32_t page_def) {
    return object->motion.placed && object->label.page_def == page_def && page_def != NONE;
}

/* replica.c. Each gives NULL for what is not known. */
Likeness *replica_find(const Replica *replica, Ref ref);
const KnownPage *replica_page(const Replica *replica, int32_t page_def);

void replica_forget(Replica *replica, Likeness *object);
void replica_forget_interfaces(Replica *replica);
void replica_forget_spoken(Replica *replica);
void replica_clear(Replica *replica);

/* motion.c. False when memory runs out. */
bool motion_take(Replica *replica, Likeness *object, const Way *way);
void motion_clear(Motion *motion);

/* figures.c */
Rect likeness_bounds(const Replica *replica, const Likeness *object);
bool replica_perceive(const Session *session, int32_t page_def, Rect area, Sight *sight);

/* session.c */
extern const SessionKind replica_session_kind;

#endif
